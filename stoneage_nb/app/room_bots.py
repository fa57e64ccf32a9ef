"""A room's bots, which never keep the server from other rooms for long, and give no secret away."""

import logging
from collections.abc import Callable
from functools import partial

from stoneage_nb.app import workers
from stoneage_nb.app.records import Recipe
from stoneage_nb.core.errors import BotError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action
from stoneage_nb.core.pausing import Pausable, in_browser
from stoneage_nb.live.bot_loop import BotLoop, BotTurn
from stoneage_nb.live.referee import Referee

_BOT_FAILED = _("A bot could not find its move. The server keeps trying.")

log = logging.getLogger(__name__)


class RoomBots(BotLoop):
    """The site's sweep wakes them again for as long as they are in trouble."""

    slice_seconds = 0.02

    def __init__(self, referee: Referee, recipe: Recipe, on_trouble: Callable[[], None]) -> None:
        """`on_trouble` is called when `trouble` changes."""
        super().__init__(referee)
        self._recipe, self._on_trouble = recipe, on_trouble

    def _task(self, turn: BotTurn) -> Callable[[], Pausable[Action] | Action]:
        if in_browser():  # It has no processes, so the bot thinks in slices.
            return super()._task(turn)
        return partial(workers.think, self._recipe, turn.bot, turn.view, [*turn.actions], turn.seed)

    def _in_words(self, error: BaseException) -> str:
        # A bot's error names the seed, and may name its cards.
        words: str = _BOT_FAILED
        if isinstance(error, StoneAgeError) and not isinstance(error, BotError):
            words = error.message
        if words != self._trouble:
            log.error("A bot's move failed: %s", error)
        return words

    def _set_trouble(self, trouble: str) -> None:
        if trouble != self._trouble:
            super()._set_trouble(trouble)
            self._on_trouble()
