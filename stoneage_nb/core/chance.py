"""The game's own source of luck."""

import struct
from functools import partial
from hashlib import shake_128
from typing import TypeVar

from msgspec import Struct

from stoneage_nb.core.errors import RulesError, shown

T = TypeVar("T")

MAX_SEED = 2**63 - 1

_ONE_NUMBER = struct.Struct("<Q").unpack


class Chance(Struct, gc=False):
    """A seed and a count of its uses, hashed for each draw.

    Unlike `random.Random` it is two numbers to copy and save, gives the same game in every
    Python version, and cannot be predicted from the cards that have been seen.
    """

    seed: int
    used: int = 0

    def _bytes(self, count: int) -> bytes:
        self.used = used = self.used + 1
        return shake_128(b"%d:%d" % (self.seed, used)).digest(count)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`."""
        number: int = _ONE_NUMBER(self._bytes(8))[0]
        return number % limit

    def roll(self, sides: int = 6) -> int:
        """A die's number, from 1 to `sides`."""
        if not isinstance(sides, int) or sides < 1:
            raise RulesError(f"A die has a whole number of sides, 1 or more, not {shown(sides)}.")
        return self.below(sides) + 1

    def shuffle(self, cards: list[T]) -> None:
        """Shuffle a list in place."""
        keys = struct.unpack(f"<{len(cards)}Q", self._bytes(8 * len(cards)))
        # `sort` asks for one key for each card, in order.
        cards.sort(key=partial(next, iter(keys)))


def derived_seed(seed: int, *purpose: object) -> int:
    """A seed for something else (a bot, one game of many) that gives away nothing of `seed`."""
    text = f"derived:{seed!s}"
    for part in purpose:
        text = f"{text}:{part!s}"
    return int.from_bytes(shake_128(text.encode()).digest(8), "little") & MAX_SEED
