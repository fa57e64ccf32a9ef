import json
import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.core.files import data_folder
from stoneage_nb.teach.tutorials.courses import all_courses
from stoneage_nb.teach.tutorials.screen import for_a_visitor
from tests.teach.tutorials.learner import click, page_of, press
from tests.ui.screens import frame, send

SAMPLE = Path(__file__).with_name("progress-v1.json")
TOO_NEW = '{"format": "stoneage-nb tutorial progress", "version": 3}'
DAMAGE = {
    "empty": b"",
    "cut short": SAMPLE.read_bytes()[:60],
    "not text": b"\xff\xfe\x00",
    "another file": b'{"format": "stoneage-nb game", "version": 1}',
    "wrong types": b'{"format": "stoneage-nb tutorial progress", "version": 1, "done": [1]}',
    "deep": b"[" * 100_000,
    "huge": b" " * 300_000,
}


@pytest.fixture
def file():
    return data_folder() / "tutorial-progress.json"


def test_a_tutorial_opens_where_the_learner_left_off():
    click(sa.tutorial("gomda-dalen"), "draw:pile")
    page = page_of(sa.tutorial("Gömda dalen"))
    assert (page["number"], page["ticks"][:2]) == (1, [True, False])


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_of_each_version_opens(file, version):
    shutil.copy(SAMPLE.with_name(f"progress-v{version}.json"), file)
    assert page_of(sa.tutorial("gomda-dalen"))["title"] == "Robbed!"
    assert page_of(sa.tutorial("jaeger-spaeher"))["title"] == "The stacks"
    assert page_of(sa.tutorial("paleo"))["title"] == "Act"


def test_no_stored_tick_is_lost_to_a_renamed_step(file):
    shutil.copy(SAMPLE.with_name("progress-v1-complete.json"), file)
    screen = sa.tutorial()
    ticks = [screen.ticks(course, one) for course in all_courses() for one in course.chapters]
    assert sum(map(sum, ticks)) == len(json.loads(file.read_text("utf-8"))["done"])


def test_a_browsers_progress_of_version_1_is_stored_again_with_ids():
    shown = send(for_a_visitor(), "restore", text=SAMPLE.read_text("utf-8"))
    assert shown["record"]["text"] == SAMPLE.with_name("progress-v2.json").read_text("utf-8")


def test_a_file_of_version_1_is_written_again_with_ids(file):
    shutil.copy(SAMPLE, file)
    click(sa.tutorial("gomda-dalen", chapter=3), "play:Fairy")
    wanted = json.loads(SAMPLE.with_name("progress-v2.json").read_bytes())
    wanted["done"] = sorted([*wanted["done"], "gomda-dalen/powers/fairy"])
    assert json.loads(file.read_bytes()) == wanted


def test_every_step_has_an_id_of_its_own():
    for chapter in (one for course in all_courses() for one in course.chapters):
        keys = {step.key for step in chapter.steps if re.fullmatch(r"[a-z0-9-]+", step.key)}
        assert len(keys) == len(chapter.steps)


def test_a_step_keeps_its_tick_under_another_title(file):
    shutil.copy(SAMPLE, file)
    course = all_courses()[0]
    turn = course.chapters[0]
    translated = replace(turn, steps=[replace(turn.steps[0], title="Rädda dalen")])
    assert sa.tutorial().ticks(course, translated) == [True]


def test_two_notebooks_keep_each_others_progress(file):
    valley, tribe = sa.tutorial("gomda-dalen"), sa.tutorial("paleo")
    click(valley, "draw:pile")
    click(tribe, "choose:0:1")
    assert len(json.loads(file.read_text())["done"]) == 2


def test_forgetting_is_not_undone_by_another_notebook(file):
    shutil.copy(SAMPLE, file)
    other = sa.tutorial("gomda-dalen", chapter=3)
    send(sa.tutorial(), "forget")
    click(other, "play:Fairy")
    assert json.loads(file.read_text())["done"] == ["gomda-dalen/powers/fairy"]


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_file_is_set_aside_with_a_message(file, damage):
    for number in (1, 2):
        file.write_bytes(damage)
        screen = sa.tutorial("gomda-dalen")
        aside = file.with_name(f"tutorial-progress.damaged-{number}.json")
        assert str(aside) in frame(screen)["trouble"]
        assert aside.read_bytes() == damage
    click(screen, "draw:pile")
    assert page_of(sa.tutorial("gomda-dalen"))["number"] == 1
    assert send(screen, "noted")["trouble"] == ""


def test_a_newer_releases_file_is_left_alone(file):
    file.write_text(TOO_NEW)
    screen = sa.tutorial("gomda-dalen")
    assert click(screen, "draw:pile")["solved"]
    assert "newer" in frame(screen)["trouble"]
    assert file.read_text() == TOO_NEW


def test_a_tutorial_works_where_nothing_can_be_written(monkeypatch, tmp_path):
    (tmp_path / "taken").write_text("")
    monkeypatch.setenv("STONEAGE_DATA", str(tmp_path / "taken" / "data"))
    screen = sa.tutorial("gomda-dalen")
    assert click(screen, "draw:pile")["ticks"][0]
    assert "STONEAGE_DATA" in frame(screen)["trouble"]


def test_a_visitor_has_only_the_browsers_progress(file):
    shutil.copy(SAMPLE, file)
    screen = for_a_visitor()
    send(screen, "restore", text="")
    assert press(screen, "open", course=0, chapter=0)["number"] == 0
    click(screen, "draw:pile")
    assert file.read_bytes() == SAMPLE.read_bytes()
    again = for_a_visitor("gomda-dalen")
    send(again, "restore", text=frame(screen)["record"]["text"])
    assert press(again, "open", course=0, chapter=0)["number"] == 1


def test_a_browser_keeps_what_a_newer_release_stored():
    shown = send(for_a_visitor(), "restore", text=TOO_NEW)
    assert shown["record"] is None and "newer" in shown["trouble"]


def test_a_chapter_that_is_not_there_is_refused():
    assert "no such chapter" in send(for_a_visitor(), "open", course=0, chapter=99)["notice"]
