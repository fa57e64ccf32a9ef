"""A pseudo-language that shows which text is no message."""

import re
import string
from functools import cache

from stoneage_nb.core.messages import LISTS, Language
from stoneage_nb.games.paleo.cards.options import NUMERALS
from tools.catalogues.extraction import SCRIPTS, entries

_ACCENTED = str.maketrans(
    string.ascii_letters, "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
)
_NOT_WORDS = re.compile(r"(\{[^{}]*\}|\[[a-z -]+\](?!\()|\]\([^)]*\)|<[^<>]*>|&\w+;|`[^`]*`)")
"""Placeholders, symbols, links' targets, markup and code, which a translator leaves alone."""


def accented(text):
    pieces = _NOT_WORDS.split(text)
    return "".join(one if at % 2 else one.translate(_ACCENTED) for at, one in enumerate(pieces))


@cache
def pseudo_language():
    """English with an accent on every letter, for exactly the messages that can be extracted."""

    messages = {key: [*map(accented, entry.forms)] for key, entry in entries().items()}
    lists = {end: [accented(end)] for end in LISTS.values()}
    scripts = {key: messages[key] for key, entry in entries().items() if entry.domain == SCRIPTS}
    return Language("en-XA", messages | lists, scripts | lists)


def english_in(text, allowed=()):
    """The words of `text` that no message gave, but for `allowed` ones, such as players' names."""
    for name in sorted(allowed, key=len, reverse=True):
        text = text.replace(name, " ")
    return [word for word in re.findall(r"[A-Za-z]{2,}", text) if word not in NUMERALS]
