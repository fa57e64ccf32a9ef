"""What a field's name says about how it lies on a table, unless the game's `layout` says more."""

from stoneage_nb.ui import art

_BY_SEAT = {
    **{f"{word}s": word for word in ("score", "hand", "position", "total", "bid", "camp", "bank")},
    **{
        word: word
        for word in ("points", "lives", "coins", "gold", "money", "health", "wins", "tricks", "won")
    },
}
_SYMBOLS = {
    **dict.fromkeys(("score", "scores", "points", "total", "totals"), "star"),
    **dict.fromkeys(("lives", "health"), "heart"),
    **dict.fromkeys(("coins", "gold", "money"), "amber"),
    **dict.fromkeys(("wins", "tricks", "won"), "victory"),
    **dict.fromkeys(("round", "day"), "sun"),
    **dict.fromkeys(("position", "positions"), "footprints"),
    "night": "moon",
}
_PILES = {"deck", "decks", "pile", "piles", "stack", "stacks", "stock", "discard", "discards"}
_HEAPS = {"heaps", "pits"}
_ROWS = {"market", "row", "table", "display", "offer", "hand", "hands"}
_GRIDS = {"board", "grid", "cells", "squares"}

ROLLING = ("roll", "throw")
"""The verbs of moves that lie on the dice."""
DRAWING = ("draw",)


def _last_word(name: str) -> str:
    return name.rpartition("_")[2]


def is_by_seat(name: str) -> bool:
    return _last_word(name) in _BY_SEAT


def one_seats(name: str) -> str:
    """What one item of a list by seat is called."""
    word = _last_word(name)
    return name.removesuffix(word) + _BY_SEAT.get(word, word)


def is_dice(name: str, many: bool) -> bool:
    word = _last_word(name)
    return word in ("die", "roll", "rolled", "dice") or (many and word == "rolls")


def is_pile(name: str) -> bool:
    return _last_word(name) in _PILES


def is_row(name: str) -> bool:
    return _last_word(name) in _ROWS


def is_hand(name: str) -> bool:
    return _last_word(name) in ("hand", "hands")


def is_grid(name: str) -> bool:
    return _last_word(name) in _GRIDS


def is_shared(name: str) -> bool:
    """Whether a list of numbers is nobody's, even if it has one for each seat."""
    return _last_word(name) in _PILES | _HEAPS | _ROWS | _GRIDS or is_dice(name, many=True)


def symbol_for(name: str) -> str:
    """The motif for a counter: "wood" has its own, and "lives" a heart."""
    named = (word for word in art.drawings_named_in(name) if word in art.motifs())
    return _SYMBOLS.get(_last_word(name)) or next(named, "")
