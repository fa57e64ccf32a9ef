"""The lesson, lab or chapter that a class has been given, on one pupil's page.

Each of these screens stores the pupil's work as it begins to draw, so nothing is shown unstored.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from stoneage_nb.app.classroom import Classroom
from stoneage_nb.app.coursework import Sheet
from stoneage_nb.app.database import StorageError
from stoneage_nb.app.limits import Refusal
from stoneage_nb.app.pages.sections import compute_for
from stoneage_nb.app.records import Pupil
from stoneage_nb.app.site import Site
from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.teach.classroom.blocks import Block, Node, el
from stoneage_nb.teach.classroom.page import as_a_click
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.teach.classroom.work import as_data, from_data
from stoneage_nb.teach.tutorials.progress import Progress
from stoneage_nb.teach.tutorials.screen import Tutorial
from stoneage_nb.teach.tutorials.steps import Chapter, Course
from stoneage_nb.ui.screen import Data


@dataclass(frozen=True)
class Place:
    """One pupil's, in one activity."""

    classroom: Classroom
    activity: str
    pupil_id: str

    @property
    def current(self) -> bool:
        """A page may draw once more before it hears that the class has moved on."""
        record = self.classroom.record
        assigned = record.assignment and record.assignment.key == self.activity
        member = any(pupil.id == self.pupil_id for pupil in record.pupils)
        return bool(assigned and member and not self.classroom.closed)

    @property
    def held(self) -> int | None:
        assignment = self.classroom.record.assignment
        return assignment.held if assignment and self.current else None

    @property
    def sheet(self) -> Sheet:
        return self.classroom.coursework.sheets(self.activity).get(self.pupil_id, Sheet())

    def keep(self, sheet: Sheet) -> None:
        if self.current and self.classroom.coursework.keep(self.activity, self.pupil_id, sheet):
            self.classroom.tell_teacher()


class AssignedUnit(UnitScreen):
    def __init__(self, place: Place, unit: Unit) -> None:
        self.place, self._unit, self._going_back = place, unit, False
        super().__init__(unit)

    def follow(self) -> None:
        if (held := self.place.held) is not None:
            self._unit.stage = self._unit.stages[min(held, len(self._unit.stages) - 1)].name

    def redraw(self) -> None:
        if not self._going_back:
            super().redraw()

    def draw(self) -> Data:
        if not self._going_back:
            self._keep()
        # What was being typed as the teacher turned the page is still taken.
        forms = {key: take for key, take in self._handlers.items() if key[0] == "submit"}
        drawn = super().draw()
        self._handlers = forms | self._handlers
        return drawn

    def _keep(self) -> None:
        unit = self._unit
        stage = [one.name for one in unit.stages].index(unit.stage)
        try:
            self.place.keep(Sheet(stage, from_data(unit.work)))
        except StorageError as error:
            self.tell(error.message, "refusal")
            # The pupil's other pages would each redraw, fail to store, and go back again.
            listeners, unit.listeners, self._going_back = unit.listeners, [], True
            try:
                _take_up(unit, self.place.sheet)
                self.follow()
            finally:
                unit.listeners, self._going_back = listeners, False

    def may_open(self, stage: str) -> bool:
        return self.place.held is None or stage == self._unit.stage

    def tools(self) -> list[Node]:
        """No way to start again: the class's chart and the teacher's record rest on this work."""
        return [self.download_tool()]

    def reminder(self, place: int) -> Block:
        if self.place.held is None:
            return super().reminder(place)
        # A latecomer cannot go back, and should still predict before they learn the answer.
        responses, name = self._unit.responses, self._unit.stages[place].name
        late = [one for one in self._unit.predictions() if not responses.guess(one)]
        return el("div.overdue", map(responses.predict, late)) if late and name == "play" else None


def _take_up(unit: Unit, sheet: Sheet) -> None:
    with as_a_click():
        if sheet.work:
            unit.work = as_data(sheet.work)
        else:
            unit.forget()


class AssignedChapter(Tutorial):
    def __init__(self, place: Place, course: Course, chapter: Chapter, site: Site) -> None:
        super().__init__([replace(course, chapters=[chapter])], Progress(), site.simulators)
        self.place, self._going_back = place, False
        self._go_back()

    def _go_back(self) -> None:
        """To what is stored."""
        sheet, steps = self.place.sheet, self.chapter.steps
        done = (steps[number] for number in sheet.done if number < len(steps))
        self.progress.done = {self._key(self.course, self.chapter, step) for step in done}
        self._paused.clear()
        if self.table:
            self.activity.solved = True  # Else `open` would pause its game, and resume it.
        self.open(self.course, self.chapter, sheet.stage)
        if sheet.game:
            with suppress(SetupError):  # The rules have changed since, so it starts again.
                self.take_up(sheet.game)

    def open(self, course: Course, chapter: Chapter, number: int | None = None) -> None:
        held = self.place.held
        wanted = (number or 0) if held is None else held
        super().open(course, chapter, min(wanted, len(chapter.steps) - 1))

    def follow(self) -> None:
        if (held := self.place.held) not in (None, self.number):
            self.open(self.course, self.chapter, held)

    def draw(self) -> Data:
        ticks = self.ticks(self.course, self.chapter)
        done = tuple(number for number, tick in enumerate(ticks) if tick)
        try:
            self.place.keep(Sheet(self.number, done=done, game=self.work_as_text()))
        except StorageError as error:
            self.tell(error.message, "refusal")
            self._going_back = True
            try:
                self._go_back()
            finally:
                self._going_back = False
        return super().draw()

    def redraw(self) -> None:
        if not self._going_back:
            super().redraw()

    def _neighbour(self, distance: int) -> tuple[Chapter, int] | None:
        return super()._neighbour(distance) if self.place.held is None else None

    def _finale(self) -> Data | None:
        ticks: Sequence[bool] = self.ticks(self.course, self.chapter)
        steps = len(ticks)
        return {"name": "", "title": "", "done": steps, "steps": steps} if all(ticks) else None

    def on_start_game(self, name: str) -> None:
        raise Refusal(_("Your teacher chooses what the class does next."))

    def on_contents(self) -> None:
        self.on_start_game("")

    def on_forget(self) -> None:
        self.on_start_game("")


def assigned_screen(
    site: Site, classroom: Classroom, pupil: Pupil, key: str, shown: object
) -> AssignedUnit | AssignedChapter | None:
    """`shown` itself if that will still do. None if this server does not have the activity."""
    place, offer = Place(classroom, key, pupil.id), site.library.offers.get(key)
    screen: AssignedUnit | AssignedChapter
    if isinstance(shown, AssignedUnit | AssignedChapter) and shown.place == place:
        screen = shown
    elif offer and offer.chapter:
        screen = AssignedChapter(place, *offer.chapter, site)
    elif offer and offer.unit:
        units = classroom.coursework.units(key)
        if pupil.id not in units:
            units[pupil.id] = _resumed(offer.unit.fresh(compute_for(site)), place.sheet)
        screen = AssignedUnit(place, units[pupil.id])
    else:
        return None
    screen.follow()
    return screen


def _resumed(unit: Unit, sheet: Sheet) -> Unit:
    try:
        _take_up(unit, sheet)
    except StoneAgeError:
        if sheet.work is None:
            raise
        # The lesson's author has changed its stages or controls. Answers and throws still count.
        kept = as_data(sheet.work) | {"controls": {}, "stage": unit.stages[0].name}
        _take_up(unit, Sheet(work=from_data(kept | {"unit": unit.work["unit"]})))
    return unit
