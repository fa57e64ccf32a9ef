"""What nbval does not check: that notebooks and steps agree, and that sections stand alone."""

import ast
import json
import re

import pytest

import stoneage_nb as sa
from stoneage_nb.games import find
from stoneage_nb.teach.tutorials.steps import Step, set_out
from tests.teach.tutorials.learner import COURSES, click, each_course, page_of, press
from tools.write_tutorials import cells_for, cells_in, file_of, in_markdown

CHAPTERS = {
    f"{course.name}/{chapter.key}": (course, chapter)
    for course in COURSES
    for chapter in course.chapters
}
each_chapter = pytest.mark.parametrize(("course", "chapter"), CHAPTERS.values(), ids=CHAPTERS)


def pairs_of_cells(course, chapter):
    """Of each section, and last of the puzzle: the cell with the table, and the one after it."""
    code = [cell.source for cell in cells_in(file_of(course, chapter)) if cell.kind == "code"]
    return list(zip(code[::2], code[1::2], strict=True))


def shown_by(cell, names):
    *lines, last = cell.splitlines()
    exec("\n".join(lines), names)
    return eval(last, names)


@each_chapter
def test_a_notebook_says_what_its_steps_say(course, chapter):
    remedy = "Run python -m tools.write_tutorials, and commit the notebooks."
    assert cells_in(file_of(course, chapter)) == cells_for(course, chapter), remedy


@each_course
def test_there_is_no_other_notebook(course):
    files = [file_of(course, chapter) for chapter in course.chapters]
    assert sorted(files[0].parent.glob("*.ipynb")) == files


@each_chapter
def test_every_table_has_left_its_picture(course, chapter):
    cells = json.loads(file_of(course, chapter).read_bytes())["cells"]
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    pictures = [one for one in outputs if "image/svg+xml" in one.get("data", ())]
    assert len(pictures) == len(chapter.steps) + 1


@each_chapter
def test_a_section_runs_alone_and_its_second_cell_at_any_time(course, chapter):
    for page, (first, second) in zip(chapter.steps, pairs_of_cells(course, chapter), strict=False):
        names = {}
        screen = shown_by(first, names)
        (game,) = [name for name, value in names.items() if isinstance(value, sa.Game)]
        assert names[game] is screen.game and f"{game}." in second
        assert [n for n in ast.walk(ast.parse(second)) if getattr(n, "attr", "")[:1] == "_"] == []
        if isinstance(page, Step):
            assert screen.game.view(0) == set_out(page.game).view(0)
        exec(second, names)
        exec(second, names)
        if isinstance(page, Step):
            # As after "Run All Cells": the second cell has not spoiled the task.
            assert click(screen, *page.solution)["solved"], page.key
            exec(second, names)
        screen.game.check()


@each_chapter
def test_the_puzzle_is_solved_by_its_answer_and_not_before(course, chapter, capsys):
    first, attempt = pairs_of_cells(course, chapter)[-1]
    puzzle = shown_by(first, names := {})
    exec(attempt, names)
    exec(attempt, names)
    assert not page_of(puzzle)["solved"]
    assert press(puzzle, "hint")["remark"]["text"] == chapter.puzzle.hint
    puzzle.reset()
    exec(press(puzzle, "show")["remark"]["code"], names)
    puzzle.check()
    assert page_of(puzzle)["solved"]
    verdicts = [line.partition(".")[0] for line in capsys.readouterr().out.splitlines()]
    assert verdicts == ["Not yet", "Not yet", "Solved"]


def test_paleos_notebooks_name_no_secret():
    secrets = [card.name for card in find("paleo").cards() if card.deck == "secrets"]
    course = COURSES[2]
    text = " ".join(file_of(course, one).read_text("utf-8") for one in course.chapters)
    assert secrets and [name for name in secrets if re.search(rf"\b{name}\b", text)] == []


def test_symbols_become_words():
    told = "Pay 1 [card] for **wood** [wood], or look for [dream-cloud]."
    assert in_markdown(told) == "Pay 1 card for **wood**, or look for the *dream* sign."
