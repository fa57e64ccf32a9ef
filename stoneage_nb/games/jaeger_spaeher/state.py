"""A position, as plain data."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from msgspec import Meta, Struct

from stoneage_nb.core.state import Hidden, Owned, Pile, State, Zone
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction

MEMBERS = 5
ROOM = 3
"""How many members a place holds."""
STACKS = 3
FIT_TO_FINISH = 3
"""The most hunger with which the last field can be entered."""
MOST = 99
"""Where the count of points and of hunger stops."""


class Place(Struct):
    card: str
    key: str
    """Its name in action ids: the card's, with a number if a twin was open before it."""
    covered: Annotated[
        list[int], Meta(description="The covered fields of each place, counted from 0.")
    ] = []
    members: Annotated[
        list[int], Meta(description="The seat of each member who stands on each place.")
    ] = []


def free_key(card: str, places: Iterable[Place]) -> str:
    taken = {place.key for place in places}
    key, number = card, 1
    while key in taken:
        number += 1
        key = f"{card} #{number}"
    return key


class Player(Struct):
    described_only: ClassVar[bool] = True

    score: Annotated[int, Meta(ge=0, le=MOST, description="The field on the score track.")]
    hand: Annotated[Pile, Meta(description="The characters left to play.")]
    items: Annotated[Owned[Pile], Meta(description="The secret items, not yet built.")] = []
    built: Annotated[Pile, Meta(description="The built items, kept for the bonus fields.")] = []
    hunger: Annotated[
        int, Meta(ge=0, le=MOST, description="Hunger markers. Each costs a point at sunset.")
    ] = 2
    camp: Annotated[
        int, Meta(ge=0, le=MEMBERS, description="Members in camp, ready to be placed.")
    ] = 2
    board: Annotated[
        int, Meta(ge=0, le=MEMBERS, description="Members on the board, waiting for an Offspring.")
    ] = 1
    reserve: Annotated[
        int, Meta(ge=0, le=MEMBERS, description="Members in the reserve, waiting for two furs.")
    ] = 2
    deduced: list[str] = []
    """The items that the rival can work out, because they were held when the deck ran out."""
    turns: int = 0
    sunsets: int = 0
    items_built: int = 0
    members_lost: int = 0
    worst_deficit: int = 0

    @property
    def workers(self) -> int:
        """The members in camp or on a place."""
        return MEMBERS - self.board - self.reserve


class JaegerState(State):
    described_only = True

    box: JaegerBox
    players: Annotated[list[Player], Meta(min_length=2, max_length=2)] = []
    turn: Annotated[
        int, Meta(ge=0, le=1, description="The seat whose turn it is. Seat 0 is the start player.")
    ] = 0
    stacks: Annotated[
        list[Pile],
        Meta(description="The three character stacks. Each one's last card is uncovered."),
    ] = []
    places: Annotated[
        list[Place],
        Meta(description="The open wildernesses, hunting grounds and holy places."),
        Zone(lay=lambda box, card: Place(card, card, list(box.designs[card].covered_at_first))),
    ] = []
    wilderness_deck: Annotated[Hidden[Pile], Meta(description="The face-down wildernesses.")] = []
    hunting_deck: Annotated[Hidden[Pile], Meta(description="The face-down hunting grounds.")] = []
    item_deck: Annotated[Hidden[Pile], Meta(description="The face-down items.")] = []
    wilderness_discards: Annotated[Pile, Meta(description="The used-up wildernesses.")] = []
    hunting_discards: Annotated[Pile, Meta(description="The used-up hunting grounds.")] = []
    item_discards: Annotated[Pile, Meta(description="The built items that were given up.")] = []
    unused: Annotated[
        Pile, Meta(description="The special characters and holy places that this game leaves out.")
    ] = []
    in_play: Pile = []
    """Characters on their way from the hand to a stack."""

    pending: list[Instruction] = []
    """What is left of this turn. The last step comes next."""
    opened: str = ""
    """The key of the place that this turn has opened last."""
    haul: list[str] = []
    """The resources brought home in this turn and not yet spent."""
    earned: list[str] = []
    """The holy places and items whose effects follow once everyone is home."""
    called_home: bool = False
    over: bool = False
    leader: int = -1
    lead_changes: int = 0

    @property
    def player(self) -> Player:
        """The player whose turn it is."""
        return self.players[self.turn]

    def place(self, key: str) -> Place:
        for place in self.places:
            if place.key == key:
                return place
        raise KeyError(key)
