"""Moves a room's bots without ever keeping the server from other rooms for long."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Executor
from contextvars import Context
from functools import partial
from time import monotonic

from stoneage_nb.app import workers
from stoneage_nb.app.records import Recipe
from stoneage_nb.core.errors import BotError, StoneAgeError
from stoneage_nb.core.moves import Action
from stoneage_nb.live.referee import BotTurn, Referee
from stoneage_nb.live.thinking import later

_SLICE = 0.02
_PAUSE = 0.04
_BOT_FAILED = "A bot could not find its move. The server keeps trying."

log = logging.getLogger(__name__)


def soon(callback: Callable[[], None], seconds: float = 0) -> bool:
    """Schedule a call outside any one visitor's session. False if no event loop runs."""
    try:
        loop = asyncio.get_running_loop()
    except RuntimeError:
        return False
    if seconds:
        loop.call_later(seconds, callback, context=Context())
    else:
        loop.call_soon(callback, context=Context())
    return True


class BotDriver:
    def __init__(
        self, referee: Referee, recipe: Recipe, executor: Executor | None, told: Callable[[], None]
    ) -> None:
        """`told` is called when `trouble` changes."""
        self._referee, self._recipe, self._executor, self._told = referee, recipe, executor, told
        self._busy = self._stopped = False
        self.trouble = ""
        """Why the bots are stuck, in words that give nothing away."""

    def stop(self) -> None:
        self._stopped = True

    def wake(self) -> None:
        """Play the replies that are due, then announce all that has changed."""
        referee, until, trouble = self._referee, monotonic() + _SLICE, ""
        try:
            while not (self._busy or self._stopped) and (turn := referee.bot_turn()):
                if turn.bot.slow:
                    self._think_elsewhere(turn)
                    return
                if monotonic() > until and soon(self._resume, _PAUSE):
                    self._busy = True
                else:
                    referee.record(turn.think(), "bot")
        except StoneAgeError as error:
            trouble = self._in_words(error)
        finally:
            referee.announce()
        self._set_trouble(trouble)

    def _resume(self) -> None:
        self._busy = False
        self.wake()

    def _think_elsewhere(self, turn: BotTurn) -> None:
        referee = self._referee
        asked = (referee.revision, referee.players)

        def play(action: Action) -> None:
            self._busy = False
            if not self._stopped and asked == (referee.revision, referee.players):
                referee.record(action, "bot")
                self._set_trouble("")
            self.wake()

        def give_up(error: StoneAgeError) -> None:
            self._busy = False
            self._set_trouble(self._in_words(error))

        self._busy = True
        work = partial(workers.think, self._recipe, turn.bot, turn.view, [*turn.actions], turn.seed)
        later(work, play, give_up, self._executor)

    def _in_words(self, error: StoneAgeError) -> str:
        # A bot's error names the seed, and may name its cards.
        words = _BOT_FAILED if isinstance(error, BotError) else str(error)
        if words != self.trouble:
            log.error("A bot's move failed: %s", error)
        return words

    def _set_trouble(self, trouble: str) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self._told()
