"""Fits the weights by which the strong bot judges a position, and writes them into the package.

    python -m benchmarks.fitting GAME [--calibrate-only]

Basic bots play, with a random move now and then so that poor positions are seen too. The weights
are those of a logistic model, fitted by TD(lambda): each position is drawn towards the judgement
of those that followed it, which is far less noisy than who won in the end. What follows a random
move is not held against the positions before it, so the weights say how basic bots would fare.
Last they are scaled, and shifted for each set-up, to fit how further games really ended.
"""

import argparse
import json
import warnings
from array import array
from itertools import chain
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.linalg import LinAlgWarning
from scipy.optimize import anderson, minimize

from benchmarks.paleo_balance import MIXES
from stoneage_nb.bots.playouts import win_chances
from stoneage_nb.games import find


class Recipe(NamedTuple):
    games: int
    settings: list[tuple[int, dict]]
    slips: float
    """How often a move is random."""
    memory: float
    """Lambda."""
    caution: float
    """How hard the weights are pulled towards zero."""
    further_games: int
    set_up: tuple[str, ...] = ()
    """Features that never change in a game. TD(lambda) learns least about those."""


POWERS = {"powers": ["fairy", "sand-troll", "halo"]}
VARIANTS = ("big-tribe", "supplies", "teamwork", "backpack", "fog", "weakness")
TRIBES = [
    *[(2, {"level": level}) for level in range(1, 8)] * 5,
    *[(2, {"level": level}) for level in (1, 1, 1, 7, 7)],
    *[(2, {"modules": mix}) for mix in MIXES],
    *[(seats, {"level": level}) for level in range(1, 8) for seats in (1, 3 + level % 2)],
    *[(2, {"level": n, "variants": [variant]}) for n, variant in enumerate(VARIANTS, 1)],
]
TRIBE_SET_UP = (
    *[f"module {letter}: in play" for letter in "ABCDEFGHIJ"],
    *[f"{seats} groups" for seats in range(1, 5)],
    *VARIANTS,
)
VALLEYS = [(2, {}), (2, {}), (2, {}), (2, POWERS), (3, {}), (4, POWERS)]
MODES = [(2, {"mode": mode}) for mode in ("normal", "intro", "normal", "survival")]
RECIPES = {
    "gomda-dalen": Recipe(8000, VALLEYS, 0.1, 0.6, 1.0, 2000),
    "jaeger-spaeher": Recipe(2400, MODES, 0.05, 0.7, 0.3, 1200),
    "paleo": Recipe(16000, TRIBES, 0.04, 0.8, 3.0, 16000, TRIBE_SET_UP),
}
SHIFT_CAUTION = 100
"""How hard the shifts are pulled towards zero. Cross-validation hardly tells 1 from 1,000."""


class Record(NamedTuple):
    """A stretch of a game: each side's features at each position of rest, and each side's result.

    A stretch that a random move cut short has no result.
    """

    positions: list[list[dict]]
    result: list[float] | None


def sides(box, state):
    """In a cooperative game the other side is defeat, which has no features."""
    features = box.rules.guide.features
    if box.rules.cooperative:
        return [features(state, 0), {}]
    return [features(state, seat) for seat in range(box.seats)]


def stretches(box, seed, slips, describe=sides):
    rules, rng = box.rules, Random(seed)
    guide, state, positions = rules.guide, box.start(seed), []
    for _ in range(rules.move_limit):
        if not (movers := rules.to_move(state)):
            chances = win_chances(box, state)
            yield Record(positions, [chances[0], 1 - chances[0]] if rules.cooperative else chances)
            return
        if guide.at_rest(state):
            positions.append(describe(box, state))
        actions = rules.actions(state, movers[0])
        move = usual = rules.basic(box, rules.basic_view(state, movers[0]), actions, rng)
        if rng.random() < slips:
            view = rules.view(state, movers[0])
            move = rng.choice(guide.shortlist(box, view, actions) or [usual])
        if move != usual:
            yield Record(positions, None)
            positions = []
        rules.apply(state, move)


