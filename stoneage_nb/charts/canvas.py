"""What all charts share: the frame, the scales, and text that stays text."""

import math
from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from stoneage_nb.charts.sheet import sheet
from stoneage_nb.core.messages import formatted, render

COLOURS = ("#c8561e", "#2f80b5", "#4b9447", "#9a62b8", "#b58a12", "#8a8076")
DASHES = ("none", "8 4", "2 4", "10 3 2 3", "5 5", "1 3")
WIDTH = 520
FONT = 14


class Chart(str):
    """A chart's SVG text, which shows as the chart in a notebook."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        return f'<div class="tex2jax_ignore mathjax_ignore">{self}</div>'

    def _repr_svg_(self) -> str:
        return sheet([self])

    def __repr__(self) -> str:
        return "<chart>"


class Axis(NamedTuple):
    """A scale. Bounds that are left out follow the data."""

    label: str = ""
    low: float | None = None
    high: float | None = None
    percent: bool = False
    log: bool = False


class Mark(NamedTuple):
    """A labelled line across a chart, such as an exact value."""

    value: float
    label: str = ""


class Scale:
    def __init__(self, axis: Axis, values: Iterable[float], start: float, end: float) -> None:
        finite = [float(v) for v in values if math.isfinite(v) and (v > 0 or not axis.log)] or [1]
        low = min(finite) if axis.low is None else axis.low
        high = max(finite) if axis.high is None else axis.high
        if high <= low:
            high = low * 10 if axis.log else low + (0.1 if axis.percent else 1)
        self.whole = not axis.percent and all(float(value).is_integer() for value in finite)
        if axis.log:
            powers = range(math.floor(math.log10(low)), math.floor(math.log10(high)) + 1)
            factors = (1, 2, 5) if high / low <= 250 else (1,)
            ticks = (factor * 10.0**power for power in powers for factor in factors)
            self.ticks = [tick for tick in ticks if low <= tick <= high]
        else:
            step = max(round_step((high - low) / 5), 1 if self.whole else 0)
            low = math.floor(low / step + 1e-9) * step if axis.low is None else low
            high = math.ceil(high / step - 1e-9) * step if axis.high is None else high
            steps = range(math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9) + 1)
            self.ticks = [round(number * step, 10) for number in steps]
        self.axis, self.low, self.high, self.start, self.end = axis, low, high, start, end

    def __call__(self, value: float) -> float:
        warp = math.log10 if self.axis.log else float
        value = min(max(float(value), self.low), self.high)
        share = (warp(value) - warp(self.low)) / (warp(self.high) - warp(self.low))
        return round(self.start + share * (self.end - self.start), 1)

    def words(self, value: float) -> str:
        if self.axis.percent:
            whole = round(float(value) * 100, 1).is_integer()
            return formatted(float(value), "z,.0%" if whole else "z,.1%")
        return formatted(round(float(value), 3), "z,.12g")

    def figure(self, value: float) -> str:
        """A value for a column of them: with as many decimals as its neighbours."""
        if self.axis.percent:
            return formatted(float(value), "z.1%")
        reach = max(abs(self.low), abs(self.high))
        places = 0 if self.whole else 1 if reach > 10 else 2 if reach > 0.1 else 4
        return formatted(float(value), f"z,.{places}f")


def round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough)


def text(x: float, y: float, words: str, anchor: str = "middle", more: str = "") -> str:
    shown = escape(render(words))
    return f'<text x="{x:g}" y="{y:g}" text-anchor="{anchor}" {more}>{shown}</text>'


def rule(x1: float, y1: float, x2: float, y2: float, more: str = 'opacity=".15"') -> str:
    return f'<path d="M{x1:g} {y1:g}L{x2:g} {y2:g}" stroke="currentColor" fill="none" {more}/>'


def length(words: str) -> int:
    """In letters, as they will be shown."""
    return len(render(words))


def shortened(words: str, limit: int) -> str:
    words = render(words)
    return words if len(words) <= limit else f"{words[: limit - 1]}…"


def y_axis(y: Scale, left: float, right: float, marks: Sequence[Mark]) -> list[str]:
    parts = [
        rule(left, y(t), right, y(t)) + text(left - 6, y(t) + 5, y.words(t), "end") for t in y.ticks
    ]
    for mark in marks:
        level = y(mark.value)
        parts.append(rule(left, level, right, level, 'stroke-width="1.5" stroke-dasharray="6 4"'))
        parts.append(text(right, level - 6, mark.label, "end", 'font-weight="600"'))
    turned = 'transform="rotate(-90)"'
    return [*parts, text(-(y.start + y.end) / 2, 14, y.axis.label, more=turned)]


def x_axis(x: Scale, bottom: float) -> list[str]:
    parts = [text(x(tick), bottom + 19, x.words(tick)) for tick in x.ticks]
    return [*parts, text((x.start + x.end) / 2, bottom + 39, x.axis.label)]


def svg(title: str, summary: str, height: float, parts: Iterable[str]) -> str:
    """`summary` is the chart in words, for a screen reader."""
    title, summary = render(title), render(summary)
    # A title that is too long for one line is set smaller.
    size = min(FONT + 2, round(1.7 * WIDTH / max(len(title), 1), 1))
    heading = text(4, 17, title, "start", f'font-size="{size:g}" font-weight="700"')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" class="chart" viewBox="0 0 {WIDTH} {height:g}" '
        f'width="{WIDTH}" role="img" aria-label="{escape(f"{title}. {summary}")}" '
        f'fill="currentColor" font-family="system-ui, sans-serif" font-size="{FONT}" '
        f'style="max-width:100%;height:auto">{heading}{"".join(parts)}</svg>'
    )
