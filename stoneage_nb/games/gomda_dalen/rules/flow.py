"""Which moves are legal at each step of a turn, and which rule carries each one out."""

from collections.abc import Sequence

from stoneage_nb.core.moves import Action, View, unknown_verb
from stoneage_nb.games.gomda_dalen.cards.box import ByCard, Offers, ValleyBox
from stoneage_nb.games.gomda_dalen.rules import powers, turn
from stoneage_nb.games.gomda_dalen.state import Valley

_ALONE = [(seat,) for seat in range(6)]
"""Each seat as the only one to move, made once."""


def apply(state: Valley, move: Action) -> None:
    """Nine moves in ten are a plain draw or discard, so those are spelled out here."""
    box, seat = state.box, state.turn
    verb = move.verb
    hand = state.players[seat].hand
    if verb == "draw":
        if move.args[0] == "pile":
            turn.draw_from_pile(state, seat, hand)
        else:
            card = state.discard_pile.pop()
            hand.append(card)
            state.sightings.append(("arrive", seat, card))
            if state.log is not None:
                state.emit("draw", seat, source="discard", card=card)
        # A player who is short goes on drawing.
        if len(hand) > box.hand_size:
            state.step = "play"
        if box.stone in hand:
            turn.claim_win(state, hand)
    elif verb == "discard" or verb == "swap":
        card = move.args[0]
        hand.remove(card)
        state.discard_pile.append(card)
        state.sightings.append(("leave", seat, card, len(hand), state.drawn[seat]))
        if card in box.rodents:
            state.rodent = True
        if state.log is not None:
            state.emit("discard", seat, card=card)
        if verb == "swap":
            return
        if state.rodent or len(hand) > box.hand_size:
            turn.discard_down(state, hand)
        else:  # The usual end of a turn, without the cost of that call.
            state.step = "draw"
            state.turn = box.left_of[seat]
            state.turns += 1
    elif verb == "play":
        powers.play(state, hand, move.args[0])
    elif verb == "refill":
        powers.refill(state, hand)
    elif verb in powers.CHOICES:
        powers.CHOICES[verb](state, hand, move.args[0])
    else:
        raise unknown_verb(move)


def to_move(state: Valley) -> tuple[int, ...]:
    return _ALONE[state.turn] if state.winner is None else ()


def winners(state: Valley) -> tuple[int, ...]:
    return () if state.winner is None else (state.winner,)


def actions(state: Valley, seat: int) -> Sequence[Action]:
    offers = state.box.offers[seat]
    step = state.step
    if step == "draw":
        pile = state.discard_pile
        return offers.draw[pile[-1]] if pile else offers.draw_blind
    players = state.players
    cards = players[seat].hand
    moves = []
    if step == "play":
        by_card = offers.play if players[offers.left].hand else _usable(state, offers)
    elif step == "swap":
        by_card, moves = offers.swap, [offers.refill]
    elif step == "discard":
        by_card = offers.discard
    elif step == "take":
        assert state.target is not None
        by_card, cards = offers.take, sorted(players[state.target].hand)
    else:
        for move in offers.look if step == "look" else offers.rob:
            if players[move.args[0]].hand:
                moves.append(move)
        if step == "look":
            return moves
        by_card, cards = offers.fetch, state.discard_pile
    unused = by_card.copy()  # Two copies of a card offer no more than one.
    for card in cards:
        moves.extend(unused.pop(card, ()))
    return moves


def cards_used(box: ValleyBox, view: View, move: Action) -> tuple[str, ...]:
    """The card whose power a move sets off. For the Rodent, that is to discard it."""
    scares = move.verb in ("discard", "swap") and move.args[0] in box.rodents
    return move.args if scares or move.verb == "play" else ()


def has_use(state: Valley, card: str) -> bool:
    """Malus and Rex can be played only if there is something to take."""
    power = state.box.powers[card]
    if power == "rex" and state.discard_pile:
        return True
    others = (player for seat, player in enumerate(state.players) if seat != state.turn)
    return power not in ("malus", "rex") or any(player.hand for player in others)


def _usable(state: Valley, offers: Offers) -> ByCard:
    """`offers.play`, for a table where some hands are empty."""
    idle = [card for card in state.box.thieves if not has_use(state, card)]
    return offers.play | {card: offers.discard[card] for card in idle if card in offers.discard}
