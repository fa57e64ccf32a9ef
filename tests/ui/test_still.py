"""Still pictures: what they say, what they keep secret, and how large they are."""

import re
from random import Random
from typing import Annotated
from xml.etree import ElementTree

import pytest
from msgspec import Meta, Struct

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.still import position
from stoneage_nb.ui.table.table import Table
from stoneage_nb.ui.zones import Area, Counter, Dice, Grid, Note, Pile, Track, declared_areas
from tests.fourth_game.berries import RULES as BERRIES
from tests.fourth_game.own_games import HighCard, Pennies, Pig, TicTacToe

SVG = "image/svg+xml"
GAMES = {
    "gomda-dalen": ("gomda-dalen", 4, {}),
    "jaeger-spaeher": ("jaeger-spaeher", 2, {"mode": "normal"}),
    "paleo": ("paleo", 2, {}),
    "paleo for four": ("paleo", 4, {"level": 5}),
    "paleo alone": ("paleo", 1, {"level": 7}),
    "pig": (Pig, 2, {}),
    "high card": (HighCard, 2, {}),
    "tic-tac-toe": (TicTacToe, 2, {}),
    "pennies": (Pennies, 2, {}),
    "berries": (BERRIES, 3, {}),
}


def words_in(svg):
    """Also checks that it is well formed, and has every drawing that it uses."""
    root = ElementTree.fromstring(svg)
    used = {one.get("href") for one in root.findall(".//{*}use")}
    assert used == {f"#{one.get('id')}" for one in root.findall(".//{*}symbol")}
    return " ".join(one.text or "" for one in root.findall(".//{*}text"))


def picture_of(shown):
    return shown._repr_mimebundle_()[0][SVG]


def positions(game, seats, options):
    """About eight of one game, with its first and its last."""
    box = referee_of(sa.new_game(game, seats, seed=1, **options)).box
    rules, state, rng, passed = box.rules, box.start(1), Random(1), []
    while movers := rules.to_move(state):
        passed.append(box.freeze(state))
        seat = movers[0]
        actions = rules.legal_actions(state, seat)
        rules.apply(state, rules.basic(box, rules.view(state, seat), actions, rng))
    return box, [*map(box.thaw, passed[:: len(passed) // 7 + 1]), state]


@pytest.mark.parametrize("setting", GAMES.values(), ids=GAMES)
def test_every_position_has_a_small_picture_that_says_whose_turn_it_is(setting):
    box, states = positions(*setting)
    names = ["Ada", "Bo", "Cy", "Di"][: box.seats]
    for number, state in enumerate(states):
        view = box.rules.view(state, [*range(box.seats), None][number % (box.seats + 1)])
        svg = position(box, view, names)
        assert len(svg.encode()) <= 40_000
        assert words_in(svg).startswith(box.rules.status(box, view, names))


@pytest.mark.parametrize("game", ["gomda-dalen", "jaeger-spaeher", "paleo", HighCard])
@pytest.mark.parametrize("rival", ["Bo", sa.bot()], ids=["curtain", "bot"])
def test_other_hidden_cards_give_the_same_picture(game, rival, monkeypatch):
    referee = referee_of(sa.new_game(game, ["Ada", rival], seed=5))
    table, real = Table(referee), referee.state
    shown = table.still()
    curtain = rival == "Bo" and referee.rules.secret_hands
    assert ("Pass the device to Ada" in words_in(shown)) == curtain
    for seed in range(3):
        other = referee.rules.scramble(real, 0, Random(seed))
        if curtain:
            other = referee.rules.scramble(other, 1, Random(seed))
        assert referee.box.freeze(other) != referee.box.freeze(real)
        monkeypatch.setattr(type(referee), "state", other)
        assert table.still() == shown


def test_a_hand_shows_only_between_the_curtains():
    game = sa.new_game("gomda-dalen", ["Ada", "Bo"], seed=5)
    game.state.players[0].hand = ["Malus", "Zena", "Zena", "Zena", "Halo"]
    table = Table(referee_of(game))
    assert "Malus" not in words_in(table.still())
    table.on_lift_curtain()
    assert "Malus special Look at a player's hand" in words_in(table.still())
    game.play("draw:pile")
    assert "Ada draws a card" not in words_in(table.still())
    game.play("discard:Halo")
    assert "Malus" not in words_in(table.still())
    assert "Ada draws a card" in words_in(table.still())


def test_names_stay_text():
    name = "<b>&'\"[food]"
    game = sa.new_game("gomda-dalen", [name, sa.bot()], seed=1)
    assert f"{name}: draw a card" in words_in(picture_of(game))
    assert "a b" in words_in(Table(referee_of(game)).still(task="a\x00b"))


def test_a_step_shows_its_task_above_its_position():
    tutorial = sa.tutorial("gomda-dalen", chapter=1)
    words = words_in(picture_of(tutorial))
    assert words.startswith(f"{tutorial.page.title} {tutorial.page.task}")
    assert "Draw pile" in words


def test_the_other_screens_and_a_pack_leave_pictures_without_spoilers():
    assert "Jäger und Späher" in words_in(picture_of(sa.start()))
    assert "Clara" in words_in(picture_of(sa.card_editor("gomda-dalen")))
    game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=1)
    assert picture_of(game.widget()) == picture_of(game)
    assert "hero" not in words_in(picture_of(game.inspector()))
    pack = sa.cards("paleo")
    assert re.search(r"And \d+ more", words_in(pack._repr_svg_()))
    assert "secret 1" not in words_in(pack._repr_svg_())


def test_results_and_charts_leave_pictures():
    results = sa.simulate("gomda-dalen", games=6, seed=1, workers=1)
    assert "Who wins" in words_in(results._repr_svg_())
    assert "Win rate (95% interval)" in words_in(results._repr_svg_())
    assert words_in(results.chart("moves")._repr_svg_()) == words_in(results.chart("moves"))


def test_zones_follow_from_the_declaration():
    class Runner(Struct):
        position: Annotated[int, Meta(ge=0, le=9)] = 0
        plans: sa.Owned[list[int]] = []

    class Race(TicTacToe):
        class State(TicTacToe.State):
            players: list[Runner] = [Runner(2, [1]), Runner(5, [4, 4])]
            dice: list[int] = [3, 6]
            deck: sa.Hidden[sa.Pile] = ["a", "b"]
            code: sa.Hidden[int] = 7

    game = sa.new_game(Race, 2)
    game.play("mark:0:1")
    shared, first, second = declared_areas(referee_of(game).box, game.view(0), game.names)
    assert shared.zones == [
        Track("Position", 9, [2, 5]),
        Grid("Rows", [["", 0, ""], ["", "", ""], ["", "", ""]]),
        Dice("Dice", ["3", "6"]),
        Pile("Deck", 2),
        Counter("Code", "?"),
    ]
    assert first == Area([Counter("Position", "2", "footprints"), Grid("Plans", [["1"]])], 0, False)
    assert second == Area(
        [Counter("Position", "5", "footprints"), Note("Plans", "2 hidden")], 1, True
    )
    assert "Rows Dice 3 6 Deck: 2 Code ?" in words_in(picture_of(game))
