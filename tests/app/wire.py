"""A visitor with real websockets but no browser: it opens a Panel page on loopback."""

import asyncio
import json
import re
import secrets
from itertools import count

from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 60


class Wire:
    """A Panel page whose one component names our `socket`, or has `request` and `frame`."""

    def __init__(self, url, key=None):
        self.url, self.key = url, key or secrets.token_hex(16)
        self.text, self.received, self.lost = "{}", 0, False
        self.on_frame = lambda: None
        self._frame, self._numbers, self._changed = None, count(1), asyncio.Event()

    async def connect(self, query="", origin=None, token=None):
        page = await AsyncHTTPClient().fetch(self.url + query, request_timeout=PATIENCE)
        token = token or re.search(r'"token":"([^"]+)"', page.body.decode())[1]
        headers = {"Origin": origin or "/".join(self.url.split("/")[:3])}
        address = f"ws{self.url.removeprefix('http').rstrip('/')}/ws"
        request = HTTPRequest(address, headers=headers, request_timeout=PATIENCE)
        self._socket = await websocket_connect(request, subprotocols=["bokeh", token])
        self._socket.protocol.set_nodelay(True)  # As a browser does.
        await self._read()
        self._write("PULL-DOC-REQ", {})
        self.document = await self._read()
        if self.lost:
            raise ConnectionError("The server closed the websocket.")
        (root, *_) = json.loads(self.document)["doc"]["roots"]
        self._model = root["attributes"]["data"]["id"]
        ready = {"type": "event", "name": "document_ready", "values": {"type": "map"}}
        self._patch({"kind": "MessageSent", "msg_type": "bokeh_event", "msg_data": ready})
        self._frames, self.close_code = None, None
        if path := root["attributes"]["data"].get("attributes", {}).get("socket"):
            request = HTTPRequest(address.removesuffix("ws") + path, headers=headers)
            self._frames = await websocket_connect(request)
            self._frames.protocol.set_nodelay(True)
        self._listening = asyncio.create_task(self._listen_to_frames() if path else self._listen())
        return self

    async def visit(self, **query):
        """Open one of the web app's pages."""
        await self.connect(f"?page={query.get('page', '')}")
        await self.ask("hello", key=self.key, base=self.url, **query)
        await self.until(lambda: self.frame["data"]["view"] != "waiting")
        return self

    async def _read(self):
        """A message's content, which follows its header and metadata."""
        for _ in range(3):
            if (part := await self._socket.read_message()) is None:
                self.lost = True
                return None
        self.received += len(part)
        return part

    async def _listen(self):
        while (content := await self._read()) is not None:
            for event in json.loads(content).get("events", ()):
                if event.get("attr") == "frame":
                    self._take(event["new"])
        self._changed.set()

    async def _listen_to_frames(self):
        while (message := await self._frames.read_message()) is not None:
            self.received += len(message)
            self._take(message.partition("\n")[0])
        self.lost, self.close_code = True, self._frames.close_code
        self._changed.set()

    def _take(self, frame):
        self.text, self._frame = frame, None
        self.on_frame()
        self._changed.set()

    def _write(self, kind, content):
        for part in ({"msgid": str(next(self._numbers)), "msgtype": kind}, {}, content):
            self._socket.write_message(json.dumps(part))

    def _patch(self, event):
        self._write("PATCH-DOC", {"events": [event]})

    def send_text(self, text):
        if self._frames:
            self._frames.write_message(text)
            return
        model = {"id": self._model}
        self._patch({"kind": "ModelChanged", "model": model, "attr": "request", "new": text})

    async def ask(self, request, to=(), **args):
        """Send a request, and wait for its answer."""
        name = f"wire-{next(self._numbers)}"
        self.send_text(json.dumps({"id": name, "type": request, "to": to, "args": args}))
        await self.until(lambda: self.frame.get("answers") == name)

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                if self.lost:
                    raise ConnectionError("The server closed the websocket.")
                self._changed.clear()
                await self._changed.wait()

    @property
    def frame(self):
        self._frame = self._frame or json.loads(self.text)
        return self._frame

    def part(self, *path):
        """A part's data, or None if it is not on the page."""
        part = self.frame
        for name in path:
            if (part := part["parts"].get(name)) is None:
                return None
        return part["data"]

    async def close(self):
        self._socket.close()
        if self._frames:
            self._frames.close()
        self._listening.cancel()
