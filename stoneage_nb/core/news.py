"""What a game makes of its events for a player who asks "what happened since my last move?"."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Literal, NamedTuple

from stoneage_nb.core.moves import Event


class Weight(IntEnum):
    """Where there is no room for all the news, the heaviest is told."""

    DETAIL = 0
    ROUTINE = 1
    NOTABLE = 2
    PERSONAL = 3
    """It was done to the reader, or answers their own question."""


Mood = Literal["plain", "good", "bad", "alarm", "dice", "dusk", "final"]


class Highlight(NamedTuple):
    """A short scene. Its picture is the one in `Rules.highlights` for the event's kind."""

    title: str = ""
    mood: Mood = "plain"
    """Gives the colour, the movement and the sound. A "final" one's cards are in the ending."""
    cards: Sequence[str] = ()
    dice: Sequence[tuple[int, str]] = ()
    """Each die's face, as a number of some motif."""
    tally: tuple[int, int, str] | None = None
    """So many, out of so many, of some motif."""


class News(NamedTuple):
    text: str
    weight: Weight = Weight.ROUTINE
    highlight: Highlight | None = None


def run_ending_at(events: Sequence[Event], at: int, *between: str) -> list[Event]:
    """One seat's like events in a row, to be told as one. Empty unless `at` is the last of them.

    Events of the kinds in `between` do not break the row.
    """
    kind, seat = events[at].kind, events[at].seat
    following = next((event for event in events[at + 1 :] if event.kind not in between), None)
    if following and (following.kind, following.seat) == (kind, seat):
        return []
    run: list[Event] = []
    for event in events[at::-1]:
        if (event.kind, event.seat) == (kind, seat):
            run.insert(0, event)
        elif event.kind not in between:
            break
    return run
