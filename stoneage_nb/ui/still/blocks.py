"""Pieces of a drawing that know their size, and ways to put them together."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

INK, SOFT, ACCENT = "#2b2118", "#5f4f3d", "#9a3f14"
PAPER, CLOTH, CARD, EDGE, GLOW = "#fffaf0", "#f0e3c6", "#fdf6e5", "#cdb88f", "#e9a319"
_SEATS = ("#a8431a", "#22638f", "#336b30", "#74469a", "#775a08", "#514a44")
_PLACE = re.compile(r"( x='| d='M)(-?\d+)(' y='| )(-?\d+)")
"""Every shape has an x and a y, or is a path that is relative after its first point."""


class Block(NamedTuple):
    width: float = 0
    height: float = 0
    svg: str = ""

    def at(self, x: float, y: float) -> str:
        """Moved by rewriting each place, since nested groups would be a third of the bytes."""
        right, down = round(x), round(y)
        if not (right or down):
            return self.svg
        return _PLACE.sub(lambda m: f"{m[1]}{int(m[2]) + right}{m[3]}{int(m[4]) + down}", self.svg)


def seat_colour(seat: int) -> str:
    return _SEATS[seat % len(_SEATS)]


def rectangle(
    width: float, height: float, fill: str, edge: str = "", more: str = "", radius: int = 6
) -> str:
    stroke = f" stroke='{edge}'" if edge else ""
    size = f"x='0' y='0' width='{width:.0f}' height='{height:.0f}' rx='{radius}'"
    return f"<rect {size} fill='{fill}'{stroke}{more}/>"


def framed(inside: Block, fill: str, edge: str = "", x: float = 8, y: float = 4) -> Block:
    width, height = inside.width + 2 * x, inside.height + 2 * y
    return Block(width, height, rectangle(width, height, fill, edge) + inside.at(x, y))


def column(blocks: Iterable[Block], gap: float = 0, centred: bool = False) -> Block:
    shown = [block for block in blocks if block.height]
    width, y, parts = max((block.width for block in shown), default=0), 0.0, []
    for block in shown:
        parts.append(block.at((width - block.width) / 2 if centred else 0, y))
        y += block.height + gap
    return Block(width, max(y - gap, 0), "".join(parts))


def row(blocks: Iterable[Block], gap: float = 0, centred: bool = False) -> Block:
    shown = [block for block in blocks if block.width]
    height, x, parts = max((block.height for block in shown), default=0), 0.0, []
    for block in shown:
        parts.append(block.at(x, (height - block.height) / 2 if centred else 0))
        x += block.width + gap
    return Block(max(x - gap, 0), height, "".join(parts))


def runs(widths: Sequence[float], room: float, gap: float) -> list[range]:
    """Which items share a row."""
    found: list[range] = []
    used = 0.0
    for index, width in enumerate(widths):
        if found and used + gap + width <= room + 0.5:
            found[-1], used = range(found[-1].start, index + 1), used + gap + width
        else:
            found.append(range(index, index + 1))
            used = width
    return found


def flow(blocks: Iterable[Block], room: float, gap: float, row_gap: float | None = None) -> Block:
    shown = [block for block in blocks if block.width]
    rows = runs([block.width for block in shown], room, gap)
    lines = (row(shown[one.start : one.stop], gap) for one in rows)
    return column(lines, gap if row_gap is None else row_gap)
