"""Whether some groups can take an option: its requirements and its costs."""

from collections.abc import Collection, Iterable, Sequence

from stoneage_nb.games.paleo.cards.reading import Option, Points
from stoneage_nb.games.paleo.cards.terms import TERMS, Party
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, good_rolls
from stoneage_nb.games.paleo.rules.tribe import abilities, cards_of, heads, in_effect, tools_held
from stoneage_nb.games.paleo.state import PaleoState, Task

_NONE: Points = (0, 0, 0)
_NO_CALL = ("extra", "night")
"""The timings that have no revealed card, and so no call for help."""


def payer(state: PaleoState, party: Party, option: Option) -> int:
    """The acting group pays an option's cards, but a borrowed action is paid by its owner."""
    if option.timing == "alternative":
        for seat in party:
            for laid in cards_of(state, seat):
                if laid.card == option.card:
                    return seat
    return party[0]


def payable_cards(state: PaleoState, party: Party, option: Option) -> int:
    """One group pays the cards, except in the Teamwork variant."""
    if state.box.teamwork:
        cards = 0
        for seat in party:
            cards += len(state.players[seat].deck)
        return cards
    return len(state.players[payer(state, party, option)].deck)


def price_of(state: PaleoState, party: Party, option: Option) -> dict[str, int]:
    """The resources and tools that these groups must pay by name, those per person included."""
    price = {"food": option.food, "wood": option.wood, "stone": option.stone}
    for tool, count in option.tools:
        price[tool] = count
    for good, count in option.each:
        price[good] = price.get(good, 0) + count * heads(state, party)
    return price


def can_pay(state: PaleoState, party: Party, option: Option) -> bool:
    """Everything but the abilities."""
    if option.food > state.food or option.wood > state.wood or option.stone > state.stone:
        return False
    if option.cards:
        own = option.cards <= len(state.players[party[0]].deck) and option.timing != "alternative"
        if not own and option.cards > payable_cards(state, party, option):
            return False
    if option.tools:
        for tool, count in option.tools:
            if tools_held(state, party, tool) < count:
                return False
    if option.checks:
        for step in option.checks:
            holds = TERMS[step.kind].holds
            if holds and not holds(state, party, option, step):
                return False
    return True


def spare_tools(state: PaleoState, party: Party, option: Option) -> list[str]:
    """The tools that the cost does not take."""
    tools: list[str] = []
    for seat in party:
        tools += state.players[seat].tools
    if option.tools or option.each:
        for tool, count in price_of(state, party, option).items() if option.each else option.tools:
            for _ in range(count):
                if tool in tools:
                    tools.remove(tool)
    return tools


def boosts(
    state: PaleoState, party: Party, option: Option, used: Collection[str] = ()
) -> list[Option]:
    """The once-per-card effects that could be paid for on top of an option."""
    known, found = state.box.boosts, []
    for laid in in_effect(state, party):
        if laid.card in known and laid.card not in used:
            for boost in known[laid.card]:
                if boost not in found and _can_pay_both(state, party, option, boost):
                    found.append(boost)
    return found


def _can_pay_both(state: PaleoState, party: Party, option: Option, boost: Option) -> bool:
    food, wood, stone = option.food, option.wood, option.stone
    if boost.tools or option.each:
        price = price_of(state, party, option)
        food, wood, stone = price["food"], price["wood"], price["stone"]
        for tool, count in boost.tools:
            if tools_held(state, party, tool) < count + price.get(tool, 0):
                return False
    return (
        boost.food + food <= state.food
        and boost.wood + wood <= state.wood
        and boost.stone + stone <= state.stone
    )


def reserves(state: PaleoState, party: Party, option: Option, used: Collection[str] = ()) -> Points:
    """The most that tools and boosts could add."""
    box, tools = state.box, spare_tools(state, party, option)
    useful = box.tool_points
    strength = perception = dexterity = 0
    for card in box.boosts:  # Most are on secrets, and of no use until those are found.
        if card not in state.secrets or card in box.twins:
            extras = boosts(state, party, option, used)
            strength, perception, dexterity = _boosted(extras, tools, useful)
            break
    for tool in tools:
        if tool in useful:
            a, b, c = useful[tool]
            strength, perception, dexterity = strength + a, perception + b, dexterity + c
    return strength, perception, dexterity


