"""The drawings that a card's `picture` can name. `ui/art.py` composes them."""

from functools import cache
from pathlib import Path

FOLDER = Path(__file__).with_name("drawings")


@cache
def motifs() -> tuple[str, ...]:
    """The names of the figures and symbols, in alphabetical order."""
    return _names_in("motifs")


@cache
def backdrops() -> tuple[str, ...]:
    """The names of the landscapes, in alphabetical order."""
    return _names_in("backdrops")


def _names_in(folder: str) -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (FOLDER / folder).glob("*.svg")))
