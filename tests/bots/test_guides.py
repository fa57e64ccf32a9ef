"""Each game's evaluation. If a change of cards fails these, fit the weights anew."""

from math import isfinite
from statistics import fmean

import pytest

from benchmarks.fitting import Record, calibrated, fit
from stoneage_nb.bots.playouts import win_chances
from stoneage_nb.games import find
from tests.bots.positions import GAMES, scrambled, walk

SETTINGS = [
    ("gomda-dalen", 2, {}),
    ("gomda-dalen", 6, {"hand_size": 3}),
    ("jaeger-spaeher", 2, {"mode": "survival", "target_score": 12}),
    ("paleo", 1, {"variants": ["backpack", "weakness"]}),
    *[("paleo", 2 + level % 3, {"level": level}) for level in range(1, 8)],
]


def resting(box, seed):
    rules = box.rules
    return (s for s in walk(box, seed) if rules.to_move(s) and rules.guide.at_rest(s))


@pytest.mark.parametrize(("name", "seats", "options"), SETTINGS)
def test_win_chances_are_chances(name, seats, options):
    box = find(name).box(seats, **options)
    rows = [win_chances(box, state) for state in resting(box, 1)]
    assert len({row[0] for row in rows}) > 1
    for row in rows:
        assert len(row) == seats and all(isfinite(chance) and 0 <= chance <= 1 for chance in row)
        assert len(set(row)) == 1 if box.rules.cooperative else sum(row) == pytest.approx(1)


@pytest.mark.parametrize(
    ("name", "games", "options"),
    [("gomda-dalen", 300, {}), ("jaeger-spaeher", 30, {}), ("paleo", 30, {"level": 3})],
)
def test_the_weights_foretell_the_winner_in_the_second_half_of_a_game(name, games, options):
    box, guesses = find(name).box(2, **options), []
    for seed in range(5_000_000, 5_000_000 + games):
        chances = []
        for state in walk(box, seed):
            if box.rules.to_move(state) and box.rules.guide.at_rest(state):
                chances.append(win_chances(box, state)[0])
        guesses += [(chance, win_chances(box, state)[0]) for chance in chances[len(chances) // 2 :]]
    usual = fmean(result for _, result in guesses)
    error = fmean((chance - result) ** 2 for chance, result in guesses)
    assert error < 0.9 * fmean((usual - result) ** 2 for _, result in guesses)


@pytest.mark.parametrize("level", [1, 3, 6])
def test_a_tribe_is_judged_without_a_look_at_face_down_cards(level):
    box = find("paleo").box(2, level=level)
    for number, state in enumerate(resting(box, 2)):
        other = scrambled(state, 0, number)
        assert win_chances(box, other) == pytest.approx(win_chances(box, state))


@pytest.mark.parametrize("name", GAMES)
def test_the_features_have_weights(name):
    box = find(name).box(2)
    guide = box.rules.guide
    names = {key for state in resting(box, 3) for key in guide.features(state, 0)}
    assert names <= set(guide.weights)


def test_fitting_finds_known_odds_and_ignores_what_a_random_move_led_to():
    ahead, early = [{"ahead": 1}, {}], [{"early": 1}, {}]
    records = [Record([ahead], [1, 0])] * 300 + [Record([ahead], [0, 1])] * 100
    records += [Record([early, ahead], None)] * 400
    weights = fit(records, memory=0.7, caution=0.01)
    three_to_one = pytest.approx(1.0986, abs=0.01)
    assert weights == {"ahead": three_to_one, "early": three_to_one}


def test_calibrating_scales_all_weights_and_shifts_only_those_of_the_set_up():
    ahead, alone = [{"ahead": 1}, {}], [{"ahead": 1, "alone": 1}, {}]
    records = [Record([ahead] * 100, [1, 0])] * 300 + [Record([ahead] * 100, [0, 1])] * 100
    records += [Record([alone] * 100, [1, 0]), Record([alone] * 100, [0, 1])] * 200
    weights = calibrated({"ahead": 2.0, "alone": 0.0, "unseen": 1.0}, records, ["alone"])
    assert weights == pytest.approx({"ahead": 1.1, "alone": -1.1, "unseen": 0.55}, abs=0.12)
