"""Forgiving names: any case, accents or spacing, and a suggestion for a typo."""

import difflib
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice, pairwise

from stoneage_nb.core.errors import shown
from stoneage_nb.core.messages import Message, _, joined

_NO_SUCH = {
    "bot": _("There is no bot {name}"),
    "card": _("There is no card {name}"),
    "column": _("There is no column {name}"),
    "game": _("There is no game {name}"),
    "lesson or lab": _("There is no lesson or lab {name}"),
    "option": _("There is no option {name}"),
    "parameter": _("There is no parameter {name}"),
    "resource or tool": _("There is no resource or tool {name}"),
    "tag": _("There is no tag {name}"),
    "tool": _("There is no tool {name}"),
}
_LISTED_AT_MOST = 14
_COMPARED_AT_MOST = 20
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")
_TYPEWRITTEN = (
    dict.fromkeys(map(ord, "’‘‚ʼ´`′"), "'")
    | dict.fromkeys(map(ord, "“”„″"), '"')
    | dict.fromkeys(map(ord, "‐‑‒–—−"), "-")
    | {wide: chr(wide - 0xFEE0) for wide in range(ord("！"), ord("～") + 1)}
)


def typewritten(text: str) -> str:
    """Text of the same length, with ASCII for curly quotes, dashes and full-width characters."""
    return text if text.isascii() and "`" not in text else text.translate(_TYPEWRITTEN)


def fold(name: str) -> str:
    """The letters and digits of a name, in lower case and without accents."""
    return _NOT_ALPHANUMERIC.sub("", unicodedata.normalize("NFKD", name.casefold()))


def match(given: object, known: Iterable[str]) -> str | None:
    """The known name that `given` spells, if there is one."""
    if not isinstance(given, str):
        return None
    names = tuple(known)
    if given in names:
        return str(given)  # Not NumPy's subclass of str, which cannot be saved.
    folded = fold(given)
    return _by_folded(names)[0].get(folded) if folded else None


# The editor checks a whole pack after each letter, and so asks about the same typos again.
@lru_cache(maxsize=2048)
def closest(
    word: str, known: tuple[str, ...], most: int = 1, cutoff: float = 0.6
) -> tuple[str, ...]:
    """The known words that look most like `word`, the nearest first."""
    if len(known) > _COMPARED_AT_MOST:  # difflib is slow, so it gets a short list.
        index = _by_bigram(known)
        shared = Counter(other for pair in _bigrams(word) for other in index.get(pair, ()))
        by_dice = sorted(shared, key=lambda other: -shared[other] / (len(word) + len(other) + 2))
        known = tuple(by_dice[:_COMPARED_AT_MOST])
    return tuple(difflib.get_close_matches(word, known, most, cutoff))


def _bigrams(word: str) -> Iterable[tuple[str, str]]:
    return dict.fromkeys(pairwise(f" {word} "))


@lru_cache(maxsize=32)
def _by_bigram(words: tuple[str, ...]) -> dict[tuple[str, str], list[str]]:
    index = defaultdict(list)
    for word in words:
        for pair in _bigrams(word):
            index[pair].append(word)
    return index


@lru_cache(maxsize=32)
def _by_folded(names: tuple[str, ...]) -> tuple[dict[str, str], tuple[str, ...]]:
    """Each name by its folded form, and those forms as one tuple for `closest` to share."""
    by_folded = dict[str, str]()
    for name in names:
        by_folded.setdefault(fold(name), name)
    return by_folded, tuple(by_folded)


def remedy(given: object, known: Iterable[str]) -> Message:
    """What follows a semicolon after an unknown name: the nearest name, or else the choices."""
    names, folded = _by_folded(tuple(known))
    if not names:
        return _("there is none to choose from.")
    if close := closest(fold(str(given)[:200]), folded):
        return _("did you mean {names}?", names=repr(names[close[0]]))
    first = ", ".join(map(repr, islice(names.values(), _LISTED_AT_MOST)))
    if len(names) > _LISTED_AT_MOST:
        return _("choose from {names}, …", names=first)
    return _("choose from {names}.", names=first)


def unknown(what: str | Message, given: object, known: Iterable[str]) -> Message:
    """One sentence about a name that we do not know, and its remedy.

    `what` is a key of `_NO_SUCH`, or a message of the caller's own with the placeholder `{name}`.
    Any other word, such as the name of a card's column, stays English in every language.
    """
    statement = what if isinstance(what, Message) else _NO_SUCH.get(what)
    if statement is None:
        said = _("There is no {column} {name}", column=what, name=shown(given))
    else:
        said = statement.format(name=shown(given))
    return joined([said, remedy(given, known)], "; ")


def listed(words: Iterable[str], joiner: str = "and") -> str:
    """Words as a phrase: "a, b and c"."""
    *first, last = [*words] or [""]
    return f"{', '.join(first)} {joiner} {last}" if first else last


def counted(number: int, noun: str, plural: str | None = None) -> str:
    """A number with its noun: "1 card", "2 cards"."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"
