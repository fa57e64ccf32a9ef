"""A position: where every card lies, how far the turn has come, and what everyone remembers."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from stoneage_nb.core.state import Hidden, Owned, Pile, State
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox

Phase = Literal["draw", "play", "look", "take", "rex", "swap", "discard"]
"""What the player must do: draw; play or discard; for Malus, look and take; choose for Rex; swap
for Rainbow; or discard down to a full hand."""

Clue = tuple[Literal["drew", "at", "not", "nobody", "rob", "take", "rodent"], tuple[int, ...]]
"""Something seen that bears on where the Stone is. `stone.py` says what each kind means."""

Sighting = tuple[Any, ...]
"""Something that onlookers learn from: its kind, and then the facts that `memory.py` notes."""


class Player(Struct):
    described_only: ClassVar[bool] = True

    hand: Annotated[Owned[Pile], Meta(description="The cards in hand.")]


class Memory(Struct):
    """What one onlooker has learned about the hands of the others."""

    hands: list[list[str]]
    """For each seat, cards that it surely holds."""
    held: list[str] = []
    """Further cards that are surely in some other player's hand."""
    clues: list[Clue] = []
    heeded: Annotated[int, Meta(ge=0, le=0)] = 0
    """How many of the state's `sightings` this takes in. A stored position has none."""


class Valley(State):
    described_only = True

    box: ValleyBox
    players: list[Player] = []
    draw_pile: Annotated[Hidden[Pile], Meta(description="The face-down pile, top card last.")] = []
    discard_pile: Annotated[Pile, Meta(description="The face-up pile, top card last.")] = []
    turn: Annotated[int, Meta(ge=0, le=5, description="The seat whose turn it is.")] = 0
    turns: Annotated[int, Meta(ge=0, description="How many turns have been played.")] = 0
    step: Phase = "draw"
    in_play: Pile = []
    """The special card that is being played, until it goes on the discard pile."""
    target: int | None = None
    """Whose hand Malus is looking at."""
    rodent: bool = False
    """A Rodent was discarded this turn, and acts when the turn ends."""
    winner: int | None = None
    stone_dealt_to: Hidden[int] = -1
    """The seat that began with the Stone, or -1 if it began in the draw pile."""
    stone_thefts: int = 0
    reshuffles: int = 0

    memories: Hidden[list[Memory]] = []
    """One for each seat, and last a spectator's. Read one with `memory.recall`."""
    sightings: Annotated[Hidden[list[Sighting]], Meta(max_length=0)] = []
    """What some memories have yet to take in. They all do before the position is stored."""
    first_pile: bool = True
    """The draw pile is not made of discards, so the Stone may be in it."""
    drawn: list[int] = []
    """How many cards each seat has had from the first pile since the last clue."""
