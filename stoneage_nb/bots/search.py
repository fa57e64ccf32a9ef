"""The strong bot: it deals the cards that it cannot see, and tries its moves on each deal.

That is enough where fitted weights judge the positions. In any other game it searches a tree.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum, inf, sqrt
from random import Random
from typing import Any, NamedTuple

from stoneage_nb.bots.luck import QuickRandom
from stoneage_nb.bots.playouts import play_on
from stoneage_nb.bots.tree import Tree, tree_move
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable, finished
from stoneage_nb.core.rules import Box

_STAGES = 4
"""The budget is spent in this many parts, and after each the worse half of the moves drop out."""
_CLEAR = 1.5
"""The standard errors by which a move trails when it drops out early."""
_DOUBT = 0.5
"""The standard errors by which a move must beat the basic bot's, beyond the margin."""


class Playouts:
    """Playouts of one seat's moves. All moves meet the same deals and dice, so luck cancels."""

    def __init__(self, box: Box, view: View, actions: Sequence[Action], rng: Random) -> None:
        self.box, self.view, self.rng = box, view, rng
        self.usual = box.rules.basic(box, view, actions, rng)
        """The basic bot's choice, which stands unless another move beats it."""
        self.results: dict[Action, list[float]] = {action: [] for action in actions}
        """For each move, the seat's win chance at the end of its playout on each deal."""
        self.rests = box.rules.guide.rests
        """At which position of rest a playout is judged."""

    def run(self, moves: Sequence[Action], deals: int) -> Pausable[None]:
        box, rules, luck = self.box, self.box.rules, QuickRandom()
        for _ in range(deals):
            deal = box.freeze(rules.determinize(box, self.view, self.rng))
            seed = self.rng.getrandbits(63)
            for move in moves:
                state = box.thaw(deal)
                rules.apply(state, move)
                luck.seed(seed)
                self.results[move].append(self._play_on(state, luck)[move.seat])
                yield

    def _play_on(self, state: Any, luck: Random) -> list[float]:
        return play_on(self.box, state, luck, self.rests)

    def lead(self, move: Action, other: Action) -> "Average":
        """By how much one move beats another, on the deals that both have met."""
        return average(a - b for a, b in zip(self.results[move], self.results[other], strict=False))

    def margin(self) -> float:
        """The guide's margin shrinks, as all differences do, when a game is nearly decided."""
        chance = average(self.results[self.usual]).value
        return self.box.rules.guide.margin * 4 * chance * (1 - chance) + 1e-9

    def best(self, moves: Sequence[Action]) -> Action:
        """The move that beats the usual one by most, with room for doubt; or else the usual one."""
        leads = {move: self.lead(move, self.usual) for move in moves}
        sure = {move: lead.value - _DOUBT * lead.error for move, lead in leads.items()}
        sure[self.usual] = self.margin()
        return max(sure, key=sure.__getitem__)

    def survivors(self, moves: Sequence[Action]) -> list[Action]:
        """The better half of the challengers, without those that are clearly beaten."""
        ranked = sorted(moves, key=lambda move: -self.lead(move, self.usual).value)
        margin = self.margin()
        return [
            move
            for move in ranked[: (len(ranked) + 1) // 2]
            if self.lead(move, self.usual).high > margin and self.lead(move, ranked[0]).high >= 0
        ]


class TreePlayouts(Playouts):
    """Playouts that follow a search tree, whose choice takes the place of the basic bot's."""

    def __init__(
        self, box: Box, view: View, actions: Sequence[Action], rng: Random, playouts: int
    ) -> None:
        super().__init__(box, view, actions, rng)
        self._tree, self._to_grow = Tree(box, view, actions, rng), playouts

    def run(self, moves: Sequence[Action], deals: int) -> Pausable[None]:
        yield from self._tree.grow(self._to_grow)
        self.usual, self._to_grow = self._tree.best, 0
        yield from super().run(moves, deals)

    def _play_on(self, state: Any, luck: Random) -> list[float]:
        return self._tree.follow(state, luck)


def playouts_for(
    box: Box, view: View, actions: Sequence[Action], budget: int, seed: int
) -> Playouts:
    """Ready to rate all the moves. A tree, if one is needed, takes as many playouts again."""
    if box.rules.guide.weights:
        return Playouts(box, view, actions, Random(seed))
    return TreePlayouts(box, view, actions, Random(seed), budget)


class Average(NamedTuple):
    value: float
    error: float
    """The standard error. One value alone is taken as it is."""

    @property
    def low(self) -> float:
        return self.value - _CLEAR * self.error

    @property
    def high(self) -> float:
        return self.value + _CLEAR * self.error


def average(values: Iterable[float]) -> Average:
    numbers = list(values)
    count = len(numbers)
    mean = fsum(numbers) / count
    spread = fsum([(number - mean) ** 2 for number in numbers])
    return Average(mean, sqrt(spread / (count * (count - 1) or inf)))


@dataclass(frozen=True)
class Strong:
    """The strong bot's policy, which can also pause after each playout."""

    box: Box
    playouts: int | None

    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        return finished(self.thinking(view, actions, rng))

    def thinking(self, view: View, actions: Sequence[Action], rng: Random) -> Pausable[Action]:
        return _search(self.box, self.playouts, view, actions, rng)


def _search(
    box: Box, playouts: int | None, view: View, actions: Sequence[Action], rng: Random
) -> Pausable[Action]:
    """Successive halving among the challengers to the basic bot's move."""
    if len(actions) == 1:
        return actions[0]
    guide = box.rules.guide
    if not guide.weights:
        return (yield from tree_move(box, playouts, view, actions, rng))
    left = budget = playouts or guide.playouts
    tried = Playouts(box, view, actions, rng)
    usual = tried.usual
    usual_first = sorted(actions, key=lambda move: move != usual)
    rivals = [move for move in guide.shortlist(box, view, usual_first) if move != usual][: left - 1]
    while rivals and left > len(rivals):
        moves = [usual, *rivals]
        deals = min(left // len(moves), max(2, budget // (_STAGES * len(moves))))
        yield from tried.run(moves, deals)
        left -= deals * len(moves)
        rivals = tried.survivors(rivals)
        if len(rivals) == 1 and tried.lead(rivals[0], usual).low > tried.margin():
            break
    return tried.best(rivals) if rivals else usual
