"""The symbols that the card editor offers, so that a cell can be written by clicking them."""

from collections.abc import Sequence

from msgspec import Struct


class Form(Struct):
    """A phrase as a cell holds it."""

    one: str
    many: str = ""
    """With `{n}`, if it can be counted."""
    label: str = ""
    """On the switch that turns a symbol's plain form into this one, such as "per person"."""


class Key(Struct):
    symbol: str
    caption: str
    forms: Sequence[Form]
    """The plain one first."""


class Keys(Struct):
    title: str
    rank: int
    """Phrases are written in this order."""
    keys: Sequence[Key]
    is_effect: bool = False
    """Where a cell has an arrow, these stand after it."""


class Palette(Struct):
    columns: Sequence[str]
    """Each holds a title, a colon, and phrases with commas or "or" between them."""
    groups: Sequence[Keys]
