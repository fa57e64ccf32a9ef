"""What goods and skulls are worth to the tribe just now, in food.

Nothing in the bot knows a card by name, so it can play a module that it has never seen.
"""

from collections.abc import Sequence
from functools import lru_cache

from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.options import USUAL_GOAL
from stoneage_nb.games.paleo.cards.reading import Price
from stoneage_nb.games.paleo.cards.terms import TERMS
from stoneage_nb.games.paleo.rules.night import moon_cards, night_prices
from stoneage_nb.games.paleo.state import PaleoState

IMPOSSIBLE = -1000.0
VICTORY = 20.0
GAME = 200.0
CARD = 0.5
WOUND = 1.3
ON_A_CARD = 3.0
"""A token on a card that is waiting for it."""
_KEY = 12.0
"""The first tool that opens a pile."""
_PLENTY = {"food": (1.2, 0.06), "wood": (1.75, 0.15), "stone": (1.75, 0.18)}
"""A resource that the night does not need: the first one's worth, and the drop for each more."""
_Wants = tuple[dict[str, int], dict[str, Price], dict[str, int]]
"""Tonight's goods; the parts of each tool lacking for tonight, or to open a pile; their sum."""


@lru_cache(maxsize=32)
def ambitions(box: PaleoBox) -> frozenset[str]:
    """The tools, tags of destroyed cards and finds that lead to victory or through the night."""
    wanted = set(box.pile_keys.values())
    for name in box.in_game:
        spec = box.specs[name]
        for option in spec.options if spec.deck != "secrets" else ():
            if option.timing == "night" or any(TERMS[s.kind].decisive for s in option.effects):
                wanted |= {good for good, _ in option.goods() if good not in RESOURCES}
                wanted |= {step.card for step in option.checks if step.kind == "while"}
                wanted |= {name} if option.timing in ("extra", "alternative") else set()
            wanted |= {step.what for step in option.checks if step.kind == "destroyed"}
    return frozenset(wanted)


@lru_cache(maxsize=32)
def _tool_worths(box: PaleoBox) -> dict[str, float]:
    """Each tool's points, weighted by how much this game's cards ask for that ability."""
    options = [o for card in box.in_game.elements() for o in box.specs[card].turn_options]
    asked = [1 + sum(option.need[ability] for option in options) for ability in range(3)]
    return {
        tool: sum(3 * n * demand / sum(asked) for n, demand in zip(points, asked, strict=True))
        for tool, points in box.tool_points.items()
    }


@lru_cache(maxsize=1 << 15)
def _resource_change(good: str, count: int, stock: int, needed: int, urgency: float) -> float:
    first, drop = _PLENTY[good]
    units = [
        1.8 + 2.4 * urgency if have < needed else max(0.2, first - drop * (have - needed))
        for have in _between(stock, count)
        if have < needed or have < RESOURCES[good]
    ]
    return sum(units) if count > 0 else -sum(units)


def _between(stock: int, count: int) -> range:
    """What the tribe has before each one that it gains, or after each one that it gives up."""
    return range(stock, stock + count) if count > 0 else range(max(0, stock + count), stock)


def _tool_unit(box: PaleoBox, good: str, have: int, needed: int, urgency: float) -> float:
    """The worth of one more, to a tribe that has some."""
    if have >= box.tools[good].row.count:
        return 0
    if have == 0 and good in box.pile_keys.values():
        return _KEY
    if have < needed:
        return 4.0 + 4 * urgency
    if good in box.tool_points:
        return 1.0 + _tool_worths(box)[good] * max(0.2, 1 - 0.2 * have)
    if good in box.wards:
        return max(WOUND - 0.3, WOUND + 0.7 - 0.3 * (have - needed))
    if good in box.cures:
        return WOUND
    if good in box.charms:
        return 2.8
    return (7.0 if have == 0 else 3.0 / have) if good in ambitions(box) else 1.0


@lru_cache(maxsize=1 << 14)
def _tool_change(
    box: PaleoBox, tool: str, count: int, stock: int, needed: int, urgency: float
) -> float:
    worth = sum([_tool_unit(box, tool, have, needed, urgency) for have in _between(stock, count)])
    return worth if count > 0 else -worth