def fit(records, memory, caution):
    column = {}
    rows, position, onward, results = _table(records, column)
    pooled = sparse.csr_array((np.ones(len(position)), (position, np.arange(len(position)))))

    def judged(weights):
        odds = np.exp(np.clip(rows @ weights, -60, 60))
        return odds / (pooled @ odds)[position]

    def newton_step(weights):
        """With the curvature at these weights: it is dear, and changes slowly."""
        weighted = sparse.diags_array(judged(weights)) @ rows
        means = pooled @ weighted
        curvature = (rows.T @ weighted - means.T @ means).toarray()
        inverse = np.linalg.inv(curvature + caution * np.eye(len(column)))

        def step(weights):
            chances = judged(weights)
            targets = _targets(chances, onward, results, memory)
            return inverse @ (rows.T @ (targets - chances) - caution * weights)

        return step

    weights = np.zeros(len(column))
    step = newton_step(weights)
    for _ in range(15):
        weights += step(weights)
    # Plain steps would take hundreds of rounds to carry the results back to the first moves.
    with warnings.catch_warnings(action="ignore", category=LinAlgWarning):
        weights = anderson(
            newton_step(weights), weights, alpha=1, M=30, f_tol=3e-4, maxiter=300, line_search=None
        )
    return {name: round(float(weights[n]), 4) for name, n in sorted(column.items())}


def _table(records, column):
    """A row for each side in each position: its features, position, next row, and result."""
    values, columns, starts, position, onward, results = array("d"), array("i"), [0], [], [], []
    number = 0
    for positions, result in records:
        for left, at in zip(range(len(positions) - 1, -1, -1), positions, strict=True):
            for features, outcome in zip(at, result or [np.nan] * len(at), strict=True):
                values.extend(features.values())
                columns.extend([column.setdefault(name, len(column)) for name in features])
                starts.append(len(values))
                onward.append((left, len(position) + len(at)))
                position.append(number)
                results.append(outcome)
            number += 1
    shape = len(position), len(column)
    rows = sparse.csr_array((np.array(values), np.array(columns), starts), shape)
    left, following = np.array(onward).T
    layers = np.split(np.argsort(left, kind="stable"), np.cumsum(np.bincount(left))[:-1])
    return rows, np.array(position), [(r, following[r]) for r in layers[1:]], np.array(results)


def _targets(chances, onward, results, memory):
    """Lambda returns, worked out backwards from the ends of all stretches at once."""
    targets = np.where(np.isnan(results), chances, results)
    for rows, following in onward:
        targets[rows] = memory * targets[following] + (1 - memory) * chances[following]
    return targets


def calibrated(weights, records, set_up=()):
    """The weights times a factor, and those of `set_up` shifted, for the best Brier score.

    Log loss fears rare upsets more.
    """
    column = {name: number for number, name in enumerate(weights)}
    rows, position, _, results = _table(records, column)
    standings = rows[:, : len(weights)] @ np.array([*weights.values()])
    shifted = rows[:, [column[name] for name in set_up]]

    def squared_error(guess):
        odds = np.exp(np.clip(guess[0] * standings + shifted @ guess[1:], -60, 60))
        errors = odds / np.bincount(position, odds)[position] - results
        return (errors @ errors / 2 + SHIFT_CAUTION * guess[1:] @ guess[1:]) / len(errors) ** 0.5

    factor, *shifts = minimize(squared_error, [1.0] + [0.0] * len(set_up)).x
    print(f"Scaled by {factor:.2f}.")
    shift = dict(zip(set_up, shifts, strict=True))
    return {
        name: round(float(factor * weight + shift.get(name, 0)), 4)
        for name, weight in weights.items()
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RECIPES)
    parser.add_argument("--calibrate-only", action="store_true", help="only scale and shift them")
    asked = parser.parse_args()
    rules, recipe = find(asked.game), RECIPES[asked.game]
    boxes = [rules.box(seats, **options) for seats, options in recipe.settings]
    if asked.calibrate_only:
        weights = rules.guide.weights
    else:
        games = (stretches(boxes[n % len(boxes)], n, recipe.slips) for n in range(recipe.games))
        weights = fit(chain.from_iterable(games), recipe.memory, recipe.caution)
    further = range(recipe.games, recipe.games + recipe.further_games)
    games = (stretches(boxes[n % len(boxes)], n, slips=0) for n in further)
    weights = calibrated(weights, chain.from_iterable(games), recipe.set_up)
    rules.guide.weights_file.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {rules.guide.weights_file.name}.")


if __name__ == "__main__":
    main()
