"""A snapshot as a row of SQLite, so that storing a move costs the same however long the game is.

The web app's rooms and the games kept from notebooks both have a `steps` table of these rows.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from stoneage_nb.core.moves import Event
from stoneage_nb.live import upgrades
from stoneage_nb.live.history import Snapshot, pack

COLUMNS = "cause, seat, action, events, position, version"

_EVENTS = msgspec.json.Decoder(tuple[Event, ...])


class NewerStep(Exception):
    """A later release wrote this row."""


def row_of(step: Snapshot) -> tuple[object, ...]:
    events = msgspec.json.encode(step.events).decode()
    return step.cause, step.seat, step.action, events, step.packed, upgrades.VERSION


def step_in(row: Sequence[Any], game: Callable[[], str]) -> Snapshot:
    """A row as today's rules read it. `game` gives their name, if an upgrade needs it."""
    cause, seat, action, events, packed, version = row
    if version > upgrades.VERSION:
        raise NewerStep
    step = Snapshot(cause, seat, action, _EVENTS.decode(events), packed)
    if version == upgrades.VERSION:
        return step
    old = step.frozen
    new = upgrades.upgraded(old, game(), version)
    return step if new is old else msgspec.structs.replace(step, packed=pack(new))
