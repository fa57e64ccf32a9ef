"""What a player at the table would work out: what an option lacks, and what tonight will cost.

Everything here starts from a view, and its results are ready for JSON.
"""

from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations

from msgspec import Struct

from stoneage_nb.core.moves import View, action
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.faces import goods, option_line, option_terms, phrase
from stoneage_nb.games.paleo.cards.reading import Option, Points
from stoneage_nb.games.paleo.cards.terms import TERMS, Party
from stoneage_nb.games.paleo.rules.day import borrowed_options, can_help, open_seats, party_of
from stoneage_nb.games.paleo.rules.dice import chance, face_name, point_words
from stoneage_nb.games.paleo.rules.effects.conditions import tokens_on
from stoneage_nb.games.paleo.rules.needs import (
    callable_dice,
    can_attempt,
    can_pay,
    margin,
    payable_cards,
    plus,
    reserves,
    task_margin,
)
from stoneage_nb.games.paleo.rules.night import ON_THE_CARD, night_plan
from stoneage_nb.games.paleo.rules.tribe import (
    abilities,
    current_option,
    held,
    in_supply,
    tools_held,
)
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view.knowledge import sketch


class OptionOutlook(Struct):
    """One option, as it stands for the group that has the card and its present helpers."""

    card: str
    index: int
    id: str
    """The action that takes it, which is legal only if `possible`."""
    title: str
    terms: str
    """What it asks and gives, with symbols."""
    line: str
    negative: bool
    possible: bool
    missing: list[str]
    """What the people and the camp lack. If it is `possible` even so, tools can make it up."""
    helpers: list[list[int]]
    """The smallest sets of other groups whose help would make it possible, or likelier."""
    chance: str
    """With dice or a call for help: the exact chance, spending tools if need be, such as 5/6."""
    red_cards: int
    """The wounds that paying its cards would cost."""


class Need(Struct):
    good: str
    """A resource or a tool by name, or just "resource" or "tool" if any will do."""
    needed: int
    held: int
    on: str = ""
    """The card that it must lie on, if any."""

    def words(self, count: int) -> str:
        return goods(count, self.good) + (f" on {self.on}" if self.on else "")


class Tonight(Struct):
    needs: list[Need]
    sentence: str


class Attempt(Struct):
    """The option that is being carried out."""

    card: str
    index: int
    party: list[int]
    rolled: list[str]
    called: list[str]
    missing: list[str]


def shortfall(left: Points) -> list[str]:
    return point_words((-left[0], -left[1], -left[2]))


def unpaid(state: PaleoState, party: Party, option: Option) -> Iterator[str]:
    """The costs and conditions that cannot be met."""
    for resource in RESOURCES:
        if (short := getattr(option, resource) - getattr(state, resource)) > 0:
            yield goods(short, resource)
    for tool, count in option.tools:
        if (short := count - tools_held(state, party, tool)) > 0:
            yield goods(short, tool)
    if (short := option.cards - payable_cards(state, party)) > 0:
        yield counted(short, "card")
    for step in option.checks:
        if (holds := TERMS[step.kind].holds) and not holds(state, party, option, step):
            yield phrase(step).removeprefix("have ")


def success(state: PaleoState, party: Party, option: Option, called: int = 0) -> Fraction:
    """The chance of meeting an option's requirements, with every tool that could help."""
    if not can_pay(state, party, option):
        return Fraction(0)
    spare = plus(margin(state, party, option), reserves(state, party, option))
    return chance(state.box.die, spare, option.dice, called)


def useful_helpers(state: PaleoState, party: Party, option: Option) -> list[list[int]]:
    free = [seat for seat in open_seats(state) if seat not in party and can_help(state, seat)]
    now = success(state, party, option)
    lacking = len(shortfall(margin(state, party, option)))
    for size in range(1, len(free) + 1):
        found = [
            list(seats)
            for seats in combinations(free, size)
            if success(state, [*party, *seats], option) > now
            or (now and len(shortfall(margin(state, [*party, *seats], option))) < lacking)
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
        called = 0 if success(state, party, option) == 1 else callable_dice(state, option)
        odds = success(state, party, option, called)
        by_luck = bool(option.dice or (called and odds))
        args = ("act", seat) if option in own else ("use", seat, option.card)
        paid = group.deck[::-1][: option.cards]
        outlooks.append(
            OptionOutlook(
                card=option.card,
                index=option.index,
                id=action(seat, *args, option.index).id,
                title=option.title,
                terms=option_terms(option, symbols=True),
                line=option_line(option),
                negative=option.negative,
                possible=can_attempt(state, party, option),
                missing=[*shortfall(margin(state, party, option)), *unpaid(state, party, option)],
                helpers=useful_helpers(state, party, option),
                chance=str(odds) if by_luck else "",
                red_cards=sum(box.specs[card].red for card in paid),
            )
        )
    return outlooks


def attempt(box: PaleoBox, view: View) -> Attempt | None:
    state = sketch(box, view)
    if not state.tasks or not state.tasks[-1].card:
        return None
    task = state.tasks[-1]
    mustering = bool(state.steps) and state.steps[-1].kind == "muster"
    return Attempt(
        card=task.card,
        index=task.option,
        party=task.party,
        rolled=[face_name(box.die[face]) for face in task.rolled],
        called=[face_name(box.die[face]) for face in task.called],
        missing=shortfall(task_margin(state, task, current_option(state))) if mustering else [],
    )


def tonight(box: PaleoBox, view: View) -> Tonight:
    """What the meal and the nearest way through each moon card will take."""
    state = sketch(box, view)
    prices, plan = night_plan(state)
    needs = [Need(good, count, held(state, good)) for good, count in prices.items() if count]
    spare = {good: max(0, held(state, good) - prices.get(good, 0)) for good in supply(box, view)}
    for option, step in [(planned, step) for planned in plan for step in planned.checks]:
        if step.kind in ON_THE_CARD:
            lying = tokens_on(state, (), option.card, step.what)
            needs.append(Need(step.what, step.n, lying, option.card))
        elif kind := {"pay-tools": "tool", "pay-resources": "resource"}.get(step.kind):
            have = sum(n for good, n in spare.items() if (good in RESOURCES) == (kind != "tool"))
            needs.append(Need(kind, step.n, have))
    short = [need.words(need.needed - need.held) for need in needs if need.held < need.needed]
    wanted = listed(need.words(need.needed) for need in needs) or "nothing"
    verdict = f"still missing {listed(short)}" if short else "you have it all"
    return Tonight(needs, f"Tonight you need {wanted}: {verdict}.")


def totals(box: PaleoBox, view: View) -> list[Points]:
    """Each group's strength, perception and dexterity."""
    state = sketch(box, view)
    return [abilities(state, [seat]) for seat in box.everyone]


def supply(box: PaleoBox, view: View) -> dict[str, int]:
    """How many of each resource and tool can still be gained."""
    state = sketch(box, view)
    return {good: in_supply(state, good) for good in (*RESOURCES, *box.tools)}
