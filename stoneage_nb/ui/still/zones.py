"""Each kind of zone, under its label."""

from collections.abc import Sequence

from stoneage_nb.core.messages import _, ngettext, render
from stoneage_nb.ui.still import cards
from stoneage_nb.ui.still.blocks import (
    CARD,
    EDGE,
    INK,
    SOFT,
    Block,
    column,
    flow,
    framed,
    rectangle,
    row,
)
from stoneage_nb.ui.still.pen import Pen
from stoneage_nb.ui.zones import Cards, Counter, Dice, Grid, Note, Piece, Pile, Stack, Track, Zone

_MOST_CARDS = 18
_MOST_CELLS = 20
"""In a row or column of a grid."""
_CELL = 26
_MOST_FIELDS = 30


def drawn(pen: Pen, zone: Zone, room: float) -> Block:
    label = zone.label
    match zone:
        case Cards():
            body = _cards(pen, zone, room)
        case Pile():
            label = _("{name}: {value}", name=label, value=zone.size)
            body = cards.spread(pen, [zone.top] if zone.size else [], "picture", room)
        case Stack():
            tags = [cards.name_tag(pen, Piece(card), 116) for card in zone.cards[:-1]]
            top = cards.spread(pen, [*map(Piece, zone.cards[-1:])], "text", room)
            body = column([*tags, top], 1)
        case Counter():
            symbol = pen.symbol(zone.symbol, 24) if zone.symbol else Block()
            body = row([symbol, pen.words(zone.value, room, 18, bold=True)], 4, centred=True)
        case Track():
            body = _track(zone, room)
        case Dice():
            faces = (
                pen.words(face or "?", 80, 16, bold=True)
                for face in zone.faces[:_MOST_CELLS] or [""]
            )
            body = flow((framed(face, "#fff", INK, 11, 5) for face in faces), room, 5)
        case Grid():
            body = _grid(pen, zone.rows, room)
        case Note():
            body = pen.words(zone.text, min(room, 420), 13)
    return column([pen.words(label, room, 11, SOFT, bold=True), body], 3)


def and_more(count: int) -> str:
    return ngettext("And {n} more.", "And {n} more.", count) if count > 0 else ""


def _cards(pen: Pen, zone: Cards, room: float) -> Block:
    if len(zone.pieces) <= _MOST_CARDS:
        return cards.spread(pen, zone.pieces, zone.detail, room)
    shown, rest = zone.pieces[: 3 * _MOST_CARDS], zone.pieces[3 * _MOST_CARDS :]
    more = and_more(len(rest))
    return column([cards.spread(pen, shown, "name", room), pen.words(more, room)], 3)


def _long_track(track: Track, room: float) -> Block:
    """A bar for each figure, where the fields would be too small to number."""
    length, bars = room - 40, []
    for seat, position in enumerate(track.positions or track.marked):
        reached = length * min(max(position, 0), track.last) / track.last
        svg = Block(svg=rectangle(length + 15, 7, CARD, EDGE, radius=3)).at(0, 4)
        bars.append(Block(length + 15, 15, svg + cards.pawn(seat).at(reached, 0)))
    goal = (
        f"<text x='{length + 15:.0f}' y='10' text-anchor='end' font-size='11'>{track.last}</text>"
    )
    return column([*bars, Block(room, 12, goal)], 2)


def _track(track: Track, room: float) -> Block:
    if track.last > _MOST_FIELDS:
        return _long_track(track, room)
    step = min(34, room // (track.last + 1))
    height, parts = 19 + 16 * len(track.positions), []
    for field in range(track.last + 1):
        fill = "#f2c264" if field in track.marked else CARD
        parts.append(Block(svg=rectangle(step - 2, height, fill, radius=4)).at(field * step, 0))
        parts.append(f"<text x='{(field + 0.5) * step - 1:.0f}' y='13'>{field}</text>")
    for seat, position in enumerate(track.positions):
        field = min(max(position, 0), track.last)
        parts.append(cards.pawn(seat).at((field + 0.5) * step - 8.5, 17 + 16 * seat))
    svg = f"<g text-anchor='middle' font-size='11'>{''.join(parts)}</g>"
    return Block(step * (track.last + 1), height, svg)


def _cell(pen: Pen, cell: str | int, room: float) -> Block:
    return cards.pawn(cell) if isinstance(cell, int) else pen.words(render(cell)[:40], room)


def _grid(pen: Pen, rows: Sequence[Sequence[str | int]], room: float) -> Block:
    def cut(cells: Sequence[str | int]) -> Sequence[str | int]:
        return cells if len(cells) <= _MOST_CELLS else [*cells[: _MOST_CELLS - 1], "…"]

    if len(rows) > _MOST_CELLS:
        rows = [*rows[: _MOST_CELLS - 1], ["…"]]
    rows = [*map(cut, rows)]
    columns = max(map(len, rows))
    cells = [[_cell(pen, cell, room / columns - 6) for cell in line] for line in rows]
    width = round(max(_CELL, *(cell.width + 6 for line in cells for cell in line)))
    height = round(max(_CELL, *(cell.height + 6 for line in cells for cell in line)))
    right, bottom = width * columns, height * len(rows)
    lines = "M0 0" + f"m{width} 0v{bottom}m0-{bottom}" * (columns - 1)
    lines += f"m{width - right} 0" + f"m0 {height}h{right}m-{right} 0" * (len(rows) - 1)
    parts = [
        cell.at((x + 0.5) * width - cell.width / 2, (y + 0.5) * height - cell.height / 2)
        for y, line in enumerate(cells)
        for x, cell in enumerate(line)
    ]
    frame = rectangle(right, bottom, CARD, EDGE, radius=2) + f"<path d='{lines}' stroke='{EDGE}'/>"
    return Block(right, bottom, frame + "".join(parts))
