"""The web app with no server or browser: pages that send requests as their script would."""

import json
import random
import secrets
from base64 import b64decode, b64encode
from functools import lru_cache

from stoneage_nb.app.pages.visit import Visit
from stoneage_nb.app.site import Site

BASE = "http://localhost:5006/"

_parsed = lru_cache(maxsize=64)(json.loads)


class School:
    def __init__(self, folder):
        self.folder, self.site = folder, Site(folder)

    def restart(self):
        self.site.close()
        self.site = Site(self.folder)

    def page(self, key=None, **where):
        return Page(self.site, key, **where)

    def start(self, page, game="gomda-dalen", seats=("", ""), seed="", key=None, **options):
        """Fill in the form of "play", "room" or "class"."""
        host, sitters = self.page(key, page=page), [{"bot": bot} for bot in seats]
        return host.view("start", game=game, seats=sitters, options=options, seed=seed)

    def room(self, game="gomda-dalen", names=("Ada", "Bo"), bots=(), **options):
        """A game under way, and its players. The first is the host."""
        host = self.start("room", game, [*[""] * len(names), *bots], **options)
        players = [host, *(self.page(code=host.code) for _ in names[1:])]
        return [page.view("sit", name=name) for page, name in zip(players, names, strict=True)]

    def lesson(self, pupils, game="gomda-dalen", seats=("", "", ""), **options):
        """A class that has not started: its teacher, and its pupils."""
        teacher = self.start("class", game, seats, **options)
        names = [f"P{n}" for n in range(pupils)] if isinstance(pupils, int) else pupils
        return teacher, [self.page(code=teacher.code).view("join", name=name) for name in names]

    def referee(self, page):
        return self.site.open[page.code].referee


class Page:
    def __init__(self, site, key=None, base=BASE, address="127.0.0.1", **query):
        self.key, self.gone, self.received = key or secrets.token_hex(16), False, []
        self.visit = Visit(lambda: site, address, query.get("page", ""), lambda: self.gone)
        for name in ("kit", "frame"):
            self.visit.param.watch(lambda event: self.received.append(event.new), name)
        self.send("hello", key=self.key, base=base, **query)

    def send(self, request, to=(), **args):
        self.visit.receive(json.dumps({"type": request, "to": to, "args": args}))
        return self

    def view(self, request, **args):
        return self.send(request, ["view"], **args)

    def upload(self, request, name, data):
        return self.view(request, name=name, data=b64encode(data).decode())

    def at_room(self, request, **args):
        return self.send(request, self._room_path, **args)

    def at_table(self, request, **args):
        return self.send(request, [*self._room_path, "table"], **args)

    def play(self, action=None):
        table = self.table
        return self.at_table("play", action=action or table["actions"][0]["id"], turn=table["turn"])

    def undo(self):
        return self.at_table("undo", turn=self.table["turn"])

    def part(self, *path):
        part = _parsed(self.visit.frame)
        for name in path:
            part = part["parts"].get(name, {"data": None, "parts": {}})
        return part["data"]

    @property
    def _room_path(self):
        return ["view"] if self.showing == "room" else ["view", "room"]

    showing = property(lambda self: self.part()["view"])
    code = property(lambda self: self.part()["query"]["code"])
    data = property(lambda self: self.part("view"))
    room = property(lambda self: self.part(*self._room_path))
    table = property(lambda self: self.part(*self._room_path, "table"))
    seen = property(lambda self: self.table["scenes"][-1]["view"])
    kit = property(lambda self: json.loads(self.visit.kit)["parts"]["view"]["data"])

    @property
    def notice(self):
        return " ".join(one["text"] for one in _gathered(json.loads(self.visit.frame), "notice"))

    @property
    def download(self):
        frames = (json.loads(text) for text in reversed(self.received) if '"download":' in text)
        found = _gathered(next(frames, {"parts": {}}), "download")
        return next((b64decode(one["data"]) for one in found), None)

    def leave(self):
        self.visit.close()


def _gathered(frame, key):
    yield from filter(None, [frame.get(key)])
    for part in frame["parts"].values():
        yield from _gathered(part, key)


def play_on(players, moves, seed=0):
    """Random moves, or fewer if the game ends."""
    rng = random.Random(seed)
    for _ in range(moves):
        if not (mover := next((page for page in players if page.table["actions"]), None)):
            return
        mover.play(rng.choice(mover.table["actions"])["id"])


def finish(players):
    """Bots take over, and play to the end."""
    for page in players:
        if not page.room["over"]:
            page.at_room("call_bot", seat=page.room["seat"])
    assert all(page.table["ending"] for page in players)
