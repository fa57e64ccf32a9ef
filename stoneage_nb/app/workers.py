"""Processes for slow work, at the lowest priority, so that they never hold up a move."""

import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import suppress
from typing import Any, ParamSpec, TypeVar

from stoneage_nb.app.records import Recipe
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.errors import BotError
from stoneage_nb.core.moves import Action, View
from stoneage_nb.live.referee import BotTurn

P = ParamSpec("P")
T = TypeVar("T")

_MOST_WORKERS = 8
_IDLE_SECONDS = 120


class Workers(Executor):
    """A pool that starts on first use, and again if one of its processes dies."""

    def __init__(self) -> None:
        self._max_workers = min(os.cpu_count() or 1, _MOST_WORKERS)
        self._pool: Any = None
        self._lock = threading.Lock()

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        answer: Future[T] = Future()

        def pass_on(done: Future[T]) -> None:
            if not answer.set_running_or_notify_cancel():
                return
            if isinstance(error := done.exception(), BrokenExecutor):
                answer.set_exception(BotError("A worker process of the server died; try again."))
            elif error:
                answer.set_exception(error)
            else:
                answer.set_result(done.result())

        with self._lock:
            try:
                self._pool = self._pool or self._new_pool()
                started = self._pool.submit(fn, *args, **kwargs)
            except BrokenExecutor:
                self._pool = self._new_pool()
                started = self._pool.submit(fn, *args, **kwargs)
        started.add_done_callback(pass_on)
        return answer

    def _new_pool(self) -> Any:
        from loky import ProcessPoolExecutor

        return ProcessPoolExecutor(
            self._max_workers, timeout=_IDLE_SECONDS, initializer=_settle, initargs=(os.getpid(),)
        )

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait=wait, kill_workers=True)
            self._pool = None


def _settle(server: int) -> None:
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
