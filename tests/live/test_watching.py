"""A game is a param object: what its watchers hear, and when."""

import copy
import gc
import pickle
import weakref

import ipywidgets
import panel as pn
import param
import pytest

import stoneage_nb as sa
from stoneage_nb.core.messages import Language, Message, _, speaking
from stoneage_nb.live import model
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui.table.table import Table
from tests.ui.screens import frame, send


def heard(game, name="move"):
    events = []
    game.param.watch(lambda event: events.append((event.old, event.new)), name)
    return events


def against_a_bot():
    return sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=7)


def take_a_turn(game):
    game.play("draw:pile")
    game.play(game.actions()[-1])


@pytest.mark.parametrize("name", ["gomda-dalen", "jaeger-spaeher", "paleo"])
def test_every_move_of_a_whole_game_fires_move(name):
    game = sa.new_game(name, ["Ada", sa.bot()], seed=3)
    first, moves, endings = game.move, heard(game), []
    game.param.watch(lambda event: endings.append((game.to_move, game.winners)), "over")
    while not game.over:
        game.play(game.hint().action)
    causes = [step.cause for step in referee_of(game).history]
    assert causes.count("bot") > 3
    assert moves == [(number, number + 1) for number in range(first, len(causes) - 1)]
    assert endings == [((), game.winners)]


def test_move_fires_at_an_edit_undo_redo_and_a_new_deal_but_not_at_a_refusal():
    game = sa.new_game("paleo", 2, seed=1)
    table, moves = Table(referee_of(game), keeps_records=False), heard(game)
    send(table, "again")
    game.state.food = 9
    game.undo()
    game.redo()
    with pytest.raises(sa.IllegalMove):
        game.play("nonsense")
    game.state.food = 9
    send(table, "hint")
    assert moves == [(0, 0), (0, 1), (1, 0), (0, 1)]


def test_a_watcher_that_comes_late_hears_the_true_old_value():
    game = against_a_bot()
    game.play("draw:pile")
    moves = heard(game)
    game.undo()
    assert moves == [(1, 0)]


def test_the_name_follows_a_new_game_of_another_kind():
    game = against_a_bot()
    referee = referee_of(game)
    assert game.name == "gomda-dalen"
    referee.become(referee_of(sa.new_game("paleo", 2, seed=1)))
    referee.announce()
    assert (game.name, game.to_move, game.state.food) == ("paleo", (0, 1), 5)


def test_the_state_is_current_at_each_move_and_its_watchers_run_once_after_the_replies():
    game = against_a_bot()
    game.play("draw:pile")
    state, fresh, piles = game.state, [], []
    before = list(state.discard_pile)
    game.param.watch(
        lambda event: fresh.append(state.discard_pile == game.copy().state.discard_pile), "move"
    )
    state.param.watch(lambda e: piles.append((e.old, e.new, game.move)), "discard_pile")
    game.play(game.actions()[-1])
    assert len(fresh) > 2 and all(fresh)
    assert piles == [(before, state.discard_pile, game.move)]


@pytest.mark.parametrize("name", ["move", "to_move", "over", "winners", "name"])
def test_the_parameters_are_read_only(name):
    game = against_a_bot()
    take_a_turn(game)
    before, events = game.param.values(), heard(game, name)
    assert isinstance(game, param.Parameterized) and game.param[name].constant
    for assign in (lambda: setattr(game, name, 77), lambda: game.param.update({name: 77})):
        with pytest.raises(TypeError, match="read-only"):
            assign()
    game.param.trigger(name)
    assert game.param.values() == before and len(events) == 1


@pytest.mark.parametrize("watched", ["move", "discard_pile"])
def test_a_watcher_that_raises_stops_neither_the_bots_nor_the_screens(watched):
    game, twin = against_a_bot(), against_a_bot()
    game.play("draw:pile")
    (game if watched == "move" else game.state).param.watch(lambda event: 1 / 0, watched)
    table = Table(referee_of(game))
    with pytest.raises(ZeroDivisionError):
        game.play(game.actions()[-1])
    take_a_turn(twin)
    assert game.log == twin.log and game.to_move == (0,)
    assert f'"now":{twin.move},' in table.frame and frame(table)["idleBot"] is None


def test_a_watcher_may_take_a_move_back_before_the_bot_replies():
    game = against_a_bot()
    game.play("draw:pile")
    game.param.watch(lambda event: game.undo() if game.to_move == (1,) else None, "move")
    game.play(game.actions()[-1])
    assert (game.move, game.to_move) == (1, (0,))
    game.check()


def test_a_screen_draws_once_for_a_move_and_its_replies():
    game, frames = against_a_bot(), []
    game.play("draw:pile")
    table, moves = Table(referee_of(game)), heard(game)
    table.param.watch(frames.append, "frame")
    game.play(game.actions()[-1])
    assert len(moves) > 2 and len(frames) == 1


def test_the_state_model_is_not_built_until_it_is_asked_for(monkeypatch):
    monkeypatch.setattr(model.Mirror, "_build", lambda self: pytest.fail("It was built."))
    game = against_a_bot()
    layout, moves = pn.Row(game, pn.bind(str, game.param.move)), heard(game)
    take_a_turn(game)
    assert layout and moves and not hasattr(game, "nonsense")


def test_panel_shows_a_game_as_its_table():
    game = against_a_bot()
    panes = [pn.Row(game)[0], pn.panel(game), game.servable(title="Mine")]
    game.play("draw:pile")
    assert all('"now":1,' in pane.frame for pane in panes)
    assert str(game) == repr(game)


def test_copies_have_their_own_parameters_and_no_watchers():
    game = against_a_bot()
    game.play("draw:pile")
    moves = heard(game)
    for other in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        own = heard(other)
        other.undo()
        assert (own, other.name) == ([(1, 0)], game.name)
    assert (moves, game.move) == ([], 1)


def test_a_game_whose_widget_is_closed_is_freed():
    game = against_a_bot()
    model_id = game._repr_mimebundle_()[0]["application/vnd.jupyter.widget-view+json"]["model_id"]
    ipywidgets.widget_serialization["from_json"](f"IPY_MODEL_{model_id}", None).close()
    held = weakref.ref(game)
    del game
    gc.collect()
    assert held() is None


def test_a_users_own_bot_gets_plain_labels(monkeypatch):
    kinds = set()

    def first(view, actions, rng):
        kinds.update(type(action.label) for action in actions)
        return actions[0]

    game = sa.new_game("gomda-dalen", ["Ada", first], seed=7)
    monkeypatch.setattr(type(referee_of(game).rules), "label", lambda *args: _("Words"))
    take_a_turn(game)
    assert kinds == {str}


def test_users_get_plain_text_in_their_language_and_screens_get_messages(monkeypatch):
    game = against_a_bot()
    game.play("draw:pile")
    rules = referee_of(game).rules
    [odds, *_more] = game.odds()
    for name in ("label", "reason", "sentence"):
        monkeypatch.setattr(type(rules), name, lambda *args: _("Words"))
    said = odds._replace(question=_("Words"), working=_("Words"))
    monkeypatch.setattr(type(rules), "odds", lambda *args: [said])
    with speaking(Language("nl", {"Words": ["Woorden"]})):
        hint, [odds] = game.hint(), game.odds()
        texts = [game.actions()[0].label, hint.action.label, hint.reason, game.log[-1].sentence]
    assert {(type(text), text) for text in [*texts, odds.question, odds.working]} == {
        (str, "Woorden")
    }
    assert isinstance(referee_of(game).actions()[0].label, Message)
