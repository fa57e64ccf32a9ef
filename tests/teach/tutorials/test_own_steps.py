"""A teacher's own steps, and mistakes in calling `tutorial`."""

import pytest

import stoneage_nb as sa
from stoneage_nb.core.files import data_folder
from stoneage_nb.teach.tutorials.courses import COURSES
from stoneage_nb.teach.tutorials.steps import Chapter, Course
from tests.teach.tutorials.learner import click, page_of, press


@pytest.fixture
def game():
    game = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=1)
    game.state.players[0].hand = ["Charles", "Clara", "Magic Stone", "Zena", "Halo"]
    game.state.discard_pile = ["Simian"]
    return game


def step(game, **changes):
    return sa.Step("Win", game, **{"task": "Win now.", "solution": ["draw:discard"]} | changes)


def test_a_position_a_task_and_a_solution_are_enough(game):
    screen = sa.tutorial(step(game))
    assert "Draw from the pile" in click(screen, "draw:pile")["remark"]["text"]
    assert click(screen, "draw:discard")["solved"]
    assert not game.over
    assert list(data_folder().iterdir()) == []


def test_a_step_keeps_the_position_that_it_was_given(game):
    made = step(game)
    game.state.discard_pile = ["Fairy"]
    assert sa.tutorial([made]).game.state.discard_pile == ["Simian"]


def test_a_goal_accepts_any_way_there(game):
    game.state.discard_pile = ["Fairy"]
    full_turn = {"solution": ["draw:discard", "discard:Zena"], "wrong": {"*Clara": "Keep her."}}

    def goal(game):
        return game.to_move == (1,) and "Clara" in game.view(0)["hand"]

    screen = sa.tutorial(step(game, goal=goal, **full_turn))
    assert click(screen, "draw:discard", "discard:Clara")["remark"]["text"] == "Keep her."
    assert click(screen, "discard:Halo")["solved"]


def test_bots_reply_when_the_solution_spans_two_turns():
    game = sa.new_game("jaeger-spaeher", ["Ada", sa.bot()], seed=1)
    game.state.stacks = [["Elder Shaman", "Shaman"], ["Shaman"], []]
    moves = ["play:Offspring", "sunset"]
    screen = sa.tutorial(sa.Step("Two turns", game, task="Grow, then score.", solution=moves))
    assert click(screen, *moves)["solved"]
    press(screen, "go", number=0)
    assert press(screen, "show")["closed"]
    assert screen.game.view(0)["players"][0]["sunsets"] == 1


def test_the_first_hint_is_the_teachers_and_the_second_is_the_move(game):
    screen = sa.tutorial(step(game, hint="Look at the discards."))
    assert press(screen, "hint")["remark"]["text"] == "Look at the discards."
    assert press(screen, "hint")["remark"]["text"] == "Take Simian from the discard pile."


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"solution": "draw:discard"}, "a list of texts"),
        ({"solution": []}, "at least one"),
        ({"solution": ["discard:Zena"]}, "cannot play 'discard:Zena'"),
        ({"goal": lambda game: False}, "does not reach the goal"),
        ({"goal": lambda game: True}, "before any move"),
        ({"goal": "win"}, "a function"),
        ({"wrong": ["draw:pile"]}, "a dict"),
        ({"task": None}, "a text"),
        ({"spare_moves": -1}, "spare_moves"),
    ],
)
def test_a_faulty_step_is_refused_before_a_class_sees_it(game, changes, words):
    with pytest.raises(sa.SetupError, match=words):
        sa.tutorial(step(game, **changes))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["palio"], "paleo"),
        (["paleo", 0], "from 1 to 7"),
        (["paleo", "one"], "from 1 to 7"),
        ([None, 1], "belongs to a game"),
        ([[]], "list of Steps"),
        ([7], "list of Steps"),
    ],
)
def test_a_wrong_argument_names_the_remedy(arguments, words):
    with pytest.raises(sa.SetupError, match=words):
        sa.tutorial(*arguments)


def test_a_game_has_the_course_that_is_entered_for_it(game, monkeypatch):
    monkeypatch.delitem(COURSES, "gomda-dalen")
    with pytest.raises(sa.SetupError, match="has no tutorial"):
        sa.tutorial("gomda-dalen")
    own = Course("gomda-dalen", "Ours", [Chapter("only", "Only", [step(game)])])
    monkeypatch.setitem(COURSES, own.name, own)
    assert page_of(sa.tutorial("Gömda dalen"))["task"] == "Win now."
    assert own in sa.tutorial().courses


def test_two_steps_need_two_titles(game):
    with pytest.raises(sa.SetupError, match="same title"):
        sa.tutorial([step(game), step(game)])


def test_with_no_name_the_learner_chooses():
    screen = sa.tutorial()
    assert page_of(screen) is None
    with pytest.raises(sa.SetupError, match="choose a chapter"):
        screen.game.check()
    assert press(screen, "open", course=2, chapter=1)["title"] == "Help"
