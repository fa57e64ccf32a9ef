"""Where a lesson's or lab's long work runs, and how much of it is allowed."""

from concurrent.futures import Executor
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Compute:
    """What a host grants one visitor. With no executor, the work is done on this machine."""

    executor: Executor | None = None
    file_executor: Executor | None = None
    """For reading, checking and writing cards, which should not queue behind simulations."""
    max_games: int = 100_000
    """Whole games, in one simulation."""
    max_trials: int = 100_000
    """Deals or rolls, in one experiment of a lesson. A game of Gömda dalen counts as ten."""
