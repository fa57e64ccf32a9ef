"""Reads and clicks a lesson's screen as its script would."""

import json

from tests.ui.screens import frame, send


def nodes(tree):
    for node in tree:
        if isinstance(node, dict):
            yield node
            yield from nodes(node.get("in", ()))


def words(node):
    if isinstance(node, str):
        return node
    own = node["face"]["name"] if "face" in node else node.get("with", {}).get("html", "")
    return own + "".join(map(words, node.get("in", ())))


class Pupil:
    def __init__(self, screen, to=()):
        self.screen, self.to = screen, to

    @property
    def text(self):
        return "".join(map(words, frame(self.screen, self.to)["blocks"]))

    @property
    def notice(self):
        return frame(self.screen, self.to)["notice"]

    def handles(self, event, label=""):
        return [
            node["with"][event]
            for node in nodes(frame(self.screen, self.to)["blocks"])
            if event in node.get("with", {})
            and label in words(node) + node["with"].get("aria-label", "")
        ]

    def press(self, label, nth=0):
        send(self.screen, "press", self.to, handle=self.handles("press", label)[nth])

    def slide(self, label, value):
        send(self.screen, "change", self.to, handle=self.handles("change", label)[0], value=value)

    def answer(self, value, nth=0):
        send(self.screen, "submit", self.to, handle=self.handles("submit")[nth], value=value)

    def download(self, label):
        args = {"handle": self.handles("press", label)[0]}
        self.screen.receive(json.dumps({"type": "press", "to": list(self.to), "args": args}))
        return json.loads(self.screen.frame)["download"]
