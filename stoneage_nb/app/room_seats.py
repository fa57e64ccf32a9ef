"""Who sits where in a room, and who may change that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from stoneage_nb.app import limits, privileges
from stoneage_nb.app.audience import Audience
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.records import RoomRecord, Seat, clean_nickname
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.messages import _
from stoneage_nb.core.rules import Box
from stoneage_nb.live.players import Player, default_name, seat_players
from stoneage_nb.live.referee import Referee

STAND_IN = "basic"
SPARE = Seat(bot=STAND_IN, spare=True)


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
        else seat.name or default_name(number)
        for number, seat in enumerate(seats, 1)
    ]
    return seat_players(box.rules, sitters)


@dataclass(frozen=True)
class Seats:
    """A room's seats at one moment. After a change, ask the room for them again."""

    _record: RoomRecord
    _names: Sequence[str]
    _audience: Audience
    _change: Callable[..., None]
    """Stores new values for some fields of the room's record."""

    def need_host(self, who: str, privilege: privileges.Privilege) -> None:
        if who != self._record.host:
            in_class = self._record.kind == "table"
            raise Refusal(privilege.in_a_class if in_class else privilege.in_a_room)

    def _seat(self, number: int) -> Seat:
        if not 0 <= number < len(self._record.seats):
            raise Refusal(_("There is no such seat at this table."))
        return self._record.seats[number]

    def put(self, number: int, seat: Seat, **more: Any) -> None:
        seats = self._record.seats
        self._change(seats=(*seats[:number], seat, *seats[number + 1 :]), **more)

    @property
    def free_seat(self) -> int | None:
        return next((n for n, seat in enumerate(self._record.seats) if seat.free), None)

    def sit(self, who: str, number: int | None, name: str) -> None:
        """By default in a free seat of that name, or the first. The last seat starts the game."""
        name = clean_nickname(name)
        if self._record.seat_of(who) is not None:
            raise Refusal(_("You have a seat already."))
        own = (n for n, seat in enumerate(self._record.seats) if seat.free and seat.name == name)
        if number is None and (number := next(own, self.free_seat)) is None:
            raise Refusal(_("Every seat is taken, but you can watch."))
        if not self._seat(number).free:
            raise Refusal(_("That seat is taken; choose another, or watch."))
        others = [other for n, other in enumerate(self._names) if n != number]
        if name.casefold() in map(str.casefold, others):
            raise Refusal(
                _("Somebody here is already called {name}; choose another nickname.", name=name)
            )
        # A host who can free seats could otherwise look into one hand after another.
        peeks = self._record.started and who == self._record.host
        last = sum(seat.free for seat in self._record.seats) == 1
        started, host_knows = self._record.started or last, self._record.host_knows or peeks
        self.put(number, Seat(name, who), started=started, host_knows=host_knows)

    def free(self, who: str, number: int) -> None:
        """Open a seat to anybody."""
        seat = self._seat(number)
        if seat.holder != who or self._record.started:
            self.need_host(who, privileges.FREE_A_SEAT)
        self.put(number, Seat(seat.name if self._record.started else ""))

    def may_call_bot(self, who: str, number: int) -> bool:
        seat = self._seat(number)
        stranded = (
            self._record.seat_of(who) is not None and seat.holder not in self._audience.present
        )
        return not seat.bot and (who in (self._record.host, seat.holder) or stranded)

    def call_bot(self, who: str, number: int) -> None:
        """A bot plays the seat until its owner takes it back."""
        seat = self._seat(number)
        if not self._record.started or not self.may_call_bot(who, number):
            raise Refusal(
                _("A bot can take over only your own seat, or that of a player who left.")
            )
        self.put(number, replace(seat, bot=STAND_IN) if seat.holder else SPARE)

    def take_back(self, who: str) -> None:
        if (number := self._record.seat_of(who)) is None:
            raise Refusal(_("You have no seat at this table."))
        self.put(number, replace(self._record.seats[number], bot=""))

    def start(self, who: str) -> None:
        self.need_host(who, privileges.START)
        if not self._record.started:
            seats = tuple(SPARE if seat.free else seat for seat in self._record.seats)
            self._change(seats=seats, started=True)
