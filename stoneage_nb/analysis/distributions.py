"""Student's t and chi-square. A browser has no SciPy, so the tests compare these with it."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import NormalDist

Z = NormalDist().inv_cdf(0.975)
_TAILS = 0.05
_SERIES_IS_EXACT = 500
"""From so many degrees of freedom on, the series is right to 13 digits."""


@lru_cache(maxsize=256)
def student_95(freedom: float) -> float:
    """The standard errors that a 95% interval reaches to each side. `freedom` is at least 1."""
    # Fisher's series in 1 / freedom (Abramowitz and Stegun, 26.7.5), then Newton's method.
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    t = Z + sum(term / freedom**power for power, term in enumerate(terms, 1))
    step = math.inf
    while freedom < _SERIES_IS_EXACT and abs(step) > 1e-9:
        density = _density(t, freedom)
        tail = density * t / freedom * _beta_fraction(freedom / 2, 0.5, freedom / (freedom + t * t))
        t += (step := (tail - _TAILS / 2) / density)
    return t


def _density(t: float, freedom: float) -> float:
    half = (freedom + 1) / 2
    logarithm = math.lgamma(half) - math.lgamma(freedom / 2) - half * math.log1p(t * t / freedom)
    return math.exp(logarithm) / math.sqrt(freedom * math.pi)


def _beta_fraction(a: float, b: float, x: float) -> float:
    """The continued fraction of the incomplete beta function (26.5.8), from its far end."""
    rest = 1.0
    for m in range(100, -1, -1):
        even = (m + 1) * (b - m - 1) * x / ((a + 2 * m + 1) * (a + 2 * m + 2))
        odd = -(a + m) * (a + b + m) * x / ((a + 2 * m) * (a + 2 * m + 1))
        rest = 1 + odd / (1 + even / rest)
    return 1 / rest


def chance_of_being_so_uneven(counts: Sequence[int]) -> float:
    """The p-value of Pearson's chi-square test that all counts are equally likely."""
    expected, freedom = sum(counts) / len(counts), len(counts) - 1
    if not (half := sum((count - expected) ** 2 for count in counts) / (expected or 1) / 2):
        return 1.0
    powers = (freedom / 2 - step for step in range(1, freedom // 2 + 1))
    terms = (math.exp(power * math.log(half) - half - math.lgamma(power + 1)) for power in powers)
    return math.fsum(terms) + (math.erfc(math.sqrt(half)) if freedom % 2 else 0)