def _boosted(extras: list[Option], tools: list[str], useful: Collection[str]) -> Points:
    """What one boost of each card adds. The tools that they cost are taken out of `tools`."""
    total, counted = _NONE, []
    for boost in extras:
        if boost.card not in counted and (not boost.tools or _take_out(boost, tools, useful)):
            counted.append(boost.card)
            total = plus(total, boost.adds)
    return total


def _take_out(boost: Option, tools: list[str], useful: Collection[str]) -> bool:
    paid = [tool for tool, n in boost.tools for _ in range(n) if tool in useful]
    if any(tools.count(tool) < paid.count(tool) for tool in paid):
        return False
    for tool in paid:
        tools.remove(tool)
    return True


def margin(state: PaleoState, party: Party, option: Option) -> Points:
    """By how much the people, and any help that was called, pass each requirement."""
    a, b, c = abilities(state, party)
    if state.box.solo and option.timing not in _NO_CALL:
        a, b, c = plus((a, b, c), called_points(state))
    x, y, z = option.need
    return a - x, b - y, c - z


def task_margin(state: PaleoState, task: Task, option: Option) -> Points:
    """The margin now, with the dice that have been rolled and the tools that have been spent."""
    if not task.added and not task.rolled:
        return margin(state, task.party, option)
    left = list(margin(state, task.party, option))
    for ability in task.added:
        left[ability] += 1
    for face in task.rolled[: option.dice]:
        for ability, count in enumerate(state.box.die[face]):
            left[ability] -= count
    return left[0], left[1], left[2]


def plus(first: Points, second: Points) -> Points:
    return first[0] + second[0], first[1] + second[1], first[2] + second[2]


def card_task(state: PaleoState) -> Task | None:
    """The action under way, which keeps the call for help. Building an idea is a part of it."""
    for task in reversed(state.tasks):
        if task.turn or not task.card or state.box.specs[task.card].kind != "idea":
            return task
    return None


def called_faces(state: PaleoState) -> Sequence[int]:
    task = card_task(state)
    return task.called if task else ()


def called_points(state: PaleoState) -> Points:
    total = _NONE
    for face in called_faces(state):
        total = plus(total, state.box.die[face])
    return total


def callable_dice(state: PaleoState, option: Option) -> int:
    """How many dice a lone group could still call for, and pay the option's cards as well."""
    if not state.box.solo or not state.players[0].revealed or option.timing in _NO_CALL:
        return 0
    if task := card_task(state):
        building = state.box.specs[option.card].kind == "idea"
        if task.called or (building and not task.turn):
            return 0
    return max(0, min(2, (len(state.players[0].deck) - option.cards) // CARDS_PER_CALLED_DIE))


def attemptable(state: PaleoState, party: Party, options: Iterable[Option]) -> list[Option]:
    """Those whose costs can be paid, and whose requirements be met with at least some luck."""
    possible, people, plain, deck = [], None, None, len(state.players[party[0]].deck)
    for option in options:
        if (option.beyond_cards or option.cards > deck) and not can_pay(state, party, option):
            continue
        if option.tested:
            a, b, c = people = people or abilities(state, party)
            x, y, z = option.need
            if a < x or b < y or c < z or option.dice:
                if option.beyond_cards:
                    d, e, f = reserves(state, party, option)
                else:  # Those that take no goods all leave the same.
                    d, e, f = plain = plain or reserves(state, party, option)
                if option.dice or state.box.solo:
                    spare = plus(margin(state, party, option), (d, e, f))
                    if not good_rolls(
                        state.box.die, spare, option.dice, callable_dice(state, option)
                    ):
                        continue
                elif a + d < x or b + e < y or c + f < z:
                    continue
        possible.append(option)
    return possible


def can_attempt(state: PaleoState, party: Party, option: Option) -> bool:
    return bool(attemptable(state, party, (option,)))
