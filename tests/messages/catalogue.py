"""Every message in the package, and a pseudo-language that shows which text is not one."""

import re
import string
from functools import cache
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract_from_file

import stoneage_nb
from stoneage_nb.cards import module_template
from stoneage_nb.cards.columns import columns_of
from stoneage_nb.core.cards import read_cards
from stoneage_nb.core.messages import CONTEXT_MARK, Language
from stoneage_nb.games import find
from stoneage_nb.games.paleo.cards.options import NUMERALS
from tests.messages import paleo_texts

PACKAGE = Path(stoneage_nb.__file__).parent
OUR_GAMES = ("gomda-dalen", "jaeger-spaeher", "paleo")

_KEYWORDS = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_ACCENTED = str.maketrans(
    string.ascii_letters, "åƀçđéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÅƁÇĐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ"
)
_NOT_WORDS = re.compile(r"(\{[^{}]*\}|\[[a-z -]+\](?!\()|\]\([^)]*\)|<[^<>]*>|&\w+;|`[^`]*`)")
"""Placeholders, symbols, links' targets, markup and code, which a translator leaves alone."""


class Entry(NamedTuple):
    key: str
    forms: tuple[str, ...]
    place: str


def sources(suffix):
    files = sorted(PACKAGE.rglob(f"*{suffix}"))
    return [file for file in files if not file.name.endswith(".min.js")]


@cache
def extracted(suffix):
    """What gettext's tools find in the ".py" or the ".js" files."""
    method = {".py": "python", ".js": "javascript"}[suffix]
    entries = []
    for file in sources(suffix):
        if "messages" not in file.read_text(encoding="utf-8") and file.stem != "messages":
            continue
        options = {"jsx": False, "parse_template_string": True}
        for line, text, _, context in extract_from_file(method, file, _KEYWORDS, options=options):
            forms = (text,) if isinstance(text, str) else tuple(text)
            key = f"{context}{CONTEXT_MARK}{forms[0]}" if context else forms[0]
            entries.append(Entry(key, forms, f"{file.relative_to(PACKAGE)}:{line}"))
    return entries


def card_texts():
    """What `card_text` may be asked for about our own cards, their columns and our states."""
    practice = PACKAGE / "teach/tutorials/paleo/practice.toml"
    for extra in (read_cards(practice, find("paleo").card_type), module_template("paleo")):
        yield from paleo_texts.texts(extra)
    for name in OUR_GAMES:
        for card in find(name).cards():
            yield card.name
        yield from (column.doc for column in columns_of(find(name)))
        state = stoneage_nb.new_game(name, seed=1).state
        for owner in (state, state.players[0]):
            yield from (owner.param[parameter].doc or "" for parameter in owner.param)


def accented(text):
    pieces = _NOT_WORDS.split(text)
    return "".join(one if at % 2 else one.translate(_ACCENTED) for at, one in enumerate(pieces))


@cache
def pseudo_language():
    """English with an accent on every letter, for exactly the messages that can be extracted."""

    def translated(suffix):
        return {entry.key: [*map(accented, entry.forms)] for entry in extracted(suffix)}

    cards = {f"card{CONTEXT_MARK}{text}": [text.translate(_ACCENTED)] for text in card_texts()}
    for forms in paleo_texts.patterns():
        cards[f"card{CONTEXT_MARK}{forms[0]}"] = [*map(accented, forms)]
    return Language("en-XA", translated(".py") | cards, translated(".js"))


def english_in(text, allowed=()):
    """The words of `text` that no message gave, but for `allowed` ones, such as players' names."""
    for name in sorted(allowed, key=len, reverse=True):
        text = text.replace(name, " ")
    return [word for word in re.findall(r"[A-Za-z]{2,}", text) if word not in NUMERALS]
