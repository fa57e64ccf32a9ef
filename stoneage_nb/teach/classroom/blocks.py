"""A page, described in Python: the same blocks are drawn on a screen and printed on paper.

A string is always shown as text. Only `rich` reads marks in it, and only `chart` takes markup.
Messages are put into a language when the page is drawn, so blocks can be made once and kept.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import render
from stoneage_nb.teach.classroom.mathematics import TEX, mathml
from stoneage_nb.ui import art
from stoneage_nb.ui.screen import Screen
from stoneage_nb.ui.symbols import spelled_out, symbol_name


@dataclass
class Node:
    """An element, as "tag.class". Its `press`, `change` or `submit` is a function of ours."""

    selector: str
    children: list["Block"]
    attributes: dict[str, Any]


@dataclass
class Card:
    face: Face
    size: str
    down: bool
    attributes: dict[str, Any]


@dataclass
class Embedded:
    """A game's table or the card editor. `make` is called again only for another `token`."""

    kind: Literal["table", "editor"]
    make: Callable[[], Screen]
    token: object
    name: str = ""


Block: TypeAlias = "Node | Card | Embedded | str | Iterable[Block] | None"

_MARK = re.compile(rf"\*\*(.+?)\*\*|`(.+?)`|\[([a-z-]+)\]|{TEX.pattern}")
_WHOLE = r"\d+(?:[,.\xa0\u202f]\d{3})*"
_FRACTION = re.compile(f"({_WHOLE})/({_WHOLE})")


@dataclass
class _Marked:
    """Words whose marks are read at each drawing, after they have been translated."""

    words: str
    read: Callable[[str], Iterable[Block]]

    def __iter__(self) -> Iterator[Block]:
        return iter(self.read(render(self.words)))


def el(selector: str, *children: Block, **attributes: Any) -> Node:
    named = {name.rstrip("_").replace("_", "-"): value for name, value in attributes.items()}
    return Node(selector, list(children), named)


def rich(words: str) -> Iterable[Block]:
    """Words in which **this** is bold, `this` is code, $x^2$ is TeX and [food] is that motif."""
    return _Marked(words, _with_marks)


def unmarked(words: str) -> str:
    """For where nothing can be bold or drawn."""
    return re.sub(r"\*\*(.+?)\*\*", r"\1", spelled_out(words))


def _with_marks(words: str) -> list[Block]:
    pieces: list[Block] = []
    position = 0
    for found in _MARK.finditer(words):
        bold, code, drawing, displayed, inline = found.groups()
        if drawing and drawing not in art.motifs():
            continue
        pieces.append(words[position : found.start()])
        if tex := displayed or inline:
            pieces.append(el("span.math", html=mathml(tex, bool(displayed)), data_tex=tex))
        elif drawing:
            pieces.append(motif(drawing))
        else:
            pieces.append(el("b", rich(bold)) if bold else el("code", code))
        position = found.end()
    return [*pieces, words[position:]]


def motif(name: str) -> Node:
    label = symbol_name(name)
    return el("span.symbol", role="img", aria_label=label, title=label, drawing=name)


def picture(spec: str) -> Node:
    """A backdrop and up to three motifs, as decoration."""
    return el("div.scene", picture=spec)


def text(words: str) -> Node:
    return el("p", rich(words))


def paragraphs(words: str) -> Iterable[Block]:
    """Text in which an empty line starts a new paragraph."""
    return _Marked(words, _in_paragraphs)


def _in_paragraphs(words: str) -> list[Block]:
    return [text(" ".join(one.split())) for one in re.split(r"\n\s*\n", words) if one.strip()]


def aside(words: str) -> Node:
    return el("p.aside", rich(words))


def heading(words: str) -> Node:
    return el("h3", rich(words))


def bullets(lines: Iterable[str]) -> Node:
    return el("ul.bullets", [el("li", rich(line)) for line in lines])


def callout(title: str, *blocks: Block) -> Node:
    """The idea to take home."""
    return el("div.callout", el("strong", title), *blocks)


def formula(words: str) -> Node:
    """A large line of arithmetic, in which 5/47 is set as a fraction."""
    return el("p.formula", _Marked(words, _with_fractions))


def _with_fractions(words: str) -> list[Block]:
    first, *rest = _FRACTION.split(words)
    pieces: list[Block] = [rich(first)]
    for top, bottom, after in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        slash = el("span.unseen", "/")
        pieces += [el("span.fraction", el("span", top), slash, el("span", bottom)), rich(after)]
    return pieces


def figures(*named: tuple[str, str]) -> Node:
    """Large figures, each a value over its caption."""
    tiles = [el("div.figure", el("b", value), " ", el("span", rich(name))) for value, name in named]
    return el("div.figures", tiles)


def row(*blocks: Block) -> Node:
    return el("div.line-up", *blocks)


def columns(*blocks: Block) -> Node:
    """Each block in a column of its own; on a phone, one under another."""
    return el("div.columns", [el("div.column", block) for block in blocks])


def chart(markup: str) -> Node:
    """One of our own charts, or a result's `_repr_html_()`. Never a user's text."""
    return el("div.drawn", html=str(markup))


def table(
    caption: str, rows: Sequence[Sequence[Block]], lit: Iterable[tuple[int, int]] = ()
) -> Node:
    """The first row and column are headings. `lit` cells, by row and column, stand out."""
    marked = set(lit)

    def cell(down: int, across: int, content: Block) -> Node:
        tag = "td" if (down and across) or content == "" else "th"
        scope = None if tag == "td" else "row" if down else "col"
        return el(tag, content, scope=scope, class_="lit" if (down, across) in marked else None)

    lines = [
        el("tr", [cell(down, across, content) for across, content in enumerate(cells)])
        for down, cells in enumerate(rows)
    ]
    whole = el("table", el("caption", rich(caption)), el("tbody", lines))
    return el("div.tabled", whole, tabindex=0, role="group", aria_label=caption)


def card(face: Face, size: str = "normal", *, down: bool = False, **attributes: Any) -> Card:
    """Sizes are large, normal, small and tiny. With `press=` it is a button; `lit=True` glows.

    Of a card that is `down`, the browser gets only the back.
    """
    return Card(face, size, down, el("", **attributes).attributes)


def cards(*blocks: Block) -> Node:
    return el("div.cards", *blocks)


def button(label: str, press: Callable[[], object], *, primary: bool = False, **more: Any) -> Node:
    look = "button.button.big.primary" if primary else "button.button.big"
    return el(look, rich(label), press=press, type="button", **{"key": label, **more})
