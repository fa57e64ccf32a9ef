"""Tells the edits that one drag of a slider makes from separate ones.

A slider reaches the state by plain assignments, often in a user's own callback. The only sign of
it is on the call stack: Panel and ipywidgets both call back while they set the slider's value.
"""

import inspect
from typing import Any

from param.parameterized import Event, Watcher

_CALLING_BACK = ("param", "traitlets")
_WIDGET_LIBRARIES = ("panel", "ipywidgets")


class Drags:
    """Remembers the edit that a slider made last, which the slider's next one may replace."""

    def __init__(self) -> None:
        self._slider: Any = None
        self._handle_at: object = None
        self._release_watcher: Watcher | None = None
        self._last: tuple[int | None, int] | None = None
        self._values: dict[str, Any] = {}

    def so_far(self, slider: Any, seat: int | None, revision: int) -> dict[str, Any]:
        """What this drag has assigned. Any other change to the game ends a drag."""
        return self._values if slider is self._slider and self._last == (seat, revision) else {}

    def note(self, slider: Any, seat: int | None, revision: int, values: dict[str, Any]) -> None:
        self._last, self._values, self._handle_at = (seat, revision), values, slider.value
        if slider is self._slider:
            return
        if self._release_watcher:
            self._slider.param.unwatch(self._release_watcher)
        self._slider, self._release_watcher = slider, None
        # Only Panel's sliders say when their handle is let go.
        if hasattr(slider, "value_throttled"):
            watch = slider.param.watch
            self._release_watcher = watch(self._let_go, "value_throttled", precedence=1)

    def _let_go(self, event: Event) -> None:
        # When Python moves the handle, Panel reports the new value here first. That is no release.
        if event.new == self._handle_at:
            self._last = None


def moving_slider() -> Any:
    """The slider whose change has led to this call, or None."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if frame.f_globals.get("__name__", "").partition(".")[0] in _CALLING_BACK:
            for value in frame.f_locals.values():
                owner = value.inst if type(value) is Watcher else value
                if any(map(_is_slider, type(owner).__mro__)):
                    return owner
    return None


def _is_slider(kind: type) -> bool:
    return kind.__name__.endswith("Slider") and kind.__module__.startswith(_WIDGET_LIBRARIES)
