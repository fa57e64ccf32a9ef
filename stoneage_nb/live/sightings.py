"""What everybody sees a move do to the cards, so that the log can tell it and keep its secrets."""

from collections import Counter
from typing import Annotated, Any, NamedTuple

import msgspec

from stoneage_nb.core.moves import Event
from stoneage_nb.core.secrecy import cards_on_show, held_unseen, marks_in
from stoneage_nb.live.rolls import shows_its_public_fields

MOST_SHOWN = 8
"""A move that shows more is a new deal, or the end of the game."""


class Sighting(msgspec.Struct, omit_defaults=True):
    """The part of a plain move's event that tells of cards."""

    shown: Annotated[list[str], msgspec.Meta(max_length=MOST_SHOWN)] = []
    """The cards that came into everybody's sight."""
    drawn: Annotated[int, msgspec.Meta(ge=0)] = 0
    """How many the player took into a hand unseen, if no other card of theirs moved."""


class Sight(NamedTuple):
    """The cards in a spectator's view."""

    face_up: Counter[str]
    held: dict[str, int]
    """The size of each of one seat's secret piles."""


def sight_of(state: Any, seat: int) -> Sight | None:
    """None in a game whose log needs none, or whose own view may hide more than its marks do."""
    rules = state.box.rules
    if rules.logs_every_move and marks_in(rules.State) and shows_its_public_fields(state):
        return Sight(Counter(cards_on_show(state)), held_unseen(state, seat))
    return None


def sighting(before: Sight | None, after: Sight | None) -> Sighting:
    if before is None or after is None:
        return Sighting()
    if shown := [*(after.face_up - before.face_up).elements()]:
        return Sighting(shown if len(shown) <= MOST_SHOWN else [])
    changed = [name for name, size in after.held.items() if size != before.held.get(name, 0)]
    if changed in (["hand"], ["hands"]) and before.face_up == after.face_up:
        return Sighting(drawn=max(after.held[changed[0]] - before.held.get(changed[0], 0), 0))
    return Sighting()


def sighting_of(event: Event) -> Sighting:
    """Raises `ValueError` if a file has damaged it."""
    return msgspec.convert(event.data, Sighting)
