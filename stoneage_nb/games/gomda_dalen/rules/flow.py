"""Which moves are legal at each step of a turn, and which rule carries each one out."""

from collections.abc import Callable, Iterable, Sequence

from stoneage_nb.core.moves import Action, View, action, unknown_verb
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.rules import powers, turn
from stoneage_nb.games.gomda_dalen.state import Valley

VERBS: dict[str, Callable[..., None]] = {
    "draw": turn.draw,
    "discard": turn.discard,
    "play": powers.play,
    "look": powers.look,
    "take": powers.take,
    "rob": powers.rob,
    "fetch": powers.fetch,
    "swap": turn.throw_away,
    "refill": powers.refill,
}


def apply(state: Valley, move: Action) -> None:
    try:
        carry_out = VERBS[move.verb]
    except KeyError:
        raise unknown_verb(move) from None
    # Spelled out because a call with `*args` is slower, and this runs for every move.
    if args := move.args:
        carry_out(state, args[0])
    else:
        carry_out(state)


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
    hand = state.players[seat].hand
    if step == "play":
        uses = box.uses[seat]
        moves: list[Action] = []
        for card in dict.fromkeys(hand):
            moves += uses[card]
        if state.players[box.left_of[seat]].hand:
            return moves
        return [move for move in moves if move.verb != "play" or has_use(state, move.args[0])]
    if step == "discard":
        return _for_each(box, seat, "discard", hand, box.stone)
    if step == "swap":
        return [action(seat, "refill"), *_for_each(box, seat, "swap", hand, box.stone)]
    if step == "look":
        return [action(seat, "look", other) for other in victims(state)]
    if step == "take":
        assert state.target is not None
        return _for_each(box, seat, "take", sorted(state.players[state.target].hand))
    robberies = [action(seat, "rob", other) for other in victims(state)]
    return robberies + _for_each(box, seat, "fetch", state.discard_pile)


def cards_used(box: ValleyBox, view: View, move: Action) -> tuple[str, ...]:
    """The card whose power a move sets off. For the Rodent, that is to discard it."""
    scares = move.verb in ("discard", "swap") and move.args[0] in box.rodents
    return move.args if scares or move.verb == "play" else ()


def victims(state: Valley) -> list[int]:
    """The other players who have a card to lose."""
    return [seat for seat, other in enumerate(state.players) if other.hand and seat != state.turn]


def has_use(state: Valley, card: str) -> bool:
    """Malus and Rex can be played only if there is something to take."""
    power = state.box.powers[card]
    if power == "rex" and state.discard_pile:
        return True
    return power not in ("malus", "rex") or bool(victims(state))


def _for_each(
    box: ValleyBox, seat: int, verb: str, cards: Iterable[str], but: str = ""
) -> list[Action]:
    move_with = box.moves_with[verb][seat]
    return [move_with[card] for card in dict.fromkeys(cards) if card != but]
