"""Nobody's upload, export or first visit holds up another page. Nothing here is timed."""

import asyncio
import json
import subprocess
import sys
import threading
from io import BytesIO

import pytest
from openpyxl import load_workbook

import stoneage_nb as sa
from stoneage_nb.app import site
from stoneage_nb.cards.pack import file_of
from stoneage_nb.live import saves
from stoneage_nb.live.game import referee_of
from tests.app.bulky import class_with_results, misspelt_paleo_csv
from tests.live.looping import Held, Pickling, on_a_loop, until

PACK = file_of(sa.cards("gomda-dalen").remove("Zena"), "mine.csv")
SAVE = saves.dump(referee_of(sa.new_game("gomda-dalen", 2, seed=1)))


class HeldBack(Held):
    """Like a worker process, it takes and gives only what pickles."""

    def submit(self, *call):
        return super().submit(lambda: Pickling().submit(*call).result())


@pytest.fixture
def run(school, monkeypatch):
    """Runs a scenario on a loop, with the work on files held back until the test lets it go."""
    monkeypatch.setattr(site, "warm_up", lambda: None)

    def run(scenario):
        school.site.close()

        async def with_a_site():  # A database belongs to the thread that opened it.
            school.site = site.Site(school.folder)
            school.site.clerks = clerks = HeldBack()
            try:
                await scenario(clerks)
            finally:
                school.site.close()

        try:
            on_a_loop(with_a_site)
        finally:
            school.site = site.Site(school.folder)

    return run


def another_page_moves(school):
    page = school.start("play", seats=("", "basic"), seed="1")
    return page.play().table["now"] > 0


async def turns(count=5):
    for _ in range(count):
        await asyncio.sleep(0)


def downloads(page):
    frames = [json.loads(text) for text in page.received if '"download":' in text]
    return [frame["download"] for frame in frames]


def test_a_bad_pack_is_read_and_typed_into_while_other_pages_move(school, run):
    async def scenario(clerks):
        page = school.page(page="cards").upload("open", "bad.csv", misspelt_paleo_csv(5))
        assert page.data["busy"] == "Opening bad.csv…" and another_page_moves(school)
        await clerks.finish_until(lambda: not page.data["busy"])
        before = page.data["mistakeCount"]
        assert before >= 20 and f"has {before} mistakes" in page.notice
        page.view("edit", key=page.data["chosen"], cells={"option_4": ""})
        assert page.data["checking"] and another_page_moves(school)
        await clerks.finish_until(lambda: not page.data["checking"])
        assert page.data["mistakeCount"] < before

    run(scenario)


def test_a_form_deals_no_game_until_it_has_read_the_pack(school, run):
    form = {"game": "gomda-dalen", "seats": [{}, {}], "options": {}, "seed": ""}

    async def scenario(clerks):
        page = school.page(page="play").upload("open_pack", "mine.csv", PACK)
        assert "Opening mine.csv" in page.view("start", **form).notice
        assert page.showing == "form" and another_page_moves(school)
        await clerks.finish_until(lambda: page.data["packs"])
        assert "Zena" not in school.referee(page.view("start", **form)).box.counts

    run(scenario)


def test_a_pack_that_is_read_late_leaves_a_newer_choice_of_game(school, run):
    async def scenario(clerks):
        page = school.page(page="play").upload("open_pack", "mine.csv", PACK)
        page.view("choose", game="paleo", seats=2, options={})
        await clerks.finish_until(lambda: page.data["packs"])
        assert not page.data["uploadedFor"] and "is for Gömda dalen" in page.notice

    run(scenario)


def test_the_notes_on_a_pack_outlast_the_check_that_follows_its_upload(school):
    data = PACK.replace(b"switch\r", b"switch,colour\r").replace(b'"\r', b'",red\r')
    page = school.page(page="play").upload("open_pack", "mine.csv", data)
    assert page.data["uploadedFor"] == "gomda-dalen"
    assert "colour" in page.view("choose", game="gomda-dalen", seats=2, options={}).notice


def test_a_save_starts_its_game_when_it_is_read_unless_the_form_was_left(school, run):
    async def scenario(clerks):
        left, stayed = (school.page(page="play").upload("open_save", "a.json", SAVE) for _ in "ab")
        await until(lambda: len(clerks.tasks) == 2)
        left.send("go")
        await clerks.finish_until(lambda: stayed.showing == "room")
        assert (left.showing, school.site.store.count("rooms")) == ("home", 1)

    run(scenario)


