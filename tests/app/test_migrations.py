"""A rooms database of any release opens whole."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path
from time import time

import msgspec
import pytest

import stoneage_nb as sa
from stoneage_nb.app.database import FILE_NAME, Database
from stoneage_nb.app.migrations import MIGRATIONS
from stoneage_nb.app.pooling import Ledger, in_words, title_of
from stoneage_nb.app.store import Store
from stoneage_nb.live.game import referee_of
from tests.app.visitors import School, finish

HERE = Path(__file__).parent


def lay_out(folder, version, *statements):
    """A version's sample, as a database that was used just now."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as link, link:
        link.executescript((HERE / f"rooms-v{version}.sql").read_text(encoding="utf-8"))
        for table in ("rooms", "classes"):
            link.execute(f"UPDATE {table} SET touched = {time()}")
        for statement, *values in statements:
            link.execute(statement, values)


def dump(folder):
    with closing(sqlite3.connect(folder / FILE_NAME)) as link:
        return [*link.execute("PRAGMA user_version"), *link.iterdump()]


@pytest.mark.parametrize("version", MIGRATIONS)
def test_a_database_of_each_version_opens_and_plays_on(tmp_path, version):
    lay_out(tmp_path, version)
    school = School(tmp_path)
    codes = {one["kind"]: one["code"] for one in school.page("a" * 32).data["own"]}
    ada = school.page("a" * 32, code=codes["shared"])
    assert [player["name"] for player in ada.table["players"]] == ["Ada", "Bo"]
    assert ada.table["now"] == 1 and ada.play().table["now"] == 2
    teacher = school.page("a" * 32, code=codes["class"])
    assert teacher.data["poll"]["votes"] == 1
    assert teacher.data["charts"][0]["count"] == "1 game of Gömda dalen · 1 with bots"
    assert teacher.data["charts"][2]["title"] == "Is a player dealt the Magic Stone?"
    finish([school.page(letter * 32, code=codes["class"]) for letter in "bc"])
    assert teacher.view("export").download
    school.site.close()


def test_old_tallies_get_the_ids_of_todays_games_and_read_as_before(tmp_path):
    """`results-v1.jsonl` has a result of each game, between basic bots and with seed 1."""
    lines = (HERE / "results-v1.jsonl").read_text(encoding="utf-8").splitlines()
    insert = "INSERT INTO results VALUES ('SWCZN', 9, 1, ?, ?)"
    rows = [(insert, *row) for row in enumerate(lines)]
    lay_out(tmp_path, 1, ("DELETE FROM results",), *rows)
    store = Store(tmp_path)
    for old, new in zip(map(json.loads, lines), store.results("SWCZN"), strict=True):
        read = {asked: dict(counts) for asked, counts in in_words(new.game_name, new.tally)}
        assert (title_of(new.game_name), msgspec.to_builtins(read)) == (old["title"], old["tally"])
        options = {"level": 7} if new.game_name == "paleo" else {}
        game = sa.new_game(new.game_name, [sa.bot()] * 2, seed=1, **options)
        today = Ledger().tally(referee_of(game), secrets_too=True)
        assert today.keys() == new.tally.keys()
        assert all(set(counts) <= set(today[key]) for key, counts in new.tally.items())
        assert all(re.fullmatch(r"[a-z-]+(:Magic Stone)?", key) for key in today)
    store.database.close()


def test_a_damaged_result_does_not_stop_the_migration(tmp_path):
    lay_out(tmp_path, 1, ("INSERT INTO results VALUES ('SWCZN', 9, 1, 1, '{broken')",))
    with closing(Database(tmp_path)) as database:
        (sound,), (broken,) = database.run("SELECT record FROM results ORDER BY round")
    assert (json.loads(sound)["game_name"], broken) == ("gomda-dalen", "{broken")


def test_a_migration_that_fails_leaves_the_earlier_version_whole(tmp_path, monkeypatch):
    def fill_the_disk(link):
        link.execute("PRAGMA max_page_count = 1")
        link.execute("INSERT INTO boxes VALUES ('large', zeroblob(1000000))")

    lay_out(tmp_path, 1)
    before = dump(tmp_path)
    monkeypatch.setitem(MIGRATIONS, max(MIGRATIONS) + 1, [fill_the_disk])
    with pytest.raises(sa.FileError, match="free some disk space"):
        Database(tmp_path)
    assert dump(tmp_path) == before


def test_a_write_protected_database_is_not_migrated(tmp_path):
    lay_out(tmp_path, 1)
    (file := tmp_path / FILE_NAME).chmod(0o444)
    before = file.read_bytes()
    with pytest.raises(sa.FileError, match="write-protected"):
        Database(tmp_path)
    assert file.read_bytes() == before


def test_a_result_of_a_game_that_is_gone_is_shown_by_its_ids():
    assert (title_of("long-gone"), in_words("long-gone", {"die": {"6": 1}})) == (
        "long-gone",
        [("die", [("6", 1)])],
    )
