"""The websocket that carries one page's requests and frames under `stoneage serve`.

Panel's own channel would add about 5 ms of the server's time to each move at a table.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

from bokeh.server.util import check_allowlist
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from stoneage_nb.app.pages.visit import Visit
from stoneage_nb.app.site import Site

PATH = "ws/frames"
"""Below Bokeh's `ws`, so that a proxy rule for that websocket passes this one too."""
UNKNOWN_ORIGIN = 4403
"""The close code that `connection.js` explains."""

log = logging.getLogger(__name__)


class FrameSocket(WebSocketHandler):
    def initialize(self, site: Site, origins: Callable[[], list[str]]) -> None:
        self._site, self._origins = site, origins
        self._visit: Visit | None = None

    def check_origin(self, origin: str) -> bool:
        """Left to `open`: a page cannot learn why a handshake failed, but can read a close code."""
        return True

    def open(self, *args: str, **kwargs: str) -> None:
        origin = self.request.headers.get("Origin", f"//{self.request.host}")
        if not self._knows(origin):
            host = origin.rpartition("/")[2][:100]
            log.error(
                "Refused a page from %r. If it is your proxy: --origin %s", origin[:100], host
            )
            self.close(UNKNOWN_ORIGIN)
            return
        self.set_nodelay(True)  # TCP_NODELAY: send small frames at once.
        address, section = self.request.remote_ip or "", self.get_query_argument("page", "")
        self._visit = Visit(lambda: self._site, address, section, lambda: self._visit is None)
        self._visit.stream_to(self._send)

    def _knows(self, origin: str) -> bool:
        try:
            return check_allowlist(urlsplit(origin).netloc.lower(), self._origins())
        except ValueError:
            return False

    def on_message(self, message: str | bytes) -> None:
        if self._visit:
            self._visit.receive(message if isinstance(message, str) else "")

    def on_close(self) -> None:
        self._visit = None

    def _send(self, message: str) -> None:
        if self._visit is None:
            return
        with suppress(WebSocketClosedError):
            written = self.write_message(message)
            # A page that leaves in mid-message is no error.
            written.add_done_callback(lambda done: done.cancelled() or done.exception())
