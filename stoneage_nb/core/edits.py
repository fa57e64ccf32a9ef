"""What a game's `after_edit` can learn about the edit that it mends."""

from stoneage_nb.core.state import State

EDIT = "edit"
"""The kind of the event that an assignment to the live state logs."""


def assigned(state: State, seat: int | None) -> set[str]:
    """The parameters of a seat, or of the table, that the edit sets: also to their old values."""
    events = state.log or ()
    return {event.data["field"] for event in events if (event.kind, event.seat) == (EDIT, seat)}
