"""Setting up the table."""

from stoneage_nb.games.gomda_dalen.rules import memory
from stoneage_nb.games.gomda_dalen.state import Player, Valley


def setup(state: Valley) -> None:
    """Deal the hands and turn up one card, which is never the Stone."""
    box, size = state.box, state.box.hand_size
    pile = state.draw_pile = list(box.deck)
    state.chance.shuffle(pile)
    state.players, state.stone_dealt_to = [], -1
    for seat in range(box.seats):
        hand = pile[: -size - 1 : -1]  # The top cards, uppermost first.
        del pile[-size:]
        state.players.append(Player(hand))
        if state.stone_dealt_to < 0 and box.stone in hand:
            state.stone_dealt_to = seat
    while pile[-1] == box.stone:
        state.chance.shuffle(pile)
    state.discard_pile = [pile.pop()]
    state.memories = memory.blank_memories(box.seats)
    state.drawn = [size] * box.seats
    if state.log is not None:
        state.emit("deal", cards=size, card=state.discard_pile[0])
