"""What a player at the table would work out: what an option lacks, and what tonight will cost.

Everything here starts from a view, and gives facts with no words. What is lacking is a list of
the clauses that ask for it, such as "pay 1 wood" where 3 are asked for and the camp has 2.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import combinations
from typing import Literal

from msgspec import Struct

from stoneage_nb.core.moves import View, action
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause, Party
from stoneage_nb.games.paleo.rules.day import borrowed_options, can_help, open_seats, party_of
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, chance
from stoneage_nb.games.paleo.rules.effects.conditions import tokens_on
from stoneage_nb.games.paleo.rules.needs import (
    callable_dice,
    called_faces,
    can_attempt,
    can_pay,
    margin,
    payable_cards,
    payer,
    plus,
    price_of,
    reserves,
    task_margin,
)
from stoneage_nb.games.paleo.rules.night import ON_THE_CARD, night_plan
from stoneage_nb.games.paleo.rules.tribe import (
    abilities,
    at_hand,
    current_option,
    held,
    in_supply,
)
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view.knowledge import sketch


class Call(Struct):
    """An option with a call for help, and all that the two cost together if it succeeds."""

    dice: int
    chance: Fraction
    cards: int
    red_cards: int


class OptionOutlook(Struct):
    """One option, as it stands for the group that has the card and its present helpers."""

    card: str
    index: int
    id: str
    """The action that takes it, which is legal only if `possible`."""
    possible: bool
    missing: list[Clause]
    """What the people and the camp lack. If it is `possible` anyway, tools or a call do it."""
    helpers: list[list[int]]
    """The smallest sets of other groups whose help would make it possible, or likelier."""
    chance: Fraction | None
    """With dice: the exact chance with no call for help, spending tools if need be."""
    red_cards: int
    """The wounds from the cards that it makes the group pay or lose."""
    calls: list[Call]
    """Playing alone: each call for help that would make it likelier."""


class Need(Struct):
    kind: Literal["pay", "pay-resources", "pay-tools"]
    good: str
    """The resource or tool, or empty if any will do."""
    needed: int
    held: int
    on: str = ""
    """The card that it must lie on, if any."""


class Attempt(Struct):
    """The option that is being carried out."""

    card: str
    index: int
    party: list[int]
    rolled: list[Points]
    called: list[Points]
    missing: list[Clause]


def missing_abilities(left: Points) -> list[Clause]:
    """What a margin falls short by."""
    return [Clause("ability", -n, name) for n, name in zip(left, ABILITIES, strict=True) if n < 0]


def unmet(state: PaleoState, party: Party, option: Option) -> Iterator[Clause]:
    """The part of each price that cannot be paid, and the conditions that do not hold."""
    for good, count in price_of(state, party, option).items():
        if (short := count - at_hand(state, party, good)) > 0:
            yield Clause("pay", short, good)
    if (short := option.cards - payable_cards(state, party, option)) > 0:
        yield Clause("pay-cards", short)
    checks = (step for step in option.checks if step.kind != "pay-each")
    yield from (step for step in checks if not holds(state, party, option, step))


def holds(state: PaleoState, party: Party, option: Option, step: Clause) -> bool:
    test = TERMS[step.kind].holds
    return test is None or test(state, party, option, step)


def missing(state: PaleoState, party: Party, option: Option) -> list[Clause]:
    return [*missing_abilities(margin(state, party, option)), *unmet(state, party, option)]


def out_of_supply(state: PaleoState, option: Option) -> list[Clause]:
    """The gains of which no token is left."""
    gains = [step for step in option.effects if step.kind == "gain"]
    return [step for step in gains if not in_supply(state, step.what)]


def success(state: PaleoState, party: Party, option: Option, called: int = 0) -> Fraction:
    """The chance of meeting an option's requirements, with every tool that could help."""
    if not can_pay(state, party, option):
        return Fraction(0)
    spare = plus(margin(state, party, option), reserves(state, party, option))
    return chance(state.box.die, spare, option.dice, called)


def red_on_top(state: PaleoState, payers: Party, count: int) -> int:
    """The red backs among some cards from the top of decks, avoiding each while one can."""
    specs, red = state.box.specs, 0
    decks = [[specs[card].red for card in state.players[seat].deck] for seat in payers]
    for _ in range(min(count, sum(map(len, decks)))):
        red += min((deck for deck in decks if deck), key=lambda deck: deck[-1]).pop()
    return red


