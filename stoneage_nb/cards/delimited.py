"""Packs as CSV, in whatever encoding and with whatever separator a spreadsheet chose."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from itertools import product

from stoneage_nb.cards.columns import Column
from stoneage_nb.cards.decoding import decode
from stoneage_nb.cards.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    Row,
    Sheet,
    Title,
    cells_of,
    too_many_rows,
)
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _

_SEPARATORS = ",;\t|"
_HEADING = re.compile(r"\b(name|count)\b", re.IGNORECASE)
# A spreadsheet would run such a text as a formula, so the file has an apostrophe before it.
_FORMULA_LIKE = re.compile(r"'*[=+\-@＝＋－＠]")
_END = "\0end"


def write_delimited(title: Title, columns: Sequence[Column], cards: Iterable[Card]) -> bytes:
    text = io.StringIO()
    # With every text quoted, a spreadsheet that splits at semicolons cannot uncover a formula.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    csv.writer(text).writerows([[title, *[""] * (len(columns) - 1)], [c.name for c in columns]])
    writer.writerows(map(_guarded, cells_of(card, columns)) for card in cards)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _guarded(value: str | int) -> str | int:
    return f"'{value}" if isinstance(value, str) and _FORMULA_LIKE.match(value) else value


def _unguarded(cell: str) -> str:
    text = cell.strip()
    return text.removeprefix("'") if _FORMULA_LIKE.match(text) else text


def read_delimited(data: bytes, name: str) -> Sheet:
    text, notes = decode(data, name)
    text = text.rstrip("\0\x1a")
    lines = io.StringIO(f"{text}\n{_END}", newline=None)
    rows: list[Row] = []
    number = 0
    try:
        records = csv.reader(lines, delimiter=_separator(text), skipinitialspace=True)
        for number, cells in enumerate(records, 1):
            if "".join(cells).strip():
                rows.append(Row(number, [_unguarded(cell) for cell in cells[:MAX_COLUMNS]]))
            if len(rows) > MAX_ROWS + 1:
                raise too_many_rows(name)
    except csv.Error:
        raise FileError(
            _(
                "{file} has a cell of over 100,000 characters in row {row}; "
                "is a closing quotation mark missing, or is it the wrong file?",
                file=name,
                row=number + 1,
            )
        ) from None
    if (last := rows.pop()).cells != [_END]:
        raise FileError(
            _(
                '{file}, row {row}: a quotation mark (") is never closed; add it.',
                file=name,
                row=last.number,
            )
        )
    return Sheet("", rows, notes=notes)


def _separator(text: str) -> str:
    """The one that the header uses. Cards' own texts are full of commas, so they get no say."""
    start = [*filter(_HEADING.search, text[:50_000].splitlines())]
    for heading, line in product(("name", "count"), start):
        separator = max(_SEPARATORS, key=line.count)
        headings = [cell.strip(" \"'").lower() for cell in line.split(separator)]
        if heading in headings and sum(map(bool, headings)) > 1:
            return separator
    return ","
