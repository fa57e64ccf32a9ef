"""How a playout ends in a game that has no fitted weights.

Who wins a long playout is nearly all luck. So basic bots first play the game for a moment, and a
logistic model learns from them what the state's numbers and cards say about the winner. If it
predicts well, playouts are cut short and judged by it.
"""

from collections.abc import Iterator
from itertools import count
from math import log, sqrt
from random import Random
from typing import Any
from weakref import WeakKeyDictionary

import msgspec

from stoneage_nb.bots.playouts import LONGEST, play_on, shares, win_chances
from stoneage_nb.core.rules import Box

_PRACTICE_MOVES = 30_000
_SAMPLES_A_GAME = 12
_SHORT_GAME = 25
"""A game of fewer moves is always played to its end."""
_BEFORE_JUDGING = 4
"""A playout makes this many moves, and goes on until another seat is to move."""
_ROUNDS, _STEP = 4, 0.06
_USEFUL = 0.85
"""The model is used if, in games that it has not seen, its log loss is this share of a guess's."""

Features = dict[tuple[Any, ...], float]
Sample = tuple[Features, list[float]]


class Model:
    """A weight for each feature and side. Where all win together, the other side is defeat."""

    def __init__(self, samples: list[Sample]) -> None:
        sides, sizes = len(samples[0][1]), dict[tuple[Any, ...], float]()
        for features, _ in samples:
            for name, value in features.items():
                sizes[name] = max(sizes.get(name, 1), abs(value))
        self.weights = {name: [0.0] * sides for name in sizes}
        self._sides, rng = range(sides), Random(0)
        for number in range(1, _ROUNDS + 1):
            for features, result in rng.sample(samples, len(samples)):
                step = _STEP * 8 / sqrt(len(features)) / number
                errors = [step * (a - b) for a, b in zip(result, self(features), strict=True)]
                for name, value in features.items():
                    weights, scaled = self.weights[name], value / sizes[name] ** 2
                    for side, error in enumerate(errors):
                        weights[side] += error * scaled

    def __call__(self, features: Features) -> list[float]:
        known = [(self.weights[name], v) for name, v in features.items() if name in self.weights]
        return shares([sum([w[side] * value for w, value in known]) for side in self._sides])

    def loss(self, samples: list[Sample]) -> float:
        return -sum(
            share * log(chance or 1e-9)
            for features, result in samples
            for share, chance in zip(result, self(features), strict=True)
        )


_models: WeakKeyDictionary[Box, Model | None] = WeakKeyDictionary()
_learned: dict[tuple[object, bytes], Model | None] = {}
_REMEMBERED = 16


def finish(box: Box, state: Any, rng: Random) -> list[float]:
    """Each seat's win chance, after playing in place for as long as it tells something."""
    rules = box.rules
    if rules.guide.weights or (model := _model_for(box)) is None:
        return play_on(box, state, rng, rules.guide.rests)
    mover = None
    for moves in range(3 * _BEFORE_JUDGING):
        if not (movers := rules.to_move(state)):
            break
        if moves >= _BEFORE_JUDGING and movers[0] != mover:
            break
        rules.apply(state, box.rules.quick_basic(state, mover := movers[0], rng))
    if not rules.to_move(state):
        return win_chances(box, state)
    chances = model(_features(state))
    return [chances[0]] * box.seats if _is_together(box) else chances


def _model_for(box: Box) -> Model | None:
    if box not in _models:
        # A worker is sent a new copy of the box with every task.
        key = box.rules, msgspec.json.encode([box.seats, box.options, box.cards])
        if key not in _learned:
            if len(_learned) >= _REMEMBERED:
                _learned.clear()
            _learned[key] = _learn(box)
        _models[box] = _learned[key]
    return _models[box]


def _learn(box: Box) -> Model | None:
    games, moves = [], 0
    for seed in count():
        length, samples = _practise(box, seed)
        games.append(samples)
        moves += length + 1
        if len(games) == 20 and moves < 20 * _SHORT_GAME:
            return None
        if moves > _PRACTICE_MOVES:
            break
    seen = [sample for number, game in enumerate(games) if number % 5 for sample in game]
    unseen = [sample for game in games[::5] for sample in game]
    if not seen or not unseen:
        return None
    model, guess = Model(seen), Model([({(): 1}, result) for _, result in seen])
    plain: list[Sample] = [({(): 1}, result) for _, result in unseen]
    return model if model.loss(unseen) < _USEFUL * guess.loss(plain) else None


def _practise(box: Box, seed: int) -> tuple[int, list[Sample]]:
    """A game's length, and some of its positions with the result. None if it did not end."""
    rules, state, rng = box.rules, box.start(seed), Random(seed)
    positions: list[bytes] = []
    while movers := rules.to_move(state):
        if len(positions) > 4 * LONGEST:
            return len(positions), []
        positions.append(box.freeze(state))
        rules.apply(state, box.rules.quick_basic(state, movers[0], rng))
    result = win_chances(box, state)
    result = [result[0], 1 - result[0]] if _is_together(box) else result
    some = rng.sample(positions, min(len(positions), _SAMPLES_A_GAME))
    return len(positions), [(_features(box.thaw(frozen)), result) for frozen in some]


def _is_together(box: Box) -> bool:
    return box.rules.cooperative or box.seats == 1


def _features(state: Any) -> Features:
    """Each number and card by where it lies. A lone number, such as a pot, is the mover's."""
    mover, found = state.box.rules.to_move(state)[0], dict[tuple[Any, ...], float]()
    fields = msgspec.structs.asdict(state)
    del fields["box"], fields["chance"], fields["log"]
    for name, value in _leaves((), msgspec.to_builtins(fields)):
        name = (*name, mover) if len(name) == 1 else name
        found[name] = found.get(name, 0) + value
    found[None, mover] = 1
    return found


def _leaves(path: tuple[Any, ...], value: Any) -> Iterator[tuple[tuple[Any, ...], float]]:
    if isinstance(value, str):
        yield (*path, value), 1
    elif isinstance(value, int | float):
        yield path, value
    elif isinstance(value, dict):
        for key, item in value.items():
            yield from _leaves((*path, key), item)
    elif value:
        for place, item in enumerate(value):
            yield from _leaves(path if isinstance(item, str) else (*path, place), item)
