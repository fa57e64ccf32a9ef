"""What the projector shows of a class's work. It is given no names."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from statistics import median

from stoneage_nb.app import answers
from stoneage_nb.app.coursework import Sheet
from stoneage_nb.app.library import Offer
from stoneage_nb.app.records import Assignment
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.controls import setting_in_words
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.questions import BareQuestion
from stoneage_nb.teach.lessons.base import Lesson
from stoneage_nb.teach.lessons.trials import settling

_MOST_POOLS = 4


def tally(counts: Mapping[str, int], most: int) -> Block:
    """A bar for each count. The names are an author's words, never a pupil's."""
    rows = [
        [
            b.el("span.what", b.rich(name)),
            b.el("span.gauge", b.el("span", style=f"width:{100 * count / max(most, 1):.1f}%")),
            b.el("b", decimal(count)),
        ]
        for name, count in counts.items()
    ]
    return b.el("div.head-count", rows)


class Exhibits:
    def __init__(
        self,
        offer: Offer,
        assignment: Assignment,
        sheets: Mapping[str, Sheet],
        pupils: int,
        change: Callable[..., None],
    ) -> None:
        """`change` takes fields of the assignment."""
        self._offer, self._assignment, self._sheets = offer, assignment, sheets
        self._pupils, self._change = pupils, change
        self._everybody = answers.responses_in(sheets)
        unit = offer.unit
        self._predictions = unit.predictions() if unit else ()
        self._discussions = unit.discussions() if unit else ()
        self._exercises = unit.exercises() if unit else ()

    @property
    def titles(self) -> dict[str, str]:
        """Of those that this activity has. Each is drawn by the method of its name."""
        named = {
            "progress": (_("Progress"), True),
            "predictions": (_("Our predictions"), self._predictions),
            "throws": (_("Our trials"), isinstance(self._offer.unit, Lesson)),
            "words": (_("In our own words"), self._discussions),
        }
        return {name: title for name, (title, present) in named.items() if present}

    def drawn(self) -> Block:
        name = self._assignment.exhibit
        drawn: Block = getattr(self, name if name in self.titles else "progress")()
        return drawn

    def progress(self) -> Iterator[Block]:
        everybody, sheets, total = self._everybody.values(), self._sheets.values(), self._pupils
        if self._offer.chapter:
            steps: dict[str, int] = {
                _("{number}. {title}", number=n + 1, title=title): sum(n in s.done for s in sheets)
                for n, title in enumerate(self._offer.stages)
            }
            yield [b.heading(_("How many have done each step")), tally(steps, total)]
            return
        figures = []
        if predictions := self._predictions:
            ready = sum(all(map(one.guess, predictions)) for one in everybody)
            figures.append((self._of_all(ready), _("have predicted")))
        if isinstance(self._offer.unit, Lesson):
            throws = sum(len(sheet.thrown) for sheet in sheets)
            figures.append((decimal(throws), ngettext("trial by hand", "trials by hand", throws)))
        if discussions := self._discussions:
            written = sum(any(map(one.attempts, discussions)) for one in everybody)
            figures.append((self._of_all(written), _("have explained it")))
        yield b.el("div.large", b.figures(*figures))
        solved: dict[str, int] = {
            _("Exercise {number}", number=number): sum(one.solved(exercise) for one in everybody)
            for number, exercise in enumerate(self._exercises, 1)
        }
        if any(solved.values()):
            yield [b.heading(_("How many have solved each exercise")), tally(solved, total)]

    def _of_all(self, count: int) -> str:
        return _("{done} of {total}", done=count, total=self._pupils)

    def predictions(self) -> Block:
        return b.columns(*map(self._guessed, self._predictions))

    def _guessed(self, prediction: BareQuestion) -> Iterator[Block]:
        counts = answers.guesses(prediction, self._everybody.values())
        yield b.el("p.asked", b.rich(prediction.prompt))
        if not any(counts.values()):
            yield b.aside(_("Nobody has predicted yet."))
            return
        yield tally(counts, max(counts.values()))
        if numbers := answers.guessed_numbers(prediction, self._everybody.values()):
            middle = (percent if prediction.kind == "chance" else decimal)(median(numbers))
            yield b.text(_("Our middle prediction: **{guess}**", guess=middle))

    def throws(self) -> Iterator[Block]:
        assert isinstance(self._offer.unit, Lesson)
        if not (pools := answers.pools(self._sheets)):
            yield b.el("div.blank", b.text(_("Every trial that you make by hand adds up here.")))
            return
        chosen = self._assignment.pool if self._assignment.pool in pools else next(iter(pools))
        pool, lesson = pools[chosen], self._offer.unit.fresh()
        lesson.param.update(**pool.controls)
        experiment, scores = lesson.experiment, pool.scores
        exact = lesson.exact if self._assignment.exact else None
        line = None if exact is None else float(exact)
        title = _("The estimate") if line is None else lesson.title_with_exact(line)
        chart = settling(title, scores, lesson.counted(len(scores)), lesson.scale(), line, False)
        found = experiment.measure(scores)
        figures: list[tuple[str, str]] = [(experiment.written(found.value), _("our estimate"))]
        if experiment.kind == "chance":
            hits = _("{hits:,} of {total:,}", hits=int(sum(scores)), total=len(scores))
            figures.insert(0, (hits, lesson.event()))
        else:
            figures.insert(0, (decimal(len(scores)), lesson.counted(len(scores))))
        facts = [ngettext("From {n} pupil.", "From {n} pupils.", pool.pupils)]
        if len(scores) > 1:
            low, high = map(experiment.written, found.interval)
            facts.append(_("95% interval: {low} to {high}", low=low, high=high))
        tick = None
        if lesson.exact is not None:
            flip = partial(self._change, exact=exact is None)
            box = b.el("input", type="checkbox", checked=exact is not None, press=flip, key="exact")
            tick = b.el("label.control.tick", box, lesson.param.show_exact.label)
        yield b.el(
            "div.pooled",
            b.el("div.column", b.chart(chart), b.row(tick, self._pools(lesson, pools, chosen))),
            b.el(
                "div.column",
                b.figures(*figures),
                b.aside(joined(facts)),
                [self._guessed(one) for one in self._predictions[:1]],
            ),
        )

    def _pools(self, lesson: Lesson, pools: Mapping[str, answers.Pool], chosen: str) -> Block:
        """Each is named by the controls in which it differs from the lesson as it opens."""
        options = []
        for name, pool in list(pools.items())[:_MOST_POOLS]:
            changed = [
                setting_in_words(lesson, control, value)
                for control, value in pool.controls.items()
                if value != lesson.param[control].default
            ]
            label = joined(changed, ", ") if changed else _("The usual settings")
            press = partial(self._change, pool=name)
            options.append(
                b.el("button", label, press=press, aria_pressed=name == chosen, key=name)
            )
        usual = all(v == lesson.param[k].default for k, v in pools[chosen].controls.items())
        return None if usual and len(pools) == 1 else b.el("div.options", options)

    def words(self) -> Iterator[Block]:
        picked, shown = self._assignment.picked, False
        for question in self._discussions:
            written = {
                answers.pick_of(pupil, question.prompt, attempt.given): attempt.given
                for pupil, responses in self._everybody.items()
                for attempt in responses.attempts(question)
            }
            if quotes := [b.el("blockquote", written[one]) for one in picked if one in written]:
                shown = True
                yield [b.el("p.asked", b.rich(question.prompt)), b.el("div.quotes", quotes)]
        if not shown:
            yield b.el("div.blank", b.text(_("The answers that the teacher picks appear here.")))
