"""The board of Paleo, played by clicks."""

import re

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.games.paleo.cards.terms import TERMS
from stoneage_nb.games.paleo.state import Laid
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.boards.paleo import campaign
from stoneage_nb.ui.table import table as in_python
from tests.browser.direct import CELL_HEIGHT, Direct, flaws, sit_at, skip_painting, widen_letters
from tests.browser.driving import PHONE, Table, serious_violations
from tests.ui.boards import paleo_positions as positions
from tests.ui.boards.paleo_positions import NAMES, morning, play, refereed, reveal

MAIN_VERBS = {"choose", "act", "help", "build", "wound"}


def test_a_level_is_chosen_played_by_clicks_and_won_and_the_next_is_offered(page):
    start = sa.start()
    Direct(page, start.script).show(start)
    page.get_by_role("button", name="Paleo Keep").click()
    page.get_by_role("button", name="Level VII").click()
    expect(page.locator(".story")).to_have_count(3)
    expect(page.locator(".story").last).to_contain_text("The Beast (deadly)")
    assert not serious_violations(page)
    page.get_by_role("button", name="Level I ").filter(has_text="A+B").click()
    page.get_by_text("Seed, house rules").click()
    page.get_by_label("Seed").fill(str(quick_win()))
    page.get_by_role("button", name="Play Paleo").click()

    table, verbs = Table(page), set()

    def choose(table):
        move = start.game.hint().action
        verbs.add(move.verb)
        return move.id

    skip_painting(page)
    table.play_out(choose)
    assert verbs >= MAIN_VERBS
    expect(table.root.locator(".ending h2")).to_have_text("You win, together!")
    expect(table.root.locator(".shard.painted")).to_have_count(5)
    assert campaign.read()[0].levels_won == [1]
    table.press("On to level II")
    expect(table.root.locator(".missions")).to_contain_text("Howling in the Night")
    table.root.get_by_role("button", name="New game").click()
    expect(page.locator(".preset", has_text="Won")).to_contain_text("A+B")
    expect(page.locator(".preset[aria-pressed=true]")).to_contain_text("Level II")


def quick_win():
    """The seed of a short game that the hints win, however the cards have been tuned."""
    wins = {}
    for seed in range(12):
        game, verbs = sa.new_game("paleo", seed=seed), []
        while not game.over:
            game.play(move := game.hint().action)
            verbs.append(move.verb)
        if game.winners and MAIN_VERBS.issubset(verbs):
            wins[seed] = len(verbs)
    return min(wins, key=wins.get)


def test_every_card_and_every_question_of_every_level_has_its_pieces(page):
    states = [*positions.from_a_real_box(), *positions.telling_positions()]
    asked = {positions.kind_of(state) for state in states}
    assert asked >= {key for key, term in TERMS.items() if term.choices}
    direct = Direct(page, in_python.Table.script)
    skip_painting(page)
    for number, table in enumerate(positions.tables(states)):
        direct.show(table)
        if number == 0:
            widen_letters(page)
        assert flaws(page) == [], Table(page).status.inner_text()


def test_four_groups_fit_a_jupyterlab_cell(lab, page):
    deal = f'import stoneage_nb as sa\ngame = sa.new_game("paleo", {list(NAMES)}, seed=3)\ngame'
    evening = """game.state.food = 20
while game.state.day == 1:
    sleep = [move for move in game.actions() if move.verb == "sleep"]
    game.play(sleep[0] if sleep else game.hint().action)"""
    notebook = lab.write(page, deal, evening)
    table = Table(notebook.run(0))
    room = page.locator(".jp-WindowedPanel-outer").bounding_box()["height"]
    assert room >= CELL_HEIGHT

    def fits():
        return table.root.bounding_box()["height"] <= CELL_HEIGHT and not flaws(page)

    for seat in (2, 0, 3, 1):
        assert fits()
        table.click(f"choose:{seat}:0")
    expect(table.root.locator(".turned")).to_have_count(4)
    assert fits()
    notebook.run(1)
    expect(table.root.locator(".today")).to_have_text("Day 2")
    expect(table.root.locator(".watch").first).to_contain_text("The meal")
    assert fits()


def test_a_game_on_a_dark_phone_by_keyboard_alone(device):
    page = device(viewport=PHONE, color_scheme="dark")
    game = sa.new_game("paleo", ["Ada", "Bo", sa.bot()], seed=1, level=2)
    game.state.skulls = 4
    game.state.food = 0
    table = sit_at(page, referee_of(game))
    page.keyboard.press("Tab")
    for _ in range(3):
        table.play_hint_by_keys()
    assert not flaws(page) and not serious_violations(page)
    while not game.over:
        # Going to sleep is never where the focus lands, so it takes some Tabs to reach.
        sleep = next((move.id for move in game.actions() if move.verb == "sleep"), None)
        table.play_by_keys(sleep) if sleep else table.play_hint_by_keys()
        assert not flaws(page)
    expect(table.root.get_by_role("button", name="Play again")).to_be_focused()


def find(state, test):
    return next(card for card in state.box.starts["dealt"] if test(state.box.specs[card]))


