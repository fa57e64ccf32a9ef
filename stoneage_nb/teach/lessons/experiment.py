"""Something that is done by chance again and again, and what each trial counts for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import isfinite
from pathlib import PurePath
from random import Random
from traceback import extract_tb
from typing import Any, Literal

from stoneage_nb.analysis import intervals
from stoneage_nb.analysis.plan import Plan, make_plan
from stoneage_nb.charts import Axis, Bar, Chart, column_chart
from stoneage_nb.core.chance import MAX_SEED, derived_seed
from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, ngettext, render
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.values import plain
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import Referee
from stoneage_nb.teach.classroom.numbers import decimal, percent, points_between
from stoneage_nb.teach.classroom.questions import Number, exact_number
from stoneage_nb.teach.lessons.trials import Source, settling

Measured = Literal["chance", "amount"]

_MOST_TRIALS = 1_000_000
_PROBES = 1000
_MOST_BARS = 24


@dataclass(frozen=True)
class _Authors:
    """An author's function, whose errors name their line even when a click has called it."""

    function: Callable[[Any], Any]

    def __call__(self, given: object) -> Any:
        try:
            return self.function(given)
        except Exception as error:
            frames = extract_tb(error.__traceback__)[1:]
            places = (f" in {one.name}, {_place(one.filename, one.lineno)}" for one in frames)
            raise SetupError(
                f"The experiment failed{next(places, '')}: {type(error).__name__}: {error}"
            ) from error


def _place(file: str, line: int | None) -> str:
    in_a_cell = "ipykernel" in file or file.startswith("<")
    return f"line {line} of {'its cell' if in_a_cell else PurePath(file).name}"


@dataclass(frozen=True)
class _WithLuck:
    trial: _Authors

    def __call__(self, seed: int) -> Any:
        return self.trial(Random(seed))


@dataclass(frozen=True)
class _FromPosition:
    trial: _Authors
    plan: Plan
    players: tuple[Player, ...]

    def __call__(self, seed: int) -> Any:
        start = take_snapshot(self.plan.start(seed), "start")
        return self.trial(Game(Referee(self.plan.box, self.players, seed, [start])))


class Experiment:
    """`trial(rng)` does it once, with a `random.Random`, and returns what came up.

    `score(outcome)` is True or False for a chance, a number for an average, or None for a trial
    that does not count. Without it, the outcome is the score. With a game as `position`, `trial`
    gets a copy of that game instead, in which all that the player to move cannot see is dealt anew.
    `exact` is the true value, if it is known.
    """

    def __init__(
        self,
        trial: Callable[[Any], Any] | Source,
        score: Callable[[Any], Any] | None = None,
        *,
        position: Game | None = None,
        exact: Number | None = None,
        kind: Measured | None = None,
    ) -> None:
        self.exact = None if exact is None else exact_number("exact", exact)
        if kind not in (None, "chance", "amount"):
            raise SetupError(f'kind must be "chance" or "amount", not {shown(kind)}.')
        if score is not None and not callable(score):
            raise SetupError(f"score must be a function of an outcome, not {shown(score)}.")
        self.source = trial if isinstance(trial, Source) else _source(trial, position)
        self._score = score and (score if isinstance(trial, Source) else _Authors(score))
        self.kind = kind or self._probe()
        if self.kind == "chance" and not 0 <= (self.exact or 0) <= 1:
            raise SetupError(f"A chance lies between 0 and 1, so exact cannot be {self.exact}.")

    def _probe(self) -> Measured:
        for number in range(_PROBES):
            outcome = self.once(derived_seed(0, number))
            score = plain(self._score(outcome) if self._score else outcome)
            if score is not None:
                _number(score)
                return "chance" if isinstance(score, bool) else "amount"
        raise SetupError(
            f"None of {_PROBES:,} trials had a score. Does a function lack its `return`? If trials "
            'that count are just rare, add kind="chance" or kind="amount".'
        )

    def once(self, seed: int) -> Any:
        return self.source.trial(seed, *self.source.settings)

    def scores(self, outcomes: Iterable[Any]) -> list[float]:
        """Of the trials that count."""
        found = [one for one in map(self._score or plain, outcomes) if one is not None]
        if not set(map(type, found)) <= {bool, int}:
            found = [_number(plain(one)) for one in found]
        if self.kind == "chance" and (odd := set(found) - {0, 1}):
            raise SetupError(
                f"A trial scored {min(odd)}, but a chance counts only True and False; "
                'for an average, add kind="amount".'
            )
        return found

    def measure(self, scores: Sequence[float]) -> intervals.Estimate:
        if self.kind == "chance":
            return intervals.wilson(sum(scores), len(scores))
        return intervals.mean(scores)

    def written(self, value: Fraction | float) -> str:
        return percent(value) if self.kind == "chance" else decimal(value)

    def gap(self, value: float, exact: Fraction) -> str:
        """The difference between the two as they are written, so that a reader's sum agrees."""
        if self.kind == "amount":
            return decimal(abs(round(value, 2) - round(float(exact), 2)))
        return points_between(value, exact)

    def scale(self) -> Axis:
        if self.kind == "chance":
            return Axis(_("relative frequency"), 0, percent=True)
        return Axis(_("average"))

    def run(self, trials: int = 1000, seed: int = 1) -> "Sample":
        """Many trials. The same seed gives the same ones."""
        numbers = range(whole_number("trials", trials, 1, _MOST_TRIALS))
        return Sample(self, self.source.outcomes(whole_number("seed", seed, 0, MAX_SEED), numbers))

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return self.run()._repr_mimebundle_()

    def __repr__(self) -> str:
        return f"<Experiment: {'a chance' if self.kind == 'chance' else 'an average'}>"


