"""A game's columns, and how whatever someone typed into one becomes a card's value."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, time, timedelta
from decimal import Decimal
from functools import cache
from typing import Any

import msgspec
import msgspec.inspect

from stoneage_nb.cards import photos
from stoneage_nb.core.cards import Card
from stoneage_nb.core.errors import Problem, SetupError, shown
from stoneage_nb.core.messages import _, card_text, ngettext, pgettext
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.spelling import match, unknown

AnyRules = Rules[Any, Any]

NAMING = ("name", "original")
"""The columns whose letter case is the user's own."""

NO_RESULT = "#NO RESULT!"
"""What stands for a formula whose result was never saved."""

_LONGEST_TEXT = 1000
_LONGEST_PICTURE = 120
_LARGEST_NUMBER = 999
_NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{0,15})?(e[+-]?\d{1,2})?", re.IGNORECASE | re.ASCII)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
# A CSV file has errors as text, in the spreadsheet's language: English, German, Dutch or Swedish.
_SPREADSHEET_ERROR = re.compile(
    r"#(N/A|NV|N/B|GETTING_DATA|(NAME|NAAM|NAMN)\?|(REF|VALUE|NUM|NULL|DIV/0|SPILL|CALC|ERROR|FIELD"
    r"|BEZUG|WERT|ZAHL|ÜBERLAUF|VERW|WAARDE|GETAL|DEEL/0|LEEG"
    r"|REFERENS|VÄRDEFEL|OGILTIGT|DIVISION/0|SAKNAS)!)|(Err|Fehler|Fout|Fel):[57]\d\d"
)
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_INVISIBLE = dict.fromkeys(map(ord, "\u200b\ufeff"))
_DATE_FOR_TEXT = _(
    "the spreadsheet has turned this into a date; format the cell as text and type it again."
)
_DATE_FOR_NUMBER = _(
    "the spreadsheet has turned this into a date; format the cell as a number and type it again."
)


@dataclass(frozen=True, kw_only=True)
class Column:
    name: str
    doc: str
    default: str | int
    required: bool
    numbers: range | None
    """The values of a column of numbers; None for a column of text."""
    longest: int
    choices: tuple[str, ...]
    """The only texts allowed, if the game fixes them."""
    usual: tuple[str, ...]
    """The texts that our own cards have here."""
    since: int
    """The first version of the file format that has this column."""

    @property
    def holds(self) -> str:
        """What may stand in this column, in words."""
        if self.numbers is not None:
            return _(
                "a whole number from {low} to {high}", low=self.numbers[0], high=self.numbers[-1]
            )
        if self.choices:
            return _("one of {choices}", choices=", ".join(filter(None, self.choices)))
        return pgettext("a column holds", "text")

    def clean(self, given: object) -> str | int:
        """The value that a cell stands for. Raises `SetupError`."""
        if isinstance(given, date | time | timedelta):
            raise SetupError(_DATE_FOR_TEXT if self.numbers is None else _DATE_FOR_NUMBER)
        text = as_text(given)
        if not text:
            if self.required:
                raise SetupError(_("this must not be empty; fill it in."))
            return self.default
        if text == NO_RESULT:
            raise SetupError(
                _(
                    "this formula has no saved result; recalculate and save the file in a "
                    "spreadsheet, or type the value in its place."
                )
            )
        if _SPREADSHEET_ERROR.fullmatch(text):
            raise SetupError(
                _("{text} is a spreadsheet's error; type the value in its place.", text=text)
            )
        if self.name == "picture":
            words, photo = photos.split(text)
            if photo:
                photos.check(photo)
                return photos.with_photo(self._text(words), photo)
        return self._text(text) if self.numbers is None else self._number(text, self.numbers)

    def _text(self, text: str) -> str:
        if found := _UNPRINTABLE.search(text):
            raise SetupError(
                _("this holds the hidden character {sign}; type it again.", sign=repr(found[0]))
            )
        if len(text) > self.longest:
            raise SetupError(
                ngettext(
                    "this has {n} character; shorten it to {most}.",
                    "this has {n} characters; shorten it to {most}.",
                    len(text),
                    most=self.longest,
                )
            )
        if self.choices:
            if (choice := match(text, self.choices)) is None:
                raise SetupError(unknown(self.name, text, filter(None, self.choices)))
            return choice
        if text in self.usual:
            return text
        folded = unicodedata.normalize("NFKC", text).casefold()
        alike = (folded, folded.removesuffix("."))
        return next((ours for ours in self.usual if ours.casefold() in alike), text)

    def _number(self, text: str, allowed: range) -> int:
        digits = unicodedata.normalize("NFKC", text).replace("−", "-").removeprefix("'")
        if _THOUSANDS_OR_DECIMALS.fullmatch(digits):
            raise SetupError(
                _("{text} could be thousands or decimals; write only the digits.", text=repr(text))
            )
        if _NUMBER.fullmatch(digits):
            number = Decimal(digits.replace(",", "."))
            if number == int(number) and int(number) in allowed:
                return int(number)
        raise SetupError(
            _(
                "write a whole number from {low} to {high}, not {text}.",
                low=allowed[0],
                high=allowed[-1],
                text=shown(text),
            )
        )


