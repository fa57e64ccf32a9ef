import json
import re
from concurrent.futures import ProcessPoolExecutor
from fractions import Fraction
from multiprocessing import get_context

import pytest
from markupsafe import escape
from scipy import stats

import stoneage_nb as sa
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.lessons import UNITS
from tests.teach.classroom.pupil import Pupil

every_lesson = pytest.mark.parametrize("number", range(1, 7))


@pytest.mark.parametrize(
    ("number", "controls"),
    [
        (1, {}),
        (1, {"players": 6, "hand_size": 7}),
        (2, {}),
        (2, {"strength": 5, "dice": 1}),
        (3, {}),
        (3, {"hand_size": 8, "put_back": True}),
        (4, {}),
        (4, {"puzzle": "stone"}),
        (5, {}),
        (5, {"hunters": 2}),
        (6, {"lots": True, "trials": 2000}),
    ],
)
def test_the_simulation_agrees_with_the_exact_value_within_its_interval(number, controls):
    demo = sa.lesson(number)
    demo.param.update({"seed": 1, "trials": 10_000} | controls)
    low, high = demo.interval
    assert low <= demo.exact <= high
    assert high - low < 0.05


def test_the_interval_is_wilsons():
    demo = sa.lesson(1)
    demo.trials = 300
    stones = sum("Magic Stone" in hand for hand in demo.outcomes)
    expected = stats.binomtest(stones, 300).proportion_ci(method="wilson")
    assert (demo.estimate, *demo.interval) == pytest.approx((stones / 300, *expected))


@every_lesson
def test_a_run_is_the_same_in_steps_and_differs_by_seed(number):
    stepwise, at_once = sa.lesson(number), sa.lesson(number)
    stepwise.seed = at_once.seed = 5
    for trials in (10, 120, 60):
        stepwise.trials = trials
    at_once.trials = 60
    assert stepwise.outcomes == at_once.outcomes
    at_once.seed = 6
    assert stepwise.outcomes != at_once.outcomes


def test_trials_run_in_the_hosts_processes_with_the_same_results():
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        for unit in UNITS:
            there, here = unit(Compute(executor=pool)), unit(Compute())
            there.param.update(seed=1, trials=10)
            here.param.update(seed=1, trials=10)
            assert there.outcomes == here.outcomes != []


def test_whole_games_count_for_more_against_the_cap():
    with pytest.raises(sa.SetupError, match="at most 100,"):
        UNITS[5](Compute(max_trials=1000)).trials = 101


@every_lesson
@pytest.mark.parametrize("trials", [0, 1, 30])
def test_every_button_of_every_stage_works_and_no_secret_shows(number, trials):
    secrets = [card.name for card in sa.cards("paleo") if card.deck == "secrets"]
    demo = sa.lesson(number)
    demo.seed = 2
    seen = ""
    for stage in demo.stages:
        pupil, pressed = Pupil(demo.show(stage.name)), set()
        demo.trials = trials
        large = set(pupil.handles("press", "00"))
        while len(pressed) < 25 and (new := set(pupil.handles("press")) - pressed - large):
            pressed.add(handle := next(one for one in pupil.handles("press") if one in new))
            pupil.screen.receive(json.dumps({"type": "press", "args": {"handle": handle}}))
            assert pupil.notice is None
            seen += pupil.text
        pupil.screen.close()
    assert seen and not re.search(r"\b(nan|inf)\b", seen) and "**" not in seen
    if "Paleo" in demo.game_titles:
        seen += handouts.notes(demo) + handouts.worksheet(demo)
        assert [name for name in secrets if name in seen] == []


@every_lesson
def test_every_exercise_takes_its_answer_in_any_form_and_explains_each_usual_mistake(number):
    demo = sa.lesson(number)
    for place, exercise in enumerate(demo.exercises(), 1):
        if exercise.options:
            right = [option for option in exercise.options if demo.check(place, option)]
            assert right == [exercise.answer]
            assert demo.check(place, exercise.answer)
            continue
        assert exercise.mistakes and exercise.hint
        for wrong, why in exercise.mistakes:
            for form in forms(wrong, exercise.kind):
                assert demo.check(place, form) == (False, f"Not yet. {why}")
        assert all(demo.check(place, form) for form in forms(exercise.answer, exercise.kind))
    assert "Well done" in Pupil(demo.show("practise")).text


def test_a_usual_mistake_with_two_readings_is_asked_about():
    demo = sa.lesson(5)
    places = enumerate(demo.exercises(), 1)
    place = next(at for at, one in places if Fraction(3, 2) in dict(one.mistakes))
    right, words = demo.check(place, "1,500")
    assert not right and "1.5" in words and "1500" in words.replace(",", "")


def forms(number, kind):
    if kind == "count":
        return [int(number), f"{int(number):,}"]
    rounded = f"{float(number):.3f}"
    # With three decimals, 1,500 would have two meanings.
    written = [float(number), rounded, f"{float(number):.4f}".replace(".", ",")]
    written += [f"{float(number):.1%}"] if kind == "chance" else []
    return written + ([number] if Fraction(number).denominator < 10**7 else [])


@every_lesson
def test_a_lesson_fills_45_minutes_and_its_worksheet_has_the_questions_but_no_answers(number):
    demo = sa.lesson(number)
    assert sum(stage.minutes for stage in demo.stages) == 45
    sheet = handouts.worksheet(demo).replace("<b>", "**").replace("</b>", "**")
    for question in (*demo.exercises(), *demo.discussions()):
        assert escape(question.prompt) in sheet
        assert escape(question.solution[-30:]) not in sheet


def test_dealing_by_hand_keeps_a_true_tally():
    demo = sa.lesson(1)
    demo.seed = 1
    pupil, stones = Pupil(demo.show("play")), 0
    for _ in range(30):
        pupil.press("Deal")
        stones += "Magic Stone" in pupil.text
    assert stones and f"30 deals{stones} with the Stone" in pupil.text


def test_a_game_played_by_hand_is_the_one_on_the_table():
    demo = sa.lesson(6)
    demo.stage = "play"
    pupil = Pupil(UnitScreen(demo))
    for _ in range(2):
        pupil.press("Play")
        pupil.press("Look through")
        referee = pupil.screen.parts["table"].referee
        assert referee.rules.winners(referee.state) == (demo.tried[-1].winner,)
        assert referee.seed == demo.tried[-1].seed
