from fractions import Fraction

from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, lines, sketch
from stoneage_nb.teach.classroom.numbers import both_ways, percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.clues.backs import two_way
from stoneage_nb.teach.lessons.clues.theft import KEPT, LEFT, MISSED, STILL_WITH_BO
from stoneage_nb.teach.lessons.valley import HAND

STORY = two_way("forest", "wood")
THEFT = (
    f"The Stone is one of **Bo's {HAND} cards**. Cy steals one of them, unseen. Then you steal "
    f"one of the other {LEFT}, and it is **not** the Stone."
)
BACK_GUESS = Prediction(f"How likely is a card with a {STORY.back} back to offer {STORY.good}?")
STONE_GUESS = Prediction("After both thefts, how likely is it that Bo still has the Stone?")

_FOOD = two_way("forest", "food")
_FACTS = (
    f"Of {_FOOD.total} cards, {_FOOD.with_back} have a forest back, {_FOOD.with_good} offer food, "
    f"and {_FOOD.both} do both."
)
_JOINT, _OVERALL = Fraction(_FOOD.both, _FOOD.total), Fraction(_FOOD.with_good, _FOOD.total)
_OTHER_BACKS = _FOOD.total - _FOOD.with_back
_CY_AND_MISS = (1 - KEPT) * Fraction(HAND - 1, HAND)
_HEADS, *_ROWS = STORY.rows()

_EXERCISES = (
    Sum(
        f"{_FACTS} You see a forest back. What is the probability of food?",
        _FOOD.good_given_back,
        f"{_FOOD.both} of the {_FOOD.with_back} forest cards offer food.",
        "Which cards are still possible?",
        [
            (_JOINT, "That is forest and food among all cards. Keep only the forest cards."),
            (_FOOD.back_given_good, "That is P(forest | food). Divide by what you are given."),
            (_OVERALL, "That leaves out the clue."),
        ],
    ),
    Sum(
        "From the same deck, a card offers food. What is the probability of a forest back?",
        _FOOD.back_given_good,
        f"{_FOOD.both} of the {_FOOD.with_good} food cards have a forest back.",
        "This time you are given the food.",
        [
            (_FOOD.good_given_back, "That is P(food | forest). The order matters."),
            (_JOINT, "That is among all cards. Keep only those that offer food."),
            (Fraction(_FOOD.with_back, _FOOD.total), "That leaves out the clue."),
        ],
    ),
    Sum(
        "From the same deck, a card's back is **not** forest. What is the probability of food?",
        Fraction(_FOOD.good_only, _OTHER_BACKS),
        f"{_FOOD.with_good} − {_FOOD.both} food cards are among the {_OTHER_BACKS} other backs.",
        "Make a two-way table, and read its other row.",
        [
            (1 - _FOOD.good_given_back, "That is no food on a forest card: the wrong row."),
            (Fraction(_FOOD.good_only, _FOOD.total), "Divide by the cards with other backs only."),
            (Fraction(_FOOD.good_only, _FOOD.with_good), "That is P(not forest | food)."),
        ],
    ),
    Choice(
        "Are “forest back” and “offers food” independent?",
        {
            "No: the back changes the chance": f"P(food) is {percent(_OVERALL)}, but "
            f"P(food | forest) is {percent(_FOOD.good_given_back)}.",
            "No: they never go together": f"They do, on {_FOOD.both} cards. That would be called "
            "mutually exclusive.",
            "Yes: a card can be both": "That only says that they overlap. Does the clue change "
            "the chance?",
            "Yes: the deck is shuffled": "Shuffling does not part a back from its front.",
        },
        "No: the back changes the chance",
    ),
    Sum(
        f"Cy has stolen one of Bo's {HAND} cards, and now holds {HAND} cards too. This time you "
        "steal from **Cy**, and miss. What is the probability that Cy has the Stone?",
        _CY_AND_MISS / (_CY_AND_MISS + KEPT),
        f"Cy has it and you miss: {_CY_AND_MISS}. Bo has it, so you must miss: {KEPT}. "
        "Divide the first by their sum.",
        "Draw the tree, and keep the paths on which you miss.",
        [
            (1 - KEPT, "That was before your theft. A miss is a clue too."),
            (_CY_AND_MISS, "That is one path. Divide it by all the paths on which you miss."),
            (Fraction(1, 2), "There are two suspects, but they are not equally likely."),
            (
                1 - STILL_WITH_BO,
                "That is after a miss at Bo's. A miss at Cy's points the other way.",
            ),
        ],
    ),
)

