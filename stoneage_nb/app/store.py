"""Rooms and classes in the database."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from time import time
from typing import Literal, NamedTuple

import msgspec

from stoneage_nb.app import limits
from stoneage_nb.app.database import Database, StorageError
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.records import ClassRecord, Recipe, Result, RoomRecord
from stoneage_nb.core.errors import MissingGame
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.step_rows import COLUMNS, NewerStep, row_of, step_in

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
"""No vowels, so that a code spells no word, and nothing that looks like a digit."""
CODE_LENGTH = 5

Shelf = Literal["rooms", "classes"]

_RESULT = msgspec.json.Decoder(Result)


def random_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _letter in range(CODE_LENGTH))


class StoredRoom(NamedTuple):
    record: RoomRecord
    recipe: Recipe
    history: Sequence[Snapshot]
    now: int


class Listing(NamedTuple):
    """A line in a device's list of games."""

    code: str
    title: str
    kind: str
    hosted: bool
    touched: float


class Store:
    def __init__(self, folder: Path) -> None:
        self.database = Database(folder)
        self._run = self.database.run

    def together(self) -> AbstractContextManager[None]:
        return self.database.together()

    def shelf_of(self, code: str) -> Shelf | None:
        if self._run("SELECT 1 FROM classes WHERE code = ?", code):
            return "classes"
        found = self._run("SELECT 1 FROM rooms WHERE code = ? AND class IS NULL", code)
        return "rooms" if found else None

    def free_code(self) -> str:
        while True:
            code = random_code()
            if not self.shelf_of(code):
                return code

    def count(self, shelf: Shelf, host: str | None = None) -> int:
        own = "class IS NULL" if shelf == "rooms" else "1"
        query = f"SELECT count(*) FROM {shelf} WHERE {own} AND coalesce(host = ?, 1)"
        return int(self._run(query, host)[0][0])

    def listings(self, device: str) -> list[Listing]:
        playing = "SELECT title FROM rooms WHERE class = classes.code ORDER BY code LIMIT 1"
        others = "CASE WHEN json_valid(record) THEN json_extract(record, '$.other_devices') END"
        rows = self._run(
            "SELECT code, title, json_extract(record, '$.kind'), host = ?, touched FROM rooms "
            "WHERE class IS NULL AND instr(devices, ?) AND json_valid(record) UNION ALL "
            f"SELECT code, coalesce(({playing}), title), 'class', host = ? OR instr({others}, ?), "
            "touched FROM classes WHERE instr(devices, ?) ORDER BY touched DESC",
            *[device] * 5,
        )
        return [Listing(code, title, kind, bool(own), at) for code, title, kind, own, at in rows]

    def delete(self, shelf: Shelf, code: str) -> None:
        with self.together():
            self._run(f"DELETE FROM {shelf} WHERE code = ?", code)
            self._drop_unused_boxes()
        self.database.scrub()

    def expire(self, in_use: Iterable[str]) -> None:
        """Delete what nobody has changed for `KEPT_DAYS`, unless it is open now."""
        old = time() - limits.KEPT_DAYS * 86_400
        stale = "touched < ? AND code NOT IN (SELECT value FROM json_each(?))"
        played = "SELECT 1 FROM rooms WHERE class = classes.code AND touched >= ?"
        codes = _json(list(in_use))
        with self.together():
            self._run(f"DELETE FROM rooms WHERE class IS NULL AND {stale}", old, codes)
            self._run(
                f"DELETE FROM classes WHERE {stale} AND NOT EXISTS ({played})", old, codes, old
            )
            self._drop_unused_boxes()

    def _drop_unused_boxes(self) -> None:
        used = "SELECT box FROM rooms UNION SELECT box FROM classes"
        self._run(f"DELETE FROM boxes WHERE digest NOT IN ({used})")

    def _put_box(self, recipe: Recipe) -> tuple[str, str]:
        self._run("INSERT OR IGNORE INTO boxes VALUES (?, ?)", recipe.digest, recipe.text)
        return recipe.digest, recipe.box.rules.title

    # Rooms

    def put_room(self, room: StoredRoom) -> None:
        """A new room, or a new game in an old one."""
        record = room.record
        with self.together():
            self._run("DELETE FROM rooms WHERE code = ?", record.code)
            self._run(
                "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, 0, ?, '', '')",
                *(record.code, record.class_code, *self._put_box(room.recipe)),
                *(record.host, room.now),
            )
            self.update_room(record)
            for number, step in enumerate(room.history):
                self._insert_snapshot(record.code, number, step)

    def update_room(self, record: RoomRecord) -> None:
        devices = " ".join([record.host, *(seat.holder for seat in record.seats)])
        query = "UPDATE rooms SET record = ?, host = ?, devices = ?, touched = ? WHERE code = ?"
        self._run(query, _json(record), record.host, devices, time(), record.code)

    def add_snapshot(self, code: str, number: int, step: Snapshot) -> None:
        with self.together():
            self._run("DELETE FROM steps WHERE room = ? AND number >= ?", code, number)
            self._insert_snapshot(code, number, step)
            self.set_now(code, number)

    def _insert_snapshot(self, code: str, number: int, step: Snapshot) -> None:
        if number > limits.STEPS:
            raise Refusal(
                ngettext(
                    "A game on this server can have up to {n:,} move. "
                    "Carry on with its saved file in a notebook.",
                    "A game on this server can have up to {n:,} moves. "
                    "Carry on with its saved file in a notebook.",
                    limits.STEPS,
                )
            )
        query = "INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
        self._run(query, code, number, *row_of(step))

    def set_now(self, code: str, number: int) -> None:
        self._run("UPDATE rooms SET now = ?, touched = ? WHERE code = ?", number, time(), code)

    def room(self, code: str) -> StoredRoom:
        query = "SELECT record, recipe, now FROM rooms JOIN boxes ON box = digest WHERE code = ?"
        ((record, recipe, now),) = self._run(query, code)
        rows = self._run(f"SELECT {COLUMNS} FROM steps WHERE room = ? ORDER BY number", code)
        try:
            steps = [step_in(row, lambda: Recipe(recipe).box.rules.name) for row in rows]
        except NewerStep:
            raise StorageError(
                _(
                    "This game is from a newer version, and has been left as it is. Whoever runs "
                    "the server should upgrade stoneage_nb."
                )
            ) from None
        if not 0 <= now < len(steps):
            raise ValueError("steps are missing")
        return StoredRoom(msgspec.json.decode(record, type=RoomRecord), Recipe(recipe), steps, now)

    # Classes

    def put_class(self, record: ClassRecord, recipe: Recipe) -> None:
        devices = " ".join([*record.teachers, *(pupil.device for pupil in record.pupils)])
        with self.together():
            self._run(
                "INSERT INTO classes VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (code) DO UPDATE "
                "SET box = excluded.box, title = excluded.title, touched = excluded.touched, "
                "host = excluded.host, devices = excluded.devices, record = excluded.record",
                *(record.code, *self._put_box(recipe), record.teacher),
                *(time(), devices, _json(record)),
            )

    def class_record(self, code: str) -> tuple[ClassRecord, Recipe]:
        query = "SELECT record, recipe FROM classes JOIN boxes ON box = digest WHERE code = ?"
        ((record, recipe),) = self._run(query, code)
        return msgspec.json.decode(record, type=ClassRecord), Recipe(recipe)

    def class_size(self, code: str) -> int:
        """The number of positions and results that opening a class has to read."""
        ((steps,),) = self._run("SELECT total(now + 1) FROM rooms WHERE class = ?", code)
        ((results,),) = self._run("SELECT count(*) FROM results WHERE class = ?", code)
        return int(steps + results)

    def tables(self, code: str) -> Iterator[StoredRoom]:
        rows = self._run("SELECT code FROM rooms WHERE class = ?", code)
        return (self.room(row[0]) for row in rows)

    def clear_tables(self, code: str) -> None:
        self._run("DELETE FROM rooms WHERE class = ?", code)

    def put_result(self, code: str, result: Result) -> None:
        key = (code, result.round, result.table, result.game)
        self._run("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?, ?)", *key, _json(result))

    def results(self, code: str) -> Iterator[Result]:
        rows = self._run("SELECT record FROM results WHERE class = ?", code)
        return (_RESULT.decode(row[0]) for row in rows)


@contextmanager
def reading(code: str) -> Iterator[None]:
    """Around the opening of one room or class, so that a damaged one spoils no other."""
    try:
        yield
    except StorageError:
        raise
    except MissingGame as error:
        waits = _("That game cannot be opened yet.")
        raise StorageError(joined([waits, error.message])) from None
    except Exception as error:
        raise StorageError(
            _(
                "What the server holds for {code} is damaged, and has been left as it is. Other "
                "games are not affected; start a new one, or open a saved copy.",
                code=code,
            )
        ) from error


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
