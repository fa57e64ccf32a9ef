"""What effects, characters and goals are worth to a tribe, in points.

The same few hundred situations come up in every game, so each is worked out once.
"""

from collections.abc import Iterable
from functools import lru_cache

from msgspec import Struct

from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, RESOURCES
from stoneage_nb.games.jaeger_spaeher.cards.designs import OWN_EFFECT, Design, Instruction
from stoneage_nb.games.jaeger_spaeher.state import MEMBERS

MEAL, GROWTH, BLESSING = "a meal", "growth", "a blessing"
HUNT = Instruction("open", word=HUNTING)
FAR = 4
"""The race is told in stages of three points, and this many or more are a long way."""

_DIGIT = {resource: 1 << 8 * index for index, resource in enumerate(RESOURCES)}
SPARE_BITS = sum(_DIGIT.values()) << 7


@lru_cache(maxsize=4096)
def tally(*resources: str) -> int:
    """Counts as one number, a byte for each resource, so that one subtraction compares them all.

    `SPARE_BITS + have - need` keeps all its spare bits exactly if there is enough of everything.
    """
    return sum([_DIGIT.get(resource, 0) for resource in resources])


class Goal(Struct, eq=False, gc=False):
    """Something worth fetching: an item, a meal, growth or a blessing, by its name."""

    value: float
    name: str
    needs: tuple[str, ...]
    size: int
    tally: int
    rank: float


def goal_of(value: float, name: str, needs: tuple[str, ...]) -> Goal:
    return Goal(value, name, needs, len(needs), tally(*needs), -value / len(needs))


class Situation:
    """All that values depend on."""

    def __init__(
        self,
        hunger_limit: int,
        survival: bool,
        stages_to_go: int,
        too_hungry_to_finish: bool,
        hunger: int,
        reserve: int,
        board: int,
        items: int,
        built: int,
    ) -> None:
        workers = MEMBERS - reserve - board
        self.hunger, self.hunger_limit = hunger, hunger_limit
        self.workers, self.board = workers, board
        self.items, self.built = items, built
        self.future = stages_to_go / FAR
        """From 1 early on to 0 at the end: how much an investment can still pay back."""
        self.meal = 1.1 + 0.25 * min(hunger, 8) + too_hungry_to_finish
        """Hunger left over costs a point at every sunset, so a meal is worth more than one."""
        self.can_feed_more = workers + max(0, hunger - 2) < MEMBERS - survival
        growth = goal_of(self.worth([Instruction("grow", 1)]), GROWTH, ("fur", "fur"))
        self.upkeep = [goal_of(self.meal, MEAL, ("meat",))] * min(hunger, MEMBERS)
        if growth.value > 0.1:
            self.upkeep.append(growth)

    def worth(self, steps: Iterable[Instruction]) -> float:
        """What effects are worth, leaving aside the places and the trips that they allow."""
        total, can_grow = 0.0, self.workers + self.board < MEMBERS and self.can_feed_more
        for step in steps:
            kind, n = step.kind, step.n
            if kind == "points":
                total += n
            elif kind == "feed":
                total += min(n, self.hunger) * self.meal * 0.95
            elif kind == "hunger" or (kind == "hungrier" and self.hunger):
                starving = self.hunger + n >= self.hunger_limit
                # A lone member needs a whole trip for each meal, and would trade hunger for ever.
                total -= n * (0.7 if self.workers > 1 else 1) * self.meal + 2 * starving
            elif kind == "draw":
                total += n * max(0.05, 1.5 - 0.3 * self.items)
            elif kind == "raid":
                total += 0.8 * n * (self.workers > 1)  # Or two lone members would raid for ever.
            elif kind == "join" and self.board:
                total += 0.5 + 2.5 * self.future if self.can_feed_more else -1
            elif kind == "grow" and can_grow:
                total += (0.8 if self.board else 2.2) * self.future
            elif kind == "trade" and self.built >= n:
                total += 0.9 * step.m
            elif kind == "place":
                total += 0.2 * n
            elif kind == OWN_EFFECT:
                total += (n or 1) * step.m / 10
        return total


situation = lru_cache(maxsize=2048)(Situation)


def _hunt_value(now: Situation) -> float:
    """Two meat, as a rule. A tribe in need digs deep in the stacks for it, and eats what is left.

    If neither tribe did, the Hunters would stay buried and both would starve.
    """
    meals = min(now.hunger, 2 + max(0, now.hunger - now.workers - 1))
    return 0.5 + 0.7 * now.meal * meals + 3 * (now.workers == 1)


@lru_cache(maxsize=8192)
def keep_value(now: Situation, design: Design) -> float:
    """What a character is worth in the day ahead."""
    if design.says("draft"):
        return 0.45  # Low, so that Shamans are never swapped for ever.
    value = 0.0
    for step in design.effect:
        if step.kind == "place":
            value += 0.45 * min(step.n, now.workers)
        elif step == HUNT:
            value += _hunt_value(now)
        elif step.kind == "open":
            value += 0.45
        elif step.kind in ("call", "copy", "play", "bring", "trade", "uncover"):
            value += 1.2 if step.kind == "copy" else 0.5
        elif step.kind == "join" and design.says("grow") and now.can_feed_more:
            value += 0.5 + now.future
        else:
            value += now.worth([step])
    return value
