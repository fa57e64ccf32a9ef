"""The difference between two simulations, and whether it is more than luck."""

from typing import TYPE_CHECKING, NamedTuple

from stoneage_nb.analysis import figures, intervals
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.measures import WIN_RATE, measure_title
from stoneage_nb.analysis.report import Report, labelled
from stoneage_nb.analysis.results import (
    Results,
    caption,
    games_of,
    numbers_by_name,
    plan_of,
    warnings,
)
from stoneage_nb.cards.frames import frame_of
from stoneage_nb.charts import Axis, Bar, Mark, interval_chart
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.values import plain

if TYPE_CHECKING:
    import pandas as pd


class Contrast(NamedTuple):
    a: Estimate
    b: Estimate
    difference: Estimate

    def as_rates(self) -> tuple[str, str, str]:
        return self.a.as_rate(), self.b.as_rate(), self.difference.as_points()

    def as_numbers(self) -> tuple[str, str, str]:
        return self.a.as_number(), self.b.as_number(), self.difference.as_number("+")


class Comparison:
    """What `compare` returns. Every difference is the first minus the second."""

    def __init__(self, a: Results, b: Results, player: int, names: tuple[str, str]) -> None:
        self._sides = dict(zip(names, (a, b), strict=True))
        self._player = player
        self.paired: bool = _same_deals(a, b)
        """Whether both met the same deals, in which case they are compared game by game."""
        self._means = contrasts(a, b, player)
        self._wins = self._means.pop(WIN_RATE)
        self._same = same_games(a, b)

    @property
    def difference(self) -> float:
        """Between the two win rates."""
        return self._wins.difference.value

    @property
    def interval(self) -> tuple[float, float]:
        """The difference's 95% interval."""
        return self._wins.difference.interval

    @property
    def clear(self) -> bool:
        """Whether the interval leaves out zero, so that luck is an unlikely explanation."""
        return self._wins.difference.clear

    @property
    def frame(self) -> "pd.DataFrame":
        """The win rate and each average that both have, with the difference and its interval."""
        both = {WIN_RATE: self._wins, **self._means}
        rows = [(a.value, b.value, *gap, gap.clear) for a, b, gap in both.values()]
        columns = ["a", "b", "difference", "low", "high", "clear"]
        return frame_of(rows, columns, ("measure", [*both]))

    @property
    def _win_rate_title(self) -> str:
        first, second = (plan_of(one).win_rate_title(self._player) for one in self._sides.values())
        either = _("player {n}", n=self._player)
        return first if first == second else _("Win rate of {player}", player=either)

    def _verdict(self) -> str:
        if not self.clear:
            return _("That may be luck; more games would narrow the interval.")
        first, second = self._sides
        higher = first if self.difference > 0 else second
        return _("That is more than luck: it is higher in “{name}”.", name=higher)

    def _report(self) -> Report:
        (first, second), wins, sides = self._sides, self._wins, self._sides.items()
        title = _("“{first}” minus “{second}”", first=first, second=second)
        captions = [
            labelled(name, joined([plan_of(side).setting, caption(side)], ", "))
            for name, side in sides
        ]
        if self.paired:
            captions.append(_("Both met the same deals, and are compared game by game."))
        cautions = [line for name, side in sides for line in warnings(side, name)]
        report = Report(title, joined(captions, "\n"), warnings=cautions)
        rate = _("{name}: {value}.")
        if self._same:
            same = _("Every game went the same in both.")
            rate = rate.format(name=self._win_rate_title, value=wins.a.as_rate())
            return report._replace(findings=[joined([same, rate])])
        rate = rate.format(name=self._win_rate_title, value=wins.difference.as_points())
        table = [
            ("", first, second, _("Difference (95% interval)")),
            (measure_title(WIN_RATE), *wins.as_rates()),
            *((measure_title(name), *one.as_numbers()) for name, one in self._means.items()),
        ]
        return report._replace(findings=[joined([rate, self._verdict()])], table=table)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html(self._charts())

    def _repr_svg_(self) -> str:
        return self._report().svg(self._charts())

    def _charts(self) -> list[str]:
        if self._same:
            return []
        (first, second), wins, moves = self._sides, self._wins, self._means["moves"]
        lengths = [
            Bar(name, length.value, length.interval, colour=number)
            for number, (name, length) in enumerate(zip(self._sides, moves, strict=False))
        ]
        gap = figures.difference_bar(measure_title(WIN_RATE), wins.difference)
        reach = 1.1 * max(map(abs, self.interval))
        axis = Axis(_("percentage points, with 95% interval"), -reach, reach, percent=True)
        return [
            figures.rates_chart(self._win_rate_title, {first: wins.a, second: wins.b}),
            interval_chart(_("The difference"), [gap], axis, [Mark(0, _("no difference"))]),
            interval_chart(_("Average length"), lengths, figures.MOVES),
        ]


def _same_deals(a: Results, b: Results) -> bool:
    return games_of(a)["seed"] == games_of(b)["seed"]


def same_games(a: Results, b: Results) -> bool:
    """Whether each deal ended with the same winners, length and measures in both."""
    first, second = games_of(a), games_of(b)
    return (len(a), [*first]) == (len(b), [*second]) and all(
        x == y or (x != x and y != y)  # Two games may both measure NaN.
        for name in first
        for x, y in zip(first[name], second[name], strict=True)
    )


def contrasts(a: Results, b: Results, player: int = 0) -> dict[str, Contrast]:
    """The win rate, and then each average that both have."""
    paired = _same_deals(a, b)
    won = a.won(player), b.won(player)
    subtract = intervals.paired_rate_difference if paired else intervals.rate_difference
    wins = Contrast(intervals.rate(won[0]), intervals.rate(won[1]), subtract(*won))
    first, second = numbers_by_name(a), numbers_by_name(b)
    return {WIN_RATE: wins} | {
        name: contrast_of_means(
            values, second[name], paired and len(values) == len(second[name]) == len(a)
        )
        for name, values in first.items()
        if name in second
    }


def contrast_of_means(a: list[float], b: list[float], paired: bool) -> Contrast:
    if paired:
        gap = intervals.mean([x - y for x, y in zip(a, b, strict=True)])
    else:
        gap = intervals.mean_difference(a, b)
    return Contrast(intervals.mean(a), intervals.mean(b), gap)


def compare(
    a: Results, b: Results, *, player: int = 0, names: tuple[str, str] = ("A", "B")
) -> Comparison:
    """`a` minus `b`: in the win rate of one of their `players`, and in every average.

    Give both simulations the same seed and number of games, and they meet the same deals, which
    narrows the intervals.
    """
    for side in (a, b):
        if not isinstance(side, Results):
            raise SetupError(f"compare takes two results of simulate(), not {shown(side)}.")
    player, names = plain(player), plain(names)
    if not isinstance(names, tuple | list) or len(names) != 2 or str(names[0]) == str(names[1]):
        raise SetupError(f"names must be two different names, not {shown(names)}.")
    return Comparison(a, b, player, (str(names[0]), str(names[1])))
