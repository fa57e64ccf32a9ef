"""Every move with its win chance, for hints and reviews."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from stoneage_nb.bots.search import Playouts, average, playouts_for
from stoneage_nb.core.console import printable
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box

_Z = 1.96


class Rated(NamedTuple):
    """A move's win chance, and the 95% interval that the luck of the playouts leaves."""

    action: Action
    chance: float
    low: float
    high: float

    def __repr__(self) -> str:
        words = self.action.label or self.action.id
        return printable(f"{self.chance:4.0%} ({self.low:.0%} to {self.high:.0%})  {words}")


def deals_for(actions: Sequence[Action], playouts: int) -> int:
    """Unlike the bot, this spends as much on poor moves as on good ones: two deals at least."""
    return max(2, playouts // len(actions))


def try_all(
    box: Box, view: View, actions: Sequence[Action], playouts: int, seed: int, rests: int
) -> Pausable[Playouts]:
    tried = playouts_for(box, view, actions, playouts, seed)
    tried.rests = rests
    yield from tried.run(actions, deals_for(actions, playouts))
    return tried


def advised(tried: Playouts) -> Action:
    return tried.best(list(tried.results))


def ranked(tried: Playouts) -> tuple[Rated, ...]:
    """The best first; of equals, the advised one."""
    first = advised(tried)
    rated = [_rated(move, results) for move, results in tried.results.items()]
    return tuple(sorted(rated, key=lambda one: (-one.chance, one.action != first)))


def _rated(move: Action, results: Sequence[float]) -> Rated:
    chance, error = average(results)
    # Deals that all end alike prove little if they are few.
    reach = hypot(_Z * error, 1 / len(results))
    return Rated(move, chance, max(0.0, chance - reach), min(1.0, chance + reach))
