"""The editor on an event loop, where its checks and files come late."""

import json

import stoneage_nb as sa
from stoneage_nb.cards.pack import file_of
from stoneage_nb.ui.editor.editor import CardEditor
from tests.live.looping import Held, on_a_loop, until
from tests.ui.editor.test_editor import User


def with_held_work(scenario):
    user, workers = User("gomda-dalen"), Held()
    user.editor = CardEditor(sa.cards("gomda-dalen"), file_executor=workers)
    user.editor.redraw()
    on_a_loop(lambda: scenario(user, workers))


def test_typing_during_a_check_is_kept_and_costs_one_more_check():
    async def scenario(user, workers):
        user.choose("Malus")
        stamp = user.sees["stamp"]
        for typed in ("s", "sw", "swo", "swop"):
            user.edit(power=typed)
        for _ in range(2):
            task, future = await workers.next()
            future.set_result(task())
        await until(lambda: not user.sees["checking"])
        assert not workers.tasks
        # With another stamp, the browser would put Python's text back into its fields.
        assert (user.sees["cells"]["power"], user.sees["stamp"]) == ("swop", stamp)
        assert "'swop'" in user.sees["mistakes"][0]["message"]

    with_held_work(scenario)


def test_a_file_that_is_read_late_does_not_replace_newer_edits():
    async def scenario(user, workers):
        user.upload(file_of(sa.cards("gomda-dalen").remove("Rex"), "a.csv"))
        assert user.sees["opening"]
        user.edit("Rex", count="9")
        await workers.finish_until(lambda: not user.sees["busy"])
        assert user.editor.pack["Rex"].count == 9 and "have been kept" in user.notice

    with_held_work(scenario)


def test_a_check_of_the_cards_before_says_nothing_about_those_just_opened():
    async def scenario(user, workers):
        user.edit("Malus", power="swop")
        await until(lambda: workers.tasks)
        user.upload(file_of(sa.cards("gomda-dalen").replace("Rex", power="swop"), "a.csv"))
        await until(lambda: len(workers.tasks) == 2)
        task, future = workers.tasks.pop()
        future.set_result(task())
        await until(lambda: not user.sees["busy"])
        await workers.finish_until(lambda: not user.sees["checking"])
        assert [row["name"] for row in user.sees["rows"] if row["mistakes"]] == ["Rex"]

    with_held_work(scenario)


def test_play_waits_for_the_check_and_is_refused_if_that_finds_a_mistake():
    async def scenario(user, workers):
        for power, dealt in (("swop", False), ("skip", True)):
            user.edit("Malus", power=power)
            user.send("play")
            assert user.sees["busy"] and not user.editor.parts
            await workers.finish_until(lambda: not user.sees["busy"])
            assert bool(user.editor.parts) == dealt
            assert dealt or "First mend 1 card" in user.notice

    with_held_work(scenario)


def test_sheets_that_wait_for_a_check_go_to_the_view_that_asked():
    async def scenario(user, workers):
        user.edit("Zena", name="Dodo")
        user.editor.receive(json.dumps({"id": "me-1", "type": "print", "args": {"paper": "A4"}}))
        user.editor.receive(json.dumps({"id": "you-1", "type": "choose", "args": {"key": 1}}))
        await workers.finish_until(lambda: "download" in user.frame)
        assert user.frame["download"]["request"] == "me-1"

    with_held_work(scenario)


def test_stop_gives_up_a_file_and_frees_the_editor_for_another():
    async def scenario(user, workers):
        user.send("start_from", game="paleo", module=True)
        for request, args in (("download", {"ending": "csv"}), ("play", {})):
            user.send(request, **args)
            assert "Try again when" in user.notice
        user.send("stop_waiting")
        user.send("download", ending="csv")
        await workers.finish_until(lambda: "download" in user.frame)
        assert user.editor.pack == sa.cards("gomda-dalen")

    with_held_work(scenario)
