"""Writes a static site's first door, and serves files as a plain web host does."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from unittest.mock import patch
from urllib.parse import urlsplit

from stoneage_nb.app.static_site.building import build

PYODIDE = Path(__file__).parents[2] / "node_modules" / "pyodide"


def write_first_door(folder, files=(), pyodide=PYODIDE):
    """Gives what the command would print. JupyterLite takes far longer, so its folder is empty."""
    with patch("stoneage_nb.app.static_site.second_door.write") as write:
        write.side_effect = lambda draft, *_: (draft / "lab").mkdir()
        return "\n".join(build(folder, pyodide, files))


class _Files(SimpleHTTPRequestHandler):
    def do_GET(self):
        if not self.server.offline:
            super().do_GET()

    def do_HEAD(self):
        if not self.server.offline:
            super().do_HEAD()

    def translate_path(self, path):
        return super().translate_path(urlsplit(path).path)

    def guess_type(self, path):
        untyped = self.path.startswith("http:") and path.endswith((".mjs", ".wasm"))
        return "application/octet-stream" if untyped else super().guess_type(path)

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")  # As Pyodide's public source does.
        super().end_headers()

    def log_request(self, code="-", size="-"):
        if code == 200:
            self.server.sent.append(Path(self.translate_path(self.path)))

    def log_message(self, *_):
        pass


@contextmanager
def file_server(folder):
    """It has a `url`, lists the files that it has `sent`, and can be `offline`.

    As a browser's proxy, it plays any host, and an old one that knows neither .mjs nor .wasm.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Files, directory=folder)) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/"
        server.sent, server.offline = [], False
        Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
