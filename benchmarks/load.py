"""The web app under a class's load, beside a bare Panel app: `python -m benchmarks.load`.

Every player is a real websocket session on loopback. A move's time runs from sending it until the
last player at its table has the update. Then thirty pupils go through a lesson, and a click's time
runs until its answer. It takes about five minutes, or one with `--lesson` for that part alone.
"""

import argparse
import asyncio
import json
import random
import statistics
import tempfile
import time
from base64 import b64encode
from collections import Counter
from contextlib import suppress
from itertools import cycle
from pathlib import Path

import psutil

from stoneage_nb.app import limits
from tests.app.bulky import class_with_results, misspelt_paleo_csv
from tests.app.classwork import BOARD, class_in_a_lesson, click
from tests.app.visitors import School
from tests.app.wire import Wire
from tests.browser.driving import free_port, running
from tests.browser.visiting import stoneage_serve

SECONDS_BETWEEN_MOVES = 3
"""For each player, on average."""
CLASSES = (("gomda-dalen", 4, 0.4), ("jaeger-spaeher", 2, 0.2), ("paleo", 4, 0.4))
"""The game, the seats at a table, and the share of all players."""
TABLE = ("view", "room", "table")
ROUNDS_EXPORTED = 25
"""Of the largest class, at tables for two."""
TYPED, SECONDS_BETWEEN_LETTERS = "Climb: gian 2 food", 0.2
PUPILS, SECONDS_BETWEEN_CLICKS = 30, 1
LESSON = {
    "Predict": [("Lock it in", None)],
    "Try it": [("Roll", None)] * 20,
    "Simulate": [("10", None), ("100", None), ("1,000", None), ("10,000", None)],
    "Work it out": [],
    "Explain": [("", "More ways to fail."), ("", "There are more ways to fail than to win.")],
    "Practise": [("", f"1/{n}") for n in range(2, 8)],
}
"""What each pupil presses, or types, in each stage of lesson 2."""
MEANWHILE = {
    "bot moves": "Strong bots' moves meanwhile",
    "games": "Games simulated meanwhile",
    "packs": "Bad packs opened meanwhile",
    "letters": "Letters typed into them meanwhile",
    "exports": "Large classes exported meanwhile",
}

BARE_APP = """
import panel as pn, param
from panel.custom import AnyWidgetComponent

class Bare(AnyWidgetComponent):
    _esm = "export default { render() {} }"
    _priority_changes = ["request"]
    frame = param.String("{}")
    request = param.String()

tables = {}

def page():
    bare = Bare()
    table = tables.setdefault(pn.state.session_args.get("table", [b""])[0], [])
    table.append(bare)

    def pass_on(event):
        for other in table:
            other.frame = event.new + " " * %d

    bare.param.watch(pass_on, "request")
    return bare

pn.serve(page, address="127.0.0.1", port=%d, websocket_origin="127.0.0.1:%d", show=False)
"""


class Players:
    """Those at one table of the web app."""

    def __init__(self, wires):
        self.wires = wires

    async def move(self):
        """The seconds that it took, or None if this was no move."""
        tables = [wire.part(*TABLE) for wire in self.wires]
        movers = [one for one in zip(self.wires, tables, strict=True) if one[1]["actions"]]
        if not movers:
            for wire in self.wires:
                await wire.ask("again", TABLE)
            for wire in self.wires:
                await wire.until(lambda wire=wire: not wire.part(*TABLE)["ending"])
            return None
        wire, table = random.choice(movers)
        action, began = random.choice(table["actions"])["id"], time.perf_counter()
        await wire.ask("play", TABLE, action=action, turn=table["turn"])
        now = wire.part(*TABLE)["now"]
        assert now > table["now"], "A move was refused."
        for other in self.wires:
            await other.until(lambda other=other: other.part(*TABLE)["now"] >= now)
        return time.perf_counter() - began


class BarePlayers(Players):
    async def move(self):
        mark, began = random.random(), time.perf_counter()
        random.choice(self.wires).send_text(json.dumps({"mark": mark}))
        # An update that Panel has not delivered after a minute counts as taking that minute.
        with suppress(TimeoutError):
            for wire in self.wires:
                await wire.until(lambda wire=wire: wire.frame.get("mark") == mark)
        return time.perf_counter() - began


def form(game, seats, bot=""):
    return {"game": game, "seats": [{"bot": bot}] * seats, "options": {}, "seed": ""}


async def open_classes(url, players):
    """The teachers, who watch all the while, and the tables."""
    teachers, tables = [], {}
    for game, seats, share in CLASSES:
        teachers.append(teacher := await Wire(url).visit(page="class"))
        await teacher.ask("start", ["view"], **form(game, seats))

        async def arrive(name, code=teacher.frame["data"]["query"]["code"]):
            pupil = await Wire(url).visit(code=code)
            await pupil.ask("join", ["view"], name=name)
            return pupil

        pupils = await asyncio.gather(*(arrive(f"P{n}") for n in range(round(players * share))))
        await teacher.ask("start_round", ["view"], after=0)
        for pupil in pupils:
            await pupil.until(lambda pupil=pupil: pupil.part(*TABLE))
            tables.setdefault((game, pupil.part("view", "room")["number"]), []).append(pupil)
    return teachers, [Players(wires) for wires in tables.values()]


