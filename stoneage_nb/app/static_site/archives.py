"""The Python that the first door downloads, in as few files as it can."""

import gzip
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import msgspec

from stoneage_nb.app.static_site.bytecode import Files, compiled
from stoneage_nb.app.static_site.runtime import PYTHON
from stoneage_nb.app.static_site.wheels import libraries, own_wheel

SITE_PACKAGES = f"/lib/python{PYTHON}/site-packages"

_NEEDS = (
    "cloudpickle",
    "jinja2",
    "latex2mathml",
    "markdown-it-py",
    "msgspec",
    "openpyxl",
    "param",
    "platformdirs",
)
_UNUSED = (".js", ".css", ".po", ".pyi", ".c", ".h", ".png")
_READ_BY_PYTHON = ("/screens.min.js", "/printing/cards.css", "/printing/sheets.css", "/paper.css")


def packages(own: Files, python: str | None) -> bytes:
    """For site-packages: a line of JSON with each file's name and size, then the files, gzipped.

    The worker unpacks this much faster than Python would a wheel. `own` files are not compiled.
    """
    files: Files = {}
    for wheel in (own_wheel(), *libraries(_NEEDS)):
        files |= {
            name: data
            for name, data in wheel.files.items()
            if name.endswith(_READ_BY_PYTHON) or not name.endswith(_UNUSED)
        }
        about = f"Metadata-Version: 2.1\nName: {wheel.name}\nVersion: {wheel.version}\n"
        files[f"{wheel.name.replace('-', '_')}-{wheel.version}.dist-info/METADATA"] = about.encode()
    if python:
        files = compiled(files, python, SITE_PACKAGES)
    files = dict(sorted((files | own).items()))
    index = msgspec.json.encode([(name, len(data)) for name, data in files.items()])
    return gzip.compress(b"".join([index, b"\n", *files.values()]), 6, mtime=0)


def standard_library(original: Path, python: str) -> bytes:
    """Pyodide's own, compiled."""
    with ZipFile(original) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        home = f"/lib/python{PYTHON.replace('.', '')}.zip"
        for name, data in sorted(compiled(files, python, home, docstrings=False).items()):
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return result.getvalue()
