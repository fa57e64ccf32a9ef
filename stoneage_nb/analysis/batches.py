"""A batch of games as it travels to another process, and what that process does with it."""

import pickle
import signal
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from time import perf_counter
from typing import Any, NamedTuple

from stoneage_nb.analysis.plan import Plan
from stoneage_nb.analysis.playing import play_games
from stoneage_nb.core.by_value import dumps
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.rules import Box

_STAY_HERE = "pass workers=1 to play in this process."

Played = tuple[list[tuple[Any, ...]], float]
"""Some games' rows as plain tuples, which pickle far quicker, and the seconds that they took."""


class Parcel(NamedTuple):
    """A plan, pickled by value, so that any executor can carry a bot from a notebook cell."""

    box: bytes
    rest: bytes


def wrap(plan: Plan) -> Parcel:
    try:
        rest = replace(plan, box=None)  # type: ignore[arg-type]
        return Parcel(dumps(plan.box), dumps(rest))
    except Exception as error:
        raise SetupError(
            f"These bots cannot be sent to another process ({error}); {_STAY_HERE}"
        ) from error


@lru_cache(maxsize=16)
def _box(pickled: bytes) -> Box:
    """Reading the cards can take longer than a batch's games."""
    box: Box = pickle.loads(pickled)
    return box


def play_batch(box: bytes, rest: bytes, numbers: Sequence[int]) -> Played:
    try:
        plan = replace(pickle.loads(rest), box=_box(box))
    except (ImportError, AttributeError) as error:
        raise SetupError(
            f"A worker cannot load these bots ({error}); install them there, or {_STAY_HERE}"
        ) from error
    started = perf_counter()
    return [tuple(row) for row in play_games(plan, numbers)], perf_counter() - started


def leave_interrupts_to_parent() -> None:
    """Ctrl-C reaches the whole process group, and the parent decides what it means."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
