"""Which steps a learner has done: in a file for notebooks, or in a visitor's own browser."""

import re
from pathlib import Path

from msgspec import Struct

from stoneage_nb.core.errors import FileError
from stoneage_nb.core.messages import _, joined
from stoneage_nb.live.records import RecordFormat, TooNew

FILE_NAME = "tutorial-progress.json"


class _Record(Struct):
    done: list[str] = []
    """Each step as "game/chapter/step", by their ids."""


def _upgraded(record: _Record, version: int) -> _Record:
    """Version 1 named a step by its English title, from which the step's id was then made."""
    done = []
    for key in record.done:
        chapter, slash, title = key.rpartition("/")
        words = re.findall(r"[a-z0-9]+", title.lower().replace("'", ""))
        done.append(chapter + slash + "-".join(words))
    return _Record(done)


_FORMAT = RecordFormat("stoneage-nb tutorial progress", 2, _Record, _upgraded)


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
            record, aside = _FORMAT.read(self.file)
        except FileError as error:
            self._give_up(error)
            return
        if aside:
            self.trouble = _(
                "Your progress file was damaged, so it was set aside as {file}.", file=aside
            )
        else:
            self.done = set(record.done)

    def _write(self) -> None:
        if self.file is None:
            return
        try:
            _FORMAT.write(self.file, _Record(sorted(self.done)))
        except FileError as error:
            self._give_up(error)

    def _give_up(self, error: FileError) -> None:
        self.file = None
        remedy = "" if isinstance(error, TooNew) else _("STONEAGE_DATA can name another folder.")
        self.trouble = joined([_("Your progress cannot be kept."), error.message, remedy])


class BrowserProgress(Progress):
    """The script sends what the browser has stored, and stores what it is sent."""

    def __init__(self) -> None:
        super().__init__()
        self._received: str | None = None
        self._damaged = self._too_new = False

    def receive(self, text: str) -> None:
        self._received, self._damaged = text, False
        try:
            record = _FORMAT.parse(text.encode(), "localStorage") if text else _Record()
        except TooNew:
            self._too_new = True
            self.trouble = _("Your progress is from a newer version; upgrade stoneage_nb to go on.")
            return
        if record is not None:
            self.done.update(record.done)
        else:
            self._damaged = True
            self.trouble = _(
                "The progress that this browser kept was damaged, so it was set aside."
            )

    def for_script(self) -> dict[str, object] | None:
        if self._too_new:
            return None
        text = _FORMAT.dump(_Record(sorted(self.done))).decode()
        return {"received": self._received, "text": text, "damaged": self._damaged}
