"""One option or card value, turned step by step."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any

from stoneage_nb.analysis import intervals
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.analysis.measures import WIN_RATE, measure_title
from stoneage_nb.analysis.plan import Bots, Plan, game_count, make_plan, plan_seed, with_details
from stoneage_nb.analysis.progress import Progress
from stoneage_nb.analysis.report import Report
from stoneage_nb.analysis.results import (
    Results,
    how_played,
    numbers_by_name,
    plan_of,
    warnings,
    win_rate,
)
from stoneage_nb.analysis.runner import Runner, Workload
from stoneage_nb.cards import Pack, cards_for
from stoneage_nb.cards.frames import frame_of
from stoneage_nb.charts import Axis, Bar, Chart, Line, interval_chart, line_chart
from stoneage_nb.charts.canvas import shortened
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, card_text, joined, ngettext, pgettext
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.values import plain
from stoneage_nb.games import AnyGame, find
from stoneage_nb.live.game import Game

if TYPE_CHECKING:
    import pandas as pd

MAX_VALUES = 200
_LABEL = 56


class Sweep(PickledByValue):
    """What `sweep` returns. `sweep[value]` is the simulation at one value."""

    def __init__(self, what: str, runs: Sequence[tuple[Any, Results]], skipped: int) -> None:
        self._what = what
        self._runs = runs
        self._skipped = skipped

    @property
    def values(self) -> list[Any]:
        return [value for value, _results in self._runs]

    def __getitem__(self, value: object) -> Results:
        value = plain(value)
        for known, results in self._runs:
            if (known == value) is True:  # With `pd.NA` or a frame, `==` gives no bool.
                return results
        raise SetupError(f"This sweep has no value {shown(value)}; it has {shown(self.values)}.")

    __iter__ = None  # Python would otherwise loop by trying the values 0, 1, 2...

    @property
    def frame(self) -> "pd.DataFrame":
        """A row for each value: the first player's win rate and interval, and the averages."""
        rows = [
            {"value": value, "games": len(results), "unfinished": results.unfinished}
            | dict(zip((WIN_RATE, "low", "high"), win_rate(results), strict=True))
            | results.averages()["mean"].to_dict()
            for value, results in self._runs
        ]
        return frame_of(rows)

    def chart(self, measure: str = WIN_RATE, player: int = 0) -> Chart:
        """A player's win rate, or the average of one of the game's numbers, against the values."""
        known = [WIN_RATE, *numbers_by_name(self._runs[0][1])]
        if (name := match(measure, known)) is None:
            raise SetupError(unknown("measure", measure, known))
        if name == WIN_RATE:
            rates = [win_rate(results, player) for _value, results in self._runs]
            axis = Axis(_("games won"), low=0, percent=True)
            return self._chart(self._win_rate_title(plain(player)), rates, axis)
        means = [intervals.mean(numbers_by_name(r).get(name, [])) for _value, r in self._runs]
        title = measure_title(name)
        return self._chart(_("{measure} on average", measure=title), means, Axis(title))

    def _chart(self, title: str, estimates: Sequence[Estimate], axis: Axis) -> Chart:
        title = _("{title}, with 95% interval", title=title)
        steps = list(zip(self.values, estimates, strict=True))
        if all(isinstance(value, Real) for value in self.values) and len(steps) > 1:
            steps.sort(key=lambda step: step[0])
            points = [(value, estimate.value) for value, estimate in steps]
            band = [(value, *estimate.interval) for value, estimate in steps]
            x_axis = Axis(self._with_bots(self._what), low=steps[0][0])
            return Chart(line_chart(title, [Line(axis.label, points, band)], x_axis, axis))
        bars = [Bar(_in_words(value), e.value, e.interval) for value, e in steps]
        named = axis._replace(label=self._with_bots(axis.label))
        return Chart(interval_chart(title, bars, named))

    @property
    def _lineups(self) -> str:
        lineups = (plan_of(results).lineup for _value, results in self._runs)
        return joined(dict.fromkeys(lineups), " / ")

    def _with_bots(self, label: str) -> str:
        """A chart may be shown alone, so it names its bots too."""
        return shortened(with_details(label, [self._lineups]), _LABEL)

    def _win_rate_title(self, player: int) -> str:
        return plan_of(self._runs[0][1]).win_rate_title(player)

    def _report(self) -> Report:
        plans = [plan_of(results) for _value, results in self._runs]
        first, most = plans[0], max(len(results) for _value, results in self._runs)
        games = ngettext("{n:,} game for each value", "{n:,} games for each value", most)
        rate = _("{title} (95% interval)", title=self._win_rate_title(0))
        table: list[Sequence[str]] = [(self._what, rate, measure_title("moves"))]
        cautions: list[str] = []
        if self._skipped:
            cautions.append(_("Interrupted before {n} of the values.", n=self._skipped))
        for value, results in self._runs:
            moves = intervals.mean(numbers_by_name(results)["moves"])
            table.append((_in_words(value), win_rate(results).as_rate(), moves.as_number()))
            cautions += warnings(results, joined([self._what, _in_words(value)]))
        shared = [words for words in first.unusual if all(words in p.unusual for p in plans)]
        setting = with_details(first.rules.title, shared)
        title = _("{game}, by {option}", game=setting, option=self._what)
        return Report(title, how_played(games, self._lineups, first), (), cautions, table)

    def __repr__(self) -> str:
        return self._report().text()

    def _repr_html_(self) -> str:
        return self._report().html(self._charts())

    def _repr_svg_(self) -> str:
        return self._report().svg(self._charts())

    def _charts(self) -> list[str]:
        return [self.chart(), self.chart("moves")]