def test_save_gives_the_game_as_it_was_to_the_view_that_asked_once(school, run):
    async def scenario(clerks):
        page = school.start("play", seats=("", "basic"), seed="1")
        page.visit.receive(json.dumps({"id": "me-1", "type": "save", "to": ["view", "table"]}))
        assert "Making gomda-dalen.json" in page.notice and page.download is None
        assert page.play().table["now"] > 0
        page.at_table("again")  # The table that was asked is gone.
        await clerks.finish_until(lambda: page.download)
        page.send("ping")
        assert [one["request"] for one in downloads(page)] == ["me-1"]
        assert saves.parse(page.download, "it").now == 0

    run(scenario)


def test_a_spreadsheet_arrives_even_if_the_class_is_deleted_meanwhile(school, run):
    key, code = class_with_results(school, 4, 3, "gomda-dalen")

    async def scenario(clerks):
        teacher = school.page(key, code=code).view("export")
        assert teacher.data["exporting"] and another_page_moves(school)
        assert "Try again when" in teacher.view("export").notice
        teacher.view("delete")
        await clerks.finish_until(lambda: teacher.download)
        assert load_workbook(BytesIO(teacher.download))["Games"].max_row == 1 + 4 * 3

    run(scenario)


def test_a_round_is_dealt_once_and_reaches_its_pupils_one_at_a_time(school, run):
    async def scenario(clerks):
        teacher, pupils = school.lesson(6, seats=("", ""))
        teacher.view("start_round", after=0).view("start_round", after=0)
        assert teacher.data["dealing"] and another_page_moves(school)
        seated = [0]
        while seated[-1] < 6:
            await turns(1)
            seated.append(sum(bool(pupil.table) for pupil in pupils))
        assert set(seated) == set(range(7))
        assert (teacher.data["round"], teacher.data["dealing"]) == (1, False)

    run(scenario)


def test_who_joins_or_is_removed_during_the_deal_is_seated_or_left_out(school, run):
    async def scenario(clerks):
        teacher, _ = school.lesson(8, seats=("", ""))
        classroom = school.site.open[teacher.code]
        teacher.view("start_round", after=0)
        await turns(2)
        teacher.view("remove", pupil="pupil-1")
        await turns(5)
        assert classroom.dealing
        school.page(code=teacher.code).view("join", name="Late")
        await until(lambda: not classroom.dealing)
        holders = [seat.holder for table in classroom.tables for seat in table.record.seats]
        assert sorted(holders) == [f"pupil-{number}" for number in range(2, 10)]

    run(scenario)


def test_a_large_class_is_loaded_while_its_pages_wait_and_others_move(school, run, monkeypatch):
    key, code = class_with_results(school, 4, 3, "gomda-dalen")
    charts = school.page(key, code=code).data["charts"]
    monkeypatch.setattr(site, "_READ_AT_ONCE", 5)

    async def scenario(clerks):
        teacher, pupil, left = (school.page(one, code=code) for one in (key, None, None))
        assert (teacher.showing, teacher.code) == ("waiting", code) and another_page_moves(school)
        left.send("go")
        await until(lambda: pupil.showing == "pupil")
        await turns()
        assert teacher.data["charts"] == charts and left.showing == "home"

    run(scenario)


def test_a_class_that_is_deleted_while_it_loads_stays_deleted(school, run, monkeypatch):
    key, code = class_with_results(school, 4, 3, "gomda-dalen")
    monkeypatch.setattr(site, "_READ_AT_ONCE", 5)

    async def scenario(clerks):
        pupil = school.page(code=code)
        await turns(1)
        school.page(key).view("delete", code=code)
        await until(lambda: pupil.showing == "home")
        assert "No game or class" in pupil.notice and code not in school.site.open

    run(scenario)


def test_the_first_visit_to_the_lessons_waits_for_their_import_alone(school, run, monkeypatch):
    imported = threading.Event()
    monkeypatch.setattr(site, "warm_up", lambda: imported.wait(60))

    async def scenario(clerks):
        page = school.page(page="lessons", open="lesson-2")
        assert page.showing == "waiting" and another_page_moves(school)
        imported.set()
        await until(lambda: page.showing == "lessons")
        assert page.part()["query"]["open"] == "lesson-2"

    run(scenario)


def test_once_warmed_up_a_lessons_results_and_notes_import_no_library():
    program = """
import sys
from stoneage_nb.app.warming import warm_up

def libraries():
    return {name.partition(".")[0] for name in sys.modules} - sys.stdlib_module_names

warm_up()
before = libraries()
import stoneage_nb as sa
from stoneage_nb.analysis.intervals import mean
from stoneage_nb.teach.classroom.handouts import notes_page
mean([1, 2, 4])
notes_page(sa.lesson(5))
assert libraries() == before, libraries() - before
"""
    subprocess.run([sys.executable, "-c", program], check=True)
