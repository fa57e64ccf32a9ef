"""Assignments to a live game."""

import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of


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


@pytest.mark.parametrize("deck", ["dream_deck", "people_deck", "idea_deck", "secrets"])
def test_an_emptied_deck_goes_to_the_graveyard(game, deck):
    cards = getattr(game.state, deck)
    setattr(game.state, deck, [])
    assert (game.state.graveyard, game.view()["offered"]) == (cards, [])
    game.state.graveyard = []
    assert getattr(game.state, deck) == cards


def test_the_face_down_discards_stay_in_the_game_when_their_pile_is_emptied(game):
    game.play("sleep:0")
    cards = game.state.face_down
    game.state.face_down = []
    assert game.state.face_up == cards != []


def play_hints(game, moves):
    for _ in range(moves):
        game.play(game.hint().action)


def test_a_game_without_dreams_plays_on_and_reopens(tmp_path):
    game = sa.new_game("paleo", 2, seed=2)
    game.state.dream_deck = []
    play_hints(game, 25)
    game.check()
    game.save(tmp_path / "game.json")
    assert sa.load(tmp_path / "game.json").view() == game.view()


@pytest.mark.parametrize("moves", [0, 25, 40])
def test_an_old_save_with_dreams_held_up_as_people_opens(tmp_path, moves):
    game = sa.new_game("paleo", 2, seed=2)
    dreams = game.state.dream_deck
    with referee_of(game).changing("edit") as state:  # What `dream_deck = []` did in version 0.1.
        state.offered, state.dream_deck = state.dream_deck, []
    play_hints(game, moves)
    game.save(tmp_path / "old.json")
    again = sa.load(tmp_path / "old.json")
    assert set(dreams) <= set(again.state.graveyard)
    while not again.over:
        play_hints(again, 1)
        again.check()


def test_people_are_drawn_again_when_an_edit_takes_those_on_offer():
    game = sa.new_game("paleo", 2, seed=1, variants=["big-tribe"])
    game.state.graveyard = [*game.state.people_deck, *game.view()["offered"]][1:]
    assert len(game.state.players[0].people) == 1
    game.check()


def test_a_group_without_people_draws_one_when_it_wakes():
    game = sa.new_game("paleo", 2, seed=1)
    ada = game.state.players[0]
    game.state.people_deck = []
    game.state.graveyard += ada.people
    assert (ada.people, game.to_move) == ([], (1,))
    game.state.people_deck = ["Scout"]
    ada.deck = ["Trees"]
    assert (ada.people, game.to_move) == (["Scout"], (0, 1))


def test_a_whole_painting_wins_once_the_mission_that_holds_it_back_is_gone():
    game = sa.new_game("paleo", 2, seed=1, modules="ABJ")
    game.state.victory = 5
    assert not game.over
    game.state.missions = []
    assert game.winners == (0, 1)
