import openpyxl
import pytest

import stoneage_nb as sa
from stoneage_nb.cards import read_pack
from stoneage_nb.cards.pack import file_of


@pytest.fixture
def module():
    return sa.module_template("paleo")


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_the_template_has_ten_cards_and_its_file_plays_as_it_stands(module, ending, tmp_path):
    path = tmp_path / f"module.{ending}"
    module.save(path)
    assert sa.load_cards(path) == module
    assert sum(card.count for card in module) == 10
    game = sa.new_game("paleo", players=[sa.bot("basic")] * 2, seed=1, cards=path)
    assert game.over
    assert "The Great Lake" in game.state.missions


def test_a_saved_game_needs_no_module_file(module, tmp_path):
    game = sa.new_game("paleo", players=2, seed=1, cards=module.replace("Lake Ducks", count=3))
    game.save(tmp_path / "game.json")
    assert sa.load(tmp_path / "game.json").view(0) == game.view(0)


def test_a_module_is_known_without_its_title_line(module):
    assert read_pack(module.frame.to_csv(index=False).encode(), "mine") == module


@pytest.mark.parametrize(
    ("fields", "told"),
    [
        ({"option_1": "Look: reveal secret 77"}, r"Row 5 \(Lake Ducks\), column H .*no secret 77"),
        ({"option_1": "Again: extra action, gain 1 food"}, r"Row 5 \(Lake Ducks\).*without end"),
        ({"name": "Home"}, r"Row 5 \(Home\), column A .*2 rows have this name"),
    ],
)
def test_a_module_that_cannot_be_played_is_refused_by_the_cards_name(module, fields, told):
    broken = module.replace("Lake Ducks", **fields)
    with pytest.raises(sa.FileError, match=told):
        read_pack(file_of(broken, "mine.csv"), "mine.csv")
    with pytest.raises(sa.CardError, match=fields.get("name", "Lake Ducks")):
        sa.new_game("paleo", cards=broken)


def test_a_phrase_in_a_pupils_own_words_gets_the_phrase_that_was_meant(module):
    with pytest.raises(sa.CardError, match="mean 'gain 3 wood, gain 1 hide, pay 1 card'"):
        module.replace("Lake Ducks", option_1="Dive: get 3 wood and a hide; spend a card").check()


def test_the_templates_workbook_starts_with_common_phrases_and_spoils_no_secret(module, tmp_path):
    module.save(tmp_path / "mine.xlsx")
    book = openpyxl.load_workbook(tmp_path / "mine.xlsx")
    assert {"gain {n} {text}", "pay {n} card(s)"} <= {c.value for c in book["Vocabulary"]["B"][:6]}
    explained = str(list(book["Columns"].values))
    secrets = [card for card in sa.cards("paleo") if card.deck == "secrets" and card.text]
    assert secrets
    assert not [card.name for card in secrets if card.text in explained]
