"""Whole games between bots, and what luck alone would do in a fair game."""

from functools import cache, lru_cache
from math import exp, fsum, lgamma, log, sqrt
from typing import NamedTuple

from stoneage_nb.analysis.intervals import Estimate, Z, wilson
from stoneage_nb.analysis.plan import Plan, make_plan
from stoneage_nb.analysis.playing import play_games
from stoneage_nb.core.chance import Chance, derived_seed
from stoneage_nb.teach.lessons.valley import TITLE

LEVEL = 0.05
"""A p-value below this counts as evidence."""


class Ending(NamedTuple):
    winner: int | None
    """A seat, from 0 for the one who went first; None if the game never ended."""
    lot: int
    """The seat that the youngest would have had by drawing lots."""
    turns: int
    seed: int


@cache
def _plan(players: int) -> Plan:
    return make_plan(TITLE, players, 0, {})


def play(seed: int, players: int) -> Ending:
    (row,) = play_games(_plan(players), [seed])
    lot = Chance(derived_seed(seed, "lots")).below(players)
    return Ending(next(iter(row.winners), None), lot, int(row.measures["turns"]), row.seed)


@lru_cache(maxsize=8)
def fair_wins(games: int, players: int) -> list[float]:
    """The chance of 0, 1, 2, ... wins in a fair game: the binomial distribution."""
    win, lose = log(1 / players), log(1 - 1 / players)
    return [
        exp(
            lgamma(games + 1) - lgamma(n + 1) - lgamma(games - n + 1) + n * win + (games - n) * lose
        )
        for n in range(games + 1)
    ]


def as_far(other: int, wins: int, games: int, players: int) -> bool:
    """Whether `other` is at least as far from a fair share as `wins`, on either side."""
    return abs(other * players - games) >= abs(wins * players - games)


def p_value(wins: int, games: int, players: int) -> float:
    chances = enumerate(fair_wins(games, players))
    return min(fsum(chance for n, chance in chances if as_far(n, wins, games, players)), 1)


def margin(share: float, games: int) -> float:
    return Z * sqrt(share * (1 - share) / games)


@lru_cache(maxsize=8)
def fair_samples(seed: int, samples: int, games: int, players: int) -> list[Estimate]:
    chance = Chance(derived_seed(seed, "fair"))
    wins = (sum(not chance.below(players) for _ in range(games)) for _ in range(samples))
    return [wilson(count, games) for count in wins]
