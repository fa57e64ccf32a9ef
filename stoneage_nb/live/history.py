"""A game's past: one snapshot for the deal, each move and each edit."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from stoneage_nb.core.console import printable
from stoneage_nb.core.edits import EDIT
from stoneage_nb.core.messages import _, card_text, listed, ngettext
from stoneage_nb.core.moves import EFFECT, SAID, Action, Event, Names, own_words
from stoneage_nb.core.rules import Box
from stoneage_nb.core.secrecy import marks_in
from stoneage_nb.live.rolls import Roll, rolls_of
from stoneage_nb.live.sightings import Sight, sight_of, sighting, sighting_of

PLAIN_MOVE = "plain-move"
"""The kind of the event that stands for a move which emitted none, with its rolls and sighting."""
_ROLL_LIES_FOR = 40
"""Moves, after which the dice are taken off the table."""

Cause = Literal["start", "human", "bot", "edit"]

_EVENTS = msgspec.json.Decoder(tuple[Event, ...])
_worded: set[tuple[object, str]] = set()
"""Each game's kinds of event that are known to have words, since wording them all is slow."""


class Snapshot(Struct, frozen=True):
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


def take_snapshot(state: Any, cause: Cause, seat: int | None = None, action: str = "") -> Snapshot:
    """Record `state` and what led to it. This empties the state's log."""
    # Through JSON, so that an event shares no list with the state and equals its saved self.
    events = _EVENTS.decode(msgspec.json.encode(state.log or ()))
    state.log = []
    return Snapshot(cause, seat, action, events, pack(state.box.freeze(state)))


def complete_log(
    state: Any, action: Action, names: Names, rolls: Sequence[Roll], before: Sight | None
) -> None:
    """After a move: log it if it emitted nothing, and refuse an event that has no words."""
    rules = state.box.rules
    for event in state.log:
        if (rules, event.kind) not in _worded and event.kind not in OWN_WORDS:
            rules.sentence(event.seen_from(None), names)
            _worded.add((rules, event.kind))
    rolled: dict[str, Any] = {"rolls": rolls} if rolls else {}
    if state.log and rolls:
        # The game's own sentences tell the move, so this one is only for the dice on the table.
        state.log.append(Event(PLAIN_MOVE, action.seat, rolled))
    elif rules.logs_every_move and not state.log:
        played = {"action": action.id, **rolled}
        # An id can give a secret away, as a sealed bid's does.
        seen = msgspec.to_builtins(sighting(before, sight_of(state, action.seat)))
        public, secret = (seen, played) if marks_in(rules.State) else (played, {})
        state.log.append(Event(PLAIN_MOVE, action.seat, public, secret, (action.seat,)))


def last_roll(history: Sequence[Snapshot], last: int) -> tuple[int, list[Roll]] | None:
    """The latest snapshot up to `last` whose move rolled in the open: its number and its rolls."""
    for number in range(last, max(last - _ROLL_LIES_FOR, 0), -1):
        for event in history[number].events:
            if event.kind == PLAIN_MOVE and (rolls := rolls_of(event)):
                return number, rolls
    return None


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


def told(box: Box, snapshot: Snapshot, names: Names, seat: int | None) -> list[LogEntry]:
    """A snapshot's events as `seat` saw them, leaving out those that have no words."""
    entries = []
    for event in snapshot.events:
        seen = event.seen_from(seat)
        if words := OWN_WORDS.get(seen.kind, box.rules.sentence)(seen, names):
            entries.append(LogEntry(seen.kind, seen.seat, seen.data, words))
    return entries


def peek_entry(move: int) -> LogEntry:
    words = _(
        "Somebody peeked at the hidden cards at move {move}, or saved a file that holds them.",
        move=move,
    )
    return LogEntry("peek", None, {"move": move}, words)


def _edit_in_words(event: Event, names: Names) -> str:
    field, value = card_text(event.data["field"].replace("_", " ")), event.data.get("value")
    if event.seat is None:
        if value is None:
            return _("Edit: {field} changed.", field=field)
        return _("Edit: {field} set to {value}.", field=field, value=value)
    who = names[event.seat]
    if value is None:
        return _("Edit: {who}'s {field} changed.", who=who, field=field)
    return _("Edit: {who}'s {field} set to {value}.", who=who, field=field, value=value)


def _move_in_words(event: Event, names: Names) -> str:
    player, move = names[event.seat or 0], str(event.data.get("action", "")).replace(":", " ")
    if numbers := [number for number, _sides in rolls_of(event)]:
        rolled = listed(numbers)
        if move == "roll":
            return _("{who} rolls {numbers}.", who=player, numbers=rolled)
        told = _("{who} chooses “{move}” and rolls {numbers}.")
        return told.format(who=player, move=move, numbers=rolled) if move else ""
    seen = sighting_of(event)
    cards = listed(map(card_text, seen.shown))
    if move and not all(card in move for card in seen.shown):
        return _("{who} chooses “{move}”, which shows {cards}.", who=player, move=move, cards=cards)
    if move:
        return _("{who} chooses “{move}”.", who=player, move=move)
    if seen.shown:
        return _("{who} makes a move that shows {cards}.", who=player, cards=cards)
    if seen.drawn:
        return ngettext("{who} takes a card.", "{who} takes {n} cards.", seen.drawn, who=player)
    return _("{who} makes a move.", who=player)


OWN_WORDS: dict[str, Callable[[Event, Names], str]] = {
    EDIT: _edit_in_words,
    PLAIN_MOVE: _move_in_words,
    SAID: own_words,
    EFFECT: own_words,
}
