"""A game of four methods, at the plain table."""

from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from tests.browser.direct import sit_at
from tests.fourth_game.own_games import Pig


def test_pig_is_played_by_clicks_to_its_end(page):
    game = sa.new_game(Pig, ["Ada", "Bo"], seed=1)
    game.state.scores = [99, 7]
    table = sit_at(page, referee_of(game))
    table.click("roll")
    expect(table.root.locator("dl.plain dt")).to_have_text(["scores", "pot", "turn"])
    expect(table.root.locator("dl.plain dd").nth(1)).to_have_text(str(game.state.pot))
    table.click("hold")
    expect(table.root.get_by_text("Ada wins!")).to_be_visible()
