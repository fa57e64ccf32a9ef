"""A game's options. One declaration checks the keyword and draws the set-up form."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from numbers import Integral
from typing import Any, NamedTuple

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.spelling import match, unknown


class Choice(NamedTuple):
    value: str | int
    label: str
    doc: str = ""


@dataclass(frozen=True, kw_only=True)
class _Described:
    name: str
    label: str
    doc: str
    house_rule: bool = False
    """Not in the printed rules, so the set-up form folds it away."""


@dataclass(frozen=True, kw_only=True)
class Pick(_Described):
    """One of a few choices. A default of None lets the game decide."""

    choices: tuple[Choice, ...]
    default: str | int | None

    def clean(self, value: object) -> str | int | None:
        if value is None and self.default is None:
            return None
        return _chosen(self.name, value, self.choices)


@dataclass(frozen=True, kw_only=True)
class PickMany(_Described):
    """Any number of a few choices, kept in the declared order."""

    choices: tuple[Choice, ...]
    default: tuple[str | int, ...] = ()

    def clean(self, value: object) -> list[str | int]:
        given = value if isinstance(value, list | tuple | set | frozenset) else [value]
        chosen = {_chosen(self.name, item, self.choices) for item in given if item is not None}
        return [choice.value for choice in self.choices if choice.value in chosen]


@dataclass(frozen=True, kw_only=True)
class Number(_Described):
    """A whole number within bounds. A default of None lets the game decide."""

    low: int
    high: int
    default: int | None

    def clean(self, value: object) -> int | None:
        if value is None and self.default is None:
            return None
        return whole_number(self.name, value, self.low, self.high)


@dataclass(frozen=True, kw_only=True)
class Text(_Described):
    """A short text, which the game's box reads and checks."""

    default: str = ""

    def clean(self, value: object) -> str:
        if not isinstance(value, str) or len(value) > 200:
            raise SetupError(f"{self.name} must be a short text, not {shown(value)}.")
        return value.strip()


Option = Pick | PickMany | Number | Text


def whole_number(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or not low <= int(value) <= high:
        raise SetupError(f"{name} must be a whole number from {low} to {high}, not {shown(value)}.")
    return int(value)


def _chosen(name: str, value: object, choices: Sequence[Choice]) -> str | int:
    values = {str(choice.value): choice.value for choice in choices}
    negative = isinstance(value, Integral) and int(value) < 0
    found = None if negative else match(str(value), values)
    if found is None:
        raise SetupError(unknown(f"{name} choice", value, values))
    return values[found]


def clean_options(declared: Sequence[Option], given: Mapping[str, object]) -> dict[str, Any]:
    """Every option's value, checked, with the defaults filled in."""
    names = [option.name for option in declared]
    for name in given:
        if name not in names:
            raise SetupError(unknown("option", name, [*names, "players", "seed", "cards"]))
    return {
        option.name: option.clean(given.get(option.name, option.default)) for option in declared
    }
