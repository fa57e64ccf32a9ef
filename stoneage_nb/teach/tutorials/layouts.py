"""A position as plain data, which a notebook can show as a call of `position`."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

import msgspec

from stoneage_nb.core.errors import BrokenInvariant, SetupError, shown
from stoneage_nb.core.spelling import unknown
from stoneage_nb.core.values import plain
from stoneage_nb.live.game import Game

SetUp = Callable[..., Game]


@dataclass(frozen=True, eq=False)
class Layout:
    """Calling it gives a new game at this position."""

    set_up: SetUp
    parts: Mapping[str, Any]

    def __call__(self) -> Game:
        types = _types(self.set_up)
        given = {}
        for name, value in self.parts.items():
            if name not in types:
                raise SetupError(unknown("part of a position", name, types))
            try:
                given[name] = msgspec.convert(plain(value), types[name])
            except (msgspec.ValidationError, RecursionError) as error:
                raise SetupError(f"{name} cannot be {shown(value)}: {error}.") from None
        try:
            return self.set_up(**given)
        except (BrokenInvariant, msgspec.ValidationError) as error:
            raise SetupError(f"The rules allow no such position: {error}") from None


@cache
def _types(set_up: SetUp) -> dict[str, Any]:
    return {name: hint for name, hint in get_type_hints(set_up).items() if name != "return"}


def layouts(set_up: SetUp) -> Callable[..., Layout]:
    """A function with the arguments of `set_up`, which notes them for later."""
    signature = inspect.signature(set_up)

    def layout(*args: Any, **keywords: Any) -> Layout:
        return Layout(set_up, msgspec.to_builtins(signature.bind(*args, **keywords).arguments))

    return layout


def check_names(box: Any, *cards: str) -> None:
    names = [one.name for one in box.cards]
    for card in cards:
        if card not in names:
            raise SetupError(unknown("card", card, names))


def take_from(pile: list[str], card: str) -> str:
    if card not in pile:
        raise SetupError(f"There is no {card} left, counting what Tusk holds; use another card.")
    pile.remove(card)
    return card
