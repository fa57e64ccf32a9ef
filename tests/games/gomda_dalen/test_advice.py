"""The basic bot, its reasons, and the words that guide a player."""

from random import Random

import pytest

import stoneage_nb as sa
from tests.games.gomda_dalen.positions import HEROES, POWERS, RULES, STONE, pack, play, table


def basic_move(game):
    seat = game.to_move[0]
    box = RULES.box(len(game.names))
    view, names = game.view(seat), game.names
    move = RULES.basic(box, view, game.actions(), Random(1))
    return move.id, RULES.reason(box, view, move, names)


def test_it_takes_a_missing_hero_but_not_a_second_copy():
    assert basic_move(table([], [], discards=["Clara"])) == (
        "draw:discard",
        "Clara is a hero that you still need.",
    )
    assert basic_move(table(["Clara"], [], discards=["Clara"]))[0] == "draw:pile"


def test_it_keeps_its_heroes_and_does_not_risk_its_stone():
    game = table([STONE, "Rodent", "Clara", "Clara", "Simian"], [], top=["Rodent"])
    assert basic_move(play(game, "draw:pile"))[0] == "discard:Clara"


def test_it_fetches_a_hero_with_rex():
    game = play(table(["Rex"], [], discards=["Simian", "Zena"], top=["Zena"]), "draw:pile")
    assert basic_move(game) == ("play:Rex", "Rex can fetch Simian from the discard pile.")
    assert basic_move(play(game, "play:Rex"))[0] == "fetch:Simian"


def test_it_remembers_who_took_the_stone_and_takes_it_back():
    game = table([STONE, "Malus", *HEROES[:2]], [], ["Malus"], top=["Zena"] * 3, discards=[])
    play(game, "draw:pile", "discard:Zena", "draw:pile", "discard:Zena", "draw:pile")
    play(game, "play:Malus", "look:0", f"take:{STONE}", "discard:Zena", "draw:pile", "draw:discard")
    for expected in ("play:Malus", "look:2", f"take:{STONE}"):
        assert basic_move(game)[0] == expected
        game.play(expected)


def winners(box, games, is_basic):
    rng = Random(1)
    for seed in range(games):
        state = box.start(seed)
        while RULES.to_move(state) and state.turns < 1000:
            seat, actions = state.turn, RULES.actions(state, state.turn)
            if is_basic(seed, seat):
                RULES.apply(state, RULES.basic(box, RULES.view(state, seat), actions, rng))
            else:
                RULES.apply(state, rng.choice(actions))
        yield seed, state.winner


def test_it_beats_a_random_player():
    results = winners(RULES.box(2), 200, lambda seed, seat: seat == seed % 2)
    assert sum(winner == seed % 2 for seed, winner in results) > 170


@pytest.mark.parametrize("powers", [[], POWERS])
@pytest.mark.parametrize("seats", RULES.seats)
def test_basic_bots_finish_their_games(seats, powers):
    results = winners(RULES.box(seats, powers=powers), 30, lambda seed, seat: True)
    assert None not in dict(results).values()


@pytest.mark.parametrize(
    ("moves", "wrong", "words"),
    [
        ([], "discard:Zena", "first draw a card (rule: Taking turns)"),
        ([], "draw:pyle", "did you mean 'draw:pile'?"),
        (["draw:pile"], "draw:pile", "already drawn"),
        (["draw:pile"], "discard:Clara", "no Clara in your hand"),
        (["draw:pile"], "play:Zena", "not a special card"),
        (["draw:pile"], "play:Rodent", "(rule: Rodent)"),
        (["draw:pile", "play:Malus"], "look:0", "not yourself"),
        (["draw:pile", "play:Malus"], "take:Clara", "choose whose hand"),
        (["draw:pile", "play:Malus", "look:1"], "take:Clara", "no Clara in that hand"),
    ],
)
def test_a_refusal_says_why(moves, wrong, words):
    game = play(table(["Malus", "Rodent"], []), *moves)
    with pytest.raises(sa.IllegalMove) as caught:
        game.play(wrong)
    assert words in str(caught.value)


def test_the_status_line_follows_the_turn_and_hides_the_hand():
    game = play(table(["Malus"], [], top=["Halo"] * 3), "draw:pile")
    assert "Ada: play a special card, or discard a card" in repr(game)
    play(game, "play:Malus", "look:1", "take:Green Zebra", "discard:Halo")
    assert "Bo: draw 2 cards" in repr(game)
    assert "Bo: play a special card, or" in repr(play(game, "draw:pile", "draw:pile"))


def test_the_rules_of_the_moment_are_those_of_the_cards_in_hand():
    view = play(table([STONE, "Rex"], [], top=["Rodent"]), "draw:pile").view(0)
    assert RULES.moment(RULES.box(2), view) == [
        "special",
        "rex",
        "discard",
        "rodent",
        "stone",
        "goal",
    ]


def test_progress_counts_the_cards_of_the_set_once_each():
    state = RULES.box(2).start(1)
    state.players[0].hand, state.players[1].hand = [STONE, "Clara", "Clara"], ["Zena"]
    assert RULES.progress(state, ["Ada", "Bo"]) == {"Ada": 2, "Bo": 0}


def test_only_the_holder_of_a_whole_set_is_told_that_any_draw_wins():
    game, box = table([*HEROES, STONE], []), RULES.box(2)
    told = ["any draw wins" in RULES.status(box, game.view(at), game.names) for at in (0, 1, None)]
    assert told == [True, False, False]
    play(game, "draw:pile")
    assert "The Hidden Valley is saved!" in RULES.status(box, game.view(1), game.names)


ODD_CARDS = {STONE: {"count": 3}, "Clara": {"power": "look and take"}, "Simian": {"power": "scare"}}


@pytest.mark.parametrize("changes", [{}, ODD_CARDS], ids=["printed", "odd"])
@pytest.mark.parametrize(("seats", "hand_size"), [(2, 3), (3, 5), (5, 3)])
def test_the_shortcut_is_the_basic_bots_choice_at_every_move(changes, seats, hand_size):
    box = RULES.box(seats, pack(changes), powers=POWERS, hand_size=hand_size)
    for seed in range(12):
        state, rng = box.start(seed), Random(seed)
        while RULES.to_move(state) and state.turns < 60:
            offered = RULES.actions(state, state.turn)
            move = RULES.quick_basic(state, state.turn, rng)
            assert move == RULES.basic(box, RULES.view(state, state.turn), offered, rng)
            RULES.apply(state, rng.choice([move, rng.choice(offered)]))
