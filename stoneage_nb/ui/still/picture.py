"""A whole table. It is given a view and never a state, so it has no secret to show."""

from collections.abc import Callable, Mapping, Sequence

from stoneage_nb.charts.lettering import FAMILY, as_xml
from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import _, joined, render
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.rules import Box
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.still import zones
from stoneage_nb.ui.still.blocks import (
    ACCENT,
    CLOTH,
    EDGE,
    GLOW,
    INK,
    PAPER,
    SOFT,
    Block,
    column,
    flow,
    framed,
    rectangle,
    row,
    runs,
    seat_colour,
)
from stoneage_nb.ui.still.cards import pawn, spread
from stoneage_nb.ui.still.pen import Pen
from stoneage_nb.ui.symbols import symbol_name
from stoneage_nb.ui.zones import Area, Piece

BUDGET = 40_000
"""Bytes. Where a picture would have more, some cards go without their drawing."""

_ROOM = 748
_MARGIN = 10
_PADDING = 8
_MOST_MOVES = 8
_MOST_CARDS = 9


def position(
    box: Box,
    view: View,
    names: Names,
    *,
    title: str = "",
    task: str = "",
    news: Sequence[str] = (),
    moves: Sequence[str] = (),
) -> str:
    """An SVG document, with a task above the table, and the latest `news` and `moves` below."""
    rules = box.rules
    status, areas = rules.status(box, view, names), board_of(rules).areas(box, view, names)
    lately = _("Just now: {events}", events=joined(news)) if news else ""
    pen = Pen(rules.faces(box), rules.symbols)

    def draw() -> list[Block]:
        return [
            _task(pen, title, task),
            pen.words(status, _ROOM, 17, ACCENT, bold=True),
            _areas(pen, areas, names),
            pen.words(lately, _ROOM),
            _moves(pen, moves),
        ]

    return _within_budget(pen, joined([rules.title, status], ". "), draw)


def some_cards(title: str, faces: Sequence[Face], symbols: Mapping[str, str]) -> str:
    """An SVG document of the first few cards of a set, but for those that are to be discovered."""
    shown = [face for face in faces if not face.spoiler][:_MOST_CARDS]
    pen, rest = Pen({face.name: face for face in shown}, symbols), len(faces) - len(shown)

    def draw() -> list[Block]:
        return [
            pen.words(title, _ROOM, 17, ACCENT, bold=True),
            spread(pen, [Piece(face.name) for face in shown], "text", _ROOM),
            pen.words(zones.and_more(rest), _ROOM),
        ]

    return _within_budget(pen, title, draw)


def _within_budget(pen: Pen, summary: str, draw: Callable[[], list[Block]]) -> str:
    svg = _document(pen, summary, draw())
    if (excess := len(svg.encode()) - BUDGET) <= 0:
        return svg
    pen.economize(excess)
    return _document(pen, summary, draw())


def _document(pen: Pen, summary: str, parts: Sequence[Block]) -> str:
    content = column([*parts, _legend(pen)], 8)
    width, height = _ROOM + 2 * _MARGIN, round(content.height) + 2 * _MARGIN
    head = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' width='{width}' "
        f"height='{height}' role='img' font-family='{FAMILY}' font-size='12' fill='{INK}'>"
        f"<title>{as_xml(render(summary))}</title>"
    )
    body = f"{rectangle(width, height, PAPER, EDGE)}{content.at(_MARGIN, _MARGIN)}</svg>"
    return head + pen.definitions() + body


def _task(pen: Pen, title: str, task: str) -> Block:
    room = _ROOM - 2 * _PADDING
    words = column([pen.words(title, room, 13, SOFT, bold=True), pen.words(task, room, 15)], 2)
    return framed(words._replace(width=room), "#fff3cf", GLOW, y=6) if words.height else Block()


def _areas(pen: Pen, areas: Sequence[Area], names: Names) -> Block:
    """Small areas share a row, and each row fills the picture's width."""
    areas = [area for area in areas if area.zones]
    insides = [_area(pen, area, names) for area in areas]
    widths, rows = [inside.width + 2 * _PADDING for inside in insides], []
    for run in runs(widths, _ROOM, _PADDING):
        spare = (_ROOM - sum(widths[n] + _PADDING for n in run) + _PADDING) / len(run)
        height, panels = max(insides[n].height for n in run) + 2 * _PADDING, []
        for n in run:
            seat, width = areas[n].seat, widths[n] + spare
            edge = seat_colour(seat) if seat is not None and areas[n].to_move else ""
            cloth = rectangle(width, height, CLOTH, edge, " stroke-width='2'" if edge else "")
            panels.append(Block(width, height, cloth + insides[n].at(_PADDING, _PADDING)))
        rows.append(row(panels, _PADDING))
    return column(rows, _PADDING)


def _area(pen: Pen, area: Area, names: Names) -> Block:
    room, plate = _ROOM - 2 * _PADDING, Block()
    if area.seat is not None:
        name = pen.words(names[area.seat], room - 100, 14, seat_colour(area.seat), bold=True)
        turn = pen.words(_("to move") if area.to_move else "", 80, 11, SOFT)
        plate = row([pawn(area.seat), name, turn], 6, centred=True)
    return column([plate, flow((zones.drawn(pen, z, room) for z in area.zones), room, 16, 8)], 4)


def _moves(pen: Pen, moves: Sequence[str]) -> Block:
    if not moves:
        return Block()
    moves = [*dict.fromkeys(moves)]
    shown, rest = moves[:_MOST_MOVES], len(moves) - _MOST_MOVES
    tags = [framed(pen.words(move, _ROOM - 16, 11), "#fff", GLOW, 6, 2) for move in shown]
    more = zones.and_more(rest)
    ends = (pen.words(words, 200, 11, SOFT, bold=True) for words in (_("Possible moves"), more))
    first, last = (Block(end.width, end.height + 4, end.at(0, 2)) for end in ends)
    return flow([first, *tags, last], _ROOM, 5, 4)


def _legend(pen: Pen) -> Block:
    """Paper has no tooltips."""
    entries = (f"[{word}] {render(symbol_name(word))}" for word in [*pen.written])
    return flow((pen.words(entry, 200) for entry in entries), _ROOM, 12, 2)
