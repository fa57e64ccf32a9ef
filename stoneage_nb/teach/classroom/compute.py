"""Slow work: where it runs, how much of it is allowed, and how far it has come."""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from time import monotonic
from typing import Any, Generic, TypeVar

from stoneage_nb.core.errors import StoneAgeError

T = TypeVar("T")

_SECONDS_BETWEEN_NEWS = 0.2

answering_a_click = ContextVar("answering_a_click", default=False)
"""A click must be answered at once, whereas a cell should end with its results ready."""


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


class _Stopped(Exception):
    pass


class Run:
    """One run of a job, as its work sees it."""

    def __init__(self, compute: Compute, total: int, on_news: Callable[[], None]) -> None:
        self.done, self.total, self.stopped = 0, total, False
        self._compute, self._on_news, self._told_at = compute, on_news, monotonic()

    def games(self, wanted: int) -> dict[str, Any]:
        """Keywords for `simulate`, `sweep` or `balance`: the capped count, where, and progress."""
        before = self.done

        def progress(done: int, total: int) -> None:
            self.total = max(self.total, before + total)
            self.advance(before + done - self.done)

        games = min(wanted, self._compute.max_games)
        return {"games": games, "executor": self._compute.executor, "progress": progress}

    def call(self, function: Callable[..., T], *args: object) -> T:
        """A short piece of the work, on the executor. The function and arguments must pickle."""
        if self._compute.executor is None:
            return function(*args)
        return self._compute.executor.submit(function, *args).result()

    def advance(self, steps: int) -> None:
        """Report progress. This is also where stopped work ends."""
        if self.stopped:
            raise _Stopped
        self.done += steps
        if monotonic() - self._told_at > _SECONDS_BETWEEN_NEWS:
            self._on_news()
            self._told_at = monotonic()


class Job(Generic[T]):
    """Work that can be started again and again. Only the latest run counts."""

    def __init__(self, compute: Compute, on_news: Callable[[], None]) -> None:
        self.result: T | None = None
        self.problem = ""
        self.run: Run | None = None
        """The run under way, if there is one."""
        self._compute, self._on_news = compute, on_news

    def start(self, work: Callable[[Run], T], total: int = 0) -> None:
        """From a click, `work` runs in a thread; from a cell it is done when this returns."""
        self.stop()
        self.problem = ""
        loop = None
        if answering_a_click.get():
            with suppress(RuntimeError):
                loop = asyncio.get_running_loop()

        def at_home(then: Callable[[], None]) -> None:
            if loop is None:
                then()
            else:
                with suppress(RuntimeError):  # The loop has closed.
                    loop.call_soon_threadsafe(then)

        run = self.run = Run(self._compute, total, lambda: at_home(self._on_news))

        def attempt() -> None:
            result, problem = None, "The work broke off before it was done; try again."
            try:
                result, problem = work(run), ""
            except _Stopped:
                pass
            except StoneAgeError as error:
                problem = str(error)
                if loop is None and not answering_a_click.get():
                    raise
            finally:
                at_home(lambda: self._finish(run, result, problem))

        if loop is None:
            attempt()
        else:
            threading.Thread(target=attempt, daemon=True).start()
            self._on_news()

    def stop(self) -> None:
        if self.run:
            self.run.stopped, self.run = True, None

    def clear(self) -> None:
        """Stop, and forget a result that no longer fits the controls."""
        self.stop()
        self.result, self.problem = None, ""

    def _finish(self, run: Run, result: T | None, problem: str) -> None:
        if run is self.run:
            self.run, self.result, self.problem = None, result, problem
            self._on_news()
