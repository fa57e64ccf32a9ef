"""Writes words with symbols in them, and remembers which drawings a picture needs."""

import re
from collections.abc import Mapping
from functools import cache

from stoneage_nb.cards.pictures import FOLDER, motifs
from stoneage_nb.charts.lettering import as_xml, width_of, wrapped
from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import render
from stoneage_nb.ui.kit import CARD_BACK
from stoneage_nb.ui.still.blocks import INK, Block

_BEFORE_A_SYMBOL = re.compile(r"(?<=\d) (?=\[[a-z-]+\])")
_SYMBOL_WIDTH = 1.45
_LINE_HEIGHT = 1.36
_MOST_LETTERS = 600
# A drawing's pale outline and its hatching are a third of its bytes, and do not show this small.
_FINISH = re.compile(r'<path [^>]*(paint-order="stroke"|stroke-width="1.3" opacity=".3")[^>]*/>')


class Pen:
    def __init__(self, faces: Mapping[str, Face], symbols: Mapping[str, str]) -> None:
        self.faces = faces
        self._symbols = symbols.keys() & motifs()
        self._symbol = re.compile(rf"\[({'|'.join(self._symbols) or '(?!)'})\]")
        self.written: dict[str, None] = {}
        """The symbols used in words, in order."""
        self._used: dict[str, None] = {}
        self._wishes: list[tuple[int, set[str]]] = []
        self._granted: set[str] | None = None

    def motif(self, word: str, x: float, y: float, size: float) -> str:
        self._used[word] = None
        place = f"x='{x:.0f}' y='{y:.0f}' width='{size:.0f}' height='{size:.0f}'"
        return f"<use href='#{word}' {place}/>"

    def affords(self, words: set[str], rank: int) -> bool:
        """Whether some cards get their drawings. Those of the lowest rank are the last to go."""
        self._wishes.append((rank, words))
        return self._granted is None or words <= self._granted

    def economize(self, excess: int) -> None:
        """Begin again, and do without at least `excess` bytes of the cards' drawings."""
        granted = {*self.written, CARD_BACK} & self._used.keys()
        budget = sum(len(_drawing(word)) for word in self._used.keys() - granted) - excess
        for _rank, words in sorted(self._wishes, key=lambda wish: wish[0]):
            if (cost := sum(len(_drawing(word)) for word in words - granted)) <= budget:
                granted, budget = granted | words, budget - cost
        self._granted, self._used = granted, {}

    def symbol(self, word: str, size: float) -> Block:
        if word in self._symbols:
            self.written[word] = None
        elif word not in motifs():
            return self.words(word, 200, 10)
        return Block(size, size, self.motif(word, 0, 0, size))

    def words(
        self,
        text: str,
        room: float,
        size: float = 12,
        colour: str = INK,
        *,
        bold: bool = False,
        centred: bool = False,
    ) -> Block:
        """A paragraph, as wide as its longest row."""

        def measure(words: str) -> float:
            return sum(
                size * _SYMBOL_WIDTH if is_symbol else width_of(run, size, bold)
                for run, is_symbol in self._runs(words)
            )

        text = render(text)
        text = text if len(text) <= _MOST_LETTERS else f"{text[:_MOST_LETTERS]}…"
        # A number stays with its symbol.
        rows = wrapped(_BEFORE_A_SYMBOL.sub("", text) if self._symbols else text, room, measure)
        width, step, parts = max(map(measure, rows), default=0), size * _LINE_HEIGHT, []
        for number, line in enumerate(rows):
            x, top = (width - measure(line)) / 2 if centred else 0, number * step
            for run, is_symbol in self._runs(line):
                if is_symbol:
                    self.written[run] = None
                    parts.append(self.motif(run, x + size * 0.05, top, size * 1.35))
                elif run.strip():
                    start = x + width_of(" ", size) * run.startswith(" ")
                    place = f"x='{start:.0f}' y='{top + size * 1.03:.0f}'"
                    parts.append(f"<text {place}>{as_xml(run.strip())}</text>")
                x += size * _SYMBOL_WIDTH if is_symbol else width_of(run, size, bold)
        style = "" if size == 12 else f" font-size='{size:g}'"
        style += "" if colour == INK else f" fill='{colour}'"
        style += " font-weight='700'" if bold else ""
        svg = "".join(parts)
        if svg.count("<text") < 2:
            svg = svg.replace("<text", f"<text{style}")
        elif style:
            svg = f"<g{style}>{svg}</g>"
        return Block(width, len(rows) * step, svg)

    def length(self, text: str) -> int:
        """In letters, of which a symbol takes two."""
        return sum(2 if is_symbol else len(run) for run, is_symbol in self._runs(render(text)))

    def _runs(self, line: str) -> list[tuple[str, bool]]:
        return [(run, index % 2 == 1) for index, run in enumerate(self._symbol.split(line))]

    def definitions(self) -> str:
        return "".join(map(_drawing, self._used))


@cache
def _drawing(word: str) -> str:
    source = (FOLDER / "motifs" / f"{word}.svg").read_text(encoding="utf-8")
    shapes = _FINISH.sub("", source[source.index(">") + 1 : source.rindex("</svg>")])
    # A notebook's JSON would put a backslash before each double quote.
    shapes = shapes.replace("\n", "").replace('"', "'")
    return f"<symbol id='{word}' viewBox='0 0 100 100'>{shapes}</symbol>"


@cache
def sky_of(backdrop: str) -> str:
    """One colour that stands for a backdrop."""
    source = (FOLDER / "backdrops" / f"{backdrop}.svg").read_text(encoding="utf-8")
    found = re.search(r'fill="(#\w+)"', source)
    return found[1] if found else "#ecdcb9"
