"""`param.update` on the live state is one edit."""

import pytest

import stoneage_nb as sa
from stoneage_nb.core.languages import find
from stoneage_nb.core.messages import render, speaking
from stoneage_nb.live.game import referee_of


@pytest.fixture
def game():
    return sa.new_game("paleo", 2, seed=1)


def position(game):
    referee = referee_of(game)
    return referee.box.freeze(referee.state), referee.now


def heard(model, *names):
    calls = []
    model.param.watch(lambda *events: calls.append({e.name: e.new for e in events}), list(names))
    return calls


@pytest.mark.parametrize(
    ("more", "says"),
    [
        ({"wood": 99}, "wood must be a whole number from 0 to 12, not 99"),
        ({"wod": 1}, "did you mean 'wood'"),
        ({"players": []}, "fixed for a game"),
        ({"graveyard": ["Nobody"]}, "Nobody"),
    ],
)
def test_a_refused_update_changes_nothing(game, more, says):
    before, calls = position(game), heard(game.state, "food", "wood")
    with pytest.raises(sa.ImpossibleEdit, match=says):
        game.state.param.update(food=1, **more)
    assert (game.state.food, position(game), calls) == (5, before, [])


def test_a_players_update_that_the_rules_refuse_changes_nothing(game):
    before, group = position(game), game.state.players[0]
    with pytest.raises(sa.ImpossibleEdit, match="tools and people_wounds cannot have these values"):
        group.param.update(tools=["spear"], people_wounds=[9, 9])
    assert position(game) == before


@pytest.mark.parametrize(
    "update",
    [
        lambda param: param.update(food=1, wood=2),
        lambda param: param.update({"food": 1, "wood": 2}),
        lambda param: param.update([("food", 9), ("wood", 2)], food=1),
    ],
)
def test_an_update_is_one_step_and_one_call_of_a_watcher(game, update):
    before, calls = position(game), heard(game.state, "food", "wood")
    update(game.state.param)
    assert calls == [{"food": 1, "wood": 2}]
    assert list(map(str, game.log[-2:])) == ["Edit: food set to 1.", "Edit: wood set to 2."]
    with speaking(find("nl")):
        assert "‘hout’" in render(game.log[-1].sentence)
    game.undo()
    assert position(game) == before


def test_wounds_belong_to_the_people_of_the_same_update(game):
    group = game.state.players[0]
    people = [*group.people, game.state.people_deck[0]]
    group.param.update(people_wounds=[0, 0, 1], people=people)
    assert (group.people, group.people_wounds) == (people, [0, 0, 1])


def test_the_zones_of_an_update_are_filled_together():
    game = sa.new_game("gomda-dalen", 2, seed=7)
    state, pile = game.state, list(game.state.draw_pile)
    elsewhere = [*state.discard_pile, *state.players[0].hand, *state.players[1].hand, "Magic Stone"]
    card = next(card for card in pile if card not in elsewhere)
    with pytest.raises(sa.ImpossibleEdit, match=f"does not have . copies of {card}"):
        state.param.update(draw_pile=pile, discard_pile=[card])
    pile.remove(card)
    rest = [*state.discard_pile, *pile][::-1]
    state.param.update(draw_pile=rest, discard_pile=[card])
    assert (state.draw_pile, state.discard_pile) == (rest, [card])


def test_the_game_does_not_end_halfway_through_an_update(game):
    game.state.param.update(skulls=5, victory=5)
    assert game.winners == (0, 1)
    assert "lost" not in [event.kind for event in game.log]


def test_a_with_block_puts_back_even_the_displaced_cards(game):
    before, group = position(game), game.state.players[0]
    deck = group.deck
    with pytest.raises(ZeroDivisionError), group.param.update(deck=deck[:1], tools=[]) as old:
        assert (group.deck, old["deck"]) == (deck[:1], deck)
        raise ZeroDivisionError
    assert (position(game), group.deck) == (before, deck)


def test_a_with_block_keeps_the_moves_played_in_it(game):
    with game.state.param.update(food=1, wood=2):
        game.play("choose:0:0")
    assert (game.state.food, game.state.wood, game.to_move) == (5, 0, (1,))
    game.undo()
    assert (game.state.food, game.state.wood, game.to_move) == (1, 2, (1,))


def test_an_update_that_changes_nothing_is_no_step_even_in_a_with_block(game):
    game.state.wood = 1
    before, calls = position(game), heard(game.state, "food", "graveyard")
    with game.state.param.update(food=5, graveyard=[]), game.state.param.update():
        pass
    assert (position(game), calls) == (before, [])


def test_trigger_calls_watchers_without_an_edit(game):
    before, calls = position(game), heard(game.state, "food")
    game.state.param.trigger("food")
    assert (position(game), calls) == (before, [{"food": 5}])
