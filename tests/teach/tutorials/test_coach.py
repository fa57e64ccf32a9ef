"""The whole game with a coach."""

from dataclasses import replace
from functools import partial

import pytest

from stoneage_nb.games import find
from stoneage_nb.teach.tutorials import gomda_dalen, jaeger_spaeher, paleo
from stoneage_nb.teach.tutorials.gomda_dalen.positions import STONE
from stoneage_nb.teach.tutorials.gomda_dalen.positions import table as valley
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import table as hunt
from stoneage_nb.teach.tutorials.paleo.positions import Side, tusk
from stoneage_nb.teach.tutorials.paleo.positions import table as day
from tests.teach.tutorials.learner import click, each_course, page_of, press, showing
from tests.ui import screens

JUNK = ["Zena", "Halo", "Fairy"]
HOME = ["recall", "take:Birch Grove:0", "take:Scree:0"]
BOTH_OUT = {"Birch Grove": [0], "Scree": [0]}
PAINTERS = ["Tracker", "Tracker", "Scout"]

# The position, the blunder, words of the warning, and a move that draws none.
BLUNDERS = {
    gomda_dalen: [
        (
            valley(["Charles", "Clara", *JUNK], discards=["Simian"]),
            "draw:pile",
            "Simian",
            "draw:discard",
        ),
        (valley(["Charles", "Clara", "Clara", *JUNK]), "discard:Charles", "only", "discard:Clara"),
        (valley([STONE, "Rodent", "Clara", *JUNK]), "discard:Rodent", "panic", "discard:Zena"),
        (
            valley(["Charles", "Clara", STONE, "Rex", "Zena", "Halo"], discards=["Simian"]),
            "discard:Zena",
            "wins",
            "play:Rex",
        ),
    ],
    jaeger_spaeher: [
        (hunt({"Birch Grove": []}), "sunset", "5 characters", "play:Gatherer"),
        (hunt({"Goose Lake": [0, 0]}, []), "sunset", "meat", "recall"),
        (hunt(BOTH_OUT, played=HOME), "done", "Spear", "build:Spear"),
        (hunt(BOTH_OUT, covered={"Scree": [1, 2, 3]}), "play:Scout", "Scree", "recall"),
        (
            hunt(BOTH_OUT, score=11, built=["Torch"], played=[*HOME, "build:Spear", "done"]),
            "done",
            "point",
            "trade",
        ),
    ],
    paleo: [
        (day(Side(), tusk(chosen="Trees")), "sleep:0", "5 cards", "choose:0:0"),
        (
            day(Side("Viper", wounds=[0, 1]), played=["act:0:2"]),
            "wound:0:0:1",
            "die",
            "wound:0:0:0",
        ),
        (day(Side("Cave Bear"), food=9), "act:0:2", "Throw it meat", "act:0:1"),
        (day(Side("Deep Cave", PAINTERS), Side(), stone=1), "ignore:0", "victory", "act:0:0"),
    ],
}


def coached(course, game):
    (page,) = course.chapters[-1].steps
    return showing(replace(page, game=game or partial(page.game, seed=3)))


@pytest.mark.parametrize(
    ("course", "position", "blunder", "words", "sound"),
    [(folder.COURSE, *case) for folder, cases in BLUNDERS.items() for case in cases],
    ids=[f"{case[1]} {case[2]}" for cases in BLUNDERS.values() for case in cases],
)
def test_a_blunder_is_held_back_once(course, position, blunder, words, sound):
    screen = coached(course, position)
    before = screen.game.view(0)
    remark = click(screen, blunder)["remark"]
    assert (remark["anyway"], screen.game.view(0)) == (blunder, before)
    assert words in remark["text"]
    click(screen, blunder)
    assert screen.game.view(0) != before
    screen = coached(course, position)
    click(screen, sound)
    assert screen.game.view(0) != before


@each_course
def test_following_the_hints_finishes_a_game_in_which_each_rule_is_told_once(course):
    screen = coached(course, None)
    titles = {rule.title for rule in find(course.name).rulebook.values()}
    remarks = [page_of(screen)["remark"]]
    while not screen.game.over:
        screen.on_hint()
        (move,) = screen.activity.pointed
        remarks.append(click(screen, move)["remark"])
        assert not remarks[-1] or remarks[-1]["tone"] != "refusal"
    explained = [remark["title"] for remark in remarks if remark and remark["title"] in titles]
    assert len(explained) == len(set(explained)) >= 4
    assert page_of(screen)["ticks"] == [True]


def test_a_look_at_the_chapters_does_not_lose_the_game():
    screen = coached(gomda_dalen.COURSE, None)
    click(screen, "draw:pile")
    hand = screen.game.view(0)["hand"]
    press(screen, "contents")
    assert press(screen, "open", course=0, chapter=0)["underWay"]
    assert screen.game.view(0)["hand"] == hand


@each_course
def test_the_cues_name_real_rules(course):
    (page,) = course.chapters[-1].steps
    assert set(page.cues.values()) <= set(find(course.name).rulebook)


@each_course
def test_show_me_makes_one_move_which_undo_takes_back(course):
    screen = coached(course, None)
    before = screen.game.view(0)
    assert press(screen, "show")["remark"]["title"].startswith("Played: ")
    assert screen.game.view(0) != before
    screens.send(screen, "undo", ["table"], turn=screens.frame(screen, ["table"])["turn"])
    assert screen.game.view(0) == before
