"""The luck of the dice and of the first deal, for a class to pool."""

from collections.abc import Sequence

from stoneage_nb.core.messages import _, card_text
from stoneage_nb.core.moves import Event
from stoneage_nb.core.odds import Trial, Wording, shares
from stoneage_nb.games.paleo.cards.wording import die_face
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.games.paleo.state import PaleoState

_CARDS_ON_OFFER = 3


def trials(state: PaleoState, events: Sequence[Event]) -> list[Trial]:
    found = []
    for event in events:
        if event.kind in ("roll", "call"):
            faces = shares(map(face_name, state.box.die))
            found += [Trial("die", face, faces) for face in event.data["faces"]]
        elif event.kind == "start":
            found += _first_cards(state)
    return found


def trial_wording(question: str) -> Wording:
    """An outcome's id is a face as the option `dice` writes it, or a back as a card does."""
    sentences = {
        "die": _("What does a die show?"),
        "first-backs": _("Which backs do a group's first three cards have?"),
    }
    return Wording(sentences[question], die_face if question == "die" else card_text)


def _first_cards(state: PaleoState) -> list[Trial]:
    back = state.box.back
    backs = shares(back[card] for group in state.players for card in group.deck)
    return [
        Trial("first-backs", back[card], backs)
        for group in state.players
        for card in group.deck[-_CARDS_ON_OFFER:]
    ]
