"""The games that have been on a table in a notebook: one SQLite file, which kernels share."""

import atexit
import secrets
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from time import time
from typing import Annotated, NamedTuple

import msgspec

from stoneage_nb.core.errors import FileError, MissingGame
from stoneage_nb.core.files import data_folder, is_write_protected
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.pausing import in_browser
from stoneage_nb.games import find_stored
from stoneage_nb.live import saves
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.step_rows import COLUMNS, NewerStep, row_of, step_in

FILE_NAME = "games.sqlite"
APPLICATION_ID = int.from_bytes(b"StAk")
VERSION = 1
MAX_GAMES = 30
MAX_BYTES = 50_000_000

_SCHEMA = (
    "CREATE TABLE games (id INTEGER PRIMARY KEY AUTOINCREMENT, stamp TEXT NOT NULL, "
    "touched REAL NOT NULL, now INTEGER NOT NULL, over INTEGER NOT NULL, game TEXT NOT NULL, "
    "title TEXT NOT NULL, seed TEXT NOT NULL, names TEXT NOT NULL)",
    # Apart, since SQLite would write all the cards again with each change to their row.
    "CREATE TABLE setups (game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, "
    "setup BLOB NOT NULL)",
    "CREATE TABLE steps (game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE, "
    "number INTEGER NOT NULL, cause TEXT NOT NULL, seat INTEGER, action TEXT NOT NULL, "
    "events TEXT NOT NULL, position BLOB NOT NULL, version INTEGER NOT NULL, "
    "PRIMARY KEY (game, number))",
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)
# A commit then waits for no disk, and still outlives its kernel.
_SETTINGS = ("journal_mode=WAL", "synchronous=NORMAL", "foreign_keys=1", "journal_size_limit=0")
# There, kernels hand each other whole files, and share no memory for a log.
_SETTINGS_IN_A_BROWSER = ("foreign_keys=1",)

KeptId = Annotated[int, msgspec.Meta(ge=0, le=2**53)]


class Ticket(NamedTuple):
    """A stored game as one kernel last saw it. Every write gives the game a new stamp."""

    id: int
    stamp: str


class Listing(NamedTuple):
    id: int
    touched: float
    now: int
    over: bool
    game: str
    title: str
    seed: str
    names: tuple[str, ...]


class Change(NamedTuple):
    """From step `first` on, the history is `steps`."""

    first: int
    steps: Sequence[Snapshot]
    now: int
    over: bool


