"""Long work beside the event loop, with progress and Stop.

Work is a function of a `Run`. It gets a thread of its own, from which `run.call` sends pieces to
an executor. Work that is a generator pauses at each `yield`, so it can instead be run in slices
on the loop's own thread, as all work is in a browser. All callbacks are made on the thread that
started the job.
"""

import logging
import sys
import threading
from collections.abc import Callable, Generator
from concurrent.futures import Executor, wait
from contextlib import suppress
from contextvars import Context
from time import monotonic
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast, overload

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.core.pausing import Pausable, finished, in_browser

if TYPE_CHECKING:
    from asyncio import AbstractEventLoop

T = TypeVar("T")

_SECONDS_BETWEEN_NEWS = 0.2
_SECONDS_TO_NOTICE_A_STOP = 0.1
_SECONDS_A_TURN = 0.02
"""For how long work that has no thread goes on, before the loop may answer a click."""

log = logging.getLogger(__name__)


def running_loop() -> "AbstractEventLoop | None":
    if "asyncio" not in sys.modules:  # Then no loop runs, and a script is spared a slow import.
        return None
    import asyncio

    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def soon(callback: Callable[[], None], seconds: float = 0) -> bool:
    """Schedule a call outside any one visitor's session. False if no event loop runs."""
    if (loop := running_loop()) is None:
        return False
    if seconds:
        loop.call_later(seconds, callback, context=Context())
    else:
        loop.call_soon(callback, context=Context())
    return True


class _Stopped(BaseException):
    """Ends stopped work. It is no `Exception`, so that the work's own handlers let it pass."""


class Run:
    """One run of a job, as its work sees it."""

    def __init__(
        self, executor: Executor | None = None, on_news: Callable[[], None] = lambda: None
    ) -> None:
        self.executor = executor
        self.done = 0
        self.total = 0
        """0 while it is not known."""
        self.stopped = False
        self._on_news, self._told_at = on_news, monotonic()

    def call(self, function: Callable[..., T], *args: object) -> T:
        """One piece of the work, on the executor if there is one. Then all of it must pickle."""
        self._end_if_stopped()
        if self.executor is None:
            return function(*args)
        future = self.executor.submit(function, *args)
        try:
            while not wait([future], _SECONDS_TO_NOTICE_A_STOP).done and not future.cancelled():
                self._end_if_stopped()
            return future.result()
        finally:
            future.cancel()

    @overload
    def piece(self, function: Callable[..., Pausable[T]], *args: object) -> Pausable[T]: ...
    @overload
    def piece(self, function: Callable[..., Pausable[T] | T], *args: object) -> Pausable[T]: ...
    def piece(self, function: Callable[..., Pausable[T] | T], *args: object) -> Pausable[T]:
        """Like `call`, for a piece that may pause. On an executor it never does."""
        if self.executor is not None:
            return cast(T, self.call(_whole, function, *args))
        self._end_if_stopped()
        return (yield from _as_pausable(function, *args))

    def advance(self, amount: int = 1) -> None:
        """Report progress. Stopped work ends here."""
        self._end_if_stopped()
        self.done += amount
        if monotonic() - self._told_at > _SECONDS_BETWEEN_NEWS:
            self._on_news()
            self._told_at = monotonic()

    def report(self, done: int, total: int) -> None:
        """Like `advance`, in the form of a simulation's `progress` callback."""
        self.total = total
        self.advance(done - self.done)

    @overload
    def complete(self, work: "Callable[[Run], Pausable[T]]") -> T: ...
    @overload
    def complete(self, work: "Callable[[Run], Pausable[T] | T]") -> T: ...
    def complete(self, work: "Callable[[Run], Pausable[T] | T]") -> T:
        """Do all of the work in this thread."""
        slices = _as_pausable(work, self)
        try:
            while True:
                next(slices)
                self.advance(0)
        except StopIteration as end:
            return cast(T, end.value)
        finally:
            slices.close()

    def _end_if_stopped(self) -> None:
        if self.stopped:
            raise _Stopped


def _as_pausable(function: Callable[..., Pausable[T] | T], *args: object) -> Pausable[T]:
    slices = function(*args)
    return cast(T, (yield from slices) if isinstance(slices, Generator) else slices)


