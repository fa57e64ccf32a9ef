"""A `Language` from a folder of .po files and Babel's data on its locale."""

import re
from gettext import c2py
from pathlib import Path

from babel import Locale, numbers
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import read_po

from stoneage_nb.core.messages import CONTEXT_MARK, LISTS, Language, Numbers

SCRIPTS = "scripts"
"""The catalogue of every message that a script uses."""


def read_catalogues(folder: Path) -> dict[str, Catalog]:
    catalogues = {}
    for file in sorted(folder.glob("LC_MESSAGES/*.po")):
        with file.open("rb") as stream:
            catalogues[file.stem] = read_po(stream, abort_invalid=True)
    return catalogues


def as_list(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Babel has one string for a message without a plural."""
    return [text or ""] if text is None or isinstance(text, str) else list(text)


def key_of(message: Message) -> str:
    source = as_list(message.id)[0]
    return f"{message.context}{CONTEXT_MARK}{source}" if message.context else source


def compiled(folder: Path) -> Language:
    locale = Locale.parse(folder.name, sep="-")
    lists = {
        LISTS[joiner]: [locale.list_patterns[style]["end"].format("{first}", "{last}")]
        for joiner, style in (("and", "standard"), ("or", "or"))
    }
    messages, script_messages = dict(lists), dict(lists)
    for domain, catalogue in read_catalogues(folder).items():
        translated = {
            key_of(message): as_list(message.string)
            for message in catalogue
            if message.id and not message.fuzzy and all(as_list(message.string))
        }
        messages |= translated
        if domain == SCRIPTS:
            script_messages |= translated
    plurals = tuple(map(c2py(get_plural(locale).plural_expr), range(200)))
    signs = Numbers(
        numbers.get_decimal_symbol(locale),
        numbers.get_group_symbol(locale),
        numbers.get_minus_sign_symbol(locale),
        re.sub(r"\d+", "{number}", numbers.format_percent(0.5, locale=locale)),
    )
    return Language(folder.name, messages, script_messages, plurals, signs)
