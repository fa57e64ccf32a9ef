"""What all five labs promise. `python -m tests.teach.labs.test_every_lab` writes the notes anew."""

import json
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import Estimate
from stoneage_nb.teach.catalogue import Catalogue
from stoneage_nb.teach.classroom import handouts
from stoneage_nb.teach.labs.cycle import is_highest
from stoneage_nb.teach.labs.in_python import NOTEBOOK_LABS
from tests.teach.labs.pupil import Pupil, open_lab

NUMBERS = range(1, 6)
FOLDER = Path(__file__).parents[3] / "notebooks" / "labs"
each_lab = pytest.mark.parametrize("number", NUMBERS)


def notes_file(number):
    (notebook,) = FOLDER.glob(f"0{number}-*.ipynb")
    return FOLDER / "notes" / f"{notebook.stem}.md"


@each_lab
def test_a_pupil_goes_round_the_cycle_by_clicks(number):
    lab = open_lab(number, games=10)
    pupil = Pupil(lab)
    if lab.hypothesis.options:
        pupil.presses([*lab.hypothesis.options][1])
    pupil.presses("Lock it in")
    assert "No evidence yet" in pupil.reads("conclude")
    assert "95%" not in pupil.reads("measure")
    if number == 5:
        lab.module = lab.module.remove("Shell Beach")

    assert not pupil.presses({2: "Run every card", 4: "Run the sweep"}.get(number, "Run the games"))
    for stage in ("measure", "conclude"):
        shown = pupil.reads(stage)
        assert "10 games each, seed 1. Ranges are 95% intervals." in shown
        assert "basic bot" in shown.lower()
    assert f"Your hypothesis: {lab.responses.guess(lab.hypothesis)}" in shown
    assert ("Your guess lies" if number == 4 else "our hypothesis") in shown.replace("sis: ", "")
    assert len(pupil.game.humans) == 1
    pupil.game.rules.check(pupil.game.state)

    pupil.presses("Start again")
    pupil.presses("Yes, clear my work")
    assert "No evidence yet" in pupil.reads("conclude")


def some_moves(game):
    for _ in range(3):
        if not game.over:
            game.record(game.actions(game.humans)[0])
            game.let_bots_move()
    return game


@pytest.mark.parametrize(
    ("number", "later"),
    [(1, {"game": "paleo"}), (2, {"forbidden": "Halo"}), (4, {}), (5, {"groups": 3})],
)
def test_the_pupils_game_is_part_of_the_work_with_the_settings_of_its_deal(number, later):
    lab, again = open_lab(number), open_lab(number)
    game = some_moves(Pupil(lab).game)
    lab.param.update(**later)
    if number == 5:
        lab.module = lab.module.remove("Shell Beach")
    again.work = json.loads(json.dumps(lab.work))
    pupil = Pupil(again)
    assert [one.frozen for one in pupil.game.history] == [one.frozen for one in game.history]
    assert pupil.game.players == game.players
    assert ("earlier settings" in pupil.reads()) == bool(later)


def test_a_game_that_cannot_be_replayed_costs_no_other_work():
    lab, again = open_lab(2, games=20), open_lab(2)
    some_moves(Pupil(lab).game)
    work = json.loads(json.dumps(lab.work))
    work["games"]["earlier"], work["games"]["game"]["moves"][0][2] = [True], "fly"
    again.work = work
    pupil = Pupil(again)
    assert again.games == 20 and "could not be resumed" in pupil.reads()
    pupil.presses("Deal a new game")
    assert "won 1 of 1 game" in pupil.reads() and "resumed" not in pupil.reads()


def test_a_hypothesis_holds_or_falls_only_by_intervals_that_are_apart():
    found = {"a": Estimate(9, 8, 10), "b": Estimate(6, 5, 7), "c": Estimate(5, 4, 6)}
    assert [is_highest(name, found, 2) for name in "abcd"] == [True, False, False, None]
    assert is_highest("a", found, 3) is None  # A rival has not been measured.
    del found["a"]
    assert [is_highest(name, found, 1) for name in "bc"] == [None, None]


