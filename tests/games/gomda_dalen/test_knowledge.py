"""What a seat knows: all that it has seen, and nothing else."""

import json
from collections import Counter
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from stoneage_nb.games.gomda_dalen.view.stone import follow_clues, stone_weights
from tests.games.gomda_dalen.positions import POWERS, RULES, STONE, hand, play, table


def known(game, onlooker, seat):
    return sorted(game.view(onlooker)["known"][seat])


def test_a_card_taken_openly_is_known_until_one_like_it_is_discarded():
    game = play(table([], [], discards=["Clara"]), "draw:discard", "discard:Zena")
    assert known(game, 1, 0) == known(game, None, 0) == ["Clara"]
    play(game, "draw:pile", "discard:Green Zebra", "draw:pile", "discard:Clara")
    assert known(game, 1, 0) == []


def test_a_card_from_the_pile_is_secret():
    game = play(table([], [], top=["Clara"]), "draw:pile")
    assert "Clara" not in f"{game.view(1)} {game.view()} {game.log} {game.log[-1].data}"


def test_malus_shows_the_hand_to_one_player_and_the_theft_to_two():
    game = table(["Malus"], ["Clara", "Simian", "Rex", "Halo", "Halo"], [])
    play(game, "draw:pile", "play:Malus", "look:1", "take:Clara")
    assert known(game, 0, 1) == ["Halo", "Halo", "Rex", "Simian"]
    assert known(game, 1, 0) == ["Clara"]
    assert game.view(2)["known"] == game.view()["known"] == [[], [], []]


def test_after_a_rodent_each_knows_only_what_they_gave():
    game = play(table(["Rodent"], ("Clara",), ("Simian",)), "draw:pile", "discard:Rodent")
    assert game.view(1)["known"] == [["Clara"], [], []]
    assert game.view(2)["known"] == [[], ["Simian"], []]


def test_an_unseen_theft_leaves_a_known_card_in_some_hand():
    game = play(table([], ["Rex"], [], discards=["Clara"]), "draw:discard", "discard:Zena")
    play(game, "draw:pile", "play:Rex", "rob:0")
    view = game.view(2)
    assert (view["known"][0], view["held"]) == ([], ["Clara"])
    for seed in range(20):
        guess = RULES.determinize(RULES.box(3), view, Random(seed))
        assert "Clara" in guess.players[0].hand + guess.players[1].hand


def test_a_reshuffle_gives_away_the_other_hand_of_two():
    game = play(table([], [STONE, "Clara"], pile=[]), "draw:pile")
    assert known(game, 0, 1) == sorted(hand(game, 1))


def test_determinize_puts_the_stone_where_the_odds_say():
    game = play(table(["Fairy"], ["Rex"], [STONE], [], powers=POWERS), "draw:pile", "play:Fairy")
    view, rng = play(game, "draw:pile", "play:Rex", "rob:2").view(0), Random(1)
    box = RULES.box(4, powers=POWERS)
    guesses = [RULES.determinize(box, view, rng) for _ in range(600)]
    holders = Counter(
        seat for guess in guesses for seat, p in enumerate(guess.players) if STONE in p.hand
    )
    assert holders[1] + holders[2] == 600
    assert 90 < holders[1] < 150


@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(seed=st.integers(0, 2**32), seats=st.integers(2, 6))
def test_the_clues_never_rule_out_the_stones_true_place(seed, seats):
    state, rng = RULES.box(seats, powers=POWERS).start(seed), Random(seed)
    while RULES.to_move(state) and state.turns < 70:
        RULES.apply(state, rng.choice(RULES.actions(state, state.turn)))
        place = next((s for s, player in enumerate(state.players) if STONE in player.hand), seats)
        if (onlooker := rng.choice([*range(seats), None])) != place:
            view = RULES.view(state, onlooker)
            clues = [*view["clues"], ("drew", view["drawn"])]
            buried = view["pile"] * view["first_pile"]
            weights = follow_clues(seats, onlooker, clues, buried, greedy=False)
            assert weights[place] > 0 <= min(weights)


@pytest.mark.parametrize("seats", [2, 4])
def test_a_memory_is_the_same_however_late_it_is_asked_for(seats):
    box = RULES.box(seats, powers=POWERS)
    for seed in range(8):
        rng, prompt, late = Random(seed), box.start(seed), box.start(seed)
        while RULES.to_move(late) and late.turns < 70:
            move = rng.choice(RULES.actions(late, late.turn))
            RULES.apply(late, move)
            RULES.apply(prompt, move)
            prompt = box.copy(prompt)
            if rng.random() < 0.05:
                assert RULES.view(late, 0) == RULES.view(prompt, 0)
        assert late.sightings and not prompt.sightings
        assert box.freeze(late) == box.freeze(prompt)


def test_a_stored_position_cannot_bring_sightings():
    box = RULES.box(2)
    frozen = box.freeze(box.start(1)).replace(b'"sightings":[]', b'"sightings":[["leave",9]]')
    with pytest.raises(msgspec.ValidationError, match="sightings"):
        box.thaw(frozen)


def test_the_stones_weights_are_the_same_from_a_view_in_json():
    box, rng = RULES.box(3), Random(2)
    state = box.start(2)
    while len(RULES.view(state, None)["clues"]) < 6:
        RULES.apply(state, rng.choice(RULES.actions(state, state.turn)))
    view = RULES.view(state, None)
    assert stone_weights(box, json.loads(json.dumps(view))) == stone_weights(box, view)


def test_two_games_that_look_alike_to_a_seat_leave_it_the_same_view():
    """Memories are part of the state, so shuffling cards alone would not show a leak in them."""
    box, compared = RULES.box(4, powers=POWERS), 0
    for seed in range(150):
        rng, state = Random(seed), box.start(seed, [])
        twin = box.start(seed, [])
        first, second = twin.players[1].hand, twin.players[2].hand
        first[0], second[0] = second[0], first[0]
        while RULES.to_move(state):
            seat = state.turn
            both = [m for m in RULES.actions(state, seat) if m in RULES.actions(twin, seat)]
            if not both:
                break
            move = rng.choice(both)
            logs = []
            for game in (state, twin):
                game.log = []
                RULES.apply(game, move)
                logs.append([event.seen_from(0) for event in game.log])
            if logs[0] != logs[1]:
                break
            assert RULES.view(state, 0) == RULES.view(twin, 0)
            compared += 1
    assert compared > 1000
