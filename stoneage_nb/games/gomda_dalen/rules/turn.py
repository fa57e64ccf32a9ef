"""The plain turn: draw, discard, and perhaps win."""

from math import prod

from stoneage_nb.core.moves import Event
from stoneage_nb.games.gomda_dalen.rules import memory
from stoneage_nb.games.gomda_dalen.state import Clue, Valley


def draw(state: Valley, source: str) -> None:
    """Draw one card. A player who is short goes on until they hold one more than a full hand."""
    seat = state.turn
    hand = state.players[seat].hand
    if source == "pile":
        draw_from_pile(state)
    else:
        card = state.discard_pile.pop()
        hand.append(card)
        memory.all_see_arrive(state, seat, card)
        if state.log is not None:
            state.emit("draw", seat, source="discard", card=card)
    box = state.box
    if len(hand) > box.hand_size:
        state.step = "play"
    if box.stone in hand:
        claim_win(state)


def draw_from_pile(state: Valley) -> None:
    if not state.draw_pile:
        reshuffle(state)
    seat, card = state.turn, state.draw_pile.pop()
    state.players[seat].hand.append(card)
    if state.first_pile:
        state.drawn[seat] += 1
    if state.log is not None:
        state.log.append(Event("draw", seat, {"source": "pile"}, {"card": card}, (seat,)))


def draw_to_full_hand(state: Valley) -> None:
    for _ in range(state.box.hand_size - len(state.players[state.turn].hand)):
        draw_from_pile(state)


def reshuffle(state: Valley) -> None:
    """All discards but the top one become the new draw pile."""
    memory.see_reshuffle(state)
    state.draw_pile, state.discard_pile = state.discard_pile[:-1], state.discard_pile[-1:]
    state.chance.shuffle(state.draw_pile)
    state.reshuffles += 1
    state.emit("reshuffle", cards=len(state.draw_pile))


def throw_away(state: Valley, card: str) -> None:
    seat = state.turn
    state.players[seat].hand.remove(card)
    state.discard_pile.append(card)
    memory.all_see_leave(state, seat, card)
    if card in state.box.rodents:
        state.rodent = True
    if state.log is not None:
        state.emit("discard", seat, card=card)


def discard(state: Valley, card: str) -> None:
    throw_away(state, card)
    discard_down(state)


def discard_down(state: Valley) -> None:
    """The turn ends as soon as the player is down to a full hand."""
    if len(state.players[state.turn].hand) > state.box.hand_size:
        state.step = "discard"
        return
    if state.rodent:
        scare(state)
    state.step = "draw"
    state.turn = state.box.left_of[state.turn]
    state.turns += 1


def scare(state: Valley) -> None:
    """The Rodent: everyone picks a card from the player on their left, then all are passed."""
    state.rodent = False
    state.emit("rodent", state.turn)
    hands = [player.hand for player in state.players]
    sizes = tuple(map(len, hands))
    # One throw settles all the picks, since each throw costs a hash.
    throw, thefts = state.chance.below(prod(filter(None, sizes))), []
    for taker, loser in enumerate(state.box.left_of):
        if sizes[loser]:
            throw, pick = divmod(throw, sizes[loser])
            thefts.append((loser, taker, hands[loser][pick]))
    steal(state, thefts, ("rodent", sizes))
    draw_to_full_hand(state)


def steal(state: Valley, thefts: list[memory.Theft], clue: Clue) -> None:
    """Move cards between hands, face down."""
    for loser, taker, card in thefts:
        state.players[loser].hand.remove(card)
        state.players[taker].hand.append(card)
        if card == state.box.stone:
            state.stone_thefts += 1
        if state.log is not None:
            public = {"loser": loser, "how": clue[0]}
            state.log.append(Event("steal", taker, public, {"card": card}, (taker, loser)))
    memory.see_thefts(state, thefts, clue)


def claim_win(state: Valley) -> bool:
    """The player wins if they hold the Stone and one of each hero."""
    box, seat = state.box, state.turn
    if not box.winning_set.issubset(state.players[seat].hand):
        return False
    state.winner = seat
    shown = [*box.heroes, box.stone]
    memory.all_see_held(state, seat, shown)
    state.emit("win", seat, cards=shown)
    return True
