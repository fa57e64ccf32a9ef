"""What a variant's code can hand out, and how the table follows its changes."""

from collections.abc import Callable

from stoneage_nb.core.errors import RulesError
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules import decks, scoring, tribe
from stoneage_nb.games.jaeger_spaeher.rules.flow import BEGIN, advance
from stoneage_nb.games.jaeger_spaeher.state import MOST, JaegerState

GIFTS = dict.fromkeys(("points", "hunger", "items"), True)


def give(state: JaegerState, seat: int, what: str, amount: int) -> None:
    if what == "points":
        _give_points(state, seat, amount)
        return
    if what == "items" and amount < 0:
        raise RulesError("give() cannot take items away; change the state yourself.")
    if not amount:
        return
    rule = decks.draw_items if what == "items" else tribe.take_hunger if amount > 0 else tribe.feed
    turn, state.turn = state.turn, seat  # These rules act for the player whose turn it is.
    rule(state, Instruction(what, abs(amount)))
    state.turn = turn


def _give_points(state: JaegerState, seat: int, points: int) -> None:
    """Bonus fields count only in a player's own turn, and at the end hunger stops nobody."""
    if seat == state.turn and not state.over:
        scoring.move_score(state, points)
        return
    player = state.players[seat]
    before, hunger = player.score, 0 if state.over else player.hunger
    player.score = scoring.landing(state.box, before, hunger, points)
    if player.score != before:
        state.emit("score", seat, points=player.score - before, score=player.score)


def settle(state: JaegerState, change: Callable[[], object]) -> None:
    change()
    for player in state.players:
        player.score = max(0, min(player.score, MOST))
        player.hunger = max(0, min(player.hunger, MOST))
    if state.over:
        state.pending.clear()
    elif scoring.won_at_once(state):
        scoring.end_game(state)


def follow(state: JaegerState, move: Callable[[], object] | None) -> None:
    turn = state.turn
    settle(state, move or (lambda: None))
    if not state.over and (move is None or state.turn != turn):
        state.pending.insert(0, BEGIN)
        state.box.rules.reach_moment("at_turn_start", state, state.turn)
        advance(state)
