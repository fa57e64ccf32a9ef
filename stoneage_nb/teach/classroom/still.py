"""A picture of one stage: the unit's cover and tabs, then the stage's words and charts."""

import re
from collections.abc import Iterator
from textwrap import wrap

from stoneage_nb.charts.canvas import WIDTH as CHART_WIDTH
from stoneage_nb.charts.canvas import text
from stoneage_nb.teach.classroom.blocks import Block, Node
from stoneage_nb.teach.classroom.outline import Outline
from stoneage_nb.teach.classroom.transcript import is_line, words_in
from stoneage_nb.teach.classroom.wire import flat
from stoneage_nb.ui import art

_WIDTH, _MARGIN, _LINE, _LETTERS = 760, 20, 23, 80
_PAPER, _SHADE, _INK, _ACCENT = "#fbf5e6", "#f0e4c8", "#2b2118", "#9a4312"
_CHART_HEIGHT = re.compile(rf'<svg [^>]*class="chart" viewBox="0 0 {CHART_WIDTH} ([\d.]+)"')


def stage_picture(unit: Outline, stage: str, blocks: Block) -> str:
    cover = art.picture(unit.picture).replace(
        "<svg", '<svg x="20" y="16" width="160" height="100"', 1
    )
    title = wrap(words_in(unit.title), 36)[:2]
    parts = [
        art.sprite(art.words_used(unit.picture)),
        cover,
        text(196, 44, unit.facts(), "start", 'font-size="14"'),
        *(
            text(196, 76 + 30 * row, line, "start", 'font-size="26" font-weight="700"')
            for row, line in enumerate(title)
        ),
        f'<rect y="130" width="{_WIDTH}" height="36" fill="{_SHADE}"/>',
    ]
    for place, one in enumerate(unit.stages):
        look = f'fill="{_ACCENT}" font-weight="700"' if one.name == stage else ""
        parts.append(text((place + 0.5) * _WIDTH / len(unit.stages), 154, one.title, more=look))
    y = 176.0
    for node in _shown(blocks):
        if chart := _CHART_HEIGHT.match(node.attributes.get("html", "")):
            box = f'x="{_MARGIN}" y="{y + 8:g}" height="{chart[1]}"'
            parts.append(
                f"<svg {box}{re.sub(' style=.max-width[^>]*', '', chart.string[4:], count=1)}"
            )
            y += float(chart[1]) + 8
        elif is_line(node):
            bold = node.selector in ("p.prompt", "p.formula", "h3", "strong")
            for line in wrap(words_in(node), _LETTERS - 8 * bold):
                y += _LINE
                parts.append(text(_MARGIN, y, line, "start", 'font-weight="700"' * bold))
            y += 8
    height = y + _MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height:g}" '
        f'width="{_WIDTH}" height="{height:g}" role="img" font-family="system-ui, sans-serif" '
        f'font-size="16" color="{_INK}" fill="{_INK}">'
        f'<rect width="{_WIDTH}" height="{height:g}" rx="10" fill="{_PAPER}"/>'
        f"{''.join(parts)}</svg>"
    )


def _shown(block: Block) -> Iterator[Node]:
    """Lines and charts, without those that are folded away."""
    for one in flat(block):
        if isinstance(one, Node) and one.selector != "details":
            yield from [one] if is_line(one) or "html" in one.attributes else _shown(one.children)
