from fractions import Fraction
from math import comb

from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.mammoth.odds import (
    NEED,
    SIDE_NAMES,
    SIDES,
    STRENGTH,
    STRONG_SIDES,
    chance_of,
    shown_on,
)

CHANCE = chance_of((NEED - STRENGTH, 0, 0), 2)
GUESS = Prediction(
    f"We have {STRENGTH} strength and need {NEED}. How likely is it that two dice give us enough?"
)

_ONE, _EVERY, _WEAK = Fraction(STRONG_SIDES, SIDES), SIDES**2, SIDES - STRONG_SIDES
_SHORT = 3
SHORT_CUT = f"1 − {_WEAK}/{SIDES} × {_WEAK}/{SIDES} = {CHANCE * _EVERY}/{_EVERY}"
_SIDES = [b.rich("{} [{}]".format(*shown_on(side))) for side in SIDE_NAMES]
_BY_STRENGTH = [f"{NEED - n}: {both_ways(chance_of((n, 0, 0), 2))}" for n in range(1, 5)]

_EXERCISES = (
    Sum(
        "A die shows 1 or 2 of strength, perception or dexterity. You roll **one** die. "
        "What is the probability that it shows strength?",
        chance_of((1, 0, 0), 1),
        f"{STRONG_SIDES} of the {SIDES} sides show strength.",
        "Count the sides that show strength.",
        [
            (Fraction(1, SIDES), "More than one side shows strength."),
            (Fraction(STRONG_SIDES, _WEAK), "Divide by all the sides, not just by the others."),
        ],
    ),
    Sum(
        "How many equally likely outcomes do **two** dice have?",
        _EVERY,
        f"Each of {SIDES} sides of the first die goes with each of {SIDES} of the second.",
        "Think of the cells in the grid.",
        [
            (2 * SIDES, "You added. Every side of one die goes with every side of the other."),
            (comb(SIDES + 1, 2), "Paint one die red: swapping the dice gives another outcome."),
        ],
        "count",
    ),
    Sum(
        "What is the probability that **both** dice show strength?",
        _ONE**2,
        f"{STRONG_SIDES} × {STRONG_SIDES} of the {_EVERY} outcomes.",
        "Find the cells whose row and column both show strength.",
        [
            (2 * _ONE, "You added, but both is harder than one. Multiply along the path."),
            (CHANCE, "That is at least one die. Here it must be both."),
            (Fraction(1, _EVERY), "That is one cell, but each die may show 1 or 2 strength."),
            (_ONE, "That is the first die alone. The second must show strength too."),
        ],
    ),
    Sum(
        f"A smaller group has {NEED - _SHORT} strength, and needs {NEED}. "
        "What is its chance with two dice?",
        chance_of((_SHORT, 0, 0), 2),
        f"It needs {_SHORT} or more: 1 and 2, 2 and 1, or 2 and 2.",
        f"Which cells hold {_SHORT} strength or more?",
        [
            (
                Fraction(2, _EVERY),
                "One is missing. 1 and 2 differs from 2 and 1, and more than enough wins too.",
            ),
            (Fraction(1, _EVERY), "That is one outcome. There are other ways to get enough."),
        ],
    ),
    Sum(
        "To stalk a deer we lack 1 strength **and** 1 perception. "
        "What is the probability that two dice give us both?",
        chance_of((1, 1, 0), 2),
        f"Strength then perception is {STRONG_SIDES**2} outcomes, and the other order as many.",
        "One die must show strength, and the other perception.",
        [
            (_ONE**2, "That is strength first and perception second. The other order works too."),
            (2 * _ONE, "You added, but we need both. Count the cells."),
            (CHANCE**2, "The two needs share the same dice: a die cannot show both."),
        ],
    ),
    Choice(
        f"One die shows strength with probability {_ONE}. If we could roll {1 / _ONE} dice, "
        "some strength would be…",
        {
            "certain": "Every die could still miss. Chances of events that overlap do not add up.",
            "likely, but not certain": (
                f"All miss with probability ({1 - _ONE})³, which leaves "
                f"{both_ways(chance_of((1, 0, 0), _ONE.denominator))}."
            ),
            "no likelier than with one": "Each further die is one more way to succeed.",
        },
        "likely, but not certain",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Discussion(
            f"Someone says: “One die shows strength with chance {_ONE}, so two dice give "
            f"{2 * _ONE}.” Use the grid to show what is wrong.",
            f"The strength rows have {STRONG_SIDES * SIDES} cells and so have the strength "
            f"columns, but {STRONG_SIDES**2} cells are in both. Adding counts those twice. "
            f"There are {CHANCE * _EVERY} winning cells, not {2 * STRONG_SIDES * SIDES}.",
        ),
        Discussion(
            "Two dice give 0, 1, 2, 3 or 4 strength. Why is the chance of 0 not one in five?",
            f"The totals are not equally likely. A total of 0 fills {_WEAK**2} cells of the grid, "
            "and a total of 4 only one. Only equally likely outcomes can simply be counted.",
        ),
    ],
    exercises=_EXERCISES,
    story=f"Any strength on the dice is added to ours. A die's {SIDES} sides are "
    + ", ".join("{0} [{1}] {1}".format(*shown_on(side)) for side in SIDE_NAMES)
    + ".",
    paper={
        "Try it": [
            b.text(f"Roll two dice {BY_HAND} times. Tick each roll with some [strength] strength."),
            boxes(BY_HAND),
        ],
        "Simulate": results_table(f"With {STRENGTH} strength", f"With {STRENGTH - 1} strength"),
        "Work it out": [
            b.table(
                "Write the strength of each roll. Shade those that win, and find P(we win).",
                [["", *_SIDES], *([side, *[""] * SIDES] for side in _SIDES)],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before="Pupils should know probability as wanted outcomes over all outcomes (lesson 1). "
        "Ordinary dice will do: 1 and 2 are that much strength, and the other sides are none. Use "
        "two colours. Calling for help is a rule of Paleo's game for one group; the sides of the "
        "dice are our own design. No secret card is shown.",
        stages={
            "predict": f"Count the strength sides together, then lock in guesses. Expect "
            f"{percent(_ONE)} and {percent(2 * _ONE)}; ask for the reasons, and do not judge yet.",
            "play": f"Pairs roll {BY_HAND} times. Pool the class's wins on the board.",
            "simulate": f"Ask whether {percent(2 * _ONE)} is still believable after each size. "
            "Then lower **Our strength**, and try one die.",
            "derive": "Pupils fill in and shade the grid on paper before you show step 2. Match "
            "each path of the tree to its block of cells.",
            "explain": "Have a pupil point at the cells that adding counts twice.",
            "practise": "Pupils keep their grid beside them.",
        },
        misconceptions={
            "Two dice, so twice the chance.": "Rolls with strength on both dice are counted "
            f"twice. By that rule {1 / _ONE} dice could never miss.",
            "1 and 2 is the same as 2 and 1.": "Roll dice of two colours: they are two cells.",
            f"But with {NEED - 2} strength, doubling works!": "By coincidence. Doubling counts "
            "2 and 2 twice and leaves out 1 and 1, and the two mistakes cancel.",
        },
        worksheet=[
            f"Expect about {decimal(BY_HAND * CHANCE, 0)} wins in {BY_HAND} rolls.",
            f"The first {STRONG_SIDES} rows and columns are shaded: {CHANCE * _EVERY} of "
            f"{_EVERY} cells, so P(we win) = {both_ways(CHANCE)}.",
            f"The chance by our strength is {'; '.join(_BY_STRENGTH)}.",
        ],
        further=[
            "Design a die with which two dice give this group a chance of just 3/4. (Half of "
            "its sides show strength.)"
        ],
    ),
)
