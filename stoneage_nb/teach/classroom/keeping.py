"""A notebook's work in the data folder, since in a browser every reload ends the kernel."""

import logging
from hashlib import sha256
from typing import Any, Protocol

import msgspec

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.files import data_folder, write_atomically
from stoneage_nb.teach.classroom.page import as_a_click
from stoneage_nb.teach.classroom.transcript import Pupil

log = logging.getLogger(__name__)

_claimed: set[str] = set()


class Worker(Pupil, Protocol):
    @property
    def work(self) -> dict[str, Any]: ...
    @work.setter
    def work(self, data: object) -> None: ...


def keep(unit: Worker) -> None:
    """The first copy of a unit that a kernel shows carries on, and is kept. Others are demos."""
    if (name := unit.work["unit"]) in _claimed:
        return
    _claimed.add(name)
    file = data_folder() / f"work-{sha256(name.encode()).hexdigest()[:12]}.json"
    if file.exists():
        try:
            with as_a_click():
                unit.work = msgspec.json.decode(file.read_bytes())
        except (StoneAgeError, ValueError, RecursionError) as error:
            aside = file.replace(file.with_stem(f"{file.stem}-unreadable"))
            log.warning("Your earlier work could not be opened, and is now %s. %s", aside, error)
    latest = msgspec.json.encode(unit.work)

    def store() -> None:
        nonlocal latest
        if (now := msgspec.json.encode(unit.work)) != latest:
            write_atomically(file, latest := now)

    unit.listeners.append(store)