def test_a_phone_shows_one_group_in_words_and_a_long_press_only_explains(device):
    page, state = device(viewport=PHONE, has_touch=True), morning()
    referee = refereed(reveal(state, "Trees", "Home"))
    table = sit_at(page, referee)
    card, option = table.root.locator(".turned:visible"), table.piece("act:0:0")
    expect(card).to_have_accessible_name("Trees")
    expect(option).to_contain_text(re.compile(r"pay\s\d\scard.*wood"), use_inner_text=True)

    place, touch = option.bounding_box(), page.context.new_cdp_session(page)
    finger = [{"x": place["x"] + 20, "y": place["y"] + 20}]
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": finger})
    expect(table.root.locator(".preview")).to_contain_text("Card: from the top of your deck.")
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table.root.locator(".preview")).to_have_count(0)
    table.settle()
    assert referee.now == 0

    table.root.get_by_role("button", name="Bo Home").tap()
    expect(card).to_have_accessible_name("Home")
    assert not serious_violations(page)
    table.press("Hint")
    expect(table.root.locator(".live.pointed:visible")).to_have_count(1)
    table.root.get_by_role("button", name="Ada Trees").tap()
    option.tap()
    expect(card).to_have_accessible_name("Home")


def test_a_click_that_breaks_a_rule_shows_the_rule(page):
    state = morning()
    for group in state.players:
        group.tools = []
    hazard = find(state, lambda spec: spec.kind == "hazard" and not spec.goes_to)
    prey = find(state, lambda spec: "prey" in spec.tags and spec.options[0].need[0] > 4)
    table = sit_at(page, refereed(reveal(state, hazard, prey)))

    table.click("ignore:0")
    expect(table.notice).to_contain_text(f"{hazard} is a hazard, and cannot be ignored")
    expect(table.notice.locator(".rule")).to_contain_text("azard")
    expect(table.piece("act:1:0")).to_contain_text("Missing")
    table.click("act:1:0")
    expect(table.notice).to_contain_text(re.compile(r"you lack \d strength"))
    expect(table.notice.locator(".rule")).to_contain_text("Abilities")
    expect(table.root.locator(".table")).to_have_attribute("data-step", "0")
    assert not serious_violations(page)


def test_dice_show_their_chance_before_and_their_faces_after(page):
    state = positions.well_off(2, {"level": 2})
    card = find(state, lambda spec: spec.kind == "action" and spec.options[0].dice)
    table = sit_at(page, refereed(play(reveal(state, card, "Home"), "help:1:0")))
    expect(table.piece("act:0:0").locator(".chance")).to_contain_text(re.compile(r"\d+%"))
    table.click("act:0:0")
    expect(table.root.locator(".die")).to_have_count(state.box.specs[card].options[0].dice)
    expect(table.root.locator(".die").first).to_have_accessible_name(re.compile(r"shows \d \w+"))


def test_a_secret_is_announced_with_its_story(page):
    def opens_a_secret(option):
        return not option.dice and any(step.kind == "secret" for step in option.effects)

    state = positions.well_off(2, {"level": 1})
    state.players[0].people += [Laid(state.people_deck.pop()) for _ in range(8)]
    card = find(state, lambda spec: any(map(opens_a_secret, spec.turn_options)))
    option = next(filter(opens_a_secret, state.box.specs[card].turn_options))
    referee = refereed(reveal(state, card, "Home"))
    table = sit_at(page, referee)
    table.click(f"act:0:{option.index}")
    while referee.state.steps:
        table.click(table.hinted())
    number = next(step.n for step in option.effects if step.kind == "secret")
    announced = table.root.locator(".discovery, .turned.secret")
    expect(announced).to_contain_text(re.compile(f"secret {number}", re.IGNORECASE))
    expect(announced).to_contain_text(state.box.specs[state.box.secrets[number]].row.text)


def test_the_night_falls_step_by_step(page):
    state = positions.well_off(2, {"level": 1})
    state.food = 20
    table = sit_at(page, refereed(play(state, "sleep:0")))
    expect(table.root.locator(".tonight")).to_contain_text("Tonight you need")
    table.click("sleep:1")
    expect(table.root.locator(".today")).to_have_text("Night 1")
    expect(table.root.locator(".watch").first).to_contain_text("all are fed")
    expect(table.root.locator(".watch.now")).to_contain_text("Rich Pickings")
    expect(table.root.locator(".watch.ahead")).to_have_count(2)
    assert not serious_violations(page)


@pytest.mark.parametrize(
    ("level", "part", "label"),
    [
        (2, "missions", r"Howling in the Night, 0 of \d wolf cards destroyed"),
        (3, "waiting", r"Orru's Wish, 0 of \d+ food"),
        (5, "waiting", r"The river pile: \d+ cards"),
        (6, "waiting", r"Warrior Woman, .*\d of \d hearts left"),
        (7, "missions", r"The Beast, .*the beast is calm"),
    ],
)
def test_a_module_shows_its_own_state(page, level, part, label):
    table = sit_at(page, refereed(morning(level=level)))
    area = table.root.locator(f'[data-part="{part}"]')
    expect(area.get_by_role("button", name=re.compile(label)).first).to_be_visible()
