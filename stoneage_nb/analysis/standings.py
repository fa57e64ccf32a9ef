"""A tournament's result: who scored what, and against whom."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from stoneage_nb.analysis.intervals import Estimate, wilson
from stoneage_nb.analysis.plan import Plan
from stoneage_nb.analysis.playing import Row
from stoneage_nb.analysis.report import Report, games_in_words
from stoneage_nb.cards.frames import frame_of
from stoneage_nb.charts import Axis, Bar, Chart, Mark, interval_chart
from stoneage_nb.core.messages import _, formatted, ngettext, pgettext
from stoneage_nb.core.pickling import PickledByValue

if TYPE_CHECKING:
    import pandas as pd

_COUNTS = ("games", "wins", "draws", "losses", "forfeits")


class Pairing(NamedTuple):
    names: Sequence[str]
    """By seat, or the one name of a whole team."""
    rows: Sequence[Row]


class Standings(PickledByValue):
    """What `tournament` returns. As a cell's last line it shows its chart and table."""

    def __init__(
        self, plan: Plan, names: Sequence[str], pairings: Sequence[Pairing], asked: int
    ) -> None:
        self._plan, self._asked, self._sides = plan, asked, len(pairings[0].names)
        self._played = sum(len(pairing.rows) for pairing in pairings)
        self._counts = {name: Counter[str]() for name in names}
        self._points: dict[tuple[str, str], list[float]] = defaultdict(list)
        """A bot's points in each game against a rival; under its own name, in all its games."""
        self._first_forfeit: dict[str, tuple[int, int, str]] = {}
        self._unfinished = 0
        for table, rows in pairings:
            for row in rows:
                self._count(table, row)
        self._ranked = sorted(names, key=lambda name: -self._score(name).value)

    def _count(self, table: Sequence[str], row: Row) -> None:
        self._unfinished += not row.finished and not row.forfeit
        for name, (outcome, points) in zip(table, _outcomes(len(table), row), strict=True):
            self._counts[name].update(("games", outcome))
            for rival in table:
                self._points[name, rival].append(points)
        if row.forfeit:
            seat, cause = row.forfeit
            name = table[seat % len(table)]
            self._counts[name]["forfeits"] += 1
            self._first_forfeit.setdefault(name, (row.seed, seat, cause))

    def _score(self, name: str, rival: str | None = None) -> Estimate:
        points = self._points.get((name, name if rival is None else rival), [])
        return wilson(sum(points), len(points))

    @property
    def seed(self) -> int:
        return self._plan.seed

    @property
    def interrupted(self) -> bool:
        return self._played < self._asked

    @property
    def frame(self) -> "pd.DataFrame":
        """A row for each bot, the best first. `score` is its share of the points."""
        rows = [
            (*(self._counts[name][count] for count in _COUNTS), *self._score(name))
            for name in self._ranked
        ]
        return frame_of(rows, [*_COUNTS, "score", "low", "high"], ("bot", self._ranked))

    @property
    def pairings(self) -> "pd.DataFrame":
        """Each row's score in its games with each column."""
        scores = [
            [None if rival == name else self._score(name, rival).value for rival in self._ranked]
            for name in self._ranked
        ]
        return frame_of(scores, self._ranked, ("bot", self._ranked)).astype(float)

    def chart(self) -> Chart:
        bars = [
            Bar(name, score.value, score.interval, colour=number)
            for number, name in enumerate(self._ranked)
            if self._counts[name]["games"] and (score := self._score(name))
        ]
        axis = Axis(_("share of the points, with 95% interval"), 0, 1, percent=True)
        marks = [Mark(1 / self._sides, _("fair share"))] if self._sides > 1 else []
        return Chart(interval_chart(_("Standings"), bars, axis, marks))

    def _report(self) -> Report:
        head = (_("Bot"), _("Games"), pgettext("count", "Wins"), _("Draws"), _("Losses"))
        table = [
            (
                name,
                *(formatted(self._counts[name][count]) for count in _COUNTS[:-1]),
                self._score(name).as_rate(),
            )
            for name in self._ranked
        ]
        caption = _(
            "{games}, all bots on the same deals, seed {seed}.",
            games=games_in_words(self._played),
            seed=self.seed,
        )
        title = _("{game}: a tournament", game=self._plan.setting)
        rows = [(*head, _("Score (95% interval)")), *table]
        return Report(title, caption, (), list(self._warnings()), rows)

    def _warnings(self) -> Iterator[str]:
        if self.interrupted:
            yield ngettext(
                "Interrupted after {played:,} of {n:,} game.",
                "Interrupted after {played:,} of {n:,} games.",
                self._asked,
                played=self._played,
            )
        if self._unfinished:
            yield ngettext(
                "{n:,} game hit the move limit, and was won by nobody.",
                "{n:,} games hit the move limit, and were won by nobody.",
                self._unfinished,
            )
        for name, (seed, seat, cause) in self._first_forfeit.items():
            yield ngettext(
                "{name} forfeited {n:,} game (seed {seed}, seat {seat}). {cause}",
                "{name} forfeited {n:,} games, such as this (seed {seed}, seat {seat}). {cause}",
                self._counts[name]["forfeits"],
                name=name,
                seed=seed,
                seat=seat,
                cause=cause,
            )

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html([self.chart()])

    def _repr_svg_(self) -> str:
        return self._report().svg([self.chart()])


def _outcomes(sides: int, row: Row) -> list[tuple[str, float]]:
    """A game has one point, which its winners share, or in a draw all do."""
    if sides == 1:
        return [("wins", 1) if row.winners else ("losses", 0)]
    winners: Sequence[int] = row.winners or range(sides)
    if row.forfeit:
        winners = [seat for seat in range(sides) if seat != row.forfeit[0]]
    outcome = "draws" if len(winners) == sides else "wins"
    return [(outcome, 1 / len(winners)) if s in winners else ("losses", 0) for s in range(sides)]
