"""Line charts."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple
from unicodedata import east_asian_width

from stoneage_nb.charts import canvas
from stoneage_nb.charts.canvas import COLOURS, DASHES, WIDTH, Axis, Mark, Scale
from stoneage_nb.core.messages import _, joined

_LEFT, _RIGHT, _PLOT_HEIGHT, _LEGEND_ROW = 66, WIDTH - 26, 190, 20
_DOTS_AT_MOST = 16


class Line(NamedTuple):
    """Points `(x, y)`, and optionally a band of `(x, low, high)` around them."""

    name: str
    points: Sequence[tuple[float, float]]
    band: Sequence[tuple[float, float, float]] = ()


class Pin(NamedTuple):
    """A point that is singled out by a number or a letter."""

    x: float
    y: float
    label: str


def line_chart(
    title: str,
    lines: Sequence[Line],
    x_axis: Axis,
    y_axis: Axis,
    marks: Sequence[Mark] = (),
    pins: Sequence[Pin] = (),
) -> str:
    legend, rows = _legend(lines) if len(lines) > 1 else ([], 0)
    top = 36 + rows * _LEGEND_ROW
    bottom = top + _PLOT_HEIGHT
    xs = [point[0] for line in lines for point in line.points]
    if xs and x_axis.high is None:
        x_axis = x_axis._replace(high=max(xs))
    heights = [y for line in lines for _x, *ys in (*line.points, *line.band) for y in ys]
    x = Scale(x_axis, xs, _LEFT, _RIGHT)
    y = Scale(y_axis, [*heights, *(mark.value for mark in marks)], bottom, top)
    parts = [*legend, *canvas.y_axis(y, _LEFT, _RIGHT, marks), *canvas.x_axis(x, bottom)]
    for number, line in enumerate(lines):
        colour = COLOURS[number % len(COLOURS)]
        edge = [(a, high) for a, _low, high in line.band] + [
            (a, low) for a, low, _high in line.band
        ][::-1]
        if edge:
            parts.append(f'<polygon points="{_path(edge, x, y)}" fill="{colour}" opacity=".2"/>')
        parts.append(f'<polyline points="{_path(line.points, x, y)}" {_stroke(number)}/>')
        if len(line.points) <= _DOTS_AT_MOST:
            parts += [
                f'<circle cx="{x(a)}" cy="{y(b)}" r="3.5" fill="{colour}"/>' for a, b in line.points
            ]
    parts += [_pin(x(pin.x), y(pin.y), pin.label) for pin in pins]
    ends = [
        _("{name} ends at {value}", name=line.name, value=y.words(line.points[-1][1]))
        for line in lines
        if line.points
    ]
    return canvas.svg(title, joined(ends, "; "), bottom + 46, parts)


def _path(points: Sequence[tuple[float, float]], x: Scale, y: Scale) -> str:
    return " ".join(dict.fromkeys(f"{x(a):g},{y(b):g}" for a, b in points))


def _pin(x: float, y: float, label: str) -> str:
    disc = f'<circle cx="{x:g}" cy="{y:g}" r="10" fill="#2b2118" stroke="#fff"/>'
    words = canvas.text(x, y + 5, label, more='fill="#fff" font-weight="700"')
    return f'<g data-pin="{escape(label)}">{disc}{words}</g>'


def _stroke(number: int) -> str:
    """Lines differ by their dashes as well as their colour."""
    colour, dashes = COLOURS[number % len(COLOURS)], DASHES[number % len(DASHES)]
    return f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'


def _legend(lines: Sequence[Line]) -> tuple[list[str], int]:
    parts, left, row = [], 4.0, 0
    for number, line in enumerate(lines):
        name = canvas.shortened(line.name, 32)
        width = 46 + sum(map(_letter_width, name))
        if left + width > WIDTH:
            left, row = 4, row + 1
        level = 36 + row * _LEGEND_ROW
        parts.append(f'<path d="M{left:g} {level}h26" {_stroke(number)}/>')
        parts.append(canvas.text(left + 31, level + 5, name, "start"))
        left += width
    return parts, row + 1


def _letter_width(letter: str) -> int:
    """At most, in pixels: the reader's font is not known here."""
    if letter in "MWmw@%" or east_asian_width(letter) in "WF":
        return 15
    return 11 if letter.isupper() else 8
