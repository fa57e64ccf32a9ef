"""The difference between two JSON values, which keeps a long game's save small."""

from collections.abc import Iterator
from typing import Any

Change = tuple[tuple[str | int, ...], Any]
"""A path of keys and indexes, and the new value there."""


def changes(old: Any, new: Any, path: tuple[str | int, ...] = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        for key in new:
            yield from changes(old[key], new[key], (*path, key))
    elif _same_shape(old, new):
        for index, item in enumerate(new):
            yield from changes(old[index], item, (*path, index))
    elif type(old) is not type(new) or old != new or isinstance(new, dict):
        yield path, new


def _same_shape(old: Any, new: Any) -> bool:
    """Lists of plain values are replaced whole: a shuffle changes every item anyway."""
    both = isinstance(old, list) and isinstance(new, list) and len(old) == len(new)
    return both and any(isinstance(item, dict | list) for item in new)


def changed(value: Any, made: list[Change]) -> Any:
    """`value` with the changes made, in place where it can be."""
    root = [value]
    for path, new in made:
        *way, last = (0, *path)
        parent: Any = root
        for key in way:
            parent = parent[key]
        parent[last] = new
    return root[0]
