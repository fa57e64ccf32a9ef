"""What all file formats share: limits, the title line, and rows of cells."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stoneage_nb.cards.columns import Column, as_text
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _
from stoneage_nb.core.spelling import fold

VERSION = 2
MAX_BYTES = 5_000_000
MAX_UNPACKED_BYTES = 8_000_000
MAX_CARDS = 1000
MAX_ROWS = 2000
"""Rows with anything in them, on all sheets together."""
MAX_COLUMNS = 100

_TITLE = re.compile(
    r"stoneage-nb (card pack|module) for (.{1,60}?) \(format (\d{1,6})\)", re.IGNORECASE
)


class Title(NamedTuple):
    """The line above the header, which says what a file is."""

    game: str
    is_module: bool
    version: int = VERSION

    def __str__(self) -> str:
        kind = "module" if self.is_module else "card pack"
        return f"stoneage-nb {kind} for {self.game} (format {self.version})"


class Row(NamedTuple):
    number: int
    """As a spreadsheet shows it, from 1."""
    cells: Sequence[object]

    def title(self) -> Title | None:
        """The title, if this row holds one and is no card."""
        filled = [text for cell in self.cells if (text := as_text(cell))]
        if len(filled) <= 2 and (found := _TITLE.search(" ".join(filled))):
            return Title(found[2], found[1].lower() == "module", int(found[3]))
        return None

    def headings(self) -> list[str]:
        return [fold(as_text(cell)[:100]) for cell in self.cells]


class Merge(NamedTuple):
    """Cells that a spreadsheet shows as one."""

    rows: range
    """By their numbers, from 1."""
    columns: range
    """By their places, from 0."""


class Sheet(NamedTuple):
    name: str
    """Empty in a CSV file."""
    rows: Sequence[Row]
    """Those that are not empty."""
    merges: Sequence[Merge] = ()
    notes: Sequence[str] = ()
    """What had to be guessed in reading it."""


class RowBudget:
    """Counts a workbook's filled rows and their text, since its cells can share one long text."""

    def __init__(self, name: str) -> None:
        self._name, self._rows, self._characters = name, 0, 0

    def row(self, number: int, cells: Sequence[object]) -> Row:
        self._rows += 1
        self._characters += sum(len(cell) for cell in cells if isinstance(cell, str))
        if self._rows > MAX_ROWS:
            raise too_many_rows(self._name)
        if self._characters > MAX_UNPACKED_BYTES:
            raise too_many_cells(self._name)
        return Row(number, cells)


def cells_of(card: Card, columns: Iterable[Column]) -> list[str | int]:
    """A card's row. A zero that goes without saying is left out, so that the rest stands out."""
    values = ((getattr(card, column.name), column) for column in columns)
    return [
        "" if value == column.default == 0 and not column.required else value
        for value, column in values
    ]


def column_letters(index: int) -> str:
    """A, B, … Z, AA, as spreadsheets count from 0."""
    before, last = divmod(index, 26)
    return (column_letters(before - 1) if before else "") + chr(ord("A") + last)


def too_many_cells(name: str) -> FileError:
    return FileError(
        _("{file} has too many cells; copy just the cards to a new workbook.", file=name)
    )


def too_many_rows(name: str) -> FileError:
    return FileError(
        _(
            "{file} has too many rows: a pack holds {cards:,} cards at most, in a file of "
            "{rows:,} filled rows at most. Is it the right file?",
            file=name,
            cards=MAX_CARDS,
            rows=MAX_ROWS,
        )
    )
