"""What the lessons share: six stages, and one experiment that is tried by hand and then in bulk."""

import secrets
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any, ClassVar, NamedTuple

import param

from stoneage_nb.analysis import intervals
from stoneage_nb.charts import Axis
from stoneage_nb.core.chance import MAX_SEED, derived_seed
from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control, progress
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.outline import Guidance, Stage
from stoneage_nb.teach.classroom.questions import Discussion, Exercise, Prediction
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.responses import discuss
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.trials import SIZES, Source, Trials, settling

BY_HAND = 20
"""How many trials a pupil is asked to make."""
_NEW_SEEDS = 1_000_000
_GOOD_GUESS = Fraction(3, 100)


class Texts(NamedTuple):
    """All of a lesson that stays the same whatever its controls say."""

    predictions: Sequence[Prediction]
    discussions: Sequence[Discussion]
    exercises: Sequence[Exercise]
    paper: Mapping[str, Block]
    guidance: Guidance
    story: str = ""
    """What a worksheet must say before its predictions."""


class Lesson(Unit):
    kind = "lesson"
    stages: ClassVar[Sequence[Stage]] = (
        Stage("predict", _("Predict"), 4),
        Stage("play", _("Try it"), 8),
        Stage("simulate", _("Simulate"), 7),
        Stage("derive", _("Work it out"), 10),
        Stage("explain", _("Explain"), 5),
        Stage("practise", _("Practise"), 11),
    )
    texts: ClassVar[Texts]
    settings: ClassVar[Sequence[str]]
    """The parameters that change the experiment."""
    cost: ClassVar[int] = 1
    """What one trial counts for, against the host's cap."""

    trials = param.Integer(
        0, bounds=(0, None), label=_("Trials"), doc=_("How many trials to simulate.")
    )
    seed = param.Integer(0, bounds=(0, MAX_SEED), doc="The same seed gives the same trials.")
    show_exact = param.Boolean(
        True, label=_("Show the exact value"), doc=_("Draw it in the chart.")
    )
    zoom = param.Boolean(False, label=_("Zoom in"), doc=_("Leave out the chart's wild beginning."))

    def __init__(self, compute: Compute) -> None:
        super().__init__(compute)
        self._most = max(compute.max_trials // self.cost, SIZES[0])
        self.param.trials.bounds = (0, self._most)
        self._trials = Trials(self.job())
        self._by_hand: defaultdict[Source, list[Any]] = defaultdict(list)
        self.reseed()
        self.param.watch(self._simulate, ["trials", "seed", *self.settings])

    def predictions(self) -> Sequence[Prediction]:
        return self.texts.predictions

    def discussions(self) -> Sequence[Discussion]:
        return self.texts.discussions

    def exercises(self) -> Sequence[Exercise]:
        return self.texts.exercises

    def preamble(self) -> str:
        return self.texts.story

    def on_paper(self) -> Mapping[str, Block]:
        return self.texts.paper

    def guidance(self) -> Guidance:
        return self.texts.guidance

    # The experiment

    def source(self) -> Source:
        raise NotImplementedError

    def score(self, outcome: Any) -> int | None:
        """What a trial counts for, or None if the question leaves it out."""
        raise NotImplementedError

    @property
    def exact(self) -> Fraction:
        """The true value, with the controls as they stand."""
        raise NotImplementedError

    @property
    def outcomes(self) -> list[Any]:
        """What came up in each simulated trial."""
        return self._trials.outcomes[: self.trials]

    @property
    def estimate(self) -> float:
        """The value that the simulated trials suggest."""
        return self.measure(self.scores(self.outcomes)).value

    @property
    def interval(self) -> tuple[float, float]:
        """The estimate's 95% interval."""
        return self.measure(self.scores(self.outcomes)).interval

    def scores(self, outcomes: Sequence[Any]) -> list[int]:
        return [score for score in map(self.score, outcomes) if score is not None]

    def measure(self, scores: Sequence[int]) -> intervals.Estimate:
        return intervals.wilson(sum(scores), len(scores))

    def written(self, value: Fraction | float) -> str:
        return percent(value)

    def reseed(self) -> None:
        self.seed = secrets.randbelow(_NEW_SEEDS)

    def _simulate(self, *events: object) -> None:
        self._trials.extend(self.source(), self.seed, self.trials)

    def forget(self) -> None:
        super().forget()
        self._by_hand.clear()
        self.param.update(
            {name: self.param[name].default for name in ("trials", "zoom", *self.settings)}
        )
        self.reseed()

    # By hand

    @property
    def tried(self) -> list[Any]:
        return self._by_hand[self.source()]

    def next_by_hand(self, *purpose: object) -> Any:
        source = self.source()
        seed = derived_seed(self.seed, "by hand", len(self.tried), *purpose)
        return source.trial(seed, *source.settings)

    def try_once(self) -> None:
        self.tried.append(self.next_by_hand())

    def record(self, hit: str) -> Iterator[Block]:
        scores = self.scores(self.tried)
        share = percent(Fraction(sum(scores), len(scores))) if scores else "?"
        yield b.figures(
            (str(len(scores)), self.counted(len(scores))),
            (str(sum(scores)), hit),
            (share, _("relative frequency")),
        )
        yield props.marks(scores)

    # The stages

    def story(self) -> Block:
        raise NotImplementedError

    def ideas(self) -> Block:
        """What to take home, after how the predictions fared."""
        raise NotImplementedError

    def event(self) -> str:
        """The caption under the number of hits: "with the Stone"."""
        raise NotImplementedError

    def amount(self, count: int) -> str:
        """So many trials: "10 deals"."""
        raise NotImplementedError

    def counted(self, count: int) -> str:
        """The caption under this number of trials that have a score: "deals"."""
        raise NotImplementedError

    def controls(self) -> Block:
        return [control(self, name) for name in self.settings]

    def draw_predict(self) -> Iterator[Block]:
        yield self.story()
        yield [self.responses.predict(one) for one in self.predictions()]
        yield self.aims()

    def aims(self) -> Block:
        return b.el("details", b.el("summary", _("What you will learn")), b.bullets(self.goals))

    def size_control(self) -> Block:
        return control(self, "trials", dict.fromkeys(min(size, self._most) for size in SIZES))

    def progress(self) -> Block:
        return progress(self._trials.job, self.amount)

    def draw_simulate(self) -> Iterator[Block]:
        again = b.button(_("Run again"), self.reseed, disabled=not self.trials)
        yield b.row(self.size_control(), again, self.controls())
        yield self.progress()
        outcomes = self.outcomes
        if not (scores := self.scores(outcomes)):
            nothing = _("None of these trials counts for our question. Run more of them.")
            invitation = _(
                "The computer is quicker than you. Begin with **{trials}**.",
                trials=self.amount(SIZES[0]),
            )
            yield b.el("div.blank", b.text(nothing if outcomes else invitation))
            return
        exact = float(self.exact) if self.show_exact else None
        title = self.title_with_exact() if self.show_exact else _("The estimate")
        across = self.counted(max(len(scores), SIZES[0]))
        drawn = settling(title, scores, across, self.scale(), exact, self.zoom)
        ticks = b.row(control(self, "show_exact"), control(self, "zoom"))
        run = f"{self.seed} {self.trials} {self.source().settings}"
        running = "running" if self._trials.job.run else "settled"
        yield b.columns(
            [b.el(f"div.{running}", b.chart(drawn), key=run), ticks],
            [self.findings(scores), self.beside_chart(outcomes)],
        )

    def title_with_exact(self) -> str:
        return _("The estimate, and the exact {value} (dashed)", value=self.written(self.exact))

    def scale(self) -> Axis:
        return Axis(_("relative frequency"), 0, percent=True)

    def findings(self, scores: Sequence[int]) -> Iterator[Block]:
        found = self.measure(scores)
        yield b.figures(
            (_("{hits:,} of {total:,}", hits=sum(scores), total=len(scores)), self.event()),
            (self.written(found.value), _("the estimate")),
        )
        low, high = map(self.written, found.interval)
        yield b.el(
            "p.aside",
            _(
                "The shaded band is the 95% interval, now {low} to {high}: the true values that "
                "could easily give this result.",
                low=low,
                high=high,
            ),
            role="status",
        )

    def beside_chart(self, outcomes: Sequence[Any]) -> Block:
        """The same run, stopped early at each size."""
        rows: list[list[str]] = [[_("Trials"), pgettext("noun", "Estimate"), _("Off by")]]
        for size in SIZES:
            if size <= len(outcomes) and (scores := self.scores(outcomes[:size])):
                value = Fraction(sum(scores), len(scores))
                off = _("{gap:.1f} points", gap=float(100 * abs(value - self.exact)))
                rows.append([decimal(size), self.written(value), off if self.show_exact else "?"])
        return b.table(_("This run so far"), rows) if len(rows) > 1 else None

    def draw_explain(self) -> Iterator[Block]:
        yield b.columns(self.ideas(), [discuss(one) for one in self.discussions()])

    def against(self, prediction: Prediction, exact: Fraction, what: str) -> Block:
        """How a locked-in chance fared."""
        truth = (percent(exact), what)
        if (guess := self.responses.guessed_chance(prediction)) is None:
            return b.figures(truth)
        if abs(guess - exact) <= _GOOD_GUESS:
            fared = _("your prediction: very close")
        else:
            fared = (
                _("your prediction: too high") if guess > exact else _("your prediction: too low")
            )
        return b.figures((percent(guess), fared), truth)

    def draw_practise(self) -> Iterator[Block]:
        yield self.responses.ask_all(self.exercises())


def results_table(*rows: str) -> Block:
    """For a worksheet: room for the simulation's results."""
    heads = [_("Trials"), *(decimal(size) for size in SIZES)]
    return b.table(_("Copy from the screen"), [heads, *([row, *[""] * len(SIZES)] for row in rows)])