def red_cards(state: PaleoState, party: Party, option: Option, called: int = 0) -> int:
    """The wounds from all the cards that an option takes, after a call for so many dice."""
    paid = option.cards + CARDS_PER_CALLED_DIE * called
    lost = sum(step.n for step in option.effects if step.kind == "lose-cards")
    if any(step.kind == "lose-all-cards" for step in option.effects):
        lost = len(state.players[party[0]].deck)
    payers = list(party) if state.box.teamwork else [payer(state, party, option)]
    if payers == [party[0]]:
        return red_on_top(state, payers, paid + lost)
    return red_on_top(state, payers, paid) + red_on_top(state, party[:1], lost)


def calls(state: PaleoState, party: Party, option: Option) -> list[Call]:
    found, best = [], success(state, party, option)
    for dice in range(1, callable_dice(state, option) + 1):
        if (odds := success(state, party, option, dice)) > best:
            cards, best = option.cards + CARDS_PER_CALLED_DIE * dice, odds
            found.append(Call(dice, odds, cards, red_cards(state, party, option, dice)))
    return found


def useful_helpers(state: PaleoState, party: Party, option: Option) -> list[list[int]]:
    free = [seat for seat in open_seats(state) if seat not in party and can_help(state, seat)]
    now = success(state, party, option)
    lacking = len(missing_abilities(margin(state, party, option)))
    for size in range(1, len(free) + 1):
        found = [
            list(seats)
            for seats in combinations(free, size)
            if success(state, [*party, *seats], option) > now
            or (now and len(missing_abilities(margin(state, [*party, *seats], option))) < lacking)
        ]
        if found:
            return found
    return []


def options(box: PaleoBox, view: View, seat: int) -> list[OptionOutlook]:
    """The options of a group's revealed card, then those of lasting cards that could replace it."""
    state = sketch(box, view)
    group, party = state.players[seat], party_of(state, seat)
    if not group.revealed:
        return []
    own = box.specs[group.revealed[-1]].turn_options
    outlooks = []
    for option in (*own, *borrowed_options(state, party)):
        args = ("act", seat) if option in own else ("use", seat, option.card)
        outlooks.append(
            OptionOutlook(
                card=option.card,
                index=option.index,
                id=action(seat, *args, option.index).id,
                possible=can_attempt(state, party, option),
                missing=missing(state, party, option),
                helpers=useful_helpers(state, party, option),
                chance=success(state, party, option) if option.dice else None,
                red_cards=red_cards(state, party, option),
                calls=calls(state, party, option),
            )
        )
    return outlooks


def attempt(box: PaleoBox, view: View) -> Attempt | None:
    state = sketch(box, view)
    if not state.tasks or not state.tasks[-1].card:
        return None
    task = state.tasks[-1]
    mustering = bool(state.steps) and state.steps[-1].kind == "muster"
    left = task_margin(state, task, current_option(state)) if mustering else (0, 0, 0)
    rolled = task.rolled[: current_option(state).dice] if mustering else task.rolled
    return Attempt(
        card=task.card,
        index=task.option,
        party=task.party,
        rolled=[box.die[face] for face in rolled],
        called=[box.die[face] for face in called_faces(state)],
        missing=missing_abilities(left),
    )


def tonight(box: PaleoBox, view: View) -> list[Need]:
    """What the meal and the nearest way through each moon card will take."""
    state = sketch(box, view)
    prices, plan = night_plan(state)
    needs = [Need("pay", good, count, held(state, good)) for good, count in prices.items() if count]

    def spare(goods: Iterable[str]) -> int:
        return sum(max(0, held(state, good) - prices.get(good, 0)) for good in goods)

    for option, step in [(planned, step) for planned in plan for step in planned.checks]:
        if step.kind in ON_THE_CARD:
            lying = tokens_on(state, (), option.card, step.what)
            needs.append(Need("pay", step.what, step.n, lying, option.card))
        elif step.kind in ("pay-resources", "have-resources"):
            needs.append(Need("pay-resources", "", step.n, spare(RESOURCES)))
        elif step.kind == "pay-tools":
            needs.append(Need("pay-tools", "", step.n, spare(box.tools)))
    return needs


def totals(box: PaleoBox, view: View) -> list[Points]:
    """Each group's strength, perception and dexterity."""
    state = sketch(box, view)
    return [abilities(state, [seat]) for seat in box.everyone]
