"""The folder that gets a site. Only files that an earlier site put there are ever replaced."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import Literal

import msgspec

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import write_atomically

RECORD = "stoneage-site.json"

_ENTRANCES = ("index.html", "service-worker.js")
_ELSEWHERE = "name a new or empty folder"


class _Record(msgspec.Struct):
    format: Literal["stoneage-site"]
    version: Literal[1]
    files: list[str]


def own_files(folder: Path) -> set[str]:
    """What an earlier site put there. Raises `FileError` if the folder is somebody else's."""
    if not folder.exists():
        return set()
    if not folder.is_dir():
        raise FileError(f"{folder} is a file; {_ELSEWHERE}.")
    if not (folder / RECORD).is_file():
        # Hidden files do not count, so that a site can go into a fresh clone of a repository.
        if any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise FileError(
                f"{folder} holds files that `stoneage site` did not write; {_ELSEWHERE}."
            )
        return set()
    try:
        files = msgspec.json.decode((folder / RECORD).read_bytes(), type=_Record).files
        if all(folder.resolve() in (folder / name).resolve().parents for name in files):
            return set(files)
    except (ValueError, RecursionError):
        pass
    raise FileError(f"{folder / RECORD} is damaged, or from a newer version; {_ELSEWHERE}.")


def publish(draft: Path, folder: Path) -> None:
    """In such an order that a served folder always holds a whole site, even if this breaks off."""
    old = own_files(folder)
    new = {file.relative_to(draft).as_posix() for file in draft.rglob("*") if file.is_file()}
    for name in sorted(new - old):
        path = folder / name
        if path.exists() or folder.resolve() not in path.resolve().parents:
            raise FileError(f"The site needs {path}, which it did not write; move that away.")
    folder.mkdir(parents=True, exist_ok=True)
    _record(folder, old | new)
    for name in sorted(new, key=lambda name: name in _ENTRANCES):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(draft / name, folder / name)
    for name in old - new:
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):  # It is not empty yet.
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    _record(folder, new)


def _record(folder: Path, files: set[str]) -> None:
    record = _Record("stoneage-site", 1, sorted(files))
    write_atomically(folder / RECORD, msgspec.json.encode(record))
