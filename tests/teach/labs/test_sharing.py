"""What a class costs a server."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from stoneage_nb.teach.labs import setups
from tests.teach.labs.pupil import Pupil, RightHere, open_lab


@pytest.fixture(autouse=True)
def nothing_played_yet(monkeypatch):
    monkeypatch.setattr(setups, "_played", {})


def test_pupils_who_ask_for_the_same_games_at_once_share_one_run():
    server, together = RightHere(), Barrier(6)
    labs = [open_lab(2, server, games=100) for _ in range(together.parties)]
    with ThreadPoolExecutor(len(labs)) as pupils:
        list(pupils.map(lambda lab: (together.wait(), lab.measure()), labs))
    assert server.games == 200
    assert all("Malus is worth" in Pupil(lab).reads("measure") for lab in labs)


def test_other_deals_are_played_anew_for_all_that_is_ranked():
    server = RightHere()
    pupil = Pupil(open_lab(2, server, games=20, stage="measure"))
    pupil.presses("Run the games")
    pupil.presses("Rex")
    assert "earlier settings" in pupil.reads()
    pupil.presses("Run the games")
    assert server.games == 60 and "Malus: " in pupil.reads()
    pupil.presses("Other deals")
    assert server.games == 120 and "seed 2" in pupil.reads()
    assert "Malus: " in pupil.reads() and "Rex: " in pupil.reads()


def test_a_host_caps_the_games():
    server = RightHere()
    pupil = Pupil(open_lab(2, server, max_games=30, stage="measure"))
    assert "500" not in pupil.reads()
    pupil.lab.games = 5000
    pupil.lab.measure()
    assert server.games == 60 and "30 games each" in pupil.reads()


def test_only_so_many_games_are_remembered(monkeypatch):
    monkeypatch.setattr(setups, "REMEMBERED", 7000)
    pupil = Pupil(open_lab(2, games=10, stage="measure"))
    pupil.presses("Run every card")
    assert len(setups._played) == 3
    assert "Of the 6 that you measured" in pupil.reads("conclude")
