from fractions import Fraction
from math import comb

from stoneage_nb.core.messages import _, joined
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, notation, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.illustrated import Texts
from stoneage_nb.teach.lessons.mammoth.odds import (
    NEED,
    SIDE_NAMES,
    SIDES,
    STRENGTH,
    STRONG_SIDES,
    chance_of,
    shown_on,
)
from stoneage_nb.ui.symbols import symbol_name

CHANCE = chance_of((NEED - STRENGTH, 0, 0), 2)
GUESS = Question(
    _(
        "We have {strength} strength and need {need}. How likely is it that two dice give us "
        "enough?",
        strength=STRENGTH,
        need=NEED,
    ),
    kind="chance",
)

_ONE, _EVERY, _WEAK = Fraction(STRONG_SIDES, SIDES), SIDES**2, SIDES - STRONG_SIDES
_SHORT = 3
SHORT_CUT = notation(
    "1 − {weak}/{sides} × {weak}/{sides} = {winning}/{total}",
    weak=_WEAK,
    sides=SIDES,
    winning=CHANCE * _EVERY,
    total=_EVERY,
)
_SHOWN = [shown_on(side) for side in SIDE_NAMES]
_SIDES: list[b.Block] = [[str(points), " ", b.motif(ability)] for points, ability in _SHOWN]
_SIDES_IN_WORDS = [
    notation("{points} [{symbol}] {name}", points=points, symbol=ability, name=symbol_name(ability))
    for points, ability in _SHOWN
]
_BY_STRENGTH = [
    notation("{strength}: {chance}", strength=NEED - n, chance=both_ways(chance_of((n, 0, 0), 2)))
    for n in range(1, 5)
]

