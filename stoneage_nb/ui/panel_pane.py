"""A Panel component that can carry a screen over Panel's own channel."""

from functools import partial
from typing import Any

import panel as pn
import param
from panel.custom import JSComponent

from stoneage_nb.ui.hosting import Hosted
from stoneage_nb.ui.inbox import inbox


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

    def __repr__(self, depth: int = 0) -> str:
        return repr(self._screen) if self._screen else f"<The screen at {self.socket}>"
