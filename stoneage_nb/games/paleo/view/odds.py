"""Exact chances: of meeting the dice, and of what lies behind each back."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from stoneage_nb.core.messages import Message, _, joined, listed, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Option, Points, Spec
from stoneage_nb.games.paleo.cards.terms import Party
from stoneage_nb.games.paleo.cards.wording import (
    back_name,
    option_name,
    point_words,
    shortfall_words,
)
from stoneage_nb.games.paleo.rules.day import borrowed_options, can_help, open_seats, party_of
from stoneage_nb.games.paleo.rules.dice import chance, good_rolls
from stoneage_nb.games.paleo.rules.needs import (
    callable_dice,
    can_pay,
    margin,
    plus,
    reserves,
    task_margin,
)
from stoneage_nb.games.paleo.rules.tribe import abilities, current_option
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view.knowledge import sketch, unseen

_USUAL_FIND = {"forest": "wood", "river": "food", "mountain": "stone"}
_OFFERS = {
    "wood": _("Will an unseen {back} card offer wood?"),
    "food": _("Will an unseen {back} card offer food?"),
    "stone": _("Will an unseen {back} card offer stone?"),
    "hide": _("Will an unseen {back} card offer a hide?"),
}


def odds(box: PaleoBox, view: View, names: Names) -> list[Odds]:
    state = sketch(box, view)
    if state.outcome:
        return []
    found: list[Odds] = []
    if state.steps and state.steps[-1].kind == "muster":
        task, option = state.tasks[-1], current_option(state)
        extra = reserves(state, task.party, option, task.boosts)
        spare = plus(task_margin(state, task, option), extra)
        for called in range(1, 0 if min(spare) >= 0 else callable_dice(state, option) + 1):
            question = ngettext(
                "Will a call for {n} die be enough?", "Will a call for {n} dice be enough?", called
            )
            working = joined([_after_tools(spare), _rolls_enough(box, spare, 0, called)])
            found.append(Odds(question, chance(box.die, spare, 0, called), working))
    elif not state.steps:
        for seat in open_seats(state):
            party = party_of(state, seat)
            own = box.specs[state.players[seat].revealed[-1]].turn_options
            for option in (*own, *borrowed_options(state, party)):
                found += _option_odds(state, party, option, names)
    seats = box.everyone if view["seat"] is None else [view["seat"]]
    tops = [back for seat in seats for back in view["players"][seat]["backs"][: box.reach]]
    for back in dict.fromkeys(tops):
        found += _back_odds(state, back)
    return found


def _to_spare(spare: Points) -> Message:
    return listed(point_words(spare)) or _("nothing")


def _after_tools(spare: Points) -> Message:
    return _(
        "After tools: {spare} to spare, but {short} too little.",
        spare=_to_spare(spare),
        short=listed(shortfall_words(spare)),
    )


def _standing(have: Points, need: Points, spare: Points) -> Message:
    if short := listed(shortfall_words(spare)):
        said = _("You have {have} against {need}: {spare} to spare, but {short} too little.")
    else:
        said = _("You have {have} against {need}: {spare} to spare.")
    return said.format(
        have=listed(point_words(have)) or _("no abilities"),
        need=listed(point_words(need)) or _("the dice alone"),
        spare=_to_spare(spare),
        short=short,
    )


def _rolls_enough(box: PaleoBox, spare: Points, dice: int, called: int) -> Message:
    return ngettext(
        "That is enough in {good} of the {n} equally likely roll.",
        "That is enough in {good} of the {n} equally likely rolls.",
        len(box.die) ** (dice + called),
        good=good_rolls(box.die, spare, dice, called),
    )


def _will_manage(who: str, option: Option, tools: bool, helper: str, called: int) -> Message:
    values = {"who": who, "option": option_name(option)}
    if called:
        return ngettext(
            "Will {who} manage {option}, with tools and a call for {n} die?",
            "Will {who} manage {option}, with tools and a call for {n} dice?",
            called,
            **values,
        )
    if helper:
        return _(
            "Will {who} manage {option}, with tools and {helper}'s help?", helper=helper, **values
        )
    if tools:
        return _("Will {who} manage {option}, spending tools?", **values)
    return _("Will {who} manage {option}?", **values)


def _option_odds(state: PaleoState, party: Party, option: Option, names: Names) -> Iterator[Odds]:
    """With the people alone, then with each further means that changes the chance."""
    box = state.box
    if not option.tested:
        return
    ways = [("", party, False, 0), ("", party, True, 0)]
    ways += [
        (names[seat], [*party, seat], True, 0)
        for seat in open_seats(state)
        if seat not in party and can_help(state, seat)
    ]
    ways += [("", party, True, called) for called in range(1, callable_dice(state, option) + 1)]
    base = Fraction(-1)
    for helper, groups, tools, called in ways:
        extra = reserves(state, groups, option) if tools else (0, 0, 0)
        spare = plus(margin(state, groups, option), extra)
        share = chance(box.die, spare, option.dice, called)
        if not can_pay(state, groups, option) or share <= base:
            continue
        if option.dice or (called and share):
            question = _will_manage(names[party[0]], option, tools, helper, called)
            standing = _standing(plus(abilities(state, groups), extra), option.need, spare)
            rolls = _rolls_enough(box, spare, option.dice, called)
            yield Odds(question, share, joined([standing, rolls]))
        if groups is party and not called:
            base = share


def behind(state: PaleoState, back: str) -> dict[str, Fraction]:
    """For a card with this back that nobody has looked at: the chance of each front."""
    box = state.box
    pool = Counter(c for c in unseen(state) if box.back[c] == back and box.can_be_dealt(c))
    # A card that began in another deck or pile is among these only if it has come out of it.
    sizes = {"dream_deck": len(state.dream_deck)}
    sizes |= {f"pile {n}": len(pile) for n, pile in zip(box.pile_names, state.piles, strict=True)}
    out = sum(box.back[card] == back for card in _unknown_wild_cards(state))
    doubtful = Counter({c: n for c, n in pool.items() if sizes.get(box.origin[c])})
    doubtful -= Counter(state.strays)
    sure = pool - doubtful
    share = Fraction(max(0, out - sure.total()), doubtful.total() or 1)
    weights = {card: sure[card] + doubtful[card] * share for card in pool}
    total = sum(weights.values())
    return {card: weight / total for card, weight in weights.items() if weight}


def _unknown_wild_cards(state: PaleoState) -> Iterator[str]:
    yield from state.face_down
    for group in state.players:
        yield from group.chosen
        yield from (card for place, card in enumerate(group.deck) if place not in group.seen)


def _offers(spec: Spec, kind: str, good: str = "") -> bool:
    effects = (step for option in spec.turn_options for step in option.effects)
    return any(step.kind == kind and step.what == good for step in effects)


def _back_odds(state: PaleoState, back: str) -> Iterator[Odds]:
    fronts = behind(state, back)
    specs, kind = state.box.specs, back.split()[0]
    victories = [card for card in fronts if _offers(specs[card], "victory")]
    questions = [(_("Will an unseen {back} card offer a victory token?"), victories)]
    if kind == "red":
        hazards = [card for card in fronts if specs[card].kind == "hazard"]
        questions.append((_("Will an unseen {back} card be a hazard?"), hazards))
    elif kind in _USUAL_FIND:
        questions += [
            (_OFFERS[good], [card for card in fronts if _offers(specs[card], "gain", good)])
            for good in dict.fromkeys((_USUAL_FIND[kind], "food", "hide"))
        ]
    if kind == "secret" or not fronts:
        return
    pool = Counter(c for c in unseen(state) if c in fronts)
    even = all(fronts[card] == Fraction(count, pool.total()) for card, count in pool.items())
    for question, cards in questions:
        if cards:
            share = sum((fronts[card] for card in cards), Fraction(0))
            working = ngettext(
                "Of the {n} card with this back that you cannot see, {good} would.",
                "Of the {n} cards with this back that you cannot see, {good} would.",
                pool.total(),
                good=sum(pool[card] for card in cards),
            )
            if not even:
                note = _("Those known to be in the decks count for more than those that may be.")
                working = joined([working, note])
            yield Odds(question.format(back=back_name(back)), share, working)
