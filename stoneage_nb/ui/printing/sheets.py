"""Print-and-play: one HTML file with sheets of fronts, each followed by its backs."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from stoneage_nb.cards import Pack
from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.cards.opening import pack_named
from stoneage_nb.core.errors import FileError, SetupError
from stoneage_nb.core.files import FilePath, as_path, write_atomically
from stoneage_nb.core.spelling import counted, match, unknown
from stoneage_nb.games import find
from stoneage_nb.ui.printing.cards import Press, style
from stoneage_nb.ui.printing.faces import faces_of


class Size(NamedTuple):
    """In millimetres."""

    width: float
    height: float


PAPERS = {"A4": Size(210, 297), "Letter": Size(215.9, 279.4)}
CARD = Size(63, 88)
MAX_PRINTED = 2000
_ACROSS = _DOWN = 3
_PER_SHEET = _ACROSS * _DOWN


def print_cards(
    pack: Pack | FilePath, path: FilePath, paper: str = "A4", **options: object
) -> None:
    """Write a pack, or a game's own, as an HTML file to print two-sided on "A4" or "Letter".

    A game's options, such as `powers=`, give the cards the text that they have in that game.
    """
    if as_path(path).suffix.lower() not in (".html", ".htm"):
        raise FileError(
            f"The sheets are a web page, so end {as_path(path).name} in .html; "
            "a browser can then print it or save it as a PDF."
        )
    write_atomically(path, sheets_html(pack_named(pack), paper, **options).encode())


def sheets_html(pack: Pack, paper: str = "A4", **options: object) -> str:
    if (paper_name := match(paper, PAPERS)) is None:
        raise SetupError(unknown("paper", paper, PAPERS))
    if (copies := sum(card.count for card in pack)) > MAX_PRINTED:
        raise SetupError(f"{copies:,} cards are too many to print; {MAX_PRINTED:,} is the most.")
    rules = find(pack.game)
    press, page = Press(rules), PAPERS[paper_name]
    fronts, backs = [], []
    for card, face in zip(pack, faces_of(pack, options), strict=True):
        fronts += [press.front(face)] * card.count
        backs += [press.back(face)] * card.count
    starts = range(0, copies, _PER_SHEET)
    sides = [
        _side(
            drawn[start : start + _PER_SHEET],
            side,
            f"{rules.title}, sheet {number} of {len(starts)}, {side}",
        )
        for number, start in enumerate(starts, 1)
        for side, drawn in (("fronts", fronts), ("backs", backs))
    ]
    key = _key(rules, press)
    title = escape(rules.title)
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title} cards</title>'
        f"<style>@page {{ size: {page.width}mm {page.height}mm; margin: 0 }}\n"
        f":root {{ --page-width: {page.width}mm; --page-height: {page.height}mm }}\n"
        f"{style('cards')}{style('sheets')}</style></head><body>{press.sprite()}"
        f"<header><h1>{title}: {counted(copies, 'card')} on {counted(len(starts), 'sheet')}</h1>"
        f"<p>Print this page (Ctrl+P or ⌘P) on {paper_name} at <b>100% scale</b>, <b>two-sided, "
        f"flipped on the long edge</b>. Cut along the marks: each card is {CARD.width} × "
        f"{CARD.height} mm, and fits a standard sleeve.</p></header>"
        f"<main>{''.join(sides)}{key}</main></body></html>"
    )


def _side(cards: Sequence[str], side: str, label: str) -> str:
    """A page. The style sheet lays the backs out from the right, behind their fronts."""
    return (
        f'<section class="page {side}"><div class="grid">{_cut_marks()}{"".join(cards)}'
        f'<p class="label">{escape(label)}</p></div></section>'
    )


def _cut_marks() -> str:
    width, height = CARD.width * _ACROSS, CARD.height * _DOWN
    marks = [f"M{n * CARD.width} -7v5.5M{n * CARD.width} {height + 7}v-5.5" for n in range(4)]
    marks += [f"M-7 {n * CARD.height}h5.5M{width + 7} {n * CARD.height}h-5.5" for n in range(4)]
    return (
        f'<svg class="marks" viewBox="-7 -7 {width + 14} {height + 14}" aria-hidden="true">'
        f'<path d="{"".join(marks)}"/></svg>'
    )


def _key(rules: AnyRules, press: Press) -> str:
    """The last page: paper has no tooltips."""
    meanings = "".join(
        f"<li>{press.symbol(name)}{escape(meaning)}</li>"
        for name, meaning in rules.symbols.items()
        if name in press.symbols_used
    )
    symbols = f"<h3>Symbols</h3><ul>{meanings}</ul>" if meanings else ""
    return (
        f'<section class="page key"><h2>{escape(rules.title)}</h2><p>{escape(rules.credit)}</p>'
        f'{symbols}<p class="ruler">At the right scale, this bar is 10 cm long.</p></section>'
    )
