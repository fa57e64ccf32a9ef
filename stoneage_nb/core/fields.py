"""Reads a state declaration: who sees each field, which hold cards, and which can be edited."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from stoneage_nb.core.state import SeenBy, State, Zone


@dataclass(frozen=True)
class Field:
    """One attribute of a state or player, or with `part` one attribute of each card in a zone."""

    attribute: str
    annotation: Any
    doc: str
    bounds: tuple[Any, Any]
    zone: Zone | None = None
    seen_by: SeenBy = SeenBy.EVERYONE
    part: str = ""
    internal: bool = False
    """It is no parameter: only the rules know what it may hold at any moment."""

    @property
    def name(self) -> str:
        return f"{self.attribute}_{self.part}" if self.part else self.attribute

    @property
    def type(self) -> Any:
        return _bare(self.annotation)

    @property
    def holds_cards(self) -> bool:
        return self.zone is not None and not self.part

    @property
    def hidden(self) -> bool:
        """Whether some seat cannot see it."""
        return self.seen_by is not SeenBy.EVERYONE

    @property
    def stacked(self) -> bool:
        """Whether this zone is several stacks."""
        return self.holds_cards and get_origin(_bare(get_args(self.type)[0])) is list

    def read(self, owner: Any) -> Any:
        """The value as users see it: plain data, with cards as their names."""
        value = getattr(owner, self.attribute)
        if self.part:
            value = [getattr(card, self.part) for card in value]
        elif self.zone and not self.stacked:
            value = [card_name(card) for card in value]
        return msgspec.to_builtins(value)


def card_name(card: Any) -> str:
    name: str = card if isinstance(card, str) else card.card
    return name


def concealed(value: Any) -> Any:
    """What is seen of a secret: how long a list is, or each list in it, and nothing of the rest."""
    if not isinstance(value, list):
        return None
    stacked = value and all(isinstance(item, list) for item in value)
    return [concealed(item) for item in value] if stacked else len(value)


@cache
def player_type(struct: type[Struct]) -> type[Struct] | None:
    """The struct of one seat's fields, if a state has `players: list[SomeStruct]`."""
    players = get_type_hints(struct).get("players")
    item = get_args(players)[0] if get_origin(players) is list else None
    return item if isinstance(item, type) and issubclass(item, Struct) else None


def players_of(state: State) -> list[Any]:
    """Each seat's struct, or none if the game keeps no such thing."""
    return state.players if player_type(type(state)) else []  # type: ignore[attr-defined]


@cache
def declared(struct: type[Struct]) -> tuple[Field, ...]:
    """A game's own fields in a struct, but for the list of players."""
    skipped = [*State.__struct_fields__] if issubclass(struct, State) else []
    skipped += ["players"] if player_type(struct) else []
    hints = get_type_hints(struct, include_extras=True)
    return tuple(
        _field(name, hints[name], getattr(struct, "described_only", False))
        for name in hints
        if name in struct.__struct_fields__ and name not in skipped
    )


def _field(attribute: str, annotation: Any, described_only: bool) -> Field:
    notes = _notes(annotation)
    metas = [note for note in notes if isinstance(note, Meta)]
    doc, low, high = (_first(metas, key) for key in ("description", "ge", "le"))
    if get_origin(_bare(annotation)) is list:  # A list of piles holds cards too.
        notes += tuple(n for n in _notes(*get_args(_bare(annotation))) if isinstance(n, Zone))
    zone = next((note for note in notes if isinstance(note, Zone)), None)
    unmarked = SeenBy.NOBODY if zone and zone.hidden else SeenBy.EVERYONE
    seen_by = next((note for note in notes if isinstance(note, SeenBy)), unmarked)
    internal = described_only and not doc
    return Field(attribute, annotation, doc or "", (low, high), zone, seen_by, internal=internal)


def _notes(annotation: Any) -> tuple[Any, ...]:
    return get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()


def _bare(annotation: Any) -> Any:
    return get_args(annotation)[0] if get_origin(annotation) is Annotated else annotation


@cache
def editable(struct: type[Struct]) -> dict[str, Field]:
    """The fields that become parameters, by name."""
    fields = []
    for field in declared(struct):
        if not field.internal:
            fields += [field, *_parts(field)]
    return {field.name: field for field in fields}


def _parts(field: Field) -> list[Field]:
    card_type = get_args(field.type)[0] if field.zone else None
    if not (isinstance(card_type, type) and issubclass(card_type, Struct)):
        return []
    return [
        Field(
            field.attribute,
            list[part.annotation],  # type: ignore[name-defined]
            f"For each card of `{field.attribute}`: {part.doc}",
            part.bounds,
            field.zone,
            field.seen_by,
            part.attribute,
        )
        for part in declared(card_type)
        if part.doc and part.attribute != "card"
    ]


def _first(metas: list[Meta], key: str) -> Any:
    return next((value for meta in metas if (value := getattr(meta, key)) is not None), None)
