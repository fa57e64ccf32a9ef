import pandas as pd
import pytest
from typer.testing import CliRunner

import stoneage_nb as sa
from stoneage_nb.cli import app


def run(*words):
    return CliRunner().invoke(
        app, ["simulate", "gomda-dalen", *map(str, words)], catch_exceptions=False
    )


@pytest.mark.parametrize(
    ("name", "read"), [("g.csv", pd.read_csv), ("g.xlsx", pd.read_excel), ("g.json", pd.read_json)]
)
def test_it_prints_the_summary_and_writes_the_frame(tmp_path, name, read):
    flags = "--games 6 --seed 2 --players basic,random --rotate -o powers=fairy,halo -o hand-size=4"
    ran = run(*flags.split(), "--out", tmp_path / name)
    options = {"powers": ["fairy", "halo"], "hand_size": 4}
    same = sa.simulate("gomda-dalen", ["basic", "random"], 6, seed=2, rotate=True, **options)
    assert ran.exit_code == 0 and repr(same) in ran.stdout
    assert "Playing" in ran.stderr
    pd.testing.assert_frame_equal(read(tmp_path / name), same.frame)


def test_it_plays_a_pack_and_writes_the_charts(tmp_path):
    sa.cards("gomda-dalen").replace("Malus", count=9).save(tmp_path / "pack.csv")
    run(
        "--games", 2, "--players", 4, "--cards", tmp_path / "pack.csv", "--out", tmp_path / "g.html"
    )
    page = (tmp_path / "g.html").read_text(encoding="utf-8")
    assert "changed cards" in page and "4 basic bots" in page and "<svg" in page


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--out", "games.doc"], "end it in .csv"),
        (["--out", "no/such/folder.csv"], "folder that exists"),
        (["-o", "hand_size"], "NAME=VALUE"),
        (["-o", "hand_sise=4"], "did you mean 'hand_size'"),
        (["-o", "hand_size=big"], "whole number"),
    ],
)
def test_mistakes_are_found_before_any_game_is_played(words, message, monkeypatch):
    monkeypatch.delattr("stoneage_nb.analysis.runner.Runner.run")
    with pytest.raises(sa.StoneAgeError, match=message):
        run(*words)


@pytest.mark.parametrize("name", ["g.csv", "g.xlsx", "g.json", "g.html"])
def test_it_replaces_earlier_results_but_no_other_work(tmp_path, name):
    file = tmp_path / name
    run("--games", 2, "--seed", 1, "--out", file)
    earlier = file.read_bytes()
    run("--games", 3, "--seed", 2, "--out", file)
    assert file.read_bytes() != earlier

    work = sa.cards("gomda-dalen") if name in ("g.csv", "g.xlsx") else sa.new_game("gomda-dalen")
    work.save(file)
    mine = file.read_bytes()
    with pytest.raises(sa.FileError, match="choose another name"):
        run("--games", 2, "--out", file)
    assert file.read_bytes() == mine
