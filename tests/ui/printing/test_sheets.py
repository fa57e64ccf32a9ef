import re
from collections import Counter
from xml.etree import ElementTree

import pytest

import stoneage_nb as sa
from stoneage_nb.ui.printing import sheets_html


def parsed(html):
    """Our HTML is well-formed enough for XML, once its head and styles are gone."""
    body = re.sub(r"<style>.*?</style>", "", html, flags=re.DOTALL)
    return ElementTree.fromstring(body.rpartition("</head>")[2].removesuffix("</html>"))


def texts(page, name):
    return ["".join(part.itertext()) for part in page.iterfind(f".//*[@class='{name}']")]


@pytest.mark.parametrize("name", sa.games())
def test_every_copy_is_printed_with_a_back_and_all_its_art(name):
    pack = sa.cards(name)
    html = sheets_html(pack)
    page = parsed(html)
    assert Counter(texts(page, "name")) == Counter({card.name: card.count for card in pack})
    assert len(texts(page, "sa-print-card back")) == sum(card.count for card in pack)
    assert set(re.findall(r'href="#([^"]+)"', html)) <= set(re.findall(r' id="([^"]+)"', html))
    assert not re.search(r'<script|<link| src=|href="[^#]|url\([^#]', html)


def test_a_module_prints_only_its_own_cards_and_a_key_to_their_symbols(tmp_path):
    sa.print_cards(sa.module_template("paleo"), tmp_path / "cards.html")
    page = parsed((tmp_path / "cards.html").read_text(encoding="utf-8"))
    assert len(texts(page, "name")) == 10
    assert "Food" in texts(page, "page key")[0]


def test_a_secret_is_found_by_its_back():
    assert "secret 2" in texts(parsed(sheets_html(sa.cards("paleo"))), "game")


def test_options_give_the_cards_their_text():
    pack = sa.cards("gomda-dalen")
    assert "misses a turn" not in sheets_html(pack)
    assert "misses a turn" in sheets_html(pack, powers=["halo"])


@pytest.mark.parametrize("draw", [sheets_html, sa.Pack._repr_html_])
def test_a_users_text_stays_text(draw):
    pack = sa.cards("gomda-dalen").replace(
        "Clara", name="<b>x</b>", original="<i>", picture='"><u>'
    )
    page = parsed(draw(pack.replace("Rex", name="=1+1")))
    assert {"<b>x</b>", "=1+1"} <= set(texts(page, "name"))
    assert "<i>" in texts(page, "original")
    assert "<b>x</b>" in texts(page, "lines")[0]


def test_a_pack_with_a_mistake_shows_it_but_is_not_printed():
    pack = sa.cards("gomda-dalen").replace("Malus", power="<swop>")
    assert "did you mean 'swap'" in "".join(parsed(pack._repr_html_()).itertext())
    with pytest.raises(sa.CardError, match="Malus"):
        sheets_html(pack)


def test_a_notebook_folds_spoilers_away():
    pack = sa.cards("paleo")
    folded = texts(parsed(pack._repr_html_()).find("details"), "name")
    assert folded == [card.name for card in pack if card.deck == "secrets"]


def test_there_is_a_limit_to_what_is_printed():
    pack = sa.cards("gomda-dalen")
    for number in range(20):
        pack = pack.add(f"Card {number}", count=99)
    with pytest.raises(sa.SetupError, match="2,000 is the most"):
        sheets_html(pack)
