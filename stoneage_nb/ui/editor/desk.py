"""The cards being edited, as they were typed: half-finished and mistaken ones too."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from msgspec.structs import replace

from stoneage_nb.cards import Pack, photos
from stoneage_nb.cards.sheets import MAX_CARDS
from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.errors import Problem, SetupError
from stoneage_nb.core.messages import _, card_text, joined, ngettext, render
from stoneage_nb.ui.editor.opening import Cells, Opening, Row, open_pack, row_from
from stoneage_nb.ui.editor.renaming import renamed, rewritten
from stoneage_nb.ui.editor.review import Options, Review, review
from stoneage_nb.ui.printing.faces import unread_face

_UNDO_STEPS = 200
_NAME_ROOM = 50


class _Moment(NamedTuple):
    opened: Pack
    rows: tuple[Row, ...]
    chosen: int
    first_names: Mapping[int, str]


class Desk:
    """An edit is taken at once. Its mistakes and faces follow with the next review."""

    def __init__(self, pack: Pack, on_change: Callable[[], None] = lambda: None) -> None:
        self.revision = 0
        """Goes up with every change, and when another card is chosen, but not with a review."""
        self.options: Options = {}
        """The game's options, on which some faces depend."""
        self.rows: tuple[Row, ...] = ()
        self.pack_problems: Sequence[Problem] = ()
        """Those that belong to no one row."""
        self.notes: Sequence[Problem] = ()
        """On cells that can be played, but perhaps not as they were meant."""
        self._row_problems: Mapping[int, Sequence[Problem]] = {}
        self._changed_at = self._reviewed_at = 0
        self._on_change = on_change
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
    def typed(self) -> list[dict[str, str]]:
        """Each card's cells, mistakes and all."""
        return [dict(row.cells) for row in self.rows]

    @property
    def former_names(self) -> dict[str, str]:
        """By its name now, what each card was called when the pack was opened."""
        first = self._first_names
        return {row.card.name: first[row.key] for row in self.rows if row.key in first}

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def notes_on(self, row: Row) -> list[Problem]:
        notes = [one for one in self.notes if one.card == row.card.name]
        if not row.cells["count"].strip():
            words = _("An empty count is 1. Write 0 to leave the card out.")
            notes.append(Problem(row.card.name, "count", words))
        return notes

    def playable(self) -> Pack:
        """The cards, or `SetupError` while any of them has a mistake."""
        if not self.reviewed:
            work, take = self.next_review()
            take(work())
        self._refuse([row for row in self.rows if self.problems_of(row)])
        return self.pack

    def readable(self) -> Pack:
        """The cards, or `SetupError` while a cell holds what no pack can."""
        self._refuse([row for row in self.rows if row.misread])
        return self.pack

    def _refuse(self, mistaken: list[Row]) -> None:
        if mistaken:
            first = self.problems_of(mistaken[0])[0]
            advice = ngettext("First mend {n} card.", "First mend {n} cards.", len(mistaken))
            raise SetupError(joined([advice, first.with_place()]))

    @property
    def options_by_game(self) -> Mapping[str, Options]:
        return {self.opened.game: self.options} if self.rows else {}

    def open(self, pack: Pack) -> None:
        self.take(open_pack(pack, self.options_by_game))

    def take(self, opening: Opening) -> None:
        """Start on other cards."""
        if self.rows:
            self._remember()
            oldest = min(row.key for row in self._past[0].rows)
            self._sound = {key: sound for key, sound in self._sound.items() if key >= oldest}
        self.options = self.options_by_game.get(opening.pack.game, {})
        self.opened: Pack = opening.pack
        self.rows = tuple(row._replace(key=next(self._keys)) for row in opening.rows)
        self._first_names: Mapping[int, str] = {row.key: row.card.name for row in self.rows}
        self.chosen = self.rows[0].key
        self.revision = self._changed_at = self.revision + 1
        self._take_review(self.rows, self.revision, opening.review)
        if self.options != opening.options:
            self._changed()

    def set_options(self, options: Options) -> None:
        self.options = options
        self._changed()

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
        game, rows = self.opened.game, self.rows
        if "name" in changed:
            rows = renamed(game, self._past[-1].rows, key, cells["name"])
        if others := {name: cells[name] for name in changed if name != "name"}:
            rows = tuple(rewritten(game, row, others) if row.key == key else row for row in rows)
        self.rows = rows
        self._changed()

    def set_photo(self, key: int, photo: str) -> None:
        """Or with an empty text remove it. Raises `SetupError`, and then changes nothing."""
        old = self.row(key)
        picture = photos.with_photo(old.cells["picture"], photo)
        if photo:
            photos.check(photo)
            others = (row.card for row in self.rows if row is not old)
            photos.check_room([replace(old.card, picture=picture), *others])
        self._typing_in = None
        self.edit(key, {"picture": picture})
        self._typing_in = None

    def add(self, copy: bool) -> None:
        """Add a card after the chosen one: its copy, or a blank one."""
        if len(self.rows) >= MAX_CARDS:
            raise SetupError(
                _("A pack holds {most:,} cards at most; delete one first.", most=MAX_CARDS)
            )
        model, key = self.row(self.chosen), next(self._keys)
        if copy:
            cells: Cells = {**model.cells, "name": self._free(model.card.name), "original": ""}
        else:
            cells = self._completed(
                {**self._shared_cells(), "name": self._free(render(_("New card")))}
            )
        self._remember()
        after = self.rows.index(model) + 1
        self.rows = (*self.rows[:after], self._row(key, cells), *self.rows[after:])
        self.chosen = key
        self._changed()

    def _completed(self, cells: Cells) -> Cells:
        """Whatever a card must have, it starts with what is commonest here."""
        row = self._row(0, cells)
        problems = review(self._pack_of([row.card]), {}, {}).problems
        missing = {one.column for one in (*row.misread, *problems) if one.card == row.card.name}
        return {**cells, **{name: self._commonest(name)[0] for name in missing & row.cells.keys()}}

    def delete(self) -> None:
        if len(self.rows) == 1:
            raise SetupError(_("This is the last card; change it, or start from other cards."))
        self._remember()
        place = self.rows.index(self.row(self.chosen))
        self.rows = self.rows[:place] + self.rows[place + 1 :]
        self.chosen = self.rows[min(place, len(self.rows) - 1)].key
        self._changed()

    def undo(self) -> None:
        if self._past:
            game = self.opened.game
            self.opened, self.rows, self.chosen, self._first_names = self._past.pop()
            self._typing_in = None
            self.options = self.options if game == self.opened.game else {}
            self._changed()

    def row(self, key: int) -> Row:
        for row in self.rows:
            if row.key == key:
                return row
        raise SetupError(_("That card is no longer in the pack; choose another."))

    def problems_of(self, row: Row) -> list[Problem]:
        told = {problem.column for problem in row.misread}
        own = self._row_problems.get(row.key, ())
        return [*row.misread, *(one for one in own if one.column not in told)]

    def mistake_count(self) -> int:
        """A mistake that stands beside several rows, such as a shared name, counts once."""
        beside = {one for row in self.rows for one in self.problems_of(row)[len(row.misread) :]}
        return len(self.pack_problems) + len(beside) + sum(len(row.misread) for row in self.rows)

    def face(self, row: Row) -> Face:
        """While a card has a mistake, its text stays as it last was."""
        if row.key not in self._sound:
            return unread_face(row.card)
        card, face = self._sound[row.key]
        if card == row.card:
            return face
        return face._replace(name=card_text(row.card.name), picture=row.card.picture)

    def _changed(self) -> None:
        self.revision = self._changed_at = self.revision + 1
        self._on_change()

    @property
    def reviewed(self) -> bool:
        """Whether the mistakes and faces are those of the cards as they stand."""
        return self._reviewed_at == self._changed_at

    def next_review(self) -> tuple[Callable[[], Review], Callable[[Review], None]]:
        """The work of a review, which may be done anywhere, and what takes its result."""
        rows, sound = self.rows, self._sound
        stand_ins = {at: sound[row.key][0] for at, row in enumerate(rows) if row.key in sound}
        work = partial(review, self.pack, self.options, stand_ins)
        return work, partial(self._take_review, rows, self._changed_at)

    def _take_review(self, rows: Sequence[Row], changed_at: int, found: Review) -> None:
        """It never touches a cell, so typing that went on meanwhile is safe."""
        if changed_at <= self._reviewed_at:
            return
        by_name: dict[str, list[Problem]] = {row.card.name: [] for row in rows if row.card.name}
        of_the_pack: list[Problem] = []
        for problem in found.problems:
            by_name.get(problem.card, of_the_pack).append(problem)
        self._row_problems = {row.key: by_name.get(row.card.name, ()) for row in rows}
        self.pack_problems, self._reviewed_at = of_the_pack, changed_at
        self.notes = found.notes
        self._sound |= {rows[place].key: drawn for place, drawn in found.drawn.items()}
        self._on_change()

    def _pack_of(self, cards: Iterable[Card]) -> Pack:
        return Pack(self.opened.game, tuple(cards), self.opened.is_module)

    def _row(self, key: int, cells: Cells) -> Row:
        return row_from(self.opened.game, key, cells)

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
        now = _Moment(self.opened, self.rows, self.chosen, self._first_names)
        self._past = [*self._past[1 - _UNDO_STEPS :], now]
        self._typing_in = None
