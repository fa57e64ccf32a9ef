"""Everything on a Paleo table."""

from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from stoneage_nb.core.state import Hidden, Pile, State, Zone
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.options import LARGEST_GOAL
from stoneage_nb.games.paleo.cards.terms import Clause

MOST_GROUPS = 4
WOUND_TOKENS = 40
LAST_DAY = 9999
NOBODY = -1


class Laid(Struct, gc=False):
    """A card that lies face up and stays: a person, a mission, a card in the waiting area."""

    card: str
    wounds: Annotated[int, Meta(ge=0, le=9, description="The wounds on each card.")] = 0
    tokens: list[str] = []
    """The resources and tools on it. On a person: what they carry in the Backpack variant."""


def _lay(box: Any, card: str) -> Laid:
    return Laid(card)


def _doc(description: str) -> Meta:
    return Meta(description=description)


class Group(Struct, gc=False):
    """One player's people and cards."""

    described_only: ClassVar[bool] = True

    people: Annotated[list[Laid], _doc("The people in this group."), Zone(lay=_lay)] = []
    tools: Annotated[list[str], _doc("Its tool tokens, such as 'spear' or 'hide'.")] = []
    deck: Annotated[Hidden[Pile], _doc("Its cards for today, the top one last.")] = []
    revealed: Annotated[Pile, _doc("The card that it has turned up, then any secret found.")] = []
    kept: Annotated[list[Laid], _doc("Other cards that stay with it."), Zone(lay=_lay)] = []
    chosen: Hidden[Pile] = []
    seen: list[int] = []
    """The places in `deck` whose fronts are known."""
    asleep: bool = False
    helping: int = NOBODY
    committed: bool = False
    """Its help has been used, so its card is gone and it cannot step back."""
    yielded: bool = False
    """It lets another group go first."""
    asked: list[int] = []


class Task(Struct, gc=False):
    """An option that is being carried out, or one part of the night."""

    party: list[int]
    card: str = ""
    option: int = 0
    turn: str = ""
    """The revealed card that this uses up, if any."""
    rolled: list[int] = []
    called: list[int] = []
    """The faces rolled in a solo call for help."""
    added: list[int] = []
    """The abilities added by tools and boosts, one entry (0, 1 or 2) for each point."""
    boosts: list[str] = []
    forgone: list[str] = []
    """Loot given up for a boost."""
    fate: str = ""
    """Where `card` goes afterwards, if not where it usually does."""
    turn_fate: str = ""
    found_secret: bool = False
    at_home: bool = False


class NightNote(Struct, gc=False):
    """One part of the latest night: the meal (no card), or the option taken on a card."""

    card: str = ""
    option: int = 0
    eaten: int = 0
    hungry: int = 0


class PaleoState(State):
    described_only = True

    box: PaleoBox
    players: list[Group] = []
    food: Annotated[int, Meta(ge=0, le=20, description="Food in the base camp.")] = 0
    wood: Annotated[int, Meta(ge=0, le=12, description="Wood in the base camp.")] = 0
    stone: Annotated[int, Meta(ge=0, le=8, description="Stone in the base camp.")] = 0
    skulls: Annotated[
        int, Meta(ge=0, le=LARGEST_GOAL, description="Skulls. The last one loses the game.")
    ] = 0
    victory: Annotated[
        int, Meta(ge=0, le=LARGEST_GOAL, description="Pieces of the cave painting. The last wins.")
    ] = 0
    day: Annotated[int, Meta(ge=1, le=LAST_DAY, description="Which day it is.")] = 1

    workbench: Annotated[
        Pile, _doc("The ideas on the workbench, beside the three printed on it.")
    ] = []
    missions: Annotated[list[Laid], _doc("The cards on the night board."), Zone(lay=_lay)] = []
    waiting: Annotated[list[Laid], _doc("The cards in the waiting area."), Zone(lay=_lay)] = []
    face_up: Annotated[Pile, _doc("The face-up discard pile.")] = []
    face_down: Annotated[Hidden[Pile], _doc("The face-down discard pile.")] = []
    graveyard: Annotated[Pile, _doc("The cards that have been destroyed.")] = []
    people_deck: Annotated[Hidden[Pile], _doc("The people still to be met.")] = []
    dream_deck: Annotated[Hidden[Pile], _doc("The dreams still to be dreamt.")] = []
    idea_deck: Annotated[Hidden[Pile], _doc("The ideas still to be had.")] = []
    secrets: Annotated[Hidden[Pile], _doc("The secrets still to be found.")] = []
    piles: Hidden[list[Pile]] = []
    """The face-down piles in the waiting area, in the order of `box.pile_names`."""
    offered: Pile = []
    """Cards held up for a choice."""
    strays: list[str] = []
    """Dreams and pile cards that were seen before they were shuffled into the decks."""

    night: bool = False
    steps: list[Clause] = []
    """What is still to be done at once, the next step last."""
    tasks: list[Task] = []
    agenda: list[Clause] = []
    """What follows when the table is quiet, the next item last: the set-up, or the night."""
    last_night: list[NightNote] = []
    outcome: Literal["", "won", "lost"] = ""
    cause: str = ""
    """Why the latest skull came; after a win, "painting" or the card that won."""
