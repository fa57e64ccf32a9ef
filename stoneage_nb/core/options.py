"""A game's options. One declaration checks the keyword and draws the set-up form."""

from collections.abc import Mapping, Sequence, Sized
from dataclasses import dataclass
from typing import Any, NamedTuple

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.spelling import match, remedy, unknown
from stoneage_nb.core.values import is_missing, plain, refused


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
        value = plain(value)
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
        value = plain(value)
        if not isinstance(value, str) or len(value) > 200:
            raise refused(
                _(
                    "{option} must be a short text, not {value}.",
                    option=self.name,
                    value=shown(value),
                ),
                value,
            )
        return value.strip()


Option = Pick | PickMany | Number | Text


def whole_number(name: str, value: object, low: int, high: int) -> int:
    value = plain(value)
    if type(value) is not int or not low <= value <= high:
        wanted = _(
            "{option} must be a whole number from {low} to {high}, not {value}.",
            option=name,
            low=low,
            high=high,
            value=shown(value),
        )
        raise refused(wanted, value)
    return value


def true_or_false(name: str, value: object) -> bool:
    value = plain(value)
    if is_missing(value) or (isinstance(value, Sized) and not isinstance(value, str)):
        raise refused(f"{name} must be True or False, not {shown(value)}.", value)
    return bool(value)


def _chosen(name: str, value: object, choices: Sequence[Choice]) -> str | int:
    values = {str(choice.value): choice.value for choice in choices}
    value = plain(value)
    # `match` passes over signs and points, so it would take -2 for 2, and 1.5 for 15.
    misleading = isinstance(value, float) or (isinstance(value, int) and value < 0)
    found = None if misleading or is_missing(value) else match(str(value), values)
    if found is None:
        said = _("There is no {option} choice {name}", option=name, name=shown(value))
        raise refused(joined([said, remedy(value, values)], "; "), value)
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
