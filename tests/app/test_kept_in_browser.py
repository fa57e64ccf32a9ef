"""Outside a class, the browser keeps the work, and hands it to whichever server answers."""

import json
from concurrent.futures import ThreadPoolExecutor
from html import unescape

import pytest

import stoneage_nb as sa
from tests.app.classwork import Blocks

UNIT = ("view", "unit")


def visit(school, text="", **where):
    """A page whose browser has `text` stored."""
    page = school.page(**where)
    kept = page.part()["kept"]
    assert kept["text"] is None, "It would overwrite what the browser has."
    return page.send("restore", name=kept["name"], text=text)


def stored(page):
    return page.part()["kept"]["text"]


def test_a_lesson_goes_on_where_it_was_and_can_be_downloaded(school):
    where = {"page": "lessons", "open": "lesson-1"}
    before = Blocks(visit(school, **where), UNIT).press("Lock it in").press("Explain")
    before.enter("<b>Mine</b>")
    after = Blocks(visit(school, stored(before.page), **where), UNIT)
    assert after.text == before.text
    sheet = after.press("Download my work").page.download.decode()
    assert "Predicted: 50%" in sheet and "&lt;b&gt;Mine" in sheet


@pytest.mark.parametrize("number", range(1, 6))
def test_a_labs_work_has_its_measurements_and_cards(number, monkeypatch):
    asked = []
    monkeypatch.setattr(
        "stoneage_nb.teach.labs.cycle.play_all", lambda run, *games: asked.append(games[:3])
    )
    lab, again = sa.design_lab(number), sa.design_lab(number)
    lab.games = 10
    if number == 5:
        lab._desk.edit(lab._desk.rows[-1].key, {"name": "Volcano"})
    lab.measure()
    lab.games = 20
    again.work = json.loads(json.dumps(lab.work))
    (setups, games, _seed), second = asked
    assert again.work == lab.work and setups and games == 10
    assert second == asked[0], "The same set-ups on the same deals give the same figures."
    assert number < 5 or again.module["Volcano"]


def test_the_coached_game_goes_on_from_its_last_move(school):
    last = len(sa.tutorial("paleo").course.chapters)
    where = {"page": "learn", "open": f"paleo.{last}.1"}
    before = visit(school, **where)
    for _ in range(6):
        before.view("show")
    tables = [one.part("view", "table") for one in (before, visit(school, stored(before), **where))]
    assert tables[0]["now"] == tables[1]["now"] >= 6
    assert tables[0]["scenes"][-1]["view"] == tables[1]["scenes"][-1]["view"]
    page = unescape(before.view("download").download.decode())
    assert "<svg" in page and all(f"<li>{line['text']}</li>" in page for line in tables[0]["log"])


def test_the_editors_cards_come_back_with_their_mistakes(school, monkeypatch):
    monkeypatch.setattr(school.site, "clerks", ThreadPoolExecutor(1))
    before = visit(school, page="cards")
    assert stored(before) == ""
    before.view("edit", key=before.data["chosen"], cells={"name": "Volcano", "count": "many"})
    after = visit(school, stored(before), page="cards")
    assert after.data["cells"] == before.data["cells"] and after.data["mistakeCount"] >= 1


@pytest.mark.parametrize("text", ["{broken", "[]", '{"version": 99}', '{"version": 1, "unit": 3}'])
@pytest.mark.parametrize("where", [("lessons", "lab-2"), ("learn", ""), ("cards", "")])
def test_what_cannot_be_opened_is_set_aside(school, where, text):
    page = visit(school, text, page=where[0], open=where[1])
    assert "set aside" in page.notice and page.part()["kept"]["rejected"]
