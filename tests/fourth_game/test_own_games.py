"""Four methods make a game, which gets everything else."""

import pickle
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import cloudpickle
import pytest
from jupyter_client.manager import start_new_kernel

import stoneage_nb as sa
from stoneage_nb.core.chance import Chance
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.boards import folder_of
from stoneage_nb.ui.setup.form import SetupForm
from stoneage_nb.ui.table.table import Table
from tests.fourth_game import short_berries
from tests.fourth_game.own_games import (
    PIG_CELL,
    HighCard,
    Pennies,
    Pig,
    TicTacToe,
    run_cell,
)
from tests.fourth_game.short_berries import Berries
from tests.ui.screens import click, frame, send

RICH_CELL = """
from typing import Annotated
from msgspec import Meta, Struct

class Cup(Struct):
    dice: sa.Owned[list[int]] = []
    calls: Annotated[int, Meta(ge=0, le=3, description="How often it has called.")] = 0

    def total(self):
        return sum(self.dice) + Cup().calls

class Cups(sa.Rules):
    seats = range(2, 4)

    class State(sa.State):
        players: list[Cup] = []
        omen: sa.Hidden[int] = 0
        turn: int = 0
        LAST = [4]

    def setup(self, state):
        roll = state.chance.roll
        state.players = [Cup([roll(), roll()]) for _ in range(state.box.seats)]
        state.omen = roll()

    def to_move(self, state):
        return [state.turn % state.box.seats] if state.turn not in state.LAST else []

    def actions(self, state, seat):
        return ["call", "shake"]

    def apply(self, state, action):
        cup = state.players[action.seat]
        cup.calls += action.verb == "call"
        if action.verb == "shake":
            cup.dice.append(state.chance.roll())
        state.turn += 1

    def winners(self, state):
        return [s for s, cup in enumerate(state.players) if cup.total() > 2 * state.omen]
"""
Cups = run_cell(RICH_CELL)["Cups"]
GAMES = [Pig, HighCard, TicTacToe, Pennies, Berries, Cups]


@pytest.mark.parametrize("kind", GAMES)
def test_it_keeps_the_contract_and_bots_play_it_to_the_end(kind):
    assert "passes all" in repr(sa.check_game(kind, games=3))
    game = sa.new_game(kind, [sa.bot("strong", playouts=4), sa.bot()], seed=1)
    assert game.over and game.to_move == () and type(game.winners) is tuple
    assert frame(Table(referee_of(game)))["ending"]


def test_pig_is_played_edited_undone_saved_and_loaded(tmp_path):
    game = sa.new_game(Pig, ["Ada", "Bo"], seed=1)
    table = Table(referee_of(game))
    assert (game.name, repr(game)) == ("pig", "<Pig. Ada: choose a move>")
    assert [(move.id, move.label) for move in game.actions()] == [
        ("roll", "Roll"),
        ("hold", "Hold"),
    ]
    click(table, "roll")
    assert game.state.pot == Chance(1).roll(6) > 1
    assert str(game.log[-1]) == "Ada rolls 5."
    game.state.param.update(scores=[90, 95], pot=10)
    game.save(tmp_path / "pig.json")
    loaded = sa.load(tmp_path / "pig.json")
    loaded.play("hold")
    assert (loaded.winners, repr(loaded)) == ((0,), "<Pig. Ada wins.>")
    loaded.undo()
    seen = {"seat": 1, "to_move": [0], "winners": [], "scores": [90, 95], "pot": 10, "turn": 0}
    assert loaded.view(1) == game.view(1) == seen
    assert game.hint(bot=sa.bot("strong", playouts=40)).action.id == "hold"
    with pytest.raises(sa.IllegalMove, match="no legal move 'rol'; did you mean 'roll'"):
        game.play("rol")


@pytest.mark.parametrize(
    ("values", "reason"),
    [({"turn": 5}, "no seat 5"), ({"scores": []}, "could not go on"), ({"pot": "x"}, "cannot be")],
)
def test_an_edit_that_would_stop_the_game_is_refused(values, reason):
    game = sa.new_game(Pig, 2)
    before = game.view()
    with pytest.raises(sa.ImpossibleEdit, match=reason):
        game.state.param.update(**values)
    assert game.view() == before


def test_the_inspector_and_the_form_know_it():
    game = sa.new_game(Pig, 2)
    inspector = game.inspector()
    [group] = frame(inspector)["groups"]
    assert [row["name"] for row in group["rows"]] == ["scores", "pot", "turn"]
    send(inspector, "set", seat=None, name="pot", value=7)
    assert game.state.pot == 7
    started = []
    form = SetupForm(started.append, like=referee_of(game))
    send(form, "start", game="pig", seats=[{"name": "A"}, {"name": "B"}], options={}, seed="")
    assert started[0].rules.name == "pig" and '"title":"Pig"' in form.kit
    assert "pig" not in sa.games()


