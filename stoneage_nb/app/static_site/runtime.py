"""Pyodide, which is Python for the browser: a copy inside the site, or its usual public source."""

import shutil
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import msgspec

from stoneage_nb.core.errors import FileError

VERSION = "314.0.8"
"""The one that package.json pins for the tests, and that JupyterLite's kernel asks for."""
PYTHON = "3.14"
ABI = "2026_0"
FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)

_PUBLIC = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
_REMEDY = f"give --pyodide the unpacked folder of Pyodide {VERSION}, which holds pyodide.asm.wasm"


class Runtime(NamedTuple):
    url: str
    """Of its folder, with a final slash: absolute, or relative to the site."""
    folder: Path | None = None
    """On this computer, if the site gets a copy."""

    def copy_to(self, site: Path) -> None:
        if self.folder:
            (site / self.url).mkdir(parents=True)
            for name in FILES:
                shutil.copyfile(self.folder / name, site / self.url / name)


class _Info(msgspec.Struct):
    python: str
    abi_version: str


class _Lock(msgspec.Struct):
    info: _Info


def find_runtime(folder: Path | None) -> Runtime:
    if folder is None:
        return Runtime(_PUBLIC)
    if missing := [name for name in FILES if not (folder / name).is_file()]:
        raise FileError(f"{folder} has no {missing[0]}; {_REMEDY}.")
    try:
        info = msgspec.json.decode((folder / "pyodide-lock.json").read_bytes(), type=_Lock).info
    except ValueError:
        raise FileError(f"{folder / 'pyodide-lock.json'} is damaged; {_REMEDY}.") from None
    if info.abi_version != ABI:
        raise FileError(f"{folder} runs Python {info.python}, not {PYTHON}; {_REMEDY}.")
    return Runtime(
        f"pyodide/{fingerprint((folder / name).read_bytes() for name in FILES)}/", folder
    )


def fingerprint(contents: Iterable[bytes]) -> str:
    """For a folder's name. What a browser has stored under it can then never be out of date."""
    digest = sha256()
    for content in contents:
        digest.update(sha256(content).digest())
    return digest.hexdigest()[:12]
