"""A lab's screen as a pupil meets it: its words, and its buttons by their labels."""

import html
import re
from concurrent.futures import Executor, Future

from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.labs import UNITS
from tests.ui.screens import frame, send


class RightHere(Executor):
    """Starts no process, and counts the games that it is given."""

    games = 0

    def submit(self, function, /, *args):
        self.games += len(args[-1])
        done = Future()
        done.set_result(function(*args))
        return done


def open_lab(number, executor=None, max_games=1000, **controls):
    lab = UNITS[number - 1].opened(Compute(executor=executor or RightHere(), max_games=max_games))
    lab.param.update(**controls)
    return lab


def _nodes(blocks):
    for node in blocks:
        yield node
        if isinstance(node, dict):
            yield from _nodes(node.get("in", []))


def _words(blocks):
    """With each chart as it is read aloud."""
    pieces = []
    for node in _nodes(blocks):
        if isinstance(node, str):
            pieces.append(node)
        elif "face" in node:
            pieces.append(node["face"]["name"])
        elif label := re.search('aria-label="(.*?)"', node.get("with", {}).get("html", "")):
            pieces.append(f" {html.unescape(label[1])} ")
    return "".join(pieces).replace("\xa0", " ")


class Pupil:
    def __init__(self, lab):
        self.lab, self.screen = lab, UnitScreen(lab)

    def reads(self, stage=None):
        self.lab.stage = stage or self.lab.stage
        return _words(frame(self.screen)["blocks"])

    def presses(self, label):
        """Returns the notice, if the press brings one."""
        nodes = [one for one in _nodes(frame(self.screen)["blocks"]) if isinstance(one, dict)]
        button = next(n for n in nodes if "press" in n.get("with", ()) and _words([n]) == label)
        return send(self.screen, "press", handle=button["with"]["press"])["notice"]

    @property
    def game(self):
        self.reads("play")
        return self.screen.parts["table"].referee
