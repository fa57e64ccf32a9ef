"""A script that takes from Python what Pyodide lacks, uses the package, and prints what it saw."""

import asyncio
import json
import subprocess
import sys
import sysconfig
import threading
from contextlib import redirect_stdout
from io import StringIO

MISSING = ("pandas", "numpy", "scipy", "panel", "bokeh", "tornado", "loky", "psutil", "sqlite3")


def experiments():
    import stoneage_nb as sa

    def last(view, actions, rng):
        return actions[-1]

    game, run = "gomda-dalen", {"games": 6, "seed": 1}
    workers = 2 if sys.platform == "emscripten" else 1  # A browser makes do with itself.
    results = sa.simulate(game, rotate=True, workers=workers, progress=True, **run)
    shown = [
        results,
        sa.simulate("paleo", games=2, seed=1),
        sa.compare(results, sa.simulate(game, "random", **run)),
        sa.sweep(game, "players", [2, 3], **run),
        sa.balance(game, worth="Malus", **run),
        sa.tournament(game, ["basic", last], seconds=5 if workers > 1 else None, **run),
    ]
    texts = [text for one in shown for text in (repr(one), one._repr_html_())]
    return [*texts, results.chart(), results.replay(3).winners, results.won(1)]


def refusals():
    import stoneage_nb as sa

    results, said = sa.simulate("gomda-dalen", games=2), []
    for ask in (
        lambda: results.frame,
        results.wins,
        results.summary,
        lambda: sa.cards("paleo").frame,
    ):
        try:
            ask()
        except sa.SetupError as error:
            said.append(str(error))
    return said


class Meter:
    """Counts the moves that are worked out between two turns of the event loop."""

    def __init__(self):
        from stoneage_nb.games import find, names

        self.moves = 0
        for name in names():
            rules = type(find(name))
            rules.apply = staticmethod(self._counting(find(name).apply))

    def _counting(self, apply):
        def counted(state, action):
            self.moves += 1
            return apply(state, action)

        return counted

    async def watch(self, busy, turns=100_000):
        """The moves in all, and the most in one turn."""
        counts = []
        while busy() and len(counts) < turns:
            before = self.moves
            await asyncio.sleep(0)
            counts.append(self.moves - before)
        return {"moves": sum(counts), "at once": max(counts, default=0)}


async def screens():
    import stoneage_nb as sa
    from stoneage_nb.live import jobs
    from stoneage_nb.live.game import referee_of
    from stoneage_nb.teach import labs, lessons
    from stoneage_nb.teach.classroom.page import as_a_click
    from stoneage_nb.teach.classroom.resources import Compute
    from stoneage_nb.teach.classroom.screen import UnitScreen
    from stoneage_nb.ui.table.table import Table
    from tests.ui.screens import frame, send

    jobs._SECONDS_A_TURN = 0
    meter, seen = Meter(), {}

    for kind in (*labs.UNITS, *lessons.UNITS):
        screen = UnitScreen(unit := kind.opened(Compute(max_games=10)))
        if kind in labs.UNITS and kind.number != 4:  # Its sweep is long, and lab 5 plays Paleo too.
            with as_a_click():
                unit.measure()
            seen[kind.key()] = await meter.watch(lambda unit=unit: unit._measuring.run)
            seen[kind.key()]["found"] = bool(unit._logbook())
        for stage in unit.stages:
            unit.stage = stage[0]
            frame(screen)

    editor = sa.card_editor(sa.cards("gomda-dalen").replace("Malus", count=9))
    send(editor, "simulate", games=100)
    seen["editor"] = await meter.watch(lambda: editor._simulation.run)
    seen["editor"]["found"] = "What your change did" in editor.frame

    game = sa.new_game("gomda-dalen", ["Ada", sa.bot("strong", playouts=60)], seed=1)
    table, bots = Table(referee_of(game)), referee_of(game).bots
    send(table, "weigh")
    seen["hint"] = await meter.watch(lambda: table._adviser.progress)
    seen["hint"]["found"] = "When tried out" in table.frame or '"chance"' in table.frame
    while not bots.at_work:
        send(table, "play", action=game.hint().action.id, turn=frame(table)["turn"])
    seen["bot"] = await meter.watch(lambda: bots.at_work)
    seen["bot"]["found"] = bool(game.actions())

    table = Table(referee_of(sa.simulate("gomda-dalen", games=1, seed=1).replay(0)))
    send(table, "review")
    await meter.watch(lambda: True, turns=200)
    send(table, "stop_advice")
    stopped = await meter.watch(lambda: True, turns=20)
    send(table, "review")
    seen["review"] = await meter.watch(lambda: table._adviser.progress)
    seen["review"]["found"] = bool(table._adviser.review)
    return {"work": seen, "after stop": stopped["moves"]}


def kept_work():
    """What a later kernel finds of a lesson's answers, and what it does with a damaged file."""
    import stoneage_nb as sa
    from stoneage_nb.core.files import data_folder
    from stoneage_nb.teach.classroom import keeping

    def shown(new_kernel=True):
        if new_kernel:
            keeping._claimed.clear()
        with redirect_stdout(StringIO()):
            (lesson := sa.lesson(1))._ipython_display_()
        return lesson

    shown().check(1, "1/7")
    shown(new_kernel=False).check(1, "1/8")
    found = [str(shown().answers())]
    (file,) = data_folder().glob("work-*")
    file.write_text("{")
    return [
        *found,
        str(shown().answers()),
        [one.read_text() for one in data_folder().glob("*-unreadable*")],
    ]


def refuse(*args, **keywords):
    raise SystemExit("A browser has no threads and no processes.")


if __name__ == "__main__":
    sysconfig.get_config_vars()  # While it can still find them by the real platform.
    sys.modules.update(dict.fromkeys(MISSING))
    sys.platform, threading.Thread.start, subprocess.Popen.__init__ = "emscripten", refuse, refuse
    seen = {"experiments": experiments(), "refusals": refusals(), **asyncio.run(screens())}
    print(json.dumps(seen | {"kept": kept_work()}))
