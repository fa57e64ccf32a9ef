"""Every step of every course, played right and played wrong."""

from fnmatch import fnmatchcase
from itertools import islice
from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.games import find
from stoneage_nb.games.jaeger_spaeher.rules import homecoming
from stoneage_nb.games.paleo.rules import night
from stoneage_nb.live.game import Game
from stoneage_nb.teach.tutorials.search import Quest
from stoneage_nb.teach.tutorials.steps import game_at, set_out
from tests.teach.tutorials.learner import (
    COURSES,
    click,
    each_course,
    each_step,
    explore,
    page_of,
    press,
    showing,
    steps_of,
)
from tests.ui import screens

LINES_AT_MOST = 400


def lines_of(step, *, refused):
    lines = islice(explore(showing(step).activity), LINES_AT_MOST)
    return [line for line, wrong in lines if wrong == refused]


def test_every_game_has_a_course():
    assert [course.name for course in COURSES] == ["gomda-dalen", "jaeger-spaeher", "paleo"]


@each_course
def test_every_rule_is_taught_by_some_step(course):
    taught = {key for step in steps_of(course) for key in step.teaches}
    assert taught == set(find(course.name).rulebook)


@each_step()
def test_the_solution_passes_with_its_last_move(step):
    screen = showing(step)
    assert not click(screen, *step.solution[:-1])["solved"]
    page = click(screen, step.solution[-1])
    assert (page["solved"], page["ticks"], page["remark"]["text"]) == (True, [True], step.after)
    screen.game.check()


@each_step()
def test_a_wrong_move_gets_a_reason_of_its_own_and_another_try(step):
    wrong = lines_of(step, refused=True)
    unexplained = [line for line in wrong if not any(fnmatchcase(line[-1], p) for p in step.wrong)]
    assert wrong and not unexplained
    *lead_up, mistake = min(wrong, key=len)
    screen = showing(step)
    click(screen, *lead_up)
    before = screen.game.view(0)
    page = click(screen, mistake)
    assert (page["solved"], page["ticks"], screen.game.view(0)) == (False, [False], before)
    assert page["remark"]["text"] in step.wrong.values()
    while not page["closed"]:
        press(screen, "hint"), press(screen, "hint")
        (pointed,) = screens.frame(screen, ["table"])["pointed"]
        page = click(screen, pointed)
    assert page["solved"]


@each_step()
def test_show_me_plays_it_but_earns_no_tick(step):
    screen = showing(step)
    page = press(screen, "show")
    assert step.goal(screen.game)
    assert (page["closed"], page["solved"], page["ticks"]) == (True, False, [False])
    assert not press(screen, "go", number=0)["closed"]


@each_step("puzzles")
def test_a_puzzles_answers_need_no_luck(step):
    start = set_out(step.game)
    answers = lines_of(step, refused=False)
    assert answers
    for number, answer in enumerate(answers[:20] * (20 // len(answers[:20]))):
        dealt_anew = start.rules.determinize(start.box, start.view(0), Random(number))
        assert step.goal(game_at(dealt_anew, start.players, answer)), answer


@each_step("puzzles")
def test_a_puzzles_other_first_moves_fail_even_with_moves_to_spare(step):
    start = set_out(step.game)
    openings = {line[0] for line in lines_of(step, refused=False)}
    # Asking and waiting change nothing but the order in which Paleo's groups speak.
    others = [m for m in start.actions() if m.id not in openings and m.verb not in ("ask", "wait")]
    assert others
    quest = Quest(step.goal, len(step.solution) + step.spare_moves + 1)
    for move in others:
        trial = start.copy()
        assert not quest.play(trial, move) and quest.way(trial, quest.moves - 1) is None, move


def test_an_illegal_click_is_answered_with_its_rule():
    screen = sa.tutorial("gomda-dalen", chapter=1)
    press(screen, "go", number=3)
    remark = click(screen, "discard:Magic Stone")["remark"]
    assert (remark["title"], remark["rule"][0]) == ("Not allowed", "stone")


def test_next_and_back_cross_chapters_and_stop_at_the_ends():
    screen = sa.tutorial("gomda-dalen", chapter=2)
    assert press(screen, "turn", forward=False)["title"] == "Win!"
    assert press(screen, "turn", forward=True)["title"] == "Malus"
    first = sa.tutorial("gomda-dalen", chapter=1)
    assert press(first, "turn", forward=False)["title"] == "Save the valley"
    last = sa.tutorial("gomda-dalen", chapter=5)
    assert press(last, "turn", forward=True)["next"] is None


def test_a_move_made_from_code_counts():
    screen = sa.tutorial("gomda-dalen", chapter=1)
    screen.game.play("draw:pile")
    assert page_of(screen)["solved"]


def test_a_hint_starts_again_once_an_edit_has_spoiled_the_step():
    screen = sa.tutorial("paleo", chapter=1)
    screen.game.state.players[0].deck = ["Home", "Home", "Home"]
    press(screen, "hint")
    assert click(screen, "choose:0:1")["solved"]


def test_paleos_steps_show_no_real_secret():
    (paleo,) = [course for course in COURSES if course.name == "paleo"]
    secrets = [card.name for card in find("paleo").cards() if card.deck == "secrets"]
    assert len(secrets) > 20
    for step in steps_of(paleo):
        referee = set_out(step.game)
        told = [step.text, step.task, step.hint, step.after, *step.wrong.values()]
        for move in step.solution:
            referee.record(referee.legal(move))
            told += [str(referee.view(0)), *map(str, Game(referee).log)]
        assert [name for name in secrets if name in " ".join(told)] == [], step.title


@pytest.mark.parametrize(
    ("name", "chapter", "module", "attribute", "broken"),
    [
        ("jaeger-spaeher", 3, homecoming, "FURS_TO_GROW", 3),
        ("paleo", 4, night, "population", lambda state: 5),
    ],
)
def test_a_broken_rule_makes_a_tutorial_fail(monkeypatch, name, chapter, module, attribute, broken):
    sa.tutorial(name, chapter=chapter)
    monkeypatch.setattr(module, attribute, broken)
    with pytest.raises(sa.SetupError, match="the solution"):
        sa.tutorial(name, chapter=chapter)
