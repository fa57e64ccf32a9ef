"""The parts of a turn. `hand` is always that of the player who acts."""

from stoneage_nb.core.moves import Event
from stoneage_nb.games.gomda_dalen.rules import memory
from stoneage_nb.games.gomda_dalen.state import Clue, Valley


def draw_from_pile(state: Valley, seat: int, hand: list[str]) -> None:
    if not state.draw_pile:
        reshuffle(state)
    card = state.draw_pile.pop()
    hand.append(card)
    if state.first_pile:
        state.drawn[seat] += 1
    if state.log is not None:
        state.log.append(Event("draw", seat, {"source": "pile"}, {"card": card}, (seat,)))


def draw_to_full_hand(state: Valley, hand: list[str]) -> None:
    while len(hand) < state.box.hand_size:
        draw_from_pile(state, state.turn, hand)


def reshuffle(state: Valley) -> None:
    """All discards but the top one become the new draw pile."""
    memory.see_reshuffle(state)
    pile = state.draw_pile = state.discard_pile
    state.discard_pile = [pile.pop()]
    state.chance.shuffle(pile)
    state.reshuffles += 1
    if state.log is not None:
        state.emit("reshuffle", cards=len(pile))


def discard_down(state: Valley, hand: list[str]) -> None:
    """The turn ends as soon as the player is down to a full hand."""
    box = state.box
    if len(hand) > box.hand_size:
        state.step = "discard"
        return
    if state.rodent:
        scare(state)
        draw_to_full_hand(state, hand)
    state.step = "draw"
    state.turn = box.left_of[state.turn]
    state.turns += 1


def scare(state: Valley) -> None:
    """The Rodent: everyone picks a card from the player on their left, then all are passed."""
    state.rodent = False
    if state.log is not None:
        state.emit("rodent", state.turn)
    # One throw settles all the picks, since each throw costs a hash.
    players, ways = state.players, 1
    sizes: tuple[int, ...] = ()
    for player in players:
        size = len(player.hand)
        sizes += (size,)
        ways *= size or 1
    throw, thefts = state.chance.below(ways), []
    for loser, taker in state.box.passes:
        if size := sizes[loser]:
            thefts.append((loser, taker, players[loser].hand[throw % size]))
            throw //= size
    steal(state, thefts, ("rodent", sizes))


def steal(state: Valley, thefts: list[memory.Theft], clue: Clue) -> None:
    """Move cards between hands, face down."""
    players, stone = state.players, state.box.stone
    for loser, taker, card in thefts:
        players[loser].hand.remove(card)
        players[taker].hand.append(card)
        if card == stone:
            state.stone_thefts += 1
        if state.log is not None:
            public = {"loser": loser, "how": clue[0]}
            state.log.append(Event("steal", taker, public, {"card": card}, (taker, loser)))
    memory.see_thefts(state, thefts, clue)


def claim_win(state: Valley, hand: list[str]) -> bool:
    """The player whose turn it is wins if their hand holds the Stone and one of each hero."""
    box = state.box
    for hero in box.heroes:
        if hero not in hand:
            return False
    if box.stone not in hand:
        return False
    seat = state.winner = state.turn
    shown = [*box.heroes, box.stone]
    memory.all_see_held(state, seat, shown)
    state.emit("win", seat, cards=shown)
    return True
