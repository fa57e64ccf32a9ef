"""A room as one person sees it: its lobby, then its table with who is there."""

from pathlib import Path

from stoneage_nb.app import limits, privileges
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.invitation import ShownKey, invitation, totem_kit
from stoneage_nb.app.pages.room_table import RoomInspector, SharedTable, SoloTable
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.room import Room
from stoneage_nb.core.messages import Message, _
from stoneage_nb.core.rules import Box
from stoneage_nb.ui import art
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.screen import Data, Screen


class RoomPage(Screen):
    script = Path(__file__).with_name("room.js")

    def __init__(self, visitor: Visitor, room: Room, who: str) -> None:
        """`who` is a device, or at a class's table a pupil's id."""
        super().__init__()
        self._visitor, self.room, self._who = visitor, room, who
        self._laid: object = None
        self._key: ShownKey | None = None
        self._edition = room.edition
        record = room.record
        self._hosted = who == record.host
        shared = record.kind == "shared"
        invited = {"invitation": invitation(visitor, record.code) if shared else None}
        self.set_kit({} if record.kind == "solo" else game_kit(room.recipe.box) | invited)
        room.audience.enter(self._follow, who)
        room.tell()

    def close(self) -> None:
        super().close()
        self.room.audience.leave(self._follow)
        self.room.tell()

    def _follow(self) -> None:
        room = self.room
        if self._hosted and self._who != room.record.host:
            self._key = None
            self.tell(_("The room has moved to your other device. Here you can watch."))
        self._hosted = self._who == room.record.host
        if room.record.started and not room.closed:
            self._lay_table()
        self.redraw()

    def _lay_table(self) -> None:
        room, table = self.room, self.parts.get("table")
        wanted = (room.referee, room.record.seat_of(self._who), self._who == room.record.host)
        if wanted != self._laid:
            self._laid = wanted
            self.set_part("inspector", None)
            if room.record.kind == "solo":
                self.set_part("table", SoloTable(self._visitor, room))
            else:
                self.set_part("table", SharedTable(self._visitor, room, self._who))
        elif room.edition != self._edition and isinstance(table, SharedTable):
            table.refresh()
        self._edition = room.edition

    def draw(self) -> Data:
        room, record = self.room, self.room.record
        own = {"kind": record.kind, "trouble": room.bots.trouble, "host": self._who == record.host}
        if record.kind == "solo":
            return own
        seats = [
            seat | {"mayCallBot": record.started and room.seats.may_call_bot(self._who, number)}
            for number, seat in enumerate(seat_rows(room))
        ]
        return own | {
            "number": record.number,
            "started": record.started,
            "over": room.over,
            "toMove": room.referee.to_move,
            "seat": room.record.seat_of(self._who),
            "seats": seats,
            "watching": len(room.audience.present - {seat.holder for seat in record.seats}),
            "key": self._key and self._key.card(record.key),
            "hostKnows": record.host_knows,
            "undo": self._undo_request(),
            "news": room.undo.news,
            "rematch": {"waitingFor": room.not_eager} if record.eager and room.over else None,
        }

    def _undo_request(self) -> Data | None:
        if (request := self.room.undo.request) is None:
            return None
        return {"seat": request.seat, "waitingFor": sorted(request.waiting_for)}

    def on_sit(self, name: str, seat: int | None = None) -> None:
        self._need_shared()
        self.room.seats.sit(self._who, seat, name)

    def on_free(self, seat: int) -> None:
        self._need_shared()
        self.room.seats.free(self._who, seat)

    def on_new_key(self) -> None:
        self._need_shared()
        self._key = ShownKey(self._visitor, self.room.new_key(self._who))

    def on_put_key_away(self) -> None:
        self._key = None

    def _need_shared(self) -> None:
        if self.room.record.kind != "shared":
            raise Refusal(_("Seats cannot be changed at this table."))

    def on_start(self) -> None:
        self.room.seats.start(self._who)

    def on_call_bot(self, seat: int) -> None:
        self.room.seats.call_bot(self._who, seat)

    def on_take_back(self) -> None:
        self.room.seats.take_back(self._who)

    def on_answer_undo(self, agreed: bool) -> None:
        self.room.undo.answer(self.room.record.seat_of(self._who), agreed)

    def on_rematch(self) -> None:
        self.room.rematch(self._who)

    def on_inspect(self, wanted: bool) -> None:
        if wanted:
            self.room.show_host(self._who, privileges.INSPECT)
        self.set_part("inspector", RoomInspector(self.room) if wanted else None)


def seat_rows(room: Room) -> list[Data]:
    """Who sits where, in words that anyone may see."""
    present, seats = room.audience.present, room.record.seats
    return [
        {
            "name": name,
            "named": not isinstance(name, Message),
            "bot": seat.bot,
            "free": seat.free,
            "taken": bool(seat.holder),
            "here": seat.holder in present,
            "totem": number if seat.totem is None else seat.totem,
        }
        for number, (seat, name) in enumerate(zip(seats, room.referee.shown_names, strict=True))
    ]


def game_kit(box: Box) -> Data:
    """What a lobby shows of the game that is to come."""
    rules, cover = box.rules, board_of(box.rules).cover
    totems = totem_kit()
    return totems | {
        "title": rules.title,
        "tagline": rules.tagline,
        "cover": art.picture(cover),
        "maxName": limits.NICKNAME,
        "sprite": totems["sprite"] + art.sprite(art.words_used(cover)),
    }
