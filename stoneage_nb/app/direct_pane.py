"""A pane that takes the short way between a screen and its websocket.

Panel and Bokeh spend several milliseconds on each change of a parameter, which is more than a move
costs. The messages here are the same as theirs. Where the socket is not the one that we know, as
under FastAPI, they go the usual way.
"""

from typing import Any

import msgspec
import param
from tornado.websocket import WebSocketHandler

from stoneage_nb.app.bot_driver import soon
from stoneage_nb.ui.panel_host import ScreenPane

_HEADER = b'{"msgid":"frame","msgtype":"PATCH-DOC"}'
_RETRY_SECONDS = 0.002


class DirectPane(ScreenPane):
    __abstract = True

    _socket: Any = None
    _model_id = ""
    _unsent: tuple[bytes, ...] = ()

    def _server_change(
        self, doc: Any, ref: str, subpath: str | None, attr: str, old: Any, new: Any
    ) -> None:
        if self._socket is None and (socket := _socket_of(doc)):
            self._socket, self._model_id = socket, self._models[ref][0].data.id
            socket.set_nodelay(True)  # Else a message's three parts wait for each other.
        if self._socket is None:
            super()._server_change(doc, ref, subpath, attr, old, new)
        elif attr == "request":
            self._screen.receive(new)

    def _follow(self, *events: Any) -> None:
        if self._socket is None:
            super()._follow(*events)
            return
        changed = {"kind": "ModelChanged", "model": {"id": self._model_id}}
        changes = [changed | {"attr": event.name, "new": event.new} for event in events]
        self._unsent += (msgspec.json.encode({"events": changes}),)
        if any(event.name == "kit" for event in events):
            with param.parameterized.discard_events(self._screen):
                self._screen.kit = "{}"  # The browser has it, and it is most of a page's memory.
        if len(self._unsent) == 1:
            self._send()

    def _send(self) -> None:
        socket = self._socket
        if socket.ws_connection is None or socket.ws_connection.is_closing():
            self._unsent = ()
        elif not socket.write_lock._block._value:  # Bokeh is halfway through a message.
            soon(self._send, _RETRY_SECONDS)
        else:
            contents, self._unsent = self._unsent, ()
            for part in (part for content in contents for part in (_HEADER, b"{}", content)):
                written = WebSocketHandler.write_message(socket, part)
                written.add_done_callback(lambda done: done.cancelled() or done.exception())

    @classmethod
    def _render_esm(cls, compiled: Any = True, server: bool = False) -> Any:
        """As it is: Panel would dedent all of it for each visitor."""
        return cls._esm


def _socket_of(document: Any) -> Any:
    try:
        (connection,) = document.session_context.session._subscribed_connections
        socket = connection._socket
        usable = isinstance(socket, WebSocketHandler) and socket.write_lock._block._value >= 0  # type: ignore[attr-defined]
    except (AttributeError, ValueError):
        return None
    return socket if usable else None