@each_lab
def test_every_end_of_every_control_can_be_shown_and_dealt(number):
    lab = open_lab(number)
    pupil = Pupil(lab)
    for name in set(lab.param) - {"name", "stage", "games", "seed"}:
        declared = lab.param[name]
        values = getattr(declared, "bounds", None) or list(declared.objects)
        for value in [values] if isinstance(declared.default, list) else values:
            setattr(lab, name, value)
            pupil.reads("change")
            pupil.reads("play")
            assert pupil.presses("Deal a new game") is None
            pupil.game.rules.check(pupil.game.state)


@each_lab
def test_exercises_take_their_answer_in_any_form_and_explain_each_usual_mistake(number):
    lab = sa.design_lab(number)
    for place, exercise in enumerate(lab.exercises(), 1):
        if not exercise.options:
            value = float(exercise.answer)
            right = [str(exercise.answer), f"{value:.3f}", f"{value:.4f}".replace(".", ",")]
            right += [f"{value:.1%}"] * (exercise.kind == "chance")
            wrong = {str(answer): why for answer, why in exercise.mistakes}
        else:
            right = [exercise.answer]
            wrong = {one: why for one, why in exercise.options.items() if one != exercise.answer}
        assert wrong
        assert all(lab.check(place, answer) for answer in right)
        for answer, why in wrong.items():
            verdict = lab.check(place, answer)
            assert not verdict and why in verdict.words


def test_the_answers_agree_with_a_count_of_all_cases():
    def chance(happens, *dice):
        cases = list(product(*dice))
        return Fraction(sum(map(happens, cases)), len(cases))

    three_in_five, two_in_five = [1, 1, 1, 0, 0], [1, 1, 0, 0, 0]
    deck = [card.name for card in sa.cards("gomda-dalen") for _ in range(card.count)]
    counted = {
        1: ["0.6", "12", chance(lambda games: sum(games) >= 2, *[three_in_five] * 3)],
        2: ["0.25", "0.12", chance(lambda top: top == ("Malus",), deck + ["Malus"] * 3)],
        3: ["1", "0.65", "16"],
        4: ["0.64", "6", chance(lambda games: not any(games), *[two_in_five] * 3)],
        5: ["2.5", chance(lambda die: 2 + die[0] <= 3, [1, 2, 0, 0, 0, 0])],
    }
    for number, answers in counted.items():
        sums = [one.answer for one in sa.design_lab(number).exercises() if not one.options]
        assert sums == list(map(Fraction, answers))


@each_lab
def test_a_lab_fills_one_period_and_its_worksheet_has_the_questions_but_no_answers(number):
    lab = sa.design_lab(number)
    assert sum(stage.minutes for stage in lab.stages) == 45
    sheet = handouts.worksheet(lab)
    assert sheet.count('class="asked"') == 1 + len(lab.discussions()) + len(lab.exercises())
    assert not [one for one in lab.discussions() if one.solution[:30] in sheet]


@each_lab
def test_the_teachers_notes_are_current(number):
    assert notes_file(number).read_text(encoding="utf-8") == handouts.notes(sa.design_lab(number))


@pytest.mark.parametrize("lab", NOTEBOOK_LABS, ids=lambda lab: lab.file)
def test_a_lab_in_python_has_its_notes_and_is_listed(lab):
    for file in (FOLDER / f"{lab.file}.ipynb", notes_file(lab.number)):
        assert f"# Lab {lab.number}: {lab.title}" in file.read_text(encoding="utf-8")
    for page in ("notebooks/welcome.ipynb", "docs/teacher/teaching.md"):
        assert f"labs/{lab.file}.ipynb" in (FOLDER.parents[1] / page).read_text(encoding="utf-8")
    catalogue = Catalogue()
    catalogue.redraw()
    assert lab.title in catalogue.frame
    with pytest.raises(sa.SetupError, match=lab.file):
        sa.design_lab(lab.number)


if __name__ == "__main__":
    for number in NUMBERS:
        notes_file(number).write_text(handouts.notes(sa.design_lab(number)), encoding="utf-8")
