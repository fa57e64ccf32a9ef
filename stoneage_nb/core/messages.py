"""Words for people: whole gettext messages, put into a language only when they are shown.

A `Message` is its English text, so it goes wherever a `str` does. It also remembers its source and
its values, which `render` uses. Gluing it to other text gives a plain `str`, which stays English.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

CONTEXT_MARK = "\x04"
"""Between a context and its message in a catalogue's key, as in gettext."""


LISTS = {"and": "{first} and {last}", "or": "{first} or {last}"}
"""The ends of lists. A language has them among its messages, from its locale's data."""

PLACEHOLDER = re.compile(r"\{\{|\}\}|\{(\w+)(?::([^{}]*))?\}")
FORM = re.compile(r"([A-Za-z][a-z_]+)(?:\?(.*))?")
"""After a placeholder's colon, in a translation: "acc", or a choice, "gender?m=er/f=sie/es"."""

_NEXT_FORM = re.compile(r" \| ([a-z_]{2,})=")


@dataclass(frozen=True)
class Numbers:
    """How a language writes them."""

    decimal: str = "."
    group: str = ","
    minus: str = "-"
    percent: str = "{number}%"

    def write(self, number: object, spec: str) -> str:
        """As `format` does in English."""
        english = format(number, spec)
        signs = {ord("."): self.decimal, ord(","): self.group, ord("-"): self.minus}
        digits = english.removesuffix("%").translate(signs)
        return self.percent.format(number=digits) if english.endswith("%") else digits


@dataclass(frozen=True, eq=False)
class Language:
    """Plain data, which goes to a worker process by pickle and to the static site as JSON."""

    code: str
    messages: dict[str, list[str]] = field(default_factory=dict)
    """Each message's translation, or one for each plural form. A missing one stays English."""
    script_messages: dict[str, list[str]] = field(default_factory=dict)
    """The same for the scripts, to which they are sent."""
    plurals: tuple[int, ...] = tuple(int(n != 1) for n in range(200))
    """The plural form of 0 to 199. Larger numbers go like 100 to 199."""
    numbers: Numbers = Numbers()

    def plural_form(self, n: float) -> int:
        size = int(abs(n)) if n % 1 == 0 else 100
        return self.plurals[size if size < 200 else 100 + size % 100]

    def __repr__(self) -> str:
        return f"<Language {self.code}>"


ENGLISH = Language("en")

_language = ContextVar[Language | None]("language", default=None)
_default: Language | None = None


def chosen_language() -> Language | None:
    """None as long as no code has chosen one, so that each browser may."""
    return _language.get() or _default


def current_language() -> Language:
    return _language.get() or _default or ENGLISH


def speak_by_default(language: Language) -> None:
    """Outside `speaking`, in every thread, `render` uses this language."""
    global _default
    _default = language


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
    pattern = LISTS[joiner]
    return Message(pattern, pattern, None, {"first": joined(first, ", "), "last": last})


def render(text: str) -> str:
    """Plain text in the current language."""
    language = current_language()
    if language is ENGLISH or not isinstance(text, Message):
        return str(text)
    return _said(text, language, "")


@lru_cache(maxsize=4096)
def forms_of(translation: str) -> dict[str, str]:
    """From "Wolf | acc=den Wolf": the plain form under "", and each other under its name."""
    pieces = ["", *_NEXT_FORM.split(translation)]
    return dict(zip(pieces[::2], pieces[1::2], strict=True))


def choices_of(choice: str) -> dict[str, str]:
    """From "m=er/f=sie/es": the words for each value, and under "" those for any other."""
    return {key: words for key, _, words in (one.rpartition("=") for one in choice.split("/"))}


def _forms(message: Message, language: Language) -> dict[str, str]:
    if not (translations := language.messages.get(message.key)):
        return {"": message.source}
    number = message.number
    return forms_of(translations[0 if number is None else language.plural_form(number)])


def _said(message: Message, language: Language, form: str) -> str:
    forms = _forms(message, language)
    pattern = forms.get(form, forms[""])
    if not message.values:
        return pattern
    # Each item of a list takes the form that is asked of the whole.
    handed_on = form if not message.key or message.key in LISTS.values() else ""

    def filled(found: re.Match[str]) -> str:
        if found[1] is None:
            return found[0][0]
        value, spec = message.values.get(found[1], found[0]), found[2] or ""
        if asked := FORM.fullmatch(spec):
            return _inflected(value, language, asked[1], asked[2])
        if isinstance(value, Message):
            return format(_said(value, language, handed_on), spec)
        if isinstance(value, int | float):
            return language.numbers.write(value, spec)
        return format(value, spec)

    return PLACEHOLDER.sub(filled, pattern)


def _inflected(value: object, language: Language, form: str, choice: str | None) -> str:
    if choice is not None:
        choices = choices_of(choice)
        own = _forms(_only_item(value), language) if isinstance(value, Message) else {}
        return choices.get(own.get(form, ""), choices.get("", ""))
    text = _said(value, language, form.lower()) if isinstance(value, Message) else str(value)
    return text[:1].upper() + text[1:] if form[0].isupper() else text


def _only_item(message: Message) -> Message:
    """A list of one name has that name's gender."""
    only, *others = [*message.values.values()] or [None]
    return only if isinstance(only, Message) and not (message.key or others) else message
