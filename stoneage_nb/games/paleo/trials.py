"""The luck of the dice and of the first deal, for a class to pool."""

from collections.abc import Sequence

from stoneage_nb.core.moves import Event
from stoneage_nb.core.odds import Trial, shares
from stoneage_nb.games.paleo.dice import face_name
from stoneage_nb.games.paleo.state import PaleoState

_CARDS_ON_OFFER = 3


def trials(state: PaleoState, events: Sequence[Event]) -> list[Trial]:
    found = []
    for event in events:
        if event.kind in ("roll", "call"):
            faces = shares(map(face_name, state.box.die))
            found += [Trial("What does a die show?", face, faces) for face in event.data["faces"]]
        elif event.kind == "start":
            found += _first_cards(state)
    return found


def _first_cards(state: PaleoState) -> list[Trial]:
    back = state.box.back
    backs = shares(back[card] for group in state.players for card in group.deck)
    return [
        Trial("Which backs do a group's first three cards have?", back[card], backs)
        for group in state.players
        for card in group.deck[-_CARDS_ON_OFFER:]
    ]
