"""Seeded games between players of some skill, for the contract checks to look at."""

from collections.abc import Iterator
from random import Random
from typing import Any

from stoneage_nb.core.errors import RulesError, shown
from stoneage_nb.core.moves import Action
from stoneage_nb.core.rules import Box

LONGEST = 700
"""Random players may never finish, so a walk stops here."""
_SAMPLED = 0.015
"""The share of ordinary positions that are looked at closely."""


def movers(state: Any) -> list[int]:
    """The seats to move, checked."""
    seats = state.box.rules.to_move(state)
    return seats_in(seats, state.box, "to_move")


def seats_in(seats: Any, box: Box, method: str) -> list[int]:
    is_list = isinstance(seats, list | tuple | range)
    if not is_list or any(type(seat) is not int or not 0 <= seat < box.seats for seat in seats):
        raise RulesError(
            f"{method}() gives {shown(seats)}; give a list of seats from 0 to {box.seats - 1}, "
            "such as [0], or [] for nobody."
        )
    return list(seats)


def legal(state: Any) -> list[Action]:
    rules = state.box.rules
    return [move for seat in movers(state) for move in rules.legal_actions(state, seat)]


def choose(state: Any, rng: Random, skill: float) -> Action:
    """The basic bot's move with chance `skill`, and otherwise a random one."""
    rules, seat = state.box.rules, rng.choice(movers(state))
    actions: list[Action] = rules.legal_actions(state, seat)
    if rng.random() >= skill:
        return rng.choice(actions)
    chosen: Action = rules.basic(state.box, rules.view(state, seat), actions, rng)
    if chosen not in actions:
        raise RulesError(f"basic() gives {shown(chosen)}; return one of its `actions`.")
    return chosen


def walk(box: Box, seed: int, skill: float, longest: int = LONGEST) -> Iterator[Any]:
    """One game, as the same state after the deal and after each move."""
    state, rng = box.start(seed, []), Random(seed)
    yield state
    for _ in range(longest):
        if not movers(state):
            return
        box.rules.apply(state, choose(state, rng, skill))
        yield state


def samples(box: Box, seed: int, skill: float) -> Iterator[Any]:
    """Copies of some positions: the first few, the first with each verb, a few more, the last."""
    rng = Random(seed)
    met: set[str] = set()
    for number, state in enumerate(walk(box, seed, skill)):
        verbs = {move.verb for move in legal(state)}
        if number < 3 or not verbs or not verbs <= met or rng.random() < _SAMPLED:
            met |= verbs
            yield box.copy(state)
