"""Which steps a learner has done: in a file for notebooks, or in a visitor's own browser."""

from itertools import count
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from stoneage_nb.core.errors import FileError
from stoneage_nb.live.files import read_limited, write_atomically

FILE_NAME = "tutorial-progress.json"
VERSION = 1
MAX_BYTES = 200_000


class _Header(Struct):
    format: Literal["stoneage-nb tutorial progress"]
    version: Annotated[int, Meta(ge=1)]


class _Record(_Header):
    done: list[str]


class TooNew(Exception):
    """A later release wrote this, so it must be left as it is."""


def dump(done: set[str]) -> bytes:
    record = _Record("stoneage-nb tutorial progress", VERSION, sorted(done))
    return msgspec.json.format(msgspec.json.encode(record)) + b"\n"


def parse(data: bytes) -> set[str]:
    """Raises `ValueError` for a damaged record."""
    try:
        if len(data) > MAX_BYTES:
            raise ValueError("too long")
        if msgspec.json.decode(data, type=_Header).version > VERSION:
            raise TooNew
        return set(msgspec.json.decode(data, type=_Record).done)
    except RecursionError:
        raise ValueError("too deep") from None


_TOO_NEW = "Your progress was saved by a newer stoneage-nb; update it to have progress kept."


class Progress:
    """Without a file, it lasts as long as its screen, unless a browser keeps it."""

    def __init__(self, file: Path | None = None) -> None:
        self.file = file
        self.done: set[str] = set()
        self.trouble = ""
        """What the learner should be told about the record."""
        self._read()

    def add(self, key: str) -> None:
        if key not in self.done:
            self._read()  # Another notebook may have changed it.
            self.done.add(key)
            self._write()

    def forget(self) -> None:
        self.done.clear()
        self._write()

    def _read(self) -> None:
        if self.file is None:
            return
        try:
            if self.file.exists():
                too_long = self.file.stat().st_size > MAX_BYTES
                self.done = parse(b"" if too_long else read_limited(self.file, MAX_BYTES))
        except TooNew:
            self.file, self.trouble = None, _TOO_NEW
        except ValueError:
            self._set_aside(self.file)
        except (OSError, FileError) as error:
            self._give_up(error)

    def _set_aside(self, file: Path) -> None:
        names = (file.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = next(name for name in names if not name.exists())
        try:
            file.rename(aside)
        except OSError as error:
            self._give_up(error)
        else:
            self.trouble = f"Your progress file was damaged, so it was set aside as {aside}."

    def _write(self) -> None:
        if self.file is None:
            return
        try:
            self.file.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.file, dump(self.done))
        except (OSError, FileError) as error:
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self.file = None
        self.trouble = (
            f"Your progress cannot be kept: {str(error).removesuffix('.')}. "
            "Set STONEAGE_DATA to a folder of your own."
        )


class BrowserProgress(Progress):
    """The script sends what the browser has stored, and stores what it is sent."""

    def __init__(self) -> None:
        super().__init__()
        self._received: str | None = None
        self._damaged = self._too_new = False

    def receive(self, text: str) -> None:
        self._received, self._damaged = text, False
        try:
            self.done |= parse(text.encode()) if text else set()
        except TooNew:
            self._too_new, self.trouble = True, _TOO_NEW
        except ValueError:
            self._damaged = True
            self.trouble = "The progress that this browser kept was damaged, so it was set aside."

    def for_script(self) -> dict[str, object] | None:
        if self._too_new:
            return None
        text = dump(self.done).decode()
        return {"received": self._received, "text": text, "damaged": self._damaged}
