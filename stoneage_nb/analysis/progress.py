"""Tells how far a run has come: by a callback, or by a bar in a notebook or terminal."""

import os
import sys
from collections.abc import Callable
from time import monotonic
from typing import Any

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import pgettext, render
from stoneage_nb.core.pausing import in_browser
from stoneage_nb.core.values import plain

Progress = bool | Callable[[int, int], object] | None

PATIENCE = 1.0
"""The seconds that a run may take before it gets a bar that nobody asked for."""


def _someone_watches() -> bool:
    if os.environ.get("TQDM_DISABLE"):
        return False
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return hasattr(shell, "kernel") or bool(sys.stderr and sys.stderr.isatty())


class Meter:
    def __init__(self, progress: Progress) -> None:
        progress = plain(progress)
        if not (progress is None or isinstance(progress, bool) or callable(progress)):
            raise SetupError(
                f"progress must be True, False or a function (done, total), not {shown(progress)}."
            )
        self.done = self.total = 0
        self._callback = progress if callable(progress) else None
        self._bar: Any = None
        self._bar_due: float | None = None
        if progress is True or (progress is None and _someone_watches()):
            self._bar_due = monotonic() + (0 if progress else PATIENCE)

    def advance(self, games: int) -> None:
        self.done += games
        if self._callback and games:
            self._callback(self.done, self.total)
        if self._bar is not None:
            self._bar.update(games)
        elif self._bar_due is not None and monotonic() >= self._bar_due:
            from tqdm.auto import tqdm  # Loads ipywidgets, which a short run can do without.

            if in_browser():
                tqdm.monitor_interval = 0  # Its monitor is a thread.
            self._bar = tqdm(
                total=self.total,
                initial=self.done,
                desc=render(pgettext("progress", "Playing")),
                unit=" " + render(pgettext("progress", "games")),
                leave=False,
                disable=False,
            )

    def next_stage(self, games: int) -> None:
        """More games are to come. A notebook's bar cannot grow, so it gives way to a new one."""
        self.close()
        self.total += games

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
