"""Small versioned JSON records that the package keeps for its user, such as progress."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import check_writable, read_limited, write_atomically
from stoneage_nb.core.messages import _

T = TypeVar("T", bound=msgspec.Struct)

_MAX_BYTES = 200_000


class TooNew(FileError):
    """A later release wrote this record, so it must be left as it is."""


class _Head(msgspec.Struct):
    """What every version of every record has."""

    format: str
    version: int


@dataclass(frozen=True)
class RecordFormat(Generic[T]):
    name: str
    version: int
    content: type[T]
    """A struct whose defaults are an empty record."""
    upgrade: Callable[[T, int], T] | None = None
    """Brings a record up to date, given the earlier version at which it was written."""

    def dump(self, record: T) -> bytes:
        whole = {"format": self.name, "version": self.version, **msgspec.structs.asdict(record)}
        return msgspec.json.format(msgspec.json.encode(whole)) + b"\n"

    def parse(self, data: bytes, source: object) -> T | None:
        """The record, or None if it is damaged. Raises `TooNew`, which names `source`."""
        try:
            head = msgspec.json.decode(data[: _MAX_BYTES + 1], type=_Head)
            if len(data) > _MAX_BYTES or head.format != self.name or head.version < 1:
                return None
            if head.version > self.version:
                raise TooNew(
                    _("{file} is from a newer version; upgrade stoneage_nb to go on.", file=source)
                )
            record = msgspec.json.decode(data, type=self.content)
        except (ValueError, RecursionError):
            return None
        if self.upgrade and head.version < self.version:
            return self.upgrade(record, head.version)
        return record

    def read(self, file: Path) -> tuple[T, Path | None]:
        """A file's record. A damaged one is set aside, and its new name comes with an empty one."""
        try:
            if not file.exists():
                return self.content(), None
            data = read_limited(file, _MAX_BYTES) if file.stat().st_size <= _MAX_BYTES else b""
            if (record := self.parse(data, file)) is not None:
                return record, None
            check_writable(file)
            names = (file.with_suffix(f".damaged-{number}.json") for number in count(1))
            return self.content(), file.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            reason = _(
                "Cannot use {file} ({cause}); check that folder.", file=file, cause=error.strerror
            )
            raise FileError(reason) from None

    def write(self, file: Path, record: T) -> None:
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            reason = _(
                "Cannot make {folder} ({cause}); check that path.",
                folder=file.parent,
                cause=error.strerror,
            )
            raise FileError(reason) from None
        write_atomically(file, self.dump(record))
