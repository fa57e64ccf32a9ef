"""While the strong bot thinks, the table answers; and an answer that comes too late is dropped."""

import asyncio
from concurrent.futures import BrokenExecutor, Executor, Future

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import click, frame, send


class Held(Executor):
    """Does a job only when the test says so."""

    def __init__(self):
        self.jobs = []

    def submit(self, work):
        self.jobs.append((work, Future()))
        return self.jobs[-1][1]

    async def finish(self, error=None):
        work, future = self.jobs.pop(0)
        future.set_exception(error) if error else future.set_result(work())
        for _ in range(3):  # To the loop, to its future, and to our callback.
            await asyncio.sleep(0)


def at_a_table(test):
    def run():
        game = sa.new_game("gomda-dalen", ["Ada", sa.bot("strong", playouts=10)], seed=7)
        held = Held()
        asyncio.run(test(game, Table(referee_of(game), executor=held), held))

    return run


def take_a_turn(table):
    click(table, "draw:pile")
    click(table, next(move["id"] for move in frame(table)["actions"] if move["verb"] == "discard"))


@at_a_table
async def test_the_bot_moves_as_it_would_without_a_table(game, table, held):
    twin = game.copy()
    take_a_turn(table)
    assert game.to_move == (1,) and send(table, "show", panel="odds")["odds"]
    while held.jobs:
        await held.finish()
    for step in referee_of(game).steps[1:3]:
        twin.play(step.action)
    assert game.to_move == (0,) and game.view(0) == twin.view(0)


@at_a_table
async def test_an_undo_while_it_thinks_drops_its_move(game, table, held):
    take_a_turn(table)
    send(table, "undo", turn=frame(table)["turn"])
    await held.finish()
    assert (referee_of(game).now, game.to_move, held.jobs) == (1, (0,), [])
    send(table, "redo", turn=frame(table)["turn"])
    await held.finish()
    assert referee_of(game).now == 3


@at_a_table
async def test_a_lost_worker_is_reported_and_the_bot_can_be_woken_again(game, table, held):
    take_a_turn(table)
    await held.finish(BrokenExecutor())
    assert "broke off" in frame(table)["notice"]
    table.wake_bots()
    await held.finish()
    assert referee_of(game).now == 3


@at_a_table
async def test_win_chances_that_come_after_the_move_are_dropped(game, table, held):
    assert send(table, "weigh")["advising"]
    click(table, "draw:pile")
    await held.finish()
    assert (frame(table)["advising"], frame(table)["notice"]) == (False, None)
