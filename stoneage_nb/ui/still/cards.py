"""Cards, with as much of their faces as a zone asks for."""

from collections.abc import Sequence

from stoneage_nb.charts.lettering import width_of
from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import card_text, joined, render
from stoneage_nb.ui import art
from stoneage_nb.ui.kit import CARD_BACK
from stoneage_nb.ui.still.blocks import (
    ACCENT,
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
    runs,
    seat_colour,
)
from stoneage_nb.ui.still.pen import Pen, sky_of
from stoneage_nb.ui.zones import Piece

_TONES = {
    "ochre": "#96600f",
    "red": "#a3301f",
    "green": "#446b34",
    "blue": "#2f6285",
    "violet": "#6b478c",
    "charcoal": "#3a332d",
    "bone": "#7d6c50",
}
_GAP = 6
_SMALL, _NARROW, _WIDE = 76, 116, 238
_LONG_TEXT = 90
"""Letters, beyond which a card lies on its side. So does one with a price → reward on one line."""


def spread(pen: Pen, pieces: Sequence[Piece], detail: str, room: float) -> Block:
    if not pieces:
        return empty_place()
    if detail == "name":
        return flow((name_tag(pen, piece) for piece in pieces), room, 4)
    subjects = {word for piece in pieces if (word := _subject(_drawings(pen, piece)))}
    rank = 0 if detail == "text" else 1 if pieces[0].card else 2
    illustrated = pen.affords(subjects, rank)
    insides = [_inside(pen, piece, detail == "text", illustrated) for piece in pieces]
    rows = []
    for run in runs([inside.width for inside in insides], room, _GAP):
        height = max(insides[index].height for index in run)
        rows.append(row((_card(pen, pieces[n], insides[n], height) for n in run), _GAP))
    return column(rows, _GAP)


def empty_place() -> Block:
    return Block(44, 30, rectangle(44, 30, "none", SOFT, " stroke-dasharray='4 3'"))


def name_tag(pen: Pen, piece: Piece, width: float = 0) -> Block:
    face = _face(pen, piece)
    copies = f"×{piece.copies}" if piece.copies > 1 else ""
    words = pen.words(joined([face.name, copies, *piece.notes]), 200, 11, "#fff", bold=True)
    return framed(words, _tone(face), x=max(6, (width - words.width) / 2), y=2)


def pawn(seat: int) -> Block:
    """Odd seats are square, so that a page printed in grey tells them apart."""
    shape = rectangle(15, 15, seat_colour(seat), "#fff", radius=2 if seat % 2 else 8)
    return Block(15, 15, shape)


def _face(pen: Pen, piece: Piece) -> Face:
    return pen.faces.get(piece.card) or Face(card_text(piece.card), "", "", "bone", "")


def _tone(face: Face) -> str:
    return _TONES.get(face.tone, _TONES["bone"])


def _drawings(pen: Pen, piece: Piece) -> Sequence[str]:
    if piece.card:
        face = _face(pen, piece)
        return art.words_used(face.picture, face.name)
    return art.words_used(piece.back) if piece.back else ()


def _subject(drawings: Sequence[str]) -> str:
    return next((word for word in drawings if word in art.motifs()), "")


def _picture(pen: Pen, piece: Piece, width: float, height: float, illustrated: bool) -> Block:
    """Without its drawing, it shrinks to a band of its colour."""
    drawings = _drawings(pen, piece)
    sky = next((sky_of(word) for word in drawings if word in art.backdrops()), "#ecdcb9")
    height = height if illustrated else 10
    size, svg = min(width, height) - 2, rectangle(width, height, sky, radius=4)
    if illustrated and (subject := _subject(drawings)):
        svg += pen.motif(subject, (width - size) / 2, (height - size) / 2, size)
    return Block(width, height, svg)


def _inside(pen: Pen, piece: Piece, with_text: bool, illustrated: bool) -> Block:
    if not piece.card:
        return _back(pen, piece, illustrated)
    face = _face(pen, piece)
    lines = face.lines if with_text and not piece.fields else ()
    length = sum(map(pen.length, (*lines, *piece.notes)))
    wide = length > _LONG_TEXT or any("→" in line for line in lines)
    width = _WIDE if wide else _NARROW if with_text else _SMALL
    room = width - 10
    longest = max((width_of(word, 1, True) for word in render(face.name).split()), default=1)
    size = max(8, min(13 if with_text else 11, int(room / longest)))
    kind = pen.words(face.kind, room, 10, SOFT) if with_text else Block()
    if wide:
        name = pen.words(face.name, room - 56, 14, bold=True)
        picture = _picture(pen, piece, 50, 40, True) if illustrated else Block()
        head = [row([picture, column([name, kind])], 6, centred=True)]
    else:
        picture = _picture(pen, piece, room + 4, 48 if with_text else 40, illustrated)
        head = [picture, pen.words(face.name, room, size, bold=True, centred=True), kind]
    body = [
        *(pen.words(line, room, 11, centred=not wide) for line in lines),
        flow((_field(pen, *field) for field in piece.fields), room, 2),
        *(pen.words(note, room, 11, ACCENT, bold=True, centred=not wide) for note in piece.notes),
        flow(map(pawn, piece.pawns), room, 3),
    ]
    inside = column([column(head, centred=True), *body], 3, centred=not wide)
    return Block(width, inside.height + 9, inside.at(5 if wide else (width - inside.width) / 2, 3))


def _back(pen: Pen, piece: Piece, illustrated: bool) -> Block:
    if not (piece.back or piece.notes):
        return Block(44, 58, pen.motif(CARD_BACK, 5, 12, 34))
    notes = (pen.words(note, _SMALL - 6, 11, "#fff", centred=True) for note in piece.notes)
    inside = column([_picture(pen, piece, _SMALL - 6, 40, illustrated), *notes], 2, centred=True)
    return Block(_SMALL, inside.height + 7, inside.at(3, 3))


def _field(pen: Pen, symbol: str, covered: bool) -> Block:
    drawn = pen.symbol(symbol, 22)
    if not covered:
        return drawn
    cross = f"<path d='M3 3l16 16m0-16l-16 16' stroke='{INK}' stroke-width='2'/>"
    return drawn._replace(svg=f"<g opacity='.3'>{drawn.svg}</g>{cross}")


def _card(pen: Pen, piece: Piece, inside: Block, height: float) -> Block:
    if piece.card:
        svg = rectangle(inside.width, height, CARD, _tone(_face(pen, piece)), " stroke-width='2'")
    else:
        svg = rectangle(inside.width, height, "#8f431c", "#5a2a14", " stroke-width='2'")
    svg += inside.svg
    if piece.card and (face := _face(pen, piece)).number:
        svg += framed(pen.words(face.number, 60, 15, "#fff", bold=True), _tone(face), x=5, y=0).svg
    if piece.copies > 1:
        badge = framed(pen.words(f"×{piece.copies}", 60, bold=True), "#fff", EDGE, 3, 0)
        svg += badge.at(inside.width - badge.width + 2, -2)
    return Block(inside.width, height, svg)
