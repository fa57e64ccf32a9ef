"""Print-and-play: one HTML file with sheets of fronts, each followed by its backs."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from stoneage_nb.cards import Pack
from stoneage_nb.cards.opening import pack_named
from stoneage_nb.core.errors import FileError, SetupError
from stoneage_nb.core.files import FilePath, as_path, write_atomically
from stoneage_nb.core.messages import _, current_language, ngettext, render
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.core.templating import fill
from stoneage_nb.games import AnyGame, find
from stoneage_nb.ui.printing.cards import Back, Front, Press, style
from stoneage_nb.ui.printing.faces import faces_of


class Size(NamedTuple):
    """In millimetres."""

    width: float
    height: float


class _PrintedSheet(NamedTuple):
    fronts: Sequence[Front]
    backs: Sequence[Back]
    front_label: str
    back_label: str


PAPERS = {"A4": Size(210, 297), "Letter": Size(215.9, 279.4)}
CARD = Size(63, 88)
MAX_PRINTED = 2000
_ACROSS = _DOWN = 3
_PER_SHEET = _ACROSS * _DOWN


def print_cards(
    pack: Pack | AnyGame | FilePath, path: FilePath, paper: str = "A4", **options: object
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
        raise SetupError(
            ngettext(
                "{n:,} card is too many to print; {most:,} is the most.",
                "{n:,} cards are too many to print; {most:,} is the most.",
                copies,
                most=MAX_PRINTED,
            )
        )
    rules = find(pack.game)
    press, page = Press(rules), PAPERS[paper_name]
    fronts, backs = [], []
    for card, face in zip(pack, faces_of(pack, options), strict=True):
        fronts += [press.front(face)] * card.count
        backs += [press.back(face)] * card.count
    sheets = [*_sheets(rules.title, fronts, backs)]
    advice = _(
        "Print this page (Ctrl+P or ⌘P) on {paper} at <b>100% scale</b>, <b>two-sided, "
        "flipped on the long edge</b>. Cut along the marks: each card is {width} × "
        "{height} mm, and fits a standard sleeve.",
        paper=paper_name,
        width=CARD.width,
        height=CARD.height,
    )
    return fill(
        "ui/printing/sheets.html",
        language=current_language().code,
        rules=rules,
        page=page,
        style=style("cards") + style("sheets"),
        sprite=press.sprite(),
        cut_marks=_cut_marks(),
        title=_("{game} cards", game=rules.title),
        heading=_(
            "{game}: {cards} on {sheets}",
            game=rules.title,
            cards=ngettext("{n} card", "{n} cards", copies),
            sheets=ngettext("{n} sheet", "{n} sheets", len(sheets)),
        ),
        advice=render(advice),
        sheets=sheets,
        symbols_heading=_("Symbols"),
        symbols=[
            (press.symbol(name), meaning)
            for name, meaning in rules.symbols.items()
            if name in press.symbols_used
        ],
        ruler=_("At the right scale, this bar is 10 cm long."),
    )


def _sheets(game: str, fronts: Sequence[Front], backs: Sequence[Back]) -> Iterator[_PrintedSheet]:
    starts = range(0, len(fronts), _PER_SHEET)
    for number, start in enumerate(starts, 1):
        place = {"game": game, "number": number, "total": len(starts)}
        yield _PrintedSheet(
            fronts[start : start + _PER_SHEET],
            backs[start : start + _PER_SHEET],
            _("{game}, sheet {number} of {total}, fronts", **place),
            _("{game}, sheet {number} of {total}, backs", **place),
        )


def _cut_marks() -> str:
    width, height = CARD.width * _ACROSS, CARD.height * _DOWN
    marks = [f"M{n * CARD.width} -7v5.5M{n * CARD.width} {height + 7}v-5.5" for n in range(4)]
    marks += [f"M-7 {n * CARD.height}h5.5M{width + 7} {n * CARD.height}h-5.5" for n in range(4)]
    return (
        f'<svg class="marks" viewBox="-7 -7 {width + 14} {height + 14}" aria-hidden="true">'
        f'<path d="{"".join(marks)}"/></svg>'
    )
