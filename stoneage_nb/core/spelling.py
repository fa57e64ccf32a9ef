"""Forgiving names: any case, accents or spacing, and a suggestion for a typo."""

import difflib
import unicodedata
from collections.abc import Iterable

from stoneage_nb.core.errors import shown

_LISTED_AT_MOST = 14


def fold(name: str) -> str:
    """The letters and digits of a name, in lower case and without accents."""
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalnum())


def match(given: object, known: Iterable[str]) -> str | None:
    """The known name that `given` spells, if there is one."""
    if not isinstance(given, str):
        return None
    names = list(known)
    if given in names:
        return given
    folded = fold(given)
    return next((name for name in names if folded and fold(name) == folded), None)


def remedy(given: object, known: Iterable[str]) -> str:
    """The end of a sentence about an unknown name: the nearest name, or else the choices."""
    names = {fold(name): name for name in known}
    if close := difflib.get_close_matches(fold(str(given)[:200]), names, n=1):
        return f"did you mean {names[close[0]]!r}?"
    listed = [repr(name) for name in names.values()]
    more = ", …" if len(listed) > _LISTED_AT_MOST else "."
    return f"choose from {', '.join(listed[:_LISTED_AT_MOST])}{more}"


def unknown(what: str, given: object, known: Iterable[str]) -> str:
    """One sentence about a name that we do not know."""
    return f"There is no {what} {shown(given)}; {remedy(given, known)}"


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a phrase: "a, b and c"."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
