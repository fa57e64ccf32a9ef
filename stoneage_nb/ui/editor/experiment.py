"""One quick simulation of a pack beside another, which runs without freezing the screen."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import replace
from time import monotonic
from typing import Any

from stoneage_nb.core.errors import StoneAgeError
from stoneage_nb.lab.packs import Pack
from stoneage_nb.lab.plan import make_plan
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
        from stoneage_nb.lab.runner import Job, Runner
        from stoneage_nb.ui.editor.findings import Side, findings_html  # Loads pandas and SciPy.

        sides: list[Side] = []

        def progress(done: int, total: int) -> None:
            if not self._running:
                raise _Stopped
            self._played = self.games * len(sides) + done
            advance()

        try:
            for name, pack in self.packs.items():
                plan = make_plan(pack.game, self.seats, _SEED, {**self.options, "cards": pack})
                job = Job(replace(plan, count_uses=len(self.packs) > 1), range(self.games))
                # Never a pool of its own: on a server, each pupil would start one.
                with Runner(None if executor else 1, executor, progress) as runner:
                    runner.run([job])
                sides.append(Side.of(name, plan, job.rows))
        except _Stopped:
            return ""
        return findings_html(*sides) if sides[1:] else sides[0].results._repr_html_()
