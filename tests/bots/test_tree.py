"""The strong bot in games that give it no help."""

from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.bots.search import Strong
from stoneage_nb.games import find
from tests.fourth_game.own_games import Pig, TicTacToe


def chosen(kind, seat=0, playouts=None, luck=1, **fields):
    box = find(kind).box(2)
    state = box.start(1)
    for name, value in fields.items():
        setattr(state, name, value)
    view, actions = box.rules.view(state, seat), box.rules.legal_actions(state, seat)
    return Strong(box, playouts)(view, actions, Random(luck)).id


@pytest.mark.parametrize(
    ("board", "safe"),
    [
        ("x.. ... ...", {"1:1"}),
        ("x.. .o. ..x", {"0:1", "1:0", "1:2", "2:1"}),
        ("o.. .x. ..x", {"0:2", "2:0"}),
        ("xx. oo. x..", {"1:2"}),
    ],
)
def test_it_sees_forks_and_wins_in_tic_tac_toe(board, safe):
    rows = [[".xo".index(mark) - 1 for mark in row] for row in board.split()]
    assert chosen(TicTacToe, 1, rows=rows, turn=1).removeprefix("mark:") in safe


@pytest.mark.parametrize(
    ("scores", "pot", "best"),
    [([30, 30], 10, "roll"), ([30, 30], 28, "hold"), ([95, 40], 6, "hold"), ([60, 99], 28, "roll")],
)
def test_it_weighs_the_dice_in_pig(scores, pot, best):
    assert chosen(Pig, scores=scores, pot=pot) == best


class Shell(sa.Rules):
    """Seat 0 hides a pea and wins if seat 1 guesses wrong, or settles for a draw."""

    class State(sa.State):
        peas: sa.Owned[list[str]] = ["", ""]
        step: int = 0

    def to_move(self, state):
        return [state.step] if state.step < 2 else []

    def actions(self, state, seat):
        return ["a", "b", "c", "d"] + ["settle"] * (seat == 0)

    def apply(self, state, action):
        state.peas[action.seat] = action.id
        state.step = 2 if action.id == "settle" else state.step + 1

    def winners(self, state):
        return [] if "settle" in state.peas else [int(state.peas[0] == state.peas[1])]


def test_its_rivals_do_not_know_its_secrets():
    assert chosen(Shell, playouts=400) != "settle"


def test_it_does_not_know_its_rivals_secrets():
    guesses = [
        [chosen(Shell, 1, 20, luck, peas=[pea, ""], step=1) for luck in range(4)] for pea in "ab"
    ]
    assert guesses[0] == guesses[1] and len(set(guesses[0])) > 1


def test_a_hint_and_a_review_stand_on_it():
    game = sa.new_game(TicTacToe, 2, seed=1)
    for move in ("0:0", "1:1", "0:1"):
        game.play(f"mark:{move}")
    hint = game.hint(bot=sa.bot("strong", playouts=300))
    assert hint.action.id == hint.ranking[0].action.id == "mark:0:2"
    assert hint.ranking[1].chance < 0.2
    game.play("mark:2:2")
    game.play("mark:0:2")
    blunder = next(one for one in sa.review(game).moments if one.move == 4)
    assert blunder.better.id == "mark:0:2" and blunder.luck == 0
