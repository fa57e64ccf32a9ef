"""The three face-down decks."""

from stoneage_nb.core.moves import Event
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, ITEM, WILDERNESS
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.state import JaegerState

DECKS = {WILDERNESS: "wilderness_deck", HUNTING: "hunting_deck", ITEM: "item_deck"}
DISCARDS = {WILDERNESS: "wilderness_discards", HUNTING: "hunting_discards", ITEM: "item_discards"}


def draw(state: JaegerState, kind: str) -> str | None:
    """The top card. An empty deck is made anew from its discards; with none there is no card."""
    deck: list[str] = getattr(state, DECKS[kind])
    if not deck:
        discards = getattr(state, DISCARDS[kind])
        if not discards:
            return None
        deck += discards
        discards.clear()
        state.chance.shuffle(deck)
        state.emit("reshuffle", deck=kind)
        if kind == ITEM:
            for player in state.players:
                player.deduced = sorted(player.items)
    return deck.pop()


def draw_items(state: JaegerState, step: Instruction) -> None:
    for _ in range(step.n):
        item = draw(state, ITEM)
        if item is None:
            return
        state.player.items.append(item)
        if state.log is not None:
            state.log.append(Event("draw", state.turn, {}, {"card": item}, (state.turn,)))
