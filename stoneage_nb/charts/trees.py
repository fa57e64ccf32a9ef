"""Probability trees."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from stoneage_nb.charts import canvas
from stoneage_nb.charts.canvas import COLOURS, WIDTH
from stoneage_nb.core.messages import _, joined

_TOP, _LEFT, _LETTER, _FORK = 56, 10, 9, 64


class Branch(NamedTuple):
    chance: str
    name: str
    then: Sequence["Branch"] = ()
    result: str = ""
    """What stands at the end of a path."""
    wanted: bool = False


def _paths(branches: Sequence[Branch]) -> list[list[Branch]]:
    return [[one, *rest] for one in branches for rest in _paths(one.then) or [[]]]


def _in_words(path: Sequence[Branch]) -> str:
    first = _("{name} ({chance})", name=path[0].name, chance=path[0].chance)
    return _("{first}, then {rest}", first=first, rest=_in_words(path[1:])) if path[1:] else first


def tree_chart(title: str, levels: Sequence[str], branches: Sequence[Branch]) -> str:
    """`levels` head the columns. Paths that end in a wanted branch are bold, and ticked."""
    paths = _paths(branches)
    row = 44 if len(paths) <= 5 else 30
    results = max(canvas.length(path[-1].result) for path in paths) * _LETTER + 22
    step = (WIDTH - _LEFT - results) / len(levels)
    rows = count()
    parts = [
        canvas.text(_LEFT + depth * step + _FORK, 42, level, "start", 'font-style="italic"')
        for depth, level in enumerate(levels)
    ]

    def grow(fork: Sequence[Branch], depth: int, from_x: float) -> float:
        x = _LEFT + depth * step + _FORK
        ends = [x + canvas.length(one.name) * _LETTER + 8 for one in fork]
        heights = [
            grow(one.then, depth + 1, end) if one.then else _TOP + (next(rows) + 0.5) * row
            for one, end in zip(fork, ends, strict=True)
        ]
        middle = (heights[0] + heights[-1]) / 2
        for one, y in zip(fork, heights, strict=True):
            bold = any(path[-1].wanted for path in _paths([one]))
            weight = 'font-weight="700"' if bold else ""
            pen = f'"{COLOURS[0]}" stroke-width="3"' if bold else '"currentColor" opacity=".45"'
            line = f"M{from_x:g} {middle:g}L{x - 48:g} {y:g}H{x - 4:g}"
            parts.append(f'<path d="{line}" fill="none" stroke={pen}/>')
            parts.append(canvas.text(x - 25, y - 5, one.chance, more=weight))
            parts.append(canvas.text(x, y + 5, one.name, "start", weight))
            if not one.then:
                parts.append(canvas.text(WIDTH - 20, y + 5, one.result, "end", weight))
            if one.wanted:
                tick = f"M{WIDTH - 15} {y:g}l4 5 8-11"
                parts.append(f'<path d="{tick}" fill="none" stroke={pen}/>')
        return middle

    grow(branches, 0, 2)
    told = [_("{name}: {value}", name=_in_words(path), value=path[-1].result) for path in paths]
    return canvas.svg(title, joined(told, "; "), _TOP + len(paths) * row + 4, parts)
