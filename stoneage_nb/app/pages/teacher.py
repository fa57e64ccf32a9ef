"""A class as its teacher sees it. It is made for a projector, so it shows nobody's cards."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from stoneage_nb.app import limits
from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.database import StorageError
from stoneage_nb.app.export import export_of
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.class_charts import class_charts, poll_ideas, poll_row
from stoneage_nb.app.pages.invitation import ShownKey, invitation
from stoneage_nb.app.pages.room_page import RoomPage, game_kit, seat_rows
from stoneage_nb.app.pages.setting_up import ServedForm
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.app.room import Room
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.messages import _
from stoneage_nb.live.jobs import soon
from stoneage_nb.live.players import default_name, seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.errand import Errand
from stoneage_nb.ui.screen import Data, Screen

_SECONDS_BETWEEN_NEWS = 0.5


class TeacherPage(Screen):
    script = Path(__file__).with_name("teacher.js")

    def __init__(self, visitor: Visitor, classroom: Classroom) -> None:
        super().__init__()
        self._visitor, self._classroom = visitor, classroom
        self._due = False
        self._assigned = classroom.record.assignment is not None
        self._recipe: object = None
        self._export = Errand(self, visitor.site.clerks)
        self._key: ShownKey | None = None
        if not classroom.record.key:  # A new class, or one from before there were keys.
            with suppress(StorageError):
                self.on_new_key()
        classroom.audience.enter(self._follow, visitor.device)

    @property
    def signed_out(self) -> bool:
        return self._visitor.device not in self._classroom.record.teachers

    def close(self) -> None:
        self._classroom.audience.leave(self._follow)  # First, since a table that is left has news.
        super().close()

    def _follow(self) -> None:
        if not self._due:
            self._due = True
            if not soon(self._catch_up, _SECONDS_BETWEEN_NEWS):
                self._catch_up()

    def _catch_up(self) -> None:
        self._due = False
        before, self._assigned = self._assigned, self._classroom.record.assignment is not None
        if before and not self._assigned:  # The projector follows what another device has ended.
            self.set_part("activities", None)
        self.redraw()

    def draw(self) -> Data:
        classroom, record = self._classroom, self._classroom.record
        if self._recipe != (recipes := (classroom.playing, classroom.recipe)):
            self._recipe = recipes
            ideas = {one["question"]: one for recipe in recipes for one in poll_ideas(recipe.box)}
            more = {
                "invitation": invitation(self._visitor, record.code),
                "ideas": [*ideas.values()],
                "most": {"choices": limits.CHOICES, "question": limits.QUESTION},
            }
            self.set_kit(game_kit(classroom.playing.box) | more)
        watched = self.parts.get("room")
        if isinstance(watched, RoomPage) and watched.room.closed:
            self.set_part("room", None)
        if self.parts:
            return {}
        here = set(classroom.here)
        pupils = [
            {"id": one.id, "name": one.name, "totem": one.seat.totem, "here": one in here}
            | {"moving": not one.device}
            for one in record.pupils
        ]
        return {
            "exporting": self._export.doing,
            "key": self._key and self._key.card(record.key),
            "devices": len(record.teachers),
            "dealing": classroom.dealing,
            "round": record.round,
            "nextGame": classroom.recipe.box.rules.title if classroom.game_changed else None,
            "barred": len(record.barred),
            "assigned": record.assignment is not None,
            "paused": record.paused,
            "perTable": record.bots.count(""),
            "language": record.language,
            "doorOpen": record.door_open,
            "pupils": pupils,
            "tables": [_overview(table) for table in classroom.tables],
            "charts": [*class_charts(classroom)],
            "poll": classroom.poll and poll_row(classroom),
        }

    @property
    def opened(self) -> str:
        """What the address says is open, so that the browser's Back returns to the class."""
        watched = self.parts.get("room")
        if isinstance(watched, RoomPage) and not watched.room.closed:
            return f"table-{watched.room.record.number}"
        if "activities" in self.parts:
            return "activity"
        return "game" if "setup" in self.parts else ""

    def turn_to(self, key: str) -> None:
        """An address of a table that is gone leads to the class."""
        if key != self.opened:
            tables = {f"table-{n + 1}": n + 1 for n in range(len(self._classroom.tables))}
            self.on_watch(tables.get(key))
            self.on_set_up(key == "game")
            self.on_activities(key == "activity")

    def on_start_round(self, after: int) -> None:
        """`after` is the round on screen, so that a double click deals once."""
        if after == self._classroom.record.round:
            self._classroom.start_round(self.redraw, self.complain)

    def on_set_up(self, wanted: bool) -> None:
        form = None
        if wanted:
            box = self._classroom.recipe.box
            bots = enumerate(self._classroom.record.bots, 1)
            sitters = [Bot(bot) if bot else default_name(number) for number, bot in bots]
            like = Referee.dealt(box, seat_players(box.rules, sitters))
            form = ServedForm(self._visitor, self._choose, like)
        self.set_part("setup", form)

    def _choose(self, game: Referee, known: bool) -> None:
        self._classroom.choose_game(game)
        self.set_part("setup", None)
        self.tell(_("The next round is {game}.", game=game.rules.title), "good")

    def on_watch(self, table: int | None) -> None:
        tables, page = self._classroom.tables, None
        if table is not None:
            if not 1 <= table <= len(tables):
                raise Refusal(_("There is no such table."))
            room = tables[table - 1]
            page = RoomPage(self._visitor, room, room.record.host)
        self.set_part("room", page)

    def on_activities(self, wanted: bool) -> None:
        site = self._visitor.site
        if wanted and not site.warming.over:
            site.warming.add(self._open_activities_late)
            self.tell(_("Getting ready…"))
            return
        board = None
        if wanted:
            from stoneage_nb.app.pages.activity_board import ActivityBoard  # Slow to import.

            board = ActivityBoard(site.library, self._classroom, partial(self.on_activities, False))
        self._assigned = self._classroom.record.assignment is not None
        self.set_part("activities", board)

    def _open_activities_late(self) -> None:
        self.forget_notice()
        self.on_activities(True)
        self.redraw()

    def on_pause(self, wanted: bool) -> None:
        self._classroom.pause(wanted)

    def on_remove(self, pupil: str) -> None:
        self._classroom.remove(pupil)

    def on_release(self, pupil: str) -> None:
        self._classroom.release(pupil)
        self.tell(_("The next device that joins with this nickname gets the pupil's seat."), "good")

    def on_let_back(self) -> None:
        self._classroom.let_removed_back()

    def on_door(self, wanted: bool) -> None:
        self._classroom.set_door(wanted)

    def on_class_language(self, code: str) -> None:
        self._classroom.set_language(code)

    def on_ask(self, question: str, choices: Annotated[list[str], Meta(max_length=100)]) -> None:
        self._classroom.ask(question, choices)

    def on_advance_poll(self, stage: Literal["revealed", "over"]) -> None:
        self._classroom.advance_poll(stage)

    def on_new_key(self) -> None:
        self._key = ShownKey(self._visitor, self._classroom.new_key(self._visitor.device))

    def on_put_key_away(self) -> None:
        self._key = None

    def on_sign_out(self) -> None:
        self._classroom.sign_out(self._visitor.device)

    def on_export(self) -> None:
        name = f"class-{self._classroom.record.code}.xlsx"
        self._export.download(name, export_of(self._classroom, self._visitor.site.library))

    def on_stop_waiting(self) -> None:
        self._export.stop()

    def on_delete(self) -> None:
        self._visitor.site.delete(self._classroom.record.code, self._visitor.device)


def _overview(table: Room) -> Data:
    referee = table.referee
    return {
        "number": table.record.number,
        "game": table.record.game,
        "seats": seat_rows(table),
        "toMove": referee.to_move,
        "winners": referee.rules.winners(referee.state) if table.over else None,
        "byBot": [moves.mostly_by_bot for moves in table.seat_moves] if table.over else None,
        "status": table.status,
        "moves": referee.now,
    }
