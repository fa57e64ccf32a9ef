"""What a variant's code can hand out, and how the table follows its changes."""

from collections.abc import Callable

from stoneage_nb.games.gomda_dalen.cards.columns import SPARE_CARDS
from stoneage_nb.games.gomda_dalen.rules import memory, turn
from stoneage_nb.games.gomda_dalen.state import Valley

GIFTS = {"cards": True}


def give(state: Valley, seat: int, what: str, amount: int) -> None:
    """Cards come from the draw pile, while it can spare them. Those taken away are discarded."""
    hand = state.players[seat].hand
    for _ in range(min(amount, len(state.draw_pile) + len(state.discard_pile) - SPARE_CARDS)):
        turn.draw_from_pile(state, seat, hand)
    for _ in range(-amount):
        if loose := [card for card in hand if card != state.box.stone]:
            card = loose[state.chance.below(len(loose))]
            hand.remove(card)
            state.discard_pile.append(card)
            memory.all_see_leave(state, seat, card, len(hand))
            state.emit("discard", seat, card=card)


def settle(state: Valley, change: Callable[[], object]) -> None:
    """Nobody can follow cards that a variant moves, unless they are drawn or go as a whole hand."""
    hands = [player.hand[:] for player in state.players]
    pile, discards, drawn = sorted(state.draw_pile), state.discard_pile[:], state.drawn[:]
    change()
    now = [player.hand for player in state.players]
    gained = [hand[len(old) :] for old, hand in zip(hands, now, strict=True)]
    only_drawn = (
        state.discard_pile == discards
        and all(hand[: len(old)] == old for old, hand in zip(hands, now, strict=True))
        and sorted(state.draw_pile + [card for cards in gained for card in cards]) == pile
    )
    if only_drawn and (state.first_pile or state.box.stone not in pile):
        if state.first_pile:
            state.drawn = [count + len(cards) for count, cards in zip(drawn, gained, strict=True)]
        return
    memory.forget_all(state)
    for owner, old in enumerate(hands):
        if len(old) > 1 and old != now[owner] and old in now:
            memory.see_hand(state, owner, now.index(old))


def follow(state: Valley, move: Callable[[], object] | None) -> None:
    turns = state.turns
    if move:
        move()
    if state.winner is None and (move is None or state.turns != turns):
        state.box.rules.reach_moment("at_turn_start", state, state.turn)
    if state.winner is not None:
        state.box.rules.reach_moment("at_end", state)
