"""A real server, real websockets, and the worst moments. `STONEAGE_KILLS=20` is the full trial."""

import asyncio
import json
import os
import random
import re
from contextlib import suppress

import msgspec
import psutil
import pytest
from tornado.httpclient import HTTPClientError
from tornado.iostream import StreamClosedError
from tornado.websocket import WebSocketClosedError

import stoneage_nb as sa
from stoneage_nb.app.site import Site
from tests.app.classwork import ACTIVITY, class_in_a_lesson, click, text_of
from tests.app.wire import Wire
from tests.browser.driving import free_port
from tests.browser.visiting import stoneage_serve

KILLS = int(os.environ.get("STONEAGE_KILLS", "4"))


class Player:
    """One device, which remembers every position that it was shown."""

    def __init__(self, code, key, path):
        self.code, self.key, self.path, self.shown = code, key, path, {}

    async def return_to_seat(self, url):
        self.wire = await Wire(url, self.key).visit(code=self.code)
        assert self.table["now"] >= max(self.shown, default=(0,))[0], "A move was lost."
        self.wire.on_frame = self._remember

    @property
    def table(self):
        return self.wire.part(*self.path)

    def _remember(self):
        for scene in self.table["scenes"]:
            view = self.shown.setdefault((scene["step"], scene["seat"]), scene["view"])
            assert view == scene["view"]

    async def play(self, moved):
        with suppress(ConnectionError, WebSocketClosedError):
            while True:
                await self.wire.until(lambda: self.table["actions"])
                move = {"action": random.choice(self.table["actions"])["id"]}
                await self.wire.ask("play", self.path, turn=self.table["turn"], **move)
                moved()


class Pupil:
    """One device in lesson 2, which remembers each throw and answer that it was shown."""

    def __init__(self, code, key):
        self.code, self.key, self.throws, self.answers = code, key, 0, []

    async def return_to_lesson(self, url):
        self.wire = await Wire(url, self.key).visit(code=self.code)
        await self.wire.until(lambda: self.wire.part(*ACTIVITY))
        await click(self.wire, "Try it")
        assert self._throws_shown() >= self.throws, "A throw was lost."

    def _throws_shown(self):
        return int(re.search(r"(\d+) rolls?\d", text_of(self.wire.part(*ACTIVITY)))[1])

    async def work(self, url):
        """Until the server dies. Now and then its connection is cut."""
        with suppress(OSError, WebSocketClosedError, HTTPClientError, StreamClosedError):
            while True:
                await click(self.wire, "Roll")
                self.throws = self._throws_shown()
                await click(self.wire, "Practise")
                exercise, given = len(self.answers) % 3, str(random.random())
                await click(self.wire, "", value=given, nth=exercise)
                assert f'"{given}"' in self.wire.text
                self.answers.append(given)
                await click(self.wire, "Try it")
                await asyncio.sleep(0.1)
                if random.random() < 0.3:
                    await self.wire.close()
                    await self.return_to_lesson(url)


async def gather(url, page, game):
    """Two players in a new room or class. A room has a bot too, where there is a seat for it."""
    host, seats = await Wire(url).visit(page=page), [{}, {}]
    seats += [{"bot": "basic"}] * (game == "gomda-dalen")
    await host.ask("start", ["view"], game=game, seats=seats, options={}, seed="")
    code = host.frame["data"]["query"]["code"]
    wires = [await Wire(url).visit(code=code) for _ in range(2)]
    for wire, name in zip(wires, ("Ada", "Bo"), strict=True):
        await wire.ask("sit" if page == "room" else "join", ["view"], name=name)
    if page == "class":
        await host.ask("start_round", ["view"], after=0)
    for wire in (host, *wires):
        await wire.close()
    path = ("view", "table") if page == "room" else ("view", "room", "table")
    return [Player(code, wire.key, path) for wire in wires]


async def play_until_killed(server, tables, everyone, pupils):
    if not pupils:
        teacher, wires = await class_in_a_lesson(server.url, 2, "Lesson 2")
        pupils += [Pupil(teacher.frame["data"]["query"]["code"], wire.key) for wire in wires]
        await asyncio.gather(*(wire.close() for wire in (teacher, *wires)))
    for pupil in pupils:
        await pupil.return_to_lesson(server.url)
    for (page, game), players in tables.items():
        for player in players:
            await player.return_to_seat(server.url)
        if not players or players[0].table["ending"]:
            players[:] = await gather(server.url, page, game)
            everyone += players
            for player in players:
                await player.return_to_seat(server.url)
    left = random.randint(20, 60)

    def moved():
        nonlocal left
        if (left := left - 1) == 0:
            asyncio.get_running_loop().call_later(random.uniform(0, 0.01), server.kill)

    playing = [one.play(moved) for players in tables.values() for one in players]
    await asyncio.gather(*playing, *(pupil.work(server.url) for pupil in pupils))


def test_every_move_throw_and_answer_that_was_shown_is_there_after_kill_9(tmp_path):
    tables = {("room", game): [] for game in sa.games()} | {("class", "jaeger-spaeher"): []}
    port, everyone, pupils = free_port(), [], []
    for _ in range(KILLS):
        with stoneage_serve(tmp_path, port=port) as server:
            asyncio.run(play_until_killed(server, tables, everyone, pupils))
            assert server.wait() == -9
    site = Site(tmp_path / "data")
    for player in everyone:
        place = site.find(player.code, "")
        referee = getattr(place, "tables", [place])[0].referee
        for (step, seat), view in player.shown.items():
            stored = referee.rules.view(referee.position(step), seat)
            assert json.loads(msgspec.json.encode(stored)) == view
    sheets = site.find(pupils[0].code, "").coursework.sheets("lesson-2")
    for number, pupil in enumerate(pupils, 1):
        work = sheets[f"pupil-{number}"].work
        kept = {one.given for attempts in work.answers.values() for one in attempts}
        assert len(work.throws) >= pupil.throws and set(pupil.answers) <= kept
    site.close()
    throws, answers = sum(one.throws for one in pupils), sum(len(one.answers) for one in pupils)
    moves = {(player.code, step) for player in everyone for step, _ in player.shown}
    print(f"{len(moves)} moves, {throws} throws and {answers} answers outlived {KILLS} kills.")
    assert len(moves) >= 15 * KILLS and throws >= KILLS and answers > 0


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="Needs Linux's limits.")
def test_a_server_that_cannot_write_says_so_and_goes_on_when_it_can(tmp_path):
    async def try_it(server):
        ada, bo = await gather(server.url, "room", "jaeger-spaeher")
        for player in (ada, bo):
            await player.return_to_seat(server.url)
        move = {"action": ada.table["actions"][0]["id"], "turn": ada.table["turn"]}
        usual = server.rlimit(psutil.RLIMIT_FSIZE)
        server.rlimit(psutil.RLIMIT_FSIZE, (4096, usual[1]))
        await ada.wire.ask("play", ada.path, **move)
        assert "disk is full" in ada.wire.text and ada.table["now"] == 0
        server.rlimit(psutil.RLIMIT_FSIZE, usual)
        await ada.wire.ask("play", ada.path, **move)
        await bo.wire.until(lambda: bo.table["now"] == 1)

    with stoneage_serve(tmp_path) as server:
        asyncio.run(try_it(server))
