"""Slow work beside the event loop, so that a thinking bot never freezes a table or a server."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Executor
from typing import TypeVar
from weakref import WeakSet

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.core.moves import Action
from stoneage_nb.live.referee import Referee

T = TypeVar("T")
Report = Callable[[StoneAgeError], None]

_waiting: WeakSet[Referee] = WeakSet()


def later(
    work: Callable[[], T], then: Callable[[T], None], report: Report, executor: Executor | None
) -> None:
    """Do `work` in the executor and go on in this thread; or all at once, if no loop runs."""

    def finish(result: Callable[[], T]) -> None:
        try:
            then(result())
        except StoneAgeError as error:
            report(error)
        except Exception as error:  # Such as a lost worker. Nobody may be left waiting for it.
            report(StoneAgeError(f"The work broke off ({type(error).__name__}); try again."))
            raise

    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        finish(work)
    else:
        loop.run_in_executor(executor, work).add_done_callback(lambda done: finish(done.result))


def let_bots_think(referee: Referee, report: Report, executor: Executor | None = None) -> None:
    """Like `Referee.let_bots_move`, but slow bots move when they are ready."""
    try:
        asyncio.get_running_loop()
    except RuntimeError:
        referee.let_bots_move()
        return
    referee.let_bots_move(slow_too=False)
    if referee in _waiting or (turn := referee.bot_turn()) is None:
        return
    revision = referee.revision

    def play(action: Action) -> None:
        _waiting.discard(referee)
        if referee.revision == revision:
            referee.record(action, "bot")
        if referee.redo_target() is None:
            let_bots_think(referee, report, executor)

    def give_up(error: StoneAgeError) -> None:
        _waiting.discard(referee)
        report(error)

    _waiting.add(referee)
    later(turn.think, play, give_up, executor)
