"""Reads a workbook's cells, in bounded time and memory whatever the file claims."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import count

import openpyxl
from openpyxl.utils.escape import unescape

from stoneage_nb.core.errors import FileError
from stoneage_nb.lab.packs.sheets import (
    MAX_COLUMNS,
    MAX_ROWS,
    MAX_UNPACKED_BYTES,
    Row,
    Sheet,
    too_many_rows,
)

_MAX_PARTS = 300
_MAX_TAGS = 300_000
"""Parsing takes time by the tag. The largest pack has under half as many."""
# Some programs write an empty last row, a million rows down, on a sheet or two.
_MAX_ROWS_PASSED = 3_200_000
_DOCTYPE = re.compile(rb"<\0*!\0*D\0*O\0*C\0*T\0*Y\0*P\0*E")


def read_workbook(data: bytes, name: str) -> list[Sheet]:
    try:
        plain = _repacked(data, name)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # About styles and extensions, which we do not read.
            typed = list(_sheets(plain, name, results=False))
            if not any(_is_formula(c) for sheet in typed for row in sheet.rows for c in row.cells):
                return typed
            return list(map(_with_results, typed, _sheets(plain, name, results=True)))
    except FileError:
        raise
    except Exception as error:
        # A damaged archive, or damaged XML in it, can make the libraries raise anything.
        raise FileError(
            f"{name} is damaged or is no Excel workbook; save it again as .xlsx or .csv."
        ) from error


def _repacked(data: bytes, name: str) -> bytes:
    """The archive without compression, so that no part can be larger than it says it is."""
    packed, tags = io.BytesIO(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(packed, "w") as target:
        parts = source.infolist()
        if len(parts) > _MAX_PARTS or sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise FileError(
                f"{name} unpacks to over the limit of {MAX_UNPACKED_BYTES / 1e6:g} MB or "
                f"{_MAX_PARTS} parts; copy just the cards to a new workbook."
            )
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise ValueError("a compression that no spreadsheet uses")
            with source.open(part) as stream:
                content = stream.read(part.file_size + 1)
            if part.filename.endswith((".xml", ".rels")) and _DOCTYPE.search(content):
                raise ValueError("XML entities, which no spreadsheet uses")
            if (tags := tags + content.count(b"<")) > _MAX_TAGS:
                raise FileError(
                    f"{name} has too many cells; copy just the cards to a new workbook."
                )
            target.writestr(part.filename, content)
    return packed.getvalue()


def _sheets(data: bytes, name: str, *, results: bool) -> Iterator[Sheet]:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=results, keep_links=False
    )
    filled, passed = count(1), count(1)
    with closing(book):
        for sheet in book.worksheets:
            sheet.reset_dimensions()  # Some programs state a wrong size.
            rows = []
            grid = sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True)
            for number, cells in enumerate(grid, 1):
                if next(passed) > _MAX_ROWS_PASSED:
                    raise too_many_rows(name)
                if cells.count(None) < len(cells):
                    if next(filled) > MAX_ROWS:
                        raise too_many_rows(name)
                    rows.append(Row(number, [_plain(cell) for cell in cells]))
            yield Sheet(sheet.title, rows)


def _plain(cell: object) -> object:
    if isinstance(cell, str):
        return unescape(cell)
    return getattr(cell, "text", cell)  # An array formula is an object with a text.


def _is_formula(cell: object) -> bool:
    return isinstance(cell, str) and cell.startswith("=")


def _with_results(typed: Sheet, worked_out: Sheet) -> Sheet:
    """Each formula as the spreadsheet showed it, or as its text if none has worked it out."""
    results = dict(worked_out.rows)
    rows = [
        Row(number, [a if b is None else b for a, b in zip(cells, shown, strict=True)])
        for number, cells in typed.rows
        for shown in [results.get(number, cells)]
    ]
    return Sheet(typed.name, rows)
