from random import Random

import pytest
from scipy import stats

from stoneage_nb.analysis import intervals
from stoneage_nb.analysis.distributions import chance_of_being_so_uneven, student_95


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 20), (20, 20), (3333, 10000)])
def test_wilson_agrees_with_scipy(wins, games):
    expected = stats.binomtest(wins, games).proportion_ci(method="wilson")
    assert intervals.wilson(wins, games).interval == pytest.approx(tuple(expected))


def test_means_and_their_differences_agree_with_scipy():
    a, b = [3, 9, 4, 4, 12, 7], [1, 2, 2, 5]
    one, welch = stats.ttest_1samp(a, 0), stats.ttest_ind(a, b, equal_var=False)
    assert intervals.mean(a).interval == pytest.approx(tuple(one.confidence_interval()))
    difference = intervals.mean_difference(a, b)
    assert difference.interval == pytest.approx(tuple(welch.confidence_interval()))


def test_students_t_agrees_with_scipy():
    freedoms = [*range(1, 600), 1.01, 1.5, 2.7, 17.3, 499.9, 10**4, 10**7]
    expected = stats.t.ppf(0.975, freedoms)
    assert [*map(student_95, freedoms)] == pytest.approx(list(expected), rel=1e-10)


@pytest.mark.parametrize("seats", range(2, 9))
def test_chi_square_agrees_with_scipy(seats):
    rng = Random(seats)
    for counts in [
        [7] * seats,
        *([rng.randint(n, 2 * n) for _ in range(seats)] for n in (1, 30, 900)),
    ]:
        assert chance_of_being_so_uneven(counts) == pytest.approx(stats.chisquare(counts).pvalue)
    assert chance_of_being_so_uneven([0] * seats) == 1


def test_one_value_says_nothing_about_its_spread():
    assert not intervals.mean([4]).clear
    assert intervals.mean([4]).as_number() == "4.00"


@pytest.mark.parametrize("paired", [True, False])
def test_a_difference_in_rates_is_covered_about_19_times_in_20(paired):
    rng, covered = Random(1), 0
    subtract = intervals.paired_rate_difference if paired else intervals.rate_difference
    for _ in range(1000):
        first, second = ([rng.random() for _ in range(100)] for _ in range(2))
        a, b = [x < 0.5 for x in first], [x < 0.35 for x in (first if paired else second)]
        low, high = subtract(a, b).interval
        covered += low <= 0.15 <= high
    assert 925 <= covered <= 975
