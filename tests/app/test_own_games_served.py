"""A loaded game or variant has rooms and classes, which wait for its code if that is missing."""

import pytest

from stoneage_nb.app.loading import load
from stoneage_nb.app.records import _box_of
from stoneage_nb.core.rules import defined
from stoneage_nb.games import _added
from stoneage_nb.live import saves
from tests.fourth_game.own_games import PIG_CELL

VARIANT = """import stoneage_nb as sa

class Generous(sa.rules("gomda-dalen")):
    def at_turn_start(self, state, seat):
        state.say("{player} wakes.", seat)
"""


@pytest.fixture(params=[("generous", VARIANT), ("pig", PIG_CELL)], ids=["variant", "game"])
def loaded(request, tmp_path):
    name, source = request.param
    (file := tmp_path / "mine.py").write_text(source)
    load([file])
    yield name, file
    del _added[name]


def test_a_room_and_a_class_play_it_with_a_strong_bot(school, loaded):
    name, _file = loaded
    host = school.start("play", name, ["strong", ""])
    teacher, (pupil,) = school.lesson(1, name, ["", "strong"])
    teacher.view("start_round", after=0)
    (table,) = school.site.open[teacher.code].tables
    while not any(step.cause == "bot" for step in table.referee.history):
        pupil.play()
    for referee in (school.referee(host), table.referee):
        assert referee.rules.name == name
        assert any(step.cause == "bot" for step in referee.history)


def test_a_room_and_an_upload_wait_for_their_code(school, loaded, monkeypatch):
    name, file = loaded
    ada, _bo = school.room(name)
    (ada if school.referee(ada).to_move == (0,) else _bo).play()
    before, save = school.referee(ada).history, saves.dump(school.referee(ada))
    monkeypatch.delitem(defined, name)
    del _added[name]
    _box_of.cache_clear()
    school.restart()
    room = school.page(ada.key, code=ada.code)
    upload = school.page(page="play").upload("open_save", "mine.json", save)
    for page in (room, upload):
        assert f"game of '{name}', whose rules are not loaded" in page.notice
        assert "--load FILE" in page.notice
    load([file])
    assert school.referee(school.page(ada.key, code=ada.code)).history == before
