import csv
import io
from contextlib import suppress
from pathlib import Path
from random import Random

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.cards import photos, read_pack
from stoneage_nb.cards.pack import file_of
from stoneage_nb.games import find

SAMPLES = Path(__file__).with_name("samples")
FORMATS = ["csv", "xlsx"]
TRICKY_NAMES = [
    *("=1+1", "<b>x</b>", "+1", "-1", "@home", "'=1+1", "'tis", "007", "2.0", "1-2", "TRUE"),
    *('say "hi"', "a,b;c|d", "x;=2+2", "_x0041_", "name", "猛犸象", "---", "Total"),
]


def played(name, cards):
    game, rng = sa.new_game(name, players=2, seed=5, cards=cards), Random(5)
    for _ in range(40):
        if not game.over:
            game.play(rng.choice(game.actions()))
    return [str(event) for event in game.log], game.view(0)


@pytest.mark.parametrize("ending", FORMATS)
@pytest.mark.parametrize("name", sa.games())
def test_export_then_import_gives_the_same_pack_and_game(name, ending, tmp_path):
    path = tmp_path / f"pack.{ending}"
    sa.cards(name).save(path)
    assert sa.load_cards(path) == sa.cards(name)
    assert played(name, path) == played(name, None)


@pytest.mark.parametrize("ending", FORMATS)
def test_files_of_format_1_still_open(ending):
    pack = sa.load_cards(SAMPLES / f"format-1-gomda-dalen.{ending}")
    assert (pack.game, len(pack), pack["Fairy"].original) == ("gomda-dalen", 14, "Älva")
    assert (pack["=1+1"].count, pack["=1+1"].power) == (2, "swap")
    module = sa.load_cards(SAMPLES / f"format-1-paleo-module.{ending}")
    assert (module.game, module.is_module, len(module)) == ("paleo", True, 10)
    assert module["Lake Ducks"].option_1 == "Take eggs: gain 1 food"


@pytest.mark.filterwarnings("error")
def test_the_columns_of_format_1_are_still_read():
    pack = sa.load_cards(SAMPLES / "format-1-jaeger-spaeher.csv")
    assert pack["Gatherer"].effect == "place up to 4 members anywhere"


def test_the_columns_of_format_2_are_read():
    pool = sa.load_cards(SAMPLES / "format-2-jaeger-spaeher.csv")["Moon Pool"]
    assert (pool.when, pool.back_of) == ("after sunset", "Sun Rock")
    ducks = sa.load_cards(SAMPLES / "format-2-paleo-photo.csv")["Eenden"]
    assert ducks.option_1 == "Net them: pay 1 wood or 1 stone, gain 1 food per person"
    assert photos.is_photo(photos.split(ducks.picture)[1])


@pytest.fixture(scope="module")
def tricky():
    pack = sa.cards("gomda-dalen")
    for name in TRICKY_NAMES:
        pack = pack.add(name, original=name)
    return pack


@pytest.mark.parametrize("ending", FORMATS)
def test_any_name_comes_back_as_it_was(tricky, ending):
    again = read_pack(file_of(tricky, f"a.{ending}"), "a")
    assert [card.name for card in again][13:] == TRICKY_NAMES
    assert again == tricky


def test_a_workbook_holds_no_formula(tricky):
    book = openpyxl.load_workbook(io.BytesIO(file_of(tricky, "a.xlsx")))
    cells = [cell for sheet in book for row in sheet for cell in row]
    assert {cell.data_type for cell in cells if cell.value == "=1+1"} == {"s"}
    assert all(cell.data_type != "f" for cell in cells)


def test_no_cell_of_a_csv_file_starts_like_a_formula(tricky):
    rows = csv.reader(io.StringIO(file_of(tricky, "a.csv").decode("utf-8-sig")))
    cells = [cell for row in rows for cell in row]
    assert "'=1+1" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@"))]


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.text(max_size=12) | st.text("=+-@'\",;\t\n x", max_size=6))
def test_whatever_a_pack_accepts_survives_csv(name):
    pack = sa.cards("gomda-dalen")
    with suppress(sa.CardError):
        pack = pack.add(name, original=name)
    assert read_pack(file_of(pack, "a.csv"), "a.csv") == pack


@pytest.mark.parametrize("name", sa.games())
def test_a_workbook_explains_every_column_and_phrase(name):
    rules = find(name)
    book = openpyxl.load_workbook(io.BytesIO(file_of(sa.Pack(name, ()), "a.xlsx")))
    assert book["Cards"]["A1"].value == f"stoneage-nb card pack for {name} (format 2)"
    meanings = {row[0]: row[1] for row in book["Columns"].values}
    assert all(meanings[column] for column in rules.card_type.__struct_fields__)
    explained = {row[1:3] for row in book["Vocabulary"].values}
    for vocabulary in rules.vocabularies:
        assert {(phrase.pattern, phrase.meaning) for phrase in vocabulary.phrases} <= explained
    assert any("mammoth" in row[1] for row in book["Pictures"].values)
