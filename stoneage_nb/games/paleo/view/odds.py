"""Exact chances: of meeting the dice, and of what lies behind each back."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction

from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.faces import back_name, with_article
from stoneage_nb.games.paleo.cards.reading import Option, Points, Spec
from stoneage_nb.games.paleo.cards.terms import Party
from stoneage_nb.games.paleo.rules.day import borrowed_options, can_help, open_seats, party_of
from stoneage_nb.games.paleo.rules.dice import chance, good_rolls, point_words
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


def odds(box: PaleoBox, view: View, names: Names) -> list[Odds]:
    state = sketch(box, view)
    if state.outcome:
        return []
    found: list[Odds] = []
    if state.steps and state.steps[-1].kind == "muster":
        task, option = state.tasks[-1], current_option(state)
        extra = reserves(state, task.party, option, task.boosts)
        spare = plus(task_margin(state, task, option), extra)
        for called in range(
            1, 0 if task.called or min(spare) >= 0 else callable_dice(state, option) + 1
        ):
            question = f"Will a call for {counted(called, 'die', 'dice')} be enough?"
            found.append(_dice_odds(box, question, "After tools", spare, 0, called))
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


def _dice_odds(box: PaleoBox, ask: str, lead: str, spare: Points, dice: int, called: int) -> Odds:
    short = point_words((-spare[0], -spare[1], -spare[2]))
    standing = f"{listed(point_words(spare)) or 'nothing'} to spare"
    standing += f", but {listed(short)} too little" if short else ""
    good, every = good_rolls(box.die, spare, dice, called), len(box.die) ** (dice + called)
    working = f"{lead}: {standing}. That is enough in {good} of the {every} equally likely rolls."
    return Odds(ask, chance(box.die, spare, dice, called), working)


def _option_odds(state: PaleoState, party: Party, option: Option, names: Names) -> Iterator[Odds]:
    """With the people alone, then with each further means that changes the chance."""
    box = state.box
    if not option.tested:
        return
    ways = [("", party, False, 0), (", spending tools", party, True, 0)]
    ways += [
        (f", with tools and {names[seat]}'s help", [*party, seat], True, 0)
        for seat in open_seats(state)
        if seat not in party and can_help(state, seat)
    ]
    ways += [
        (f", with tools and a call for {counted(called, 'die', 'dice')}", party, True, called)
        for called in range(1, callable_dice(state, option) + 1)
    ]
    base = Fraction(-1)
    for means, groups, tools, called in ways:
        spare = margin(state, groups, option)
        extra = reserves(state, groups, option) if tools else (0, 0, 0)
        have = listed(point_words(plus(abilities(state, groups), extra))) or "no abilities"
        lead = f"You have {have} against {listed(point_words(option.need)) or 'the dice alone'}"
        deed = f"'{option.title}' on {option.card}" if option.title else option.card
        ask = f"Will {names[party[0]]} manage {deed}{means}?"
        answer = _dice_odds(box, ask, lead, plus(spare, extra), option.dice, called)
        if can_pay(state, groups, option) and answer.chance > base:
            if option.dice or (called and answer.chance):
                yield answer
            if groups is party and not called:
                base = answer.chance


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
    questions = {"offer a victory token": [c for c in fronts if _offers(specs[c], "victory")]}
    if kind == "red":
        questions["be a hazard"] = [card for card in fronts if specs[card].kind == "hazard"]
    elif kind in _USUAL_FIND:
        for good in dict.fromkeys((_USUAL_FIND[kind], "food", "hide")):
            question = f"offer {good if good in RESOURCES else with_article(good)}"
            questions[question] = [c for c in fronts if _offers(specs[c], "gain", good)]
    if kind == "secret" or not fronts:
        return
    pool = Counter(c for c in unseen(state) if c in fronts)
    even = all(fronts[card] == Fraction(count, pool.total()) for card, count in pool.items())
    for question, cards in questions.items():
        if cards:
            share = sum((fronts[card] for card in cards), Fraction(0))
            working = (
                f"Of the {counted(pool.total(), 'card')} with this back that you cannot see, "
                f"{sum(pool[card] for card in cards)} would."
            )
            if not even:
                working += " Those known to be in the decks count for more than those that may be."
            yield Odds(f"Will {with_article(back_name(back))} card {question}?", share, working)
