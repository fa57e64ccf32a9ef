import copy
import json
import subprocess
import sys

import pytest

import stoneage_nb as sa


def two_people(**options):
    return sa.new_game("gomda-dalen", ["Ada", "Bo"], seed=7, **options)


def against_bots():
    return sa.new_game("gomda-dalen", ["Ada", sa.bot(), sa.bot("random")], seed=7)


def take_turn(game):
    game.play("draw:pile")
    game.play(next(move for move in game.actions() if move.id.startswith("discard:")))


def everything(game):
    return [game.view(seat) for seat in range(len(game.names))], game.log, game.actions()


def test_the_games_are_listed():
    assert sa.games()[:3] == ["gomda-dalen", "jaeger-spaeher", "paleo"]


def test_a_headless_game_loads_neither_the_ui_nor_pandas():
    code = (
        "import sys, stoneage_nb as sa\n"
        "for name in sa.games(): game = sa.new_game(name); game.play(game.actions()[0])\n"
        "slow = 'asyncio', 'panel', 'pandas', 'anywidget', 'numpy'\n"
        "print([module for module in slow if module in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"


def test_every_public_name_exists():
    assert all(getattr(sa, name) for name in sa.__all__)


def test_the_usual_table_is_one_person_and_bots():
    game = sa.new_game("Gömda dalen", seed=1)
    take_turn(game)
    assert game.names[0] == "Player 1"
    assert game.to_move == (0,)
    assert {event.seat for event in game.log} >= set(range(len(game.names)))


def test_actions_have_an_id_a_seat_and_a_label():
    first = two_people().actions()[0]
    assert (first.id, first.seat, first.label) == ("draw:pile", 0, "Draw from the pile")
    assert two_people().actions(1) == []


@pytest.mark.parametrize(
    ("arguments", "keywords", "says"),
    [
        (["gomda-dalin"], {}, "did you mean 'gomda-dalen'"),
        ([None], {}, "There is no game None"),
        (["gomda-dalen", 1], {}, "takes 2 to 6 players, not 1"),
        (["gomda-dalen", 10**12], {}, "takes 2 to 6 players"),
        (["gomda-dalen", True], {}, "takes 2 to 6 players"),
        (["gomda-dalen", "Ada"], {}, "must be a number, or a list"),
        (["gomda-dalen", ["Ada", "Ada"]], {}, "Two players are called 'Ada'"),
        (["gomda-dalen", ["Ada", None]], {}, "name must be 1 to 40"),
        (["gomda-dalen", ["Ada", "a\nb"]], {}, "on one line"),
        (["gomda-dalen", ["Ada", 3]], {}, "name must be"),
        (["gomda-dalen"], {"power": ["halo"]}, "did you mean 'powers'"),
        (["gomda-dalen"], {"powers": ["hallo"]}, "did you mean 'halo'"),
        (["gomda-dalen"], {"seed": "x"}, "seed must be a whole number"),
    ],
)
def test_a_bad_set_up_gets_one_sentence(arguments, keywords, says):
    with pytest.raises(sa.SetupError, match=says):
        sa.new_game(*arguments, **keywords)


def test_a_bot_never_takes_a_name_that_is_in_use():
    assert sa.new_game("gomda-dalen", ["Koda", sa.bot()]).names == ("Koda", "Ember")


@pytest.mark.parametrize("move", ["discard:Zena", "fly", "", None, 3, "x" * 10**6], ids=range(6))
def test_an_illegal_move_names_its_rule_and_changes_nothing(move):
    game = two_people()
    before = everything(game)
    with pytest.raises(sa.IllegalMove, match="rule: ") as refusal:
        game.play(move)
    assert len(str(refusal.value)) < 250
    assert everything(game) == before


def test_an_action_kept_from_another_seats_turn_is_refused():
    game = two_people()
    adas = game.actions()[0]
    take_turn(game)
    with pytest.raises(sa.IllegalMove):
        game.play(adas)


def test_undo_takes_back_a_move_with_the_replies_and_redo_brings_both_back():
    game = against_bots()
    game.play("draw:pile")
    before, move = everything(game), game.hint().action
    while game.view(0)["turns"] == 0:
        before, move = everything(game), game.hint().action
        game.play(move)
    after = everything(game)
    game.undo()
    assert everything(game) == before
    game.redo()
    assert everything(game) == after
    game.undo()
    game.play(move)
    assert everything(game) == after
    with pytest.raises(sa.IllegalMove, match="nothing to redo"):
        game.redo()


def test_there_is_nothing_to_undo_before_a_person_has_moved():
    game = sa.new_game("gomda-dalen", [sa.bot(), "Ada"], seed=7)
    with pytest.raises(sa.IllegalMove, match="nothing to undo"):
        game.undo()


def test_bots_alone_play_to_the_end_and_are_stepped_through_move_by_move():
    game = sa.new_game("gomda-dalen", [sa.bot(), sa.bot()], seed=3)
    assert game.over and len(game.winners) == 1 and game.actions() == []
    with pytest.raises(sa.IllegalMove, match="over"):
        game.play("draw:pile")
    game.undo()
    assert not game.over and game.winners == ()
    game.redo()
    assert game.over


def test_bots_that_never_finish_stop_at_the_move_limit():
    def dawdle(view, actions, rng):
        ids = [action.id for action in actions]
        return "draw:pile" if "draw:pile" in ids else min(id for id in ids if "discard:" in id)

    game = sa.new_game("gomda-dalen", [dawdle, dawdle], seed=3)
    assert not game.over
    assert "unfinished" in repr(game)


@pytest.mark.parametrize("duplicate", [sa.Game.copy, copy.copy, copy.deepcopy])
def test_a_copy_is_independent_and_meets_the_same_cards(duplicate):
    game = against_bots()
    other, before = duplicate(game), everything(game)
    take_turn(other)
    assert everything(game) == before
    take_turn(game)
    assert everything(game) == everything(other)


def test_the_log_and_a_view_keep_secrets_and_cannot_change_the_game():
    game = two_people()
    game.play("draw:pile")
    assert str(game.log[-1]) == "Ada draws a card from the pile."
    game.view(0)["hand"].clear()
    game.log[0].data.clear()
    assert len(game.view(0)["hand"]) == 6 and game.log[0].data
    assert json.loads(json.dumps(game.view(None)))["hand"] == []
    with pytest.raises(sa.SetupError, match="seat must be"):
        game.view(-1)


def test_a_hint_is_legal_has_a_reason_and_changes_nothing():
    game = two_people()
    before, hint = everything(game), game.hint()
    assert hint.action in game.actions() and hint.reason.endswith(".")
    assert everything(game) == before and game.hint() == hint


@pytest.mark.parametrize(
    ("bot", "says"),
    [(lambda view, actions, rng: 1 / 0, "ZeroDivisionError"), (lambda *seen: "fly", "not offered")],
)
def test_a_faulty_bot_is_reported_with_the_seed_and_the_move(bot, says):
    game = sa.new_game("gomda-dalen", ["Ada", bot], seed=7)
    with pytest.raises(sa.BotError, match=f"move 3 of the game with seed 7.*{says}"):
        take_turn(game)
    game.check()
    assert game.to_move == (1,)


def test_a_person_with_a_bots_name_gets_a_warning():
    with pytest.warns(UserWarning, match=r'sa.bot\("strong"\)'):
        game = sa.new_game("gomda-dalen", ["strong", sa.bot()])
    assert game.names[0] == "strong" and game.to_move == (0,)


def test_a_beginners_slips_are_answered_with_what_to_write():
    game = sa.new_game("paleo", seed=1)
    with pytest.raises(sa.IllegalMove, match=r"hint\(\)\.action"):
        game.play(game.hint())
    with pytest.raises(sa.SetupError, match=r"write sa\.bot\(\)"):
        sa.new_game("paleo", ["Ada", sa.bot])
    with pytest.raises(AttributeError, match=r"game\.state\.players"):
        game.players  # noqa: B018
    with pytest.raises(AttributeError, match=r"game\.state\.food"):
        game.food = 10
    assert game.state.food == 5 and not hasattr(game, "nonsense")
