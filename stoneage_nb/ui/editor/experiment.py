"""One quick simulation of a pack beside another, which runs without freezing the screen."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from time import monotonic
from typing import Any

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.lab.packs import Pack
from stoneage_nb.live.thinking import later
from stoneage_nb.ui.screen import Data

_SEED = 1
_SECONDS_BETWEEN_NEWS = 0.4


class _Stopped(Exception):
    pass


class Experiment:
    def __init__(
        self, packs: Mapping[str, Pack], seats: int, options: Mapping[str, Any], games: int
    ) -> None:
        """`packs` is the user's and perhaps one to compare with, by the names in the report."""
        self.packs, self.seats, self.options, self.games = packs, seats, options, games
        self._played = 0
        self._running = True
        self._report = self._problem = ""

    def start(self, on_news: Callable[[], None], executor: Executor | None) -> None:
        loop = None
        with suppress(RuntimeError):
            loop = asyncio.get_running_loop()
        told_at = monotonic()

        def advance() -> None:
            nonlocal told_at
            if loop and monotonic() - told_at > _SECONDS_BETWEEN_NEWS:
                told_at = monotonic()
                loop.call_soon_threadsafe(on_news)

        def finish(report: str, problem: str = "") -> None:
            self._running, self._report, self._problem = False, report, problem
            on_news()

        def fail(error: StoneAgeError) -> None:
            finish("", str(error))

        later(lambda: self._run(advance, executor), finish, fail, None)

    def stop(self) -> None:
        self._running = False

    def draw(self) -> Data:
        return {
            "running": self._running,
            "played": self._played,
            "total": self.games * len(self.packs),
            "report": self._report,
            "problem": self._problem,
        }

    def _run(self, advance: Callable[[], None], executor: Executor | None) -> str:
        from stoneage_nb.lab.comparison import compare  # These load pandas and SciPy.
        from stoneage_nb.lab.simulation import simulate

        results: list[Any] = []

        def progress(done: int, total: int) -> None:
            if not self._running:
                raise _Stopped
            self._played = self.games * len(results) + done
            advance()

        # Never a pool of its own: on a server, each pupil would start one.
        where = {"executor": executor} if executor else {"workers": 1}
        how = {"seed": _SEED, "progress": progress, **where, **self.options}
        try:
            for pack in self.packs.values():
                results.append(simulate(pack.game, self.seats, self.games, cards=pack, **how))
        except _Stopped:
            return ""
        if len(results) == 1:
            return str(results[0]._repr_html_())
        mine, other = self.packs
        return compare(*results, names=(mine, other))._repr_html_()
