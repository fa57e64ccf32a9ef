"""The tutorials by clicks: in JupyterLab, in the web app, and every step on its own."""

import pytest
from playwright.sync_api import expect

from stoneage_nb.teach.tutorials.progress import Progress
from stoneage_nb.teach.tutorials.screen import Tutorial
from stoneage_nb.teach.tutorials.steps import Step
from tests.browser.direct import Direct
from tests.browser.driving import PHONE, Table, serious_violations
from tests.browser.visiting import stoneage_serve
from tests.teach.tutorials.learner import COURSES, each_course

STORED_AS = "stoneage-tutorial-progress"
NOTEBOOK_HEIGHT = 640
"""Pixels of a notebook that JupyterLab shows in a window of 1366x768."""


def solve(table, step):
    expect(table.root.locator(".coach h3")).to_have_text(step.title)
    for move in step.solution:
        table.click(move)
    expect(table.root.locator(".remark.good")).to_contain_text("Well done!")


def complete(table, chapter):
    for step in chapter.steps:
        solve(table, step)
        if step is not chapter.steps[-1]:
            table.press("Next")
    expect(table.root.locator(".dot.done")).to_have_count(len(chapter.steps))


@each_course
def test_a_chapter_in_jupyterlab(lab, page, course):
    file = min((lab.folder / "tutorials" / course.name).glob("*.ipynb"))
    notebook = lab.open(page, file.relative_to(lab.folder).as_posix())
    table = Table(notebook.run(0))
    complete(table, course.chapters[0])
    again = Table(notebook.run(0))
    expect(again.root.locator(".dot.done")).to_have_count(len(course.chapters[0].steps))


def test_run_all_waits_for_no_click_and_the_puzzle_follows_an_edit(lab, page):
    notebook = lab.open(page, "tutorials/gomda-dalen/02-special-cards.ipynb")
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    puzzle, answer = (page.locator(".jp-CodeCell").nth(number) for number in (-2, -1))
    expect(puzzle.locator(".remark")).to_contain_text("Not yet")
    answer.locator(".cm-content").fill(COURSES[0].chapters[1].puzzle.answer)
    notebook.run(-1)
    expect(puzzle.locator(".remark.good")).to_contain_text("Solved!")


def test_a_chapter_in_the_web_app_is_remembered_by_that_browser_alone(device, tmp_path):
    chapter = COURSES[0].chapters[0]
    with stoneage_serve(tmp_path) as server:
        address, page = f"{server.url}?page=learn", device()
        page.goto(address)
        page.get_by_role("button", name=chapter.title).click()
        table = Table(page)
        table.click("draw:discard")
        expect(table.root.locator(".remark.refusal")).to_contain_text("no hero")
        complete(table, chapter)
        assert page.locator("pre, code").count() == 0
        page.reload()
        expect(page.get_by_role("button", name=chapter.title)).to_contain_text("6 of 6")

        other = device()
        other.goto(address)
        expect(other.get_by_role("button", name=chapter.title)).to_contain_text("0 of 6")
        page.evaluate("key => localStorage.setItem(key, '{broken')", STORED_AS)
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("damaged")
        assert (
            page.evaluate("key => localStorage.getItem(key + '-damaged')", STORED_AS) == "{broken"
        )
    assert not list(tmp_path.rglob("tutorial-progress*"))


@each_course
def test_every_step_can_be_clicked_with_its_task_and_highlights_in_sight(page, course):
    direct, screen = Direct(page, Tutorial.script), Tutorial([course], Progress())
    for chapter in course.chapters:
        for number, step in enumerate(chapter.steps):
            if not isinstance(step, Step):
                continue
            screen.open(course, chapter, number)
            direct.show(screen)
            table, lit, heights = Table(page), set(), []
            for move in step.solution:
                lit.update(
                    table.root.locator(".pointed, [data-pointed]").evaluate_all(
                        "all => all.map(one => one.dataset.action ?? one.dataset.part)"
                    )
                )
                heights.append(table.root.bounding_box()["height"])
                table.click(move)
            heights.append(table.root.bounding_box()["height"])
            assert screen.activity.solved, step.title
            assert set(step.point) <= lit, step.title
            assert max(heights) <= NOTEBOOK_HEIGHT, step.title


def test_a_chapter_by_keyboard(page):
    course = COURSES[0]
    screen = Tutorial([course], Progress())
    screen.open(course, course.chapters[0])
    Direct(page, Tutorial.script).show(screen)
    table = Table(page)
    table.piece("draw:pile").press("Enter")
    expect(page.get_by_role("button", name="Next")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator('.live[data-action^="discard:"]:focus')).to_have_count(1)


@pytest.mark.parametrize("look", [{}, {"viewport": PHONE, "color_scheme": "dark"}], ids=str)
def test_axe_finds_nothing_serious_and_nothing_sticks_out(device, look):
    page, screen = device(**look), Tutorial(COURSES, Progress())
    Direct(page, Tutorial.script).show(screen)
    assert serious_violations(page) == []
    page.get_by_role("button", name=COURSES[2].chapters[0].title).click()
    Table(page).click("choose:0:0")
    expect(page.locator(".remark.refusal")).to_be_in_viewport()
    assert serious_violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
