"""Estimates with their 95% intervals."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from stoneage_nb.analysis.distributions import Z as Z
from stoneage_nb.analysis.distributions import student_95
from stoneage_nb.core.messages import _, formatted

_MOST_PLACES = 6


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def interval(self) -> tuple[float, float]:
        return self.low, self.high

    @property
    def clear(self) -> bool:
        """For a difference: whether its interval leaves out zero."""
        return self.low > 0 or self.high < 0

    def in_percent(self) -> "Estimate":
        return Estimate(*(100 * number for number in self))

    def written(self, spec: str) -> dict[str, str]:
        """`value`, `low` and `high` in one format, for a message."""
        return {name: formatted(number, spec) for name, number in self._asdict().items()}

    def as_rate(self, places: int = 1) -> str:
        return _("{value} ({low} to {high})", **self.written(f".{places}%"))

    def _places(self, usual: int) -> int:
        """Enough decimals that an interval which leaves out zero is not rounded to reach it."""
        nearest = min(abs(self.low), abs(self.high))
        enough = (n for n in range(usual, _MOST_PLACES) if round(nearest, n))
        return next(enough, _MOST_PLACES) if self.clear else usual

    def as_points(self) -> str:
        points = self.in_percent()
        return _("{value} points ({low} to {high})", **points.written(f"+z.{points._places(1)}f"))

    def as_number(self, sign: str = "") -> str:
        """A difference has a `sign`."""
        usual = 1 if abs(self.value) >= 10 else 2
        numbers = self.written(f"{sign}z,.{self._places(usual) if sign else usual}f")
        if not math.isfinite(self.low):
            return numbers["value"]
        return _("{value} ({low} to {high})", **numbers)


def wilson(successes: float, trials: int) -> Estimate:
    """A rate, with Wilson's score interval."""
    if not trials:
        return Estimate(math.nan, 0.0, 1.0)
    middle = (successes + Z * Z / 2) / (trials + Z * Z)
    half = Z * math.sqrt(successes * (trials - successes) / trials + Z * Z / 4) / (trials + Z * Z)
    low = middle - half if successes else 0.0
    return Estimate(successes / trials, low, middle + half if successes < trials else 1.0)


def rate(outcomes: Sequence[bool]) -> Estimate:
    return wilson(sum(outcomes), len(outcomes))


def rate_difference(a: Sequence[bool], b: Sequence[bool]) -> Estimate:
    """Rate a minus rate b in independent samples, with Newcombe's score interval."""
    first, second = rate(a), rate(b)
    difference = first.value - second.value
    down = math.hypot(first.value - first.low, second.high - second.value)
    up = math.hypot(first.high - first.value, second.value - second.low)
    return Estimate(difference, difference - down, difference + up)


def paired_rate_difference(a: Sequence[bool], b: Sequence[bool]) -> Estimate:
    """Rate a minus rate b on the same deals, with Bonett and Price's adjusted interval."""
    only_a = sum(x and not y for x, y in zip(a, b, strict=True))
    only_b = sum(y and not x for x, y in zip(a, b, strict=True))
    size = len(a) + 2
    middle = (only_a - only_b) / size
    half = Z * math.sqrt(((only_a + only_b + 2) / size - middle**2) / size)
    return Estimate((only_a - only_b) / len(a), max(middle - half, -1), min(middle + half, 1))


def mean(values: Sequence[float]) -> Estimate:
    """An average, with Student's interval."""
    if len(values) < 2:
        return Estimate(values[0] if values else math.nan, -math.inf, math.inf)
    return _student(fmean(values), _variance_of_mean(values), len(values) - 1)


def mean_difference(a: Sequence[float], b: Sequence[float]) -> Estimate:
    """Average a minus average b in independent samples, with Welch's interval."""
    if min(len(a), len(b)) < 2:
        return Estimate(mean(a).value - mean(b).value, -math.inf, math.inf)
    first, second = _variance_of_mean(a), _variance_of_mean(b)
    spread = first**2 / (len(a) - 1) + second**2 / (len(b) - 1)
    freedom = (first + second) ** 2 / spread if spread else 1
    return _student(fmean(a) - fmean(b), first + second, freedom)


def _variance_of_mean(values: Sequence[float]) -> float:
    middle = fmean(values)
    return math.fsum((value - middle) ** 2 for value in values) / (len(values) - 1) / len(values)


def _student(middle: float, variance: float, freedom: float) -> Estimate:
    half = student_95(freedom) * math.sqrt(variance)
    return Estimate(middle, middle - half, middle + half)
