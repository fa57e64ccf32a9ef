"""One stored game, with who sits where. Each change is on the disk before it is in memory."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from stoneage_nb.app import limits, privileges
from stoneage_nb.app.audience import Audience
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.records import Recipe, RoomRecord, Seat, clean_nickname
from stoneage_nb.app.room_bots import RoomBots
from stoneage_nb.app.store import Store, StoredRoom
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.messages import _
from stoneage_nb.core.rules import Box
from stoneage_nb.live.game import follow, game_of
from stoneage_nb.live.history import Step
from stoneage_nb.live.players import Player, seat_players
from stoneage_nb.live.referee import Referee, clean_seed

STAND_IN = "basic"
SPARE = Seat(bot=STAND_IN, spare=True)


@dataclass
class UndoRequest:
    seat: int
    target: int
    waiting_for: set[int]
    revision: int


def seats_of(referee: Referee) -> tuple[Seat, ...]:
    """A game's seats, with nobody in them yet."""
    return tuple(
        Seat(name, bot=bot.kind, playouts=bot.playouts and min(bot.playouts, limits.PLAYOUTS))
        if bot
        else Seat(name)
        for name, bot in referee.players
    )


def players_in(box: Box, seats: Sequence[Seat]) -> tuple[Player, ...]:
    sitters = [
        Bot(seat.bot, seat.name or None, seat.playouts)
        if seat.bot
        else seat.name or f"Player {number}"
        for number, seat in enumerate(seats, 1)
    ]
    return seat_players(box.rules, sitters)


