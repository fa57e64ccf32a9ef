import os
import subprocess
import sys
from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.bots import search
from stoneage_nb.core.chance import Chance
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from tests.bots.positions import GAMES, choices, game_at, offered, scrambled
from tests.games.gomda_dalen.positions import STONE, play, table


def choice(state, playouts):
    return referee_of(game_at(state, sa.bot("strong", playouts=playouts))).bot_turn().think()


@pytest.fixture
def playouts(monkeypatch):
    """The result of each playout that the search makes."""
    results, play_on = [], search.play_on

    def noted(*arguments):
        results.append(play_on(*arguments))
        return results[-1]

    monkeypatch.setattr(search, "play_on", noted)
    return results


@pytest.mark.parametrize(
    ("name", "settings"),
    [
        ("gomda-dalen", {}),
        ("gomda-dalen", {"seats": 4, "powers": ["fairy", "sand-troll", "halo"]}),
        ("jaeger-spaeher", {}),
        ("paleo", {"level": 1}),
        ("paleo", {"seats": 3, "level": 3}),
    ],
)
def test_its_choice_does_not_change_when_unknown_cards_are_shuffled(name, settings, playouts):
    changed = 0
    for number, state in enumerate(choices(name, 20, **settings)):
        other = scrambled(state, offered(state)[0].seat, number)
        changed += state.box.freeze(other) != state.box.freeze(state)
        other.chance = Chance(number + 99)

        chosen, seen = choice(state, 24), playouts[:]
        playouts.clear()
        assert choice(other, 24) == chosen
        assert playouts == seen != []
        playouts.clear()
    assert changed >= 18


@pytest.mark.parametrize("name", GAMES)
def test_it_keeps_within_its_budget(name, playouts):
    states, most = choices(name, 8), []
    for budget in (1, 2, 7, 40):
        spent = []
        for state in states:
            playouts.clear()
            assert choice(state, budget) in offered(state)
            spent.append(len(playouts))
        assert max(spent) <= budget
        most.append(max(spent))
    assert most == sorted(set(most))


def test_it_stops_early_when_one_move_is_clearly_best(playouts):
    game = table(["Charles", "Clara", STONE, "Rex"], [], top=["Zena"], discards=["Simian", "Zena"])
    state = referee_of(play(game, "draw:pile", "play:Rex")).state
    assert choice(state, 1000).id == "fetch:Simian"
    assert 0 < len(playouts) <= 250


def test_the_search_alone_makes_a_strong_player_of_random_rules_of_thumb():
    class Thoughtless(sa.rules("gomda-dalen")):
        basic = sa.Rules.basic

    rules = find(Thoughtless)
    box, rng, wins = rules.box(2), Random(1), 0
    for seed in range(30):
        state, seat = box.start(seed), seed % 2
        while moves := offered(state):
            if moves[0].seat == seat:
                moves = [search.Strong(box, 40)(rules.view(state, seat), moves, rng)]
            rules.apply(state, rng.choice(moves))
        wins += rules.winners(state) == (seat,)
    assert wins >= 25


def test_it_plays_the_same_in_any_process():
    code = f"""
import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
for name in {GAMES}:
    game = sa.new_game(name, [sa.bot("strong", playouts=8)] * 2, seed=5)
    print(game.over, [step.action for step in referee_of(game).history])
"""
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": salt}, text=True
        )
        for salt in "12"
    )
    assert first == second and first.count("True [") == len(GAMES)


@pytest.mark.parametrize("budget", [0, -1, 2.5, "many", True, 10**9])
def test_a_budget_is_a_whole_number_within_reason(budget):
    with pytest.raises(sa.SetupError, match="playouts"):
        sa.bot("strong", playouts=budget)


def test_only_the_strong_bot_has_a_budget():
    with pytest.raises(sa.SetupError, match="Only the strong bot"):
        sa.bot("basic", playouts=10)
