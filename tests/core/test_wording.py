"""Names, the card vocabulary, and how errors and odds read."""

import pickle
from fractions import Fraction

import pytest

from stoneage_nb.core.errors import CardError, IllegalMove, Problem, Rule, SetupError, shown
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.spelling import counted, listed, match, unknown
from stoneage_nb.core.vocabulary import Phrase, Said, Vocabulary

EFFECTS = Vocabulary(
    "Effects",
    [
        Phrase("gain", "gain {n} {good}", "Take goods.", "gain 1 food"),
        Phrase("draw", "draw {n} card(s)", "Draw cards.", "draw 2 cards"),
        Phrase("reveal", "reveal {text}", "Turn up a card.", "reveal Cave"),
    ],
    {"good": ["food", "wood"]},
)


def test_names_match_in_any_case_accent_or_spacing():
    assert match("GOMDA_DALEN", ["Paleo", "Gömda dalen"]) == "Gömda dalen"
    assert match("rex", ["Rex", "rex"]) == "rex"
    assert [match(given, ["Rex", "?"]) for given in ("Rax", "", "!", None)] == [None] * 4


def test_an_unknown_name_gets_the_nearest_or_a_short_list():
    assert unknown("card", "Zina", ["Zena"]) == "There is no card 'Zina'; did you mean 'Zena'?"
    assert unknown("card", "x", ["Zena", "Rex"]).endswith("choose from 'Zena', 'Rex'.")
    assert unknown("card", "x", map(str, range(99))).endswith("'13', …")


def test_lists_and_counts_read_as_english():
    assert [listed("abc"[:size]) for size in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert [counted(n, "copy", "copies") for n in (0, 1)] == ["0 copies", "1 copy"]


def test_a_long_value_is_cut_short():
    assert len(shown("x" * 999)) == 60


def test_phrases_are_read_whatever_their_case_and_spacing():
    assert EFFECTS.read(" Gain  2 WOOD,draw 1 card,, reveal Old Cave") == (
        Said("gain", (2, "wood")),
        Said("draw", (1,)),
        Said("reveal", ("Old Cave",)),
    )


@pytest.mark.parametrize(
    ("text", "nearest"), [("gain 3 wod", "gain 3 wood"), ("drow 2 card", "draw 2 cards")]
)
def test_an_unknown_phrase_gets_the_nearest(text, nearest):
    with pytest.raises(SetupError, match=f"did you mean '{nearest}'"):
        EFFECTS.read(text)


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (IllegalMove(Rule("k", "Drawing", "…"), "Draw first."), "Draw first (rule: Drawing)."),
        (
            CardError([Problem("Rex", "count", "too many."), Problem("", "", "No stone.")]),
            "Rex, count: too many.\nNo stone.",
        ),
    ],
)
def test_an_error_keeps_its_words_between_processes(error, words):
    assert str(error) == str(pickle.loads(pickle.dumps(error))) == words


def test_odds_say_whether_they_are_simulated():
    assert str(Odds("Six?", Fraction(1, 6), "One side.")) == "Six? 1/6 = 16.7%. One side."
    assert "simulated; 10% to 30%" in str(Odds("Six?", Fraction(1, 5), "Rolled.", (0.1, 0.3)))
