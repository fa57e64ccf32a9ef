"""The charts that simulated games make."""

import math
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate

from stoneage_nb.analysis.intervals import Estimate, wilson
from stoneage_nb.analysis.measures import value_title
from stoneage_nb.charts import (
    Axis,
    Bar,
    Line,
    Mark,
    column_chart,
    interval_chart,
    line_chart,
)
from stoneage_nb.charts.canvas import round_step
from stoneage_nb.core.messages import _, formatted

_BINS = 24
_KINDS = 10
_POINTS = 120
_FIRST_SHOWN = 5
"""Before this many games a running rate only jumps from edge to edge."""
_BLUE, _GREY = 1, 5

SHARE_OF_GAMES = Axis(_("share of games, with 95% interval"), percent=True)
WINS_LOST = Axis(_("wins lost without it (grey: may be luck)"), percent=True)
MOVES = Axis(_("moves, with 95% interval"))


def rates_chart(
    title: str,
    rates: Mapping[str, Estimate],
    marks: Sequence[Mark] = (),
    unfinished: Estimate | None = None,
) -> str:
    bars = [
        Bar(name, rate.value, rate.interval, colour=number)
        for number, (name, rate) in enumerate(rates.items())
    ]
    if unfinished and unfinished.value:
        name = value_title("unfinished")
        bars.append(Bar(name, unfinished.value, unfinished.interval, colour=_GREY))
    return interval_chart(title, bars, SHARE_OF_GAMES, marks)


def difference_bar(name: str, difference: Estimate) -> Bar:
    """Grey if the difference may be luck."""
    colour = (_BLUE if difference.value > 0 else 0) if difference.clear else _GREY
    return Bar(name, difference.value, difference.interval, colour=colour)


def settling_chart(wins: Mapping[str, Sequence[bool]]) -> str:
    """Each win rate after more and more games, inside its narrowing interval."""
    lines = []
    for name, won in wins.items():
        totals, first = list(accumulate(map(int, won))), _FIRST_SHOWN if len(won) > 50 else 1
        growth = len(won) / first
        counts = sorted({round(first * growth ** (i / _POINTS)) for i in range(_POINTS + 1)})
        rates = [(count, wilson(totals[count - 1], count)) for count in counts]
        points = [(count, rate.value) for count, rate in rates]
        lines.append(Line(name, points, [(count, *rate.interval) for count, rate in rates]))
    games = Axis(_("games played"), log=len(next(iter(wins.values()))) > 50)
    so_far = Axis(_("won so far"), 0, 1, percent=True)
    return line_chart(_("The estimate settles"), lines, games, so_far)


def histogram(title: str, values: Sequence[float], label: str) -> str:
    whole = all(float(value).is_integer() for value in values)
    width = max(round_step((max(values) - min(values)) / _BINS or 1), 1 if whole else 0)
    counts = Counter(math.floor(value / width + 1e-9) for value in values)
    bars = [
        Bar(formatted(number * width, ",g"), counts[number] / len(values), colour=_BLUE)
        for number in range(min(counts), max(counts) + 1)
    ]
    if not whole or width != 1:
        label = _("{measure}, in steps of {width:g}", measure=label, width=width)
    return column_chart(title, bars, label, Axis(_("share of games"), percent=True))


def kinds_chart(
    title: str, values: Sequence[str], label: Callable[[str], str] = value_title
) -> str:
    """How often each of a few values turns up, such as the causes of defeat."""
    counts = [(label(value), count) for value, count in Counter(values).most_common()]
    if len(counts) > _KINDS:
        rest = sum(count for _name, count in counts[_KINDS - 1 :])
        counts[_KINDS - 1 :] = [(_("all others"), rest)]
    shares = [(name, wilson(count, len(values))) for name, count in counts]
    bars = [Bar(name, share.value, share.interval, colour=4) for name, share in shares]
    return interval_chart(title, bars, SHARE_OF_GAMES)
