"""The pack that users hold."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from msgspec.structs import asdict

from stoneage_nb.cards import photos
from stoneage_nb.cards.columns import card_from, columns_of
from stoneage_nb.cards.delimited import write_delimited
from stoneage_nb.cards.frames import frame_of
from stoneage_nb.cards.playability import any_box
from stoneage_nb.cards.sheets import MAX_CARDS, Title
from stoneage_nb.core.cards import Card, card_named
from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import CardError, FileError, Problem, SetupError
from stoneage_nb.core.files import FilePath, as_path, write_atomically
from stoneage_nb.core.messages import Message, _, ngettext
from stoneage_nb.core.spelling import unknown
from stoneage_nb.core.values import is_missing, plain, refused
from stoneage_nb.games import find

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True, repr=False)
class Pack:
    """A game's cards. It never changes: `replace`, `add` and `remove` return a new pack."""

    game: str
    cards: tuple[Card, ...]
    is_module: bool = False
    """Whether these cards come on top of the game's own, and not in their place."""

    @property
    def frame(self) -> "pd.DataFrame":
        """A pandas table with a row for each card. Changing it does not change the pack."""
        names = [column.name for column in columns_of(find(self.game))]
        rows = [asdict(card) for card in self.cards]
        return frame_of(rows, names, instead="loop over the pack for its cards")

    def replace(self, card: str | Card, /, **fields: object) -> "Pack":
        """This pack with some fields of one card changed: `replace("Malus", count=6)`.

        The cards that mention it follow a new `name`. `photo` is an image file, or None.
        """
        old = self[card]
        new, cards = self._made(asdict(old), fields, old), self.cards
        place = cards.index(old)
        if new.name != old.name:
            followed = find(self.game).follow_rename(cards, old, new.name)
            new = self._made(asdict(followed[place]), fields, old)
            cards = tuple(
                was if now == was else self._made(asdict(now), {}, was)
                for was, now in zip(cards, followed, strict=True)
            )
        return replace(self, cards=(*cards[:place], new, *cards[place + 1 :]))

    def add(self, name: str, /, like: str | Card | None = None, **fields: object) -> "Pack":
        """This pack with one more card, which starts blank or as a copy of `like`."""
        if len(self.cards) >= MAX_CARDS:
            raise SetupError(f"A pack holds {MAX_CARDS:,} cards at most; remove one first.")
        model = {} if like is None else asdict(like if isinstance(like, Card) else self[like])
        new = self._made(model | {"name": name, "original": ""}, fields, None)
        return replace(self, cards=(*self.cards, new))

    def remove(self, card: str | Card, /) -> "Pack":
        """This pack without one card."""
        old = self[card]
        return replace(self, cards=tuple(one for one in self.cards if one is not old))

    def check(self) -> None:
        """Raise `CardError`, with every mistake, if the pack cannot be played."""
        any_box(find(self.game), cards_in_play(self))

    def save(self, path: FilePath) -> None:
        """Write the pack as .xlsx, which also explains the vocabulary, or as .csv."""
        write_atomically(path, file_of(self, as_path(path).name))

    def _made(
        self, start: Mapping[str, object], fields: Mapping[str, object], old: Card | None
    ) -> Card:
        rules = find(self.game)
        known = [column.name for column in columns_of(rules)]
        if "photo" in fields and "photo" not in known:
            fields = dict(fields)
            path: Any = fields.pop("photo")
            words = str(fields.get("picture", start.get("picture", "")))
            photo = "" if path is None else photos.from_file(path)
            fields["picture"] = photos.with_photo(words, photo)
        for field, value in fields.items():
            if field not in known:
                raise SetupError(unknown("column", field, known))
            if is_missing(plain(value)):
                raise refused(f"A card's {field} cannot be {value}.", plain(value))
        card, problems = card_from(rules, {**start, **fields})
        if any(one.name == card.name and one is not old for one in self.cards):
            problems.append(Problem(card.name, "name", "another card has this name; change it."))
        if problems:
            raise CardError(problems)
        photos.check_room([card, *(one for one in self.cards if one is not old)])
        return card

    def __getitem__(self, card: str | Card) -> Card:
        by_name = {one.name: one for one in self.cards}
        name = card.name if isinstance(card, Card) else card
        if (found := card_named(name, self.cards)) is None:
            raise SetupError(unknown("card", name, by_name))
        return by_name[found]

    def __contains__(self, card: object) -> bool:
        if isinstance(card, Card):
            return card in self.cards
        return card_named(card, self.cards) is not None

    def __iter__(self) -> Iterator[Card]:
        return iter(self.cards)

    def __len__(self) -> int:
        return len(self.cards)

    def __str__(self) -> str:
        return printable(summary_of(self))

    def __repr__(self) -> str:
        return f"<{self}>"

    def _repr_html_(self) -> str:
        from stoneage_nb.ui.printing.gallery import gallery  # Else every import loads the UI.

        return gallery(self)

    def _repr_svg_(self) -> str:
        from stoneage_nb.ui.printing.gallery import still_gallery

        return still_gallery(self)


def summary_of(pack: Pack) -> Message:
    copies = sum(card.count for card in pack)
    summary = (
        _("{game} module: {cards}, {kinds}")
        if pack.is_module
        else _("{game} pack: {cards}, {kinds}")
    )
    return summary.format(
        game=find(pack.game).title,
        cards=ngettext("{n} card", "{n} cards", copies),
        kinds=ngettext("{n} different", "{n} different", len(pack)),
    )


def cards_in_play(pack: Pack) -> tuple[Card, ...]:
    """All the cards that a box gets for this pack."""
    return (*find(pack.game).cards(), *pack.cards) if pack.is_module else pack.cards


def file_of(pack: Pack, name: str) -> bytes:
    """The bytes of a pack's file, in the format that the name's ending asks for."""
    rules, title = find(pack.game), Title(pack.game, pack.is_module)
    photos.check_room(pack.cards)
    if name.lower().endswith(".csv"):
        return write_delimited(title, columns_of(rules), pack.cards)
    if name.lower().endswith(".xlsx"):
        from stoneage_nb.cards.workbook import write_workbook  # openpyxl is slow to import.

        return write_workbook(title, rules, pack.cards)
    raise FileError(f"Cannot tell which format {name} should have; end it in .xlsx or .csv.")
