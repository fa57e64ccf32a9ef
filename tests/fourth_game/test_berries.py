"""A game from outside the package gets everything else for free."""

import sys

import pytest

import stoneage_nb as sa
from stoneage_nb import games
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.fourth_game.berries import RULES
from tests.ui.screens import click, frame, send


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(sys.modules["stoneage_nb.games"], "_added", {})
    games.register(RULES)


def test_it_is_listed_and_every_bot_plays_it():
    assert "berries" in sa.games()
    bots = [sa.bot("random"), sa.bot("basic"), sa.bot("strong", playouts=20)]
    assert len(sa.new_game("Berries", bots, seed=1).winners) == 1


def test_it_is_simulated_also_in_other_processes():
    here, spread = (
        sa.simulate("berries", ["basic", "random"], games=200, seed=1, workers=workers)
        for workers in (1, 2)
    )
    assert here.frame.equals(spread.frame)
    assert here.frame["win_0"].mean() > 0.6


def test_it_is_edited_saved_and_undone(tmp_path):
    game = sa.new_game("berries", seed=1)
    game.state.carried = ["Thicket"] * 3
    game.state.players[0].score = 3
    game.save(tmp_path / "berries.json")
    loaded = sa.load(tmp_path / "berries.json")
    loaded.play("home")
    assert loaded.winners == (0,)
    loaded.undo()
    assert loaded.view(0) == game.view(0)


def test_it_has_an_inspector_and_a_table():
    game = sa.new_game("berries", 2, seed=1)
    inspector, table = game.inspector(), Table(referee_of(game))
    assert [row["name"] for row in frame(inspector)["groups"][0]["rows"]] == ["deck", "carried"]
    send(inspector, "set", seat=None, name="carried", value=["Bush"])
    click(table, "home")
    assert game.state.players[0].score == 1


def test_its_cards_are_a_spreadsheet(tmp_path):
    pack = sa.cards("berries").replace("Bush", berries=2)
    pack.save(tmp_path / "berries.csv")
    assert sa.load_cards(tmp_path / "berries.csv").cards == pack.cards
