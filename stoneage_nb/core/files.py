"""Reading and writing users' files, with a clear sentence for whatever goes wrong."""

import os
import secrets
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from stoneage_nb.core.errors import FileError, shown
from stoneage_nb.core.messages import _

FilePath = str | os.PathLike[str]


def as_path(path: object) -> Path:
    try:
        name = os.fsencode(path) if isinstance(path, str | os.PathLike) else b""
    except UnicodeError:
        name = b""
    if not name or b"\0" in name:
        raise FileError(f"{shown(path)} is not a file name; give one such as 'my-game.json'.")
    # Path's own `expanduser` raises on "~nobody".
    return Path(os.path.expanduser(os.fsdecode(name)))  # noqa: PTH111


def read_limited(path: FilePath, limit: int) -> bytes:
    """A file's bytes, and never more than `limit` of them."""
    file = as_path(path)
    try:
        if file.exists() and not file.is_file():
            raise _not_a_file(file)
        with file.open("rb") as stream:
            data = stream.read(limit + 1)
    except OSError as error:
        raise FileError(
            _("Cannot read {file} ({cause}); check the name.", file=str(file), cause=error.strerror)
        ) from None
    check_size(len(data), limit, file.name)
    return data


def check_size(size: int, limit: int, name: str) -> None:
    if size > limit:
        raise FileError(
            _(
                "{file} is over the limit of {size:g} MB; is it the right file?",
                file=name,
                size=limit / 1e6,
            )
        )


def is_write_protected(file: Path) -> bool:
    """By its mode too, since the system lets root write to any file."""
    try:
        return not (file.stat().st_mode & stat.S_IWUSR and os.access(file, os.W_OK))
    except FileNotFoundError:
        return False


def check_writable(path: FilePath) -> None:
    """Raise `FileError` unless a file may be written here. Long work asks before it starts."""
    file = as_path(path)
    try:
        if is_write_protected(file) and file.is_file():
            raise FileError(
                _(
                    "{file} is write-protected; choose another name, or allow writing.",
                    file=str(file),
                )
            )
        if file.exists() and not file.is_file():
            raise _not_a_file(file)
    except OSError as error:
        raise _cannot_write(file, error) from None


def write_atomically(path: FilePath, data: bytes) -> None:
    """Replace a file whole, or leave it as it was. A symbolic link goes on pointing to it."""
    given = as_path(path)
    # Renaming asks only the folder's permission, so the system would not protect the file.
    check_writable(given)
    draft = None
    try:
        file = Path(os.path.realpath(given))
        draft = file.parent / f".stoneage-{secrets.token_hex(4)}.tmp"
        with draft.open("xb") as stream:
            if file.exists():
                _copy_permissions(file, draft)  # First, in case the file is private.
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)
    except OSError as error:
        raise _cannot_write(given, error) from None
    finally:
        with suppress(OSError):
            if draft:
                draft.unlink()


def _copy_permissions(file: Path, draft: Path) -> None:
    if sys.platform != "win32":
        old = file.stat()
        # Only root may give a file away, but anyone may keep a group that they belong to.
        for owner in (old.st_uid, -1):
            with suppress(OSError):
                os.chown(draft, owner, old.st_gid)
                break
    shutil.copymode(file, draft)


def _not_a_file(file: Path) -> FileError:
    return FileError(_("{file} is not a file; give the name of a file.", file=str(file)))


def _cannot_write(file: Path, error: OSError) -> FileError:
    return FileError(
        _(
            "Cannot write {file} ({cause}); choose another place.",
            file=str(file),
            cause=error.strerror,
        )
    )


def data_folder() -> Path:
    """Where progress, records and rooms are kept: `STONEAGE_DATA`, or the system's usual place."""
    from platformdirs import user_data_path

    return Path(os.environ.get("STONEAGE_DATA") or user_data_path("stoneage-nb", appauthor=False))
