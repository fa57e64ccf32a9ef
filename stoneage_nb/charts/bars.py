"""Bar charts: upright for a distribution, and lying for estimates with their intervals."""

from collections.abc import Sequence
from typing import NamedTuple

from stoneage_nb.charts import canvas
from stoneage_nb.charts.canvas import COLOURS, WIDTH, Axis, Mark, Scale
from stoneage_nb.core.messages import _, joined

_ROW = 30
_LETTER = 8
"""About how wide a letter is."""


class Bar(NamedTuple):
    name: str
    value: float
    interval: tuple[float, float] | None = None
    exact: float | None = None
    """A value to set the bar against, drawn as a stroke across it."""
    colour: int = 0


def _extent(bars: Sequence[Bar], marks: Sequence[Mark]) -> list[float]:
    values = [v for bar in bars for v in (bar.value, bar.exact or 0, *(bar.interval or ()))]
    return [0, *values, *(mark.value for mark in marks)]


def _block(x1: float, y1: float, x2: float, y2: float, bar: Bar) -> str:
    colour = COLOURS[bar.colour % len(COLOURS)]
    return f'<path d="M{x1:g} {y1:g}H{x2:g}V{y2:g}H{x1:g}z" fill="{colour}" opacity=".85"/>'


def _in_words(bars: Sequence[Bar], scale: Scale) -> str:
    return joined(
        (_("{name}: {value}", name=b.name, value=scale.words(b.value)) for b in bars), "; "
    )


def column_chart(
    title: str, bars: Sequence[Bar], x_label: str, y_axis: Axis, marks: Sequence[Mark] = ()
) -> str:
    left, right, top, bottom = 66, WIDTH - 12, 36, 226
    y = Scale(y_axis, _extent(bars, marks), bottom, top)
    slot = (right - left) / max(len(bars), 1)
    longest = min(max((canvas.length(bar.name) for bar in bars), default=1), 14)
    every = int((longest * _LETTER + 10) // slot) + 1
    parts = canvas.y_axis(y, left, right, marks)
    for number, bar in enumerate(bars):
        middle, half = round(left + (number + 0.5) * slot, 1), round(min(slot * 0.42, 45), 1)
        parts.append(_block(middle - half, y(0), middle + half, y(bar.value), bar))
        if bar.interval:
            low, high = map(y, bar.interval)
            parts.append(canvas.rule(middle, low, middle, high, 'stroke-width="2"'))
        if bar.exact is not None:
            level = y(bar.exact)
            parts.append(
                canvas.rule(middle - half, level, middle + half, level, 'stroke-width="3"')
            )
        if number % every == 0:
            parts.append(canvas.text(middle, bottom + 19, canvas.shortened(bar.name, longest)))
    parts.append(canvas.text((left + right) / 2, bottom + 39, x_label))
    return canvas.svg(title, _in_words(bars, y), bottom + 46, parts)


def interval_chart(
    title: str, bars: Sequence[Bar], x_axis: Axis, marks: Sequence[Mark] = ()
) -> str:
    longest = min(max((canvas.length(bar.name) for bar in bars), default=1), 28)
    left, right = 20 + longest * _LETTER, WIDTH - 72
    top = 48 if any(mark.label for mark in marks) else 30
    bottom = top + _ROW * len(bars)
    x = Scale(x_axis, _extent(bars, marks), left, right)
    parts = [
        *(canvas.rule(x(tick), top, x(tick), bottom) for tick in x.ticks),
        *canvas.x_axis(x, bottom),
    ]
    for number, bar in enumerate(bars):
        middle = top + (number + 0.5) * _ROW
        parts.append(_block(x(0), middle - 10, x(bar.value), middle + 10, bar))
        if bar.interval:
            low, high = map(x, bar.interval)
            ends = f"M{low} {middle - 5}v10M{high} {middle - 5}v10M{low} {middle}H{high}"
            parts.append(f'<path d="{ends}" stroke="currentColor" stroke-width="2"/>')
        if bar.exact is not None:
            at = x(bar.exact)
            parts.append(canvas.rule(at, middle - 13, at, middle + 13, 'stroke-width="3"'))
        parts.append(canvas.text(left - 8, middle + 5, canvas.shortened(bar.name, longest), "end"))
        parts.append(
            canvas.text(WIDTH - 4, middle + 5, x.figure(bar.value), "end", 'font-weight="700"')
        )
    for mark in marks:
        at = x(mark.value)
        parts.append(canvas.rule(at, top, at, bottom, 'stroke-width="1.5" stroke-dasharray="6 4"'))
        parts.append(canvas.text(at, top - 6, mark.label))
    return canvas.svg(title, _in_words(bars, x), bottom + 46, parts)
