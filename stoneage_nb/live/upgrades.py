"""Brings a position that an earlier release stored, in a save or a room, up to today's state."""

from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec

VERSION = 2
"""Of saved games and stored positions. It goes up when a save's form or a game's state changes."""


class Upgrade(NamedTuple):
    version: int
    """The first version that needs no such change."""
    game: str
    change: Callable[[dict[str, Any]], None]
    """Changes a position, as decoded JSON, in place."""


UPGRADES: list[Upgrade] = []
"""Oldest first. To rename a field, add `Upgrade(3, "paleo", rename("players.deck", "pile"))`."""


def rename(path: str, name: str) -> Callable[[dict[str, Any]], None]:
    """A change that gives a field a new name. The path leads through every item of a list."""
    key, _, rest = path.partition(".")

    def change(holder: Any) -> None:
        if isinstance(holder, list):
            for item in holder:
                change(item)
        elif isinstance(holder, dict) and key in holder:
            if rest:
                rename(rest, name)(holder[key])
            else:
                holder[name] = holder.pop(key)

    return change


def upgraded(frozen: bytes, game: str, version: int) -> bytes:
    """A position that was stored at `version`, as today's rules read it."""
    due = [one.change for one in UPGRADES if one.game == game and one.version > version]
    if not due:
        return frozen
    position = msgspec.json.decode(frozen)
    for change in due:
        change(position)
    return msgspec.json.encode(position)
