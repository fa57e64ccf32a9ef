"""Keeps a current picture beside a widget, for a notebook that is opened without its kernel.

JupyterLab draws an output anew whenever it is updated, and shows an error for a widget that is
gone even if the same output has a picture. So there, the picture is an output of its own, and a
style shows either it or the widget.
"""

from html import escape
from typing import Any
from weakref import ref

from IPython.core.getipython import get_ipython
from IPython.display import display, update_display
from ipywidgets import widget_serialization

from stoneage_nb.core.messages import _, render, speaking
from stoneage_nb.core.pausing import in_browser
from stoneage_nb.live.jobs import running_loop
from stoneage_nb.ui.hosting import Hosted

SVG = "image/svg+xml"
_READABLE = (SVG, "text/markdown")
_SETTLING = 0.5
"""Seconds from a change to its picture, so that a run of moves costs one."""

# The outputs are a note, the widget and the picture. An error is a text with no element in it.
_NOTE = ".jp-OutputArea-child:has(> * > .stoneage-stand-in)"
_LIVE = ".jp-OutputArea-output > div"
_STYLE = (
    f"{_NOTE}:has(+ * {_LIVE}), {_NOTE} + :has({_LIVE}) + *, "
    f"{_NOTE} + * > .jp-OutputArea-output:not(:has(*)) {{ display: none !important }}"
)


def picture_of(screen: Hosted) -> dict[str, str]:
    with speaking(screen.language):
        picture = screen.still()
    return {SVG: picture} if picture else {}


def show(data: dict[str, Any], metadata: dict[str, Any]) -> None:
    """Display the mimebundle of a screen."""
    if not _asked_by_jupyterlab():
        display(data, metadata=metadata, raw=True)
        return
    model = data["application/vnd.jupyter.widget-view+json"]["model_id"]
    widget = widget_serialization["from_json"](f"IPY_MODEL_{model}", None)
    with speaking(widget.screen.language):
        line = escape(render(_("Run this cell to begin.")))
    note = f'<style>{_STYLE}</style><p class="stoneage-stand-in"><i>{line}</i></p>'
    picture = {"text/plain": ""} | {kind: data.pop(kind) for kind in _READABLE if kind in data}
    display({"text/html": note}, raw=True)
    display(data, metadata=metadata, raw=True)
    widget.stand_in = widget.stand_in or StandIn(widget)
    display(picture, raw=True, display_id=widget.model_id)
    widget.stand_in.shown = picture


def _asked_by_jupyterlab() -> bool:
    """Only JupyterLab and Notebook 7 tell the kernel which cells were deleted."""
    if in_browser():  # JupyterLite, whose kernel does not pass the request on.
        return True
    request = getattr(get_ipython(), "parent_header", None) or {}
    return "deletedCells" in request.get("metadata", {})


class StandIn:
    """Updates the picture wherever one widget has been shown."""

    def __init__(self, widget: Any) -> None:
        self.shown: dict[str, str] = {}
        self._widget, self._loop, self._due = ref(widget), running_loop(), False
        widget.observe(self._changed, "frame")

    def _changed(self, change: Any) -> None:
        if self._loop and not self._due and not self._loop.is_closed():
            self._due = True
            self._loop.call_soon_threadsafe(self._loop.call_later, _SETTLING, self._update)

    def _update(self) -> None:
        self._due = False
        if (widget := self._widget()) is None or widget.comm is None:
            return
        if (picture := self.shown | picture_of(widget.screen)) != self.shown:
            self.shown = picture
            update_display(picture, raw=True, display_id=widget.model_id)
