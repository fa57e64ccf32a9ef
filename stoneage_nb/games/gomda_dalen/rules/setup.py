"""Setting up the table."""

from stoneage_nb.games.gomda_dalen.rules import memory
from stoneage_nb.games.gomda_dalen.state import Player, Valley


def setup(state: Valley) -> None:
    """Deal the hands and turn up one card, which is never the Stone."""
    box, size = state.box, state.box.hand_size
    pile = state.draw_pile = list(box.deck)
    state.chance.shuffle(pile)
    players = state.players = [Player([pile.pop() for _ in range(size)]) for _ in range(box.seats)]
    while pile[-1] == box.stone:
        state.chance.shuffle(pile)
    state.discard_pile = [pile.pop()]
    state.stone_dealt_to = next((s for s, p in enumerate(players) if box.stone in p.hand), -1)
    state.memories = memory.blank_memories(box.seats)
    state.drawn = [size] * box.seats
    state.emit("deal", cards=size, card=state.discard_pile[0])
