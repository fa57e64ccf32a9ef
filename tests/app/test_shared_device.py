"""On a screen that is passed round, no control shows a hand uncurtained, or hides a peek."""

import json
from base64 import b64encode
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.live import saves
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.history import told
from stoneage_nb.ui.table.table import Table
from tests.app.visitors import School
from tests.ui.screens import frame, send

SEATS = {"gomda-dalen": ("", "basic", ""), "jaeger-spaeher": ("", "")}


class InANotebook:
    def __init__(self, name, folder):
        players = [sa.bot() if bot else f"P{n}" for n, bot in enumerate(SEATS[name])]
        self.game = sa.new_game(name, players, seed=3)
        self.referee, self.frames = referee_of(self.game), []
        self.reload()

    def reload(self):
        if hasattr(self, "screen"):
            self.screen.close()
        self.screen, self._inspector = Table(self.referee), self.game.inspector()
        self.screen.param.watch(lambda new: self.frames.append(json.loads(new.new)), "frame")
        self.screen.redraw()

    def send(self, request, to=(), **args):
        self.screen.receive(json.dumps({"type": request, "to": to, "args": args}))

    def inspect(self, request, **args):
        send(self._inspector, request, **args)

    def close(self):
        self.screen.close()

    table = property(lambda self: json.loads(self.screen.frame)["data"])
    inspector = property(lambda self: frame(self._inspector))


class InTheWebApp:
    def __init__(self, name, folder):
        self.school, self.frames = School(folder), []
        self._watch(self.school.start("play", name, SEATS[name], seed="3"))

    def reload(self):
        key, code = self.page.key, self.page.code
        self.page.leave()
        self.school.restart()
        self._watch(self.school.page(key, code=code))

    def _watch(self, page):
        def note(new):
            self.frames.append(json.loads(new.new)["parts"]["view"]["parts"].get("table"))

        self.page = page
        page.visit.param.watch(note, "frame")
        page.visit.redraw()

    def send(self, request, to=(), **args):
        self.page.send(request, ["view", "table", *to], **args)

    def inspect(self, request, **args):
        if self.inspector is None:
            self.page.at_room("inspect", wanted=True)
        self.page.send(request, ["view", "inspector"], **args)

    def close(self):
        self.school.site.close()

    referee = property(lambda self: self.school.referee(self.page))
    screen = property(lambda self: self.page.visit)
    table = property(lambda self: self.page.table)
    inspector = property(lambda self: self.page.part("view", "inspector"))


