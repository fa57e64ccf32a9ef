"""The special cards. One lies in play while it acts, and then goes on the discard pile."""

from stoneage_nb.core.moves import Event
from stoneage_nb.games.gomda_dalen.rules import memory, turn
from stoneage_nb.games.gomda_dalen.state import Phase, Valley

FIRST_CHOICE: dict[str, Phase] = {"malus": "look", "rex": "rex", "rainbow": "swap"}
"""The powers that leave the player something to choose."""


def play(state: Valley, card: str) -> None:
    seat, power = state.turn, state.box.powers[card]
    state.players[seat].hand.remove(card)
    state.in_play.append(card)
    memory.all_see_leave(state, seat, card)
    if state.log is not None:
        state.emit("play", seat, card=card)
    if power in FIRST_CHOICE:
        state.step = FIRST_CHOICE[power]
    elif at_once := _AT_ONCE.get(power):
        at_once(state)
    else:
        state.box.rules.carry_out_effect(power, state, seat, *state.box.said[card].args or [0])
        finish(state)


def finish(state: Valley) -> None:
    """The special card goes on the pile. A win counts before the player discards down."""
    card = state.in_play.pop()
    state.discard_pile.append(card)
    if state.log is not None:
        state.emit("spent", state.turn, card=card)
    state.step = "discard"
    if not turn.claim_win(state):
        turn.discard_down(state)


def look(state: Valley, target: int) -> None:
    """Malus, first: see a player's hand."""
    seat = state.turn
    state.step, state.target = "take", target
    memory.see_hand(state, seat, target)
    if state.log is not None:
        cards = sorted(state.players[target].hand)
        state.log.append(Event("look", seat, {"target": target}, {"cards": cards}, (seat, target)))


def take(state: Valley, card: str) -> None:
    """Malus, second: take any card from that hand."""
    loser, state.target = state.target, None
    assert loser is not None
    turn.steal(state, [(loser, state.turn, card)], ("take", (loser, state.turn)))
    finish(state)


def rob(state: Valley, loser: int) -> None:
    """Rex: take a random card from a player."""
    hand = state.players[loser].hand
    card = hand[state.chance.below(len(hand))]
    turn.steal(state, [(loser, state.turn, card)], ("rob", (loser, state.turn, len(hand))))
    finish(state)


def fetch(state: Valley, card: str) -> None:
    """Rex: take any card from the discard pile; of several copies, the uppermost."""
    pile = state.discard_pile
    del pile[-1 - pile[::-1].index(card)]
    state.players[state.turn].hand.append(card)
    memory.all_see_arrive(state, state.turn, card)
    state.emit("fetch", state.turn, card=card)
    finish(state)


def refill(state: Valley) -> None:
    """Rainbow, after its discards: draw as many new cards."""
    turn.draw_to_full_hand(state)
    finish(state)


def ask(state: Valley) -> None:
    """The Fairy: everyone hears who holds the Stone."""
    holders = [seat for seat, player in enumerate(state.players) if state.box.stone in player.hand]
    memory.hear_fairy(state, holders)
    state.emit("answer", state.turn, holders=holders, card=state.box.stone)
    finish(state)


def draw_two(state: Valley) -> None:
    """The Sand Troll."""
    turn.draw_from_pile(state)
    turn.draw_from_pile(state)
    finish(state)


def skip(state: Valley) -> None:
    """Halo: the turn passes over the player on the left."""
    finish(state)
    if state.winner is None:
        state.emit("skip", state.turn)
        state.turn = state.box.left_of[state.turn]


_AT_ONCE = {"fairy": ask, "sand-troll": draw_two, "halo": skip}
