"""The Python that the first door downloads, in as few files as it can."""

import gzip
import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

import msgspec

from stoneage_nb.app.static_site.bytecode import Files, compiled
from stoneage_nb.app.static_site.runtime import PYTHON
from stoneage_nb.app.static_site.wheels import Wheel, libraries, own_wheel
from stoneage_nb.ui.bundle import BUNDLE

SITE_PACKAGES = f"/lib/python{PYTHON}/site-packages"

NEEDS = (
    "cloudpickle",
    "jinja2",
    "latex2mathml",
    "markdown-it-py",
    "msgspec",
    "openpyxl",
    "param",
    "platformdirs",
)
_UNUSED = (".js", ".pyi", ".c", ".h", ".png")
_UNUSED_FOLDERS = ("stoneage_nb/cli/", "stoneage_nb/locales/", "numbergen/")
_TERMINALS_AND_SERVERS = re.compile(
    r"(_pyrepl|unittest|xmlrpc|wsgiref|dbm|curses|pdb|bdb|doctest|pydoc\w*|mailbox|imaplib|poplib"
    r"|smtplib|ftplib|optparse|pickletools|profile|pstats|trace|http/(server|cookiejar))[/.]"
)
"""Parts of the standard library that a web worker has no use for."""


def packages(own: Files, python: str | None) -> bytes:
    """For site-packages: a line of JSON with each file's name and size, then the files, gzipped.

    The worker unpacks this much faster than Python would a wheel. `own` files are not compiled.
    """
    ours, theirs = _contents([own_wheel()]), _contents(libraries(NEEDS))
    if python:
        ours = compiled(ours, python, SITE_PACKAGES)
        theirs = compiled(theirs, python, SITE_PACKAGES, docstrings=False)
    files = dict(sorted((ours | theirs | own).items()))
    index = msgspec.json.encode([(name, len(data)) for name, data in files.items()])
    return _gzipped(b"".join([index, b"\n", *files.values()]))


def _contents(wheels: list[Wheel]) -> Files:
    files: Files = {}
    for wheel in wheels:
        files |= {
            name: data
            for name, data in wheel.files.items()
            if name.endswith(BUNDLE.name) or not name.endswith(_UNUSED)
            if not name.startswith(_UNUSED_FOLDERS)
        }
        about = f"Metadata-Version: 2.1\nName: {wheel.name}\nVersion: {wheel.version}\n"
        files[f"{wheel.name.replace('-', '_')}-{wheel.version}.dist-info/METADATA"] = about.encode()
    return files


def standard_library(original: Path, python: str) -> bytes:
    """Pyodide's own, compiled: a zip that is gzipped as a whole, so Python need not inflate it."""
    with ZipFile(original) as archive:
        names = [name for name in archive.namelist() if not _TERMINALS_AND_SERVERS.match(name)]
        files = {name: archive.read(name) for name in names}
    result = BytesIO()
    with ZipFile(result, "w") as archive:
        home = f"/lib/python{PYTHON.replace('.', '')}.zip"
        for name, data in sorted(compiled(files, python, home, docstrings=False).items()):
            archive.writestr(ZipInfo(name), data)
    return _gzipped(result.getvalue())


def _gzipped(data: bytes) -> bytes:
    return gzip.compress(data, 6, mtime=0)
