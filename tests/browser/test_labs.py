"""The design labs in the web app."""

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from tests.browser.driving import PHONE, Table, serious_violations
from tests.browser.visiting import press, set_up, stoneage_serve, submit

WIDER_THAN_THE_WINDOW = "document.documentElement.scrollWidth > innerWidth"


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    with stoneage_serve(tmp_path_factory.mktemp("served")) as server:
        yield server.url


def open_lab(page, url, title):
    page.goto(f"{url}?page=lessons")
    page.locator(".cover", has_text=title).click()


def go_to(page, stage):
    page.locator("nav.tabs button", has_text=stage).click()
    expect(page.locator("nav.tabs [aria-current]")).to_contain_text(stage)


def choose(page, name):
    button = page.get_by_role("button", name=name).first
    button.click()
    expect(button).to_have_attribute("aria-pressed", "true")


def test_a_cards_worth_is_measured_on_a_phone(device, url):
    page = device(viewport=PHONE, color_scheme="dark")
    open_lab(page, url, "What is this card worth?")
    choose(page, "Halo")
    press(page, "Lock it in")
    expect(page.locator(".locked")).to_contain_text("Halo")
    go_to(page, "Change")
    choose(page, "Sand Troll")
    go_to(page, "Measure")
    choose(page, "100")
    press(page, "Run every card")
    page.get_by_role("img", name="Discard pile:").wait_for()
    expect(page.locator(".stage")).to_contain_text("Sand Troll is worth")
    assert not serious_violations(page)
    assert not page.evaluate(WIDER_THAN_THE_WINDOW)
    go_to(page, "Conclude")
    expect(page.locator(".callout")).to_contain_text("Malus is worth most")
    go_to(page, "Exercises")
    page.get_by_label("Your answer").first.fill("0,25")
    page.keyboard.press("Enter")
    expect(page.locator(".stage")).to_contain_text("1 of 5 solved")


def test_a_module_is_written_measured_played_printed_and_taken_to_another_table(
    page, url, tmp_path
):
    open_lab(page, url, "Make your own module")
    go_to(page, "Change")
    name = page.locator(".cells").get_by_label("Name", exact=True)
    name.fill("=1+1")
    page.locator(".listed", has_text="Lake Ducks").click()
    expect(name).to_have_value("Lake Ducks")
    name.fill("<b>x</b>")
    page.locator(".listed", has_text="<b>x</b>").wait_for()

    go_to(page, "Measure")
    choose(page, "20")
    press(page, "Run the games")
    page.locator("svg.chart text", has_text="<b>x</b>").wait_for()

    go_to(page, "Play")
    table = Table(page)
    expect(table.root.locator(".table")).to_contain_text("=1+1")
    logged = table.root.locator(".table .entry").count()
    for _ in range(3):
        table.click(table.hinted())
    assert table.root.locator(".table .entry").count() > logged

    go_to(page, "Conclude")
    with page.expect_download() as sheets:
        press(page, "Download the sheets")
    assert "&lt;b&gt;x&lt;/b&gt;" in sheets.value.path().read_text(encoding="utf-8")
    with page.expect_download() as workbook:
        press(page, "Download .xlsx")
    workbook.value.save_as(file := tmp_path / "mine.xlsx")
    assert {"=1+1", "<b>x</b>"} < {card.name for card in sa.load_cards(file)}

    set_up(page, url, "play", "paleo", seed=1)
    page.get_by_label("Open a card pack").set_input_files(file)
    page.get_by_text("Playing with mine.xlsx").wait_for()
    submit(page)
    expect(Table(page).root.locator(".table")).to_contain_text("=1+1")
