"""Values from NumPy and pandas as plain Python, without importing either."""

import math
from numbers import Integral
from typing import Any

from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import joined

_MAX_DEPTH = 8

# By a float's size in bytes: from here on, two whole numbers can round to the same float.
_EXACT_BELOW = {2: 2**11, 4: 2**24, 8: 2**53}


class _Rounded(float):
    """A float that was too large to be exact in its own type, so that it never becomes an int."""


def plain(value: object) -> Any:
    """A user's value in built-in types, also inside lists, tuples and dicts.

    NumPy's scalars become int, float, bool and str; an array, Series or Index becomes a list; and
    a float that is exactly a whole number becomes an int. Anything else stays as it is, for the
    caller to refuse. `number_advice` then explains NaN, `pd.NA` and a float that is too large.
    """
    return _plain(value, _EXACT_BELOW[8], _MAX_DEPTH)


def _plain(value: Any, exact_below: int, depth: int) -> Any:
    if depth < 0 or isinstance(value, _Rounded):
        return value
    if hasattr(type(value), "tolist") and hasattr(value, "dtype"):
        kind = getattr(value.dtype, "kind", None)
        if kind in ("M", "m"):  # `tolist` would turn a date or duration into nanoseconds.
            return value
        if kind == "f":
            exact_below = _EXACT_BELOW.get(getattr(value.dtype, "itemsize", 8), exact_below)
        if (unwrapped := value.tolist()) is not None:
            value = unwrapped
    if isinstance(value, Integral) and not isinstance(value, bool):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value) if abs(value) < exact_below else _Rounded(value)
    if isinstance(value, list) or type(value) is tuple:
        items = [_plain(item, exact_below, depth - 1) for item in value]
        return items if isinstance(value, list) else tuple(items)
    if isinstance(value, dict):
        return {
            str(key) if isinstance(key, str) else key: _plain(item, exact_below, depth - 1)
            for key, item in value.items()
        }
    return value


def refused(sentence: str, value: object) -> SetupError:
    """The error for a `plain` value that cannot be used, with any advice on NaN and its like."""
    return SetupError(joined([sentence, number_advice(value)]))


def is_missing(value: object) -> bool:
    """Whether this is what an empty cell of a frame holds: NaN, `pd.NA` or `pd.NaT`."""
    if isinstance(value, float):
        return math.isnan(value)
    return type(value).__name__ in ("NAType", "NaTType", "MaskedConstant")


def number_advice(value: object) -> str:
    """A sentence on why a `plain` value is no whole number, where that is not obvious; or ""."""
    if is_missing(value):
        return "That is a missing value; drop it or fill it in first."
    if isinstance(value, float) and value.is_integer():
        return (
            "A float this large has lost its last digits; take the number from its own column, "
            'as in frame["seed"].iloc[0], and not from a row.'
        )
    return ""
