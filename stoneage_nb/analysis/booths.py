"""A user's bot in a process of its own, so that one that hangs or crashes Python costs one game.

A plain subprocess, because a Dask worker may not start one through `multiprocessing`.
"""

import os
import pickle
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from secrets import token_hex
from threading import Lock, Thread, get_ident
from time import monotonic, sleep
from typing import IO, Any, cast

from stoneage_nb.analysis.batches import leave_interrupts_to_parent
from stoneage_nb.bots.bot import Bot, offered_action
from stoneage_nb.core.by_value import dumps
from stoneage_nb.core.errors import Forfeit, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, Policy, View
from stoneage_nb.core.rules import Box

STRIKES = 3
"""After so many hangs or crashes a process stops asking the bot, since each costs seconds."""
_TO_START, _IDLE, _TICK = 120, 5, 0.05

_booths: dict[tuple[str, int], "Booth"] = {}
"""By entry and thread."""
_strikes: Counter[str] = Counter()


@dataclass(frozen=True, repr=False, kw_only=True)
class Entered(Bot):
    """A user's bot in a tournament. Whatever goes wrong with it is a `Forfeit`."""

    bot: Bot
    seconds: float | None
    """The most for a move. With None it plays in this process, where nothing can stop it."""
    token: str = field(default_factory=token_hex)

    def policy(self, box: Box) -> Policy:
        if self.seconds is None:
            return partial(_answer, self.bot.policy(box))
        return partial(self._ask, box, self.seconds)

    def _ask(
        self, box: Box, seconds: float, view: View, actions: Sequence[Action], rng: Random
    ) -> Action:
        if _strikes[self.token] >= STRIKES:
            raise Forfeit(
                _("It was not asked again after it had hung or crashed {n} times.", n=STRIKES)
            )
        key = self.token, get_ident()
        if not (booth := _booths.get(key)) or not booth.hold(seconds):
            booth = _booths[key] = Booth(key)
            booth.exchange(pickle.dumps(sys.path) + dumps((box, self.bot)))
            booth.hold(seconds)
        answer: Action = booth.exchange(pickle.dumps((view, actions, rng)))
        return answer


class Booth:
    """A watchdog ends its process when a move is late, and when it has long been idle."""

    def __init__(self, key: tuple[str, int]) -> None:
        start = (
            "import pickle, sys; sys.path = pickle.load(sys.stdin.buffer); "
            f"from {__name__} import serve; serve()"
        )
        pipe = subprocess.PIPE
        self._process = subprocess.Popen([sys.executable, "-c", start], stdin=pipe, stdout=pipe)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._answers = cast(IO[bytes], self._process.stdout)
        self._key, self._lock, self._ended = key, Lock(), False
        self._allowed, self._deadline = float(_TO_START), monotonic() + _TO_START
        Thread(target=self._watch, daemon=True).start()

    def hold(self, seconds: float) -> bool:
        """Keeps it alive for that long from now, unless it has ended."""
        with self._lock:
            self._allowed, self._deadline = seconds, monotonic() + seconds
            return not self._ended

    def exchange(self, request: bytes) -> Any:
        try:
            self._requests.write(request)
            self._requests.flush()
            answer = pickle.load(self._answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            late = self._ended
            self._end()
            _strikes[self._key[0]] += 1
            slow = _("It took over {seconds:g} s for a move.", seconds=self._allowed)
            raise Forfeit(slow if late else _("It crashed Python.")) from None
        except BaseException:
            self._end()
            raise
        self.hold(_IDLE)
        if isinstance(answer, str):
            raise Forfeit(answer)
        return answer

    def _watch(self) -> None:
        while not self._ended:
            sleep(_TICK)
            with self._lock:
                self._ended = self._ended or monotonic() > self._deadline
        self._end()
        for pipe in (self._requests, self._answers):
            with suppress(OSError):
                pipe.close()
        if _booths.get(self._key) is self:
            _booths.pop(self._key, None)

    def _end(self) -> None:
        self._ended = True
        self._process.kill()
        self._process.wait()


def _answer(policy: Policy, view: View, actions: Sequence[Action], rng: Random) -> Action:
    try:
        chosen: object = policy(view, list(actions), rng)
    except (Exception, SystemExit) as error:
        cause = _("It raised {kind}: {text}", kind=type(error).__name__, text=str(error))
        raise Forfeit(cause) from None
    if (action := offered_action(chosen, actions)) is None:
        raise Forfeit(_("It returned {value}, which it was not offered.", value=shown(chosen)))
    return action


def serve() -> None:
    """The booth's own side. It answers with an action, or with a text on what went wrong."""
    leave_interrupts_to_parent()
    requests, answers = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # A bot's prints must not mix with its answers.
    Thread(target=_end_with_parent, args=[os.getppid()], daemon=True).start()
    box, bot = pickle.load(requests)
    policy, answer = bot.policy(box), cast(Action | str | None, None)
    with suppress(EOFError, BrokenPipeError):
        while True:
            pickle.dump(answer, answers)
            answers.flush()
            try:
                answer = _answer(policy, *pickle.load(requests))
            except Forfeit as forfeit:
                answer = forfeit.cause


def _end_with_parent(parent: int) -> None:
    while os.getppid() == parent:
        sleep(1)
    os._exit(1)