class Onlooker:
    """Uses the controls, and knows from the screen alone who has said "I am …"."""

    def __init__(self, device):
        self.device, self.holder, self.peeks = device, None, 0

    def use(self, control, number):
        device, table = self.device, self.device.table
        peeking = (device.inspector or {}).get("peeking")
        match control:
            case "lift" if table["curtain"] is not None:
                self.holder = table["curtain"]
                device.send("lift_curtain")
            case "move" if moves := table["actions"]:
                device.send("play", action=moves[number % len(moves)]["id"], turn=table["turn"])
            case "turn":
                self.use("lift", 0)
                while device.table["actions"]:
                    self.use("move", 0)
            case "undo" | "redo":
                device.send(control, turn=table["turn"])
            case "slider":
                device.send("browse", step=number % (table["now"] + 1))
            case "hint":
                device.send("hint")
            case "edit":
                device.inspect("set", seat=None, name="turn", value=number % len(table["players"]))
            case "undo in the inspector":
                device.inspect("undo")
            case "peek":
                self.peeks += not peeking
                device.inspect("peek", wanted=not peeking)
            case "load":
                saved = b64encode(saves.dump(device.referee)).decode()
                device.send("set_up", wanted=True)
                self.look()
                self.holder = None
                device.send("open_save", ["setup"], name="game.json", data=saved)
                assert device.table["now"] >= table["now"]
            case "reload":
                self.holder = None
                device.reload()
        self.look()
        if device.table["seats"] != table["seats"] and control in ("move", "undo", "redo"):
            assert not (device.inspector or {}).get("peeking")

    def look(self):
        device = self.device
        for shown in filter(None, device.frames):
            self._read(shown["data"], shown.get("notice", {}))
        device.frames.clear()
        assert sum("peeked" in line["text"] for line in device.table["log"]) == self.peeks
        assert bool(device.table["peeked"]) == bool(self.peeks)
        picture = device.screen.still()
        assert not [card for card in self._secret_cards() if f">{card}<" in picture]

    def _read(self, table, notice):
        for scene in table["scenes"]:
            assert scene["seat"] == scene["view"]["seat"] in (None, self.holder)
        if table["curtain"] is not None:
            self.holder = None
            assert table["scenes"][-1]["seat"] is None and notice.get("tone") != "hint"
        assert {move["seat"] for move in table["actions"]} <= {self.holder}
        if table["now"] == (referee := self.device.referee).now:
            steps = referee.history[: referee.now + 1]
            heard = (told(referee.box, step, referee.names, self.holder) for step in steps)
            known = {entry.sentence for entries in heard for entry in entries}
            assert all(one["text"] in known or "peeked" in one["text"] for one in table["log"])

    def _secret_cards(self):
        referee = self.device.referee
        held = {card for one in referee.state.players for card in getattr(one, "items", one.hand)}
        known = str(referee.view(self.holder)) + str(getattr(referee.box, "winning_set", ""))
        return [card for card in held if card not in known]


CONTROLS = ["lift", "move", "turn", "undo", "redo"] * 2
CONTROLS += ["slider", "hint", "edit", "undo in the inspector", "peek", "load", "reload"]


def using(*controls):
    return example([(control, 0) for control in controls])


@pytest.mark.parametrize(
    ("where", "name"),
    [(InANotebook, "gomda-dalen"), (InANotebook, "jaeger-spaeher"), (InTheWebApp, "gomda-dalen")],
)
@settings(max_examples=6, deadline=None)
@given(st.lists(st.tuples(st.sampled_from(CONTROLS), st.integers(0, 30)), min_size=8, max_size=20))
@using("turn", "undo", "redo", "lift", "undo", "redo", "slider", "lift", "hint", "edit")
@using("lift", "move", "peek", "undo", "redo", "undo", "turn", "load", "peek", "reload")
def test_no_hand_is_shown_without_its_curtain_and_no_peek_is_lost(where, name, controls):
    with TemporaryDirectory() as folder:
        onlooker = Onlooker(where(name, Path(folder)))
        try:
            onlooker.look()
            for control, number in controls:
                onlooker.use(control, number)
        finally:
            onlooker.device.close()


def test_every_player_in_a_room_reads_of_the_hosts_peek(school):
    host, guest = school.room()
    host.at_room("inspect", wanted=True).send("peek", ["view", "inspector"], wanted=True)
    assert "peeked at the hidden cards" in guest.table["log"][-1]["text"]


def test_a_peek_stays_in_the_games_own_log():
    game = sa.new_game("gomda-dalen", ["Ada", "Bo"], seed=3)
    game.play("draw:pile")
    send(game.inspector(), "peek", wanted=True)
    game.undo()
    assert (game.log[-1].kind, game.log[-1].data) == ("peek", {"move": 1})


@pytest.mark.parametrize(("other", "logged"), [("Bo", True), (sa.bot(), False)])
def test_a_save_that_holds_another_persons_hand_is_logged_and_carries_its_own_trace(other, logged):
    table = Table(referee := referee_of(sa.new_game("gomda-dalen", ["Ada", other], seed=3)))
    saved = []
    table.offer = lambda name, data, request=None: saved.append(data)
    shown = send(table, "save")
    assert ("saved a file" in shown["log"][-1]["text"]) == bool(shown["peeked"]) == logged
    assert saves.parse(saved[0], "game.json").peeks == referee.peeks
