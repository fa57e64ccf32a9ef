"""One browser's games. Each is a record of its own, so that two tabs can play two games."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from time import time
from typing import Any

import msgspec
from msgspec import Struct

from stoneage_nb.app.database import StorageError
from stoneage_nb.app.records import Recipe, RoomRecord
from stoneage_nb.app.store import Listing, Shelf, Store, StoredRoom
from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _, joined
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.step_rows import NewerStep, row_of, step_in

VERSION = 1
DEVICE = "browser"
"""The host of every game, whatever key the page has."""

_UNREADABLE = _("That game cannot be opened, and has been left as it is.")


class _Heading(Struct):
    """All versions begin so."""

    version: int
    title: str
    touched: float


class _Game(_Heading):
    record: RoomRecord
    recipe: str
    now: int
    steps: list[tuple[Any, ...]]
    """As in `live/step_rows.py`."""


class BrowserStore(Store):
    """It has no database, and no classes. The worker carries its records to and from IndexedDB."""

    def __init__(self, changed: Callable[[str], None]) -> None:
        self._changed = changed
        self._games: dict[str, _Game | bytes] = {}
        """A record is decoded only when its game is opened."""

    def take(self, code: str, record: bytes | None) -> None:
        if record is None:
            self._games.pop(code, None)
        else:
            self._games[code] = record

    def record_of(self, code: str) -> bytes | None:
        game = self._games.get(code)
        return msgspec.msgpack.encode(game) if isinstance(game, _Game) else game

    @contextmanager
    def together(self) -> Iterator[None]:
        """A record is written whole, once the loop's turn is over."""
        yield

    def shelf_of(self, code: str) -> Shelf | None:
        return "rooms" if code in self._games else None

    def count(self, shelf: Shelf, host: str | None = None) -> int:
        return len(self._games)

    def class_size(self, code: str) -> int:
        return 0

    def listings(self, device: str) -> list[Listing]:
        headings = {code: _heading(game) for code, game in self._games.items()}
        found = [Listing(code, h.title, "solo", True, h.touched) for code, h in headings.items()]
        return sorted(found, key=lambda listing: -listing.touched)

    def delete(self, shelf: Shelf, code: str) -> None:
        del self._games[code]
        self._changed(code)

    def expire(self, in_use: Iterable[str]) -> None:
        """A browser's games are kept until they are deleted."""

    def put_room(self, room: StoredRoom) -> None:
        title, steps = room.recipe.box.rules.title, [*map(row_of, room.history)]
        game = _Game(VERSION, str(title), time(), room.record, room.recipe.text, room.now, steps)
        self._games[room.record.code] = game
        self._changed(room.record.code)

    def update_room(self, record: RoomRecord) -> None:
        self._changing(record.code).record = record

    def add_snapshot(self, code: str, number: int, step: Snapshot) -> None:
        game = self._changing(code)
        game.steps[number:], game.now = [row_of(step)], number

    def set_now(self, code: str, number: int) -> None:
        self._changing(code).now = number

    def _changing(self, code: str) -> _Game:
        game = self._games[code]
        assert isinstance(game, _Game)
        game.touched = time()
        self._changed(code)
        return game

    def room(self, code: str) -> StoredRoom:
        try:
            game = self._games[code]
            if isinstance(game, bytes):
                game = msgspec.msgpack.decode(game, type=_Game)
            if game.version != VERSION or game.record.code != code:
                raise ValueError
            rules = Recipe(game.recipe).box.rules
            steps = [step_in(row, lambda: rules.name) for row in game.steps]
            if not 0 <= game.now < len(steps):
                raise ValueError
        except StoneAgeError as error:  # As for a teacher's game that the site no longer has.
            raise StorageError(joined([_UNREADABLE, error.message])) from None
        except (ValueError, TypeError, RecursionError, NewerStep):
            why = _("It is damaged, or from a newer version.")
            raise StorageError(joined([_UNREADABLE, why])) from None
        self._games[code] = game
        return StoredRoom(game.record, Recipe(game.recipe), steps, game.now)


def _heading(game: _Game | bytes) -> _Heading:
    if isinstance(game, _Game):
        return game
    with suppress(ValueError, RecursionError):
        return msgspec.msgpack.decode(game, type=_Heading)
    return _Heading(0, "?", 0)  # Listed all the same, so that it can be deleted.
