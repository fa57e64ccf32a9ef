"""A lesson or a design lab: parameters, and a few stages that show them."""

import difflib
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

import param

from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.files import FilePath
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain
from stoneage_nb.live.jobs import Job
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.questions import Discussion, Exercise, Prediction, Verdict
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.responses import Responses
from stoneage_nb.teach.classroom.screen import UnitScreen

U = TypeVar("U", bound="Unit")


class Stage(NamedTuple):
    name: str
    """The unit draws this stage in its method `draw_<name>`."""
    title: str
    minutes: int


class Unit(param.Parameterized):
    """Changing a parameter, from a cell or by a control, redraws every screen of this unit."""

    kind: ClassVar[str]
    """"lesson" or "lab"."""
    number: ClassVar[int]
    title: ClassVar[str]
    topic: ClassVar[str]
    """The mathematics or the method, in a line."""
    picture: ClassVar[str]
    game_titles: ClassVar[str]
    standard: ClassVar[str] = ""
    goals: ClassVar[Sequence[str]]
    stages: ClassVar[Sequence[Stage]]

    stage: param.Selector[str] = param.Selector(check_on_set=True, doc="The stage on the screen.")

    def __init__(self, compute: Compute) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        self.param.stage.objects = [stage.name for stage in self.stages]
        self.stage = self.stages[0].name
        self.compute = compute
        self.responses = Responses()
        self.listeners: list[Callable[[], None]] = []
        self._jobs: list[Job[Any]] = []
        # After the unit's own watchers, which may have results to bring up to date.
        self.param.watch(lambda *events: self.changed(), list(self.param), precedence=1)

    # For a unit to fill in

    def predictions(self) -> Sequence[Prediction]:
        return ()

    def discussions(self) -> Sequence[Discussion]:
        return ()

    def exercises(self) -> Sequence[Exercise]:
        return ()

    def preamble(self) -> str:
        """What the worksheet says before its predictions."""
        return ""

    def on_paper(self) -> Mapping[str, Block]:
        """The worksheet's parts between the predictions and the questions, by heading."""
        return {}

    def guidance(self) -> handouts.Guidance:
        """What the teacher's notes say beyond the goals, timing and answers."""
        raise NotImplementedError

    def forget(self) -> None:
        """Drop whatever the pupil has done, for "Start again"."""
        self.responses = Responses()
        for job in self._jobs:
            job.clear()

    # For a unit to use

    def job(self) -> Job[Any]:
        self._jobs.append(Job(self.changed, self.compute.executor))
        return self._jobs[-1]

    def changed(self) -> None:
        """Redraw. A click or a parameter does this by itself."""
        for listener in list(self.listeners):
            listener()

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()

    # For a notebook

    def show(self, stage: str) -> UnitScreen:
        """One stage alone, as a cell's output."""
        names = [one.name for one in self.stages]
        if (name := match(stage, names)) is None:
            raise SetupError(unknown("stage", stage, names))
        return UnitScreen(self, name)

    def check(self, exercise: int, answer: str | float | Fraction) -> Verdict:
        """Answer the exercise with this number, and get the reply that the screen gives."""
        exercises = self.exercises()
        asked = exercises[whole_number("exercise", exercise, 1, len(exercises)) - 1]
        typed = f"{answer:.12f}".rstrip("0") if isinstance(answer, float) else str(answer)
        verdict = self.responses.answer(asked, typed)
        self.changed()
        return verdict

    def save_worksheet(self, path: FilePath) -> None:
        """Write the worksheet as a web page that prints on A4 or Letter."""
        handouts.save_page(path, handouts.worksheet(type(self)(self.compute)))

    def widget(self) -> Any:
        """All stages, as an ipywidgets widget."""
        return UnitScreen(self).widget()

    def panel(self) -> Any:
        """All stages, as a Panel viewable."""
        return UnitScreen(self).panel()

    def __panel__(self) -> Any:
        return self.panel()

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return UnitScreen(self)._repr_mimebundle_()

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
    def label(cls) -> str:
        return f"{cls.kind.capitalize()} {cls.number}"

    @classmethod
    def key(cls) -> str:
        return f"{cls.kind}-{cls.number}"

    @classmethod
    def opened(cls, compute: Compute) -> Self:
        unit = cls(compute)
        vars(unit)["_opened"] = True
        return unit


def numbered(units: Sequence[type[U]], number: object) -> U:
    """A new copy of the unit with this number, from 1, for a notebook."""
    place = whole_number(f"The number of a {units[0].kind}", number, 1, len(units))
    return units[place - 1].opened(Compute())
