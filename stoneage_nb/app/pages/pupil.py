"""A class as a pupil sees it: a nickname, a wait, a table, and now and then a poll."""

from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.app import keys
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.class_charts import poll_row
from stoneage_nb.app.pages.room_page import RoomPage, game_kit
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.records import Pupil
from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.ui.screen import Data, Screen


class PupilPage(Screen):
    script = Path(__file__).with_name("pupil.js")

    def __init__(self, visitor: Visitor, classroom: Classroom) -> None:
        super().__init__()
        self._visitor, self._classroom = visitor, classroom
        self._pupil: Pupil | None = None
        self._recipe: object = None
        self._held_back = False
        classroom.audience.enter(self._follow, visitor.device)
        classroom.welcome()
        self._follow()
        classroom.tell_teacher()

    def close(self) -> None:
        self._classroom.audience.leave(self._follow)  # First, since a table that is left has news.
        super().close()
        self._classroom.tell_teacher()

    def _follow(self) -> None:
        classroom, shown = self._classroom, self.parts.get("room")
        pupil = classroom.pupil_on(self._visitor.device)
        if self._held_back and not classroom.record.paused:
            self._held_back = False
            self.forget_notice()
        if self._pupil and not pupil:
            self.tell(_("Your teacher has taken you out of the class on this device."))
        self._pupil = pupil
        self._follow_activity()
        table = classroom.table_of(pupil) if pupil and not classroom.record.assignment else None
        if table is not (shown.room if isinstance(shown, RoomPage) else None):
            page = RoomPage(self._visitor, table, pupil.id) if pupil and table else None
            self.set_part("room", page)
        if not table and self._recipe != classroom.playing:
            self._recipe = classroom.playing
            self.set_kit(game_kit(classroom.playing.box))
        self.redraw()

    def _follow_activity(self) -> None:
        site, assignment = self._visitor.site, self._classroom.record.assignment
        shown, screen = self.parts.get("activity"), None
        if assignment and self._pupil and not site.warming.over:
            site.warming.add(self._follow_if_open)
        elif assignment and self._pupil and not self._classroom.closed:
            from stoneage_nb.app.pages.assigned import assigned_screen  # Slow to import.

            try:
                screen = assigned_screen(site, self._classroom, self._pupil, assignment.key, shown)
            except StoneAgeError as error:
                self.tell(error.message, "refusal")
        if screen is not shown:
            self.set_part("activity", screen)

    def _follow_if_open(self) -> None:
        if self.root is not self:
            self._follow()

    def lets_through(self, request: str) -> bool:
        # Words that were being typed when the pause began are still taken.
        if request == "submit" or not self._classroom.record.paused:
            return True
        self._held_back = True
        self.tell(_("Your teacher has paused the class."), "refusal")
        return False

    def draw(self) -> Data:
        classroom, pupil = self._classroom, self._pupil
        poll = classroom.poll
        return {
            "code": classroom.record.code,
            "barred": self._visitor.device in classroom.record.barred,
            "assigned": classroom.record.assignment is not None,
            "paused": classroom.record.paused,
            "me": pupil and {"name": pupil.name, "totem": pupil.seat.totem},
            "poll": pupil and poll and poll_row(classroom) | {"mine": poll.votes.get(pupil.id)},
        }

    def on_join(self, name: str) -> None:
        self._classroom.join(self._visitor.device, name)

    def on_use_key(self, key: Annotated[str, Meta(max_length=100)]) -> None:
        if not keys.looks_like_key(key):
            raise Refusal(_("A key has four groups of five letters; type all of them."))
        self._visitor.open(key)

    def on_vote(self, poll: int, choice: int) -> None:
        if self._pupil is None:
            raise Refusal(_("Join the class first."))
        self._classroom.vote(self._pupil, poll, choice)
