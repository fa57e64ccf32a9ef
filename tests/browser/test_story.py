"""The news, the scenes, their sounds and the ending, on a phone."""

from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table as Screen
from tests.browser.direct import Direct, sit_at
from tests.browser.driving import PHONE, Table, serious_violations
from tests.ui.test_news import MIA, kodas_turn

# A scene then lasts until it is tapped, however slow the machine, and notes are counted.
SPIES = """() => {
  const wait = setTimeout;
  window.setTimeout = (then, delay) => wait(then, delay > 1300 ? 1e6 : delay);
  window.notes = 0;
  OscillatorNode.prototype.start = () => notes++;
  OscillatorNode.prototype.stop = () => {};
}"""


def test_a_theft_on_a_shared_phone_is_read_by_the_thief_and_shown_to_the_loser(device):
    page = device(viewport=PHONE, has_touch=True, pace="normal")
    game = kodas_turn("Malus", ["Mia", "Koda"])
    game.play("play:Malus")
    game.play("look:0")
    table = sit_at(page, referee_of(game))
    page.evaluate(SPIES)
    scene, news = table.root.locator(".highlight"), table.root.locator(".news")
    table.press("show my cards")
    table.piece("take:Magic Stone").tap()
    expect(scene).to_contain_text("You took Magic Stone from Mia.")
    page.wait_for_function("notes > 0")
    assert not serious_violations(page)
    scene.tap()
    table.piece("discard:Rodent").tap()
    expect(scene).to_contain_text("Panic!")
    scene.tap()
    expect(table.status).to_have_text("Koda: read this before you pass the device")
    table.press("Sound")
    assert page.evaluate("localStorage['stoneage-sound']") == "off"
    expect(table.root.locator(".curtain")).to_have_count(0)
    table.press("Got it")
    expect(news).not_to_contain_text("Magic Stone")

    notes = page.evaluate("notes")
    table.press("show my cards")
    expect(scene).to_contain_text("Stolen!")
    first = news.locator(".told").first
    expect(first).to_have_text("Koda played Malus and took your Magic Stone.")
    expect(first).to_be_in_viewport(ratio=1)
    table.press("All that has happened")
    expect(scene).to_have_count(0)
    expect(news.get_by_role("listitem").first).to_have_text("You discarded Zena.")
    news.get_by_role("list").tap()  # It lies over the piles.
    table.click("draw:pile")
    expect(news).not_to_contain_text("Magic Stone")
    assert page.evaluate("notes") == notes


def test_the_ending_leads_with_who_won_and_why_and_can_be_opened_again(device):
    page, game = device(viewport=PHONE), sa.new_game("gomda-dalen", ["Mia", sa.bot()], seed=3)
    game.state.players[MIA].hand = ["Magic Stone", "Charles", "Clara", "Simian", "Zena"]
    screen = Screen(referee_of(game))
    screen.silent = True
    Direct(page, Screen.script).show(screen)
    page.evaluate(SPIES)
    table = Table(page)
    table.click("draw:pile")
    ending = table.root.locator(".ending")
    expect(ending.locator("h2")).to_have_text("Mia wins!")
    expect(ending.locator(".why")).to_be_in_viewport(ratio=1)
    expect(ending.locator(".card")).to_have_count(4)
    expect(ending.locator("svg.chart")).to_be_hidden()
    table.press("Look at the table")
    expect(ending).to_have_count(0)
    table.press("Show the result")
    ending.get_by_text("How it went").click()
    expect(ending.locator("svg.chart")).to_be_visible()
    expect(table.root.locator(".sound")).to_have_count(0)
    assert page.evaluate("notes") == 0


def test_on_a_phone_modules_are_ticked_and_the_primer_makes_way_after_a_move(device):
    page, start = device(viewport=PHONE, has_touch=True), sa.start()
    Direct(page, start.script).show(start)
    page.locator(".cover", has_text="Paleo").tap()
    page.locator(".letters summary").tap()
    page.get_by_label("The Wide River").check()
    expect(page.locator(".letters + [role=alert]")).to_contain_text("Choose two modules")
    assert not serious_violations(page)
    page.get_by_label("Rich Pickings").uncheck()
    page.get_by_role("button", name="Play Paleo").tap()
    table = Table(page)
    expect(table.root.locator(".welcome")).to_be_visible()
    assert referee_of(start.game).box.modules == "BH"
    table.click(table.legal()[0])
    expect(table.root.locator(".welcome")).to_be_hidden()
