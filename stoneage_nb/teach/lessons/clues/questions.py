from fractions import Fraction

from stoneage_nb.core.messages import _, joined
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import lines, sketch
from stoneage_nb.teach.classroom.numbers import both_ways, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.clues.backs import two_way
from stoneage_nb.teach.lessons.clues.theft import KEPT, LEFT, MISSED, STILL_WITH_BO
from stoneage_nb.teach.lessons.illustrated import Texts
from stoneage_nb.teach.lessons.valley import HAND

STORY = two_way("forest", "wood")
THEFT = _(
    "The Stone is one of **Bo's {hand} cards**. Cy steals one of them, unseen. Then you steal one "
    "of the other {left}, and it is **not** the Stone.",
    hand=HAND,
    left=LEFT,
)
BACK_GUESS = Question(_("How likely is a card with a forest back to offer wood?"), kind="chance")
STONE_GUESS = Question(
    _("After both thefts, how likely is it that Bo still has the Stone?"), kind="chance"
)

_FOOD = two_way("forest", "food")
_FACTS = _(
    "Of {total} cards, {with_back} have a forest back, {with_good} offer food, and {both} do both.",
    total=_FOOD.total,
    with_back=_FOOD.with_back,
    with_good=_FOOD.with_good,
    both=_FOOD.both,
)
_JOINT, _OVERALL = Fraction(_FOOD.both, _FOOD.total), Fraction(_FOOD.with_good, _FOOD.total)
_OTHER_BACKS = _FOOD.total - _FOOD.with_back
_CY_AND_MISS = (1 - KEPT) * Fraction(HAND - 1, HAND)
_HEADS, *_ROWS = STORY.rows()

_EXERCISES = (
    Question(
        joined([_FACTS, _("You see a forest back. What is the probability of food?")]),
        _FOOD.good_given_back,
        _(
            "{both} of the {with_back} forest cards offer food.",
            both=_FOOD.both,
            with_back=_FOOD.with_back,
        ),
        _("Which cards are still possible?"),
        [
            (_JOINT, _("That is forest and food among all cards. Keep only the forest cards.")),
            (_FOOD.back_given_good, _("That is P(forest | food). Divide by what you are given.")),
            (_OVERALL, _("That leaves out the clue.")),
        ],
    ),
    Question(
        _("From the same deck, a card offers food. What is the probability of a forest back?"),
        _FOOD.back_given_good,
        _(
            "{both} of the {with_good} food cards have a forest back.",
            both=_FOOD.both,
            with_good=_FOOD.with_good,
        ),
        _("This time you are given the food."),
        [
            (_FOOD.good_given_back, _("That is P(food | forest). The order matters.")),
            (_JOINT, _("That is among all cards. Keep only those that offer food.")),
            (Fraction(_FOOD.with_back, _FOOD.total), _("That leaves out the clue.")),
        ],
    ),
    Question(
        _("From the same deck, a card's back is **not** forest. What is the probability of food?"),
        Fraction(_FOOD.good_only, _OTHER_BACKS),
        _(
            "{with_good} − {both} food cards are among the {other_backs} other backs.",
            with_good=_FOOD.with_good,
            both=_FOOD.both,
            other_backs=_OTHER_BACKS,
        ),
        _("Make a two-way table, and read its other row."),
        [
            (1 - _FOOD.good_given_back, _("That is no food on a forest card: the wrong row.")),
            (
                Fraction(_FOOD.good_only, _FOOD.total),
                _("Divide by the cards with other backs only."),
            ),
            (Fraction(_FOOD.good_only, _FOOD.with_good), _("That is P(not forest | food).")),
        ],
    ),
    Question(
        _("Are “forest back” and “offers food” independent?"),
        options={
            _("No: the back changes the chance"): _(
                "P(food) is {overall}, but P(food | forest) is {good_given_back}.",
                overall=percent(_OVERALL),
                good_given_back=percent(_FOOD.good_given_back),
            ),
            _("No: they never go together"): _(
                "They do, on {both} cards. That would be called mutually exclusive.",
                both=_FOOD.both,
            ),
            _("Yes: a card can be both"): _(
                "That only says that they overlap. Does the clue change the chance?"
            ),
            _("Yes: the deck is shuffled"): _("Shuffling does not part a back from its front."),
        },
        answer=_("No: the back changes the chance"),
    ),
    Question(
        _(
            "Cy has stolen one of Bo's {hand} cards, and now holds {hand} cards too. This time you "
            "steal from **Cy**, and miss. What is the probability that Cy has the Stone?",
            hand=HAND,
        ),
        _CY_AND_MISS / (_CY_AND_MISS + KEPT),
        _(
            "Cy has it and you miss: {cy_and_miss}. Bo has it, so you must miss: {kept}. Divide "
            "the first by their sum.",
            cy_and_miss=_CY_AND_MISS,
            kept=KEPT,
        ),
        _("Draw the tree, and keep the paths on which you miss."),
        [
            (1 - KEPT, _("That was before your theft. A miss is a clue too.")),
            (_CY_AND_MISS, _("That is one path. Divide it by all the paths on which you miss.")),
            (Fraction(1, 2), _("There are two suspects, but they are not equally likely.")),
            (
                1 - STILL_WITH_BO,
                _("That is after a miss at Bo's. A miss at Cy's points the other way."),
            ),
        ],
    ),
)

