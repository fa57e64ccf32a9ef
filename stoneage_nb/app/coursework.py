"""What each pupil of a class has done in its lessons, labs and tutorial chapters."""

from collections.abc import Iterator
from time import time
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from stoneage_nb.app.database import Database
from stoneage_nb.app.store import reading
from stoneage_nb.teach.classroom.work import Work


class Sheet(Struct, frozen=True, omit_defaults=True):
    """One pupil's, in one activity."""

    stage: int = 0
    """From 0. In a chapter, the step."""
    work: Work | None = None
    """In a lesson or lab."""
    thrown: tuple[int, ...] = ()
    """For each of the work's throws, its place among those of the whole class."""
    done: tuple[int, ...] = ()
    """A chapter's steps."""
    game: str = ""
    """A coached game that is under way."""


class Coursework:
    def __init__(self, database: Database, code: str) -> None:
        self._database, self._code = database, code
        self._activity = ""
        self._sheets: dict[str, Sheet] = {}
        self._units: dict[str, Any] = {}
        self._throws = 0

    def sheets(self, activity: str) -> dict[str, Sheet]:
        """By the pupil's id. Only the latest activity's stay in memory."""
        if activity != self._activity:
            query = "SELECT pupil, record FROM sheets WHERE class = ? AND activity = ?"
            with reading(self._code):
                rows = self._database.run(query, self._code, activity)
                self._sheets = {who: msgspec.json.decode(text, type=Sheet) for who, text in rows}
            self._activity, self._units = activity, {}
            places = (place for sheet in self._sheets.values() for place in sheet.thrown)
            self._throws = max(places, default=0)
        return self._sheets

    def units(self, activity: str) -> dict[str, Any]:
        """The lesson or lab that each pupil has open. All of a pupil's pages share it."""
        self.sheets(activity)
        return self._units

    def keep(self, activity: str, pupil_id: str, sheet: Sheet) -> bool:
        """It is on the disk when this returns. False if it was there already."""
        before = self.sheets(activity).get(pupil_id)
        thrown = before.thrown if before else ()
        new = len(sheet.work.throws) - len(thrown) if sheet.work else 0
        sheet = replace(sheet, thrown=(*thrown, *range(self._throws + 1, self._throws + 1 + new)))
        if sheet == before:
            return False
        text, run = msgspec.json.encode(sheet).decode(), self._database.run
        with self._database.together():
            run(
                "INSERT INTO sheets VALUES (?, ?, ?, ?) ON CONFLICT (class, activity, pupil) "
                "DO UPDATE SET record = excluded.record",
                *(self._code, activity, pupil_id, text),
            )
            run("UPDATE classes SET touched = ? WHERE code = ?", time(), self._code)
        self._sheets[pupil_id], self._throws = sheet, self._throws + new
        return True

    def erase(self, pupil_id: str) -> None:
        self._database.run("DELETE FROM sheets WHERE class = ? AND pupil = ?", self._code, pupil_id)

    def forget(self, pupil_id: str) -> None:
        """Once the erasing is on the disk."""
        self._sheets.pop(pupil_id, None)
        self._units.pop(pupil_id, None)

    def stored(self) -> Iterator[tuple[str, str, str]]:
        """Every activity, pupil and sheet as JSON, in the order in which they were begun."""
        query = "SELECT activity, pupil, record FROM sheets WHERE class = ? ORDER BY rowid"
        return iter(self._database.run(query, self._code))