def error_cell(text: str) -> str:
    """A cell that a workbook marks as an error, in a form that no column accepts."""
    return text if _SPREADSHEET_ERROR.fullmatch(text) else "#ERROR!"


def as_text(cell: object) -> str:
    """A cell as one line of text, without stray spaces."""
    if isinstance(cell, float) and cell.is_integer():
        cell = int(cell)
    text = "" if cell is None else str(cell).translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(text.split()))


@cache
def columns_of(rules: AnyRules) -> tuple[Column, ...]:
    described = msgspec.inspect.type_info(rules.card_type)
    assert isinstance(described, msgspec.inspect.StructType)
    # msgspec puts a subclass's fields first, unless they are keyword-only too.
    fields = sorted(described.fields, key=lambda field: field.name not in Card.__struct_fields__)
    return tuple(_column(field, rules) for field in fields)


def _column(field: msgspec.inspect.Field, rules: AnyRules) -> Column:
    kind, doc, numbers, since = field.type, "", None, 1
    if isinstance(kind, msgspec.inspect.Metadata):
        doc = (kind.extra_json_schema or {}).get("description", "")
        since = (kind.extra or {}).get("since", 1)
        kind = kind.type
    if isinstance(kind, msgspec.inspect.IntType):
        low = -_LARGEST_NUMBER if kind.ge is None else kind.ge
        numbers = range(low, (_LARGEST_NUMBER if kind.le is None else kind.le) + 1)
    longest = getattr(kind, "max_length", None) or _LONGEST_TEXT
    own = () if numbers or field.name in NAMING else rules.cards()
    return Column(
        name=field.name,
        doc=card_text(doc),
        default=(numbers[0] if numbers else "") if field.required else field.default,
        required=field.required,
        numbers=numbers,
        longest=_LONGEST_PICTURE if field.name == "picture" else longest,
        choices=getattr(kind, "values", ()),
        usual=tuple(filter(None, dict.fromkeys(getattr(card, field.name) for card in own))),
        since=since,
    )


def card_from(rules: AnyRules, cells: Mapping[str, object]) -> tuple[Card, list[Problem]]:
    """The card that some cells describe, with a default wherever a cell has a mistake."""
    values: dict[str, Any] = {}
    mistakes = {}
    for column in columns_of(rules):
        try:
            values[column.name] = column.clean(cells.get(column.name))
        except SetupError as error:
            values[column.name], mistakes[column.name] = column.default, error.message
    card = rules.card_type(**values)
    if not mistakes:
        # Whatever else a game demands of a column, a saved game will demand too.
        with suppress(msgspec.ValidationError):
            return msgspec.convert(values, rules.card_type), []
        mistakes[""] = _("this game cannot use this row; compare it with one of the game's own.")
    return card, [Problem(card.name, column, message) for column, message in mistakes.items()]
