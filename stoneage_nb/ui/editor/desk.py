"""The cards being edited, as they were typed: half-finished and mistaken ones too."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import count
from typing import NamedTuple

from msgspec.structs import asdict

from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.errors import CardError, Problem, SetupError
from stoneage_nb.core.spelling import counted
from stoneage_nb.games import find
from stoneage_nb.lab.packs import Pack
from stoneage_nb.lab.packs.columns import card_from
from stoneage_nb.lab.packs.sheets import MAX_CARDS
from stoneage_nb.ui.printing.faces import faces_of, unread_face

Cells = Mapping[str, str]

_UNDO_STEPS = 200
_NAME_ROOM = 50
_LONGEST_CELL = 2000


class Row(NamedTuple):
    key: int
    """Stays the same when the card is renamed."""
    cells: Cells
    card: Card
    misread: Sequence[Problem]


class _Moment(NamedTuple):
    opened: Pack
    rows: tuple[Row, ...]
    chosen: int


class Desk:
    def __init__(self, pack: Pack) -> None:
        self.revision = 0
        """Goes up with every change, and when another card is chosen."""
        self.options: Mapping[str, object] = {}
        """The game's options, on which some faces depend."""
        self.rows: tuple[Row, ...] = ()
        self._keys = count(1)
        self._past: list[_Moment] = []
        self._typing_in: object = None
        self._sound: dict[int, tuple[Card, Face]] = {}
        """Each row as it last was without a mistake."""
        self.open(pack)

    @property
    def pack(self) -> Pack:
        """The cards as they stand, with a default for each cell that cannot be read."""
        return self._pack_of(row.card for row in self.rows)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def playable(self) -> Pack:
        """The cards, or `SetupError` while any of them has a mistake."""
        self._refuse([row for row in self.rows if self.problems_of(row)])
        return self.pack

    def readable(self) -> Pack:
        """The cards, or `SetupError` while a cell holds what no pack can."""
        self._refuse([row for row in self.rows if row.misread])
        return self.pack

    def _refuse(self, mistaken: list[Row]) -> None:
        if mistaken:
            first = self.problems_of(mistaken[0])[0]
            raise SetupError(f"First mend {counted(len(mistaken), 'card')}. {first}")

    def open(self, pack: Pack, typed: Sequence[Cells] = ()) -> None:
        """Start on a pack. `typed` is its file's own rows, if some of them are mistaken."""
        if not pack.cards and not typed:
            raise SetupError("This pack has no cards to edit; start from a game's own.")
        if self.rows:
            self._remember()
        if self.rows and pack.game != self.opened.game:
            self.options = {}
        self.opened: Pack = pack
        self.rows = tuple(self._row(next(self._keys), one) for one in typed or map(_cells, pack))
        self.chosen = self.rows[0].key
        self.review()

    def choose(self, key: int) -> None:
        self.chosen, self._typing_in = self.row(key).key, None
        self.revision += 1

    def edit(self, key: int, cells: Cells) -> None:
        old = self.row(key)
        changed = [name for name, text in old.cells.items() if cells.get(name, text) != text]
        if not changed:
            return
        if self._typing_in != (key, changed):  # All the typing in one field is one step back.
            self._remember()
        self._typing_in = (key, changed)
        self._write(key, cells)

    def _write(self, key: int, cells: Cells) -> None:
        old = self.row(key)
        new = self._row(key, {name: cells.get(name, text) for name, text in old.cells.items()})
        self.rows = tuple(new if row is old else row for row in self.rows)
        self.review()

    def add(self, copy: bool) -> None:
        """Add a card after the chosen one: its copy, or a blank one."""
        if len(self.rows) >= MAX_CARDS:
            raise SetupError(f"A pack holds {MAX_CARDS:,} cards at most; delete one first.")
        model, key = self.row(self.chosen), next(self._keys)
        if copy:
            cells = {**model.cells, "name": self._free(model.card.name), "original": ""}
        else:
            cells = {**self._shared_cells(), "name": self._free("New card")}
        self._remember()
        after = self.rows.index(model) + 1
        self.rows = (*self.rows[:after], self._row(key, cells), *self.rows[after:])
        self.chosen = key
        self.review()
        if not copy:  # Whatever a card must have, it starts with what is commonest here.
            missing = {one.column for one in self.problems_of(self.row(key))} & model.cells.keys()
            self._write(key, {name: self._commonest(name)[0] for name in missing})

    def delete(self) -> None:
        if len(self.rows) == 1:
            raise SetupError("This is the last card; change it, or start from other cards.")
        self._remember()
        place = self.rows.index(self.row(self.chosen))
        self.rows = self.rows[:place] + self.rows[place + 1 :]
        self.chosen = self.rows[min(place, len(self.rows) - 1)].key
        self.review()

    def undo(self) -> None:
        if self._past:
            game = self.opened.game
            (self.opened, self.rows, self.chosen), self._typing_in = self._past.pop(), None
            self.options = self.options if game == self.opened.game else {}
            self.review()

    def row(self, key: int) -> Row:
        for row in self.rows:
            if row.key == key:
                return row
        raise SetupError("That card is no longer in the pack; choose another.")

    def problems_of(self, row: Row) -> list[Problem]:
        told = {problem.column for problem in row.misread}
        own = [one for one in self.unplayable if one.card and one.card == row.card.name]
        return [*row.misread, *(one for one in own if one.column not in told)]

    def mistake_count(self) -> int:
        """A mistake that stands beside several rows, such as a shared name, counts once."""
        names = {row.card.name for row in self.rows} - {""}
        beside = [one for row in self.rows for one in self.problems_of(row)]
        shown = [one for one in self.unplayable if one.card not in names or one in beside]
        return len(shown) + sum(len(row.misread) for row in self.rows)

    def face(self, row: Row) -> Face:
        """While a card has a mistake, its text stays as it last was."""
        if row.key not in self._sound:
            return unread_face(row.card)
        card, face = self._sound[row.key]
        if card == row.card:
            return face
        return face._replace(**{name: getattr(row.card, name) for name in ("name", "picture")})

    def review(self) -> None:
        """Find the mistakes, and draw what can be drawn."""
        self.revision += 1
        named = [row for row in self.rows if row.card.name]
        self.unplayable = self._draw({row.key: row.card for row in named})
        if mistaken := {problem.card for problem in self.unplayable} - {""}:
            # One mistake stops the game from reading any card, so stand in for those that have one.
            self._draw(
                {
                    row.key: self._sound[row.key][0] if row.card.name in mistaken else row.card
                    for row in named
                    if row.card.name not in mistaken or row.key in self._sound
                }
            )

    def _draw(self, cards: Mapping[int, Card]) -> Sequence[Problem]:
        pack = self._pack_of(cards.values())
        try:
            try:
                faces = faces_of(pack, self.options)
            except SetupError:
                if not self.options:
                    raise
                faces = faces_of(pack)  # Options that do not suit are no mistake of the cards.
        except CardError as error:
            return error.problems
        self._sound |= zip(cards, zip(cards.values(), faces, strict=True), strict=True)
        return ()

    def _pack_of(self, cards: Iterable[Card]) -> Pack:
        return Pack(self.opened.game, tuple(cards), self.opened.is_module)

    def _row(self, key: int, cells: Cells) -> Row:
        card, misread = card_from(find(self.opened.game), cells)
        sendable = {
            k: text[:_LONGEST_CELL].encode(errors="replace").decode() for k, text in cells.items()
        }
        return Row(key, {**_cells(card), **sendable}, card, misread)

    def _shared_cells(self) -> Cells:
        """What nearly all the cards here say alike, such as their module."""
        commonest = {name: self._commonest(name) for name in self.rows[0].cells}
        return {
            name: text for name, (text, rows) in commonest.items() if rows > len(self.rows) * 0.75
        }

    def _commonest(self, column: str) -> tuple[str, int]:
        texts = Counter(filter(None, (row.cells[column] for row in self.rows)))
        return next(iter(texts.most_common(1)), ("", 0))

    def _free(self, name: str) -> str:
        taken = {row.card.name for row in self.rows}
        numbered = (f"{name[:_NAME_ROOM]} {n}" if n > 1 else name for n in count(1))
        return next(one for one in numbered if one not in taken)

    def _remember(self) -> None:
        self._past = [*self._past[1 - _UNDO_STEPS :], _Moment(self.opened, self.rows, self.chosen)]
        self._typing_in = None


def _cells(card: Card) -> Cells:
    return {name: str(value) for name, value in asdict(card).items()}
