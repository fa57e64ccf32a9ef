"""Win chances and the review at a table: their progress, and Stop."""

import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.fourth_game.own_games import Pig
from tests.live.looping import Held, on_a_loop, until
from tests.ui.screens import click, frame, send


@pytest.mark.parametrize("request_name, first_seat", [("weigh", "Ada"), ("review", sa.bot())])
def test_it_shows_its_progress_can_be_stopped_and_can_be_asked_for_again(request_name, first_seat):
    game, held = sa.new_game("gomda-dalen", [first_seat, sa.bot()], seed=3), Held()
    table = Table(referee_of(game), executor=held, keeps_records=False)

    def answered():
        return frame(table)["review"] or '"ranking":[' in table.frame

    async def scenario():
        assert send(table, request_name)["advising"]["done"] == 0
        task, future = await held.next()
        future.set_result(task())
        _, second = await held.next()
        progress = frame(table)["advising"]
        assert 0 < progress["done"] < progress["total"]
        assert not send(table, "stop_advice")["advising"]
        await until(second.cancelled)
        assert not answered()
        send(table, request_name)
        await held.finish_until(answered)
        assert not frame(table)["advising"]

    on_a_loop(scenario)


def test_a_move_stops_the_search_for_win_chances():
    held = Held()
    table = Table(referee_of(sa.new_game("gomda-dalen", 2, seed=7)), seats=[0], executor=held)

    async def scenario():
        send(table, "weigh")
        _, future = await held.next()
        shown = click(table, "draw:pile")
        assert (shown["advising"], shown["notice"]) == (None, None)
        await until(future.cancelled)

    on_a_loop(scenario)


def test_a_game_with_no_rules_of_thumb_gets_its_hint_from_the_strong_bot():
    game, held = sa.new_game(Pig, ["Ada", "Bo"], seed=1), Held()
    game.state.param.update(scores=[90, 95], pot=10)
    table = Table(referee_of(game), executor=held)

    async def scenario():
        shown = send(table, "hint")
        assert shown["advising"] and shown["pointed"] == []
        assert not send(table, "stop_advice")["advising"]
        send(table, "hint")
        await held.finish_until(lambda: frame(table)["pointed"])
        assert frame(table)["pointed"] == ["hold"] and '"ranking":[' in table.frame
        assert "rule of thumb" not in frame(table)["notice"]

    on_a_loop(scenario)
