"""Help for the strong bot: which moves differ, and how well off the tribe is."""

from collections.abc import Sequence
from pathlib import Path

from stoneage_nb.core.guide import Features, Guide
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.state import PaleoState


def shortlist(box: PaleoBox, view: View, actions: Sequence[Action]) -> Sequence[Action]:
    return actions


def at_rest(state: PaleoState) -> bool:
    """Before anybody has chosen a card for the next round."""
    return not state.steps and not any(group.revealed or group.chosen for group in state.players)


def features(state: PaleoState, seat: int) -> Features:
    people = [person for group in state.players for person in group.people]
    return {
        "start": 1,
        "victory": state.victory,
        "skulls": state.skulls,
        "people": len(people),
        "wounds": sum([person.wounds for person in people]),
        "goods": state.food + state.wood + state.stone,
        "tools": sum([len(group.tools) for group in state.players]),
    }


GUIDE = Guide(
    playouts=60,
    margin=0.2,
    shortlist=shortlist,
    at_rest=at_rest,
    features=features,
    weights_file=Path(__file__).with_name("weights.json"),
)
