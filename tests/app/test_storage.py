import gc
import sqlite3
import weakref
from contextlib import closing
from time import time

import pytest

import stoneage_nb as sa
from stoneage_nb.app import limits
from stoneage_nb.app.database import FILE_NAME
from stoneage_nb.app.site import Site
from tests.app.visitors import play_on


@pytest.mark.parametrize("name", sa.games())
def test_a_game_goes_on_after_a_restart(school, name):
    players = school.room(name, seed="2")
    play_on(players, 8)
    school.restart()
    again = [school.page(page.key, code=page.code) for page in players]
    for before, after in zip(players, again, strict=True):
        assert (after.seen, after.table["log"]) == (before.seen, before.table["log"])
    play_on(again, 1)
    assert again[0].table["now"] == 9


def test_a_move_is_committed_before_any_page_gets_it(school):
    ada, bo = school.room()
    order = []
    school.site.store.database._link.set_trace_callback(order.append)
    for page in (ada, bo):
        page.visit.param.watch(lambda event: order.append("shown"), "frame")
    ada.play()
    assert [one for one in order if one in ("COMMIT", "shown")] == ["COMMIT", "shown", "shown"]
    assert school.site.store.database.run("PRAGMA synchronous") == [(2,)]


def test_a_full_disk_refuses_the_move_loses_nothing_and_play_goes_on_later(school):
    players = school.room("jaeger-spaeher", seed="2")
    run = school.site.store.database.run
    run("PRAGMA max_page_count = 1")  # As low as SQLite allows: the file may not grow.
    play_on(players, 30)
    now = school.referee(players[0]).now
    assert now < 30 and "disk is full" in players[0].notice + players[1].notice
    assert [page.table["now"] for page in players] == [now, now]
    assert "disk is full" in school.start("room", "paleo").notice
    run("PRAGMA max_page_count = 1000000")
    play_on(players, 1)
    school.restart()
    assert school.page(players[0].key, code=players[0].code).table["now"] == now + 1


def test_bots_that_met_a_full_disk_go_on_by_themselves(school):
    ada, bo = school.room("jaeger-spaeher", seed="2")
    run = school.site.store.database.run
    run("PRAGMA max_page_count = 1")
    ada.view("call_bot", seat=0)
    bo.view("call_bot", seat=1)
    assert "disk is full" in ada.room["trouble"] and not ada.room["over"]
    run("PRAGMA max_page_count = 1000000")
    school.site.sweep()
    assert ada.room["over"] and not ada.room["trouble"]


def test_a_database_that_may_not_be_written_is_not_called_a_failing_disk(school):
    ada, _ = school.room()
    school.site.store.database.run("PRAGMA query_only = 1")
    assert "may not write its database" in ada.play().notice


@pytest.mark.parametrize("statement", ["SELECT nothing", "INSERT INTO rooms DEFAULT VALUES"])
def test_a_refused_statement_goes_to_the_log_and_blames_no_disk(school, caplog, statement):
    with pytest.raises(sa.FileError, match="cause in its log") as raised:
        school.site.store.database.run(statement)
    assert "disk" not in str(raised.value) and str(raised.value.__cause__) in caplog.text


def change(file, statement):
    with closing(sqlite3.connect(file)) as link, link:
        link.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: file.write_bytes(b"Not a database. " * 300), "is damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:9000]), "is damaged"),
        (lambda f: f.write_bytes(f.read_bytes()[:8192].ljust(f.stat().st_size)), "is damaged"),
        (lambda file: change(file, "PRAGMA user_version = 99"), "from a newer version"),
        (lambda file: change(file, "PRAGMA application_id = 7"), "belongs to another program"),
    ],
)
def test_a_database_that_cannot_be_used_is_named_and_left_as_it_is(school, spoil, words):
    school.room()
    school.site.close()
    spoil(file := school.folder / FILE_NAME)
    before = file.read_bytes()
    with pytest.raises(sa.FileError, match=f"{FILE_NAME} .*{words}.*--data"):
        Site(school.folder)
    assert file.read_bytes() == before


def test_one_damaged_room_spoils_no_other(school):
    (spoilt, _), (sound, _) = school.room(), school.room()
    school.site.store.database.run("UPDATE steps SET position = x'00' WHERE room = ?", spoilt.code)
    school.restart()
    assert "is damaged" in school.page(spoilt.key, code=spoilt.code).notice
    assert school.page(sound.key, code=sound.code).play().table["now"] == 1
    assert len(school.site.store.database.run("SELECT * FROM rooms")) == 2


def test_a_second_server_cannot_share_the_file(school):
    with pytest.raises(sa.FileError, match="Another server is using"):
        Site(school.folder)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(sa.FileError, match=r"Cannot keep games in .*--data"):
        Site(tmp_path / "file" / "data")


def test_an_idle_room_leaves_memory_and_comes_back_when_asked(clock, school):
    (ada, bo), (stays, _) = school.room(), school.room()
    ada.play().gone = bo.gone = True
    game = weakref.ref(school.referee(ada))
    school.site.sweep()
    clock.now += limits.IDLE_SECONDS + 1
    school.site.sweep()
    seen, key, code = ada.seen, ada.key, ada.code
    del ada, bo
    gc.collect()
    assert game() is None
    assert list(school.site.open) == [stays.code]
    assert school.page(key, code=code).seen == seen


def test_rooms_and_classes_expire_after_their_last_move(school, monkeypatch):
    def wait(days):
        monkeypatch.setattr("stoneage_nb.app.store.time", lambda: time() + days * 86_400)

    (old, _), (played, _) = school.room(), school.room()
    (forgotten, _), (teacher, pupils) = school.lesson(2), school.lesson(3)
    teacher.view("start_round", after=0)
    wait(limits.KEPT_DAYS - 1)
    played.play()
    play_on(pupils, 1)
    wait(limits.KEPT_DAYS + 1)
    school.restart()
    kept = [
        school.page(code=one.code).showing != "home" for one in (old, played, forgotten, teacher)
    ]
    assert kept == [False, True, False, True]