TEXTS = Texts(
    predictions=[BACK_GUESS, STONE_GUESS],
    discussions=[
        Discussion(
            f"“Most {STORY.good} cards have a {STORY.back} back, so a {STORY.back} back means "
            f"{STORY.good} just as often.” What is wrong with that?",
            f"Both count the same {STORY.both} cards, but out of different wholes: "
            f"{STORY.with_good} cards with {STORY.good}, or {STORY.with_back} with a {STORY.back} "
            f"back. So one is {percent(STORY.back_given_good)} and the other "
            f"{percent(STORY.good_given_back)}.",
        ),
        Discussion(
            "Your theft did not move the Stone. So why did it change the chance that Bo has it?",
            "A probability describes what you know. A miss is certain if Cy has the Stone, and "
            "only likely if Bo has it, so a miss is a little evidence for Cy. Bo's chance falls "
            f"from {percent(KEPT)} to {percent(STILL_WITH_BO)}.",
        ),
    ],
    exercises=_EXERCISES,
    story=f"In Paleo only {STORY.with_good} of the {STORY.total} cards offer {STORY.good}, and you "
    f"choose a card by its back. And in Gömda dalen: {THEFT}",
    paper={
        "Try it": b.table(
            f"Turn {BY_HAND} cards or more, and tally them",
            [_HEADS, *([row[0], "", "", ""] for row in _ROWS)],
        ),
        "Simulate": results_table(f"P({STORY.good} | {STORY.back})", "P(Bo | miss)"),
        "Work it out": [
            b.table(
                f"Complete the table of the whole deck. Find P({STORY.good} | {STORY.back}) and "
                f"P({STORY.back} | {STORY.good}).",
                [
                    _HEADS,
                    [*_ROWS[0][:2], "", _ROWS[0][3]],
                    [_ROWS[1][0], "", "", ""],
                    [*_ROWS[2][:2], "", _ROWS[2][3]],
                ],
            ),
            lines(1),
            sketch("Draw a tree of the two thefts. Cross out what did not happen: P(Bo | miss)?"),
        ],
    },
    guidance=Guidance(
        before="Pupils should know probability trees (lessons 2 and 3). There are two puzzles, and "
        "the **Puzzle** buttons switch between them; with a slower class, keep the second for "
        "another day. The deck is that of Paleo's first level, and no secret card is shown. A card "
        f"“offers” whatever one of its options gains. The thefts can be acted with {HAND} cards.",
        stages={
            "predict": "Act out the two thefts with three pupils. Lock in both guesses.",
            "play": "Pupils turn cards until the table has some in every row, and then try a few "
            "thefts. Ask why a theft that finds the Stone is not counted.",
            "simulate": "Point at the marked row: all other trials are thrown away. Run both "
            "puzzles at the largest size.",
            "derive": "At each step ask “out of which cards?” before you show it. Try the river "
            "with food, and the mountain with wood. Then switch to the tree.",
            "explain": "Ask for an everyday pair like the first question, such as P(wet street | "
            "rain) and P(rain | wet street).",
            "practise": "Have pupils make a two-way table before the first exercise.",
        },
        misconceptions={
            "P(A | B) is the same as P(B | A).": "The cell is the same, but one divides by its "
            "row and the other by its column.",
            "Given B means A and B.": "“And” is out of all cards; “given” is out of B alone.",
            "Bo or Cy has it, so it is fifty-fifty.": f"Of the {LEFT} cards that you have not "
            f"seen, Bo has {LEFT - 1} and Cy has one.",
            "A miss tells me nothing.": "Suppose that you stole all of Bo's cards, and missed.",
        },
        worksheet=[
            "The rows of the table are " + "; ".join(", ".join(row[1:]) for row in _ROWS) + ".",
            f"P({STORY.good} | {STORY.back}) = {both_ways(STORY.good_given_back)}, and "
            f"P({STORY.back} | {STORY.good}) = {both_ways(STORY.back_given_good)}.",
            f"The paths with a miss are {KEPT} × {MISSED} for Bo and {1 - KEPT} × 1 for Cy, so "
            f"P(Bo | miss) = {both_ways(STILL_WITH_BO)}.",
        ],
        further=["In a real game of Gömda dalen, **Odds** follows the Stone by the same rule."],
    ),
)
