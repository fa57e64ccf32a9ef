import json
from base64 import b64decode

import pytest

import stoneage_nb as sa
from stoneage_nb.teach.catalogue import Catalogue
from stoneage_nb.teach.classroom import blocks, handouts
from stoneage_nb.teach.classroom.resources import Compute
from stoneage_nb.teach.classroom.screen import UnitScreen
from stoneage_nb.teach.classroom.wire import Wire
from stoneage_nb.teach.lessons import UNITS
from stoneage_nb.teach.lessons.valley import FACES
from tests.teach.classroom.pupil import Pupil
from tests.ui.screens import send


@pytest.fixture
def demo():
    return sa.lesson(1)


def test_a_cell_moves_every_screen_and_a_control_moves_the_parameter(demo):
    whole, one = UnitScreen(demo), demo.show("Simulate")
    demo.stage, demo.trials, demo.show_exact = "simulate", 100, True
    assert " of 100" in whole.frame and " of 100" in one.frame
    Pupil(one).slide("Cards in a hand", "7")
    assert demo.hand_size == 7
    assert "14.9%" in whole.frame


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("trails", 10, "did you mean 'trials'"),
        ("trials", 10**9, "'trials' must be at most 100000"),
        ("trials", "ten", "integer"),
        ("stage", "end", "predict"),
    ],
)
def test_a_bad_assignment_says_why_and_changes_nothing(demo, name, value, message):
    with pytest.raises(sa.SetupError, match=message):
        setattr(demo, name, value)
    assert (demo.trials, demo.stage) == (0, "predict")


def test_bad_arguments_name_the_remedy(demo):
    with pytest.raises(sa.SetupError, match="from 1 to 6"):
        sa.lesson(7)
    with pytest.raises(sa.SetupError, match="did you mean 'simulate'"):
        demo.show("simulation")
    with pytest.raises(sa.SetupError, match="from 1 to 6"):
        demo.check(0, 1)


def test_a_prediction_stays_locked_until_the_pupil_starts_again(demo):
    pupil = Pupil(UnitScreen(demo))
    pupil.slide("Your prediction", "30")
    lock = pupil.handles("press", "Lock it in")[0]
    pupil.press("Lock it in")
    send(pupil.screen, "press", handle=lock)
    assert (pupil.handles("change"), pupil.notice) == ([], None)
    pupil.press("Explain")
    assert "30% your prediction: too high" in pupil.text
    pupil.press("Start again")
    pupil.press("Keep it")
    assert "30%" in pupil.text
    pupil.press("Start again")
    pupil.press("Yes, clear")
    assert pupil.handles("press", "Lock it in")


def test_going_on_without_a_prediction_gets_a_reminder(demo):
    pupil = Pupil(UnitScreen(demo))
    pupil.press("Next")
    assert "not locked in" in pupil.text


def test_the_answer_is_offered_only_after_two_misses(demo):
    pupil = Pupil(demo.show("practise"))
    pupil.answer("1/47")
    assert "4/47" not in pupil.screen.frame
    pupil.answer("1/2")
    assert "Show the answer4/47" in pupil.text
    assert demo.check(1, 4 / 47)
    assert "1 of 6 solved" in pupil.text


def test_a_slider_refuses_what_it_could_not_have_sent(demo):
    pupil = Pupil(demo.show("simulate"))
    for value, reason in (("99", "at most 6"), ("many", "must be a number")):
        pupil.slide("Players", value)
        assert reason in pupil.notice
    assert demo.players == 3


def test_a_face_down_card_keeps_its_front_to_itself():
    wire = Wire(blocks.card(FACES["Magic Stone"], down=True), "")
    assert "stone" not in (json.dumps(wire.data) + str(wire.drawings)).lower()


def test_text_stays_text_on_paper(demo):
    demo.title = "<b>x</b>"
    for page in (handouts.worksheet(demo), handouts.notes_page(demo)):
        assert "&lt;b&gt;x&lt;/b&gt;" in page and "<b>x" not in page


def test_a_worksheet_is_saved_only_as_a_web_page(demo, tmp_path):
    with pytest.raises(sa.FileError, match=r"\.html"):
        demo.save_worksheet(tmp_path / "sheet.pdf")
    demo.save_worksheet(tmp_path / "sheet.html")
    assert [file.name for file in tmp_path.iterdir()] == ["sheet.html"]
    assert demo.title in (tmp_path / "sheet.html").read_text(encoding="utf-8")


def test_the_catalogue_opens_a_lesson_under_its_cap_and_keeps_the_work():
    catalogue = Catalogue(Compute(max_trials=500))
    visitor, pupil = Pupil(catalogue), Pupil(catalogue, ["unit"])
    assert all(unit.title in visitor.text for unit in UNITS)
    visitor.press(UNITS[1].title)
    pupil.press("Simulate")
    assert not pupil.handles("press", "1,000")
    pupil.press("500")
    pupil.press("All lessons")
    visitor.press(UNITS[1].title)
    assert " of 500" in pupil.text


def test_only_a_teachers_catalogue_has_the_notes():
    assert not Pupil(Catalogue()).handles("press", "notes")
    file = Pupil(Catalogue(for_teacher=True)).download("notes for Lesson 2")
    assert file["name"] == "lesson-2-notes.html"
    assert "<h2>Common misconceptions</h2>" in b64decode(file["data"]).decode()
    with pytest.raises(sa.SetupError, match="lesson-1"):
        Catalogue(opened="lesson-11")


def test_simulate_keeps_the_exact_value_until_it_has_been_worked_out(demo):
    demo.seed, demo.trials, demo.stage = 1, 100, "simulate"
    pupil = Pupil(UnitScreen(demo))
    assert "10.6%" not in pupil.text and "exact" not in pupil.text and "Off by" not in pupil.text
    pupil.press("Work it out")
    pupil.press("Simulate")
    assert "Show the exact value" in pupil.text


def test_a_worksheet_says_how_to_print_it(demo):
    pupil = Pupil(UnitScreen(demo))
    pupil.press("Worksheet")
    assert "open lesson-1-worksheet.html from your downloads and press Ctrl+P" in pupil.notice