class Background:
    """Again and again: two tables of strong bots, a simulation, a bad pack, a class's export."""

    def __init__(self, url, large_class):
        self.url, self.large_class, self.done = url, large_class, Counter()
        self.bad_packs = [b64encode(misspelt_paleo_csv(seed=n)).decode() for n in range(20)]

    async def run(self):
        thinking = (self._think("jaeger-spaeher"), self._think("paleo"))
        await asyncio.gather(*thinking, self._simulate(), self._mend(), self._export())

    async def _think(self, game):
        wire, path = await Wire(self.url).visit(page="play"), ("view", "table")
        try:
            await wire.ask("start", ["view"], **form(game, 2, "strong"))
            while True:
                before = wire.part(*path)["now"]
                await asyncio.sleep(1)
                self.done["bot moves"] += wire.part(*path)["now"] - before
                if wire.part(*path)["ending"]:
                    await wire.ask("again", path)
        finally:
            await wire.close()

    async def _simulate(self):
        wire = await Wire(self.url).visit(page="cards")
        try:
            await wire.ask("start_from", ["view"], game="paleo", module=False)
            await wire.until(lambda: not wire.part("view")["busy"])
            while True:
                await wire.ask("simulate", ["view"], games=limits.SIMULATED_GAMES)
                while (before := wire.part("view")["experiment"])["running"]:
                    await asyncio.sleep(1)
                    played = wire.part("view")["experiment"]["played"]
                    self.done["games"] += played - before["played"]
        finally:
            await wire.close()

    async def _mend(self):
        wire = await Wire(self.url).visit(page="cards")
        try:
            for data in cycle(self.bad_packs):
                await wire.ask("open", ["view"], name="bad.csv", data=data)
                await wire.until(lambda: not wire.part("view")["busy"])
                assert wire.part("view")["mistakeCount"] >= 600
                self.done["packs"] += 1
                for end in range(1, len(TYPED) + 1):
                    key, cells = wire.part("view")["chosen"], {"option_1": TYPED[:end]}
                    await wire.ask("edit", ["view"], key=key, cells=cells)
                    self.done["letters"] += 1
                    await asyncio.sleep(SECONDS_BETWEEN_LETTERS)
        finally:
            await wire.close()

    async def _export(self):
        key, code = self.large_class
        wire = await Wire(self.url, key).visit(code=code)
        wire.on_frame = lambda: self.done.update(exports='"download":' in wire.text)
        try:
            while True:
                before = self.done["exports"]
                await wire.ask("export", ["view"])
                while wire.part("view")["exporting"]:
                    await asyncio.sleep(0.2)
                assert self.done["exports"] == before + 1, "An export failed."
        finally:
            await wire.close()


async def play(tables, seconds, server):
    """The figures of one column."""
    times, wires = [], [wire for table in tables for wire in table.wires]
    end, cpu, received = time.monotonic() + seconds, _cpu(server), _received(wires)

    async def keep_moving(table):
        pause = SECONDS_BETWEEN_MOVES / len(table.wires)
        due = time.monotonic() + random.uniform(0, pause)
        while max(due, time.monotonic()) < end:
            await asyncio.sleep(due - time.monotonic())
            times.extend(filter(None, [await table.move()]))
            due += pause * random.uniform(0.5, 1.5)

    await asyncio.gather(*map(keep_moving, tables))
    cuts = statistics.quantiles(times, n=100)
    per_player = (_received(wires) - received) / len(times) / (len(wires) / len(tables))
    return {
        "Moves a second": len(times) / seconds,
        "Move to update, median (ms)": 1000 * cuts[49],
        "Move to update, 95th percentile (ms)": 1000 * cuts[94],
        "Server CPU for a move (ms)": 1000 * (_cpu(server) - cpu) / len(times),
        "An update (kB)": per_player / 1000,
        "Server memory (MB)": _memory(server),
    }


def _cpu(process):
    return sum(process.cpu_times()[:2])


def _memory(process):
    return process.memory_info().rss / 1e6


def _received(wires):
    return sum(wire.received for wire in wires)


async def leave(wires):
    await asyncio.gather(*(wire.close() for wire in wires))


def store_large_class(folder):
    school = School(Path(folder) / "data")
    try:
        return class_with_results(school, limits.PUPILS, ROUNDS_EXPORTED)
    finally:
        school.site.close()


