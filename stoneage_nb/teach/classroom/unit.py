"""A lesson or a design lab: parameters, and a few stages that show them."""

import difflib
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Self, TypeVar

from msgspec import UNSET
from msgspec.structs import replace

from stoneage_nb.core.errors import SetupError, StoneAgeError, shown
from stoneage_nb.core.files import FilePath
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pausing import in_browser
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.asking import QuestionScreen, as_typed
from stoneage_nb.teach.classroom.keeping import keep
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.outline import Stage as Stage
from stoneage_nb.teach.classroom.questions import BareQuestion, Verdict
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.classroom.transcript import (
    Transcript,
    display_with_transcript,
    transcript_of,
)
from stoneage_nb.teach.classroom.work import Controls, Work, as_data, from_data

U = TypeVar("U", bound="Unit")


class Unit(Outline):
    """An outline with what a notebook needs: it shows itself, and takes answers."""

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._further: dict[str, BareQuestion] = {}

    def show(self, stage: str) -> UnitScreen:
        """One stage alone, as a cell's output."""
        names = [one.name for one in self.stages]
        if (name := match(stage, names)) is None:
            raise SetupError(unknown("stage", stage, names))
        return UnitScreen(self, name)

    def ask(self, *questions: int | BareQuestion) -> QuestionScreen:
        """Exercises by number, or further questions, whose answers join this work."""
        if not questions:
            raise SetupError("Name what to ask: an exercise's number, or an sa.Question.")
        posed = [
            (one, None) if isinstance(one, BareQuestion) else (self._exercise(one), int(one))
            for one in questions
        ]
        self._further.update({one.prompt: one for one, number in posed if number is None})
        return QuestionScreen(self, posed)

    def check(self, exercise: int, answer: str | float | Fraction) -> Verdict:
        """Answer the exercise with this number, and get the reply that the screen gives."""
        verdict = self.responses.answer(self._exercise(exercise), as_typed(answer))
        self.changed()
        return verdict

    def _exercise(self, number: int) -> BareQuestion:
        if not (exercises := self.exercises()):
            raise SetupError("This lesson has no exercises; give it a question with an answer.")
        return exercises[whole_number("exercise", number, 1, len(exercises)) - 1]

    def answers(self) -> Transcript:
        """All that the pupil has predicted, measured and answered, to read."""
        return transcript_of(self, self._further.values())

    @property
    def work(self) -> dict[str, Any]:
        """The pupil's work as JSON-ready data. Assign it to carry on from there."""
        work = replace(self.responses.work, unit=self._identity, stage=self.stage)
        work.controls = self._control_values()
        self._add_to(work)
        return as_data(work)

    @work.setter
    def work(self, data: object) -> None:
        work, before = from_data(data), from_data(self.work)
        if work.unit != self._identity:
            raise SetupError(
                f"This work is from {shown(work.unit)}, not {shown(self._identity)}; open it there."
            )
        try:
            self._take_up(work)
        except SetupError:
            self._take_up(before)
            raise

    def _take_up(self, work: Work) -> None:
        self.forget()
        self.responses = Responses(
            replace(work, visited=[], logbook=UNSET, games=UNSET, cards=UNSET)
        )
        self.changed()  # A lab may set a control by its hypothesis, and the work's should win.
        self._set_controls(work.controls)
        self._carry_on(work)
        self._set_controls(work.controls)
        self.stage, self.responses.work.visited = work.stage, work.visited
        self.changed()

    def _control_values(self) -> Controls:
        return {name: getattr(self, name) for name in self._settable}

    def _set_controls(self, controls: Controls) -> None:
        for name, value in controls.items():
            if name not in self._settable:
                raise SetupError(unknown("control", name, self._settable))
            setattr(self, name, value)

    def _add_to(self, work: Work) -> None:
        """Whatever a unit keeps beside its responses and controls."""

    def _carry_on(self, work: Work) -> None:
        """Take up what `_add_to` added. It may move the controls."""

    @property
    def _identity(self) -> str:
        return self.key() if self.number else str(self.title)

    @property
    def _settable(self) -> list[str]:
        return [name for name in self.param if name not in ("name", "stage")]

    def save_worksheet(self, path: FilePath) -> None:
        """Write the worksheet as a web page that prints on A4 or Letter."""
        handouts.save_page(path, handouts.worksheet(self.fresh()))

    def save_notes(self, path: FilePath) -> None:
        """Write the teacher's notes, with all answers, as a web page."""
        handouts.save_page(path, handouts.notes_page(self.fresh()))

    def widget(self, language: str | None = None) -> Any:
        """All stages, as an ipywidgets widget."""
        return UnitScreen(self).widget(language)

    def panel(self, language: str | None = None) -> Any:
        """All stages, as a Panel viewable."""
        return UnitScreen(self).panel(language)

    def __panel__(self) -> Any:
        return self.panel()

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return UnitScreen(self)._repr_mimebundle_()

    def _ipython_display_(self) -> None:
        if in_browser():
            keep(self)
        display_with_transcript(UnitScreen(self), self, self.answers)

    def __repr__(self) -> str:
        return f"<{self.label()}: {self.title}>"

    __str__ = __repr__

    def __setattr__(self, name: str, value: object) -> None:
        # Else `demo.trails = 100` would do nothing, and say nothing.
        if "_opened" in vars(self) and name[0] != "_" and not hasattr(self, name):
            names = [one for one in self.param if one != "name"]
            if difflib.get_close_matches(name, names):
                raise SetupError(unknown("control", name, names))
        try:
            super().__setattr__(name, plain(value) if name in type(self).param else value)
        except ValueError as error:
            if isinstance(error, StoneAgeError):
                raise
            raise SetupError(str(error).replace(f"{type(self).__name__}.", "")) from error

    @classmethod
    def opened(cls, compute: Compute) -> Self:
        unit = cls(compute)
        unit.guard_against_typos()
        return unit

    def guard_against_typos(self) -> None:
        vars(self)["_opened"] = True


def numbered(units: Sequence[type[U]], number: object) -> U:
    """A new copy of the unit with this number, from 1, for a notebook."""
    place = whole_number(f"The number of a {units[0].kind}", number, 1, len(units))
    return units[place - 1].opened(Compute())
