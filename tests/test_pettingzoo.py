from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import stoneage_nb as sa
from stoneage_nb.games import find
from stoneage_nb.pettingzoo import env

SETTINGS = [
    ("gomda-dalen", 6, {"powers": ["fairy", "sand-troll", "halo"]}),
    ("jaeger-spaeher", 2, {"mode": "normal"}),
    ("paleo", 3, {"variants": ["backpack"]}),
]


# It advises a bare array, but action masks need a dict; its own card games are exempt by name.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent probably)")
@pytest.mark.parametrize("name", sa.games())
def test_pettingzoos_own_tests_pass(name):
    api_test(env(name), num_cycles=100)
    seed_test(lambda: env(name), num_cycles=50)


@pytest.mark.parametrize(("name", "seats", "options"), SETTINGS)
def test_it_plays_the_live_game_with_the_same_seed(name, seats, options):
    zoo, game = env(name, seats, **options), sa.new_game(name, seats, seed=5, **options)
    zoo.reset(seed=5)
    rewards = {}
    for agent in zoo.agent_iter():
        seen, rewards[agent], over, truncated, _ = zoo.last()
        assert zoo.observation_space(agent).contains(seen)
        assert (over, truncated) == (game.over, False)
        ids = zoo.action_ids[agent]
        if over:
            zoo.step(None)
            continue
        seat = zoo.possible_agents.index(agent)
        offered = {ids[number] for number in np.flatnonzero(seen["action_mask"])}
        assert offered == {action.id for action in game.actions(seat)}
        move = game.hint(seat).action
        game.play(move)
        zoo.step(ids.index(move.id))
    assert rewards == {f"player_{s}": 1 if s in game.winners else -1 for s in range(seats)}


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        *SETTINGS,
        ("paleo", 1, {"variants": ["fog", "weakness"]}),
        *(("paleo", 2 + level % 3, {"level": level}) for level in range(1, 8)),
    ],
)
def test_every_legal_move_has_a_number(name, seats, options):
    rules, rng = find(name), Random(1)
    box = rules.box(seats, **options)
    known = [set(rules.encoding.action_ids(box, seat)) for seat in range(seats)]
    for seed in range(4):
        state = box.start(seed)
        for _ in range(600):
            if not (movers := rules.to_move(state)):
                break
            actions = rules.actions(state, seat := rng.choice(movers))
            assert {action.id for action in actions} <= known[seat]
            wise = seed % 2 and rules.basic(box, rules.view(state, seat), actions, rng)
            rules.apply(state, wise or rng.choice(actions))


def test_an_observation_counts_the_own_hand_and_not_the_others():
    zoo, game = env("gomda-dalen", 2), sa.new_game("gomda-dalen", 2, seed=1)
    zoo.reset(seed=1)
    seen = dict(zip(zoo.feature_names, zoo.observe("player_1")["observation"], strict=True))
    hand = game.view(1)["hand"]
    assert {n: v for n, v in seen.items() if v and n.startswith(("hand:", "known_"))} == {
        f"hand:{card}": hand.count(card) for card in hand
    }
    assert not zoo.observe("player_1")["action_mask"].any()


def test_a_masked_action_is_refused_with_its_rule_and_changes_nothing():
    zoo = env("gomda-dalen", render_mode="ansi")
    zoo.reset(seed=1)
    before = zoo.observe("player_0")["observation"]
    for action in (zoo.action_ids["player_0"].index("discard:Zena"), -1, "draw:pile"):
        with pytest.raises(sa.IllegalMove, match="rule: "):
            zoo.step(action)
    assert (zoo.observe("player_0")["observation"] == before).all()
    assert "player_0: draw" in zoo.render()


def test_the_move_limit_truncates():
    zoo = env("jaeger-spaeher")
    zoo.reset(seed=1)
    zoo.unwrapped._moves = find("jaeger-spaeher").move_limit - 1
    zoo.step(zoo.action_ids["player_0"].index("sunset"))
    assert zoo.last()[1:4] == (0, False, True)
