"""A whole card set, read and checked: every mistake in it is reported at once."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from stoneage_nb.core.errors import CardError, Problem
from stoneage_nb.core.messages import _, listed, ngettext
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.vocabulary import Vocabulary
from stoneage_nb.games.paleo.cards.columns import COMMON_DECKS, DIFFICULTIES, PaleoCard
from stoneage_nb.games.paleo.cards.reading import Option, Reader, Spec
from stoneage_nb.games.paleo.cards.terms import TERMS

_KINDS_IN = {
    "people": ("person",),
    "ideas": ("idea",),
    "workbench": ("idea",),
    "tools": ("tool",),
    "dreams": ("action", "hazard", "person"),
    "base": ("action", "hazard", "person", "idea"),
}
_ENDS_ITSELF = ("destroy", "win")
_BOOST_PHRASES = ("boost", "pay", "add", "less")


@lru_cache(maxsize=2)  # A pack's mistakes and its notes are asked for one after the other.
def _read(
    rows: tuple[PaleoCard, ...], options: Vocabulary, traits: Vocabulary
) -> tuple[Reader, dict[str, Spec]]:
    reader = Reader(rows, options, traits)
    return reader, {row.name: reader.spec(row) for row in rows}


@lru_cache(maxsize=8)
def read_catalogue(
    rows: tuple[PaleoCard, ...], options: Vocabulary, traits: Vocabulary
) -> dict[str, Spec]:
    """Every row by name. Raises `CardError`."""
    reader, specs = _read(rows, options, traits)
    misread = {(problem.card, problem.column) for problem in reader.problems}
    problems = [*reader.problems, *_set_problems(rows, specs)]
    for spec in specs.values():
        found = [*_card_problems(spec)]
        found += dict.fromkeys(
            (option.column, message)
            for option in spec.options
            for message in _option_problems(spec, option)
        )
        problems += [Problem(spec.name, *p) for p in found if (spec.name, p[0]) not in misread]
    if problems:
        raise CardError(problems)
    return specs


def read_notes(rows: Sequence[PaleoCard], options: Vocabulary, traits: Vocabulary) -> list[Problem]:
    reader, _specs = _read(tuple(rows), options, traits)
    return [*reader.notes]


def is_shuffled(spec: Spec) -> bool:
    """Whether a base or module card is dealt to the players at the start."""
    return spec.kind not in ("mission", "idea") and not (
        {"starts-waiting", "starts-pile"} & spec.traits.keys()
    )


def _set_problems(rows: tuple[PaleoCard, ...], specs: Mapping[str, Spec]) -> Iterator[Problem]:
    for name, times in Counter(row.name for row in rows).items():
        if times > 1:
            mistake = ngettext(
                "{n} row has this name; use count for copies.",
                "{n} rows have this name; use count for copies.",
                times,
            )
            yield Problem(name, "name", mistake)
    secrets = [spec for spec in specs.values() if spec.deck == "secrets" and spec.row.count]
    numbers = Counter(spec.row.number for spec in secrets)
    for spec in secrets:
        if not spec.row.number or numbers[spec.row.number] > 1 or spec.row.count > 1:
            yield Problem(spec.name, "number", _("A secret is one card with a number of its own."))
    present = [spec for spec in specs.values() if spec.row.count]
    for letter in sorted({spec.deck for spec in present} - {*COMMON_DECKS, ""}):
        missions = sum(s.row.count for s in present if s.deck == letter and s.kind == "mission")
        if missions != 1:
            mistake = _(
                "Module {letter} needs exactly one mission, not {count}.",
                letter=letter,
                count=missions,
            )
            yield Problem("", "", mistake)


def _card_problems(spec: Spec) -> Iterator[tuple[str, str]]:
    allowed = _KINDS_IN.get(spec.deck, ("action", "hazard", "person", "idea", "mission"))
    if spec.deck and spec.kind not in allowed:
        mistake = _("In the deck {deck} the kind must be {kinds}.")
        yield "kind", mistake.format(deck=repr(spec.deck), kinds=listed(allowed, "or"))
    dealt = spec.deck == "base" or len(spec.deck) == 1
    if dealt and not spec.back and (is_shuffled(spec) or "starts-pile" in spec.traits):
        yield "back", _("A card that lies face down needs a back, such as forest.")
    if spec.kind == "person" and not spec.hearts:
        yield "hearts", _("A person needs at least one heart.")
    if spec.kind == "idea" and not spec.turn_options:
        yield "option_1", _("An idea needs an option that says what it costs and gives.")
    if spec.kind == "hazard" and not spec.goes_to and not _has_negative(spec, "turn"):
        yield "kind", _("A hazard needs an option with the phrase 'negative'.")
    if spec.timed("night") and not _has_negative(spec, "night"):
        yield "kind", _("A card that acts at night needs an option with 'at night, negative'.")
    if spec.row.difficulty and not match(spec.row.difficulty, DIFFICULTIES):
        yield "difficulty", unknown("difficulty", spec.row.difficulty, DIFFICULTIES)


def _has_negative(spec: Spec, timing: str) -> bool:
    return any(option.negative for option in spec.timed(timing))


def _option_problems(spec: Spec, option: Option) -> Iterator[str]:
    kinds = {step.kind for step in option.said}
    costs = [step for step in option.said if TERMS[step.kind].role == "cost"]
    if option.dice > 2:
        yield _("There are only two dice.")
    if (option.negative or option.timing == "arrival") and (costs or option.tested):
        yield _(
            "This option is forced, so it cannot need abilities or payment; say 'lose' instead."
        )
    if spec.kind == "idea" and "build" in kinds:
        yield _("An idea that builds another could go on without end.")
    by_hand = {step.kind for step in option.effects} == {"by-hand"}  # Bots never take it.
    if option.timing == "extra" and kinds.isdisjoint(_ENDS_ITSELF) and not by_hand:
        gained = {step.what: step.n for step in option.effects if step.kind == "gain"}
        if all(cost.kind == "pay" and gained.get(cost.what, 0) >= cost.n for cost in costs):
            yield _(
                "This extra action could go on without end; give it a cost, or destroy the card."
            )
    if option.timing == "boost" and not kinds.issubset(_BOOST_PHRASES):
        yield _("'once per card' goes only with 'pay', 'add' and 'gain ... less'.")
    if option.timing != "boost" and kinds & {"add", "less"}:
        yield _("'add' and 'gain ... less' go only with 'once per card'.")
