"""Assignments to a live game."""

import pytest

import stoneage_nb as sa


@pytest.fixture
def game():
    return sa.new_game("paleo", players=2, seed=1)


def test_the_fifth_token_ends_the_game_and_taking_it_back_resumes_it(game):
    game.state.victory = 5
    assert game.winners == (0, 1)
    game.state.victory = 0
    game.state.skulls = 5
    assert (game.over, game.winners) == (True, ())
    game.state.skulls = 4
    assert game.to_move == (0, 1)


def test_a_card_put_on_top_of_a_deck_is_the_one_chosen(game):
    game.state.players[0].deck = ["Viper", "Mammoth"]
    game.play("choose:0:0")
    game.play("choose:1:0")
    assert game.state.players[0].revealed == ["Mammoth"]


def test_actions_follow_edits_of_the_card_the_people_and_the_tools(game):
    ada = game.state.players[0]
    ada.revealed = ["Mammoth"]
    ada.people = ["Scout"]
    ada.tools = []
    assert "act:0:0" not in [move.id for move in game.actions()]
    ada.people = ["Warrior Woman"] * 3
    ada.tools = ["Spear", "spear"]
    assert "act:0:0" in [move.id for move in game.actions()]


def test_an_emptied_deck_sleeps_and_a_refilled_one_wakes(game):
    game.state.players[0].deck = []
    assert game.to_move == (1,)
    game.state.players[0].deck = ["Trees"]
    assert game.to_move == (0, 1)


@pytest.mark.parametrize(
    ("field", "value", "message"),
    [
        ("tools", ["spear"] * 6, "only 5 spear"),
        ("tools", ["speer"], "did you mean 'spear'"),
        ("people", [], "at least one person"),
        ("people", ["Trees"], "Trees"),
        ("deck", ["Hunter"], "Hunter"),
        ("people_wounds", [9, 0], "can bear"),
    ],
)
def test_an_impossible_edit_changes_nothing(game, field, value, message):
    before = game.view(0)
    with pytest.raises(ValueError, match=message):
        setattr(game.state.players[0], field, value)
    assert game.view(0) == before
