"""Fits the weights by which the strong bot judges a position, and writes them into the package.

    python -m tests.benchmarks.fitting GAME

Basic bots play, with a random move now and then so that poor positions are seen too. The weights
are those of a logistic model, fitted by TD(lambda): each position is drawn towards the judgement
of those that followed it, which is far less noisy than who won in the end.
"""

import argparse
import json
from random import Random
from typing import NamedTuple

import numpy as np
from scipy import sparse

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


POWERS = {"powers": ["fairy", "sand-troll", "halo"]}
RECIPES = {
    "gomda-dalen": Recipe(
        8000, [(2, {}), (2, {}), (2, {}), (2, POWERS), (3, {}), (4, POWERS)], 0.1, 0.6, 1.0
    ),
    "jaeger-spaeher": Recipe(
        600, [(2, {"mode": mode}) for mode in ("normal", "intro", "survival")], 0.05, 0.7, 0.05
    ),
}


class Record(NamedTuple):
    """One game: each side's features at each position of rest, and each side's result."""

    positions: list[list[dict]]
    result: list[float]


def record(box, seed, slips, policy=None):
    rules, rng = box.rules, Random(seed)
    guide, state, positions = rules.guide, box.start(seed), []
    alone = rules.cooperative
    for _ in range(rules.move_limit):
        if not (movers := rules.to_move(state)):
            chances = win_chances(box, state)
            return Record(positions, [chances[0], 1 - chances[0]] if alone else chances)
        if guide.at_rest(state):
            sides = [guide.features(state, seat) for seat in range(1 if alone else box.seats)]
            positions.append([*sides, {}] if alone else sides)
        actions = rules.actions(state, movers[0])
        if len(actions) == 1 or rng.random() < slips:
            move = rng.choice(actions)
        else:
            move = (policy or rules.basic)(box, rules.view(state, movers[0]), actions, rng)
        rules.apply(state, move)
    return None


def fit(records, memory, caution, rounds=25):
    names = sorted({name for one in records for at in one.positions for f in at for name in f})
    sides, position, onward, results = _table(records, {name: n for n, name in enumerate(names)})
    pooled = sparse.csr_array((np.ones(len(position)), (position, np.arange(len(position)))))
    weights = np.zeros(len(names))
    for number in range(rounds):
        odds = np.exp(np.clip(sides @ weights, -60, 60))
        chances = odds / (pooled @ odds)[position]
        targets = _targets(chances, onward, results, memory if number > 3 else 1.0)
        weighted = sparse.diags_array(chances) @ sides
        means = pooled @ weighted
        if number < 7:  # By then the curvature has settled.
            curvature = (sides.T @ weighted - means.T @ means).toarray()
            curvature += caution * np.eye(len(names))
        weights += np.linalg.solve(curvature, sides.T @ (targets - chances) - caution * weights)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}


def _table(records, column):
    """A row for each side in each position: its features, position, next row, and result."""
    values, columns, starts, position, onward, results = [], [], [0], [], [], []
    number = 0
    for positions, result in records:
        for left, sides in zip(range(len(positions) - 1, -1, -1), positions, strict=True):
            for features, outcome in zip(sides, result, strict=True):
                values += features.values()
                columns += map(column.get, features)
                starts.append(len(values))
                onward.append((left, len(position) + len(sides)))
                position.append(number)
                results.append(outcome)
            number += 1
    sides = sparse.csr_array((np.array(values, float), columns, starts))
    left, following = np.array(onward).T
    layers = np.split(np.argsort(left, kind="stable"), np.cumsum(np.bincount(left))[:-1])
    return sides, np.array(position), [(r, following[r]) for r in layers[1:]], np.array(results)


def _targets(chances, onward, results, memory):
    """Lambda returns, worked out backwards from the ends of all games at once."""
    targets = results.copy()
    for rows, following in onward:
        targets[rows] = memory * targets[following] + (1 - memory) * chances[following]
    return targets


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=RECIPES)
    name = parser.parse_args().game
    rules, recipe = find(name), RECIPES[name]
    boxes = [rules.box(seats, **options) for seats, options in recipe.settings]
    played = (record(boxes[n % len(boxes)], n, recipe.slips) for n in range(recipe.games))
    weights = fit([one for one in played if one], recipe.memory, recipe.caution)
    rules.guide.weights_file.write_text(json.dumps(weights, indent=0) + "\n", encoding="utf-8")
    print(f"Wrote {len(weights)} weights to {rules.guide.weights_file.name}.")


if __name__ == "__main__":
    main()
