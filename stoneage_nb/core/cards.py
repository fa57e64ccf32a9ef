"""Cards are data: one flat row each, so that a card set is also a spreadsheet."""

import tomllib
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict

from stoneage_nb.core.languages import translations
from stoneage_nb.core.messages import card_text
from stoneage_nb.core.spelling import match


class Card(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The columns that all games share. A game adds its own: each a described `str` or `int`."""

    name: Annotated[
        str, Meta(min_length=1, max_length=60, description="The card's name, unique in the set.")
    ]
    original: Annotated[
        str,
        Meta(
            max_length=60,
            description="The name printed on the boxed card, by which it is found too.",
        ),
    ] = ""
    count: Annotated[int, Meta(ge=0, le=99, description="How many copies there are.")] = 1
    picture: Annotated[
        str,
        Meta(
            max_length=32_000,  # With a photo in it: see `cards/photos.py`.
            description="An optional backdrop and up to three motifs, such as: river mammoth.",
        ),
    ] = ""


C = TypeVar("C", bound=Card)


def other_names(card: Card) -> tuple[str, ...]:
    """What else a card may be looked up by: the name printed in the box, and its translations."""
    return tuple(filter(None, [card.original, *translations(card_text(card.name))]))


def card_named(given: object, cards: Iterable[Card]) -> str | None:
    """The name of the card that `given` spells. A card's own name beats another's other name."""
    by_name = {card.name: card for card in cards}
    if found := match(given, by_name):
        return found
    owners: dict[str, str] = {}
    for name, card in by_name.items():
        for other in other_names(card):
            owners.setdefault(other, name)
    return owners.get(match(given, owners) or "")


def read_cards(path: Path, card_type: type[C]) -> tuple[C, ...]:
    """The `[[card]]` tables of one of our own data files."""
    rows = tomllib.loads(path.read_text(encoding="utf-8"))["card"]
    return tuple(msgspec.convert(row, card_type) for row in rows)


class Face(NamedTuple):
    """What is printed on a card, drawn from its data: for the table, the manual and print."""

    name: str
    original: str
    kind: str
    """A word or two for the card's corner, such as "hero" or "hazard"."""
    tone: str
    """The frame's colour: ochre, red, green, blue, violet, charcoal or bone."""
    picture: str
    lines: tuple[str, ...] = ()
    """What the card does. `[food]` stands for that symbol, if the game's `symbols` has it."""
    back: str = ""
    """The picture on its back, if the backs differ."""
    spoiler: bool = False
    mark: str = ""
    """The deck or module, by which printed cards are sorted after a game."""
    note: str = ""
    """For the card editor, and never printed: why the face lacks something that the row has."""
    number: str = ""
    """Large in a corner, such as its value, to be read however small the card is drawn."""


TONES = ("ochre", "blue", "green", "red", "violet", "charcoal", "bone")

_KINDS = ("kind", "suit", "type", "colour", "color")
_NUMBERS = ("value", "rank", "number", "strength", "power", "points")
_TEXTS = ("text", "effect", "description")
_COLOURS = {"yellow": "ochre", "purple": "violet", "black": "charcoal", "white": "bone"}


def plain_faces(cards: Sequence[Card], symbols: Collection[str]) -> dict[str, Face]:
    """Faces made of the columns that a game has added. Each kind of card gets a frame's colour."""
    faces, tones = {}, dict[str, str]()
    for card in cards:
        own = {k: v for k, v in asdict(card).items() if k not in Card.__struct_fields__}
        kind = str(own.pop(next((name for name in _KINDS if name in own), ""), ""))
        number = own.pop(next((name for name in _NUMBERS if name in own), ""), "")
        named = _COLOURS.get(kind.lower(), kind.lower())
        tone = tones.setdefault(kind, named if named in TONES else TONES[len(tones) % len(TONES)])
        lines = tuple(_line(name, value, symbols) for name, value in own.items() if value)
        faces[card.name] = Face(
            card.name, card.original, kind, tone, card.picture, lines, number=str(number)
        )
    return faces


def _line(column: str, value: object, symbols: Collection[str]) -> str:
    if column in _TEXTS:
        return str(value)
    if column in symbols:
        return f"{value} [{column}]"
    return f"{column.replace('_', ' ').capitalize()}: {value}"
