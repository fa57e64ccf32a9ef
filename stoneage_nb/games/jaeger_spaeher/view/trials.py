"""The luck of the places that open, for a class to pool."""

from collections.abc import Sequence

from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Event
from stoneage_nb.core.odds import Trial, Wording, shares
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, LANDS
from stoneage_nb.games.jaeger_spaeher.cards.terms import amount
from stoneage_nb.games.jaeger_spaeher.rules.decks import DECKS
from stoneage_nb.games.jaeger_spaeher.state import JaegerState
from stoneage_nb.games.jaeger_spaeher.view.odds import fresh_fields


def trials(state: JaegerState, events: Sequence[Event]) -> list[Trial]:
    # Backwards, putting each card back, to find the deck that it was drawn from.
    decks = {land: list(getattr(state, DECKS[land])) for land in LANDS}
    found = []
    for event in reversed(events):
        if event.kind == "reshuffle":
            decks[event.data["deck"]] = []
        elif event.kind == "open":
            card, land = event.data["card"], event.data["land"]
            decks[land].append(card)
            found.append(_opening(state.box, land, card, decks[land]))
    return found[::-1]


def trial_wording(question: str) -> Wording:
    sentence, resource = {
        "meat-offered": (_("How much meat does a new hunting ground offer?"), "meat"),
        "wood-offered": (_("How much wood does a new wilderness offer?"), "wood"),
    }[question]
    return Wording(sentence, lambda outcome: amount(int(outcome), resource))


def _opening(box: JaegerBox, land: str, card: str, deck: Sequence[str]) -> Trial:
    good = "meat" if land == HUNTING else "wood"

    def offer(place: str) -> str:
        return str(fresh_fields(box, place).count(good))

    chances = shares(map(offer, deck), sorted(map(offer, box.copies[land])))
    return Trial(f"{good}-offered", offer(card), chances)