def _source(trial: object, position: object) -> Source:
    if not callable(trial):
        raise SetupError(
            "An experiment is a function that does one trial, such as lambda rng: "
            f"rng.randint(1, 6), not {shown(trial)}. A game goes in as position=game."
        )
    if position is None:
        return Source(_WithLuck(_Authors(trial)))
    if not isinstance(position, Game):
        raise SetupError(f"position must be a game from sa.new_game, not {shown(position)}.")
    plan, players = make_plan(position, None, 0, {}), referee_of(position).players
    return Source(_FromPosition(_Authors(trial), plan, players), batch=50)


def _number(score: object) -> float:
    if isinstance(score, int | float | Fraction) and isfinite(score):
        return float(score) if isinstance(score, Fraction) else score
    raise SetupError(
        f"A trial gave {shown(score)}, which cannot be counted; give a score that makes it True, "
        "False or a number, as in sa.Experiment(roll, lambda dice: sum(dice) == 7)."
    )


def in_words(outcome: object) -> str:
    if isinstance(outcome, bool):
        return _("yes") if outcome else _("no")
    if isinstance(outcome, list | tuple):
        return joined(map(in_words, outcome), ", ")
    if isinstance(outcome, set | frozenset):
        return joined(sorted(map(in_words, outcome)), ", ")
    return decimal(outcome, 3) if isinstance(outcome, float) else str(outcome)


class Sample:
    """One run of an experiment. As a cell's last line it shows how the estimate settles."""

    def __init__(self, experiment: Experiment, outcomes: list[Any]) -> None:
        self._experiment, self.outcomes = experiment, outcomes
        self.scores = experiment.scores(outcomes)
        if not self.scores:
            raise SetupError(_("None of these trials counts for our question. Run more of them."))
        found = experiment.measure(self.scores)
        self.estimate, self.interval = found.value, found.interval

    def chart(self) -> Chart:
        """The estimate after more and more trials."""
        exact, noun = self._experiment.exact, ngettext("trial", "trials", len(self.scores))
        line = None if exact is None else float(exact)
        return Chart(settling(str(self), self.scores, noun, self._experiment.scale(), line, False))

    def histogram(self) -> Chart:
        """How often each score came up."""
        seen, total = Counter(self.scores), len(self.scores)
        low, high = min(seen), max(seen)
        whole = all(score == int(score) for score in seen)
        if self._experiment.kind == "chance":
            counts = {in_words(hit): seen[hit] for hit in (True, False)}
        elif whole and high - low < 2 * _MOST_BARS:
            counts = {decimal(n): seen[n] for n in range(int(low), int(high) + 1)}
        elif len(seen) <= _MOST_BARS:
            counts = {decimal(score, 4): seen[score] for score in sorted(seen)}
        else:
            width = (high - low) / _MOST_BARS
            width = -(-width // 1) if whole else width
            bins = Counter(min(int((one - low) / width), _MOST_BARS - 1) for one in self.scores)
            counts = {decimal(low + n * width, 4): bins[n] for n in range(max(bins) + 1)}
        bars = [Bar(name, count / total, colour=1) for name, count in counts.items()]
        title = ngettext("What came up in {n:,} trial", "What came up in {n:,} trials", total)
        return Chart(column_chart(title, bars, "", Axis(_("share of trials"), percent=True)))

    def __str__(self) -> str:
        written, count = self._experiment.written, len(self.scores)
        low, high = (written(end) if isfinite(end) else "?" for end in self.interval)
        return render(
            ngettext(
                "{value} in {n:,} trial (95% interval: {low} to {high})",
                "{value} in {n:,} trials (95% interval: {low} to {high})",
                count,
                value=written(self.estimate),
                low=low,
                high=high,
            )
        )

    def __repr__(self) -> str:
        return printable(str(self))

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        chart = self.chart()
        drawn = {"text/html": chart._repr_html_(), "image/svg+xml": chart._repr_svg_()}
        return {"text/plain": repr(self), **drawn}
