"""The bots' own luck: fresh for each move, so that a choice never depends on earlier ones."""

from random import Random
from typing import Any

from stoneage_nb.core.chance import derived_seed

MOVE_STRIDE = 1 << 32
"""How far apart the seeds of two moves in a row lie."""

_MASK = (1 << 64) - 1


def move_seed(game_seed: int, move: int) -> int:
    """The seed for a bot's choice after `move` moves. It gives away nothing of the game's."""
    return derived_seed(game_seed, "bot") + move * MOVE_STRIDE


class QuickRandom(Random):
    """SplitMix64. Seeding `Random` takes longer than a move; here it is setting `counter`."""

    counter: int

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.counter = a or 0

    def getstate(self) -> tuple[Any, ...]:
        return (self.counter,)

    def setstate(self, state: tuple[Any, ...]) -> None:
        (self.counter,) = state

    def _word(self) -> int:
        self.counter += 1
        word = self.counter * 0x9E3779B97F4A7C15 & _MASK
        word = (word ^ word >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        word = (word ^ word >> 27) * 0x94D049BB133111EB & _MASK
        return word ^ word >> 31

    def getrandbits(self, k: int, /) -> int:
        bits = self._word()
        while k > 64:
            bits, k = bits << 64 | self._word(), k - 64
        return bits >> 64 - k

    def random(self) -> float:
        return (self._word() >> 11) / (1 << 53)

    def choice(self, seq: Any) -> Any:
        return seq[self._word() % len(seq)]


class MoveLuck(QuickRandom):
    """After `move = n`, this is `QuickRandom(move_seed(game_seed, n))`.

    Most moves need no luck, so the seed is only worked out when some is drawn.
    """

    move: int | None

    def begin(self, game_seed: int) -> None:
        self._game_seed = game_seed
        self._first: int | None = None

    def seed(self, a: Any = None, version: int = 2) -> None:
        self.setstate((a or 0,))

    def getstate(self) -> tuple[Any, ...]:
        return (self.counter if self.move is None else self._seed_of(self.move),)

    def setstate(self, state: tuple[Any, ...]) -> None:
        self.move, (self.counter,) = None, state

    def _seed_of(self, move: int) -> int:
        if self._first is None:
            self._first = move_seed(self._game_seed, 0)
        return self._first + move * MOVE_STRIDE

    def _word(self) -> int:
        if self.move is not None:
            self.counter, self.move = self._seed_of(self.move), None
        return QuickRandom._word(self)
