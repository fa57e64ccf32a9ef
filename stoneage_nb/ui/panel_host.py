"""Shows a screen as a Panel viewable."""

from functools import cache, partial
from pathlib import Path
from typing import Any

import panel as pn
import param
from bokeh.document.events import RootAddedEvent
from panel.custom import JSComponent
from panel.models.comm_manager import CommManager

from stoneage_nb.ui.bundle import bundle
from stoneage_nb.ui.hosting import Hosted
from stoneage_nb.ui.inbox import inbox

_EXTENSION_COMM = "hv-extension-comm"
"""The comm target that `pn.extension()` registers in a kernel."""


class ScreenPane(JSComponent):
    __abstract = True

    kit = param.String(doc="The screen's kit, as JSON.")
    frame = param.String(doc="The screen's frame, as JSON.")
    socket = param.String(doc="If given, the websocket that carries kits, frames and requests.")

    def __init__(self, **params: Any) -> None:
        super().__init__(sizing_mode="stretch_width", margin=0, **params)  # type: ignore[no-untyped-call, unused-ignore]
        self._screen: Hosted | None = None

    def follow(self, screen: Hosted) -> None:
        """Carry a screen's frames and requests over Panel's own channel."""
        self._screen, deliver = screen, inbox(screen.receive)

        def show(*events: Any) -> None:
            self.param.update(kit=screen.kit, frame=screen.frame)

        async def receive_on_loop(text: str) -> None:
            screen.receive(text)

        def receive(event: Any) -> None:
            text = str(event.data)
            if pn.state.curdoc and pn.state.curdoc.session_context:
                # A server calls plain functions in worker threads, and coroutines on its loop.
                pn.state.execute(partial(receive_on_loop, text))
            else:
                deliver(text)

        screen.redraw()
        show()
        screen.param.watch(show, ["kit", "frame"])
        self.on_msg(receive)

    def get_root(self, doc: Any = None, comm: Any = None, preprocess: bool = True) -> Any:
        if doc is not None and comm is not None:
            doc.on_change(_send_clicks_at_once)
        return super().get_root(doc, comm, preprocess)

    def __repr__(self, depth: int = 0) -> str:
        return repr(self._screen) if self._screen else f"<The screen at {self.socket}>"


def _send_clicks_at_once(event: Any) -> None:
    """In a notebook, Panel would hold each message for 50 ms in case more follow."""
    if isinstance(event, RootAddedEvent) and isinstance(event.model, CommManager):
        event.model.update(debounce=0)


@cache
def pane_type(script: Path) -> type[ScreenPane]:
    # Panel tells its components apart by their class names.
    name = f"StoneAge{script.parent.name.title()}{script.stem.title()}"
    return type("".join(filter(str.isalnum, name)), (ScreenPane,), {"_esm": bundle(script)})


def as_panel(screen: Hosted) -> ScreenPane:
    pane = pane_type(screen.script)()
    pane.follow(screen)
    if pn.state.curdoc is None:
        _load_extension()
    return pane


@cache
def _load_extension() -> None:
    """Put Panel's scripts into the notebook, unless the user has done so."""
    from IPython.core.getipython import get_ipython

    shell: Any = get_ipython()  # type: ignore[no-untyped-call, unused-ignore]
    if hasattr(shell, "kernel") and _EXTENSION_COMM not in shell.kernel.comm_manager.targets:
        pn.extension(inline=True)
