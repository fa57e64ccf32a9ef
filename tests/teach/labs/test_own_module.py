import base64

import pytest

import stoneage_nb as sa
from stoneage_nb.cards.pack import file_of
from tests.teach.labs.pupil import Pupil, open_lab
from tests.ui.screens import frame, send

EDITOR = ["editor Edit"]


@pytest.fixture
def pupil():
    pupil = Pupil(open_lab(5, games=10))
    pupil.reads("change")
    return pupil


def write(screen, card, **cells):
    (key,) = (row["key"] for row in frame(screen, EDITOR)["rows"] if row["name"] == card)
    return send(screen, "edit", EDITOR, key=key, cells=cells)


def test_what_is_written_is_measured_and_dealt_and_stays_text(pupil):
    name = "**<b>x</b>**"
    write(pupil.screen, "Far Island", name=name, option_1="No: need 20 strength", option_2="")
    write(pupil.screen, "The Great Lake", option_2="Doom: at night, negative, take 5 skulls")
    write(pupil.screen, "The Great Lake", option_1="Feast: at night, pay 20 food")
    pupil.reads("measure")
    assert not pupil.presses("Run the games")
    shown = pupil.reads()
    assert f"Hardly ever used: {name}" in shown and f"{name}: 0%" in shown
    assert "<b>x" not in "".join(pupil.screen.frame.split('"html":')[1:]).split("Hardly")[0]
    assert "Version 1 is harder than the template" in shown
    assert name in pupil.game.box.in_game

    pupil.lab.responses.lock(pupil.lab.hypothesis, "Easier")
    assert "Your hypothesis did not hold" in pupil.reads("conclude")
    pupil.lab.module = sa.module_template("paleo").remove("Shell Beach")
    assert "since you measured" in pupil.reads() and "Version 1" not in pupil.reads()


def test_a_mistake_stops_the_bots_and_the_deal_with_the_cards_name(pupil):
    write(pupil.screen, "Lake Ducks", option_1="Dive: gian 2 food")
    assert "Lake Ducks" in pupil.reads("play") and "table" not in pupil.screen.parts
    pupil.reads("measure")
    assert "did you mean 'gain 2 food'" in pupil.presses("Run the games")


def test_a_module_can_be_given_as_a_pack_or_a_file_but_no_other_pack_can(pupil, tmp_path):
    mine = sa.module_template("paleo").replace("Lake Ducks", name="Geese")
    mine.save(tmp_path / "mine.csv")
    pupil.lab.module = tmp_path / "mine.csv"
    other = base64.b64encode(file_of(sa.cards("gomda-dalen"), "other.csv")).decode()
    shown = send(pupil.screen, "open", EDITOR, name="other.csv", data=other)
    assert "This lab is for a Paleo module" in shown["notice"]
    assert pupil.lab.module == mine


def test_a_second_screen_gives_up_its_fields_when_the_first_is_typed_in(pupil):
    second = pupil.lab.show("change")
    before = [frame(screen, EDITOR)["stamp"] for screen in (pupil.screen, second)]
    typed = write(pupil.screen, "The Great Lake", name="The Volcano")
    other = frame(second, EDITOR)
    assert typed["stamp"] == before[0]
    assert other["stamp"] != before[1] and other["cells"]["name"] == "The Volcano"


def test_the_game_plays_just_the_option_that_the_first_exercise_calls_right(pupil):
    exercise = pupil.lab.exercises()[0]
    for option in exercise.options:
        write(pupil.screen, "Lake Ducks", option_1=option)
        playable = not any(row["mistakes"] for row in frame(pupil.screen, EDITOR)["rows"])
        assert playable == (option == exercise.answer)
