"""Starts and ends the processes that play a simulation's games."""

import gc
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from multiprocessing import get_context
from pathlib import Path

from stoneage_nb.analysis.batches import leave_interrupts_to_parent
from stoneage_nb.analysis.plan import Plan


@contextmanager
def pool_for(plans: Iterable[Plan], width: int) -> Iterator[Executor]:
    """However it is left, its workers are gone."""
    if all(map(_is_quick_and_ours, plans)) and _can_fork():
        # A new interpreter takes as long to start as a thousand quick games take to play.
        from concurrent.futures import ProcessPoolExecutor

        forked = ProcessPoolExecutor(width, get_context("fork"), _settle_in)
        try:
            yield forked
        finally:
            forked.shutdown(cancel_futures=True)  # It waits for a batch or two.
    else:
        # Unlike the standard pool, loky's needs no main guard, never forks a kernel's threads,
        # and can end its workers in the middle of a task.
        import loky

        fresh = loky.ProcessPoolExecutor(width, initializer=leave_interrupts_to_parent)
        try:
            yield fresh
        finally:
            fresh.shutdown(kill_workers=True)


def _is_quick_and_ours(plan: Plan) -> bool:
    """A user's code may hang, or use a file or connection that two processes must not share."""
    return not (plan.rules.is_users or any(one.slow for one in plan.bots))


def _can_fork() -> bool:
    """It is safe only on Linux, and while there is no other thread, not even a library's."""
    try:
        return sys.platform == "linux" and len([*Path("/proc/self/task").iterdir()]) == 1
    except OSError:
        return False


def _settle_in() -> None:
    leave_interrupts_to_parent()
    gc.freeze()  # The parent's objects are neither to be copied nor finalized here.