async def measure_ours(server, counts, seconds, large_class):
    background, columns, tables, teachers = Background(server.url, large_class), {}, [], []
    busy = asyncio.create_task(background.run())
    async with asyncio.timeout(120):
        while not all(background.done[kind] for kind in MEANWHILE):
            await asyncio.wait([busy], timeout=0.5)
            assert not busy.done(), busy.exception()
    memory = {0: _memory(server)}
    for count in counts:
        cpu, present = _cpu(server), sum(len(table.wires) for table in tables)
        more_teachers, more_tables = await open_classes(server.url, count - present)
        teachers, tables = teachers + more_teachers, tables + more_tables
        joining = 1000 * (_cpu(server) - cpu) / (count - present)
        before = background.done.copy()
        column = await play(tables, seconds if count in (counts[0], counts[-1]) else 5, server)
        memory[count] = _memory(server)
        assert not busy.done(), busy.exception()
        meanwhile = {row: background.done[kind] - before[kind] for kind, row in MEANWHILE.items()}
        columns[count] = column | {"Server CPU to seat a player (ms)": joining} | meanwhile
    workers = sum(map(_memory, server.children(recursive=True)))
    busy.cancel()
    with suppress(asyncio.CancelledError):
        await busy
    await leave([*teachers, *(wire for table in tables for wire in table.wires)])
    return columns, memory, workers


async def measure_bare(folder, counts, seconds, frame_bytes):
    port, columns, tables = free_port(), {}, []
    with running(["-c", BARE_APP % (frame_bytes, port, port)], port, folder) as server:
        url = f"http://127.0.0.1:{port}/"
        await (await Wire(url).connect()).close()
        for count in counts:
            cpu, more = _cpu(server), count - sum(len(table.wires) for table in tables)
            for _, seats, share in CLASSES:
                for _ in range(round(more * share / seats)):
                    coming = (Wire(url).connect(f"?table={len(tables)}") for _ in range(seats))
                    tables.append(BarePlayers(await asyncio.gather(*coming)))
            joining = {"Server CPU to seat a player (ms)": 1000 * (_cpu(server) - cpu) / more}
            columns[count] = await play(tables, seconds, server) | joining
        await leave(wire for table in tables for wire in table.wires)
    return columns


async def measure_lesson(server):
    """The teacher leads the class through the stages, with the projector and the names open."""
    teacher, pupils = await class_in_a_lesson(server.url, PUPILS, "Lesson 2")
    code, times = teacher.frame["data"]["query"]["code"], []
    projector = await Wire(server.url, teacher.key).visit(code=code, open="activity")
    await click(projector, "Our trials", BOARD)
    await click(teacher, "Names and answers", BOARD)

    async def work(pupil, stage):
        for label, value in LESSON[stage]:
            await asyncio.sleep(SECONDS_BETWEEN_CLICKS * random.uniform(0.5, 1.5))
            began = time.perf_counter()
            await click(pupil, label, value=value)
            times.append(time.perf_counter() - began)
            assert '"tone":"refusal"' not in pupil.text, "A click was refused."

    cpu = _cpu(server)
    for stage in LESSON:
        await click(teacher, stage, BOARD)
        await asyncio.sleep(2 * SECONDS_BETWEEN_CLICKS)
        await asyncio.gather(*(work(pupil, stage) for pupil in pupils))
    cpu, cuts = _cpu(server) - cpu, statistics.quantiles(times, n=100)
    await leave([teacher, projector, *pupils])
    print(
        f"{PUPILS} pupils in a lesson made {len(times)} clicks, answered in {1000 * cuts[49]:.0f} "
        f"ms (median) and {1000 * cuts[94]:.0f} ms (95th percentile). Server CPU for a click: "
        f"{1000 * cpu / len(times):.0f} ms."
    )


async def lesson_alone():
    with tempfile.TemporaryDirectory() as folder, stoneage_serve(folder) as server:
        await measure_lesson(server)


async def main(most, seconds):
    counts = (30, most // 20 * 10, most)
    with tempfile.TemporaryDirectory() as folder:
        large_class = await asyncio.to_thread(store_large_class, folder)  # Where no loop runs.
        with stoneage_serve(folder) as server:
            ours, memory, workers = await measure_ours(server, counts, seconds, large_class)
            forgotten = time.monotonic() + limits.IDLE_SECONDS + 8
            frame_bytes = int(1000 * ours[most]["An update (kB)"])
            bare = await measure_bare(folder, (30, most), seconds * 2 / 3, frame_bytes)
            await asyncio.sleep(forgotten - time.monotonic())
            afterwards = _memory(server)
    columns = {
        name: figures[count]
        for count in (30, most)
        for name, figures in ((f"{count} players", ours), (f"Bare Panel, {count}", bare))
    }
    print("| | " + " | ".join(columns) + " |\n|---|" + "--:|" * len(columns))
    for row in ours[most]:
        cells = (f"{one[row]:,.0f}" if row in one else "" for one in columns.values())
        print(f"| {row} | " + " | ".join(cells) + " |")
    steps = ", ".join(f"{megabytes:.0f} MB with {count}" for count, megabytes in memory.items())
    print(f"\nMemory: {steps}, and {afterwards:.0f} MB a minute after they have left.")
    print(f"The worker processes held {workers:.0f} MB. Cores: {psutil.cpu_count()}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300, help="a multiple of 20, from 80")
    parser.add_argument("--seconds", type=float, default=30, help="of play, for each column")
    parser.add_argument("--lesson", action="store_true", help="only the class in a lesson")
    arguments = parser.parse_args()
    if not arguments.lesson:
        asyncio.run(main(arguments.players, arguments.seconds))
    asyncio.run(lesson_alone())
