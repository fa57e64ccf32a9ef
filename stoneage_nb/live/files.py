"""Reading and writing users' files, with a clear sentence for whatever goes wrong."""

import os
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from stoneage_nb.core.errors import FileError, shown

FilePath = str | os.PathLike[str]


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or not str(path) or "\0" in str(path):
        raise FileError(f"{shown(path)} is not a file name; give one such as 'my-game.json'.")
    return Path(os.path.expanduser(path))  # noqa: PTH111  Path's own raises on "~nobody".


def read_limited(path: FilePath, limit: int) -> bytes:
    """A file's bytes, and never more than `limit` of them."""
    file = as_path(path)
    try:
        if file.exists() and not file.is_file():
            raise FileError(f"{file} is not a file; give the name of a file.")
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise FileError(f"Cannot read {file} ({error.strerror}); check the name.") from None
    check_size(len(data), limit, file.name)
    return data


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise FileError(f"{name} is over the limit of {limit / 1e6:g} MB; is it the right file?")


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace a file whole, or leave it as it was."""
    given = as_path(path)
    file = Path(os.path.realpath(given))
    draft = file.parent / f".stoneage-{secrets.token_hex(4)}.tmp"
    try:
        if file.exists() and not file.is_file():
            raise FileError(f"{given} is not a file; give the name of a file.")
        with draft.open("xb") as stream:
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        if file.exists():
            shutil.copymode(file, draft)
        draft.replace(file)
    except OSError as error:
        raise FileError(f"Cannot write {given} ({error.strerror}); choose another place.") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def data_folder() -> Path:
    """Where progress, records and rooms are kept: `STONEAGE_DATA`, or the system's usual place."""
    from platformdirs import user_data_path

    return Path(os.environ.get("STONEAGE_DATA") or user_data_path("stoneage-nb", appauthor=False))
