from collections import Counter

from scipy.stats import chisquare

from stoneage_nb.core.chance import MAX_SEED, Chance, derived_seed


def shuffled(chance, size):
    cards = list(range(size))
    chance.shuffle(cards)
    return cards


def test_a_seed_gives_the_numbers_that_saved_games_rely_on():
    chance = Chance(7)
    assert (chance.below(1000), shuffled(chance, 6), derived_seed(7, "bot", 0)) == (
        49,
        [1, 5, 0, 3, 4, 2],
        216985582748185730,
    )


def test_two_numbers_are_the_whole_generator():
    chance = Chance(3)
    chance.below(6)
    assert shuffled(Chance(chance.seed, chance.used), 20) == shuffled(chance, 20)


def test_dice_and_shuffles_are_fair():
    chance = Chance(1)
    rolls = Counter(chance.below(6) for _ in range(6000))
    orders = Counter(tuple(shuffled(chance, 4)) for _ in range(6000))
    assert (set(rolls), len(orders)) == (set(range(6)), 24)
    assert all(chisquare(list(counts.values())).pvalue > 0.001 for counts in (rolls, orders))


def test_nothing_can_be_shuffled():
    assert shuffled(Chance(1), 0) == []


def test_derived_seeds_differ_by_seed_and_purpose():
    seeds = {derived_seed(seed, purpose) for seed in range(30) for purpose in range(30)}
    assert len(seeds) == 900
    assert all(0 <= seed <= MAX_SEED for seed in seeds)
