"""A game's past: one step for the deal, each move and each edit."""

import zlib
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from stoneage_nb.core.console import printable
from stoneage_nb.core.edits import EDIT
from stoneage_nb.core.moves import Event, Names
from stoneage_nb.core.rules import Box

Cause = Literal["start", "human", "bot", "edit"]

_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


class Step(Struct, frozen=True):
    """What happened, and the whole position after it, so that going back needs no rules."""

    cause: Cause
    seat: int | None
    action: str
    events: tuple[Event, ...]
    packed: bytes

    @property
    def frozen(self) -> bytes:
        return zlib.decompress(self.packed)


def pack(frozen: bytes) -> bytes:
    return zlib.compress(frozen, 1)


def take_step(state: Any, cause: Cause, seat: int | None = None, action: str = "") -> Step:
    """The step that led to `state`. It empties the state's log."""
    # Through JSON, so that an event shares no list with the state and equals its saved self.
    events = _EVENTS.decode(msgspec.json.encode(state.log or ()))
    state.log = []
    return Step(cause, seat, action, events, pack(state.box.freeze(state)))


class LogEntry(NamedTuple):
    """An event as one seat saw it. As text, it is its sentence."""

    kind: str
    seat: int | None
    data: dict[str, Any]
    sentence: str

    def __str__(self) -> str:
        return printable(self.sentence)

    def __repr__(self) -> str:
        return f"<{self}>"


def told(box: Box, step: Step, names: Names, seat: int | None) -> list[LogEntry]:
    """A step's events as `seat` saw them, leaving out those that have no words."""
    entries = []
    for event in step.events:
        seen = event.seen_from(seat)
        words = (
            _edit_in_words(seen, names) if seen.kind == EDIT else box.rules.sentence(seen, names)
        )
        if words:
            entries.append(LogEntry(seen.kind, seen.seat, seen.data, words))
    return entries


def _edit_in_words(event: Event, names: Names) -> str:
    field = event.data["field"].replace("_", " ")
    subject = field if event.seat is None else f"{names[event.seat]}'s {field}"
    change = f"set to {event.data['value']}" if "value" in event.data else "changed"
    return f"Edit: {subject} {change}."
