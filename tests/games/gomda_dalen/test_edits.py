from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from tests.games.gomda_dalen.positions import HEROES, POWERS, RULES, STONE, offered, play, table


def test_a_hand_with_the_set_wins_at_its_draw():
    game = sa.new_game("gomda-dalen", 2, seed=3)
    game.state.players[0].hand = [*HEROES, STONE, "Zena"]
    assert not game.over
    assert play(game, "draw:pile").winners == (0,)


def test_the_step_follows_the_size_of_the_hand():
    game = table([], [])
    game.state.players[0].hand += ["Rex"]
    assert "play:Rex" in offered(game)
    game.state.players[0].hand = ["Rex"]
    assert offered(game) == ["draw:pile", "draw:discard"]


def test_the_set_given_after_the_draw_wins_and_taking_it_away_reopens_the_game():
    game = play(table([], []), "draw:pile")
    game.state.players[0].hand = [*HEROES, STONE, "Rex", "Rex"]
    assert game.winners == (0,)
    game.state.players[0].hand = [*HEROES, "Halo", "Rex", "Rex"]
    assert "play:Rex" in offered(game)


def test_malus_sees_the_edited_hand_and_gives_up_on_an_empty_one():
    game = play(table(["Malus"], []), "draw:pile", "play:Malus", "look:1")
    game.state.players[1].hand = ["Clara"]
    assert (offered(game), game.view(0)["known"][1]) == (["take:Clara"], ["Clara"])
    game.state.players[1].hand = []
    assert (game.state.discard_pile[-1], offered(game)) == ("Malus", ["draw:pile"])


def test_moving_cards_wipes_memories_but_stacking_the_pile_does_not():
    game = play(table([], [], discards=["Clara"]), "draw:discard", "discard:Zena")
    game.state.draw_pile = game.state.draw_pile[::-1]
    assert game.view(1)["known"][0] == ["Clara"]
    game.state.players[0].hand = ["Rex"]
    assert game.view(1)["known"][0] == []


def test_the_turn_can_be_given_to_another_seat():
    game = table([], [], [])
    game.state.turn = 2
    assert game.to_move == (2,)


def test_giving_the_turn_away_takes_back_the_draw():
    game = table([], [])
    before = game.state.draw_pile, game.state.players[0].hand
    play(game, "draw:pile").state.turn = 1
    assert (game.state.draw_pile, game.state.players[0].hand) == before
    assert game.to_move == (1,)


@pytest.mark.parametrize(
    ("seat", "name", "value", "words"),
    [
        (None, "discard_pile", [STONE], "never lie"),
        (None, "turn", 2, "no seat 2"),
        (1, "hand", HEROES * 2, "at most 5 cards"),
        (0, "hand", HEROES * 3, "at most 7 cards"),
    ],
)
def test_an_impossible_edit_changes_nothing(seat, name, value, words):
    game = table([], [])
    before = game.view(0), game.view(1)
    with pytest.raises(ValueError, match=words):
        setattr(game.state if seat is None else game.state.players[seat], name, value)
    assert (game.view(0), game.view(1)) == before


@settings(max_examples=15, derandomize=True, database=None, deadline=None)
@given(seed=st.integers(0, 2**32), seats=st.integers(2, 6))
def test_a_game_goes_on_through_any_edits(seed, seats):
    game, rng = sa.new_game("gomda-dalen", seats, seed=seed, powers=POWERS), Random(seed)
    zones = [(player, "hand") for player in game.state.players]
    zones += [(game.state, "draw_pile"), (game.state, "discard_pile")]
    for _ in range(60):
        if game.over or rng.random() < 0.3:
            with suppress(sa.ImpossibleEdit):
                setattr(*rng.choice(zones), rng.sample(RULES.box(2).deck, rng.randrange(8)))
        else:
            assert game.odds() and game.hint().reason
            game.play(rng.choice(game.actions()))
        game.check()


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda state: state.draw_pile.pop(), "made or lost"),
        (lambda state: state.draw_pile.append("Joker"), "Joker"),
        (lambda state: state.players[1].hand.append(state.draw_pile.pop()), "at most 5"),
        (lambda state: setattr(state, "step", "swap"), "step"),
        (lambda state: setattr(state, "winner", 0), "winner"),
        (lambda state: state.memories[0].held.extend(["Rex"] * 3), "remembers"),
        (lambda state: state.memories[0].clues.append(("rob", (0, 1, 0))), "remembers"),
    ],
)
def test_check_finds_a_spoiled_position(spoil, words):
    state = RULES.box(2).start(1)
    spoil(state)
    with pytest.raises(sa.BrokenInvariant, match=words):
        RULES.check(state)
