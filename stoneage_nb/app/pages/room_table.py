"""The table and the inspector, under a room's rules."""

from stoneage_nb.app import privileges
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.setting_up import ServedForm
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.room import Room
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Names
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.errand import Errand
from stoneage_nb.ui.inspector.inspector import Inspector
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.table.table import Table


class RoomTable(Table):
    prompts_bots = False  # The server does that.

    def __init__(self, visitor: Visitor, room: Room, who: str, seats: list[int] | None) -> None:
        self._visitor, self._room, self._who = visitor, room, who
        self.silent = room.record.kind == "table"  # A class has many devices in one room.
        executor = visitor.site.simulators
        super().__init__(room.referee, seats=seats, keeps_records=False, executor=executor)
        self._saving = Errand(self, visitor.site.clerks)

    def wake_bots(self) -> None:
        self._room.wake_bots()


class SoloTable(RoomTable):
    """Everybody sits at this one device, so it has all the tools of a table in a notebook."""

    def __init__(self, visitor: Visitor, room: Room) -> None:
        super().__init__(visitor, room, visitor.device, None)

    @property
    def _under_way(self) -> bool:
        return self.referee.played and not self.referee.over

    def _form(self) -> ServedForm:
        form = ServedForm(self._visitor, lambda game, _: self._restart(game), self.referee)
        if self._under_way:
            form.note = _("Your game is kept: you will find it under “Carry on” on the home page.")
        return form

    def _restart(self, other: Referee) -> None:
        if self._under_way:
            visitor, site = self._visitor, self._visitor.site
            site.charge(visitor.address)
            visitor.open(site.new_room(visitor.device, "solo", other, False).record.code)
        else:
            self._room.become(other)


class SharedTable(RoomTable):
    """One seat's table, or a spectator's."""

    def __init__(self, visitor: Visitor, room: Room, who: str) -> None:
        self.seat = room.record.seat_of(who)
        super().__init__(visitor, room, who, [] if self.seat is None else [self.seat])

    def names(self) -> Names:
        return self._room.credited

    def draw(self) -> Data:
        room, seated = self._room, self.seat is not None
        hosting = self._who == room.record.host
        offered = {"undo": seated, "hint": seated, "save": hosting or room.over}
        offered["again"] = seated or hosting
        self.tools = frozenset(["odds", "rules", "history", *filter(offered.get, offered)])
        can_undo = room.undo.target(self.seat) is not None and not room.undo.request
        frame = super().draw()
        ending = frame["ending"] and frame["ending"] | {"names": room.credited}
        return frame | {"canUndo": can_undo, "canRedo": False, "ending": ending}

    def on_undo(self, turn: int) -> None:
        self._browsing = None
        self.check_fresh(turn)
        room = self._room
        room.undo.ask(room.record.seat_of(self._who), room.record.seats)

    def on_redo(self, turn: int) -> None:
        raise Refusal(_("A shared game has no redo; play the move again."))

    def on_save(self) -> None:
        if not self._room.over:
            self._room.show_host(self._who, privileges.SAVE_EARLY)
        self.tools |= {"save"}
        super().on_save()

    def on_again(self, advice: int = -1) -> None:
        self._room.rematch(self._who)


class RoomInspector(Inspector):
    def __init__(self, room: Room) -> None:
        super().__init__(room.referee)
        self._room = room

    def wake_bots(self) -> None:
        self._room.wake_bots()

    @property
    def _passed_round(self) -> bool:
        return self._room.record.kind == "solo" and super()._passed_round

    def on_undo(self) -> None:
        referee = self._room.referee
        target = referee.undo_target()
        an_edit = target is not None and referee.history[target + 1].cause == "edit"
        if self._room.record.kind != "solo" and not an_edit:
            raise Refusal(
                _("The inspector takes back only edits. A move needs the players' consent.")
            )
        super().on_undo()
        if referee.keeps_people_waiting:
            self.wake_bots()
