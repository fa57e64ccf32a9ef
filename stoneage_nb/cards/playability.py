"""Whether a set of cards can be played at all, at any table."""

from collections.abc import Iterator, Mapping, Sequence

from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import CardError, Problem, RulesError, SetupError
from stoneage_nb.core.messages import _
from stoneage_nb.core.options import Number, Pick
from stoneage_nb.core.rules import Box


def any_box(rules: AnyRules, cards: Sequence[Card]) -> Box:
    """A set-up that plays these cards. If there is none, raises `CardError` for the usual one.

    A small deck may need a smaller hand, and a partial set another level, so a mistake of the
    whole set counts only if no single option mends it.
    """
    usual: Sequence[Problem] = ()
    for options in _set_ups(rules):
        try:
            box: Box = rules.box(rules.seat_range[0], cards, **options)
            _try_a_deal(box)
        except SetupError as error:
            usual = usual or problems_in(error)
            if any(problem.card for problem in usual):
                break
        else:
            return box
    raise CardError(usual)


def _try_a_deal(box: Box) -> None:
    """A game with no box of its own checks no cards, so only a deal shows if they will do."""
    if type(box) is Box and box.cards != tuple(box.rules.cards()):
        try:
            box.start(0)
        except (LookupError, ValueError, RulesError) as error:
            words = _(
                "the game cannot be dealt with these cards ({error}); see that there are enough, "
                "and that every card which its rules name is there."
            )
            raise SetupError(words.format(error=str(error.__cause__ or error))) from error


def problems_in(error: SetupError) -> Sequence[Problem]:
    return error.problems if isinstance(error, CardError) else [Problem("", "", error.message)]


def _set_ups(rules: AnyRules) -> Iterator[Mapping[str, object]]:
    yield {}
    for option in rules.options:
        if isinstance(option, Pick):
            yield from ({option.name: choice.value} for choice in option.choices)
        elif isinstance(option, Number):
            yield from ({option.name: value} for value in (option.low, option.high))
