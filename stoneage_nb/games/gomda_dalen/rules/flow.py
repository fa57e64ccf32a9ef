"""Which moves are legal at each step of a turn, and which rule carries each one out."""

from collections.abc import Sequence

from stoneage_nb.core.moves import Action, View, unknown_verb
from stoneage_nb.games.gomda_dalen.cards.box import ByCard, Offers, ValleyBox
from stoneage_nb.games.gomda_dalen.rules import powers, turn
from stoneage_nb.games.gomda_dalen.state import Valley


def apply(state: Valley, move: Action) -> None:
    """Nine moves in ten are a plain draw or discard, so those are spelled out here."""
    box, seat, verb = state.box, state.turn, move.verb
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
        if verb == "discard":
            turn.discard_down(state, hand)
    elif verb == "play":
        powers.play(state, hand, move.args[0])
    elif verb == "refill":
        powers.refill(state, hand)
    elif verb in powers.CHOICES:
        powers.CHOICES[verb](state, hand, move.args[0])
    else:
        raise unknown_verb(move)


def to_move(state: Valley) -> tuple[int, ...]:
    return (state.turn,) if state.winner is None else ()


def winners(state: Valley) -> tuple[int, ...]:
    return () if state.winner is None else (state.winner,)


def actions(state: Valley, seat: int) -> Sequence[Action]:
    box, step = state.box, state.step
    if step == "draw":
        pile = state.discard_pile
        if pile and pile[-1] not in box.specials:
            return box.draw_either[seat]
        return box.draw_blind[seat]
    offers, players = box.offers[seat], state.players
    cards, moves = players[seat].hand, []
    if step == "play":
        by_card = offers.play if players[box.left_of[seat]].hand else _usable(state, offers)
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
        moves += unused.pop(card, ())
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
