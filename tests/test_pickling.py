"""Whatever a user holds pickles, and passes through a standard process pool."""

import copy
import multiprocessing
import pickle
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from operator import methodcaller

import pytest

import stoneage_nb as sa
from stoneage_nb.games import find, register
from stoneage_nb.live.game import referee_of
from stoneage_nb.pettingzoo import env
from tests.fourth_game.berries import RULES as BERRIES

GAMES = ["gomda-dalen", "jaeger-spaeher", "paleo"]
LOCK = threading.Lock()


def again(thing):
    return pickle.loads(pickle.dumps(thing))


def from_a_cell():
    """A bot that, like one in a notebook, no other process can import."""
    names = {"__name__": "__main__", "game": None}
    exec("def first(view, actions, rng):\n    return [actions[0], game][0]", names)
    return names["first"], names


def locking(view, actions, rng):
    with LOCK:
        return actions[0]


@pytest.fixture(scope="module")
def elsewhere():
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        yield lambda function, *arguments: pool.submit(function, *arguments).result()


@pytest.mark.parametrize("name", GAMES)
def test_our_rules_pickle_by_name(name):
    pickled = pickle.dumps(find(name))
    assert pickle.loads(pickled) is find(name)
    assert len(pickled) < 100


@pytest.mark.parametrize("name", GAMES)
def test_a_game_comes_back_with_its_past_and_without_who_watches(name, elsewhere):
    game = sa.new_game(name, ["Ada", sa.bot()], seed=1)
    for _ in range(3):
        game.play(game.hint().action)
    game.undo()
    table = game.widget()
    game.state.param.watch(lambda *events: LOCK, "players")
    referee_of(game).keeper = LOCK

    back = elsewhere(copy.copy, game)
    referee_of(game).keeper = None
    assert table and referee_of(back).keeper is None
    for one in (game, back):
        one.redo()
        one.play(one.hint().action)
    assert (back.names, back.log, back.view(0)) == (game.names, game.log, game.view(0))


def test_a_bot_from_a_cell_travels_even_if_it_uses_its_own_game(elsewhere):
    first, names = from_a_cell()
    game = names["game"] = sa.new_game("gomda-dalen", ["Ada", first], seed=1)
    back = elsewhere(copy.copy, game)
    for _ in range(4):
        for one in (game, back):
            one.play(one.hint().action)
    assert back.log == game.log and {event.seat for event in back.log} >= {0, 1}


def test_a_bot_that_cannot_be_copied_still_pickles_by_name():
    assert again(sa.bot(locking)).function is locking
    first, _ = from_a_cell()
    assert copy.deepcopy(sa.bot(first)) == copy.copy(sa.bot(first)) == sa.bot(first)


def test_a_game_from_outside_the_package_pickles(monkeypatch):
    monkeypatch.setattr(sys.modules["stoneage_nb.games"], "_added", {})
    register(BERRIES)
    game = sa.new_game("berries", 2, seed=1)
    assert again(game).actions() == game.actions()


def test_results_of_every_kind_come_back_whole(elsewhere):
    first, _ = from_a_cell()
    results = sa.simulate("gomda-dalen", [first, "basic"], games=2, seed=1)
    game = sa.new_game("gomda-dalen", 2, seed=1)
    game.play(game.hint().action)
    things = [
        results,
        sa.simulate(game, games=2),
        sa.compare(results, results),
        sa.sweep("gomda-dalen", "players", [first, "basic"], games=1, move_limit=20),
        sa.balance("gomda-dalen", games=2, worth=False),
        sa.review(game),
        game.hint(bot=sa.bot("strong", playouts=4)),
        game.odds(),
        game.log,
        sa.cards("paleo"),
        sa.restricted(first, cards="Malus"),
    ]
    back = elsewhere(list, things)
    assert [*map(repr, back)] == [*map(repr, things)]
    assert back[0].frame.equals(results.frame)
    assert elsewhere(methodcaller("replay", 1), results).log == results.replay(1).log


@pytest.mark.parametrize("name", GAMES)
def test_an_environment_goes_on_where_it_was(name, elsewhere):
    assert again(env(name)).possible_agents == env(name).possible_agents
    here = env(name)
    here.reset(seed=1)
    [back] = elsewhere(list, [here])
    for _ in range(3):
        for one in (here, back):
            one.step(one.last()[0]["action_mask"].argmax())
    assert (back.last()[0]["observation"] == here.last()[0]["observation"]).all()


@pytest.mark.parametrize(
    "failing",
    [
        (methodcaller("play", "fly"), sa.new_game("gomda-dalen", 2, seed=1)),
        (sa.new_game, "chess"),
        (sa.load, "missing.json"),
        (methodcaller("replace", "Malus", count=-1), sa.cards("gomda-dalen")),
        (partial(sa.new_game, seed=1), "gomda-dalen", [sa.bot(lambda *given: 1 / 0), "Ada"]),
    ],
)
def test_our_errors_come_back_from_a_worker(failing, elsewhere):
    function, *arguments = failing
    with pytest.raises(sa.StoneAgeError) as here:
        function(*arguments)
    with pytest.raises(type(here.value)) as there:
        elsewhere(function, *arguments)
    assert (str(there.value), vars(there.value)) == (str(here.value), vars(here.value))