class Shelf:
    """Whatever goes wrong is a `FileError`, and leaves the file as it was."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._link: sqlite3.Connection | None = None
        self._lock = threading.RLock()

    def listings(self) -> list[Listing]:
        """The latest first."""
        with self._in_words():
            if not self.path.exists():
                return []
            columns = ", ".join(Listing._fields)
            with self._together() as link:
                rows = link.execute(f"SELECT {columns} FROM games ORDER BY touched DESC").fetchall()
            return [
                msgspec.convert((*row[:-1], msgspec.json.decode(row[-1])), Listing, strict=False)
                for row in rows
            ]

    def read(self, id_: int) -> tuple[Referee, Ticket]:
        with self._in_words(), self._together() as link:
            query = "SELECT stamp, now, games.game, setup FROM games, setups WHERE id = ?"
            found = link.execute(f"{query} AND setups.game = id", (id_,)).fetchone()
            query = f"SELECT number, {COLUMNS} FROM steps WHERE game = ? ORDER BY number"
            rows = link.execute(query, (id_,)).fetchall()
        if found is None:
            raise FileError(_("That game has made way for newer ones; choose another."))
        stamp, now, game, packed = found
        try:
            find_stored(game)
        except MissingGame as error:
            raise FileError(joined([_("That game cannot be opened yet."), error.message])) from None
        try:
            setup = msgspec.json.decode(zlib.decompress(packed), type=saves.Setup)
            steps = [step_in(row[1:], lambda: setup.game) for row in rows]
            if not 0 <= now < len(steps) == rows[-1][0] + 1:
                raise ValueError("steps are missing")
            referee = Referee(*saves.unpack_setup(setup), steps, now, setup.peeks)
            referee.actions()  # Fails now, and not on the table, if the position makes no sense.
        except NewerStep:
            raise self._too_new() from None
        except Exception as error:  # The rules trust their state, so they may raise anything.
            raise FileError(
                _("That game is damaged, or its rules have changed since; choose another.")
            ) from error
        return referee, Ticket(id_, stamp)

    def write(self, referee: Referee, ticket: Ticket | None, change: Change) -> Ticket:
        """Store a change. If somebody else has changed that game since, this becomes another."""
        stamp = secrets.token_hex(8)
        first, steps, now, over = change
        with self._in_words(), self._together(writing=True) as link:
            run, head = link.execute, (stamp, time(), now, over)
            update = "UPDATE games SET stamp = ?, touched = ?, now = ?, over = ?"
            if ticket and run(f"{update} WHERE id = ? AND stamp = ?", (*head, *ticket)).rowcount:
                id_ = ticket.id
                run("DELETE FROM steps WHERE game = ? AND number >= ?", (id_, first))
            else:
                id_ = _add_game(link, referee, head)
                first, steps = 0, [*referee.history[:first], *steps]
            rows = ((id_, number, *row_of(step)) for number, step in enumerate(steps, first))
            link.executemany("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rows)
            _make_room(link, id_)
        return Ticket(id_, stamp)

    def write_setup(self, ticket: Ticket, setup: saves.Setup) -> None:
        packed = zlib.compress(msgspec.json.encode(setup))
        with self._in_words(), self._together(writing=True) as link:
            link.execute("UPDATE setups SET setup = ? WHERE game = ?", (packed, ticket.id))

    def touch(self, ticket: Ticket) -> None:
        """Make a game the latest."""
        with self._in_words(), self._together(writing=True) as link:
            link.execute("UPDATE games SET touched = ? WHERE id = ?", (time(), ticket.id))

    def close(self) -> None:
        link, self._link = self._link, None
        if link:
            link.close()

    @contextmanager
    def _together(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        with self._lock:
            if writing and is_write_protected(self.path):
                protected = _("{file} is write-protected; allow writing to it.")
                raise FileError(protected.format(file=str(self.path)))
            if not self.path.exists():  # Else moves would go to a file that was deleted.
                self.close()
            link = self._link = self._link or self._open()
            with link:
                link.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield link

    def _open(self) -> sqlite3.Connection:
        if not self.path.exists():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self.path.touch(0o600)  # It holds everybody's cards.
        link = sqlite3.connect(self.path, timeout=2, isolation_level=None, check_same_thread=False)
        try:
            if self._is_blank(link):
                with link:
                    link.execute("BEGIN IMMEDIATE")
                    # Another kernel may have been quicker.
                    for statement in _SCHEMA if self._is_blank(link) else ():
                        link.execute(statement)
            for setting in _SETTINGS_IN_A_BROWSER if in_browser() else _SETTINGS:
                _set(link, setting)
        except BaseException:
            link.close()
            raise
        return link

    def _is_blank(self, link: sqlite3.Connection) -> bool:
        """Refuses a file that is neither blank nor ours to use."""
        query = "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id"
        owner, version, tables = link.execute(f"{query}, pragma_user_version").fetchone()
        if tables and owner != APPLICATION_ID:
            raise self._damaged()
        if version > VERSION:
            raise self._too_new()
        return not tables

    @contextmanager
    def _in_words(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError) as error:
            raise FileError(
                _(
                    "Cannot use {file} ({cause}); check that its folder has space and may be "
                    "written.",
                    file=str(self.path),
                    cause=getattr(error, "strerror", None) or str(error),
                )
            ) from None
        except (sqlite3.Error, ValueError, TypeError) as error:
            raise self._damaged() from error

    def _damaged(self) -> FileError:
        return FileError(_("{file} is damaged; move it away to start afresh.", file=str(self.path)))

    def _too_new(self) -> FileError:
        newer = _("{file} is from a newer version; upgrade stoneage_nb to go on.")
        return FileError(newer.format(file=str(self.path)))


def _set(link: sqlite3.Connection, setting: str) -> None:
    try:
        link.execute(f"PRAGMA {setting}")
    except sqlite3.OperationalError as error:
        # A change of journal does not wait for others. The file works with either kind.
        if error.sqlite_errorcode & 0xFF not in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_READONLY):
            raise


def _add_game(link: sqlite3.Connection, referee: Referee, head: Sequence[object]) -> int:
    rules, names = referee.rules, msgspec.json.encode(referee.names).decode()
    values = (*head, rules.name, str(rules.title), str(referee.seed), names)
    id_ = link.execute("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values).lastrowid
    assert id_ is not None
    setup = zlib.compress(msgspec.json.encode(saves.setup_of(referee)))
    link.execute("INSERT INTO setups VALUES (?, ?)", (id_, setup))
    return id_


def _make_room(link: sqlite3.Connection, spared: int) -> None:
    """Drop the games that have rested longest, until the limits hold."""

    def number(query: str) -> int:
        return int(link.execute(query).fetchone()[0])

    def size() -> int:
        pages = number("PRAGMA page_count") - number("PRAGMA freelist_count")
        return pages * number("PRAGMA page_size")

    oldest = "SELECT id FROM games WHERE id != ? ORDER BY touched LIMIT 1"
    while number("SELECT count(*) FROM games") > MAX_GAMES or size() > MAX_BYTES:
        if not link.execute(f"DELETE FROM games WHERE id = ({oldest})", (spared,)).rowcount:
            raise FileError(_("It is over the limit of {size:g} MB.", size=MAX_BYTES / 1e6))


def shelf() -> Shelf:
    """The one in the data folder."""
    return _shelf_in(data_folder().absolute())


@cache
def _shelf_in(folder: Path) -> Shelf:
    made = Shelf(folder)
    atexit.register(made.close)
    return made
