"""A teacher and three phones go through a whole lesson, and the server dies in the middle."""

import os
import re
from pathlib import Path

from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.browser.driving import PHONE, free_port, open_device
from tests.browser.visiting import join, link_on, press, set_up, stoneage_serve, submit

TEMPLATE = Path(__file__).parents[2] / "notebooks" / "lessons" / "write-your-own.ipynb"
NAMES, ROLLS = ("Annika", "Bodil", "Cyrus"), 6
WORDS = "<b>Six</b> pairs make **seven**"


def look(page, name):
    if folder := os.environ.get("STONEAGE_SCREENSHOTS"):
        page.screenshot(path=f"{folder}/{name}.png")


def bring(board, stage):
    board.locator(".pacing").get_by_role("button", name=stage).click()


def roll(phone, number):
    """Whether the dice that this phone shows add up to seven."""
    phone.locator("button.deck").click()
    told = phone.get_by_text(f"Trial {number}: ").inner_text()
    return sum(map(int, re.findall(r"\d", told.partition(":")[2]))) == 7


def test_the_projector_and_the_spreadsheet_agree_with_the_phones(browser, tmp_path):
    troubles, port, flag = [], free_port(), f"--load={TEMPLATE}"
    board = open_device(browser, troubles, viewport={"width": 1280, "height": 720})
    *phones, alone = (open_device(browser, troubles, viewport=PHONE) for _ in range(4))
    with stoneage_serve(tmp_path, flag, port=port) as server:
        set_up(board, server.url, "class", "gomda-dalen")
        submit(board)
        for phone, name in zip(phones, NAMES, strict=True):
            join(phone, link_on(board), name)
        look(board, "class")
        press(board, "Lessons and tutorials")
        board.locator(".offers").wait_for()
        look(board, "choices")
        board.get_by_role("button", name="Lucky seven").click()
        for phone, guess in zip(phones, ("12", "18", "50"), strict=True):
            phone.get_by_label("Your prediction").fill(guess)
            expect(phone.locator(".guess")).to_have_text(f"{guess}%")
            press(phone, "Lock it in")
        expect(board.get_by_text("3 of 3")).to_be_visible()
        bring(board, "Try it")
        sevens = sum(roll(phone, n + 1) for n in range(ROLLS // 2) for phone in phones)
        bring(board, "Explain")
        phones[1].locator("textarea").wait_for()
        alone.goto(f"{server.url}?page=lessons&open=lesson-1")
        press(alone, "Lock it in")
        alone.get_by_text("Locked in").wait_for()
        for page in (board, *phones, alone):
            page.evaluate("window.notReloaded = true")
        server.kill()
        expect(board.get_by_text("Reconnecting…")).to_be_visible()
        phones[1].locator("textarea").fill("Offline")
    with stoneage_serve(tmp_path, flag, port=port):
        for page in (board, *phones, alone):
            page.locator("#connection").wait_for(state="hidden")
        expect(phones[1].get_by_text("Your answer is kept.")).to_be_visible()
        expect(phones[1].locator("textarea")).to_have_value("Offline")
        expect(phones[1].locator(".notice")).to_have_count(0)
        phones[2].locator("textarea").fill("Unfinished")
        bring(board, "Try it")
        sevens += sum(roll(phone, n + 1) for n in range(ROLLS // 2, ROLLS) for phone in phones)
        look(phones[0], "phone")
        press(board, "Our trials")
        expect(board.locator(".figure").first).to_contain_text(f"{sevens} of {3 * ROLLS}")
        board.get_by_label("Show the exact value").click()
        expect(board.locator(".pooled")).to_contain_text("exact 16.7%")
        expect(board.locator(".pooled")).to_contain_text("middle prediction: 18%")
        assert board.evaluate("document.documentElement.scrollHeight") <= 720
        look(board, "trials")
        for stage in ("Simulate", "Work it out", "Explain"):
            bring(board, stage)
            expect(phones[0].locator(".tabs [aria-current]")).to_contain_text(stage)
        phones[0].locator("textarea").fill(WORDS)
        press(board, "Pause")
        expect(phones[0].get_by_text("Eyes up!")).to_be_visible()
        look(phones[0], "paused")
        press(board, "Go on")
        expect(phones[0].get_by_text("Your answer is kept.")).to_be_visible()
        bring(board, "Practise")
        for phone, answer in zip(phones, ("1/12", "1/11", "1/11"), strict=True):
            phone.get_by_label("Your answer").fill(answer)
            press(phone, "Check")
        press(board, "Names and answers")
        expect(board.get_by_text("Solved by 1 of the 3")).to_be_visible()
        look(board, "names")
        board.get_by_role("button", name="Project it").first.click()
        press(board, "Hide the names")
        expect(board.get_by_text("Annika")).to_have_count(0)
        expect(board.locator("blockquote")).to_have_text(WORDS)
        press(board, "Back to the class")
        with board.expect_download() as download:
            press(board, "Download the spreadsheet")
        download.value.save_as(file := tmp_path / "class.xlsx")
        assert all(page.evaluate("window.notReloaded") for page in (board, *phones, alone))
        expect(alone.get_by_text("Locked in")).to_be_visible()
        alone.reload()
        expect(alone.get_by_text("Locked in")).to_be_visible()
        look(alone, "alone")
    book = {sheet.title: list(sheet.values)[1:] for sheet in load_workbook(file)}
    assert (len(book["Throws"]), sum(row[5] for row in book["Throws"])) == (3 * ROLLS, sevens)
    assert {row[1]: row[3] for row in book["Predictions"]} == dict(
        zip(NAMES, (0.12, 0.18, 0.5), strict=True)
    )
    answers = sorted(row[3] for row in book["Answers"])
    assert answers == ["1/11", "1/11", "1/12", WORDS, "Offline", "Unfinished"]
    for page in (board, *phones, alone):
        page.context.close()
    assert not [one for one in troubles if not re.search("ERR_CONNECTION|WebSocket|bokeh", one)]
