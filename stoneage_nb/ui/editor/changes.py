"""What differs between two sets of cards, and which options they are played with, in words."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from stoneage_nb.core.cards import Card
from stoneage_nb.core.options import Option, Pick, Text
from stoneage_nb.core.spelling import listed


class Change(NamedTuple):
    before: Card | None
    after: Card | None
    name: str

    def __str__(self) -> str:
        if not self.before or not self.after:
            return f"{self.name} is {'new' if self.after else 'gone'}."
        old, new = asdict(self.before), asdict(self.after)
        columns = [
            f"{column.replace('_', ' ')} is now {_quoted(new[column])} (was {_quoted(was)})"
            for column, was in old.items()
            if was != new[column]
        ]
        return f"{self.name}: {'; '.join(columns)}."


def _quoted(cell: object) -> str:
    return f"“{cell}”" if cell and isinstance(cell, str) else str(cell) or "empty"


def changes(before: Sequence[Card], after: Sequence[Card]) -> list[Change]:
    old, kept = {card.name: card for card in before}, {card.name for card in after}
    gone = [card for card in before if card.name not in kept]
    found = []
    for card in after:
        was = old.get(card.name)
        if not was and (was := next((one for one in gone if _renamed(one, card)), None)):
            gone.remove(was)
        if was != card:
            found.append(Change(was, card, card.name))
    return found + [Change(card, None, card.name) for card in gone]


def _renamed(old: Card, new: Card) -> bool:
    same_original = bool(old.original) and old.original == new.original
    return same_original or replace(old, name=new.name) == new


def options_in_words(options: Sequence[Option], chosen: Mapping[str, object]) -> str:
    """Such as "Game: Introductory. Hunger limit: 8." Texts are long, so only changed ones count."""
    said = []
    for option in options:
        value = chosen.get(option.name, option.default)
        if value is None and isinstance(option, Pick):
            value = "the usual"
        if value is None or (isinstance(option, Text) and value == option.default):
            continue
        labels = {choice.value: choice.label for choice in getattr(option, "choices", ())}
        values = value if isinstance(value, tuple | list) else [value]
        words = listed(str(labels.get(one, one)) for one in values)
        said.append(f"{option.label}: {words or 'none'}.")
    return " ".join(said)
