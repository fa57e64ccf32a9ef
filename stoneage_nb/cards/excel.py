"""Reads the cells of an Excel workbook (.xlsx)."""

import io
import warnings
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import openpyxl
from openpyxl.utils import coordinate_to_tuple, range_boundaries
from openpyxl.utils.escape import unescape

from stoneage_nb.cards.columns import NO_RESULT, error_cell
from stoneage_nb.cards.sheets import MAX_COLUMNS, Merge, RowBudget, Sheet, too_many_rows
from stoneage_nb.cards.unzipping import Archive

# Some programs write an empty last row, a million rows down, on a sheet or two.
_MAX_ROWS_PASSED = 3_200_000


class _Markup(NamedTuple):
    """What openpyxl's read-only mode does not tell. Its other mode takes unbounded memory."""

    merges: list[Merge]
    overrides: dict[int, dict[int, str]]
    """By row and column, the errors and the formulas without a result."""


def read_excel(archive: Archive, name: str) -> list[Sheet]:
    markup = dict(_markup(archive))
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles and extensions, which we do not read.
        book = openpyxl.load_workbook(
            io.BytesIO(archive.uncompressed()), read_only=True, data_only=True, keep_links=False
        )
        with closing(book):
            return list(_sheets(book, markup, name))


def _sheets(book: Any, markup: dict[str, _Markup], name: str) -> Iterator[Sheet]:
    budget, passed = RowBudget(name), 0
    for sheet in book.worksheets:
        sheet.reset_dimensions()  # Some programs state a wrong size.
        rows, (merges, overrides) = [], markup[sheet.title]
        for number, cells in enumerate(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), 1):
            if (passed := passed + 1) > _MAX_ROWS_PASSED:
                raise too_many_rows(name)
            if cells.count(None) < len(cells) or number in overrides:
                plain = [
                    overrides[number].get(at, unescape(cell) if isinstance(cell, str) else cell)
                    for at, cell in enumerate(cells)
                ]
                rows.append(budget.row(number, plain))
        yield Sheet(sheet.title, rows, merges)


def _markup(archive: Archive) -> Iterator[tuple[str, _Markup]]:
    path = next(part for kind, part in archive.links("").values() if kind == "officeDocument")
    book, links = archive.xml(path), archive.links(path)
    settings = book.find("{*}calcPr")
    # Programs that cannot calculate write 0 for each result, and ask Excel to work them out.
    zero_is_unworked = settings is not None and settings.get("fullCalcOnLoad") in ("1", "true")
    for sheet in book.iterfind("{*}sheets/{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        kind, part = links.pop(link, ("", ""))
        if kind == "worksheet":
            cells = archive.xml(part)
            found = _Markup(list(_merges(cells)), _overrides(cells, zero_is_unworked))
            yield sheet.attrib["name"], found


def _merges(sheet: Element) -> Iterator[Merge]:
    for merge in sheet.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = range_boundaries(merge.attrib["ref"])
        if left and top:
            yield Merge(range(top, bottom + 1), range(left - 1, right))


def _overrides(sheet: Element, zero_is_unworked: bool) -> dict[int, dict[int, str]]:
    overrides: dict[int, dict[int, str]] = defaultdict(dict)
    number = 0
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        number, column = int(float(row.get("r", number + 1))), 0
        for cell in row:
            column = coordinate_to_tuple(cell.attrib["r"])[1] if cell.get("r") else column + 1
            parts = {part.tag.rpartition("}")[2]: part.text or "" for part in cell}
            result = parts.get("v", parts.get("is"))
            if cell.get("t") == "e":
                overrides[number][column - 1] = error_cell(result or "")
            elif "f" in parts:
                is_text = cell.get("t") in ("str", "inlineStr") and result is not None
                if not (is_text or result) or (result == "0" and zero_is_unworked):
                    overrides[number][column - 1] = NO_RESULT
    return overrides
