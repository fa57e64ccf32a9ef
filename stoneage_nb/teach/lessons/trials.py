"""Many trials of one experiment. Trial n depends on the seed alone, so a run can be extended."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.charts import Axis, Line, Mark, line_chart
from stoneage_nb.core.chance import derived_seed
from stoneage_nb.core.messages import _
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.live.jobs import Job, Run
from stoneage_nb.teach.classroom.page import in_a_cell

SIZES = (10, 100, 1000, 10_000)
_POINTS = 150
_TOPS = (0.1, 0.2, 0.4, 0.6)


class Source(NamedTuple):
    """`trial(seed, *settings)` gives one outcome."""

    trial: Callable[..., Any]
    settings: tuple[Any, ...] = ()
    batch: int = 1000
    """How many trials take some hundredths of a second."""

    @property
    def name(self) -> str:
        """Which experiment this is, in a pupil's work."""
        return " ".join(map(str, (getattr(self.trial, "__name__", "trial"), *self.settings)))

    def outcomes(self, seed: int, numbers: range) -> list[Any]:
        return [self.trial(derived_seed(seed, number), *self.settings) for number in numbers]


class Trials:
    def __init__(self, job: Job[None]) -> None:
        self.job = job
        self.outcomes: list[Any] = []
        """Those so far. The list grows while the job runs."""
        self._of: tuple[Source, int] | None = None

    def extend(self, source: Source, seed: int, wanted: int) -> None:
        self.job.clear()
        # A copy, since work that has just been stopped may still add its last batch.
        outcomes = self.outcomes = list(self.outcomes) if self._of == (source, seed) else []
        self._of = (source, seed)

        def work(run: Run) -> Pausable[None]:
            run.advance(len(outcomes))
            for start in range(len(outcomes), wanted, source.batch):
                numbers = range(start, min(start + source.batch, wanted))
                outcomes.extend(run.call(source.outcomes, seed, numbers))
                run.advance(len(numbers))
                yield

        if len(outcomes) < wanted:
            self.job.start(work, total=wanted, at_once=in_a_cell())


def settling(
    title: str, scores: Sequence[float], noun: str, scale: Axis, exact: float | None, zoom: bool
) -> str:
    """The average after more and more trials; for a share, inside its 95% interval."""
    totals, last = list(accumulate(scores)), len(scores)
    first = max(last // 10, 1) if zoom else SIZES[0] if last > SIZES[1] else 1
    growth = last / first
    counts = sorted({round(first * growth ** (step / _POINTS)) for step in range(_POINTS + 1)})
    points = [(count, totals[count - 1] / count) for count in counts]
    band = [(n, *wilson(totals[n - 1], n).interval) for n in counts] if scale.percent else []
    if zoom:
        scale = scale._replace(low=None, high=None)
    elif scale.percent:
        highest = max(1.5 * (exact or 0), *(share for _, share in points))
        scale = scale._replace(high=next((top for top in _TOPS if top >= highest), 1))
    across = Axis(noun, first, max(last, SIZES[0]), log=last > SIZES[0] and not zoom)
    marks = [] if exact is None else [Mark(exact)]
    return line_chart(title, [Line(_("The estimate"), points, band)], across, scale, marks)
