"""One SQLite file that one process holds, with a clear sentence for whatever goes wrong."""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from stoneage_nb.app.migrations import MIGRATIONS
from stoneage_nb.core.errors import FileError
from stoneage_nb.core.files import is_write_protected
from stoneage_nb.core.messages import _

FILE_NAME = "rooms.sqlite"
APPLICATION_ID = int.from_bytes(b"StAg")

_SETTINGS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=1", "secure_delete=1")
_ELSEWHERE = "choose another folder with --data or STONEAGE_DATA"

_DAMAGED = _(
    "The server's database is damaged, so nothing was done. Whoever runs the server should stop "
    "it and put back a copy."
)
_LOCKED = _(
    "Another program has locked the server's database, so that was not done. Everything before it "
    "is safe: close that program on the server, then try again."
)
_FORBIDDEN = _(
    "The server may not write its database, so that was not done. Everything before it is safe: "
    "check that the data folder is still there and writable, then try again."
)
_TROUBLES = {
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_LOCKED: _LOCKED,
    sqlite3.SQLITE_READONLY: _FORBIDDEN,
    sqlite3.SQLITE_CANTOPEN: _FORBIDDEN,
    sqlite3.SQLITE_PERM: _FORBIDDEN,
    sqlite3.SQLITE_FULL: _(
        "The server's disk is full, so that was not done. Everything before it is safe: "
        "free some space on the server, then try again."
    ),
    sqlite3.SQLITE_IOERR: _(
        "The server's disk is full or failing, so that was not done. Everything before it is "
        "safe: check the disk and free some space on it, then try again."
    ),
}

log = logging.getLogger(__name__)


class StorageError(FileError):
    """The database cannot be read or written just now. Its words are fit for any visitor."""


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if is_write_protected(self.path):
                raise FileError(f"{self.path} is write-protected; allow writing, or {_ELSEWHERE}.")
            self.path.touch(0o600)  # It holds everybody's cards.
            self._link = sqlite3.connect(self.path, timeout=1, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", error)
            raise FileError(f"Cannot keep games in {folder} ({cause}); {_ELSEWHERE}.") from None
        try:
            self._prepare()
        except (sqlite3.Error, UnicodeError, FileError) as error:
            self._link.close()
            raise self._unusable(error) from None

    def _prepare(self) -> None:
        run = self._link.execute
        # A second server on the same file would overwrite the first one's moves.
        run("PRAGMA locking_mode = EXCLUSIVE")
        if run("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError
        empty = not run("SELECT 1 FROM sqlite_master").fetchone()
        (version,) = run("PRAGMA user_version").fetchone()
        if not empty and run("PRAGMA application_id").fetchone() != (APPLICATION_ID,):
            raise FileError(f"{self.path} belongs to another program; {_ELSEWHERE}.")
        if version > max(MIGRATIONS):
            raise FileError(
                f"{self.path} is from a newer version (schema {version}; this one reads up to "
                f"{max(MIGRATIONS)}); upgrade stoneage_nb, or {_ELSEWHERE}."
            )
        for setting in _SETTINGS:
            run(f"PRAGMA {setting}")
        # One transaction: if a step fails, the file stays as the earlier release left it.
        run("BEGIN EXCLUSIVE")
        if empty:
            run(f"PRAGMA application_id = {APPLICATION_ID}")
        for number, steps in MIGRATIONS.items():
            if empty or number > version:
                for step in steps:
                    step(self._link)
                run(f"PRAGMA user_version = {number}")
        run("COMMIT")

    def _unusable(self, error: Exception) -> FileError:
        if isinstance(error, FileError):
            return error
        code = _code_of(error)
        if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            return FileError(f"Another server is using {self.path}; stop it, or {_ELSEWHERE}.")
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            return FileError(f"Cannot write {self.path}; free some disk space, or {_ELSEWHERE}.")
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
            return FileError(f"Cannot write {self.path}; check its permissions, or {_ELSEWHERE}.")
        if code not in (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            return FileError(f"SQLite cannot use {self.path} ({error}); {_ELSEWHERE}.")
        return FileError(
            f"{self.path} is damaged, and has been left as it is. Put back a copy of it, move it "
            f"away to start afresh, or {_ELSEWHERE}."
        )

    def run(self, statement: str, *values: object) -> list[Any]:
        try:
            return self._link.execute(statement, values).fetchall()
        except sqlite3.Error as error:
            raise StorageError(_in_words(error)) from error

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that the block writes is on the disk when it ends, or none of it is."""
        if self._link.in_transaction:
            yield
            return
        self.run("BEGIN")
        try:
            yield
            self.run("COMMIT")
        finally:
            if self._link.in_transaction:
                self._link.rollback()

    def scrub(self) -> None:
        """Leave no trace of deleted rows in the write-ahead log."""
        with suppress(StorageError):
            self.run("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._link.close()


def _code_of(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _in_words(error: sqlite3.Error) -> str:
    if words := _TROUBLES.get(_code_of(error)):
        return words
    log.error("The database refused a statement: %r", error)
    return _(
        "The server's database could not take that, so it was not done. Everything before it is "
        "safe. If it happens again, whoever runs the server will find the cause in its log."
    )
