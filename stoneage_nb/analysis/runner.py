"""Spreads games over this process, a pool or a user's executor.

A game depends on its plan and number alone, so the rows are the same however they are spread.
"""

from collections import deque
from collections.abc import Sequence
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass, field
from functools import cached_property
from multiprocessing import current_process
from time import perf_counter
from typing import Any, Self

from stoneage_nb.analysis.batches import Parcel, Played, play_batch, wrap
from stoneage_nb.analysis.plan import Plan
from stoneage_nb.analysis.playing import Row, playing
from stoneage_nb.analysis.pools import pool_for
from stoneage_nb.analysis.progress import Meter, Progress
from stoneage_nb.bots.bot import OWN
from stoneage_nb.core.errors import BotError, SetupError, shown
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pausing import Pausable, in_browser

BATCH_SECONDS = 0.1
"""Long enough to hide the cost of sending a batch, short enough to lose little to an interrupt."""
_SMALLEST_PART = 16
"""The last batches are at least this part of a whole one, or sending them would cost more."""
WORTH_A_POOL = 1.0
"""The seconds of work left from which starting processes pays."""
MAX_WORKERS = 1024


@dataclass(eq=False)
class Workload:
    """Some games of one plan, and the rows of those that have been played."""

    plan: Plan
    numbers: Sequence[int]
    rows: list[Row] = field(default_factory=list)
    taken: int = 0
    seconds: float = 0

    @cached_property
    def parcel(self) -> Parcel:
        return wrap(self.plan)

    @property
    def left(self) -> int:
        return len(self.numbers) - self.taken

    def take(self, about: int) -> Sequence[int]:
        """The next batch. It grows with the games seen, in case the first were unusually quick."""
        fitting = int(BATCH_SECONDS * len(self.rows) / self.seconds) if self.seconds else 1
        size = max(1, min(fitting, 8 * len(self.rows), max(about, fitting // _SMALLEST_PART)))
        batch = self.numbers[self.taken : self.taken + size]
        self.taken += len(batch)
        return batch


class Runner:
    """A context for one experiment. However it is left, its workers are gone."""

    def __init__(self, workers: int | None, executor: Any, progress: Progress) -> None:
        if workers is not None and executor is not None:
            raise SetupError("An executor has its own workers; give workers or executor, not both.")
        self.interrupted = False
        self._meter = Meter(progress)
        self._wanted = None if workers is None else whole_number("workers", workers, 1, MAX_WORKERS)
        self._executor: Executor | None
        self._executor, self._width = (None, 1) if executor is None else _adapted(executor)
        self._is_borrowed = executor is not None
        self._pool = ExitStack()
        self._in_order = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self._pool.close()
        self._meter.close()

    def run(self, workloads: Sequence[Workload], *, in_order: bool = False) -> None:
        """Fill their rows, in turns or in order. An interrupt keeps what is done, if any is."""
        try:
            with closing(self.batches(workloads, in_order=in_order)) as batches:
                for _ in batches:
                    pass
        except KeyboardInterrupt:
            if not self._meter.done and not any(workload.rows for workload in workloads):
                raise
            self.interrupted = True

    def batches(self, workloads: Sequence[Workload], *, in_order: bool = False) -> Pausable[None]:
        """Like `run`, but it pauses now and then, and leaves an interrupt to its caller."""
        self._in_order = in_order
        waiting = deque(workload for workload in workloads if workload.left)
        self._meter.next_stage(sum(workload.left for workload in waiting))
        try:
            self._meter.advance(0)
            while waiting and self._executor is None:
                if (width := self._pool_width(waiting)) > 1:
                    self._start_pool(waiting, width)
                else:
                    yield from self._play_here(waiting)
            if self._executor is not None:
                yield from self._play_elsewhere(self._executor, waiting)
        finally:
            for workload in workloads:
                workload.rows.sort(key=lambda row: row.number)

    def _pool_width(self, waiting: deque[Workload]) -> int:
        if in_browser():
            return 1
        left = sum(workload.left for workload in waiting)
        if self._wanted is not None:
            return min(self._wanted, left)
        played, seconds = sum(len(j.rows) for j in waiting), sum(j.seconds for j in waiting)
        searches = any(
            one.slow and one.kind != OWN for workload in waiting for one in workload.plan.bots
        )
        long = seconds > BATCH_SECONDS / 2 and seconds * left > WORTH_A_POOL * played
        if not (searches or long):
            return 1
        try:
            travels = all(workload.parcel for workload in waiting)
        except SetupError:
            travels = False
        if travels and not current_process().daemon:
            return min(_cores(), left)
        self._wanted = 1
        return 1

    def _start_pool(self, waiting: deque[Workload], width: int) -> None:
        plans = (workload.plan for workload in waiting)
        self._executor, self._width = self._pool.enter_context(pool_for(plans, width)), width

    def _put_back(self, workload: Workload, waiting: deque[Workload]) -> None:
        if workload.left:
            waiting.insert(0 if self._in_order else len(waiting), workload)

    def _play_here(self, waiting: deque[Workload]) -> Pausable[None]:
        workload = waiting.popleft()
        batch, started = workload.take(workload.left), perf_counter()
        for row in playing(workload.plan, batch):
            if row:
                workload.rows.append(row)
            yield
        workload.seconds += perf_counter() - started
        self._put_back(workload, waiting)
        self._meter.advance(len(batch))

    def _play_elsewhere(self, executor: Executor, waiting: deque[Workload]) -> Pausable[None]:
        running: dict[Future[Played], Workload] = {}
        try:
            while waiting or running:
                while waiting and len(running) < 2 * self._width:
                    # Batches shrink towards the end, so that the workers finish together.
                    share = sum(workload.left for workload in waiting) // (2 * self._width)
                    workload = waiting.popleft()
                    running[executor.submit(play_batch, *workload.parcel, workload.take(share))] = (
                        workload
                    )
                    self._put_back(workload, waiting)
                # The timeout lets an interrupt through on Windows, and the bar appear on time.
                done, _ = wait(running, timeout=0.25, return_when=FIRST_COMPLETED)
                self._meter.advance(sum(_collect(running.pop(one), one) for one in done))
                yield
        except BrokenExecutor as error:
            raise BotError(
                "A worker process died, as when a bot crashes Python or memory runs out; "
                "pass workers=1 to see where."
            ) from error
        finally:
            if self._is_borrowed:
                for future in running:
                    future.cancel()


def _collect(workload: Workload, future: Future[Played]) -> int:
    rows, seconds = future.result()
    workload.rows += map(Row._make, rows)
    workload.seconds += seconds
    return len(rows)


def _cores() -> int:
    from loky import cpu_count  # It respects affinity and a container's quota.

    return int(cpu_count())


def _adapted(executor: Any) -> tuple[Executor, int]:
    """A user's executor or Dask client, and how many tasks it can run at once."""
    if hasattr(executor, "get_executor") and hasattr(executor, "nthreads"):
        return executor.get_executor(pure=False), max(sum(executor.nthreads().values()), _cores())
    if not isinstance(executor, Executor):
        raise SetupError(
            "executor must be a concurrent.futures.Executor or a Dask Client, "
            f"not {shown(executor)}."
        )
    return executor, getattr(executor, "_max_workers", None) or _cores()
