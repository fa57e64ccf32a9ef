"""Every exact value, against a calculation that shares no code with the lessons."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, permutations, product
from math import sqrt

import icepool
import pytest
from pytest import approx
from scipy import stats

import stoneage_nb as sa
from stoneage_nb.teach.lessons.clues.backs import two_way
from stoneage_nb.teach.lessons.hunt import odds as hunt
from stoneage_nb.teach.lessons.youngest import odds as youngest
from tests.teach.classroom.pupil import Pupil

VALLEY = [card.name for card in sa.cards("gomda-dalen") for _ in range(card.count)]
HEROES = ("Charles", "Clara", "Simian")
KINDS = [*map(VALLEY.count, HEROES), sum(name not in HEROES for name in VALLEY)]
STRENGTH = icepool.Die([1, 2, 0, 0, 0, 0])
ABILITY = icepool.Die(["strength", "perception", "dexterity"])
LEVEL_ONE = [
    (card.back.split()[0], " ".join(getattr(card, f"option_{n}") for n in (1, 2, 3, 4)))
    for card in sa.cards("paleo")
    for _ in range(card.count)
    if card.deck in ("base", "A", "B") and card.kind in ("action", "hazard")
]
GROUNDS = {
    card.name: sum(int(n or 1) for n in re.findall(r"(?:(\d) )?meat", card.fields))
    for card in sa.cards("jaeger-spaeher")
    if card.kind == "hunting ground"
}
MEAT = icepool.Die(list(GROUNDS.values()))


def lesson(number, **controls):
    demo = sa.lesson(number)
    demo.param.update(controls)
    return demo


def answers(number):
    return [float(one.answer) for one in sa.lesson(number).exercises() if not one.options]


def derivation(demo):
    pupil = Pupil(demo.show("derive"))
    while pupil.handles("press", "Show step"):
        pupil.press("Show step")
    return pupil.text


def share(outcomes):
    outcomes = list(outcomes)
    return Fraction(sum(outcomes), len(outcomes))


def splits(size, parts):
    return [[*s, size - sum(s)] for s in product(range(1, size), repeat=parts) if sum(s) <= size]


def offers(text, good):
    return any(f"gain {n} {good}" in text for n in range(1, 10))


@pytest.mark.parametrize("size", range(3, 8))
def test_the_stone(size):
    expected = stats.hypergeom(len(VALLEY), 1, size).pmf(1)
    demo = lesson(1, hand_size=size, players=6)
    assert demo.exact == approx(expected)
    assert f"{10_000 * expected:,.0f} Stones" in derivation(demo)


def test_the_stones_exercises():
    def stone(cards):
        return stats.hypergeom(len(VALLEY), 1, cards).pmf(1)

    charles = share(name == "Charles" for name in VALLEY)
    mean = stats.binom(940, stone(5)).mean()
    assert answers(1) == approx([charles, 1 - stone(5), 0.13, mean, stone(20)])


@pytest.mark.parametrize(("strength", "dice"), list(product(range(2, 8), (1, 2))))
def test_the_mammoth(strength, dice):
    expected = (dice @ STRENGTH + strength).probability(">=", 7)
    demo = lesson(2, strength=strength, dice=dice)
    assert demo.exact == expected
    text = derivation(demo)
    assert f"P(we win) = {expected * 6**dice}/{6**dice}" in text
    ticked = [a for a in product((0, 1, 2), repeat=dice) if sum(a) + strength >= 7]
    assert text.count("l4 5 8-11") == len(ticked)


def test_the_mammoths_exercises():
    both = icepool.map(lambda a, b: a > 0 and b > 0, STRENGTH, STRENGTH)
    deer = icepool.map(lambda a, b: {a, b} == {"strength", "perception"}, ABILITY, ABILITY)
    two = 2 @ STRENGTH
    expected = [STRENGTH.probability(">", 0), two.denominator(), both.probability(True)]
    assert answers(2) == approx([*expected, two.probability(">=", 3), deer.probability(True)])
    assert str((3 @ STRENGTH).probability(">", 0)) in sa.lesson(2).exercises()[-1].solution


@pytest.mark.parametrize("size", range(3, 9))
def test_the_heroes(size):
    dealt = sum(stats.multivariate_hypergeom(KINDS, size).pmf(splits(size, 3)))
    drawn = sum(stats.multinomial(size, [n / len(VALLEY) for n in KINDS]).pmf(splits(size, 3)))
    demo = lesson(3, hand_size=size)
    assert demo.exact == approx(dealt)
    assert lesson(3, hand_size=size, put_back=True).exact == approx(drawn)
    text = derivation(demo)
    assert f"≈ {stats.hypergeom(len(VALLEY), 4, size).sf(0):.1%}".replace(".0%", "%") in text
    assert f"≈ {float(share(set(h) == set(HEROES) for h in combinations(VALLEY, 3))):.2%}" in text


def test_the_heroes_exercises():
    pairs = [(a in HEROES, b in HEROES) for a, b in permutations(VALLEY, 2)]
    others = [name for name in VALLEY if name != "Magic Stone"]
    assert answers(3) == approx(
        [
            share(second for first, second in pairs if first),
            share(map(all, pairs)),
            len(list(combinations(VALLEY, 2))),
            stats.hypergeom(len(VALLEY), 12, 5).sf(0),
            sum(set(HEROES) <= set(hand) for hand in combinations(others, 4)),
        ]
    )


@pytest.mark.parametrize("good", ["wood", "food", "stone"])
@pytest.mark.parametrize("back", ["forest", "river", "mountain", "red"])
def test_the_backs(back, good):
    cards = [(one == back, offers(text, good)) for one, text in LEVEL_ONE]
    counted = stats.contingency.crosstab(*zip(*cards, strict=True), levels=[[True, False]] * 2)
    assert list(two_way(back, good)[2:]) == counted.count.flatten().tolist()
    demo = lesson(4, back=back, wanted=good)
    assert demo.exact == share(has for clue, has in cards if clue)
    reverse = [clue for clue, has in cards if has]
    assert f"P({back} | {good}) = {sum(reverse)}/{len(reverse)}" in derivation(demo)


def test_the_two_thefts_and_the_backs_exercises():
    hands = list(permutations("S1234"))
    assert lesson(4, puzzle="stone").exact == share("S" in h[2:] for h in hands if h[1] != "S")
    from_cy = share(h[0] == "S" for h in hands for stolen in (h[0], *"abcd") if stolen != "S")
    cards = [(back == "forest", offers(text, "food")) for back, text in LEVEL_ONE]
    assert answers(4) == approx(
        [
            share(food for forest, food in cards if forest),
            share(forest for forest, food in cards if food),
            share(food for forest, food in cards if not forest),
            from_cy,
        ]
    )


@pytest.mark.parametrize("hunters", [1, 2, 3])
def test_the_hunt(hunters):
    haul = icepool.lowest(MEAT, hunters)
    demo = lesson(5, hunters=hunters)
    assert (demo.exact, hunt.variance(hunters)) == (haul.mean(), haul.variance())
    for need in (1, 2, 3):
        assert hunt.at_least(need, hunters) == haul.probability(">=", need)
    assert f"σ ≈ {round(sqrt(haul.variance()), 2):g}" in derivation(demo)


def test_the_hunts_exercises():
    three, feast = icepool.lowest(MEAT, 3), icepool.Die([6, 1, 1, 1])
    expected = [three.probability(">=", 2), icepool.lowest(MEAT, 2).mean(), (18 @ three).mean()]
    assert answers(5) == approx([*expected, feast.mean(), sqrt(feast.variance())])


@pytest.mark.parametrize("seed", range(4))
def test_a_real_hunter_opens_the_ground_of_a_trial(seed):
    game = sa.new_game("jaeger-spaeher", 2, seed=seed)
    game.play("play:Hunter")
    ground = hunt.next_ground(seed)
    game.play(f"place:{ground}")
    assert hunt.haul(ground, 3) == min(3, GROUNDS[ground])


@pytest.mark.parametrize(
    ("wins", "games", "players"), [(0, 10, 3), (10, 20, 2), (30, 100, 4), (3450, 10_000, 3)]
)
def test_the_p_value(wins, games, players):
    fair, off = stats.binom(games, 1 / players), abs(wins - games / players)
    assert youngest.fair_wins(games, players) == approx(fair.pmf(range(games + 1)), abs=1e-11)
    tails = fair.cdf(games / players - off + 1e-9) + fair.sf(games / players + off - 1e-9)
    assert youngest.p_value(wins, games, players) == approx(min(tails, 1))


def test_the_youngests_exercises():
    margin = stats.norm.ppf(0.975) * stats.binom(400, 0.36).std() / 400
    assert answers(6) == approx([stats.binom(3, 1 / 3).pmf(3), margin, 1600, 3])
    assert youngest.margin(0.36, 1600) == approx(margin / 2)
    assert f"{stats.binom(20, 1 / 3).sf(9):.1%}" in sa.lesson(6).discussions()[0].solution


def test_about_95_in_100_intervals_catch_a_fair_share():
    samples = youngest.fair_samples(1, 400, 100, 3)
    caught = Counter(one.low <= 1 / 3 <= one.high for one in samples)
    assert stats.binomtest(caught[True], 400, 0.95).pvalue > 0.01
