"""A lesson: six stages round one experiment, which is tried by hand and then in bulk."""

import secrets
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from inspect import cleandoc
from math import isfinite
from typing import Any, ClassVar, Self

import param

from stoneage_nb.charts import Axis
from stoneage_nb.core.chance import MAX_SEED, derived_seed
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import _, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import control, progress
from stoneage_nb.teach.classroom.handouts import boxes, lines
from stoneage_nb.teach.classroom.mathematics import checked
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.outline import Guidance, Stage
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.unit import Unit
from stoneage_nb.teach.classroom.work import MAX_THROWS, SEEDS, Throw
from stoneage_nb.teach.lessons import props
from stoneage_nb.teach.lessons.authoring import checked_picture, checked_questions, checked_texts
from stoneage_nb.teach.lessons.experiment import Experiment, Sample, in_words
from stoneage_nb.teach.lessons.trials import SIZES, Trials, settling

BY_HAND = 20
"""How many trials a pupil is asked to make."""
_NEW_SEEDS = 1_000_000
_GOOD_GUESS = Fraction(3, 100)
_LONGEST_OUTCOME = 200


class Lesson(Unit):
    """A lesson of your own. As a cell's last line it shows its stages.

    `questions` find their own stages: predictions come first, open questions under Explain, and
    those with an answer under Practise. `working` is the derivation, a text for each step, and
    `idea` is what to take home. `notes` open the teacher's notes, before the timing and answers.
    Any text may have **bold** words and $\\TeX$.
    """

    kind = "lesson"
    stages: Sequence[Stage] = (
        Stage("predict", _("Predict"), 4),
        Stage("play", _("Try it"), 8),
        Stage("simulate", _("Simulate"), 7),
        Stage("derive", _("Work it out"), 10),
        Stage("explain", _("Explain"), 5),
        Stage("practise", _("Practise"), 11),
    )
    settings: ClassVar[Sequence[str]] = ()
    """The parameters that change the experiment."""
    cost: ClassVar[int] = 1
    """What one trial counts for, against the host's cap."""

    trials = param.Integer(
        0, bounds=(0, None), label=_("Trials"), doc=_("How many trials to simulate.")
    )
    seed = param.Integer(0, bounds=(0, MAX_SEED), doc="The same seed gives the same trials.")
    show_exact = param.Boolean(
        False, label=_("Show the exact value"), doc=_("Draw it in the chart.")
    )
    zoom = param.Boolean(False, label=_("Zoom in"), doc=_("Leave out the chart's wild beginning."))

    def __init__(
        self,
        title: str,
        experiment: Experiment | Callable[[Any], Any],
        *,
        story: str = "",
        questions: Sequence[BareQuestion] = (),
        working: str | Sequence[str] = (),
        idea: str = "",
        goals: str | Sequence[str] = (),
        picture: str = "cave die idea",
        notes: str = "",
        compute: Compute | None = None,
    ) -> None:
        if not checked("A lesson's title", title).strip():
            raise SetupError("A lesson needs a title.")
        self._experiment = (
            experiment if isinstance(experiment, Experiment) else Experiment(experiment)
        )
        self.title, self.picture = title, checked_picture(picture)
        self.goals, self._working = checked_texts("goals", goals), checked_texts("working", working)
        self._story, self._idea = checked("story", story), checked("idea", idea)
        self._questions, self._notes = (
            checked_questions(questions),
            cleandoc(checked("notes", notes)),
        )
        has = {
            "predict": story or self.predictions(),
            "derive": self.has_derivation(),
            "explain": idea or self.predictions() or self.discussions(),
            "practise": self.exercises(),
        }
        self.stages = [stage for stage in self.stages if has.get(stage.name, True)]
        super().__init__(compute or Compute())
        self._most = max(self.compute.max_trials // self.cost, SIZES[0])
        self.param.trials.bounds = (0, self._most)
        self._trials = Trials(self.job())
        self._outcomes: dict[tuple[str, int], Any] = {}
        self.reseed()
        self.param.watch(self._simulate, ["trials", "seed", *self.settings])
        if not self.number:
            self.guard_against_typos()

    def fresh(self, compute: Compute | None = None) -> Self:
        return type(self)(
            self.title,
            self._experiment,
            story=self._story,
            questions=self._questions,
            working=self._working,
            idea=self._idea,
            goals=self.goals,
            picture=self.picture,
            notes=self._notes,
            compute=compute or self.compute,
        )

    def predictions(self) -> Sequence[BareQuestion]:
        return [one for one in self._questions if one.is_prediction]

    def discussions(self) -> Sequence[BareQuestion]:
        return [one for one in self._questions if one.kind == "open"]

    def exercises(self) -> Sequence[BareQuestion]:
        return [one for one in self._questions if one.answer is not None]

    def has_derivation(self) -> bool:
        return bool(self._working)

    def preamble(self) -> str:
        return self._story

    def guidance(self) -> Guidance:
        return Guidance(self._notes, {}, {})

    def on_paper(self) -> Mapping[str, Block]:
        task = _("Try it {trials} times, and write down what comes up.", trials=BY_HAND)
        return {
            _("Try it"): [b.text(task), boxes(BY_HAND)],
            _("Simulate"): results_table(_("First run"), _("Second run")),
            _("Work it out"): lines(4) if self._working else None,
        }

    # The experiment

    @property
    def experiment(self) -> Experiment:
        return self._experiment

    @property
    def exact(self) -> Fraction | None:
        """The true value, with the controls as they stand."""
        return self._experiment.exact

    @property
    def outcomes(self) -> list[Any]:
        """What came up in each simulated trial."""
        return self._trials.outcomes[: self.trials]

    @property
    def estimate(self) -> float:
        """The value that the simulated trials suggest."""
        return self.experiment.measure(self.scores(self.outcomes)).value

    @property
    def interval(self) -> tuple[float, float]:
        """The estimate's 95% interval."""
        return self.experiment.measure(self.scores(self.outcomes)).interval

    def scores(self, outcomes: Sequence[Any]) -> list[float]:
        return self.experiment.scores(outcomes)

    def reseed(self) -> None:
        self.seed = secrets.randbelow(_NEW_SEEDS)

    def _simulate(self, *events: object) -> None:
        self._trials.extend(self.experiment.source, self.seed, self.trials)

    def forget(self) -> None:
        super().forget()
        self._outcomes.clear()
        reset = ("trials", "zoom", "show_exact", *self.settings)
        self.param.update({name: self.param[name].default for name in reset})
        self.reseed()

    def results(self) -> Iterator[Block]:
        experiment = self.experiment
        for words, outcomes in (
            (_("By hand: {result}"), self.tried),
            (_("Simulated: {result}"), self.outcomes),
        ):
            if experiment.scores(outcomes):
                yield b.el("p", words.format(result=str(Sample(experiment, outcomes))))

    # By hand

    @property
    def tried(self) -> list[Any]:
        experiment, throws = self.experiment, self.responses.work.throws
        name = experiment.source.name
        return [self.outcome_of(one.seed, experiment) for one in throws if one.experiment == name]

    def outcome_of(self, seed: int, experiment: Experiment | None = None) -> Any:
        experiment = experiment or self.experiment
        if (key := (experiment.source.name, seed)) not in self._outcomes:
            self._outcomes[key] = experiment.once(seed)
        return self._outcomes[key]

    def next_seed(self, *purpose: object) -> int:
        return derived_seed(self.seed, "by hand", len(self.tried), *purpose) % SEEDS

    def throw(self, seed: int) -> None:
        if len(throws := self.responses.work.throws) >= MAX_THROWS:
            raise SetupError(_("That is enough by hand; go on to Simulate."))
        outcome = self.outcome_of(seed)
        score = next((+one for one in self.scores([outcome])), None)
        controls = {name: getattr(self, name) for name in self.settings}
        told = str(in_words(outcome))[:_LONGEST_OUTCOME]
        throws.append(Throw(self.experiment.source.name, seed, told, score, controls))

    def try_once(self) -> None:
        self.throw(self.next_seed())

    def record(self, hit: str) -> Iterator[Block]:
        experiment, scores = self.experiment, self.scores(self.tried)
        found = experiment.written(sum(scores) / len(scores)) if scores else "?"
        yield b.figures(
            (str(len(scores)), self.counted(len(scores))),
            (decimal(sum(scores)), hit),
            (found, experiment.scale().label),
        )
        if experiment.kind == "chance":
            yield props.marks(scores)
        else:
            yield props.marks([0] * len(scores), [decimal(score, 1) for score in scores])

    # The stages

    def story(self) -> Block:
        if not self._story:
            return None
        return props.cloth(b.picture(self.picture), b.el("div.tale", b.paragraphs(self._story)))

    def ideas(self) -> Block:
        """What to take home, after how the predictions fared."""
        return [
            list(map(self._how_it_fared, self.predictions())),
            self._known(),
            b.callout(_("The idea"), b.paragraphs(self._idea)) if self._idea else None,
        ]

    def _how_it_fared(self, prediction: BareQuestion) -> Block:
        if (guess := self.responses.guess(prediction)) is None:
            return None
        return [b.aside(prediction.prompt), b.text(_("You predicted: **{guess}**", guess=guess))]

    def _known(self) -> Block:
        if self.exact is not None:
            return b.figures((self.experiment.written(self.exact), _("the exact value")))
        return self.results()

    def event(self) -> str:
        """The caption under the number of hits: "with the Stone"."""
        return _("in which it happened") if self.experiment.kind == "chance" else _("in all")

    def amount(self, count: int) -> str:
        """So many trials: "10 deals"."""
        return ngettext("{n:,} trial", "{n:,} trials", count)

    def counted(self, count: int) -> str:
        """The caption under this number of trials that have a score: "deals"."""
        return ngettext("trial", "trials", count)

    def controls(self) -> Block:
        return [control(self, name) for name in self.settings]

    def draw_predict(self) -> Iterator[Block]:
        yield self.story()
        yield [self.responses.predict(one) for one in self.predictions()]
        yield self.aims()

    def aims(self) -> Block:
        if not self.goals:
            return None
        return b.el("details", b.el("summary", _("What you will learn")), b.bullets(self.goals))

    def draw_play(self) -> Iterator[Block]:
        yield b.text(_("Try it **{trials} times**, and see what comes up.", trials=BY_HAND))
        tried, told = self.tried, props.news(_("What will come up?"))
        if tried:
            scores, outcome = self.scores(tried[-1:]), in_words(tried[-1])
            words = _("Trial {number}: {outcome}")
            if not scores:
                words = _("Trial {number}: {outcome}. This one does not count.")
            hit = self.experiment.kind == "chance" and any(scores)
            told = props.news(words.format(number=len(tried), outcome=outcome), hit)
        label = b.el("b", _("Try once"))
        yield props.cloth(
            b.el("button.deck", b.picture(self.picture), label, press=self.try_once), told
        )
        yield self.record(self.event())

    def draw_derive(self) -> Iterator[Block]:
        yield self.responses.unfold("derive", *map(b.paragraphs, self._working))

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
        exact = float(self.exact) if self.show_exact and self.exact is not None else None
        title = _("The estimate") if exact is None else self.title_with_exact(exact)
        across = self.counted(max(len(scores), SIZES[0]))
        drawn = settling(title, scores, across, self.scale(), exact, self.zoom)
        ticks = b.row(self._exact_control(), control(self, "zoom"))
        run = f"{self.seed} {self.trials} {self.experiment.source.name}"
        running = "running" if self._trials.job.run else "settled"
        yield b.columns(
            [b.el(f"div.{running}", b.chart(drawn), key=run), ticks],
            [self.findings(scores), self.beside_chart(outcomes)],
        )

    def _exact_control(self) -> Block:
        """It waits until Work it out has had its turn."""
        earned = "derive" in self.responses.work.visited or not self.has_derivation()
        offered = earned or self.show_exact or self.param.show_exact.default
        return control(self, "show_exact") if offered and self.exact is not None else None

    def title_with_exact(self, exact: float) -> str:
        value = self.experiment.written(exact)
        return _("The estimate, and the exact {value} (dashed)", value=value)

    def scale(self) -> Axis:
        return self.experiment.scale()

    def findings(self, scores: Sequence[float]) -> Iterator[Block]:
        experiment = self.experiment
        found = experiment.measure(scores)
        if experiment.kind == "chance":
            count = _("{hits:,} of {total:,}", hits=sum(scores), total=len(scores)), self.event()
            words = _(
                "The shaded band is the 95% interval, now {low} to {high}: the true values that "
                "could easily give this result."
            )
        else:
            count = decimal(len(scores)), self.counted(len(scores))
            words = _(
                "The 95% interval is {low} to {high}: the true values that could easily give this "
                "result."
            )
        yield b.figures(count, (experiment.written(found.value), _("the estimate")))
        if isfinite(found.low):
            low, high = map(experiment.written, found.interval)
            yield b.el("p.aside", words.format(low=low, high=high), role="status")

    def beside_chart(self, outcomes: Sequence[Any]) -> Block:
        """The same run, stopped early at each size."""
        experiment, exact = self.experiment, self.exact if self.show_exact else None
        rows: list[list[str]] = [[_("Trials"), pgettext("noun", "Estimate")]]
        rows[0] += [] if exact is None else [_("Off by")]
        for size in SIZES:
            if size <= len(outcomes) and (scores := self.scores(outcomes[:size])):
                value = sum(scores) / len(scores)
                off = [] if exact is None else [experiment.gap(value, exact)]
                rows.append([decimal(size), experiment.written(value), *off])
        return b.table(_("This run so far"), rows) if len(rows) > 1 else None

    def draw_explain(self) -> Iterator[Block]:
        discussions = list(map(self.responses.discuss, self.discussions()))
        yield b.columns(self.ideas(), discussions) if discussions else self.ideas()

    def against(self, prediction: BareQuestion, exact: Fraction, what: str) -> Block:
        """How a locked-in chance fared."""
        truth = (percent(exact), what)
        if (guess := self.responses.guessed_number(prediction)) is None:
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
