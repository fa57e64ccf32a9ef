"""Turns a referee's changes into param events: first for users' watchers, then for screens."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar, cast
from weakref import WeakMethod

import param
from param.parameterized import batch_call_watchers, discard_events, edit_constant

from stoneage_nb.live.model import Mirror
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.watchers import any_watcher_assigns

T = TypeVar("T")

READINGS = ("name", "move", "to_move", "over", "winners")
"""The parameters of a game that follow its referee."""


class Reading(param.Parameter[T]):
    """A read-only parameter that asks the referee, so it is right even before its event is sent."""

    __slots__ = ()

    def __init__(self, default: T, doc: str) -> None:
        super().__init__(default, doc=doc, constant=True)

    def __get__(self, game: Any, kind: Any = None) -> T:
        if game is None:
            return cast(T, self.default)
        return cast(T, getattr(game._referee, "now" if self.name == "move" else str(self.name)))


class Publisher:
    """A referee's listener. A watcher's error is kept back until all the work is done."""

    def __init__(self, game: Any, referee: Referee) -> None:
        self.game, self._referee = game, referee
        self._mirror: Mirror | None = None
        self._revision, self._published = referee.revision, self._readings()
        self._failure: Exception | None = None
        self._edited_by_watcher = False

    @property
    def state(self) -> Any:
        if self._mirror is None:
            self._mirror = Mirror(self._referee)
        self._mirror.catch_up()
        return self._mirror.state

    @property
    def watchers_edit(self) -> bool:
        """Whether a watcher has edited the game, or has code that would."""
        if self._edited_by_watcher or not (
            self._mirror or self.game.param.watchers.keys() & READINGS
        ):
            return self._edited_by_watcher
        state = self.state
        return any_watcher_assigns(self.game, [state, *getattr(state, "players", ())])

    def moved(self) -> None:
        with self._keeping_failure():
            self._publish(with_state=False)

    def settled(self) -> None:
        with self._keeping_failure():
            self._publish(with_state=True)
        # A round of their own, since param skips the watchers after one that raises.
        self.game._announcements += 1
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def watch_weakly(self, method: Callable[[], None]) -> Callable[[], None]:
        """Call a screen's method after each announcement. Returns the function that ends this."""
        held = WeakMethod(method)

        def call(event: object) -> None:
            if (alive := held()) is None:
                stop()
                return
            with self._keeping_failure():
                alive()

        def stop() -> None:
            if watchers:
                self.game.param.unwatch(watchers.pop())

        watchers = [self.game.param.watch(call, "_announcements")]
        return stop

    def _publish(self, *, with_state: bool) -> None:
        game, mirror, revision = self.game, self._mirror, self._referee.revision
        old, new = self._published, self._readings()
        watchers, now = game.param.watchers, self._referee.now
        # Setting parameters costs about as much as a move, so it is done only for a watcher.
        wanted = old["name"] != new["name"] or any(name in watchers for name in READINGS)
        # No watcher runs before every parameter is up to date.
        with ExitStack() as batch:
            if wanted and revision != self._revision:
                batch.enter_context(batch_call_watchers(game))
                _send(game, old, new)
            self._revision, self._published = revision, new
            if mirror and with_state:
                mirror.publish(batch)
            elif mirror and wanted:
                mirror.catch_up()
        later = self._referee.history[now + 1 : self._referee.now + 1]
        self._edited_by_watcher |= any(step.cause == "edit" for step in later)

    def _readings(self) -> dict[str, object]:
        referee = self._referee
        to_move = referee.to_move
        return {
            "name": referee.rules.name,
            "move": referee.now,
            "to_move": to_move,
            "over": not to_move,
            "winners": referee.winners,
        }

    @contextmanager
    def _keeping_failure(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._failure = self._failure or error


def _send(game: param.Parameterized, old: dict[str, object], new: dict[str, object]) -> None:
    with edit_constant(game):
        with discard_events(game):
            for name, value in old.items():
                object.__setattr__(game, name, value)
        if old["move"] == new["move"]:  # Another position under the same number, as in a new deal.
            game.param.trigger("move")
        for name, value in new.items():
            if value != old[name]:
                object.__setattr__(game, name, value)
