"""Processes for slow work, at the lowest priority, so that they never hold up a move."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar

from stoneage_nb.app.records import Recipe
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.errors import BotError
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.rules import Rules
from stoneage_nb.games import added
from stoneage_nb.live.bot_loop import BotTurn

if TYPE_CHECKING:
    from loky import ProcessPoolExecutor

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 8
_IDLE_SECONDS = 120
_LONGEST_TASK_SECONDS = 300
_GRACE_SECONDS = 5
"""How long a cancelled task may go on. Most end sooner than a new process could start."""
_SECONDS_BETWEEN_LOOKS = 0.25
_ENDED = _("The server ended this work, which took too long; try again, or ask for less.")


class Workers(Executor):
    """Processes that start on first use. One that dies or hangs is replaced, and no other suffers.

    A future can be cancelled even while its task runs.
    """

    def __init__(self, longest_task_seconds: float = _LONGEST_TASK_SECONDS) -> None:
        from loky import cpu_count  # Not at the top: the static site has no loky.

        self._max_workers = min(int(cpu_count()), _MOST_WORKERS)  # Within a container's quota.
        self._longest = longest_task_seconds
        # Each thread minds one task, in a pool of one process: loky can only kill a whole pool.
        self._minders = ThreadPoolExecutor(self._max_workers, "stoneage worker")
        self._idle: deque[ProcessPoolExecutor] = deque()
        self._closed = False

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer: Future[T] = Future()
        self._minders.submit(self._answer, answer, partial(fn, *args, **kwargs))
        return answer

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._closed = True
        self._minders.shutdown()
        while self._idle:
            self._idle.pop().shutdown(wait=wait, kill_workers=True)

    def _answer(self, answer: Future[T], task: Callable[[], T]) -> None:
        try:
            result = self._carry_out(task, answer.cancelled)
        except BaseException as error:
            if answer.set_running_or_notify_cancel():
                answer.set_exception(error)
        else:
            if answer.set_running_or_notify_cancel():
                answer.set_result(result)

    def _carry_out(self, task: Callable[[], T], cancelled: Callable[[], bool]) -> T:
        if self._closed or cancelled():
            raise BotError(_ENDED)
        pool, started = self._start(task)
        deadline = time.monotonic() + self._longest
        while not wait([started], _SECONDS_BETWEEN_LOOKS).done:
            if cancelled():
                deadline = min(deadline, time.monotonic() + _GRACE_SECONDS)
            if self._closed or time.monotonic() > deadline:
                pool.shutdown(kill_workers=True)
                raise BotError(_ENDED)
        if isinstance(started.exception(), BrokenExecutor):
            raise BotError(_("A worker process of the server died; try again."))
        self._idle.append(pool)
        return started.result()

    def _start(self, task: Callable[[], T]) -> "tuple[ProcessPoolExecutor, Future[T]]":
        from loky import ProcessPoolExecutor

        with suppress(IndexError, BrokenExecutor):  # None is idle, or it died while it was.
            pool = self._idle.pop()
            return pool, pool.submit(task)
        pool = ProcessPoolExecutor(
            1, timeout=_IDLE_SECONDS, initializer=_settle, initargs=(os.getpid(), added())
        )
        return pool, pool.submit(task)


def _settle(server: int, games: list[Rules[Any, Any]]) -> None:
    """A recipe or a pack only names its game. Unpickling a user's `games` makes them known."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(AttributeError, OSError):
        os.nice(19)

    def follow_server() -> None:
        while os.getppid() == server:
            time.sleep(1)
        os._exit(0)

    # On Windows a parent's id says nothing, and the idle timeout ends a worker that is left over.
    if os.name == "posix":
        threading.Thread(target=follow_server, daemon=True).start()


def think(recipe: Recipe, bot: Bot, view: View, actions: list[Action], seed: int) -> Action:
    """A bot's choice. A recipe travels faster than its box, which a worker builds only once."""
    return BotTurn(bot, recipe.box, view, actions, seed, "A bot").think()
