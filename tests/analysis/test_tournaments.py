import threading
from concurrent.futures import ThreadPoolExecutor

import pandas as pd
import pytest

import stoneage_nb as sa
from stoneage_nb.core.languages import find
from stoneage_nb.core.messages import speaking
from tests.fourth_game.own_games import Pig, TicTacToe, run_cell

RUN = {"seed": 1, "workers": 1, "progress": False}
CELL = run_cell("""
def hold_at(limit):
    def choose(view, actions, rng):
        print("thinking aloud")
        return "hold" if view["pot"] >= limit else "roll"
    return choose
""")


def test_all_pairings_meet_the_same_deals_from_each_seat():
    bots = {"twenty": CELL["hold_at"](20), "again": CELL["hold_at"](20), "<b>two": "random"}
    standings = sa.tournament(Pig, bots, games=9, seconds=None, **RUN)
    frame = standings.frame
    assert list(frame.index) == ["twenty", "again", "<b>two"] and set(frame.games) == {20}
    assert standings.pairings.loc["twenty", "again"] == 0.5  # Twins swap seats and results.
    assert frame.loc["twenty"].equals(frame.loc["again"])
    first = sa.simulate(Pig, [bots["twenty"], "random"], 5, **RUN).wins(0).sum()
    second = sa.simulate(Pig, ["random", bots["twenty"]], 5, **RUN).wins(1).sum()
    assert frame.wins["twenty"] == 5 + first + second
    assert ((frame.low < frame.score) & (frame.score < frame.high))[:2].all()
    page = standings._repr_html_()
    assert "<svg" in page and "<b>two" not in page and "30 games" in repr(standings)


def test_draws_share_the_point_and_like_bots_get_names_of_their_own():
    frame = sa.tournament(TicTacToe, ["random"] * 3, games=40, **RUN).frame
    assert sorted(frame.index) == ["random", "random 2", "random 3"] and frame.draws.min() > 0
    assert (frame.score * frame.games == frame.wins + frame.draws / 2).all()
    assert (frame.wins + frame.draws + frame.losses == frame.games).all()


def test_larger_tables_and_teams():
    three = sa.tournament("gomda-dalen", ["basic", "basic", "random"], 6, seats=3, **RUN).frame
    assert set(three.games) == {6} and three.score.sum() == pytest.approx(1)
    teams = sa.tournament("paleo", ["random", "basic"], 3, level=1, **RUN).frame
    alone = sa.simulate("paleo", 2, 3, level=1, **RUN)
    assert set(teams.games) == {3} and teams.wins["basic"] == alone.wins().sum()


def test_the_standings_are_the_same_however_the_work_is_spread():
    bots = [CELL["hold_at"](20), "random"]
    here = sa.tournament(Pig, bots, 6, seconds=None, **RUN).frame
    pooled = sa.tournament(Pig, bots, 6, seed=1, workers=2, seconds=60).frame
    pd.testing.assert_frame_equal(pooled, here)


@pytest.mark.parametrize(
    ("code", "seconds", "games", "cause"),
    [
        ("actions[99]", 60, 2, "raised IndexError"),
        ("'win'", None, 2, "returned 'win', which it was not offered"),
        ("__import__('os')._exit(1)", 60, 2, "crashed Python"),
        ("__import__('time').sleep(600)", 0.1, 50, "took over 0.1 s for a move"),
    ],
)
def test_a_failing_entry_loses_its_own_games_and_not_the_run(code, seconds, games, cause):
    bots = {"bad": run_cell(f"bad = lambda view, actions, rng: {code}")["bad"], "a": "basic"}
    with ThreadPoolExecutor(1) as thread:  # As in a Dask worker, where no signal can help.
        standings = sa.tournament(
            TicTacToe, bots | {"b": "random"}, games, seed=1, seconds=seconds, executor=thread
        )
    frame = standings.frame
    assert frame.forfeits.to_dict() == {"bad": 2 * games, "a": 0, "b": 0}
    assert frame.score["bad"] == 0 and set(frame.games) == {2 * games}
    assert cause in repr(standings)
    with speaking(find("nl")):
        assert "De bot " in standings._repr_html_()


def test_an_interrupt_keeps_the_games_so_far():
    def stop(done, total):
        if done:
            raise KeyboardInterrupt

    standings = sa.tournament(Pig, ["basic"] * 3, 100, workers=1, progress=stop)
    assert standings.interrupted and "Interrupted after" in standings._repr_html_()


@pytest.mark.parametrize(
    ("bots", "more", "words"),
    [
        ("basic", {}, "must be a list"),
        (["basic"], {}, "at least 2 bots"),
        (["basic", "clever"], {}, "clever"),
        (["basic"] * 2, {"seconds": 0}, "seconds must be"),
        (["basic"] * 2, {"seats": 9}, "2 to 6 players"),
        (["basic"] * 90, {"seats": 6}, "fewer bots"),
        (["basic", lambda *_, lock=threading.Lock(): None], {}, "seconds=None"),  # noqa: B008
    ],
)
def test_what_it_cannot_play_is_refused_at_once(bots, more, words):
    with pytest.raises(sa.SetupError, match=words):
        sa.tournament("gomda-dalen", bots, **more)
