"""The special cards. One lies in play while it acts, and then goes on the discard pile."""

from collections.abc import Callable
from typing import Any

from stoneage_nb.core.moves import Event
from stoneage_nb.games.gomda_dalen.rules import memory, turn
from stoneage_nb.games.gomda_dalen.state import Phase, Valley

FIRST_CHOICE: dict[str, Phase] = {"malus": "look", "rex": "rex", "rainbow": "swap"}
"""The powers that leave the player something to choose."""


def play(state: Valley, hand: list[str], card: str) -> None:
    seat, power = state.turn, state.box.powers[card]
    hand.remove(card)
    state.in_play.append(card)
    memory.all_see_leave(state, seat, card, len(hand))
    if state.log is not None:
        state.emit("play", seat, card=card)
    if power in FIRST_CHOICE:
        state.step = FIRST_CHOICE[power]
    elif at_once := _AT_ONCE.get(power):
        at_once(state, hand)
    else:
        state.box.rules.carry_out_effect(power, state, seat, *state.box.said[card].args or [0])
        finish(state, state.players[state.turn].hand)  # The effect may have replaced the hand.


def finish(state: Valley, hand: list[str]) -> None:
    """The special card goes on the pile. A win counts before the player discards down."""
    card = state.in_play.pop()
    state.discard_pile.append(card)
    if state.log is not None:
        state.emit("spent", state.turn, card=card)
    if state.box.stone in hand and turn.claim_win(state, hand):
        state.step = "discard"
    else:
        turn.discard_down(state, hand)


def look(state: Valley, hand: list[str], target: int) -> None:
    """Malus, first: see a player's hand."""
    seat = state.turn
    state.step, state.target = "take", target
    memory.see_hand(state, seat, target)
    if state.log is not None:
        cards = sorted(state.players[target].hand)
        state.log.append(Event("look", seat, {"target": target}, {"cards": cards}, (seat, target)))


def take(state: Valley, hand: list[str], card: str) -> None:
    """Malus, second: take any card from that hand."""
    loser, state.target = state.target, None
    assert loser is not None
    turn.steal(state, [(loser, state.turn, card)], ("take", (loser, state.turn)))
    finish(state, hand)


def rob(state: Valley, hand: list[str], loser: int) -> None:
    """Rex: take a random card from a player."""
    theirs = state.players[loser].hand
    card = theirs[state.chance.below(len(theirs))]
    turn.steal(state, [(loser, state.turn, card)], ("rob", (loser, state.turn, len(theirs))))
    finish(state, hand)


def fetch(state: Valley, hand: list[str], card: str) -> None:
    """Rex: take any card from the discard pile; of several copies, the uppermost."""
    pile = state.discard_pile
    del pile[-1 - pile[::-1].index(card)]
    hand.append(card)
    memory.all_see_arrive(state, state.turn, card)
    if state.log is not None:
        state.emit("fetch", state.turn, card=card)
    finish(state, hand)


def refill(state: Valley, hand: list[str]) -> None:
    """Rainbow, after its discards: draw as many new cards."""
    turn.draw_to_full_hand(state, hand)
    finish(state, hand)


def ask(state: Valley, hand: list[str]) -> None:
    """The Fairy: everyone hears who holds the Stone."""
    holders = [seat for seat, player in enumerate(state.players) if state.box.stone in player.hand]
    memory.hear_fairy(state, holders)
    state.emit("answer", state.turn, holders=holders, card=state.box.stone)
    finish(state, hand)


def draw_two(state: Valley, hand: list[str]) -> None:
    """The Sand Troll."""
    for _ in range(2):
        turn.draw_from_pile(state, state.turn, hand)
    finish(state, hand)


def skip(state: Valley, hand: list[str]) -> None:
    """Halo: the turn passes over the player on the left."""
    finish(state, hand)
    if state.winner is None:
        state.emit("skip", state.turn)
        state.turn = state.box.left_of[state.turn]


_AT_ONCE = {"fairy": ask, "sand-troll": draw_two, "halo": skip}

CHOICES: dict[str, Callable[[Valley, list[str], Any], None]] = {
    "look": look,
    "take": take,
    "rob": rob,
    "fetch": fetch,
}
"""What Malus and Rex choose, by verb."""
