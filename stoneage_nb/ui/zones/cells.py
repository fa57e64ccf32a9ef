"""A list, or a list of lists, as the cells of a grid."""

from collections.abc import Sequence
from math import isqrt
from typing import Any

_FREE = (None, -1, "", " ", ".", "-", "_")
_SMALLEST_BOARD = 9


def is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def is_rows(value: Any) -> bool:
    return is_list(value) and bool(value) and all(is_list(row) and row for row in value)


def flat(value: Any) -> list[Any]:
    if not is_list(value):
        return []
    return [cell for row in value for cell in row] if is_rows(value) else [*value]


def square_side(value: Sequence[Any]) -> int | None:
    side = isqrt(len(value))
    return side if side * side == len(value) >= _SMALLEST_BOARD else None


def starts_blank(opening: Any) -> bool:
    cells = flat(opening)
    return bool(cells) and all(cell in _FREE for cell in cells)


def in_rows(value: Any, columns: int | None) -> list[Any]:
    if is_rows(value):
        return [*value]
    width = columns or len(value)
    return [value[start : start + width] for start in range(0, len(value), width)]


def as_cells(rows: Sequence[Sequence[Any]], opening: Any, seats: int) -> list[list[Any]]:
    """Each cell as "" if it is free, as a seat's number for its figure, and else as `[value]`.

    Seats' numbers are figures on a board whose free cells are -1 or None, now or at the deal.
    """
    now, first = flat(rows), flat(opening)
    figures = any(cell in (-1, None) for cell in (*now, *first)) and all(
        cell in (-1, None) or cell in range(seats) for cell in now
    )
    if figures:
        return [["" if cell in (-1, None) else int(cell) for cell in row] for row in rows]
    free = [cell for cell in _FREE if cell != -1 or -1 in first]
    if len(rows) > 1 and first and all(cell == 0 for cell in first):
        free.append(0)
    return [["" if cell in free else [cell] for cell in row] for row in rows]
