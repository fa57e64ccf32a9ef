"""One stored game and its audience. Each change is on the disk before it is in memory."""

from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from stoneage_nb.app import keys, privileges
from stoneage_nb.app.audience import Audience
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.records import Moves, Recipe, RoomRecord
from stoneage_nb.app.room_bots import RoomBots
from stoneage_nb.app.room_seats import STAND_IN, Seats, players_in, seats_of
from stoneage_nb.app.room_undo import UndoByConsent
from stoneage_nb.app.store import Store, StoredRoom
from stoneage_nb.core.messages import _
from stoneage_nb.live.game import follow, game_of
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee, clean_seed


def dealt(record: RoomRecord, recipe: Recipe) -> StoredRoom:
    """A new deal for a room, from a seed that nobody knows."""
    referee = Referee(recipe.box, players_in(recipe.box, record.seats), clean_seed(None))
    record = replace(record, seed=str(referee.seed), host_knows=False, peeks=(), eager=())
    return StoredRoom(record, recipe, referee.history, 0)


class Room:
    def __init__(self, store: Store, stored: StoredRoom, executor: Executor | None) -> None:
        self._store, self.executor = store, executor
        self.audience = Audience()
        self.edition = 0
        """Goes up whenever the tables on screen must be laid anew."""
        self.closed = False
        self.on_change: Callable[[Room], None] = lambda room: None
        self.before_rematch: Callable[[Room], None] = lambda room: None
        self._take(stored)

    def _take(self, stored: StoredRoom) -> None:
        self.record, self.recipe = stored.record, stored.recipe
        players = players_in(self.recipe.box, self.record.seats)
        seed = int(self.record.seed)
        course = stored.history, stored.now, self.record.peeks
        self.referee = Referee(self.recipe.box, players, seed, *course)
        self.referee.keeper = self
        follow(game_of(self.referee), self._moved)
        self.bots = self.referee.bots = RoomBots(self.referee, self.recipe, self.tell)
        self.undo = UndoByConsent(
            self.referee,
            lambda: self.record.undo,
            lambda request: self._change(undo=request),
            self.tell,
            self.wake_bots,
        )
        self._status: tuple[object, str] = (None, "")

    # As the referee's keeper

    def add(self, number: int, snapshot: Snapshot) -> None:
        with self._moving():
            self._store.add_snapshot(self.record.code, number, snapshot)

    def go_to(self, number: int) -> None:
        with self._moving():
            self._store.set_now(self.record.code, number)

    @contextmanager
    def _moving(self) -> Iterator[None]:
        """A request to undo lapses in the same write as the move."""
        self._check_open()
        record = replace(self.record, undo=None)
        with self._store.together():
            yield
            if self.record.undo:
                self._store.update_room(record)
        self.record = record

    def keep_peeks(self, peeks: tuple[int, ...]) -> None:
        self._change(peeks=peeks)

    def _check_open(self) -> None:
        if self.closed:
            raise Refusal(_("This game has been closed."))

    # Changes, and who hears of them

    def _moved(self) -> None:
        self.on_change(self)

    def tell(self) -> None:
        self.audience.tell()
        self.on_change(self)

    def _change(self, **fields: Any) -> None:
        self._check_open()
        record = replace(self.record, **fields)
        players = players_in(self.recipe.box, record.seats)
        relaid = (record.seats, record.started) != (self.record.seats, self.record.started)
        if relaid:
            record = replace(record, undo=None)
        self._store.update_room(record)
        self.record, self.referee.players = record, players
        if relaid:
            self.edition += 1
        self.tell()
        if relaid:
            self.wake_bots()

    def wake_bots(self) -> None:
        if self.record.started:
            self.bots.wake(self.executor)

    def resume(self) -> None:
        """After loading. A game on one device that was left after an undo stays ready for redo."""
        if self.record.kind != "solo" or self.referee.redo_target() is None:
            self.wake_bots()

    def close(self) -> None:
        self.closed = True
        self.bots.stop()
        if self.record.kind != "table":  # A class tells its pupils itself.
            self.audience.tell()

    @property
    def over(self) -> bool:
        return self.referee.over

    @property
    def status(self) -> str:
        """The line that a spectator sees."""
        referee = self.referee
        if self._status[0] != (moment := (referee.revision, self.edition)):
            words = referee.rules.status(referee.box, referee.view(None), self.credited)
            self._status = (moment, words)
        return self._status[1]

    @property
    def seat_moves(self) -> tuple[Moves, ...]:
        steps = self.referee.history[: self.referee.now + 1]
        made = Counter((step.seat, step.cause) for step in steps)
        return tuple(Moves(made[n, "human"], made[n, "bot"]) for n in range(len(self.record.seats)))

    @property
    def credited(self) -> tuple[str, ...]:
        """The seats' names. Once the game is over, a seat that a bot mostly played is the bot's."""
        if not self.over:
            return self.referee.shown_names
        seats = zip(self.referee.shown_names, self.record.seats, self.seat_moves, strict=True)
        return tuple(
            _("A bot for {name}", name=name) if seat.holder and moves.mostly_by_bot else name
            for name, seat, moves in seats
        )

    @property
    def seats(self) -> Seats:
        return Seats(self.record, self.referee.names, self.audience, self._change)

    # Games

    def rematch(self, who: str) -> None:
        """Once every player who is here has asked, so that nobody loses a game still looked at."""
        if (seat := self.record.seat_of(who)) is None:
            self.seats.need_host(who, privileges.DEAL_AGAIN)
        if not self.over:
            raise Refusal(_("This game is still going; finish it first."))
        if seat is not None and set(self.not_eager) - {seat}:
            self._change(eager=tuple({*self.record.eager, seat}))
            return
        self.before_rematch(self)
        # A bot that stood in for somebody who is here gives the seat back.
        present = self.audience.present
        seats = [
            replace(one, bot="") if one.holder in present else one for one in self.record.seats
        ]
        if self.record.kind == "table":  # A class's table does not wait for whoever has gone.
            seats = [
                replace(one, bot=STAND_IN) if one.holder and one.holder not in present else one
                for one in seats
            ]
        record = replace(self.record, game=self.record.game + 1, seats=tuple(seats))
        self._replace(dealt(record, self.recipe))

    @property
    def not_eager(self) -> list[int]:
        """The seats of those who are here and have not asked to play again."""
        here = (
            n for n, seat in enumerate(self.record.seats) if seat.holder in self.audience.present
        )
        return [seat for seat in here if seat not in self.record.eager]

    def become(self, other: Referee) -> None:
        """Another game on the same device."""
        record = replace(
            self.record, seed=str(other.seed), seats=seats_of(other), peeks=other.peeks
        )
        self._replace(StoredRoom(record, Recipe.of(other.box), other.history, other.now))

    def _replace(self, stored: StoredRoom) -> None:
        self._check_open()
        self._store.put_room(stored)
        self.bots.stop()
        self._take(stored)
        self.edition += 1
        self.tell()
        self.resume()

    # The host

    def new_key(self, who: str) -> str:
        """Any earlier key stops working."""
        self.seats.need_host(who, privileges.MOVE_HOST)
        key = keys.new_key(self.record.code)
        self._change(key=keys.digest_of(key))
        return key

    def admit_key_holder(self, device: str) -> None:
        """The host's rights and seat move to this device."""
        record = self.record
        if device == record.host:
            return
        if record.seat_of(device) is not None:  # Or the next move would carry off its hand.
            raise Refusal(_("This device has a seat in that room; use the key on another one."))
        seats = (replace(s, holder=device) if s.holder == record.host else s for s in record.seats)
        self._change(host=device, seats=tuple(seats))

    def show_host(self, who: str, privilege: privileges.Privilege) -> None:
        """Before the host sees hidden cards, which the players then get to know."""
        self.seats.need_host(who, privilege)
        if not self.record.host_knows:
            self._change(host_knows=True)
