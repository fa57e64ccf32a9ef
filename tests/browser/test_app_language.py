"""The web app's own pages in the pseudo-language. The table and the form have their own tests."""

import calendar

import pytest
from playwright.sync_api import expect

from stoneage_nb.app.pages.visit import script_for
from stoneage_nb.app.pooling import in_words
from stoneage_nb.core.messages import speaking
from stoneage_nb.games import find, names
from tests.app.visitors import BASE, School, finish
from tests.browser.direct import Direct
from tests.browser.unmarked import unmarked_on
from tests.messages.catalogue import accented, pseudo_language


@pytest.fixture
def school(tmp_path, monkeypatch):
    # Playwright's event loop would run a page's later work at odd moments.
    for module in ("live.jobs", "live.bot_loop", "app.site"):
        monkeypatch.setattr(f"stoneage_nb.{module}.running_loop", lambda: None)
    school = School(tmp_path)
    with speaking(pseudo_language()):
        yield school
    school.site.close()


@pytest.fixture
def check(page, school):
    """Shows a visit, clicks some buttons, and fails on English in the given parts."""
    direct = Direct(page, script_for(""))
    games = [find(name) for name in names()]
    theirs = [text for rules in games for text in (rules.title, rules.tagline, rules.credit)]

    def check(visitor, *parts, after=(), allowed=()):
        direct.show(visitor.visit)
        for label in after:
            page.get_by_role("button", name=accented(label)).first.click()
        known = [*theirs, *allowed, *school.site.open, BASE + "?code=", "localhost", "Ada", "Bo"]
        for part in parts:
            expect(page.locator(part).first).to_be_attached()
            assert unmarked_on(page, known, part) == []

    return check


def test_the_home_page_and_a_room(school, check):
    ada = school.start("room", seats=["", "", "basic"], seed="1")
    code, bot = ada.code, school.referee(ada).names[2]
    bo = school.page(code=code)
    check(bo, ".app", allowed=[bot])
    ada.view("sit", name="Ada")
    check(ada, ".app", allowed=[bot])
    bo.view("sit", name="Bo")
    mover = next(page for page in (ada, bo) if page.table["actions"])
    mover.play().undo()
    check(ada, ".room-bar", ".calls", ".drawer", after=["Seats"], allowed=[bot])
    check(bo, ".room-bar", ".calls", allowed=[bot])
    check(bo.view("inspect", wanted=True), ".room > .notices")
    months = calendar.month_abbr[1:]
    check(ada.send("go"), ".app", allowed=[*months, "AM", "PM"])
    check(ada.view("join", code="?"), ".app", allowed=[*months, "AM", "PM"])


def test_a_class(school, check, page):
    teacher, pupils = school.lesson(["Ada", "Bo"], seats=["", ""])
    check(school.page(code=teacher.code), ".app")
    check(pupils[0], ".app")
    check(teacher, ".app", after=["Delete the class"])
    teacher.view("start_round", after=0)
    finish(pupils)
    check(teacher, ".app", allowed=[teacher.data["tables"][0]["status"]])
    luck = in_words("gomda-dalen", school.site.open[teacher.code].tallies()["gomda-dalen"])
    asked = [text for question, counts in luck for text in (question, *dict(counts))]
    check(teacher, ".app", after=["Results"], allowed=asked)
    check(teacher, ".app", after=["Poll"], allowed=asked)
    teacher.view("ask", question="1 + 1?", choices=["2", "3"])
    check(pupils[0], ".ballot")
    check(pupils[0].view("vote", poll=1, choice=0), ".ballot")
    check(teacher.view("advance_poll", stage="revealed"), ".app", after=["Poll"])
