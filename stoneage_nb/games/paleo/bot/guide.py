"""Help for the strong bot: which moves are worth a playout, and when a position can be judged."""

from collections.abc import Sequence
from pathlib import Path

from stoneage_nb.core.guide import Guide
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.paleo.bot.basic import shortcut
from stoneage_nb.games.paleo.bot.standing import features
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view.knowledge import glance

_LEFT_TO_RULES_OF_THUMB = frozenset(
    ("choose", "sleep", "ask", "pick", "put-back", "slip", "adjust", "resume")
)
"""Telling face-down cards apart takes hundreds of deals, and a request is tried as help given.
To resolve a card by hand with no idea what it says would be cheating."""


def shortlist(box: PaleoBox, view: View, actions: Sequence[Action]) -> list[Action]:
    return [move for move in actions if move.verb not in _LEFT_TO_RULES_OF_THUMB]


def at_rest(state: PaleoState) -> bool:
    """Before anybody has chosen a card for the next round."""
    return not state.steps and not any(group.revealed or group.chosen for group in state.players)


GUIDE = Guide(
    playouts=40,
    hint_playouts=600,
    margin=0.02,
    shortlist=shortlist,
    glance=glance,
    shortcut=shortcut,
    at_rest=at_rest,
    features=features,
    is_landmark=lambda box, event: event.kind in ("victory", "skull", "unskull"),
    weights_file=Path(__file__).with_name("weights.json"),
)
