"""Type sizes at which a card's text fits, worked out here so that the page needs no script.

Lengths are millimetres on a card of 63 by 88. The widths are Arial's, rounded up.
"""

import re
import unicodedata
from collections.abc import Sequence

_WIDTH = 54
_LINE_HEIGHT = 1.4
_GAP = 0.5
_SYMBOL = "\ufffc"
_WIDTHS = {
    **dict.fromkeys(" .,:;'!|ijlftI/", 0.29),
    **dict.fromkeys("r()-", 0.35),
    **dict.fromkeys("mwMW@%…—→", 1.02),
    _SYMBOL: 1.45,
}


def size_to_fit(lines: Sequence[str], height: float, largest: float, bold: bool = False) -> float:
    """The largest type size at which some paragraphs are no taller than `height`."""
    paragraphs = [[_width(word) * (1.09 if bold else 1) for word in line.split()] for line in lines]
    size = largest
    while size > 0.5:
        rows = sum(_rows(words, _WIDTH / size) for words in paragraphs)
        if size * (rows * _LINE_HEIGHT + (len(lines) - 1) * _GAP) <= height:
            break
        size *= 0.96
    return round(size, 2)


def without_symbols(line: str, symbols: re.Pattern[str]) -> str:
    """A line with one wide character in the place of each symbol."""
    return symbols.sub(_SYMBOL, line)


def _width(word: str) -> float:
    return sum(_WIDTHS.get(letter) or _usual_width(letter) for letter in word)


def _usual_width(letter: str) -> float:
    if unicodedata.normalize("NFD", letter)[0].isascii():
        return 0.76 if letter.isupper() else 0.57
    return 1.3 if unicodedata.east_asian_width(letter) in "WF" else 0.9


def _rows(words: Sequence[float], room: float) -> int:
    rows, used = 1, 0.0
    for word in words:
        if used and used + word > room:
            rows, used = rows + 1, 0
        broken, rest = divmod(word, room - 1) if word > room else (0, word)
        rows, used = rows + int(broken), used + rest + _WIDTHS[" "]
    return rows
