"""A game as numbers, for programs that learn: a fixed list of moves, and a fixed row per view."""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable
from typing import Any, NamedTuple

from stoneage_nb.core.moves import View


class Features:
    """A row of numbers in the making. Its length and order depend on the box alone."""

    def __init__(self, *, named: bool = False) -> None:
        self.values: list[float] = []
        self.names: list[str] | None = [] if named else None

    def number(self, name: str, value: float) -> None:
        self.values.append(value)
        if self.names is not None:
            self.names.append(name)

    def counts(self, name: str, items: Iterable[Hashable], kinds: Collection[Hashable]) -> None:
        """How many of `items` there are of each kind."""
        found = Counter(items).get
        self.values += [found(kind, 0) for kind in kinds]
        if self.names is not None:
            self.names += [f"{name}:{kind}" for kind in kinds]

    def one_of(self, name: str, value: Hashable, kinds: Collection[Hashable]) -> None:
        """A one for the value's kind, or all zeros if it is none of them."""
        self.counts(name, (value,), kinds)


class Encoding(NamedTuple):
    action_ids: Callable[[Any, int], Iterable[str]]
    """From a box and a seat: every id that could ever be legal, in the same order for all seats."""
    describe: Callable[[Any, View, Features], None]
    """From a box and a seat's view: adds its features, none of them negative."""