@lru_cache(maxsize=32)
def _tools_made(box: PaleoBox) -> dict[str, list[tuple[str, Price, bool]]]:
    """The tools that each card's first option makes, from what, and whether they open a pile."""
    return {
        card: [
            (step.what, option.goods(), step.what in box.pile_keys.values())
            for option in spec.turn_options[:1]
            for step in option.effects
            if step.what in box.tools
        ]
        for card, spec in box.specs.items()
    }


def _wants(
    box: PaleoBox, tonight: dict[str, int], workbench: Sequence[str], tools: Sequence[str]
) -> _Wants:
    made, to_build, wanted = _tools_made(box), {}, tonight.copy()
    for idea in workbench:
        for tool, parts, is_key in made[idea]:
            if (is_key or tool in tonight) and tools.count(tool) < tonight.get(tool, 1):
                to_build[tool] = parts
    for parts in to_build.values():
        for good, count in parts:
            wanted[good] = wanted[good] + count if good in wanted else count
    return tonight, to_build, wanted


@lru_cache(maxsize=256)
def _fixed_wants(
    box: PaleoBox,
    people: int,
    moon: tuple[tuple[int, str], ...],
    workbench: tuple[str, ...],
    tools: tuple[str, ...],
) -> _Wants:
    """With `box.fixed_nights` nothing else matters, so most positions share the last one's."""
    tonight = {"food": people}
    for _group, card in moon:
        for good, count in box.moon_cards[card][0][1]:
            tonight[good] = tonight.get(good, 0) + count
    return _wants(box, tonight, workbench, tools)


def as_usual(state: PaleoState) -> tuple[int, int]:
    """The victory tokens and skulls that would be as near to the end of a game played to five."""
    box = state.box
    return (
        state.victory + USUAL_GOAL - box.tokens_to_win,
        state.skulls + USUAL_GOAL - box.skulls_to_lose,
    )


class Prices:
    """The worth of goods and skulls in one position."""

    __slots__ = ("_camp", "_to_build", "_tools", "_wanted", "priced", "state", "tonight", "urgency")

    def __init__(self, state: PaleoState) -> None:
        self.state, box = state, state.box
        self._camp = {"food": state.food, "wood": state.wood, "stone": state.stone}
        tools: list[str] = []
        cards = people = 0
        for group in state.players:
            cards += len(group.deck)
            people += len(group.people)
            tools += group.tools
        if state.night:
            wants: _Wants = night_prices(state), {}, {}
        elif box.fixed_nights:
            moon = tuple(moon_cards(state))
            wants = _fixed_wants(box, people, moon, tuple(state.workbench), tuple(tools))
        else:
            wants = _wants(box, night_prices(state), state.workbench, tools)
        self.tonight, self._to_build, self._wanted = wants
        self._tools = tools
        if box.backpack and not state.night:
            self._count_carried()
        self.priced: list[float | None] = []
        """The changes that appraisers have asked for, by their phrases' numbers."""
        self.urgency = 0.0 if state.night or cards > 36 else 1 - cards / 36
        """How little of the day is left in which to find what the night needs."""

    def _count_carried(self) -> None:
        """Only half of it, since it may not come home in time."""
        carried = [good for g in self.state.players for x in g.people for good in x.tokens]
        for good in set(carried):
            if good in self._camp:
                self._camp[good] += carried.count(good) // 2
            else:
                self._tools += [good] * (carried.count(good) // 2)

    @property
    def skull(self) -> float:
        skulls = as_usual(self.state)[1]
        return GAME if skulls >= USUAL_GOAL - 1 else 8.0 + 2 * max(0, skulls)

    def stock(self, good: str) -> int:
        return self._camp[good] if good in self._camp else self._tools.count(good)

    def change(self, good: str, count: int) -> float:
        """The worth of gaining some of a good, or with a negative count of giving them up."""
        is_resource = good in self._camp
        stock = self._camp[good] if is_resource else self._tools.count(good)
        needed = self._wanted.get(good, 0)
        urgency = self.urgency if stock < needed or stock + count < needed else 0
        if is_resource:
            return _resource_change(good, count, stock, needed, urgency)
        worth = _tool_change(self.state.box, good, count, stock, needed, urgency)
        if count > 0 and good in self._to_build:  # Its parts are no longer needed.
            worth -= sum([self.change(part, -n) for part, n in self._to_build[good]])
        return worth
