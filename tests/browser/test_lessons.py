"""A lesson from its prediction to its exercises, in JupyterLab and as a served page."""

import re

import nbformat
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.core.messages import speaking
from stoneage_nb.teach.classroom.screen import UnitScreen
from tests.browser.direct import Direct
from tests.browser.driving import PHONE, serious_violations, serving
from tests.browser.unmarked import unmarked_on
from tests.messages.catalogue import accented, pseudo_language

CATALOGUE = """
from stoneage_nb.teach.catalogue import Catalogue
shown = Catalogue().panel()
"""


def press(where, name):
    where.get_by_role("button", name=name).first.click()
    expect(where.locator(".stoneage[data-waiting]")).to_have_count(0)


def test_a_pupil_works_through_the_first_lesson_in_jupyterlab(page, lab):
    notebook = lab.open(page, "notebooks/lessons/01-the-stone.ipynb")
    demo = notebook.run(0)
    demo.get_by_role("slider", name="Your prediction").fill("25")
    expect(demo.locator(".guess")).to_have_text("25%")
    press(demo, "Lock it in")
    expect(demo.locator(".locked")).to_have_text("Locked in: 25%")

    press(demo, "Next: Try it")
    for _ in range(3):
        press(demo, "Deal")
    expect(demo.locator(".turned .card")).to_have_count(5)
    expect(demo.locator(".marks > span")).to_have_count(3)

    press(demo, "Next: Simulate")
    for trials in ("10", "100", "10,000"):
        press(demo, re.compile(f"^{trials}$"))
        expect(demo.locator(".figure b").first).to_have_text(re.compile(f" of {trials}$"))

    press(demo, "Next: Work it out")
    press(demo, "Show step 2")
    expect(demo.locator(".formula")).to_contain_text("5/47 ≈ 10.6%")
    press(demo, "Next: Explain")
    expect(demo.locator(".figure").first).to_have_text("25% your prediction: too high")

    demo.get_by_label("In your own words").first.press_sequentially("It is <b>luck</b>.")
    press(demo, "Next: Practise")
    exercises = demo.locator(".exercise")
    exercises.first.get_by_label("Your answer").fill("4/43")
    press(exercises.first, "Check")
    expect(exercises.first).to_contain_text("You divided by the other cards")
    for number, typed in enumerate(("4/47", "0,894", "13%", "100", "0.43")):
        exercises.nth(number).get_by_label("Your answer").fill(typed)
        page.keyboard.press("Enter")
        expect(demo.locator(".solved")).to_have_count(number + 1)
    press(demo, "the same as ever")
    expect(demo).to_contain_text("All 6 solved")

    with page.expect_download() as download:
        press(demo, "Worksheet")
    assert "Will I be dealt the Stone?" in download.value.path().read_text(encoding="utf-8")

    # The essay is folded. Its plain ipywidgets slider moves the lesson.
    page.get_by_text("cells hidden").click()
    own = notebook.run(6)
    own.locator(".noUi-handle").press("ArrowRight")
    exercise = notebook.run(7)
    expect(exercise.locator(".solved")).to_have_count(2)
    exercise.get_by_label("Your answer").first.fill("1/2")
    page.keyboard.press("Enter")
    expect(exercise).to_contain_text("4/47 (right); 1/2 (wrong)")
    press(demo, "Simulate")
    expect(demo).to_contain_text("Cards in a hand: 6")

    page.keyboard.press("Escape")
    page.locator("[data-command='docmanager:save']").first.click()
    expect(page.get_by_text("Saving completed")).to_be_attached()
    outputs = nbformat.read(notebook.path, 4).cells[1].outputs
    saved = outputs[-1].data["text/plain"]
    for part in ("Predicted: 25%", "in 10,000 trials", "“It is <b>luck</b>.”", "; 1/2 (wrong)"):
        assert part in saved


def test_the_catalogue_serves_a_lesson_to_a_dark_phone_and_a_keyboard(device, tmp_path):
    page = device(viewport=PHONE, color_scheme="dark")
    with serving(tmp_path, CATALOGUE) as address:
        page.goto(address)
        press(page, "Can we beat the mammoth?")
        page.get_by_role("button", name="Next: Try it").press("Enter")
        expect(page.locator(".tabs [aria-current]")).to_be_focused()
        page.get_by_role("button", name="Roll").press("Enter")
        expect(page.locator(".came-up")).to_contain_text("Roll 1")
        page.keyboard.press("Enter")
        expect(page.locator(".came-up")).to_contain_text("Roll 2")

        press(page, "Next: Simulate")
        press(page, "10,000")
        expect(page.locator(".figure b").first).to_contain_text("of 10,000")
        press(page, "Next: Work it out")
        press(page, "Show step 2")
        expect(page.locator(".grid td.lit")).to_have_count(20)
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        assert page.locator(".unit-head").bounding_box()["height"] < PHONE["height"] / 4
        assert serious_violations(page) == []


def test_the_script_adds_no_unmarked_english(page):
    demo = sa.lesson(1)
    demo.stage = "play"
    with speaking(pseudo_language()):
        screen = UnitScreen(demo)
    Direct(page, screen.script).show(screen)
    expect(page.locator(".card.back")).to_have_attribute("aria-label", accented("A face-down card"))
    assert unmarked_on(page, [demo.game_titles]) == []
