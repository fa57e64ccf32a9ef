"""Results as a file for another program."""

from html import escape
from io import BytesIO
from pathlib import Path

import pandas as pd

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.spelling import listed
from stoneage_nb.lab.results import Results, games_of, plan_of

FORMATS = (".csv", ".xlsx", ".json", ".html")


def check_format(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        endings = listed(FORMATS, "or")
        raise FileError(f"Cannot tell which format {path.name} should have; end it in {endings}.")
    return path.suffix.lower()


def file_of(results: Results, path: Path) -> bytes:
    """The bytes for a file, in the format that its ending asks for."""
    frame = games_of(results)
    match check_format(path):
        case ".csv":
            return frame.map(_inert).to_csv(index=False).encode()
        case ".json":
            return frame.to_json(orient="records", force_ascii=False).encode()
        case ".xlsx":
            return _workbook(frame)
    head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">'
    title = f"<title>{escape(plan_of(results).setting)}</title>"
    return f'<!doctype html><html lang="en">{head}{title}{results._repr_html_()}</html>'.encode()


def _inert(cell: object) -> object:
    """A measure can hold a card's name, which a spreadsheet must not take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def _workbook(frame: pd.DataFrame) -> bytes:
    stream = BytesIO()
    with pd.ExcelWriter(stream, engine="openpyxl") as writer:
        frame.to_excel(writer, sheet_name="Games", index=False, freeze_panes=(1, 0))
        for row in writer.sheets["Games"].iter_rows():
            for cell in row:
                if cell.data_type == "f":
                    cell.data_type = "s"
    return stream.getvalue()
