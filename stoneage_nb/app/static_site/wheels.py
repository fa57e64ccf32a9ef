"""The libraries that a site carries, as wheels that Pyodide can run.

Those in plain Python are packed from this installation, so they need no network and are the very
versions that run here. Those that cannot run here come through the user's own pip.
"""

import subprocess
import sys
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from hashlib import sha256
from importlib import metadata
from pathlib import Path, PurePath
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import stoneage_nb
from stoneage_nb.app.static_site.runtime import ABI, PYTHON
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.files import data_folder, write_atomically

_FETCHED = {"msgspec": "msgspec>=0.21", "micropip": "micropip>=0.11,<0.12"}
"""One is compiled for the browser, and the other needs a newer Python than we do."""
_PLATFORM = f"pyemscripten_{ABI}_wasm32"
_IN_THE_BROWSER = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
    "extra": "",
}
_PLAIN = "py3-none-any"
_NATIVE = (".pyc", ".so", ".pyd", ".dll", ".dylib")


class Wheel(NamedTuple):
    name: str
    version: str
    files: dict[str, bytes]
    """By their paths in site-packages, without the wheel's own records."""
    metadata: str
    tag: str = _PLAIN

    def write_to(self, folder: Path) -> Path:
        stem = f"{self.name.replace('-', '_')}-{self.version}"
        info = f"{stem}.dist-info"
        plain = str(self.tag == _PLAIN).lower()
        kind = f"Wheel-Version: 1.0\nRoot-Is-Purelib: {plain}\nTag: {self.tag}\n"
        files = self.files | {
            f"{info}/METADATA": self.metadata.encode(),
            f"{info}/WHEEL": kind.encode(),
        }
        lines = [f'"{name}",sha256={_digest(data)},{len(data)}\n' for name, data in files.items()]
        files[f"{info}/RECORD"] = "".join([*lines, f"{info}/RECORD,,\n"]).encode()
        path = folder / f"{stem}-{self.tag}.whl"
        with ZipFile(path, "w") as archive:
            for name, data in files.items():
                archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
        return path


def _digest(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")


def own_wheel(needs: Iterable[str] = ()) -> Wheel:
    """This package, without the manual and notebooks that an installed one holds."""
    package = Path(stoneage_nb.__file__).parent
    files = {
        file.relative_to(package.parent).as_posix(): file.read_bytes()
        for file in sorted(package.rglob("*"))
        if file.is_file() and file.suffix != ".pyc" and package / "bundled" not in file.parents
    }
    version = stoneage_nb.__version__
    lines = ["Metadata-Version: 2.1", "Name: stoneage-nb", f"Version: {version}"]
    lines += [f"Requires-Dist: {need}" for need in needs]
    return Wheel("stoneage-nb", version, files, "\n".join(lines) + "\n")


def libraries(names: Iterable[str]) -> list[Wheel]:
    """These, and all that they need in a browser."""
    found: dict[str, Wheel] = {}
    wanted = list(names)
    while wanted:
        if (name := canonicalize_name(wanted.pop())) in found:
            continue
        if name in _FETCHED:
            found[name] = _fetched(name)
            continue
        try:
            installed = metadata.distribution(name)
        except metadata.PackageNotFoundError:
            raise SetupError(f"A site needs {name}; install it with: pip install {name}") from None
        found[name] = _repacked(name, installed)
        needs = map(Requirement, installed.requires or ())
        wanted += [n.name for n in needs if not n.marker or n.marker.evaluate(_IN_THE_BROWSER)]
    return [found[name] for name in sorted(found)]


def _repacked(name: str, installed: metadata.Distribution) -> Wheel:
    """Compiled speed-ups are left out, as MarkupSafe's, which falls back on plain Python."""
    if not installed.files:
        raise SetupError(f"{name} was installed with no list of its files; reinstall it with pip.")
    files = {
        file.as_posix(): file.read_binary()
        for file in sorted(installed.files)
        if _is_carried(file) and Path(file.locate()).is_file()
    }
    return Wheel(name, installed.version, files, installed.read_text("METADATA") or "")


def _is_carried(file: PurePath) -> bool:
    if file.parts[0].endswith(".dist-info"):  # A licence travels with its code.
        return any(word in str(file).upper() for word in ("LICEN", "COPYING", "NOTICE"))
    return file.parts[0] != ".." and file.suffix not in _NATIVE


def _fetched(name: str) -> Wheel:
    path = downloaded(_FETCHED[name], f"{_PLATFORM}-{metadata.version('msgspec')}")
    _name, version, tag = path.stem.split("-", 2)
    try:
        with ZipFile(path) as archive:
            about = archive.read(f"{name}-{version}.dist-info/METADATA").decode()
            names = [one.filename for one in archive.infolist() if not one.is_dir()]
            records = ("/METADATA", "/WHEEL", "/RECORD")
            files = {one: archive.read(one) for one in names if not one.endswith(records)}
    except (BadZipFile, KeyError):
        raise SetupError(f"{path} is damaged; delete it, and run this again.") from None
    return Wheel(name, version, files, about, tag)


def downloaded(requirement: str, kept_as: str) -> Path:
    """A wheel for the browser. It is kept in the data folder, so it needs the network once."""
    shelf, name = data_folder() / "wheels" / kept_as, Requirement(requirement).name
    if kept := next(shelf.glob(f"{name.replace('-', '_')}-*.whl"), None):
        return kept
    target = ["--only-binary=:all:", f"--python-version={PYTHON}", f"--platform={_PLATFORM}"]
    arguments = ["download", "--no-deps", *target]
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "pip", *arguments, "--no-input", "-d", folder, requirement]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
        if (wheel := next(Path(folder).glob("*.whl"), None)) is None:
            cause = (done.stderr.strip().splitlines() or ["no reason given"])[-1]
            raise SetupError(
                f"pip could not get {name} for the browser ({cause}). Check the network and "
                f'pip\'s index. Or run `pip {" ".join(arguments)} "{requirement}"` on another '
                f"computer, and put the file in {shelf}."
            )
        shelf.mkdir(parents=True, exist_ok=True)
        write_atomically(shelf / wheel.name, wheel.read_bytes())
    return shelf / wheel.name
