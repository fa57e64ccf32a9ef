"""Reads a game's state declaration: which fields users may edit, and which hold cards."""

from dataclasses import dataclass
from functools import cache
from typing import Annotated, Any, get_args, get_origin, get_type_hints

import msgspec
from msgspec import Meta, Struct

from stoneage_nb.core.state import Zone


@dataclass(frozen=True)
class Field:
    """One attribute of a state or player, or with `part` one attribute of each card in a zone."""

    attribute: str
    annotation: Any
    doc: str
    bounds: tuple[Any, Any]
    zone: Zone | None = None
    part: str = ""

    @property
    def name(self) -> str:
        return f"{self.attribute}_{self.part}" if self.part else self.attribute

    @property
    def type(self) -> Any:
        annotated = get_origin(self.annotation) is Annotated
        return get_args(self.annotation)[0] if annotated else self.annotation

    @property
    def holds_cards(self) -> bool:
        return self.zone is not None and not self.part

    @property
    def hidden(self) -> bool:
        return self.zone is not None and self.zone.hidden

    @property
    def stacked(self) -> bool:
        """Whether this zone is several stacks."""
        return self.holds_cards and get_origin(get_args(self.type)[0]) is list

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


@cache
def declared(struct: type[Struct]) -> tuple[Field, ...]:
    """Every field of a struct that has a description or holds cards."""
    fields = []
    for attribute, annotation in get_type_hints(struct, include_extras=True).items():
        notes = get_args(annotation)[1:] if get_origin(annotation) is Annotated else ()
        metas = [note for note in notes if isinstance(note, Meta)]
        zone = next((note for note in notes if isinstance(note, Zone)), None)
        doc, low, high = (_first(metas, key) for key in ("description", "ge", "le"))
        if (doc or zone) and attribute != "players":
            fields.append(Field(attribute, annotation, doc or "", (low, high), zone))
    return tuple(fields)


@cache
def editable(struct: type[Struct]) -> dict[str, Field]:
    """The fields that become parameters, by name."""
    fields = []
    for field in declared(struct):
        if field.doc:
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
            part.attribute,
        )
        for part in declared(card_type)
        if part.doc and part.attribute != "card"
    ]


def _first(metas: list[Meta], key: str) -> Any:
    return next((value for meta in metas if (value := getattr(meta, key)) is not None), None)
