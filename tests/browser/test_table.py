"""The table that all games share, on a served page."""

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from tests.browser.driving import PHONE, Table, serious_violations, serving

MARKUP = ["<img src=x onerror=alert(1)>", "**Åsa**"]


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    code = "import stoneage_nb as sa\nshown = sa.start().panel()"
    with serving(tmp_path_factory.mktemp("page"), code) as address:
        yield address


def start(page, address, names=("Ada",), seats=2):
    page.goto(address)
    page.get_by_label("Seat 1", exact=True).wait_for()
    while page.locator(".seat").count() > seats:
        page.get_by_label(f"Remove seat {seats + 1}").click()
    for number, name in enumerate(names, 1):
        page.get_by_label(f"Seat {number}", exact=True).select_option("")
        page.get_by_label(f"Name of player {number}").fill(name)
    page.get_by_text("Seed, house rules").click()
    page.get_by_label("Seed").fill("32")
    page.get_by_role("button", name="Play Gömda dalen").click()
    return Table(page)


def test_each_visitor_has_a_game_of_their_own(device, address):
    first, second = start(device(), address), start(device(), address)
    first.click("draw:pile")
    expect(first.root.locator(".held")).to_have_count(6)
    expect(second.root.locator(".held")).to_have_count(5)


def test_names_stay_text_through_the_curtain_and_to_the_end(page, address):
    table = start(page, address, MARKUP)
    expect(table.root.locator(".curtain h2")).to_have_text(f"Pass the device to {MARKUP[0]}")
    expect(table.root.locator(".hand")).to_have_count(0)
    table.play_out()
    for name in MARKUP:
        expect(table.root.locator(".ending svg.chart")).to_contain_text(name)
        expect(table.root.locator(".leaf")).to_contain_text(name)
    expect(table.root.locator("img")).to_have_count(0)
    assert serious_violations(page) == []


def test_the_tools(page, address):
    table = start(page, address)
    held = table.root.locator(".held")
    held.first.locator(".card").click(force=True)
    expect(table.notice).to_contain_text("draw")
    expect(table.notice.locator(".rule")).to_be_visible()

    table.piece("draw:pile").dblclick()
    table.settle()
    expect(held).to_have_count(6)
    expect(table.notice).to_have_count(0)

    table.press("Odds")
    expect(table.root.locator(".odds").first).to_contain_text("%")
    table.press("Rules")
    expect(table.root.locator(".leaf")).to_contain_text("For this moment")
    table.press("One move back")
    expect(held).to_have_count(5)
    table.press("Back to now")

    with page.expect_download() as saving:
        table.press("Save")
    assert len(sa.load(saving.value.path()).view(0)["hand"]) == 6
    table.press("Undo")
    expect(held).to_have_count(5)
    table.root.get_by_role("button", name="New game").click()
    table.root.get_by_label("Open a saved game").set_input_files(saving.value.path())
    expect(held).to_have_count(6)


def test_bots_moves_are_shown_one_after_another(device, address):
    table = start(device(pace="normal", reduced_motion="no-preference"), address)
    table.click("draw:pile")
    table.root.evaluate("""root => {
        window.steps = new Set();
        const note = () => steps.add(root.querySelector(".table").dataset.step);
        new MutationObserver(note).observe(root, { attributes: true, subtree: true });
    }""")
    table.click(next(move for move in table.legal() if move.startswith("discard:")))
    assert {"2", "3", "4"} <= set(table.root.evaluate("() => [...steps]"))


def test_a_game_on_a_dark_phone_by_keyboard_alone(device, address):
    page = device(viewport=PHONE, color_scheme="dark")
    table = start(page, address)
    assert serious_violations(page) == []
    twin = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=32)
    while not twin.over:
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        move = twin.hint().action.id
        focused = table.root.locator(f'[data-action="{move}"]:focus')
        assert any(focused.count() or page.keyboard.press("Tab") for _ in range(60))
        page.keyboard.press("Enter")
        table.settle()
        twin.play(move)
    expect(table.root.get_by_role("button", name="Play again")).to_be_focused()
