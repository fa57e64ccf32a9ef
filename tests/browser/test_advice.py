"""Ranked hints and the review, in JupyterLab."""

from playwright.sync_api import expect

from tests.browser.driving import Table

# The notebook holds a hint back, to show that the table answers while the bot is at work.
DEAL = """
import threading, stoneage_nb as sa
from stoneage_nb.live.hints import HintSearch
may_answer, answer = threading.Event(), HintSearch.answer
HintSearch.answer = lambda question, run: may_answer.wait(120) and answer(question, run)
game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=7)
game
"""
FINISH = "while not game.over: game.play(game.hint().action)"


def test_win_chances_come_while_the_table_goes_on_and_a_review_leads_to_its_moves(lab, page):
    notebook = lab.write(page, DEAL, "may_answer.set()", FINISH)
    table = Table(notebook.run(0))
    table.press("Hint")
    table.press("Show win chances")
    expect(table.notice).to_contain_text("Trying the moves out")
    table.press("Odds")
    expect(table.root.get_by_role("group", name="Odds")).to_contain_text("%")
    notebook.run(1)
    expect(table.root.locator(".ranking .rated.advised")).to_contain_text("%")
    table.root.locator(".rated.advised").click()
    expect(table.root.locator(".hand .held")).to_have_count(6)

    notebook.run(2)
    table.press("Review")
    expect(table.root.locator(".review svg")).to_contain_text("Chance of winning")
    curve, moments = (table.root.locator(part).bounding_box() for part in (".curve", ".moments"))
    assert curve["y"] <= moments["y"] + 1  # Beside a long list, it must not sink out of view.
    moment = table.root.locator("button.moment").first
    title = moment.locator("b").inner_text()
    moment.click()
    expect(table.root.locator(".moment-bar")).to_contain_text(title)
    table.press("Back to the review")
    expect(table.root.locator(".review")).to_be_visible()
