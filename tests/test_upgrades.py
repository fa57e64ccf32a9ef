"""A state field can be renamed. These tests make up a version in which two had other names."""

import json
import zlib
from contextlib import closing

import pytest

import stoneage_nb as sa
from stoneage_nb.live import saves, upgrades
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.upgrades import Upgrade, rename
from tests.app.visitors import School, play_on


def with_old_names(text):
    """Without an upgrade, `hand` would be missing, and `turns` would silently be 0."""
    return text.replace(b'"hand"', b'"cards_held"').replace(b'"turns"', b'"rounds"')


@pytest.fixture
def next_release(monkeypatch):
    def install():
        version = upgrades.VERSION + 1
        renames = [
            Upgrade(version, "gomda-dalen", rename("players.cards_held", "hand")),
            Upgrade(version, "gomda-dalen", rename("rounds", "turns")),
            Upgrade(version, "paleo", rename("players", "groups")),
            Upgrade(version - 1, "gomda-dalen", rename("players", "seated")),
        ]
        monkeypatch.setattr(upgrades, "VERSION", version)
        monkeypatch.setattr(upgrades, "UPGRADES", renames)

    return install


def positions(referee):
    return [json.loads(step.frozen) for step in referee.history]


def test_a_field_is_renamed_in_every_position_of_a_save(tmp_path, next_release):
    game, file = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=1), tmp_path / "game.json"
    for _ in range(6):
        game.play(game.hint().action)
    game.save(file)
    body = json.loads(file.read_bytes())
    head = {key: body.pop(key) for key in ("format", "version", "checksum")}
    for step in body["steps"]:
        step["changes"] = json.loads(with_old_names(json.dumps(step["changes"]).encode()))
    file.write_text(json.dumps(head | body | {"checksum": saves._checksum(body)}))
    with pytest.raises(sa.FileError, match="cannot be played"):
        sa.load(file)

    next_release()
    for _ in ("upgraded", "saved again"):
        loaded = sa.load(file)
        assert positions(referee_of(loaded)) == positions(referee_of(game))
        assert loaded.state.turns == game.state.turns > 0
        loaded.save(file)


def test_a_field_is_renamed_in_every_position_of_a_stored_room(tmp_path, next_release):
    def reopened():
        school.restart()
        return [school.page(page.key, code=code) for page in players]

    school = School(tmp_path)
    play_on(players := school.room(seed="2"), 6)
    code, run = players[0].code, school.site.store.database.run
    before = positions(school.referee(players[0]))
    for number, packed in run("SELECT number, position FROM steps"):
        old = zlib.compress(with_old_names(zlib.decompress(packed)))
        run("UPDATE steps SET position = ? WHERE number = ?", old, number)
    assert "is damaged" in reopened()[0].notice

    next_release()
    again = reopened()
    assert positions(school.referee(again[0])) == before
    play_on(again, 2)
    mixed = positions(school.referee(again[0]))
    assert positions(school.referee(reopened()[0])) == mixed and len(mixed) == 9
    school.site.close()


def test_a_room_from_a_later_release_is_refused(tmp_path):
    school = School(tmp_path)
    ada, _ = school.room()
    school.site.store.database.run("UPDATE steps SET version = version + 1")
    school.restart()
    with closing(school.site):
        assert "newer version" in school.page(ada.key, code=ada.code).notice
