"""Gömda dalen's pack as rows, and the files that can be made of them."""

import csv
import io
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest

import stoneage_nb as sa
from stoneage_nb.cards import read_pack

PACK = sa.cards("gomda-dalen")
TITLE = ["stoneage-nb card pack for gomda-dalen (format 1)"]
HEADER = ["name", "original", "count", "picture", "role", "power", "switch"]
ROWS = [[getattr(card, column) for column in HEADER] for card in PACK]
TABLE = [TITLE, HEADER, *ROWS]


def as_csv(rows, separator=",", encoding="utf-8", ending="\r\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(rows, merged=(), **other_sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in (other_sheets | {"Cards": rows}).items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line)
    for cells in merged:
        sheet.merge_cells(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def as_ods(rows):
    """Rows of values, or a sheet's XML. It ends in a million empty rows, as LibreOffice's do."""

    def cell(value):
        if isinstance(value, str):
            if value.startswith("<"):
                return value
            return f"<t:table-cell><x:p>{escape(value)}</x:p></t:table-cell>"
        return f'<t:table-cell o:value-type="float" o:value="{value}"/>'

    if not isinstance(rows, str):
        rows = "".join(f"<t:table-row>{''.join(map(cell, row))}</t:table-row>" for row in rows)
    urn = "urn:oasis:names:tc:opendocument:xmlns"
    content = f"""<o:document-content xmlns:o="{urn}:office:1.0" xmlns:t="{urn}:table:1.0"
        xmlns:x="{urn}:text:1.0"
        xmlns:c="urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0">
      <o:body><o:spreadsheet><t:table t:name="Cards">{rows}
        <t:table-row t:number-rows-repeated="1048000">
          <t:table-cell t:number-columns-repeated="16384"/>
        </t:table-row>
      </t:table></o:spreadsheet></o:body></o:document-content>"""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("content.xml", content)
    return data.getvalue()


def changed(**cells):
    """The table with some cells replaced, by their spreadsheet address."""
    table = [list(row) for row in TABLE]
    for address, value in cells.items():
        table[int(address[1:]) - 1][ord(address[0]) - ord("A")] = value
    return table


def with_counts(spell):
    return [TITLE, HEADER, *([*row[:2], spell(row[2]), *row[3:]] for row in ROWS)]


def rezipped(data, change):
    out = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(data)) as source,
        zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as target,
    ):
        for name in source.namelist():
            content = source.read(name)
            target.writestr(
                name, change(content) if name.endswith(("sheet1.xml", "content.xml")) else content
            )
    return out.getvalue()


def refusal(data):
    with pytest.raises(sa.FileError) as caught:
        read_pack(data, "mine")
    return str(caught.value)