_EXERCISES = (
    Question(
        _(
            "A die shows 1 or 2 of strength, perception or dexterity. You roll **one** die. What "
            "is the probability that it shows strength?"
        ),
        chance_of((1, 0, 0), 1),
        _(
            "{strong_sides} of the {sides} sides show strength.",
            strong_sides=STRONG_SIDES,
            sides=SIDES,
        ),
        _("Count the sides that show strength."),
        [
            (Fraction(1, SIDES), _("More than one side shows strength.")),
            (Fraction(STRONG_SIDES, _WEAK), _("Divide by all the sides, not just by the others.")),
        ],
    ),
    Question(
        _("How many equally likely outcomes do **two** dice have?"),
        _EVERY,
        _(
            "Each of {sides} sides of the first die goes with each of {sides} of the second.",
            sides=SIDES,
        ),
        _("Think of the cells in the grid."),
        [
            (2 * SIDES, _("You added. Every side of one die goes with every side of the other.")),
            (comb(SIDES + 1, 2), _("Paint one die red: swapping the dice gives another outcome.")),
        ],
        "count",
    ),
    Question(
        _("What is the probability that **both** dice show strength?"),
        _ONE**2,
        _(
            "{strong_sides} × {strong_sides} of the {total} outcomes.",
            strong_sides=STRONG_SIDES,
            total=_EVERY,
        ),
        _("Find the cells whose row and column both show strength."),
        [
            (2 * _ONE, _("You added, but both is harder than one. Multiply along the path.")),
            (CHANCE, _("That is at least one die. Here it must be both.")),
            (Fraction(1, _EVERY), _("That is one cell, but each die may show 1 or 2 strength.")),
            (_ONE, _("That is the first die alone. The second must show strength too.")),
        ],
    ),
    Question(
        _(
            "A smaller group has {strength} strength, and needs {need}. What is its chance with "
            "two dice?",
            strength=NEED - _SHORT,
            need=NEED,
        ),
        chance_of((_SHORT, 0, 0), 2),
        _("It needs {short} or more: 1 and 2, 2 and 1, or 2 and 2.", short=_SHORT),
        _("Which cells hold {short} strength or more?", short=_SHORT),
        [
            (
                Fraction(2, _EVERY),
                _("One is missing. 1 and 2 differs from 2 and 1, and more than enough wins too."),
            ),
            (Fraction(1, _EVERY), _("That is one outcome. There are other ways to get enough.")),
        ],
    ),
    Question(
        _(
            "To stalk a deer we lack 1 strength **and** 1 perception. What is the probability that "
            "two dice give us both?"
        ),
        chance_of((1, 1, 0), 2),
        _(
            "Strength then perception is {both} outcomes, and the other order as many.",
            both=STRONG_SIDES**2,
        ),
        _("One die must show strength, and the other perception."),
        [
            (
                _ONE**2,
                _("That is strength first and perception second. The other order works too."),
            ),
            (2 * _ONE, _("You added, but we need both. Count the cells.")),
            (CHANCE**2, _("The two needs share the same dice: a die cannot show both.")),
        ],
    ),
    Question(
        _(
            "One die shows strength with probability {chance}. If we could roll {dice} dice, some "
            "strength would be…",
            chance=_ONE,
            dice=1 / _ONE,
        ),
        options={
            _("certain"): _(
                "Every die could still miss. Chances of events that overlap do not add up."
            ),
            _("likely, but not certain"): (
                _(
                    "All miss with probability ({miss})³, which leaves {chance}.",
                    miss=1 - _ONE,
                    chance=both_ways(chance_of((1, 0, 0), _ONE.denominator)),
                )
            ),
            _("no likelier than with one"): _("Each further die is one more way to succeed."),
        },
        answer=_("likely, but not certain"),
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Question(
            _(
                "Someone says: “One die shows strength with chance {chance}, so two dice give "
                "{doubled}.” Use the grid to show what is wrong.",
                chance=_ONE,
                doubled=2 * _ONE,
            ),
            working=_(
                "The strength rows have {cells} cells and so have the strength columns, but {both} "
                "cells are in both. Adding counts those twice. There are {winning} winning cells, "
                "not {added}.",
                cells=STRONG_SIDES * SIDES,
                both=STRONG_SIDES**2,
                winning=CHANCE * _EVERY,
                added=2 * STRONG_SIDES * SIDES,
            ),
        ),
        Question(
            _("Two dice give 0, 1, 2, 3 or 4 strength. Why is the chance of 0 not one in five?"),
            working=_(
                "The totals are not equally likely. A total of 0 fills {cells} cells of the grid, "
                "and a total of 4 only one. Only equally likely outcomes can simply be counted.",
                cells=_WEAK**2,
            ),
        ),
    ],
    exercises=_EXERCISES,
    story=_(
        "Any strength on the dice is added to ours. A die's {count} sides are {sides}.",
        count=SIDES,
        sides=joined(_SIDES_IN_WORDS, ", "),
    ),
    paper={
        _("Try it"): [
            b.text(
                _(
                    "Roll two dice {trials} times. Tick each roll with some [strength] strength.",
                    trials=BY_HAND,
                )
            ),
            boxes(BY_HAND),
        ],
        _("Simulate"): results_table(
            _("With {strength} strength", strength=STRENGTH),
            _("With {strength} strength", strength=STRENGTH - 1),
        ),
        _("Work it out"): [
            b.table(
                _("Write the strength of each roll. Shade those that win, and find P(we win)."),
                [["", *_SIDES], *([side, *[""] * SIDES] for side in _SIDES)],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should know probability as wanted outcomes over all outcomes (lesson 1). "
            "Ordinary dice will do: 1 and 2 are that much strength, and the other sides are none. "
            "Use two colours. Calling for help is a rule of Paleo's game for one group; the sides "
            "of the dice are our own design. No secret card is shown."
        ),
        stages={
            "predict": _(
                "Count the strength sides together, then lock in guesses. Expect {one} and "
                "{doubled}; ask for the reasons, and do not judge yet.",
                one=percent(_ONE),
                doubled=percent(2 * _ONE),
            ),
            "play": _(
                "Pairs roll {trials} times. Pool the wins: **Our trials** does it in a class.",
                trials=BY_HAND,
            ),
            "simulate": _(
                "Ask whether {doubled} is still believable after each size. Then lower **Our "
                "strength**, and try one die.",
                doubled=percent(2 * _ONE),
            ),
            "derive": _(
                "Pupils fill in and shade the grid on paper before you show step 2. Match each "
                "path of the tree to its block of cells."
            ),
            "explain": _("Have a pupil point at the cells that adding counts twice."),
            "practise": _("Pupils keep their grid beside them."),
        },
        misconceptions={
            _("Two dice, so twice the chance."): _(
                "Rolls with strength on both dice are counted twice. By that rule {dice} dice "
                "could never miss.",
                dice=1 / _ONE,
            ),
            _("1 and 2 is the same as 2 and 1."): _(
                "Roll dice of two colours: they are two cells."
            ),
            _("But with {strength} strength, doubling works!", strength=NEED - 2): _(
                "By coincidence. Doubling counts 2 and 2 twice and leaves out 1 and 1, and the two "
                "mistakes cancel."
            ),
        },
        worksheet=[
            _(
                "Expect about {expected} wins in {trials} rolls.",
                expected=decimal(BY_HAND * CHANCE, 0),
                trials=BY_HAND,
            ),
            _(
                "The first {strong_sides} rows and columns are shaded: {winning} of {total} cells, "
                "so P(we win) = {chance}.",
                strong_sides=STRONG_SIDES,
                winning=CHANCE * _EVERY,
                total=_EVERY,
                chance=both_ways(CHANCE),
            ),
            _("The chance by our strength is {chances}.", chances=joined(_BY_STRENGTH, "; ")),
        ],
        further=[
            _(
                "Design a die with which two dice give this group a chance of just 3/4. (Half of "
                "its sides show strength.)"
            )
        ],
    ),
)
