"""The tutorials by clicks: in JupyterLab and in the web app. test_layout.py walks every step."""

import pytest
from playwright.sync_api import expect

from stoneage_nb.core.messages import speaking
from stoneage_nb.games import find
from stoneage_nb.teach.tutorials.progress import Progress
from stoneage_nb.teach.tutorials.screen import Tutorial
from tests.browser.direct import Direct
from tests.browser.driving import PHONE, Table, serious_violations
from tests.browser.unmarked import unmarked_on
from tests.browser.visiting import stoneage_serve
from tests.messages.catalogue import pseudo_language
from tests.teach.tutorials.learner import COURSES, click

STORED_AS = "stoneage-tutorial-progress"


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


def first_notebook(lab, page, course):
    file = min((lab.folder / "tutorials" / course.name).glob("*.ipynb"))
    return lab.open(page, file.relative_to(lab.folder).as_posix())


@pytest.mark.parametrize("course", COURSES[1:], ids=lambda course: course.name)
def test_a_later_section_runs_alone_in_jupyterlab(lab, page, course):
    solve(Table(first_notebook(lab, page, course).run(2)), course.chapters[0].steps[1])


def test_a_section_and_the_puzzle_after_run_all_and_a_second_run(lab, page):
    notebook, chapter = first_notebook(lab, page, COURSES[0]), COURSES[0].chapters[0]
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu").get_by_text("Run All Cells", exact=True).click()
    first, puzzle, answer = (page.locator(".jp-CodeCell").nth(number) for number in (0, -2, -1))
    puzzle.locator(".remark", has_text="Not yet").wait_for()
    answer.locator(".cm-content").click()
    page.keyboard.press("Control+a")
    page.keyboard.insert_text(chapter.puzzle.answer)
    notebook.run(-1)
    expect(puzzle.locator(".remark.good")).to_contain_text("Solved!")

    first.scroll_into_view_if_needed()
    solve(Table(first), chapter.steps[0])
    expect(notebook.run(1)).to_contain_text("Clara")
    solve(Table(notebook.run(0)), chapter.steps[0])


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
        expect(page.locator(".dot.done")).to_have_count(6)
        page.go_back()
        expect(page.locator(".coach h3")).to_have_text(chapter.steps[-2].title)
        page.evaluate("history.go(-5)")
        expect(page.get_by_role("button", name=chapter.title)).to_contain_text("6 of 6")

        other = device()
        other.goto(address)
        expect(other.get_by_role("button", name=chapter.title)).to_contain_text("0 of 6")
        other.set_viewport_size(PHONE)
        other.get_by_role("button", name=COURSES[0].chapters[1].title).click()
        expect(Table(other).piece("discard:Malus")).to_be_in_viewport(ratio=1)
        page.evaluate("key => localStorage.setItem(key, '{broken')", STORED_AS)
        page.reload()
        expect(page.get_by_role("alert")).to_contain_text("damaged")
        assert (
            page.evaluate("key => localStorage.getItem(key + '-damaged')", STORED_AS) == "{broken"
        )
    assert not list(tmp_path.rglob("tutorial-progress*"))


def test_a_course_ends_with_a_button_that_starts_a_real_game(page):
    course = COURSES[0]
    screen = Tutorial([course], Progress())
    screen.open(course, course.chapters[-1])
    while not screen.game.over:
        screen.on_show()
    Direct(page, Tutorial.script).show(screen)
    expect(page.locator(".finale")).to_contain_text("You can play Gömda dalen!")
    page.get_by_role("button", name="Play a real game").click()
    Table(page).click("draw:pile")
    assert page.locator(".coach").count() == 0 and len(screen.game.state.players[0].hand) == 6


def test_show_me_says_why_there_is_no_tick_and_untaught_parts_are_left_out(page):
    course = COURSES[2]
    screen = Tutorial([course], Progress())
    screen.open(course, course.chapters[0])
    Direct(page, Tutorial.script).show(screen)
    expect(page.locator(".workbench")).to_be_hidden()
    page.get_by_role("button", name="Show me").click()
    expect(page.locator(".unearned")).to_contain_text("yourself")
    expect(page.locator(".reply .primary")).to_have_text("Try it myself")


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


def test_the_contents_and_the_coach_show_no_unmarked_english(page):
    with speaking(pseudo_language()):
        screen = Tutorial(COURSES[:1], Progress())
    direct, rules = Direct(page, Tutorial.script), find(COURSES[0].name)
    direct.show(screen)
    page.locator("button.chapter").first.click()
    expect(page.locator(".coach")).to_be_visible()
    for move in ("draw:discard", "draw:pile"):
        click(screen, move)
        direct.show(screen)
        expect(page.locator(".remark")).to_be_visible()
        assert unmarked_on(page, within=".coach") + unmarked_on(page, within=".buttons") == []
    page.locator(".where .link").click()
    page.locator(".contents .link").click()
    expect(page.locator(".contents .primary")).to_be_visible()
    assert unmarked_on(page, [rules.title, rules.tagline]) == []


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
