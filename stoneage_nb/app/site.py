"""All that one server's visitors share: the store, and the rooms and classes that are in memory."""

import gc
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Literal, Protocol

from stoneage_nb.app import keys, limits
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.database import StorageError
from stoneage_nb.app.library import Library
from stoneage_nb.app.limits import Allowance, Refusal
from stoneage_nb.app.records import ClassRecord, Recipe, RoomRecord
from stoneage_nb.app.room import Room
from stoneage_nb.app.room_seats import seats_of
from stoneage_nb.app.store import CODE_LENGTH, Shelf, Store, StoredRoom, reading
from stoneage_nb.app.waiting import Waiting
from stoneage_nb.app.warming import warm_up
from stoneage_nb.app.workers import Workers
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.jobs import Run, running_loop, soon
from stoneage_nb.live.referee import Referee

if TYPE_CHECKING:
    from stoneage_nb.ui.editor.desk import Desk

_SWEEP_SECONDS = 2
_EXPIRY_SECONDS = 3600
_READ_AT_ONCE = 500
"""Positions and results. A larger class is loaded in slices, while its pages wait."""

log = logging.getLogger(__name__)


class Page(Protocol):
    gone: Callable[[], bool]
    """Whether its browser has left."""

    def close(self) -> None: ...


class Site:
    in_browser = False
    """Then it serves one device, which keeps its own games."""
    notebooks = ""
    """Where JupyterLite is, if the site has it."""

    def __init__(self, folder: Path) -> None:
        self.notes_key = ""
        # Apart, so that neither a bot's move nor a file queues behind a class's simulations.
        self.thinkers: Executor | None = None
        self.simulators: Executor | None = None
        self.clerks: Executor | None = None
        self._equip(folder)
        self.lan: Callable[[], Sequence[str]] = tuple
        """This computer's addresses, for links that are made on it and opened elsewhere."""
        self.library = Library()
        self.open: dict[str, Room | Classroom] = {}
        self.pages: set[Page] = set()
        self.drafts: dict[str, tuple[Desk, float]] = {}
        """What each device last had in the card editor, and when."""
        self.warming = Waiting()
        self._loading: dict[str, Waiting] = {}
        self._allowances: dict[str, Allowance] = {}
        self._started = False
        self._expired_at = -float(_EXPIRY_SECONDS) + monotonic()
        self._most_held = 0
        self.sweep()

    def _equip(self, folder: Path) -> None:
        self.store = Store(folder)
        self.notes_key = keys.notes_key(folder)
        self.thinkers = Workers(longest_task_seconds=120)
        self.simulators, self.clerks = Workers(), Workers()

    def device_with(self, key: str) -> str:
        return sha256(key.encode()).hexdigest()[:32]

    def opens_notes(self, secret: str) -> bool:
        return keys.fits(secret, keys.digest_of(self.notes_key))

    def close(self) -> None:
        for waiting in (self.warming, *self._loading.values()):
            waiting.job.stop()
        for page in list(self.pages):
            page.close()
        for place in self.open.values():
            place.close()
        for workers in filter(None, (self.thinkers, self.simulators, self.clerks)):
            workers.shutdown()
        self.store.database.close()

    # Limits

    def charge(self, address: str, tokens: int = 1) -> None:
        most = limits.PER_ADDRESS_PER_MINUTE
        allowance = self._allowances.setdefault(address, Allowance(most / 60, most))
        if allowance.left < 1:
            raise Refusal(
                ngettext(
                    "Your network has opened over {n:,} page, room or wrong code in a minute. "
                    "Wait a few seconds, then try again.",
                    "Your network has opened over {n:,} pages, rooms and wrong codes in a minute. "
                    "Wait a few seconds, then try again.",
                    most,
                )
            )
        allowance.spend(tokens)

    def admit(self, page: Page, address: str) -> None:
        self.charge(address)
        if len(self.pages) >= limits.PAGES:
            raise Refusal(
                ngettext(
                    "This server is full: it has {n:,} page open. Try again in a minute.",
                    "This server is full: it has {n:,} pages open. Try again in a minute.",
                    limits.PAGES,
                )
            )
        self.pages.add(page)
        self._most_held = max(self._most_held, len(self.pages) + len(self.open))
        if not self._started and running_loop():
            self._started = True
            soon(self._keep_sweeping, _SWEEP_SECONDS)
            self.warming.job.call(warm_up)

    def _check_space(self, shelf: Shelf, host: str, most: int, most_each: int) -> None:
        if self.store.count(shelf, host) >= most_each:
            raise Refusal(_device_is_full(shelf, most_each))
        if self.store.count(shelf) >= most:
            remedy = ngettext(
                "Delete some of yours, or wait until old ones expire after {n} day.",
                "Delete some of yours, or wait until old ones expire after {n} days.",
                limits.KEPT_DAYS,
            )
            raise Refusal(joined([_server_is_full(shelf, most), remedy]))

    # Rooms and classes

    def new_room(
        self, host: str, kind: Literal["solo", "shared"], game: Referee, host_knows: bool
    ) -> Room:
        self._check_space("rooms", host, limits.ROOMS, limits.ROOMS_PER_DEVICE)
        code, seats = self.store.free_code(), seats_of(game)
        record = RoomRecord(
            code, kind, host, str(game.seed), seats, kind == "solo", host_knows, peeks=game.peeks
        )
        stored = StoredRoom(record, Recipe.of(game.box), game.history, game.now)
        self.store.put_room(stored)
        room = self.open[code] = Room(self.store, stored, self.thinkers)
        room.resume()
        return room

    def new_class(self, teacher: str, game: Referee) -> Classroom:
        self._check_space("classes", teacher, limits.CLASSES, limits.CLASSES_PER_DEVICE)
        code = self.store.free_code()
        record = ClassRecord(code, teacher, Classroom.bots_in(game))
        self.store.put_class(record, Recipe.of(game.box))
        classroom = self.open[code] = Classroom(self.store, code, self.thinkers)
        return classroom

    def loading(self, typed: str) -> Waiting | None:
        """What to wait for before `find`, if a code stands for a large class that is on disk."""
        code = _code_in(typed)
        self._loading = {key: one for key, one in self._loading.items() if not one.over}
        known = code in self.open or code in self._loading
        if not known and self.store.class_size(code) > _READ_AT_ONCE:
            waiting = self._loading[code] = Waiting()
            waiting.job.start(partial(self._load, code), in_slices=True)
        return self._loading.get(code)

    def _load(self, code: str, run: Run) -> Pausable[None]:
        place: Room | Classroom
        with reading(code):
            if self.store.shelf_of(code) == "rooms":
                place = Room(self.store, self.store.room(code), self.thinkers)
            else:
                place = Classroom(self.store, code, self.thinkers)
                yield from place.load(run)
        if self.open.setdefault(code, place) is place:
            place.resume()

    def find(self, typed: str, device: str) -> Room | Classroom | None:
        """What a code stands for. A game on one device exists for that device alone."""
        code = _code_in(typed)
        if code not in self.open and self.store.shelf_of(code):
            Run().complete(partial(self._load, code))
        place = self.open.get(code)
        if isinstance(place, Room) and place.record.kind == "solo" and place.record.host != device:
            return None
        return place

    def delete(self, code: str, device: str) -> None:
        own = [one for one in self.store.listings(device) if one.code == code and one.hosted]
        if not own:
            raise Refusal(_("Only whoever started a game or class can delete it."))
        self.store.delete("classes" if own[0].kind == "class" else "rooms", code)
        if waiting := self._loading.pop(code, None):
            waiting.give_up()
        if place := self.open.pop(code, None):
            place.close()

    def keep_draft(self, device: str, desk: "Desk") -> None:
        self.drafts.pop(device, None)
        self.drafts[device] = (desk, monotonic())
        if len(self.drafts) > limits.PAGES:
            del self.drafts[next(iter(self.drafts))]

    # Housekeeping

    def _keep_sweeping(self) -> None:
        soon(self._keep_sweeping, _SWEEP_SECONDS)
        self.sweep()

    def sweep(self) -> None:
        for page in [page for page in self.pages if page.gone()]:
            page.close()
        for code, place in list(self.open.items()):
            if place.audience.idle_seconds > limits.IDLE_SECONDS:
                self.open.pop(code).close()
                continue
            for room in [place] if isinstance(place, Room) else place.tables:
                if room.bots.trouble:
                    room.wake_bots()
        now = monotonic()
        self._allowances = {key: one for key, one in self._allowances.items() if not one.full}
        fresh = now - limits.DRAFT_SECONDS
        self.drafts = {key: draft for key, draft in self.drafts.items() if draft[1] > fresh}
        if now - self._expired_at >= _EXPIRY_SECONDS:
            self._expired_at = now
            try:
                self.store.expire([*self.open, *self._loading])
            except StorageError as error:
                log.error("Old games could not be deleted: %s", error)
        if (held := len(self.pages) + len(self.open)) < self._most_held / 2:
            self._most_held = held
            _give_memory_back()


def _device_is_full(shelf: Shelf, n: int) -> str:
    if shelf == "rooms":
        return ngettext(
            "This device already has {n} game; delete it on the home page.",
            "This device already has {n} games; delete some on the home page.",
            n,
        )
    return ngettext(
        "This device already has {n} class; delete it on the home page.",
        "This device already has {n} classes; delete some on the home page.",
        n,
    )


def _server_is_full(shelf: Shelf, n: int) -> str:
    if shelf == "rooms":
        return ngettext(
            "This server already holds {n:,} game.", "This server already holds {n:,} games.", n
        )
    return ngettext(
        "This server already holds {n:,} class.", "This server already holds {n:,} classes.", n
    )


def _code_in(typed: str) -> str:
    """Empty if it cannot be one."""
    code = keys.letters_of(typed)
    return code if len(code) == CODE_LENGTH and code.isascii() else ""


def _give_memory_back() -> None:
    import ctypes

    gc.collect()
    with suppress(OSError, AttributeError):  # Only glibc has to be asked.
        ctypes.CDLL("libc.so.6").malloc_trim(0)
