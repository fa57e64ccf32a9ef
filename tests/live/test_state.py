import copy
from collections import Counter
from unittest.mock import Mock

import numpy as np
import pandas as pd
import param
import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of

HEROES = ["Charles", "Clara", "Simian"]


@pytest.fixture
def game():
    return sa.new_game("gomda-dalen", ["Ada", "Bo"], seed=7)


def zones(game):
    state = game.state
    return [state.draw_pile, state.discard_pile, *(player.hand for player in state.players)]


def all_cards(game):
    return Counter(card for zone in zones(game) for card in zone)


@pytest.mark.parametrize("name", sa.games()[:3])
def test_every_parameter_has_a_doc_and_every_number_a_bound(name):
    state = sa.new_game(name, 2, seed=1).state
    for model in (state, *state.players):
        assert isinstance(model, param.Parameterized)
        for key, parameter in model.param.objects().items():
            assert parameter.doc and key in dir(model)
            assert not isinstance(parameter, param.Integer) or parameter.bounds[0] is not None


def test_assigned_cards_are_fetched_and_the_displaced_take_their_places(game):
    cards, others = all_cards(game), list(game.state.players[1].hand)
    game.state.players[0].hand = [*HEROES, "zena", "ZENA"]
    assert sorted(game.view(0)["hand"]) == [*HEROES, "Zena", "Zena"]
    assert all_cards(game) == cards
    assert game.state.players[1].hand == others
    game.check()


def test_the_last_card_of_a_pile_is_its_top_and_actions_follow(game):
    game.state.players[0].hand = [*HEROES, "Zena", "Halo"]
    rest = [card for card in game.state.draw_pile if card != "Magic Stone"]
    game.state.draw_pile = [*rest, "Magic Stone"]
    game.play("draw:pile")
    assert game.winners == (0,)


def test_an_edit_is_logged_without_its_secrets_undone_and_saved(game, tmp_path):
    before = zones(game)
    game.state.players[0].hand = ["Zena"] * 4 + ["Halo"]
    assert str(game.log[-1]) == "Edit: Ada's hand changed."
    game.save(tmp_path / "edited.json")
    assert zones(sa.load(tmp_path / "edited.json")) == zones(game)
    game.undo()
    assert zones(game) == before


def test_assigning_the_same_value_is_no_edit(game):
    game.state.players[0].hand = list(game.state.players[0].hand)
    assert len(game.log) == 1


@pytest.mark.parametrize(
    ("name", "value", "says"),
    [
        ("discard_pile", ["Zina"], "did you mean 'Zena'"),
        ("discard_pile", ["Zena"] * 5, "does not have 5 copies of Zena"),
        ("discard_pile", ["Magic Stone"], "can never lie in discard_pile"),
        ("discard_pile", "Zena", "must be a list of card names"),
        ("discard_pile", [1], "must be a list of card names"),
        ("draw_pile", [], "Magic Stone would have nowhere to lie"),
        ("turn", 9, "whole number from 0 to 5"),
        ("turn", 1.5, "whole number"),
        ("turn", True, "whole number"),
        ("turn", 4, "turn cannot be 4"),
        ("draw_pil", [], "did you mean 'draw_pile'"),
        ("players", [], "fixed for a game"),
    ],
)
def test_an_impossible_edit_raises_and_changes_nothing(game, name, value, says):
    before = zones(game), game.log, game.view(0)
    with pytest.raises(ValueError, match=says) as refusal:
        setattr(game.state, name, value)
    assert isinstance(refusal.value, sa.StoneAgeError)
    assert (zones(game), game.log, game.view(0)) == before


@pytest.mark.parametrize(
    "change",
    [
        lambda hand: hand.append("Zena"),
        lambda hand: hand.pop(),
        lambda hand: hand.sort(),
        lambda hand: hand.__setitem__(0, "Zena"),
        lambda hand: hand.__delitem__(slice(2)),
    ],
)
def test_a_change_in_place_raises(game, change):
    before = copy.deepcopy(zones(game))
    with pytest.raises(ValueError, match="assign a new value"):
        change(game.state.players[0].hand)
    assert zones(game) == before


