"""The one loop that lets a game's bots move: in a script, at a table, or on a server."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import contextmanager
from random import Random
from time import monotonic
from typing import NamedTuple, Protocol

from stoneage_nb.bots.bot import Bot, ask
from stoneage_nb.bots.luck import QuickRandom
from stoneage_nb.core.errors import BotError, RulesError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable, finished, in_browser
from stoneage_nb.core.rules import Box
from stoneage_nb.live.history import Cause
from stoneage_nb.live.jobs import Job, running_loop, soon
from stoneage_nb.live.players import Player

_PAUSE_SECONDS = 0.04
_WAY_ON = (
    "The game waits at the bot's turn. The next game.play, game.hint or game.actions asks the bot "
    "again, and game.undo takes back your last move."
)


class BotTurn(NamedTuple):
    """All that a bot needs for one choice, so that it can think in another thread or process."""

    bot: Bot
    box: Box
    view: View
    actions: Sequence[Action]
    seed: int
    where: str

    def think(self) -> Action:
        return finished(self.thinking())

    def thinking(self) -> Pausable[Action]:
        policy = self.bot.policy(self.box)
        rng = Random(self.seed) if self.bot.slow else QuickRandom(self.seed)
        return (yield from ask(policy, self.view, self.actions, rng, self.where))


class Refereeing(Protocol):
    """What the loop needs of the referee that owns it."""

    players: tuple[Player, ...]
    revision: int
    unannounced: bool

    @property
    def humans(self) -> tuple[int, ...]: ...
    @property
    def due_bot(self) -> int | None: ...
    @property
    def keeps_people_waiting(self) -> bool: ...
    def bot_turn(self) -> BotTurn | None: ...
    def record(self, action: Action, cause: Cause) -> None: ...
    def redo_target(self) -> int | None: ...
    def announce_move(self) -> None: ...
    def announce(self) -> None: ...
    def announcing(self, change: Callable[[], None]) -> None: ...


class BotLoop:
    """A referee's `bots`. A bot that fails keeps its turn, and is asked again at the next call."""

    slice_seconds = 0.05 if in_browser() else 0.5
    """For how long quick bots may keep the event loop before they let it go on."""

    def __init__(self, referee: Refereeing) -> None:
        self._referee = referee
        self._executor: Executor | None = None
        self._thinking: Job[Action] | None = None
        self._asked: object = None
        """The position and players that the bots are at work on aside, if they are."""
        self._held = self._stopped = False
        self._trouble = ""

    @property
    def at_work(self) -> bool:
        """Whether a reply is on its way."""
        return self._asked == self._situation()

    @property
    def trouble(self) -> str:
        """Why the bot whose turn it is has not moved."""
        return self._trouble if self._trouble and self._referee.due_bot is not None else ""

    def move_now(self) -> None:
        """Play all the replies before returning, and announce them. Raises if a bot fails."""
        try:
            self._run(aside=False)
        except BotError as error:
            if self._referee.humans:
                error.add_note(_WAY_ON)
            raise

    def wake(self, executor: Executor | None = None) -> None:
        """Like `move_now`, but it never holds up an event loop, and a failure becomes `trouble`.

        Slow bots think in `executor`, by default a thread.
        """
        self._executor = executor
        self._run(aside=running_loop() is not None, raises=False)

    def catch_up(self) -> None:
        """Play the replies that a failure or an interrupt has left undone."""
        if not (self._held or self.at_work) and self._referee.keeps_people_waiting:
            self.move_now()

    def follow(self) -> None:
        """After an undo or a new deal, nobody waits for a bot that may never answer."""
        referee = self._referee
        if self._asked not in (None, self._situation()):
            self._drop_work()
            if referee.redo_target() is None or referee.keeps_people_waiting:
                self.wake(self._executor)

    @contextmanager
    def held(self) -> Iterator[None]:
        """In this block, looking at the game does not make the bots catch up."""
        before, self._held = self._held, True
        try:
            yield
        finally:
            self._held = before

    def stop(self) -> None:
        """For good."""
        self._stopped = True
        self._drop_work()

    # For a server to change

    def _task(self, turn: BotTurn) -> Callable[[], Pausable[Action] | Action]:
        return turn.thinking

    def _in_words(self, error: BaseException) -> str:
        return error.message if isinstance(error, StoneAgeError) else _("The bot was interrupted.")

    def _set_trouble(self, trouble: str) -> None:
        self._trouble = trouble

    # The loop

    def _run(self, *, aside: bool, raises: bool = True) -> None:
        referee = self._referee

        def play() -> None:
            referee.unannounced = True
            try:
                if not (aside and self.at_work):
                    self._play_replies(aside)
            except BaseException as error:
                self._set_trouble(self._in_words(error))
                if raises or not isinstance(error, StoneAgeError):
                    raise

        # No `with self.held()`: an interrupt as it is entered or left would leave the bots held.
        before = self._held
        try:
            self._held = True
            referee.announcing(play)
            self._held = before
        except BaseException:
            self._held = before
            raise

    def _play_replies(self, aside: bool) -> None:
        self._drop_work()
        referee, until, out_of_time = self._referee, monotonic() + self.slice_seconds, False
        while not self._stopped and (turn := referee.bot_turn()):
            if aside and (turn.bot.slow or out_of_time):
                self._go_on_aside(turn)
                return
            situation = self._situation()
            referee.announce_move()
            if situation == self._situation():  # Else a watcher has changed the game.
                self._record(turn.think())
            out_of_time = monotonic() > until
        self._set_trouble("")

    def _record(self, action: Action) -> None:
        self._referee.record(action, "bot")
        self._set_trouble("")

    def _go_on_aside(self, turn: BotTurn) -> None:
        asked = self._asked = self._situation()

        def go_on(action: Action | None = None) -> None:
            if self._asked is asked:
                if action and asked == self._situation():
                    try:
                        self._record(action)
                    except RulesError as error:
                        give_up(error)
                        return
                self._drop_work()
                self.wake(self._executor)

        def give_up(error: StoneAgeError) -> None:
            self._drop_work()
            self._set_trouble(self._in_words(error))
            self._referee.announce()

        if turn.bot.slow:
            self._thinking = Job(lambda: None, self._executor, give_up)
            self._thinking.call(self._task(turn), go_on)
        else:
            soon(go_on, _PAUSE_SECONDS)

    def _drop_work(self) -> None:
        if self._asked is not None:
            if self._thinking:
                self._thinking.stop()
            self._asked = self._thinking = None

    def _situation(self) -> object:
        return self._referee.revision, self._referee.players
