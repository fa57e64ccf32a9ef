"""Reads the cells of a LibreOffice spreadsheet (.ods).

A few bytes can ask for a million repeats of a row, so only repeats with content are made.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta
from xml.etree.ElementTree import Element

from stoneage_nb.cards.columns import NO_RESULT, error_cell
from stoneage_nb.cards.sheets import MAX_COLUMNS, Merge, RowBudget, Sheet
from stoneage_nb.cards.unzipping import Archive
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _

_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
_CALC = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"
_SPACES = (f"{_TEXT}s", f"{_TEXT}tab", f"{_TEXT}line-break")
_ROW_GROUPS = (f"{_TABLE}table-header-rows", f"{_TABLE}table-row-group", f"{_TABLE}table-rows")


def is_opendocument(archive: Archive) -> bool:
    return archive.parts.get("mimetype", b"").startswith(b"application/vnd.oasis.opendocument.")


def read_opendocument(archive: Archive, name: str) -> list[Sheet]:
    if b"encryption-data" in archive.parts.get("META-INF/manifest.xml", b""):
        raise FileError(_("{file} has a password; save it without one.", file=name))
    budget = RowBudget(name)
    tables = archive.xml("content.xml").iterfind(f"*/{_OFFICE}spreadsheet/{_TABLE}table")
    return [_sheet(table, budget) for table in tables]


def _sheet(table: Element, budget: RowBudget) -> Sheet:
    rows, merges, number = [], [], 1
    for row in _rows(table):
        cells: list[object] = []
        for cell in row:
            if len(cells) == MAX_COLUMNS:
                break
            down, across = _count(cell, "rows-spanned"), _count(cell, "columns-spanned")
            if down * across > 1:
                at = len(cells)
                merges.append(Merge(range(number, number + down), range(at, at + across)))
            cells += [_value(cell)] * min(
                _count(cell, "columns-repeated"), MAX_COLUMNS - len(cells)
            )
        repeats = _count(row, "rows-repeated")
        if cells.count(None) < len(cells):
            cells += [None] * (MAX_COLUMNS - len(cells))
            rows += [budget.row(number + repeat, cells) for repeat in range(repeats)]
        number += repeats
    return Sheet(table.get(f"{_TABLE}name", ""), rows, merges)


def _rows(parent: Element) -> Iterator[Element]:
    for child in parent:
        if child.tag == f"{_TABLE}table-row":
            yield child
        elif child.tag in _ROW_GROUPS:
            yield from _rows(child)


def _count(element: Element, what: str) -> int:
    return min(max(1, int(element.get(f"{_TABLE}number-{what}", 1))), 1 << 30)


def _value(cell: Element) -> object:
    if cell.tag != f"{_TABLE}table-cell":  # It lies hidden under a merged cell.
        return None
    kind, lines = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
    text = " ".join("".join(_pieces(line)) for line in lines)
    if cell.get(f"{_CALC}value-type") == "error":
        return error_cell(text)
    if kind in ("float", "percentage", "currency"):
        return float(cell.attrib[f"{_OFFICE}value"])
    if kind == "time":
        return timedelta()  # No column takes a time, so its value does not matter.
    if kind == "date":
        return datetime.fromisoformat(cell.attrib[f"{_OFFICE}date-value"])
    if kind is None and not lines and cell.get(f"{_TABLE}formula"):
        return NO_RESULT
    return cell.get(f"{_OFFICE}string-value") or text or None


def _pieces(element: Element) -> Iterator[str]:
    yield " " if element.tag in _SPACES else element.text or ""
    for child in element:
        if child.tag.startswith(_TEXT):
            yield from _pieces(child)
        yield child.tail or ""