def test_an_edit_that_leaves_the_mover_without_a_move_is_refused(game, monkeypatch):
    box = referee_of(game).box
    rules = Mock(
        wraps=box.rules, title="", legal_actions=lambda state, seat: ["draw"] * (seat == 0)
    )
    monkeypatch.setattr(box, "rules", rules)
    with pytest.raises(sa.ImpossibleEdit, match="Seat 1 would have the turn, but no move"):
        game.state.turn = 1
    assert game.to_move == (0,)


def test_plus_equals_is_an_assignment(game):
    game.state.discard_pile += ["Zena"]
    assert game.view()["discard_pile"][-1] == "Zena"


@pytest.mark.parametrize(
    "three",
    [np.int64(3), np.uint8(3), 3.0, np.float32(3), np.array(3), pd.Series([3, 0.5]).iloc[0]],
    ids=repr,
)
def test_a_whole_number_from_numpy_or_pandas_is_an_int(game, three):
    game.state.turns = three
    assert repr(game.state.turns) == "3" and str(game.log[-1]) == "Edit: turns set to 3."


@pytest.mark.parametrize(
    "column", [np.array, pd.Series, pd.Index, pd.Categorical, lambda items: [*np.array(items)]]
)
def test_an_array_or_series_is_a_list(column):
    game = sa.new_game("paleo", 2, seed=1)
    group = game.state.players[0]
    people = game.state.people_deck[:2]
    group.param.update(
        people=column(people), people_wounds=column([1.0, 0.0]), tools=column(["spear"])
    )
    assert repr([group.people, group.people_wounds, group.tools]) == repr(
        [people, [1, 0], ["spear"]]
    )


def test_a_row_of_a_frame_is_an_update():
    state = sa.new_game("paleo", 2, seed=1).state
    state.param.update(pd.DataFrame({"food": [1], "wood": [2.0]}).iloc[0])
    assert repr((state.food, state.wood)) == "(1, 2)"


@pytest.mark.parametrize(
    ("value", "says"),
    [
        (np.nan, "missing value"),
        (pd.NA, "missing value"),
        (np.True_, "whole number"),
        (np.array([1, 0]), "whole number"),
        (pd.DataFrame({"turn": [1]}), "whole number"),
    ],
)
def test_what_numpy_or_pandas_gives_is_refused_like_its_plain_value(game, value, says):
    with pytest.raises(sa.ImpossibleEdit, match=says):
        game.state.turn = value


def test_watchers_see_the_whole_move_at_once(game):
    seen = []
    game.state.param.watch(lambda event: seen.append(all_cards(game).total()), "draw_pile")
    size = game.state.players[0].param.hand.rx.len()
    game.play("draw:pile")
    assert seen == [47]
    assert size.rx.value == 6
    game.undo()
    assert size.rx.value == 5


def test_a_watcher_that_raises_does_not_lose_the_move(game):
    game.state.param.watch(lambda event: 1 / 0, "draw_pile")
    with pytest.raises(ZeroDivisionError):
        game.play("draw:pile")
    assert len(game.state.players[0].hand) == len(game.view(0)["hand"]) == 6


def test_bots_reply_to_an_edit_that_gives_them_the_turn():
    game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=7)
    game.state.turn = 1
    assert game.to_move == (0,) and game.log[-1].seat == 1


def test_the_state_shows_itself_without_hidden_cards(game):
    assert "draw_pile: 36 hidden" in repr(game.state)


def test_cards_with_tokens_keep_them_through_an_edit():
    game = sa.new_game("paleo", 2, seed=1)
    group = game.state.players[0]
    first, second = group.people
    group.people_wounds = [1, 0]
    group.people = [second, first]
    assert group.people_wounds == [0, 1]
    with pytest.raises(ValueError, match="needs 2 values"):
        group.people_wounds = [1]


def test_stacks_are_edited_as_lists_of_lists():
    game = sa.new_game("jaeger-spaeher", 2, seed=1)
    turned = game.state.stacks[::-1]
    game.state.stacks = turned
    assert game.state.stacks == turned
    with pytest.raises(ValueError, match="3 lists"):
        game.state.stacks = turned[:2]