TEXTS = Texts(
    predictions=[BACK_GUESS, STONE_GUESS],
    discussions=[
        Question(
            _(
                "“Most wood cards have a forest back, so a forest back means wood just as often.” "
                "What is wrong with that?"
            ),
            working=_(
                "Both count the same {both} cards, but out of different wholes: {with_good} cards "
                "with wood, or {with_back} with a forest back. So one is {back_given_good} and the "
                "other {good_given_back}.",
                both=STORY.both,
                with_good=STORY.with_good,
                with_back=STORY.with_back,
                back_given_good=percent(STORY.back_given_good),
                good_given_back=percent(STORY.good_given_back),
            ),
        ),
        Question(
            _("Your theft did not move the Stone. So why did it change the chance that Bo has it?"),
            working=_(
                "A probability describes what you know. A miss is certain if Cy has the Stone, and "
                "only likely if Bo has it, so a miss is a little evidence for Cy. Bo's chance "
                "falls from {kept} to {still_with_bo}.",
                kept=percent(KEPT),
                still_with_bo=percent(STILL_WITH_BO),
            ),
        ),
    ],
    exercises=_EXERCISES,
    story=_(
        "In Paleo only {with_good} of the {total} cards offer wood, and you choose a card by its "
        "back. And in Gömda dalen: {theft}",
        with_good=STORY.with_good,
        total=STORY.total,
        theft=THEFT,
    ),
    paper={
        _("Try it"): b.table(
            _("Turn {trials} cards or more, and tally them", trials=BY_HAND),
            [_HEADS, *([row[0], "", "", ""] for row in _ROWS)],
        ),
        _("Simulate"): results_table(_("P(wood | forest)"), _("P(Bo | miss)")),
        _("Work it out"): [
            b.table(
                _(
                    "Complete the table of the whole deck. Find P(wood | forest) and P(forest | "
                    "wood)."
                ),
                [
                    _HEADS,
                    [*_ROWS[0][:2], "", _ROWS[0][3]],
                    [_ROWS[1][0], "", "", ""],
                    [*_ROWS[2][:2], "", _ROWS[2][3]],
                ],
            ),
            lines(1),
            sketch(
                _("Draw a tree of the two thefts. Cross out what did not happen: P(Bo | miss)?")
            ),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should know probability trees (lessons 2 and 3). There are two puzzles, and "
            "the **Puzzle** buttons switch between them; with a slower class, keep the second for "
            "another day. The deck is that of Paleo's first level, and no secret card is shown. A "
            "card “offers” whatever one of its options gains. The thefts can be acted with {hand} "
            "cards.",
            hand=HAND,
        ),
        stages={
            "predict": _("Act out the two thefts with three pupils. Lock in both guesses."),
            "play": _(
                "Pupils turn cards until the table has some in every row, and then try a few "
                "thefts. Ask why a theft that finds the Stone is not counted."
            ),
            "simulate": _(
                "Point at the marked row: all other trials are thrown away. Run both puzzles at "
                "the largest size."
            ),
            "derive": _(
                "At each step ask “out of which cards?” before you show it. Try the river with "
                "food, and the mountain with wood. Then switch to the tree."
            ),
            "explain": _(
                "Ask for an everyday pair like the first question, such as P(wet street | rain) "
                "and P(rain | wet street)."
            ),
            "practise": _("Have pupils make a two-way table before the first exercise."),
        },
        misconceptions={
            _("P(A | B) is the same as P(B | A)."): _(
                "The cell is the same, but one divides by its row and the other by its column."
            ),
            _("Given B means A and B."): _("“And” is out of all cards; “given” is out of B alone."),
            _("Bo or Cy has it, so it is fifty-fifty."): _(
                "Of the {left} cards that you have not seen, Bo has {with_bo} and Cy has one.",
                left=LEFT,
                with_bo=LEFT - 1,
            ),
            _("A miss tells me nothing."): _(
                "Suppose that you stole all of Bo's cards, and missed."
            ),
        },
        worksheet=[
            _(
                "The rows of the table are {rows}.",
                rows=joined((joined(row[1:], ", ") for row in _ROWS), "; "),
            ),
            _(
                "P(wood | forest) = {good_given_back}, and P(forest | wood) = {back_given_good}.",
                good_given_back=both_ways(STORY.good_given_back),
                back_given_good=both_ways(STORY.back_given_good),
            ),
            _(
                "The paths with a miss are {kept} × {missed} for Bo and {stolen} × 1 for Cy, so "
                "P(Bo | miss) = {still_with_bo}.",
                kept=KEPT,
                missed=MISSED,
                stolen=1 - KEPT,
                still_with_bo=both_ways(STILL_WITH_BO),
            ),
        ],
        further=[_("In a real game of Gömda dalen, **Odds** follows the Stone by the same rule.")],
    ),
)
