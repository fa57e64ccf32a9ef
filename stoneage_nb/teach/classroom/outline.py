"""What a lesson or lab consists of, as its screen and its handouts read it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, Self

import param

from stoneage_nb.core.messages import _, current_language, joined
from stoneage_nb.live.jobs import Job
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.responses import Responses

_LABELS = {"lesson": _("Lesson {number}"), "lab": _("Lab {number}")}


class Stage(NamedTuple):
    name: str
    """The unit draws this stage in its method `draw_<name>`."""
    title: str
    minutes: int


class Guidance(NamedTuple):
    """A unit's own part of the teacher's notes, in Markdown."""

    before: str
    """What pupils should know already, and what to have ready."""
    stages: Mapping[str, str]
    """What to do and say, by stage."""
    misconceptions: Mapping[str, str]
    """What pupils say, and how to answer it."""
    further: Sequence[str] = ()
    worksheet: Sequence[str] = ()
    """Answers to the parts that `on_paper` adds."""


class Outline(param.Parameterized):
    """Changing a parameter, from a cell or by a control, redraws every screen of this unit."""

    kind: ClassVar[str]
    """"lesson" or "lab"."""
    number: ClassVar[int] = 0
    """0 for a teacher's own."""
    title: str
    topic: str = ""
    """The mathematics or the method, in a line."""
    picture: str
    game_titles: ClassVar[str] = ""
    standard: ClassVar[str] = ""
    goals: Sequence[str]
    stages: Sequence[Stage]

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

    def predictions(self) -> Sequence[BareQuestion]:
        return ()

    def discussions(self) -> Sequence[BareQuestion]:
        return ()

    def exercises(self) -> Sequence[BareQuestion]:
        return ()

    def preamble(self) -> str:
        """What the worksheet says before its predictions."""
        return ""

    def on_paper(self) -> Mapping[str, Block]:
        """The worksheet's parts between the predictions and the questions, by heading."""
        return {}

    def guidance(self) -> Guidance:
        """What the teacher's notes say beyond the goals, timing and answers."""
        raise NotImplementedError

    def results(self) -> Block:
        """What the pupil has measured, for the record of their work."""
        return None

    def fresh(self, compute: Compute | None = None) -> Self:
        """The same unit, with nobody's work in it."""
        return type(self)(compute or self.compute)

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
        if self.stage not in (visited := self.responses.work.visited):
            visited.append(self.stage)
        for listener in list(self.listeners):
            listener()

    def stop(self) -> None:
        for job in self._jobs:
            job.stop()

    @classmethod
    def label(cls) -> str:
        return _LABELS[cls.kind].format(number=cls.number) if cls.number else _("Lesson")

    @classmethod
    def key(cls) -> str:
        return f"{cls.kind}-{cls.number}" if cls.number else cls.kind

    @classmethod
    def standard_here(cls) -> str:
        """The Common Core's codes are those of US schools, so only English shows them."""
        return cls.standard if current_language().code == "en" else ""

    @classmethod
    def facts(cls) -> str:
        """The line above the title."""
        return joined((cls.label(), cls.game_titles, cls.standard_here()), " · ")
