"""One card's front and back, laid out in the current language for `cards.html`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import NamedTuple

from stoneage_nb.cards.columns import AnyRules
from stoneage_nb.core.cards import TONES, Face
from stoneage_nb.core.messages import card_text, joined, render
from stoneage_nb.ui import art
from stoneage_nb.ui.printing.fitting import size_to_fit, without_symbols

_COMMON_BACK = "cave hand"
_NUMBER_THEN_SYMBOL = re.compile(r"(?<=\d) (?=\[)")


@cache
def style(name: str) -> str:
    return Path(__file__).with_name(f"{name}.css").read_text(encoding="utf-8")


class Fitted(NamedTuple):
    text: str
    size: float


class Front(NamedTuple):
    """What `cards.html` draws. The picture and the lines are markup."""

    tone: str
    name: Fitted
    original: Fitted
    kind: Fitted
    picture: str
    lines: Sequence[str]
    lines_size: float
    number: str


class Back(NamedTuple):
    picture: str
    label: str


class Press:
    """Lays out one game's cards, and remembers which drawings they need."""

    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._symbol = re.compile(rf"\[({'|'.join(map(re.escape, rules.symbols)) or '(?!)'})\]")
        self._drawings: set[str] = set()
        self.symbols_used: set[str] = set()

    def front(self, face: Face) -> Front:
        name, lines = render(card_text(face.name)), [*map(render, face.lines)]
        plain = [without_symbols(_NUMBER_THEN_SYMBOL.sub(".", one), self._symbol) for one in lines]
        name_size = max(
            size_to_fit([name], height, largest, bold=True)
            for height, largest in ((7, 5), (9.6, 3.4))
        )
        kind = render(joined([face.kind, face.mark], " · "))
        original = "" if face.original == name else face.original
        return Front(
            tone=face.tone if face.tone in TONES else "bone",
            name=Fitted(name, name_size),
            original=Fitted(original, size_to_fit([original], 4, 2.7)),
            kind=Fitted(kind, size_to_fit([kind.upper()], 3.7, 2.6, bold=True)),
            picture=self._picture(face.picture, face.name),
            lines=[*map(self._line, lines)],
            # Short texts get large type and a large picture; a long one takes the picture's room.
            lines_size=max(size_to_fit(plain, 29, 4.2), size_to_fit(plain, 44, 3.0)),
            number=face.number,
        )

    def back(self, face: Face) -> Back:
        # Players must find a spoiler without turning any over.
        label = face.kind if face.spoiler else self._rules.title
        return Back(self._picture(face.back or _COMMON_BACK), label)

    def symbol(self, name: str) -> str:
        self.symbols_used.add(name)
        self._drawings.add(name)
        meaning = escape(render(self._rules.symbols[name]))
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
