"""The kinds of zone. In all their texts, `[food]` stands for that symbol of the game."""

import collections
from collections.abc import Iterable, Sequence
from typing import Literal

from msgspec import Struct


class Piece(Struct, frozen=True):
    """A card, or several alike. With no name it lies face down."""

    card: str = ""
    copies: int = 1
    back: str = ""
    """The picture on a face-down card, if the backs differ."""
    notes: Sequence[str] = ()
    """How it stands now, such as its wounds."""
    fields: Sequence[tuple[str, bool]] = ()
    """In place of its text: the symbol of each field, and whether that is covered."""
    pawns: Sequence[int] = ()
    """The seat of each figure that stands on it."""


class Cards(Struct, frozen=True, tag=True):
    """Cards side by side, such as a hand."""

    label: str
    pieces: Sequence[Piece]
    detail: Literal["text", "picture", "name"] = "text"
    """How much of each card matters here."""


class Pile(Struct, frozen=True, tag=True):
    """Cards of which only the top one shows."""

    label: str
    size: int
    top: Piece = Piece()


class Stack(Struct, frozen=True, tag=True):
    """Cards that overlap, so that every name shows. The top card is last."""

    label: str
    cards: Sequence[str]


class Counter(Struct, frozen=True, tag=True):
    label: str
    value: str
    symbol: str = ""


class Track(Struct, frozen=True, tag=True):
    """Fields from 0 to `last`, with a figure for each seat."""

    label: str
    last: int
    positions: Sequence[int]
    marked: Sequence[int] = ()


class Dice(Struct, frozen=True, tag=True):
    label: str
    faces: Sequence[str]
    """A die that is yet to be rolled has an empty one."""
    sides: int = 6


class Grid(Struct, frozen=True, tag=True):
    label: str
    rows: Sequence[Sequence[str | int]]
    """Each field's text, or the seat whose figure stands on it."""


class Note(Struct, frozen=True, tag=True):
    label: str
    text: str


Zone = Cards | Pile | Stack | Counter | Track | Dice | Grid | Note


class Area(Struct, frozen=True):
    """A part of the table: one seat's, or everyone's."""

    zones: Sequence[Zone]
    seat: int | None = None
    to_move: bool = False


def pieces(cards: Iterable[str]) -> list[Piece]:
    """Each different card once, with its number of copies."""
    return [Piece(card, copies) for card, copies in collections.Counter(cards).items()]
