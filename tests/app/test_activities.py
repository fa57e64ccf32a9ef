"""A class in a lesson, lab or chapter."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

import stoneage_nb as sa
from stoneage_nb.app.library import Library
from stoneage_nb.teach import labs, lessons
from tests.app.classwork import ACTIVITY, BOARD, Blocks, assign, handles
from tests.app.test_migrations import lay_out
from tests.app.visitors import School

NAMES = ("Annika", "Bodil", "Cyrus")
ODD = "=1+1 <img src=x onerror=alert(1)> **bold** $x^2$ \x07"


def sixes():
    return sa.Lesson(
        "Sixes",
        sa.Experiment(lambda rng: rng.randint(1, 6), lambda side: side == 6, exact="1/6"),
        working="One side in six.",
        questions=[
            sa.Question("How likely?", kind="chance"),
            sa.Question("**Why**?", working="GOOD-ANSWER"),
            sa.Question("Two sixes?", "1/36", working="THE-WORKING"),
        ],
    )


@pytest.fixture
def library(school):
    school.site.library = Library({"own-sixes": sixes()})
    return school.site.library


@pytest.fixture
def under_way(school, library):
    teacher, pages = school.lesson(NAMES)
    return assign(teacher, "Sixes"), [Blocks(page) for page in pages]


def sheets_of(teacher):
    book = load_workbook(BytesIO(teacher.view("export").download))
    return {sheet.title: list(sheet.values)[1:] for sheet in book}


def stage_of(pupil):
    return next(
        node["with"]["key"]
        for node in pupil.page.part(*ACTIVITY)["blocks"]
        if "stage" in node["tag"]
    )


def test_every_page_follows_the_pacing_and_the_pause(school, under_way):
    board, pupils = under_way
    assert [stage_of(one) for one in pupils] == ["predict"] * 3
    assert not pupils[0].offers("Try it") and not pupils[0].offers("Start again")
    board.press("Try it")
    late = Blocks(school.page(code=board.page.code).view("join", name="Dagny"))
    assert [stage_of(one) for one in (*pupils, late)] == ["play"] * 4
    assert "How likely?" in late.text and not late.press("Lock it in").offers("Lock it in")
    board.press("Pause")
    assert late.page.data["paused"] and "paused" in late.press("Try once").page.notice
    board.press("Go on").press("Own pace")
    assert "Trial 1:" in late.press("Try once").text
    assert stage_of(pupils[0].press("Practise")) == "practise" and stage_of(late) == "play"
    board.page.view("activities", wanted=False).view("start_round", after=0)
    assert late.page.table and late.page.part(*ACTIVITY) is None
    assign(board.page, "Sixes").press("Try it")
    assert "Trial 1:" in late.text and late.page.table is None


def test_a_pause_holds_back_games_chapters_and_a_labs_editor(school):
    teacher, (page,) = school.lesson(1, seats=("", "basic"))
    teacher.view("start_round", after=0)
    classroom, table = school.site.open[teacher.code], (*ACTIVITY, "table")

    def held_back(request, state):
        before = state()
        classroom.pause(True)
        assert "paused" in request().notice and state() == before
        classroom.pause(False)
        assert not page.notice and "paused" not in request().notice and state() != before

    held_back(page.play, lambda: page.table["now"])
    _course, first = next(one.chapter for one in school.site.library.offers.values() if one.chapter)
    assign(teacher, first.title)
    move = {"action": first.steps[0].solution[0], "turn": page.part(*table)["turn"]}
    held_back(lambda: page.send("play", table, **move), lambda: page.part(*table)["now"])
    assign(teacher, "Lab 5").press("Change")
    (part,) = json.loads(page.visit.frame)["parts"]["view"]["parts"]["activity"]["parts"]
    editor = (*ACTIVITY, part)
    edit = {"key": page.part(*editor)["chosen"], "cells": {"name": "Volcano"}}
    held_back(lambda: page.send("edit", editor, **edit), lambda: page.part(*editor)["cells"])


def test_a_pupils_game_in_a_lab_outlasts_a_restart(school):
    teacher, (page,) = school.lesson(1)
    assign(teacher, "Lab 3").press("Play")
    table = (*ACTIVITY, "table")
    for _ in range(4):
        before = page.part(*table)
        page.send("play", table, action=before["actions"][0]["id"], turn=before["turn"])
    before = page.part(*table)
    school.restart()
    after = school.page(page.key, code=teacher.code).part(*table)
    assert after["now"] == before["now"] >= 4
    assert after["scenes"][-1]["view"] == before["scenes"][-1]["view"]


def test_the_projector_and_the_spreadsheet_agree_with_what_the_pupils_saw(under_way):
    board, pupils = under_way
    for pupil, guess in zip(pupils, ("10", "15", "60"), strict=True):
        pupil.enter(guess, event="change").press("Lock it in")
    board.press("Try it")
    seen = [
        (name, pupil.press("Try once").text.partition(f"Trial {number}: ")[2][0])
        for number in range(1, 13)
        for name, pupil in zip(NAMES, pupils, strict=True)
    ]
    hits = sum(side == "6" for _name, side in seen)
    text = board.press("Our trials").text
    assert f"{hits} of 36" in text and "From 3 pupils" in text and "exact 16.7%" not in text
    assert "10 to 19%2" in text and "60 to 69%1" in text and "middle prediction: 15%" in text
    board.page.send("press", BOARD, handle=tick_on(board))
    assert "exact 16.7%" in board.text
    board.press("Practise")
    for pupil, answers in zip(pupils, (["1/12", "1/36"], ["1/3"], ["2/6"]), strict=True):
        for answer in answers:
            pupil.enter(answer)
    names = board.press("Names and answers").text
    assert "Solved by 1 of the 3" in names and "2 pupils1/3Bodil, Cyrus1 pupil1/12Annika" in names
    sheets = sheets_of(board.page)
    thrown = sorted(sheets["Throws"], key=lambda row: row[2])
    assert [(row[1], row[4]) for row in thrown] == seen and sum(row[5] for row in thrown) == hits
    assert [row[3] for row in sheets["Predictions"]] == [0.1, 0.15, 0.6]
    assert sheets["Answers"][0][1:] == ("Annika", "Two sixes?", "1/36", True, 2)
    assert [row[4:] for row in sheets["Attempts"][:2]] == [("1/12", False), ("1/36", True)]


def test_words_are_projected_only_when_picked_and_reach_no_other_pupil(school, under_way):
    board, (annika, bodil, cyrus) = under_way
    projector = Blocks(school.page(board.page.key, code=board.page.code, open="activity"), BOARD)
    board.press("Explain").press("In our own words")
    annika.enter(ODD), bodil.enter("Bees know.")
    assert "made no sense" in cyrus.enter("x" * 1001).page.notice
    assert "onerror" not in "".join(projector.page.received)
    board.press("Names and answers").press("Project it")
    assert ODD in projector.text and "Bees" not in projector.text
    assert '"html":"=1+1' not in projector.page.visit.frame
    (odd, _bees) = sheets_of(board.page)["Answers"]
    assert odd[3] == ODD.replace("\x07", "\ufffd")
    annika.enter("Something rude")
    board.press("Practise")
    assert not any(word in "".join(projector.page.received) for word in (*NAMES, "rude", "Bees"))
    secrets = ("Annika", "Bodil", "onerror", "Bees", "GOOD-ANSWER", "THE-WORKING", "1/36")
    assert not [word for word in secrets if word in "".join(cyrus.page.received)]
    assert "THE-WORKING" not in "".join(board.page.received)


def test_words_that_cross_the_turning_of_the_page_are_kept(under_way):
    board, (annika, *_others) = under_way
    board.press("Explain")
    (handle,) = handles(annika.page.part(*ACTIVITY), "submit")
    board.press("Practise")
    annika.page.send("submit", ACTIVITY, handle=handle, value="Still typing")
    assert [row[1:4] for row in sheets_of(board.page)["Answers"]] == [
        ("Annika", "Why?", "Still typing")
    ]


def test_the_working_takes_two_different_numbers(under_way):
    board, (annika, *_others) = under_way
    board.press("Practise")
    for answer in ("dunno", "1/4", "0.25", "?"):
        assert "THE-WORKING" not in annika.enter(answer).text
    assert "THE-WORKING" in annika.enter("1/3").text


def test_the_projector_returns_to_the_class_when_another_device_starts_a_round(school, under_way):
    teacher = under_way[0].page
    projector = school.page(teacher.key, code=teacher.code, open="activity")
    assert projector.part(*BOARD)
    teacher.view("activities", wanted=False).view("start_round", after=0)
    assert projector.part(*BOARD) is None and projector.data["tables"]
    assert (
        "What shall the class do?" in Blocks(projector.view("activities", wanted=True), BOARD).text
    )


def test_work_outlasts_a_restart_and_is_erased_with_its_pupil_or_class(school, library, under_way):
    board, (annika, bodil, _cyrus) = under_way
    board.press("Explain")
    annika.enter("Aardvarks roll."), bodil.enter("Bees know.")
    code = board.page.code
    school.restart()
    teacher = school.page(board.page.key, code=code, open="activity")
    assert "no longer has" in Blocks(teacher, BOARD).text
    assert len(sheets_of(teacher)["Answers"]) == 2
    school.site.library = library
    assert "Aardvarks roll." in school.page(annika.page.key, code=code).visit.frame

    def on_disk():
        return b"".join(file.read_bytes() for file in school.folder.iterdir())

    teacher.view("remove", pupil="pupil-1")
    assert b"Aardvarks" not in on_disk() and b"Bees" in on_disk()
    teacher.view("delete")
    assert b"Bees" not in on_disk()


def test_what_cannot_be_stored_is_not_shown(school, under_way):
    board, (annika, *_others) = under_way
    board.press("Try it")
    second_tab = Blocks(school.page(annika.page.key, code=board.page.code))
    annika.press("Try once")
    school.site.store.database.run("PRAGMA query_only = 1")
    assert "may not write" in annika.press("Try once").page.visit.frame + second_tab.page.notice
    assert "Trial 2:" not in "".join(annika.page.received + second_tab.page.received)
    school.site.store.database.run("PRAGMA query_only = 0")
    assert "Trial 2:" in annika.press("Try once").text and "Trial 2:" in second_tab.text


def test_trials_under_other_controls_are_pooled_apart(school):
    teacher, pages = school.lesson(NAMES[:2])
    board = assign(teacher, "Lesson 1").press("Try it").press("Our trials")
    for pupil, (size, count) in enumerate([(5, 3), (7, 2)], 1):
        lesson = school.site.open[teacher.code].coursework.units("lesson-1")[f"pupil-{pupil}"]
        lesson.hand_size = size
        for _ in range(count):
            lesson.try_once()
        lesson.changed()
    assert " of 3" in board.text and all(page.notice == "" for page in pages)
    board.press("Cards in a hand: 7")
    teacher.send("press", BOARD, handle=tick_on(board))
    assert " of 2" in board.text and f"exact {7 / 47:.1%}" in board.text


def tick_on(board):
    frame = board.page.visit.frame
    return frame.partition('"type":"checkbox"')[2].partition('"press":"')[2].partition('"')[0]


@pytest.mark.parametrize("unit", [*lessons.UNITS, *labs.UNITS], ids=lambda unit: unit.key())
def test_each_of_ours_can_be_assigned_and_sends_no_solution(school, unit):
    teacher, (page,) = school.lesson(1)
    board = assign(teacher, unit.title)
    fresh = school.site.library.offers[unit.key()].unit
    for stage in unit.stages:
        board.press(stage.title)
        assert stage_of(Blocks(page)) == stage.name
        if unit.kind == "lesson":
            school.site.open[teacher.code].coursework.units(unit.key())["pupil-1"].try_once()
    for view in ("Our predictions", "In our own words", "Our trials"):
        assert not board.offers(view) or board.press(view).page.notice == ""
    assert "P0" in board.press("Names and answers").text
    sent = "".join(page.received)
    workings = [str(one.working) for one in (*fresh.exercises(), *fresh.discussions())]
    assert not [one for one in workings if len(one) > 30 and one.replace("**", "")[:40] in sent]


def test_a_chapter_is_followed_and_its_ticks_and_coached_game_are_kept(school):
    teacher, (page,) = school.lesson(1)
    course, first = next(one.chapter for one in school.site.library.offers.values() if one.chapter)
    board = assign(teacher, first.title)
    table = (*ACTIVITY, "table")
    for action in first.steps[0].solution:
        page.send("play", table, action=action, turn=page.part(*table)["turn"])
    assert f"1. {first.steps[0].title}1" in board.text
    board.press(first.steps[1].title)
    assert page.send("go", ACTIVITY, number=0).part(*ACTIVITY)["page"]["number"] == 1
    assert sheets_of(teacher)["Progress"][0][2:4] == (first.steps[1].title, 1)
    assign(teacher, course.chapters[-1].title)
    before = page.send("show", ACTIVITY).send("show", ACTIVITY).part(*table)
    school.restart()
    after = school.page(page.key, code=teacher.code).part(*table)
    assert after["now"] == before["now"] >= 2
    assert after["scenes"][-1]["view"] == before["scenes"][-1]["view"]


def test_a_class_from_the_first_release_can_do_a_lesson(tmp_path):
    lay_out(tmp_path, 1)
    school = School(tmp_path)
    teacher, pupil = (school.page(letter * 32, code="SWCZN") for letter in "ab")
    board = assign(teacher, "Lesson 1")
    assert "Locked in" in Blocks(pupil).press("Lock it in").text
    board.press("Another activity").press("Play games instead")
    assert pupil.table and len(sheets_of(teacher)["Predictions"]) == 1
    school.site.close()
