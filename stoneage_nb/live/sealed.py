"""Lists and dicts that refuse a change in place, which would never reach the game."""

from collections.abc import Iterable
from typing import Any, NoReturn

from stoneage_nb.core.errors import ImpossibleEdit


def _refuse(*args: object, **keywords: object) -> NoReturn:
    raise ImpossibleEdit(
        "This is the game's own, and cannot be changed in place; assign a new value instead, "
        'as in `player.hand = [*player.hand, "Zena"]`.'
    )


class SealedList(list[Any]):
    append = extend = insert = remove = pop = clear = sort = reverse = _refuse
    __setitem__ = __delitem__ = _refuse

    # `hand += [...]` goes on to assign the result, so these may answer with a new list.
    def __iadd__(self, more: Iterable[Any]) -> list[Any]:  # type: ignore[override, misc]
        return [*self, *more]

    def __imul__(self, times: Any) -> list[Any]:  # type: ignore[override, misc]
        return list(self) * int(times)

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)


class SealedDict(dict[Any, Any]):
    pop = popitem = clear = update = setdefault = __setitem__ = __delitem__ = _refuse

    def __ior__(self, more: Any) -> dict[Any, Any]:  # type: ignore[override, misc]
        return {**self, **more}

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (dict(self),)


def sealed(value: Any) -> Any:
    if isinstance(value, list | tuple):
        return SealedList(map(sealed, value))
    if isinstance(value, dict):
        return SealedDict({key: sealed(item) for key, item in value.items()})
    return value
