"""The table that all games share, on a served page."""

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table import table as in_python
from tests.browser.direct import Direct, flaws, sit_at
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


def test_a_newcomer_is_told_how_to_play_and_finds_it_again_among_the_rules(page):
    table = sit_at(page, referee_of(sa.new_game("jaeger-spaeher", seed=1)))
    expect(table.root.locator(".welcome")).to_contain_text("24 points")
    table.press("Close how to play")
    expect(table.root.locator(".welcome")).to_have_count(0)
    table.press("Rules")
    for topic in ("How to play", "The symbols"):
        table.root.get_by_text(topic).click()
    expect(table.root.locator(".leaf").get_by_text("24 points")).to_be_visible()
    expect(table.root.get_by_text("Amber, the rarest")).to_be_visible()
    again = sit_at(page.context.new_page(), referee_of(sa.new_game("jaeger-spaeher", seed=1)))
    expect(again.status).to_be_visible()
    expect(again.root.locator(".welcome")).to_have_count(0)


def test_the_focus_follows_a_game_from_the_form_past_the_bots_moves(device):
    page, start = device(pace="fast"), sa.start()
    Direct(page, start.script).show(start)
    page.get_by_text("Seed, house rules").click()
    page.get_by_label("Seed").fill("32")
    page.keyboard.press("Enter")
    table = Table(page)
    expect(table.piece("draw:pile")).to_be_focused()
    page.keyboard.press("Enter")
    expect(table.root.locator(".hand .live:focus")).to_have_count(1)
    table.play_by_keys(next(move for move in table.legal() if move.startswith("discard:")))
    expect(table.piece("draw:pile")).to_be_focused()
    page.keyboard.press("u")
    expect(table.root.locator(".held")).to_have_count(6)


def test_a_finger_that_rests_on_a_card_reads_it_and_a_tap_plays_it(device):
    page, game = device(viewport=PHONE, has_touch=True), sa.new_game("jaeger-spaeher", seed=1)
    table = sit_at(page, referee_of(game))
    card, before = table.piece("play:Hunter"), game.log
    card.scroll_into_view_if_needed()
    place, touch = card.bounding_box(), page.context.new_cdp_session(page)
    finger = [{"x": place["x"] + 20, "y": place["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(table.root.locator(".preview")).to_contain_text("Hunter")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table.root.locator(".preview")).to_have_count(0)
    table.settle()
    assert game.log == before
    table.piece("play:Scout").tap()
    expect(table.root.locator(".hand .playing")).to_contain_text("Scout")


@pytest.mark.parametrize("name", ["gomda-dalen", "jaeger-spaeher", "paleo"])
def test_a_table_grows_to_fill_a_projector_and_still_fits(device, name):
    page = device(viewport={"width": 1920, "height": 1080})
    Direct(page, in_python.Table.script, 1920).show(
        in_python.Table(referee_of(sa.new_game(name, seed=1)))
    )
    assert 850 < Table(page).root.bounding_box()["height"] < 1080
    assert not flaws(page)


def test_a_game_on_a_dark_phone_by_keyboard_alone(device, address):
    page = device(viewport=PHONE, color_scheme="dark")
    table = start(page, address)
    assert serious_violations(page) == []
    twin = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=32)
    while not twin.over:
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
        move = twin.hint().action.id
        table.play_by_keys(move)
        twin.play(move)
    expect(table.root.get_by_role("button", name="Play again")).to_be_focused()


def test_a_likely_slip_waits_for_an_answer_by_finger_or_keyboard(device):
    page = device(viewport=PHONE, has_touch=True)
    game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=7)
    game.play("draw:pile")
    game.state.players[0].hand = ["Clara", "Charles", "Charles", "Zena", "Zena", "Zena"]
    table, referee = sit_at(page, referee_of(game)), referee_of(game)
    before, clara = referee.now, table.piece("discard:Clara")
    clara.dblclick()
    expect(table.caution).to_contain_text("your only Clara")
    for button in table.caution.get_by_role("button").all():
        expect(button).to_be_in_viewport(ratio=1)
        assert button.bounding_box()["height"] >= 44
    assert not serious_violations(page)
    table.caution.get_by_role("button", name="No, go back").tap()
    for keys in (["Escape"], ["u", "Enter"]):
        clara.press("Enter")
        expect(table.caution).to_be_visible()
        for key in keys:
            page.keyboard.press(key)
        expect(clara).to_be_focused()
    assert referee.now == before
    table.play_by_keys("discard:Clara")
    assert referee.history[before + 1].action == "discard:Clara"
