"""A playout: basic bots play on from a position, until it ends or can be judged."""

from math import exp
from random import Random
from typing import Any

from stoneage_nb.core.rules import Box

LONGEST = 300
"""The moves after which a playout is judged wherever it stands."""


def play_on(box: Box, state: Any, rng: Random, rests: int) -> list[float]:
    """Each seat's win chance, after playing in place up to that many positions of rest."""
    rules = box.rules
    to_move, apply, at_rest = rules.to_move, rules.apply, rules.guide.at_rest
    choose = rules.quick_basic
    for _ in range(LONGEST):
        if not (movers := to_move(state)):
            break
        if at_rest(state) and not (rests := rests - 1):
            break
        apply(state, choose(state, movers[0], rng))
    return win_chances(box, state)


def win_chances(box: Box, state: Any) -> list[float]:
    """Each seat's win chance by the guide's weights: even, if it has none. Rivals share a draw."""
    rules, seats = box.rules, range(box.seats)
    if not rules.to_move(state):
        winners = rules.winners(state)
        if not winners and not rules.cooperative and box.seats > 1:
            winners = seats
        sharing = 1 if rules.cooperative else len(winners)
        return [1 / sharing if seat in winners else 0.0 for seat in seats]
    if rules.cooperative or box.seats == 1:
        return [shares([_standing(box, state, 0), 0.0])[0]] * box.seats
    return shares([_standing(box, state, seat) for seat in seats])


def _standing(box: Box, state: Any, seat: int) -> float:
    guide = box.rules.guide
    weight = guide.weights.get
    return sum([weight(name, 0.0) * value for name, value in guide.features(state, seat).items()])


def shares(standings: list[float]) -> list[float]:
    best = max(standings)
    odds = [exp(standing - best) for standing in standings]
    total = sum(odds)
    return [one / total for one in odds]