def test_a_game_with_no_winner_is_a_draw_which_search_prefers_to_a_loss():
    game = sa.new_game(TicTacToe, 2)
    game.state.rows = [[0, 1, 0], [0, 1, 1], [1, -1, -1]]
    ranking = game.hint(bot=sa.bot("strong", playouts=8)).ranking
    assert [(one.action.args, one.chance) for one in ranking] == [
        (("2", "1"), 0.5),
        (("2", "2"), 0.0),
    ]
    game.play("mark:2:1")
    game.play("mark:2:2")
    assert (game.over, game.winners, repr(game)) == (True, (), "<Tic Tac Toe. It is a draw.>")


def test_a_default_is_shared_neither_between_games_nor_between_rows():
    box = find(TicTacToe).box(2)
    box.start(0).rows[0][0] = 1
    state = box.start(0)
    state.rows[1][1] = 0
    assert state.rows == [[-1, -1, -1], [-1, 0, -1], [-1, -1, -1]]


def test_a_view_follows_the_marks():
    game = sa.new_game(HighCard, 2, seed=1)
    hands = game.state.hands
    assert [game.view(seat)["hands"] for seat in (0, 1, None)] == [
        [hands[0], 3],
        [3, hands[1]],
        [3, 3],
    ]
    assert game.view(0)["deck"] == 3 and "Stone" not in repr(game.state)
    cups = sa.new_game(Cups, 2, seed=1)
    assert cups.view(0)["omen"] is None and "omen: hidden" in repr(cups.state)
    assert [cup["dice"] for cup in cups.view(0)["players"]] == [cups.state.players[0].dice, 2]
    assert [find(kind).secret_hands for kind in GAMES] == [False, True, False, True, False, True]


def test_search_deals_the_unseen_cards_evenly():
    game = sa.new_game(HighCard, 2, seed=1)
    game.play(game.actions()[0])
    box, view, rng = referee_of(game).box, game.view(1), Random(1)
    deals = [box.rules.determinize(box, view, rng) for _ in range(500)]
    assert all(sorted(d.deck + d.laid + d.hands[0] + d.hands[1]) == [*box.deck] for d in deals)
    held = Counter(card for deal in deals for card in deal.hands[0])
    assert set(held) == {*game.state.deck, *game.state.hands[0]}
    assert all(160 < count < 240 for count in held.values())


def test_a_sealed_choice_stays_out_of_the_log_and_is_guessed_by_search():
    game = sa.new_game(Pennies, ["Ada", "Bo"])
    game.play("heads")
    assert [(str(event), event.data) for event in game.log] == [("Ada makes a move.", {})]
    box, rng = referee_of(game).box, Random(1)
    guesses = {tuple(box.rules.determinize(box, game.view(1), rng).picks) for _ in range(30)}
    assert guesses == {("heads", ""), ("tails", "")}


def test_an_edit_moves_cards_between_piles():
    game = sa.new_game(HighCard, 2, seed=1)
    mine, theirs = game.state.hands
    game.state.hands = [[game.state.deck[0]], theirs]
    assert set(mine) < set(game.state.deck) and len(game.state.deck) == 5


def test_an_event_without_words_is_refused_and_changes_nothing():
    class Mute(HighCard):
        sentences = {}

    game = sa.new_game(Mute, 2)
    with pytest.raises(sa.RulesError, match="'lay' has no words; add it to the game's `sentences`"):
        game.play(game.actions()[0])
    assert (game.state.laid, game.log) == ([], [])


def test_short_berries_is_short_and_is_the_same_game(tmp_path):
    assert len(Path(short_berries.__file__).read_text("utf-8").splitlines()) < 60
    from tests.fourth_game.berries import RULES

    old, new = (sa.simulate(kind, 3, games=30, seed=1).frame for kind in (RULES, Berries))
    assert abs(old["moves"].mean() - new["moves"].mean()) < 8
    pack = sa.cards(Berries).replace("Bush", berries=6)
    pack.save(tmp_path / "berries.csv")
    game = sa.new_game(Berries, 2, cards=tmp_path / "berries.csv")
    game.state.carried = ["Bush", "Bush"]
    game.play("home")
    assert game.winners == (0,)


