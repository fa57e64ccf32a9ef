"""One card's front and back, as HTML in which a user's text stays text."""

import re
from collections.abc import Iterable
from functools import cache
from html import escape
from pathlib import Path

from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.core.cards import Face
from stoneage_nb.ui import art
from stoneage_nb.ui.printing.fitting import size_to_fit, without_symbols

_COMMON_BACK = "cave hand"
_NUMBER_THEN_SYMBOL = re.compile(r"(?<=\d) (?=\[)")
_TONES = ("ochre", "red", "green", "blue", "violet", "charcoal", "bone")


@cache
def style(name: str) -> str:
    return Path(__file__).with_name(f"{name}.css").read_text(encoding="utf-8")


class Press:
    """Draws one game's cards, and remembers which drawings they need."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._symbol = re.compile(rf"\[({'|'.join(map(re.escape, rules.symbols)) or '(?!)'})\]")
        self._drawings: set[str] = set()
        self.symbols_used: set[str] = set()

    def front(self, face: Face) -> str:
        plain = [
            without_symbols(_NUMBER_THEN_SYMBOL.sub(".", line), self._symbol) for line in face.lines
        ]
        # Short texts get large type and a large picture; a long one takes the picture's room.
        size = max(size_to_fit(plain, 29, 4.2), size_to_fit(plain, 44, 3.0))
        lines = "".join(f"<p>{self._line(line)}</p>" for line in face.lines)
        name_size = max(
            size_to_fit([face.name], height, largest, bold=True)
            for height, largest in ((7, 5), (9.6, 3.4))
        )
        kind = " · ".join(filter(None, (face.kind, face.mark)))
        kind_size = size_to_fit([kind.upper()], 3.7, 2.6, bold=True)
        original = "" if face.original == face.name else face.original
        tone = face.tone if face.tone in _TONES else "bone"
        return (
            f'<div class="sa-print-card {tone}"><div class="paper">'
            f'<div class="name" style="--size:{name_size}">{escape(face.name)}</div>'
            f'<div class="original" style="--size:{size_to_fit([original], 4, 2.7)}">'
            f"{escape(original)}</div>"
            f'<div class="scene">{self._picture(face.picture, face.name)}</div>'
            f'<div class="lines" style="--size:{size}">{lines}</div>'
            f'</div><div class="kind" style="--size:{kind_size}">{escape(kind)}</div></div>'
        )

    def back(self, face: Face) -> str:
        # Players must find a spoiler without turning any over.
        label = face.kind.capitalize() if face.spoiler else self._rules.title
        return (
            f'<div class="sa-print-card back"><div class="scene">'
            f"{self._picture(face.back or _COMMON_BACK)}</div>"
            f'<div class="game">{escape(label)}</div></div>'
        )

    def symbol(self, name: str) -> str:
        self.symbols_used.add(name)
        self._drawings.add(name)
        meaning = escape(self._rules.symbols[name])
        return (
            f'<svg class="symbol" role="img"><title>{meaning}</title><use href="#sa-{name}"/></svg>'
        )

    def sprite(self, more: Iterable[str] = ()) -> str:
        """The drawings of everything drawn so far. The page needs it once."""
        return art.sprite(self._drawings.union(more))

    def _picture(self, spec: str, name: str = "") -> str:
        self._drawings.update(art.words_used(spec, name))
        return art.picture(spec, name)

    def _line(self, line: str) -> str:
        words = []
        for word in _NUMBER_THEN_SYMBOL.sub("\u202f", line).split(" "):
            pieces = self._symbol.split(word)
            pieces[::2] = map(escape, pieces[::2])
            pieces[1::2] = map(self.symbol, pieces[1::2])
            # A symbol stays on one row with its number and its comma.
            words.append(f"<span>{''.join(pieces)}</span>" if len(pieces) == 3 else "".join(pieces))
        return " ".join(words)