def _whole(function: Callable[..., object], *args: object) -> object:
    return finished(_as_pausable(function, *args))


class Job(Generic[T]):
    """Work that can be started again and again. Only the latest run counts."""

    def __init__(
        self,
        on_news: Callable[[], None],
        executor: Executor | None = None,
        on_failure: Callable[[StoneAgeError], None] | None = None,
    ) -> None:
        """`on_news` is called when a run starts aside, makes progress, and ends unstopped."""
        self.result: T | None = None
        self.problem = ""
        """Why the last run failed, in words for the user."""
        self.run: Run | None = None
        """The run under way, if there is one."""
        self._on_news, self._executor, self._on_failure = on_news, executor, on_failure

    def start(
        self,
        work: Callable[[Run], Pausable[T] | T],
        then: Callable[[T], None] | None = None,
        *,
        total: int = 0,
        at_once: bool = False,
        in_slices: bool = False,
    ) -> None:
        """Run `work` aside, and pass its result to `then`. An error in either is a failure.

        Where no event loop runs, all is done when this returns. So it is with `at_once`, which is
        for a cell: that also raises the error of a failure. Work that must stay on this thread,
        as with a database or a screen, is done `in_slices`: one slice in each turn of the loop.
        """
        self.stop()
        self.problem = ""
        loop = None if at_once else running_loop()

        def at_home(callback: Callable[..., None], *args: Any) -> None:
            if loop is None:
                callback(*args)
            else:
                with suppress(RuntimeError):  # The loop has closed, so nobody is waiting.
                    loop.call_soon_threadsafe(callback, *args, context=Context())

        def tell() -> None:
            if run is self.run:
                self._on_news()

        def finish(result: T) -> None:
            if run is self.run:
                self.run, self.result = None, result
                try:
                    if then:
                        then(result)
                except Exception as error:
                    report(error)
                else:
                    self._on_news()

        def fail(error: BaseException) -> None:
            if run is self.run:
                self.run = None
                report(error)

        def report(error: BaseException) -> None:
            self._report(error)
            expected = isinstance(error, StoneAgeError)
            if at_once or (loop is None and not expected):
                raise error
            if not expected:
                log.error("A job failed.", exc_info=error)

        def attempt() -> None:
            try:
                result = run.complete(work)
            except BaseException as error:
                at_home(fail, error)
            else:
                at_home(finish, result)

        def next_slice(slices: Pausable[T]) -> None:
            until = monotonic() + (0 if in_slices else _SECONDS_A_TURN)
            try:
                while True:
                    run.advance(0)
                    next(slices)
                    if monotonic() >= until:
                        break
            except StopIteration as end:
                finish(end.value)
            except (Exception, _Stopped) as error:
                slices.close()
                fail(error)
            else:
                soon(lambda: next_slice(slices))

        run = self.run = Run(self._executor, lambda: at_home(tell))
        run.total = total
        if loop is None:
            attempt()
            return
        if in_slices or in_browser():
            soon(lambda: next_slice(_as_pausable(work, run)))
            self._on_news()
            return
        try:
            # A daemon, so that work that never ends does not keep Python from exiting.
            threading.Thread(target=attempt, name="stoneage job", daemon=True).start()
        except RuntimeError as error:  # The system has no thread to spare.
            fail(error)
        else:
            self._on_news()

    def call(
        self, function: Callable[[], Pausable[T] | T], then: Callable[[T], None] | None = None
    ) -> None:
        """Start work that is one piece, with no progress to tell."""
        self.start(lambda run: run.piece(function), then)

    def stop(self) -> None:
        """Nothing more is heard of the run, even if its work cannot be ended."""
        if self.run:
            self.run.stopped, self.run = True, None

    def clear(self) -> None:
        """Stop, and forget the last result."""
        self.stop()
        self.result, self.problem = None, ""

    def _report(self, error: BaseException) -> None:
        if not isinstance(error, StoneAgeError):
            cause = type(error).__name__
            error = StoneAgeError(_("The work broke off ({cause}); try again.", cause=cause))
        self.result, self.problem = None, error.message
        if self._on_failure:
            self._on_failure(error)
        self._on_news()
