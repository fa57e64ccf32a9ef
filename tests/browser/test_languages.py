"""Which language a browser gets, and the scripts' half of messages."""

import pytest
from playwright.sync_api import expect

import stoneage_nb as sa
from stoneage_nb.app.pages.visit import Visit, script_for
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.app.visitors import School
from tests.browser.direct import Direct, sit_at
from tests.browser.driving import PHONE
from tests.messages.stand_ins import stand_ins  # noqa: F401
from tools.catalogues.extraction import PACKAGE

pytestmark = pytest.mark.usefixtures("stand_ins")


def test_a_table_follows_the_browser_then_the_switch_and_code_goes_before_both(device):
    page, referee = device(locale="de-AT"), referee_of(sa.new_game("gomda-dalen", seed=1))
    direct, root = Direct(page, Table.script), page.locator(".stoneage")

    def shows(code, language=None):
        page.reload()
        direct._kit, table = None, Table(referee)
        table.use_language(language)
        direct.show(table)
        expect(root).to_have_attribute("lang", code)

    shows("de")
    page.locator(".language select").select_option("nl")
    expect(root).to_contain_text("Þ1 nl")
    shows("nl")
    shows("sv", "sv")
    page.locator(".language select").select_option("en")
    expect(root).to_contain_text("Player 1")
    assert page.locator("html").get_attribute("lang") == "en"


def test_a_switch_while_the_bots_moves_are_shown_rewords_the_news_at_once(device):
    page = device(pace="slow")
    table = sit_at(page, referee_of(sa.new_game("gomda-dalen", seed=1)))
    table.click("draw:pile")
    page.locator("[data-action^=discard]").first.click()
    expect(page.locator(".news")).to_contain_text("Koda")
    page.locator(".language select").select_option("nl")
    expect(page.locator(".stoneage")).to_have_attribute("lang", "nl")
    told = page.locator(".news .told").all_inner_texts()
    assert told
    assert not any(line.isascii() for line in told)


def test_a_page_follows_its_address_or_its_switch_and_else_its_class(device, tmp_path, monkeypatch):
    for module in ("live.jobs", "live.bot_loop", "app.site"):
        monkeypatch.setattr(f"stoneage_nb.{module}.running_loop", lambda: None)
    school, page = School(tmp_path), device(locale="fr", viewport=PHONE)
    teacher, _pupils = school.lesson(0)
    teacher.view("class_language", code="sv")
    direct = Direct(page, script_for(""))

    def shows(query, code):
        page.goto(f"{page.url.partition('?')[0]}?{query}")
        direct._kit = None
        direct.show(Visit(lambda: school.site, "", "", lambda: False))
        expect(page.locator(".app:not([data-view=''])")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("lang", code)

    shows("lang=xx", "en")
    shows(f"code={teacher.code}", "sv")
    shows("lang=de", "de")
    shows(f"code={teacher.code}", "de")
    page.locator(".masthead select").select_option("nl")
    expect(page.locator("html")).to_have_attribute("lang", "nl")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    school.site.close()


def test_a_script_inflects_names_and_writes_numbers_as_python_does(page):
    language = {
        "code": "de",
        "plurals": [1, 0, 1],
        "numbers": {"decimal": ",", "group": ".", "minus": "-", "percent": "{number} %"},
        "names": {"Wolf": {"": "Wolf", "acc": "den Wolf", "gender": "m"}},
        "messages": {
            "Take {card}.": ["{card:Acc} nehmen: {card:gender?m=er/f=sie/es} ist da."],
            "{n} stone": ["{n} Stein", "{n} Steine | dat={n} Steinen"],
            "With {goods}": ["Mit {goods:dat}"],
            "{first} and {last}": ["{first} und {last}"],
        },
    }
    said = page.evaluate(
        """async ([source, language]) => {
          const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
          const { _, listed, ngettext, percent, speak } = await import(url);
          speak(language);
          const cards = ["Wolf", "yak", listed(["yak", "Wolf"])];
          return [
            ...cards.map((card) => _("Take {card}.", { card })),
            _("With {goods}", { goods: ngettext("{n} stone", "{n} stones", 2) }),
            _("{x} {y}", { x: 0.5, y: percent(0.1234, 1) }),
          ];
        }""",
        [(PACKAGE / "ui/web/messages.js").read_text("utf-8"), language],
    )
    assert said == [
        "Den Wolf nehmen: er ist da.",
        "Yak nehmen: es ist da.",
        "Yak und den Wolf nehmen: es ist da.",
        "Mit 2 Steinen",
        "0,5 12,3 %",
    ]
