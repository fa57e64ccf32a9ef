"""Words for people: whole gettext messages, put into a language only when they are shown.

A `Message` is its English text, so it goes wherever a `str` does. It also remembers its source and
its values, which `render` uses. Gluing it to other text gives a plain `str`, which stays English.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

CONTEXT_MARK = "\x04"
"""Between a context and its message in a catalogue's key, as in gettext."""


def _one_or_other(n: int) -> int:
    return int(n != 1)


@dataclass(frozen=True, eq=False)
class Language:
    """All of it must pickle, since a worker process may make a file in it."""

    code: str
    messages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Each message's translation, or one for each plural form. A missing one stays English."""
    script_messages: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The same for the scripts, to which they are sent."""
    plural_form: Callable[[int], int] = _one_or_other


ENGLISH = Language("en")

_language = ContextVar("language", default=ENGLISH)


def current_language() -> Language:
    return _language.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    """In this block, `render` uses this language."""
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


class Message(str):
    source: str
    """The English, with its placeholders."""
    key: str
    """Under which a catalogue has it."""
    number: int | None
    """What chooses the plural form, if it has several."""
    values: Mapping[str, object]

    def __new__(
        cls, source: str, key: str, number: int | None, values: Mapping[str, object]
    ) -> "Message":
        message = super().__new__(cls, source.format_map(values) if values else source)
        message.source, message.key, message.number, message.values = source, key, number, values
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.source, self.key, self.number, self.values)

    def format(self, /, **values: object) -> "Message":  # type: ignore[override]
        """Fill in a message that was marked without its values, as in a table of sentences."""
        return Message(self.source, self.key, self.number, values)


def _(source: str, /, **values: object) -> Message:
    """One whole sentence or label, such as `_("{who} draws a card.", who=name)`."""
    return Message(source, source, None, values)


def ngettext(singular: str, plural: str, n: int, /, **values: object) -> Message:
    """A message that depends on a number, which it has as `{n}`."""
    return Message(singular if n == 1 else plural, singular, n, {"n": n, **values})


def pgettext(context: str, source: str, /, **values: object) -> Message:
    """A message whose English has several meanings, such as the verb and the noun "draw"."""
    return Message(source, f"{context}{CONTEXT_MARK}{source}", None, values)


@lru_cache(maxsize=4096)
def card_text(text: str) -> Message:
    """Text from a game's data, such as a card's name or a column's description.

    Catalogues have ours; a user's stays as it is.
    """
    return Message(text, f"card{CONTEXT_MARK}{text}", None, {})


def card_plural(singular: str, plural: str, n: int, /, **values: object) -> Message:
    """A pattern from a game's data, such as a card's phrase, filled in as by `ngettext`."""
    key = f"card{CONTEXT_MARK}{singular}"
    return Message(singular if n == 1 else plural, key, n, {"n": n, **values})


def formatted(number: object, spec: str = ",") -> Message:
    """A number that stands alone, as in a table, so that each language can write it its own way."""
    return Message(f"{{number:{spec}}}", "", None, {"number": number})


def joined(parts: Iterable[object], separator: str = " ") -> Message:
    """Whole messages one after another, leaving out empty ones. Never the parts of a sentence."""
    values = {f"part{index}": part for index, part in enumerate(parts) if part != ""}
    return Message(separator.join(f"{{{name}}}" for name in values), "", None, values)


def listed(items: Iterable[object], joiner: str = "and") -> Message:
    """A list in words: "a, b and c", or with the joiner "or"."""
    *first, last = [*items] or [""]
    if not first:
        return joined([last])
    pattern = {"and": _("{first} and {last}"), "or": _("{first} or {last}")}[joiner]
    return pattern.format(first=joined(first, ", "), last=last)


def render(text: str) -> str:
    """Plain text in the current language."""
    language = _language.get()
    if language is ENGLISH or not isinstance(text, Message):
        return str(text)
    pattern = text.source
    if forms := language.messages.get(text.key):
        pattern = forms[0 if text.number is None else language.plural_form(text.number)]
    values = {
        name: render(value) if isinstance(value, Message) else value
        for name, value in text.values.items()
    }
    return pattern.format_map(values) if values else pattern