def test_the_class_goes_wherever_a_name_does(tmp_path):
    assert sa.card_editor(Berries).pack == sa.cards(Berries)
    sa.print_cards(Berries, tmp_path / "cards.html")
    assert "Berries: 3" in (tmp_path / "cards.html").read_text("utf-8")
    assert "Pig" in repr(sa.balance(Pig, games=4, workers=1))
    assert len(sa.sweep(Berries, "players", [2, 3], games=2, workers=1).frame) == 2
    with pytest.raises(sa.SetupError, match="Pig has no tutorial"):
        sa.tutorial(Pig)
    with pytest.raises(sa.SetupError, match="Pig has no cards"):
        sa.cards(Pig)
    with pytest.raises(sa.RulesError, match="A game needs four methods"):
        sa.new_game(sa.Rules)


def test_a_variant_inherits_one_of_our_games():
    class Patient(sa.rules("Gömda dalen")):
        def actions(self, state, seat):
            return [*super().actions(state, seat), "count:1"]

        def apply(self, state, action):
            if action.verb == "count":
                state.turns += int(action.args[0])
            else:
                super().apply(state, action)

        def label(self, box, view, action, names):
            return "Count" if action.verb == "count" else super().label(box, view, action, names)

    game = sa.new_game(Patient, 2, hand_size=4)
    game.play("count:1")
    assert (game.name, game.state.turns, game.view(0)["sizes"]) == ("patient", 1, [4, 4])
    assert folder_of(find(Patient)) == "gomda_dalen"
    assert all(issubclass(sa.rules(name), sa.Rules) for name in sa.games())


def test_a_class_cannot_take_the_name_of_one_of_ours():
    class Paleo(Pig):
        seats = 2

    with pytest.raises(sa.SetupError, match="one of our own games"):
        sa.new_game(Paleo)
    assert sa.rules("paleo").cooperative


def test_a_save_names_the_game_that_is_missing(tmp_path):
    sa.new_game(Pig, 2).save(tmp_path / "pig.json")
    code = "import stoneage_nb as sa; sa.load('pig.json')"
    ran = subprocess.run(
        [sys.executable, "-c", f"import os; os.chdir({str(tmp_path)!r}); {code}"],
        capture_output=True,
        text=True,
    )
    assert "FileError" in ran.stderr and "game of 'pig', whose rules are not loaded" in ran.stderr


def test_games_from_a_cell_reach_another_process_whole():
    boxes = [find(kind).box(2) for kind in (HighCard, Cups)]
    code = (
        "import pickle, sys; boxes = [pickle.loads(b) for b in pickle.load(sys.stdin.buffer)]\n"
        "from stoneage_nb.core.contract import check_boxes; check_boxes(boxes, 2, 0)\n"
        "from stoneage_nb.core.fields import editable; cup = boxes[1].start(1).players[0]\n"
        "print(editable(type(cup))['calls'].bounds, boxes[0].rules.tagline[:10], cup.total())"
    )
    sent = pickle.dumps([pickle.dumps(boxes[0]), cloudpickle.dumps(boxes[1])])
    ran = subprocess.run([sys.executable, "-c", code], input=sent, capture_output=True)
    total = boxes[1].start(1).players[0].total()
    assert ran.stdout.decode().strip() == f"(0, 3) Lay a card {total}", ran.stderr.decode()


def test_pickling_leaves_the_class_of_a_cell_as_it_is():
    apply, state = Pig.apply, Pig.State
    assert pickle.loads(pickle.dumps(find(Pig))) is find(Pig)
    with ThreadPoolExecutor(1) as threads:
        sa.simulate(Pig, games=2, executor=threads)
    assert (Pig.apply, Pig.State, sa.rules("pig")) == (apply, state, Pig)


def test_pig_simulates_on_two_workers_in_a_notebook_also_after_its_cell_is_rerun():
    simulate = """
def hold_at_20(view, actions, rng):
    return "hold" if view["pot"] >= 20 and Pig.State else "roll"

def moves(game, workers):
    return sa.simulate(game, [hold_at_20, "basic"], 8, seed=1, workers=workers).frame["moves"]

lengths.append(moves(Pig, 2))
assert lengths[-1].equals(moves("pig", 1))
"""
    cells = ["lengths = []", PIG_CELL, simulate, PIG_CELL.replace(">= 100", ">= 20"), simulate]
    kernel, client = start_new_kernel()
    try:
        for cell in [*cells, "assert lengths[1].sum() < lengths[0].sum() / 2"]:
            reply = client.execute_interactive(cell, output_hook=id, timeout=120)
            assert reply["content"]["status"] == "ok", reply["content"]
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
