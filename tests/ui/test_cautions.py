"""A table asks before a move that is nearly always a slip, and before no other."""

import pytest

import stoneage_nb as sa
from stoneage_nb.games.gomda_dalen import GomdaDalen
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import frame


def asked(game):
    return frame(Table(referee_of(game), keeps_records=False))["cautions"]


def holding(*hand, rules="gomda-dalen"):
    game = sa.new_game(rules, ["Ada", sa.bot()], seed=7)
    game.play("draw:pile")
    game.state.players[0].hand = list(hand)
    return game


def test_only_a_heros_last_copy_is_asked_about():
    game = holding("Clara", "Charles", "Charles", "Zena", "Zena", "Rainbow")
    assert asked(game) == {
        "discard:Clara": "That throws away your only Clara, and you need one to win."
    }
    game.play("play:Rainbow")
    game.play("swap:Charles")
    assert set(asked(game)) == {"swap:Clara", "swap:Charles"}


def test_sleep_is_asked_about_while_much_of_the_day_is_left():
    game = sa.new_game("paleo", ["Ada"], seed=1)
    deck = game.state.players[0].deck
    assert list(asked(game)) == ["sleep:0"]
    assert f"Ada still has {len(deck)} cards" in asked(game)["sleep:0"]
    back = referee_of(game).box.back
    good = [card for card in deck if not back[card].startswith("red")]
    red = [card for card in deck if card not in good]
    game.state.players[0].deck = red + good[:5]
    assert list(asked(game)) == ["sleep:0"]
    game.state.players[0].deck = red + good[:4]
    assert asked(game) == {}


def test_a_sunset_is_asked_about_if_it_loses_points_with_characters_left():
    game = sa.new_game("jaeger-spaeher", ["Ada", sa.bot()], seed=1)
    assert list(asked(game)) == ["sunset"] and "lose them unplayed" in asked(game)["sunset"]
    ada = game.state.players[0]
    ada.hand, ada.hunger = ada.hand[:2], 0
    assert asked(game) == {}
    ada.hunger = 7
    assert "costs you a member" in asked(game)["sunset"]
    ada.hand = []
    assert [move.id for move in game.actions()] == ["sunset"] and asked(game) == {}


@pytest.mark.parametrize("spared", [None, "discard:Clara"])
def test_neither_the_hint_nor_a_choice_among_evils_is_asked_about(spared):
    class Worried(GomdaDalen):
        def caution(self, box, view, action, names):
            return "" if action.id == spared else "Careful."

    game = holding("Clara", "Charles", "Simian", "Zena", "Zena", "Zena", rules=Worried)
    assert game.hint().action.id == "discard:Zena"
    assert set(asked(game)) == ({"discard:Charles", "discard:Simian"} if spared else set())
