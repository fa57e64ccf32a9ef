"""The part of a sheet that holds the cards: its rows, its columns, and what is left out of it."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stoneage_nb.cards.columns import AnyRules, Column, as_text, card_from, columns_of
from stoneage_nb.cards.phrases import vocabulary_of
from stoneage_nb.cards.sheets import Merge, Row, Sheet, column_letters
from stoneage_nb.core.errors import Problem, shown
from stoneage_nb.core.messages import Message, _, joined, listed, ngettext
from stoneage_nb.core.spelling import closest, fold

_TOTALS = ("total", "totals", "sum", "summe", "gesamt", "totaal", "summa", "totalt")
_OTHER_WORDS_FOR_COUNT = (
    *("copies", "quantity", "qty", "amount", "numberofcopies", "numberofcards"),
    *("anzahl", "menge", "aantal", "antal"),
)
_MOST_LISTED = 20
_LONGEST_SAMPLED = 200


class Mistake(NamedTuple):
    problem: Problem
    row: int = 0
    place: str = ""
    of_the_file: bool = False
    """Whether the cards' cells, as text, no longer show it. Only the file can then be mended."""

    def with_place(self) -> Message:
        return joined([self.place, self.problem.message], ": ")


class Grid:
    """The rows below a header, and where each column is."""

    def __init__(self, rules: AnyRules, sheet: Sheet, header: Row, version: int) -> None:
        self.rules, self.sheet, self.header = rules, sheet, header
        self.known = {fold(column.name): column for column in columns_of(rules)}
        self.headings = header.headings()
        self.places = {
            column.name: self.headings.index(key)
            for key, column in self.known.items()
            if key in self.headings
        }
        self.missing = {
            key: one
            for key, one in self.known.items()
            if key not in self.headings and one.since <= version
        }
        self.notes: list[str] = []
        """What was skipped or assumed, in whole sentences."""
        self.rows = [row for row in sheet.rows if row.number > header.number and self._is_card(row)]
        self._drop_totals()
        self._misnamed: dict[int, Column] = {}
        for at, heading in enumerate(self.headings):
            if heading not in self.known and (meant := self._meant(at)):
                self._misnamed[at] = meant
                # Left empty, the column would cause false mistakes in the others.
                self.places.setdefault(meant.name, at)
        self._merged: dict[tuple[int, int], object] = {}
        self._spread(sheet.merges)
        self.notes += [*self._column_notes(), *self._count_notes()]

    @property
    def unsettled(self) -> set[str]:
        """The columns that are one mistake in the header, and so none in their cells."""
        required = (column for column in self.missing.values() if column.required)
        return {column.name for column in (*required, *self._misnamed.values())}

    def cells(self, row: Row) -> dict[str, object]:
        written = self._written(row)
        return {
            name: self._merged.get((row.number, at), written.get(name))
            for name, at in self.places.items()
        }

    def filled(self, row: Row) -> dict[str, str]:
        return _filled(self.cells(row))

    def located(self, problem: Problem, *rows: int) -> Mistake:
        column = problem.column and _("column {column}", column=problem.column)
        if problem.column in self.places:
            letters = column_letters(self.places[problem.column])
            column = _("column {letters} ({column})", letters=letters, column=problem.column)
        place = joined([self._rows_in_words(rows, problem.card), column], ", ")
        return Mistake(problem, rows[0] if rows else 1 << 30, place)

    def _rows_in_words(self, rows: Sequence[int], card: str) -> Message:
        sheet, numbers = self.sheet.name, listed(rows)
        if not rows and card:
            return joined([sheet and _("Sheet {sheet}", sheet=sheet), card], ", ")
        if not rows:
            return (
                _("Sheet {sheet}, all rows together", sheet=sheet)
                if sheet
                else _("All rows together")
            )
        if sheet:
            place = ngettext(
                "Sheet {sheet}, row {rows}",
                "Sheet {sheet}, rows {rows}",
                len(rows),
                sheet=sheet,
                rows=numbers,
            )
        else:
            place = ngettext("Row {rows}", "Rows {rows}", len(rows), rows=numbers)
        return joined([place, card and f"({card})"])  # As the file spells it.

    def layout_mistakes(self) -> Iterator[Mistake]:
        for at, heading in enumerate(self.headings):
            written = shown(as_text(self.header.cells[at]))
            if heading in self.known and self.headings.index(heading) < at:
                message = _(
                    "a second column is headed {heading}; rename or delete one of them.",
                    heading=written,
                )
            elif at not in self._misnamed:
                continue
            elif heading:
                message = _(
                    "there is no column {heading}; did you mean '{column}'?",
                    heading=written,
                    column=self._misnamed[at].name,
                )
            else:
                message = _(
                    "this has no heading; did you mean '{column}'?", column=self._misnamed[at].name
                )
            yield self.located(Problem("", column_letters(at), message), self.header.number)
        for column in self.missing.values():
            if column.required and column not in self._misnamed.values():
                message = _("the column '{column}' is missing; add it.", column=column.name)
                yield self.located(Problem("", "", message), self.header.number)
        for row in self.sheet.rows:
            if row.number < self.header.number and (name := self._card_in(row)):
                message = _("this card stands above the headings; move it below them.")
                yield self.located(Problem(name, "", message), row.number)

    def overlong(self) -> set[int]:
        """The rows of a CSV file whose cells have slipped, after a separator in a text."""
        width = len(self.header.cells)
        usual = Counter(len(row.cells) for row in [self.header, *self.rows]).most_common(1)[0][0]
        return {
            number
            for number, cells in self.rows
            if len(cells) > max(width, usual) or any(cells[width:])
        }

    # Rows

    def _written(self, row: Row) -> dict[str, object]:
        return {name: row.cells[at] for name, at in self.places.items() if at < len(row.cells)}

    def _is_card(self, row: Row) -> bool:
        headings = [*filter(None, row.headings())]  # None in a ruled line, such as "---".
        repeats_header = headings == [*filter(None, self.headings)]
        is_filled = headings and _filled(self._written(row))
        return bool(is_filled) and not (repeats_header or row.title())

    def _card_in(self, row: Row) -> str:
        """The name of the card in a row outside the grid, if it can hardly be anything else."""
        filled = _filled(self._written(row))
        card, problems = card_from(self.rules, filled)
        is_like_ours = any(filled.get(one.name) in one.usual for one in self.known.values())
        return card.name if is_like_ours and len(filled) > 2 and not problems else ""

    def _drop_totals(self) -> None:
        """Drop a last row of only numbers, after the word "total" or with the sum of the rest."""
        if not self.rows:
            return
        texts = {column.name for column in self.known.values() if column.numbers is None}
        filled = _filled(self._written(self.rows[-1]))
        words = [fold(text) for name, text in filled.items() if name in texts]
        if words and not (len(words) == 1 and words[0] in _TOTALS):
            return
        above = sum(card_from(self.rules, self._written(one))[0].count for one in self.rows[:-1])
        if filled.get("count") == str(above):
            self.rows.pop()
        elif words:
            self.notes.append(
                _("Row {row} was skipped as a row of totals.", row=self.rows.pop().number)
            )

    def _spread(self, merges: Sequence[Merge]) -> None:
        """Give each card the value of a cell that is merged down over it."""
        numbers, by_number = [row.number for row in self.rows], dict(self.sheet.rows)
        across = []
        for rows, columns in merges:
            covered = numbers[bisect_left(numbers, rows.start) : bisect_left(numbers, rows.stop)]
            places = [at for at in self.places.values() if at in columns]
            if not (covered and places) or rows.start <= self.header.number:
                continue
            value = by_number[rows.start][columns.start] if rows.start in by_number else None
            if as_text(value) and places != [columns.start]:
                across.append(f"{column_letters(columns.start)}{rows.start}")
            for cell in ((number, at) for number in covered for at in places):
                if cell in self._merged:  # Merges that overlap, which no spreadsheet writes.
                    break
                self._merged[cell] = value if cell[1] == columns.start else None
        if across:
            self.notes.append(
                _(
                    "A cell that is merged over several columns counts only for the first of them: "
                    "{cells}.",
                    cells=_some(across),
                )
            )

    def _count_notes(self) -> Iterator[str]:
        """A merged cell that was saved as CSV leaves empty cells behind, so those get a note."""
        if "count" in self.places:
            empty = [str(row.number) for row in self.rows if "count" not in self.filled(row)]
            if empty:
                yield _(
                    "The count is empty, and so is 1, in these rows: {rows}.", rows=_some(empty)
                )

    # Columns

    def _texts_in(self, at: int) -> list[str]:
        return [
            text for _number, cells in self.rows if at < len(cells) and (text := as_text(cells[at]))
        ]

    def _meant(self, at: int) -> Column | None:
        """The missing column that an unknown one stands for, by its heading or what it holds."""
        heading = self.headings[at]
        alike = [*closest(heading, tuple(self.missing), 1, 0.7)]
        alike += [key for key in self.missing if heading.startswith(key)]
        if alike:
            return self.missing[alike[0]]
        texts = self._texts_in(at) if self.missing else []
        if heading in _OTHER_WORDS_FOR_COUNT and texts and "count" in self.missing:
            return self.missing["count"]
        unclaimed = [one for one in self.missing.values() if one.name not in self.places]
        for column in unclaimed:
            usual = {text.casefold() for text in column.usual} - {str(column.default).casefold()}
            ours = [text.casefold() for text in texts if text.casefold() in usual]
            if len(set(ours)) > 1 and len(ours) * 2 > sum(text != column.default for text in texts):
                return column
        # Somebody's own cards have none of our texts, but they use the same phrases.
        books = self.rules.vocabularies
        if (book := vocabulary_of([text[:_LONGEST_SAMPLED] for text in texts], books)) is None:
            return None
        return next((one for one in unclaimed if vocabulary_of(one.usual, books) == book), None)

    def _column_notes(self) -> Iterator[str]:
        for at, heading in enumerate(self.headings):
            if heading not in self.known and at not in self._misnamed and self._texts_in(at):
                letters, written = column_letters(at), as_text(self.header.cells[at])
                if written:
                    yield _(
                        "Column {letters} ({heading}) was skipped: the game has no such column.",
                        letters=letters,
                        heading=shown(written),
                    )
                else:
                    yield _("Column {letters} was skipped: it has no heading.", letters=letters)
        absent = [one for one in self.missing.values() if one not in self._misnamed.values()]
        for column in absent:
            if column.required:
                continue
            if column.default == "":
                yield _(
                    "The column '{column}' is missing, so it is empty for every card.",
                    column=column.name,
                )
            else:
                yield _(
                    "The column '{column}' is missing, so it is {default} for every card.",
                    column=column.name,
                    default=repr(column.default),
                )


def _some(places: Sequence[str]) -> Message:
    if (more := len(places) - _MOST_LISTED) > 0:
        places = [*places[:_MOST_LISTED], ngettext("{n} more", "{n} more", more)]
    return listed(places)


def _filled(cells: dict[str, object]) -> dict[str, str]:
    return {name: text for name, cell in cells.items() if (text := as_text(cell))}
