"""The differences along a series of JSON values, which keep a long game's save small.

A position can grow with the game, as Gömda dalen's clues do. So each text is matched against the
one before it, and only what differs is parsed: the cost follows the changes, not the size.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from json import JSONDecoder
from typing import Any, NamedTuple

from msgspec import Raw, json

Path = tuple[str | int, ...]
Change = tuple[Path, Any]
"""A path of keys and indexes, and the new value there."""

END = "-"
"""As in JSON Pointer, the index after a list's last item. A change there appends its value."""

_value_at = JSONDecoder().raw_decode


class _Part(NamedTuple):
    key: str | int
    lead: str
    """The text before its value: a bracket or comma, and in an object the key."""
    value: "_Value"


class _Value:
    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def parts(self) -> list[_Part]:
        """There are none in a list of plain values: a shuffle changes every item anyway."""
        text = self.text
        members: Iterable[tuple[str | int, Raw]] = ()
        if text.startswith("{"):
            members = json.decode(text, type=dict[str, Raw]).items()
        elif text.startswith("[") and ("{" in text or "[" in text[1:]):
            members = enumerate(json.decode(text, type=list[Raw]))
        parts: list[_Part] = []
        for key, raw in members:
            name = f"{json.encode(key).decode()}:" if isinstance(key, str) else ""
            lead = ("," if parts else text[0]) + name
            parts.append(_Part(key, lead, _Value(bytes(raw).decode())))
        return parts


def changes_along(texts: Iterable[bytes]) -> Iterator[list[Change]]:
    """For each compact JSON object, what changed since the one before. The first is all new."""
    value = _Value("null")
    for text in texts:
        made: list[Change] = []
        value = _follow(value, text.decode(), 0, (), made)
        yield made


def _follow(old: _Value, text: str, start: int, path: Path, made: list[Change]) -> _Value:
    """The value that begins at `start`. How it differs from `old` is added to `made`."""
    end = start + len(old.text)
    if text.startswith(old.text, start) and text[end : end + 1] in ",]}":
        return old
    if old.text.startswith("[") and text.startswith(f"{old.text[:-1]},", start):
        while text[end - 1] == ",":
            item, after = _value_at(text, end)
            made.append(((*path, END), item))
            end = after + 1
        return _Value(text[start:end])
    if same_shape := _follow_parts(old, text, start, path, made):
        return same_shape
    new, end = _value_at(text, start)
    made.append((path, new))
    return _Value(text[start:end])


def _follow_parts(
    old: _Value, text: str, start: int, path: Path, made: list[Change]
) -> _Value | None:
    """As `_follow`, part by part; or None if the keys or the length have changed."""
    at, parts, within = start, [], list[Change]()
    for part in old.parts:
        if not text.startswith(part.lead, at) or text.startswith("[]", at):
            return None
        at += len(part.lead)
        value = _follow(part.value, text, at, (*path, part.key), within)
        parts.append(part if value is part.value else _Part(part.key, part.lead, value))
        at += len(value.text)
    if not parts or text[at] == ",":
        return None
    made += within
    new = _Value(text[start : at + 1])
    new.parts = parts
    return new


def changed(value: Any, made: list[Change]) -> Any:
    """`value` with the changes made, in place where it can be."""
    root = [value]
    for path, new in made:
        *way, last = (0, *path)
        parent: Any = root
        for key in way:
            parent = parent[key]
        if last == END and isinstance(parent, list):
            parent.append(new)
        else:
            parent[last] = new
    return root[0]