def dealt(record: RoomRecord, recipe: Recipe) -> StoredRoom:
    """A new deal for a room, from a seed that nobody knows."""
    referee = Referee(recipe.box, players_in(recipe.box, record.seats), clean_seed(None))
    record = replace(record, seed=str(referee.seed), host_knows=False)
    return StoredRoom(record, recipe, referee.steps, 0)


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
        self.referee = Referee(self.recipe.box, players, seed, stored.steps, stored.now)
        self.referee.keeper = self
        follow(game_of(self.referee), self._moved)
        self.bots = self.referee.bots = RoomBots(self.referee, self.recipe, self.tell)
        self._undo: UndoRequest | None = None
        self._news = ("", 0)
        self.eager: set[int] = set()
        self._status: tuple[object, str] = (None, "")

    # As the referee's keeper

    def add(self, number: int, step: Step) -> None:
        self._check_open()
        self._store.add_step(self.record.code, number, step)

    def go_to(self, number: int) -> None:
        self._check_open()
        self._store.set_now(self.record.code, number)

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
        self._store.update_room(record)
        relaid = (record.seats, record.started) != (self.record.seats, self.record.started)
        self.record, self.referee.players = record, players
        if relaid:
            self.edition += 1
            self._undo = None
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
        return not self.referee.to_move

    @property
    def status(self) -> str:
        """The line that a spectator sees."""
        referee = self.referee
        if self._status[0] != (moment := (referee.revision, self.edition)):
            words = referee.rules.status(referee.box, referee.view(None), referee.names)
            self._status = (moment, words)
        return self._status[1]

    # Seats

    def seat_of(self, who: str) -> int | None:
        return next((n for n, seat in enumerate(self.record.seats) if seat.holder == who), None)

    def need_host(self, who: str, privilege: privileges.Privilege) -> None:
        if who != self.record.host:
            in_class = self.record.kind == "table"
            raise Refusal(privilege.in_a_class if in_class else privilege.in_a_room)

    def _seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.record.seats):
            raise Refusal(_("There is no such seat at this table."))
        return self.record.seats[number]

    def put(self, number: int, seat: Seat, **more: Any) -> None:
        seats = self.record.seats
        self._change(seats=(*seats[:number], seat, *seats[number + 1 :]), **more)

    @property
    def free_seat(self) -> int | None:
        return next((n for n, seat in enumerate(self.record.seats) if seat.free), None)

    def sit(self, who: str, number: int | None, name: str) -> None:
        """By default in a free seat of that name, or the first. The last seat starts the game."""
        name = clean_nickname(name)
        if self.seat_of(who) is not None:
            raise Refusal(_("You have a seat already."))
        own = (n for n, seat in enumerate(self.record.seats) if seat.free and seat.name == name)
        if number is None and (number := next(own, self.free_seat)) is None:
            raise Refusal(_("Every seat is taken, but you can watch."))
        if not self._seat(number).free:
            raise Refusal(_("That seat is taken; choose another, or watch."))
        others = [other for n, other in enumerate(self.referee.names) if n != number]
        if name.casefold() in map(str.casefold, others):
            raise Refusal(
                _("Somebody here is already called {name}; choose another nickname.", name=name)
            )
        # A host who can free seats could otherwise look into one hand after another.
        peeks = self.record.started and who == self.record.host
        last = sum(seat.free for seat in self.record.seats) == 1
        started, host_knows = self.record.started or last, self.record.host_knows or peeks
        self.put(number, Seat(name, who), started=started, host_knows=host_knows)

    def free(self, who: str, number: int) -> None:
        """Open a seat to anybody."""
        seat = self._seat(number)
        if seat.holder != who or self.record.started:
            self.need_host(who, privileges.FREE_A_SEAT)
        self.put(number, Seat(seat.name if self.record.started else ""))

    def may_call_bot(self, who: str, number: int) -> bool:
        seat = self._seat(number)
        stranded = self.seat_of(who) is not None and seat.holder not in self.audience.present
        return not seat.bot and (who in (self.record.host, seat.holder) or stranded)

    def call_bot(self, who: str, number: int) -> None:
        """A bot plays the seat until its owner takes it back."""
        seat = self._seat(number)
        if not self.record.started or not self.may_call_bot(who, number):
            raise Refusal(
                _("A bot can take over only your own seat, or that of a player who left.")
            )
        self.put(number, replace(seat, bot=STAND_IN) if seat.holder else SPARE)

    def take_back(self, who: str) -> None:
        if (number := self.seat_of(who)) is None:
            raise Refusal(_("You have no seat at this table."))
        self.put(number, replace(self.record.seats[number], bot=""))

    # Games

    def start(self, who: str) -> None:
        self.need_host(who, privileges.START)
        if not self.record.started:
            seats = tuple(SPARE if seat.free else seat for seat in self.record.seats)
            self._change(seats=seats, started=True)

    def rematch(self, who: str) -> None:
        """Once every player who is here has asked, so that nobody loses a game still looked at."""
        if (seat := self.seat_of(who)) is None:
            self.need_host(who, privileges.DEAL_AGAIN)
        if not self.over:
            raise Refusal(_("This game is still going; finish it first."))
        if seat is not None:
            self.eager.add(seat)
            if self.not_eager:
                self.tell()
                return
        self.before_rematch(self)
        # A bot that stood in for somebody who is here gives the seat back.
        present = self.audience.present
        seats = [
            replace(one, bot="") if one.holder in present else one for one in self.record.seats
        ]
        record = replace(self.record, game=self.record.game + 1, seats=tuple(seats))
        self._replace(dealt(record, self.recipe))

    @property
    def not_eager(self) -> list[int]:
        """The seats of those who are here and have not asked to play again."""
        here = (
            n for n, seat in enumerate(self.record.seats) if seat.holder in self.audience.present
        )
        return [seat for seat in here if seat not in self.eager]

    def become(self, other: Referee) -> None:
        """Another game on the same device."""
        record = replace(self.record, seed=str(other.seed), seats=seats_of(other))
        self._replace(StoredRoom(record, Recipe.of(other.box), other.steps, other.now))

    def _replace(self, stored: StoredRoom) -> None:
        self._check_open()
        self._store.put_room(stored)
        self.bots.stop()
        self._take(stored)
        self.edition += 1
        self.tell()
        self.resume()

    def show_host(self, who: str, privilege: privileges.Privilege) -> None:
        """Before the host sees hidden cards, which the players then get to know."""
        self.need_host(who, privilege)
        if not self.record.host_knows:
            self._change(host_knows=True)

    # Undo, which in a shared game needs everybody's consent

    @property
    def undo_request(self) -> UndoRequest | None:
        """It lapses with the next move."""
        return self._undo if self._undo and self._undo.revision == self.referee.revision else None

    def undo_target(self, seat: int | None) -> int | None:
        """The step before this seat's last move."""
        steps, humans = self.referee.steps, self.referee.humans
        if self.over or seat not in humans:
            return None
        own = (n for n in range(self.referee.now, 0, -1) if steps[n].seat == seat)
        return next((n - 1 for n in own if steps[n].cause == "human"), None)

    def ask_undo(self, who: str) -> None:
        seat = self.seat_of(who)
        if seat is None or (target := self.undo_target(seat)) is None:
            raise Refusal(_("You have no move to take back."))
        if self.undo_request:
            raise Refusal(_("There is already a request to undo; it must be answered first."))
        others = {n for n in self.referee.humans if self.record.seats[n].holder} - {seat}
        self._undo = UndoRequest(seat, target, others, self.referee.revision)
        self._settle_undo(self._undo)

    def answer_undo(self, who: str, agreed: bool) -> None:
        request, seat = self.undo_request, self.seat_of(who)
        if not request or seat is None or seat not in (request.seat, *request.waiting_for):
            raise Refusal(_("There is no request to undo for you to answer."))
        if agreed:
            request.waiting_for.discard(seat)
            self._settle_undo(request)
        else:
            self._undo = None
            if seat != request.seat:
                self._report(_("{name} would rather play on.", name=self.referee.names[seat]))
            self.tell()

    def _settle_undo(self, request: UndoRequest) -> None:
        try:
            if not request.waiting_for:
                self._undo = None
                self.referee.go_to(request.target)
                name = self.referee.names[request.seat]
                self._report(_("{name}'s move was taken back.", name=name))
                self.wake_bots()
        finally:
            self.tell()

    def _report(self, news: str) -> None:
        self._news = (news, self.referee.revision)

    @property
    def news(self) -> str:
        """What became of a request to undo, until the next move."""
        news, revision = self._news
        return news if revision == self.referee.revision else ""
