"""What differs between two sets of cards, and which options they are played with, in words."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec.structs import asdict

from stoneage_nb.cards import photos
from stoneage_nb.core.cards import Card
from stoneage_nb.core.messages import Message, _, card_text, joined, listed, pgettext
from stoneage_nb.core.options import Option, Pick, Text


class Change(NamedTuple):
    before: Card | None
    after: Card | None
    name: str

    def in_words(self) -> Message:
        card = card_text(self.name)
        if not self.before:
            return _("{card} is new.", card=card)
        if not self.after:
            return _("{card} is gone.", card=card)
        old, new = asdict(self.before), asdict(self.after)
        columns = (
            _(
                "{column} is now {new} (was {old})",
                column=column.replace("_", " "),
                new=_quoted(new[column]),
                old=_quoted(was),
            )
            for column, was in old.items()
            if was != new[column]
        )
        return _("{card}: {changes}.", card=card, changes=joined(columns, "; "))


def _quoted(cell: object) -> object:
    if isinstance(cell, str) and photos.split(cell)[1]:
        return _("a photo")
    if cell == "":
        return pgettext("cell", "empty")
    return _("“{text}”", text=cell) if isinstance(cell, str) else cell


def changes(
    before: Sequence[Card], after: Sequence[Card], former_names: Mapping[str, str]
) -> list[Change]:
    """`former_names` are those that the editor saw. Cards renamed in a file are recognised."""
    unpaired, earlier = {card.name: card for card in before}, dict[str, Card]()
    clues: list[Callable[[Card], str | None]] = [
        lambda card: former_names.get(card.name),
        lambda card: card.name,
        lambda card: next((name for name, old in unpaired.items() if _renamed(old, card)), None),
    ]
    for clue in clues:
        for card in after:
            if card.name not in earlier and (was := unpaired.pop(clue(card) or "", None)):
                earlier[card.name] = was
    kept = [Change(earlier.get(card.name), card, card.name) for card in after]
    gone = [Change(card, None, name) for name, card in unpaired.items()]
    return [change for change in kept if change.before != change.after] + gone


def _renamed(old: Card, new: Card) -> bool:
    """The same original; or else the same picture, and at most one change besides the name."""
    if old.original and old.original == new.original:
        return True
    differing = {name for name, cell in asdict(old).items() if cell != getattr(new, name)}
    return old.picture == new.picture and len(differing - {"name"}) <= bool(old.picture)


def options_in_words(options: Sequence[Option], chosen: Mapping[str, object]) -> str:
    """Such as "Game: Introductory. Hunger limit: 8." Texts are long, so only changed ones count."""
    said = []
    for option in options:
        value = chosen.get(option.name, option.default)
        if value is None and isinstance(option, Pick):
            value = _("the usual")
        if value is None or (isinstance(option, Text) and value == option.default):
            continue
        labels = {choice.value: choice.label for choice in getattr(option, "choices", ())}
        values = value if isinstance(value, tuple | list) else [value]
        words = listed(labels.get(one, one) for one in values) or pgettext("option", "none")
        said.append(_("{option}: {value}.", option=option.label, value=words))
    return joined(said)
