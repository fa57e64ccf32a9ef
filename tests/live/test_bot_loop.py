"""Bots that think for long, fail or hang; in a script and at a table."""

import subprocess
import sys
import threading
from concurrent.futures import BrokenExecutor

import pytest

import stoneage_nb as sa
from stoneage_nb.live.bot_loop import BotLoop
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.table.table import Table
from tests.live.looping import Held, on_a_loop, until
from tests.ui.screens import click, frame, send


def at_a_table(test):
    def run():
        game = sa.new_game("gomda-dalen", ["Ada", sa.bot("strong", playouts=10)], seed=7)
        held = Held()
        on_a_loop(lambda: test(game, Table(referee_of(game), executor=held), held))

    return run


def take_a_turn(table):
    click(table, "draw:pile")
    click(table, next(move["id"] for move in frame(table)["actions"] if move["verb"] == "discard"))


def first_move(view, actions, rng):
    return actions[0]


def play_on(game, moves):
    for _ in range(moves):
        game.play(game.hint().action)


def played_for_a_bot(game):
    referee = referee_of(game)
    return any(one.cause == "human" and one.seat not in referee.humans for one in referee.history)


@at_a_table
async def test_the_bot_moves_as_it_would_without_a_table(game, table, held):
    twin = game.copy()
    take_a_turn(table)
    shown = send(table, "show", panel="odds")
    assert game.to_move == (1,) and shown["odds"] and not shown["idleBot"]
    await held.finish_until(lambda: game.to_move == (0,))
    for step in referee_of(game).history[1:3]:
        twin.play(step.action)
    assert game.view(0) == twin.view(0)


@at_a_table
async def test_an_undo_while_it_thinks_takes_back_its_task(game, table, held):
    take_a_turn(table)
    _, future = await held.next()
    send(table, "undo", turn=frame(table)["turn"])
    await until(future.cancelled)
    assert (referee_of(game).now, game.to_move, held.tasks) == (1, (0,), [])
    send(table, "redo", turn=frame(table)["turn"])
    await held.finish_until(lambda: game.to_move == (0,))


@at_a_table
async def test_a_lost_worker_is_shown_and_the_bot_can_be_asked_again(game, table, held):
    take_a_turn(table)
    (await held.next())[1].set_exception(BrokenExecutor())
    await until(lambda: frame(table)["idleBot"])
    shown = frame(table)
    assert "broke off" in shown["idleBot"]["trouble"] and not shown["actions"]
    assert click(table, "draw:pile")["notice"] and referee_of(game).now == 2
    assert not send(table, "wake_bots")["idleBot"]
    await held.finish_until(lambda: game.to_move == (0,))


@at_a_table
async def test_a_cell_that_plays_while_the_bot_thinks_plays_for_the_person(game, table, held):
    take_a_turn(table)
    game.play("draw:pile")
    assert game.to_move == (0,) and len(game.view(0)["hand"]) == 6 and not played_for_a_bot(game)


def test_quick_bots_let_the_event_loop_go_on(monkeypatch):
    monkeypatch.setattr(BotLoop, "slice_seconds", -1)
    monkeypatch.setattr("stoneage_nb.live.bot_loop._PAUSE_SECONDS", 0)
    bots = [sa.bot(), sa.bot()]
    whole = referee_of(sa.new_game("gomda-dalen", bots, seed=3))
    referee = Referee(whole.box, seat_players(whole.rules, bots), 3)

    async def scenario():
        referee.bots.wake()
        assert referee.now == 1
        await until(lambda: not referee.to_move)

    on_a_loop(scenario)
    assert referee.history == whole.history


@pytest.mark.parametrize("name", sa.games())
@pytest.mark.parametrize("error", [ValueError, KeyboardInterrupt])
@pytest.mark.parametrize("way_on", ["play", "hint", "actions"])
def test_after_a_bot_fails_the_game_goes_on_as_if_it_had_not(name, error, way_on):
    armed = []

    def bot(view, actions, rng):
        if armed:
            raise armed.pop()
        return actions[0]

    game = sa.new_game(name, ["Ada", bot], seed=7)
    twin = sa.new_game(name, ["Ada", first_move], seed=7)
    armed.append(error)
    with pytest.raises((sa.BotError, KeyboardInterrupt)):
        for _ in range(20):
            twin.play(move := twin.hint().action)
            game.play(move.id)
    if way_on == "hint":
        assert game.hint() == twin.hint()
    elif way_on == "actions":
        assert game.actions() == twin.actions()
    twin.play(move := twin.hint().action)
    game.play(move.id)
    assert referee_of(game).history == referee_of(twin).history and not played_for_a_bot(game)


def test_a_bot_that_keeps_failing_keeps_its_turn_and_undo_is_the_way_back():
    game = sa.new_game("gomda-dalen", ["Ada", lambda *_: 1 / 0], seed=7)
    with pytest.raises(sa.BotError, match=r"game\.undo"):
        play_on(game, 2)
    for attempt in (lambda: game.play("draw:pile"), game.hint, game.copy().actions):
        with pytest.raises(sa.BotError):
            attempt()
    assert (referee_of(game).now, game.to_move) == (2, (1,))
    game.undo()
    assert {action.seat for action in game.actions()} == {0}


def test_a_bot_and_a_watcher_may_look_at_the_game():
    seen = []
    game = sa.new_game("gomda-dalen", ["Ada", lambda *_: game.hint().action], seed=7)
    game.state.players[0].param.watch(lambda event: seen.append(game.actions()), "hand")
    play_on(game, 2)
    assert game.to_move == (0,) and len(seen) == 2


def test_a_game_of_bots_alone_stays_where_undo_left_it():
    game = sa.new_game("gomda-dalen", [sa.bot(), sa.bot()], seed=3)
    game.undo()
    assert game.hint().action in game.actions() and not game.over


def test_a_bot_that_hangs_does_not_block_the_next_game_at_its_table():
    hanging, let_go = threading.Event(), threading.Event()

    def hangs_once(view, actions, rng):
        if not hanging.is_set():
            hanging.set()
            let_go.wait()
        return actions[0]

    async def scenario():
        game = sa.new_game("gomda-dalen", ["Ada", hangs_once], seed=7)
        table = Table(referee_of(game), keeps_records=False)
        take_a_turn(table)
        await until(hanging.is_set)
        send(table, "again")
        await until(lambda: game.to_move == (0,))
        take_a_turn(table)
        await until(lambda: game.to_move in ((0,), ()))

    try:
        on_a_loop(scenario)
    finally:
        let_go.set()


HANG_AND_EXIT = """
import asyncio, threading, stoneage_nb as sa
from stoneage_nb.live.game import referee_of
game = sa.new_game("gomda-dalen", ["Ada", lambda *_: threading.Event().wait()], seed=7)
referee = referee_of(game)
while referee.to_move == (0,):
    referee.record(referee.actions()[0])
async def main():
    referee.bots.wake()
    assert referee.bots.at_work
asyncio.run(main())
"""


def test_a_bot_that_hangs_does_not_keep_python_from_exiting():
    subprocess.run([sys.executable, "-c", HANG_AND_EXIT], check=True, timeout=60)
