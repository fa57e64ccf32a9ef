"""How wide words are, since SVG breaks no lines by itself."""

import re
import unicodedata
from collections.abc import Callable
from html import escape

FAMILY = "Arial,Helvetica,Liberation Sans,sans-serif"

_WIDTHS = {
    letter: width
    for letters, width in {
        "'ijl’": 0.222,
        " !,./:;I[]\\ft|": 0.278,
        '"()-r*{}“”': 0.333,
        "Jcksvxyz": 0.5,
        "+<=>×−": 0.584,
        "FTZ": 0.611,
        "&ABEKPSVXY": 0.667,
        "CDHNRUw": 0.722,
        "GOQ": 0.778,
        "Mm": 0.833,
        "%W": 0.92,
        "@…—→": 1.0,
    }.items()
    for letter in letters
}
_BOLD = 1.09
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def width_of(words: str, size: float, bold: bool = False) -> float:
    """In `FAMILY`, whose members all have the same widths."""
    return sum(map(_width, words)) * size * (_BOLD if bold else 1)


def _width(letter: str) -> float:
    base = unicodedata.normalize("NFD", letter)[0]
    if base in _WIDTHS or base.isascii():
        return _WIDTHS.get(base, 0.556)
    return 1.15 if unicodedata.east_asian_width(letter) in "WF" else 0.72


def wrapped(words: str, room: float, measure: Callable[[str], float]) -> list[str]:
    """Rows no wider than `room`. A word that is wider is broken."""
    rows: list[str] = []
    used = room
    for word in words.split():
        if rows and (wider := used + measure(f" {word}")) <= room:
            rows[-1], used = f"{rows[-1]} {word}", wider
            continue
        while len(word) > 1 and measure(word) > room:
            cut = next(n for n in range(1, len(word)) if measure(word[: n + 1]) > room)
            rows.append(word[:cut])
            word = word[cut:]
        rows.append(word)
        used = measure(word)
    return rows


def as_xml(words: str) -> str:
    """One control character would make a viewer refuse the whole picture."""
    return escape(_NOT_XML.sub(" ", words))
