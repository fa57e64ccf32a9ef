"""Results as a file for another program."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import pandas as pd

from stoneage_nb.analysis.results import Results, games_of, plan_of
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import current_language, listed
from stoneage_nb.core.templating import fill

FORMATS = (".csv", ".xlsx", ".json", ".html")
_SIGNATURE = '<meta name="generator" content="stoneage simulate">'
_SHEET = "Games"


def check_format(path: Path) -> str:
    if path.suffix.lower() not in FORMATS:
        endings = listed(FORMATS, "or")
        raise FileError(f"Cannot tell which format {path.name} should have; end it in {endings}.")
    return path.suffix.lower()


def file_of(results: Results, path: Path) -> bytes:
    """The bytes for a file, in the format that its ending asks for."""
    frame = pd.DataFrame(games_of(results))
    match check_format(path):
        case ".csv":
            return frame.map(_inert).to_csv(index=False).encode()
        case ".json":
            return frame.to_json(orient="records", force_ascii=False).encode()
        case ".xlsx":
            return _workbook(frame)
    return fill(
        "analysis/export.html",
        language=current_language().code,
        signature=_SIGNATURE,
        title=plan_of(results).setting,
        report=results._repr_html_(),
    ).encode()


def holds_other_work(file: Path) -> bool:
    """Whether a file holds anything but earlier results, such as a card pack or a saved game."""
    try:
        if file.suffix.lower() == ".xlsx" and file.stat().st_size:
            with ZipFile(file) as book, book.open("xl/workbook.xml") as contents:
                sheets = re.findall(rb'<sheet [^>]*?name="(.*?)"', contents.read(100_000))
            return sheets != [_SHEET.encode()]
        with file.open("rb") as stream:
            start = stream.read(200)
    except FileNotFoundError:
        return False
    except (OSError, BadZipFile, KeyError):
        return True
    if start.startswith(b"<!doctype html>"):
        return _SIGNATURE.encode() not in start
    return bool(start) and not start.startswith((b"seed,", b'[{"seed":'))


def _inert(cell: object) -> object:
    """A measure can hold a card's name, which a spreadsheet must not take for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell


def _workbook(frame: pd.DataFrame) -> bytes:
    stream = BytesIO()
    with pd.ExcelWriter(stream, engine="openpyxl") as writer:
        frame.to_excel(writer, sheet_name=_SHEET, index=False, freeze_panes=(1, 0))
        for row in writer.sheets[_SHEET].iter_rows():
            for cell in row:
                if cell.data_type == "f":
                    cell.data_type = "s"
    return stream.getvalue()
