"""Charts, words and figures as one SVG document, for viewers that strip drawings from HTML."""

import re
from collections.abc import Sequence
from functools import partial

from stoneage_nb.charts.lettering import FAMILY, as_xml, width_of, wrapped
from stoneage_nb.core.messages import render

_MARGIN = 10
_GAP = 20
_BESIDE = 420
"""The width of a chart that shares its row."""
_MOST_ROWS = 24
_CHART = re.compile(r'<svg [^>]*?viewBox="0 0 ([\d.]+) ([\d.]+)"[^>]*>(.*)</svg>', re.DOTALL)


def sheet(
    charts: Sequence[str],
    title: str = "",
    lines: Sequence[str] = (),
    table: Sequence[Sequence[str]] = (),
) -> str:
    """On white, since a picture cannot take the colours of the page around it."""
    found = [chart for chart in map(_CHART.fullmatch, charts) if chart]
    alone = len(found) == 1 and not title
    room = float(found[0][1]) if alone else 2 * _BESIDE + _GAP
    y, parts = 0.0, []
    for words, size in ((title, 18), *((line, 14) for line in lines)):
        bold = size > 14
        for paragraph in render(words).splitlines():
            for row in wrapped(paragraph, room, partial(width_of, size=size, bold=bold)):
                y += size * 1.45
                parts.append(_text(0, y - 5, row, size, bold))
    each = room if alone else _BESIDE
    for first in range(0, len(found), 2):
        top = y + (12 if y else 0)
        for place, chart in enumerate(found[first : first + 2]):
            scale, x = each / float(chart[1]), place * (each + _GAP)
            moved = f"translate({x:g} {top:.0f}) scale({scale:.3f})"
            parts.append(f"<g transform='{moved}'>{chart[3]}</g>")
            y = max(y, top + float(chart[2]) * scale)
    y += 8 if table else 0
    rows = [[*map(render, row)] for row in table[:_MOST_ROWS]]
    widths = [max(width_of(cell, 1, True) + 1.5 for cell in one) for one in zip(*rows, strict=True)]
    small = min(13, room / (sum(widths) or 1))
    for number, cells in enumerate(rows + [["…"]] * (len(table) > _MOST_ROWS)):
        y += 20
        for place, cell in enumerate(cells):
            parts.append(_text(small * sum(widths[:place]), y - 5, cell, small, number == 0))
    width, height = round(room) + 2 * _MARGIN, round(y) + 2 * _MARGIN
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' "
        f"height='{height}' color='#222' fill='#222' font-family='{FAMILY}' font-size='14'>"
        f"<rect width='{width}' height='{height}' fill='#fff'/>"
        f"<g transform='translate({_MARGIN} {_MARGIN})'>{''.join(parts)}</g></svg>"
    )


def _text(x: float, y: float, words: str, size: float, bold: bool) -> str:
    weight = " font-weight='700'" if bold else ""
    return f"<text x='{x:.0f}' y='{y:.0f}' font-size='{size:.3g}'{weight}>{as_xml(words)}</text>"