def _in_words(value: object) -> str:
    if isinstance(value, list | tuple):
        return joined(map(_in_words, value), ", ") or _("none")
    if callable(value):
        return getattr(value, "__name__", pgettext("bot", "own"))
    return str(value) or _("none")


def sweep(
    game: AnyGame,
    over: str | tuple[str, str],
    values: Iterable[Any],
    players: Bots = None,
    games: int = 500,
    *,
    seed: int | None = None,
    rotate: bool = False,
    move_limit: int | None = None,
    workers: int | None = None,
    executor: Any = None,
    progress: Progress = None,
    **options: Any,
) -> Sweep:
    """Simulate `games` games at each of some values, all on the same seeds.

    `over` is an option's name, "players", or a card and one of its columns, such as
    `("Malus", "count")`. The other arguments are those of `simulate`.
    """
    if isinstance(game, Game):
        raise SetupError("A sweep starts from new deals; give the game's name, such as game.name.")
    count, seed, tried = game_count(games), plan_seed(seed), _listed(values)
    over = plain(over)
    fixed = options if players is None else {"players": players, **options}
    plans: list[Plan] = []
    for value in tried:
        varied = {**fixed, **_setting(game, over, value, fixed)}
        bots = varied.pop("players", None)
        plans.append(make_plan(game, bots, seed, varied, rotate=rotate, move_limit=move_limit))
    workloads = [Workload(plan, range(count)) for plan in plans]
    with Runner(workers, executor, progress) as runner:
        runner.run(workloads)
    steps = [
        (value, Results(workload.plan, workload.rows, count))
        for value, workload in zip(tried, workloads, strict=True)
        if workload.rows
    ]
    return Sweep(_swept(over), steps, len(workloads) - len(steps))


def _swept(over: str | tuple[str, str]) -> str:
    """Options and columns go by the names that the caller typed."""
    if isinstance(over, str):
        return over.replace("_", " ")
    card, column = over
    return _("{column} of {card}", column=column.replace("_", " "), card=card_text(str(card)))


def _listed(values: object) -> list[Any]:
    values = plain(values)
    if isinstance(values, Iterable) and not isinstance(values, str):
        tried = list(islice(values, MAX_VALUES + 1))
        if 0 < len(tried) <= MAX_VALUES:
            return [plain(value) for value in tried]
    raise SetupError(
        f"values must be a list of 1 to {MAX_VALUES} values, such as [1, 2, 3], "
        f"not {shown(values)}."
    )


def _setting(game: AnyGame, over: object, value: Any, fixed: Mapping[str, Any]) -> dict[str, Any]:
    """The keyword of `simulate` that sets one value."""
    if isinstance(over, str):
        if over in fixed:
            raise SetupError(f"The sweep sets {over} itself; leave out {over}=.")
        return {over: value}
    if isinstance(over, tuple | list) and len(over) == 2 and isinstance(over[1], str):
        rules = find(game)
        given = fixed.get("cards")
        pack = Pack(rules.name, tuple(rules.cards() if given is None else cards_for(rules, given)))
        return {"cards": pack.replace(over[0], **{over[1]: value})}
    raise SetupError(
        f'Sweep over an option, or over a card and column such as ("Malus", "count"), '
        f"not {shown(over)}."
    )
