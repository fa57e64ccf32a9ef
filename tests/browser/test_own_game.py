"""Games with no board code, on the default board."""

from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table import table as tables
from tests.browser.direct import Direct, flaws, sit_at
from tests.browser.driving import PHONE, Table, serious_violations
from tests.fourth_game.board_games import Boar, Chase, Hunt
from tests.fourth_game.own_games import Pig, TicTacToe


def test_pig_is_played_by_clicks_to_its_end(page):
    game = sa.new_game(Pig, ["Ada", "Bo"], seed=3)
    game.state.scores = [99, 7]
    table = sit_at(page, referee_of(game))
    table.root.locator("button.dice").click()
    table.settle()
    assert game.state.pot > 1
    expect(table.root.locator(".die i")).to_have_count(game.state.pot)
    expect(table.root.get_by_role("img", name=f"Pot: {game.state.pot}")).to_be_visible()
    expect(table.root.get_by_role("group", name="Bo").locator(".counter")).to_have_text("7")
    table.press("Undo")
    expect(table.root.locator(".die.unrolled")).to_be_visible()
    table.click("roll")
    table.click("hold")
    expect(table.root.get_by_text("Ada wins!")).to_be_visible()


def test_pieces_are_played_on_a_dark_phone_by_finger_and_by_keys(device):
    page = device(viewport=PHONE, color_scheme="dark")
    direct = Direct(page, tables.Table.script)

    def seat(game, players):
        game = sa.new_game(game, players, seed=3)
        direct.show(tables.Table(referee_of(game)))
        assert not flaws(page)
        sizes = "all => all.map(e => Math.min(e.offsetWidth, e.offsetHeight))"
        assert min(page.locator(".board .live").evaluate_all(sizes)) >= 44
        return game, Table(page)

    game, table = seat(TicTacToe, 2)
    table.piece("mark:0:0").focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(table.root.get_by_role("img", name=f"Row 2, column 3: {game.names[0]}")).to_be_visible()

    game, table = seat(Chase, 2)
    table.press("Row 1, column 4: wolf")
    assert sorted(table.legal()) == ["step:3:2", "step:3:7"]
    table.click("step:3:7")
    assert game.state.field[7] == "wolf"

    game, table = seat(Boar, 2)
    table.click("roll")
    pot = game.state.pot
    table.root.locator("button.counter").click()
    expect(table.root.locator(".path")).to_have_attribute(
        "aria-label", f"Score, from 0 to 100: {game.names[0]}: {pot}, {game.names[1]}: 0"
    )

    game, table = seat(Hunt, ["Ada", sa.bot("random"), sa.bot("random")])
    assert table.root.locator(".mats [data-card]").count() == 0
    assert table.root.locator(".card b").count() == 0
    table.press("Hare")
    assert not serious_violations(page)
    table.press("Discard Hare")
    assert game.state.discards[0] == "Hare"
    for _ in range(3):
        move = game.move
        table.play_hint_by_keys()
        assert game.move == move + 3
