"""The board of Jäger und Späher, played by clicks."""

import re

from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from tests.browser.direct import flaws, sit_at, skip_painting
from tests.browser.driving import PHONE, serious_violations


def sit_down(page, scene):
    mode = "intro" if scene == "whole" else "normal"
    game = sa.new_game("jaeger-spaeher", ["Ada", sa.bot("basic")], seed=4, mode=mode)
    state, (ada, rival) = game.state, game.state.players
    if scene == "out":
        state.places = ["Windfall", "Scree", "Mammoth Trail", "Sun Rock"]
        state.places_members = [[0, 0], [1, 1, 0], [], []]
        state.places_covered = [[2], [], [], []]
        ada.camp, ada.items, rival.items = 1, ["Spear"], ["Amber Necklace"]
        state.stacks = [["Runner", "Healer"], ["Tracker", "Sower"], ["Knapper", "Prowler"]]
    if scene == "hungry":
        ada.hand, ada.hunger = ["Chief", "Scout"], 7
    if scene == "late":
        ada.score, rival.score = 21, 21
    return sit_at(page, referee_of(game))


def test_a_whole_game_is_played_by_clicking_pieces(page):
    table = sit_down(page, "whole")
    verbs = set()

    def choose(table):
        assert not flaws(page)
        move = min(table.legal(), key=preference)
        verbs.add(move.split(":")[0])
        return move

    skip_painting(page)
    table.play_out(choose)
    assert verbs >= {"play", "place", "lay", "recall", "take", "done", "sunset", "draft"}
    expect(table.status).to_have_text(re.compile(r"wins by \d+ points to \d+"))


def preference(move):
    order = ["build", "trade", "take", "place", "recall", "play", "option:1", "draft", "lay"]
    return next((rank for rank, verb in enumerate(order) if move.startswith(verb)), len(order))


def test_calling_home_shows_the_haul_and_can_be_taken_back(page):
    table = sit_down(page, "out")
    prompt = table.root.locator(".prompt")
    assert "Amber Necklace" not in table.root.locator(".board").inner_html()
    table.click("take:Windfall:0")
    expect(prompt).to_contain_text("No use yet for 1 wood")
    table.click("take:Windfall:2")
    expect(table.notice).to_contain_text("That wood on Windfall is covered")
    table.click("take:Windfall:3")
    table.press("Take back")
    table.click("take:Windfall:1")
    expect(prompt).to_contain_text("You can build Spear")
    assert not serious_violations(page)
    table.click("build:Spear")
    table.click("done")
    expect(table.root.locator(".own .score")).to_have_text("4")


def test_a_full_place_and_a_covered_character_say_why_not_on_a_phone(device):
    page = device(viewport=PHONE)
    table = sit_down(page, "out")
    table.click("play:Gatherer")
    table.click("place:Scree")
    expect(table.notice).to_contain_text("Scree already holds three members")
    table.press("Take back")
    table.click("play:Shaman")
    table.click("option:2")
    table.click("draft:Runner:0")
    expect(table.notice).to_contain_text("Runner is covered by Healer")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_a_sunset_that_costs_a_member_asks_first(page):
    table = sit_down(page, "hungry")
    expect(table.piece("sunset")).to_contain_text("2 cards = −7")
    table.piece("sunset").click()
    expect(table.caution).to_contain_text("Hunger will reach 9")
    table.press("No, go back")
    expect(table.root.locator(".own .hunger")).to_have_text("7")
    table.click("sunset")
    table.click("lose:camp")
    expect(table.root.locator(".own .in-reserve .member")).to_have_count(3)
    table.root.locator('[data-pick="Scout"]').click()
    table.click(table.legal()[0])
    expect(table.root.locator(".stacks")).to_contain_text("Scout")


def test_the_end_of_a_game_on_a_dark_phone_by_keyboard_alone(device):
    page = device(viewport=PHONE, color_scheme="dark")
    table = sit_down(page, "late")
    assert not serious_violations(page)
    skip_painting(page)
    page.keyboard.press("Tab")
    for _ in range(200):
        if table.over:
            break
        table.play_hint_by_keys()
    expect(table.root.get_by_role("button", name="Play again")).to_be_focused()


def test_on_a_phone_the_next_thing_to_click_comes_into_sight(device):
    table = sit_down(device(viewport=PHONE | {"height": 520}), "out")
    table.click("play:Shaman")
    table.piece("option:2").evaluate("button => button.scrollIntoView({block: 'start'})")
    table.click("option:2")
    expect(table.root.locator(".stacks .live").first).to_be_in_viewport()


def test_the_field_to_cover_is_chosen_by_a_click(page):
    game = sa.new_game(
        "jaeger-spaeher", ["Ada", sa.bot()], seed=4, mode="normal", covering="chosen"
    )
    game.state.places = ["Moon Pool", "Fallen Giant", "Carvers' Ledge", "Windfall", "Scree"]
    page.set_viewport_size(PHONE)
    table = sit_at(page, referee_of(game))
    table.click("play:Scout")
    expect(table.root.locator(".prompt")).to_contain_text("field that you want to cover")
    assert not flaws(page)
    table.click("cover:Windfall:3")
    table.click("cover:Scree:1")
    expect(table.status).to_contain_text("place 1 member")
    assert game.state.places_covered[3:5] == [[3], [1]]


def test_a_phone_has_the_stacks_a_tap_away_and_enlarges_fields_before_one_is_taken(device):
    page = device(viewport=PHONE, has_touch=True)
    table = sit_down(page, "out")
    stacks, wood = table.root.locator(".stacks"), table.piece("take:Windfall:0")
    expect(stacks).to_be_hidden()
    page.get_by_role("button", name="See the stacks").tap()
    expect(stacks).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="See the places").tap()
    wood.tap()
    table.settle()
    assert "take:Windfall:0" in table.legal() and not table.root.locator(".haul").count()
    neighbour = table.piece("take:Windfall:1").bounding_box()
    wood.tap()
    expect(table.root.locator(".haul .good")).to_have_count(1)
    assert table.piece("take:Windfall:1").bounding_box() == neighbour
