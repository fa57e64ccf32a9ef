"""A pupil's work as one value, and as the text that a notebook keeps."""

import json
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.classroom.screen import UnitScreen
from tests.teach.classroom.pupil import Pupil

OWN_WORDS = "<b>Luck</b> & **$x$**"


@pytest.fixture
def worked():
    demo = sa.lesson(2)
    demo.seed = 1
    pupil = Pupil(UnitScreen(demo))
    pupil.slide("Your prediction", "30")
    for label in ("Lock it in", "Try it", "Roll", "Roll", "Roll", "Work it out", "Show step 2"):
        pupil.press(label)
    demo.strength, demo.trials = demo.strength - 1, 10
    pupil.press("Explain")
    pupil.answer(OWN_WORDS)
    demo.check(1, "1/99")
    demo.check(1, demo.exercises()[0].answer)
    return demo


def screens(unit):
    return [Pupil(unit.show(stage.name)).text for stage in unit.stages]


def test_work_that_has_been_through_json_gives_the_same_screens(worked):
    again = sa.lesson(2)
    again.work = json.loads(json.dumps(worked.work))
    assert again.work == worked.work
    assert (again.stage, len(again.tried)) == ("explain", 3)
    assert screens(again) == screens(worked) != screens(sa.lesson(2))


def test_a_throw_keeps_the_score_and_the_controls_of_its_moment(worked):
    throws = worked.work["throws"]
    assert [one["outcome"] for one in throws] == [", ".join(roll) for roll in worked.tried]
    assert [one["score"] for one in throws] == [int("strength" in one["outcome"]) for one in throws]
    assert throws[0]["controls"] == {"strength": worked.strength + 1, "dice": 2}


def test_work_of_version_1_opens():
    demo = sa.lesson(1)
    demo.work = json.loads(Path(__file__).with_name("work-v1.json").read_text(encoding="utf-8"))
    assert (demo.stage, demo.hand_size, len(demo.tried), len(demo.outcomes)) == ("play", 6, 2, 10)
    assert "Predicted: 25%" in str(demo.answers())
    assert "1/47 (wrong); 4/47 (right)" in str(demo.answers())


@pytest.mark.parametrize("number", range(1, 6))
def test_a_labs_work_comes_back_too(number):
    lab, again = sa.design_lab(number), sa.design_lab(number)
    lab.responses.lock(lab.hypothesis, [*lab.hypothesis.options, "5%"][-1 if number == 4 else 1])
    lab.games = 20
    again.work = json.loads(json.dumps(lab.work))
    assert again.work == lab.work and "Predicted" in str(again.answers())


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"version": 9}, "version 9"),
        ({"unit": "lesson-3"}, "from 'lesson-3'"),
        ({"throws": [1]}, r"throws\[0\]"),
        ({"controls": {"dice": 7}}, "at most 2"),
        ({"controls": {"title": "x"}}, "control"),
        ({"stage": "end"}, "predict"),
    ],
)
def test_work_that_does_not_fit_is_refused_and_nothing_is_lost(worked, change, message):
    before = worked.work
    with pytest.raises(sa.SetupError, match=message):
        worked.work = before | change
    assert worked.work == before


def test_the_transcript_has_every_answer_and_a_pupils_words_stay_text(worked):
    extra = sa.Question("Two and two?", 4)
    Pupil(worked.ask(extra)).answer("5")
    told = str(worked.answers())
    for part in ("1 of 6 solved", "Predicted: 30%", "in 3 trials", "in 10 trials", OWN_WORDS):
        assert part in told
    assert "1/99 (wrong); " in told and "Two and two?\n    5 (wrong)" in told
    assert "&lt;b&gt;Luck" in worked.answers()._repr_html_()


def test_a_good_answer_is_sent_only_after_the_pupils_own():
    demo = sa.lesson(1)
    pupil, good = Pupil(demo.show("explain")), demo.discussions()[0].solution
    pupil.answer("  ")
    assert good not in pupil.text
    pupil.answer("By luck.")
    assert good in pupil.text
