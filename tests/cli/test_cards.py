from pathlib import Path

import pytest
from typer.testing import CliRunner

import stoneage_nb as sa
from stoneage_nb.cli import app as stoneage
from stoneage_nb.cli.cards import app
from stoneage_nb.core.rules import defined
from tests.fourth_game.own_games import HIGH_CARD_CELL


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(app, words)


def test_an_exported_pack_passes_the_check(run):
    assert run("export", "Gömda dalen", "mine.xlsx").exit_code == 0
    checked = run("check", "mine.xlsx")
    assert (checked.exit_code, "mine.xlsx can be played" in checked.output) == (0, True)


def test_export_keeps_an_edited_file_unless_forced(run):
    edited = sa.cards("gomda-dalen").remove("Zena")
    edited.save("mine.csv")
    assert "--force" in run("export", "gomda-dalen", "mine.csv").output
    assert sa.load_cards("mine.csv") == edited
    run("export", "gomda-dalen", "mine.csv", "--force")
    assert sa.load_cards("mine.csv") == sa.cards("gomda-dalen")


def test_check_lists_the_mistakes_and_fails(run):
    sa.cards("gomda-dalen").replace("Malus", power="swop").save("mine.csv")
    checked = run("check", "mine.csv")
    assert checked.exit_code == 1
    assert "Row 7 (Malus), column F (power)" in checked.stderr


def test_check_names_the_columns_that_are_skipped_or_missing(run):
    sa.cards("gomda-dalen").frame.rename(columns={"count": "stack"}).to_csv("mine.csv", index=False)
    checked = run("check", "mine.csv")
    assert "Note: Column C ('stack') was skipped" in checked.output
    assert "Note: The column 'count' is missing, so it is 1" in checked.output


def test_check_notes_a_picture_that_we_cannot_draw(run):
    sa.cards("gomda-dalen").replace("Malus", picture="river mamoth").save("mine.csv")
    checked = run("check", "mine.csv")
    assert (checked.exit_code, "did you mean 'mammoth'?" in checked.output) == (0, True)


def test_print_takes_a_game_or_a_file(run, tmp_path):
    sa.cards("gomda-dalen").remove("Zena").save("mine.csv")
    assert "Wrote 47 cards" in run("print", "gomda-dalen", "ours.html").output
    assert "Wrote 43 cards" in run("print", "mine.csv", "mine.html", "--paper", "letter").output
    assert "size: 215.9mm 279.4mm" in (tmp_path / "mine.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["export", "palio", "a.csv"], "did you mean 'paleo'"),
        (["export", "gomda-dalen", "a.csv", "--module"], "has no modules"),
        (["check", "absent.csv"], "Cannot read absent.csv"),
        (["print", "gomda-dalen", "a.pdf"], "end a.pdf in .html"),
        (["print", "gomda-dalen", "a.html", "--paper", "A7"], "There is no paper 'A7'"),
    ],
)
def test_a_bad_command_gets_a_sentence(run, words, message):
    result = run(*words)
    assert (result.exit_code, message in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("cards export top-card new.csv", "9 cards"),
        ("cards check mine.csv", "can be played"),
        ("cards print mine.csv mine.html", "Wrote 9 cards"),
        ("simulate top-card --cards mine.csv --games 2 --workers 1", "Top Card"),
    ],
)
def test_load_brings_a_game_of_ones_own(run, monkeypatch, command, said):
    monkeypatch.setattr("stoneage_nb.app.loading.register", lambda kind: None)
    source = "import stoneage_nb as sa\n" + HIGH_CARD_CELL.replace("HighCard", "TopCard")
    Path("mine.py").write_text(source, "utf-8")
    assert run("export", "top-card", "mine.csv", "--load", "mine.py").exit_code == 0
    del defined["top-card"]
    assert CliRunner().invoke(stoneage, command.split()).exit_code == 1
    assert said in CliRunner().invoke(stoneage, [*command.split(), "--load", "mine.py"]).output
    del defined["top-card"]
