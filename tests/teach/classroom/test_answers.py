from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.numbers import both_ways, percent, points_between
from stoneage_nb.teach.classroom.responses import Responses

SIX = Question(
    "A six?", Fraction(1, 6), "One side.", "Count.", [(Fraction(1, 5), "Those are odds.")]
)
HANDS = Question("How many?", 1081, "", kind="count")


@pytest.mark.parametrize(
    "typed",
    [
        *("1/6", "0.167", "0,167", "16.7%", "16,7 %", " 1 / 6 ", "6/36", ".167", "0.17", "17%"),
        *("0.166", "0.1666667", "⅙", "1 in 6", "1 out of 6", "16 2/3%", "16⅔ %", "≈ 0.167."),
        *("16.7 percent", "１/６", "1÷6", "1,000/6,000", "16.7\u00a0%"),
    ],
)
def test_a_right_answer_counts_however_it_is_written(typed):
    assert SIX.judge(typed) == (True, "Right: 1/6 ≈ 16.7%. One side.")


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("1/5", "Those are odds."),
        ("20%", "Those are odds."),
        ("16.7", "add the % sign"),
        ("5/6", "does not happen"),
        ("83%", "does not happen"),
        ("6", "between 0 and 1"),
        ("-1/6", "between 0 and 1"),
        ("0.168", "Close."),
        ("17/100", "Close."),
        ("0.16", "Count."),
        ("0", "Count."),
        *((odd, "cannot read") for odd in ("", "six", "1/0", "1e-1", "9" * 99, "2²", "1//6")),
    ],
)
def test_a_wrong_answer_is_told_why(typed, reply):
    verdict = SIX.judge(typed)
    assert not verdict
    assert reply in verdict.words


@pytest.mark.parametrize("typed", ["1:6", " 1 : 6 ", "= 1:6", "1：6"])
def test_a_colon_is_asked_about_and_is_no_attempt(typed):
    responses = Responses()
    assert responses.answer(SIX, typed).words.startswith(
        "Do you mean 1 divided by 6? Then type 1/6."
    )
    assert responses.attempts(SIX) == []
    assert responses.answer(SIX, "1/6")


def test_one_figure_is_too_rough():
    assert Question("?", Fraction(5, 47), "").judge("0.1").words.startswith("Close.")


def test_a_count_may_have_thousands_separators_but_must_be_exact():
    assert all(HANDS.judge(typed) for typed in ("1081", "1,081", "1.081", "1 081", "1081.0"))
    assert not any(HANDS.judge(typed) for typed in ("1080", "1100", "1081.4", "108,1"))


@given(st.text(max_size=12) | st.text("0123456789/.,% -⅙", max_size=12))
def test_any_text_gets_a_reply(typed):
    assert SIX.judge(typed).words


def test_a_choice_explains_every_option_and_lists_them_for_anything_else():
    choice = Question("Due?", "no", options={"yes": "No memory.", "no": "Afresh."})
    assert choice.judge("No") == (True, "Right. Afresh.")
    assert choice.judge("yes") == (False, "Not yet. No memory.")
    assert choice.judge("maybe") == (False, "Choose 'yes' or 'no'.")


def test_a_rare_chance_is_never_written_as_never():
    assert [percent(x) for x in (0, 0.00002, 0.0039, 0.5, 0.9995)] == [
        *("0%", "0.0020%", "0.39%", "50%", "99.9500%")
    ]
    assert both_ways(Fraction(3, 4)) == "3/4 = 75%"


def test_a_gap_is_the_difference_between_the_figures_as_they_are_shown():
    assert (percent(0.1066), percent(Fraction(5, 47))) == ("10.7%", "10.6%")
    assert points_between(0.1066, Fraction(5, 47)) == "0.1 points"
    assert points_between(0.005, 0.0039) == "0.11 points"
