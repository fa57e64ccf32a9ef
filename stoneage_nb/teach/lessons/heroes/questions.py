from fractions import Fraction
from itertools import count
from math import comb, perm

from stoneage_nb.core.spelling import listed
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, boxes, lines, sketch
from stoneage_nb.teach.classroom.numbers import percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.heroes import odds
from stoneage_nb.teach.lessons.heroes.odds import COPIES, HERO_CARDS, KINDS, OTHERS
from stoneage_nb.teach.lessons.valley import CARDS, HAND, HEROES

CHANCE = odds.all_heroes(HAND)
GUESS = Prediction(f"How likely is it that your {HAND} cards hold at least one of each hero?")

_FIRST, _SECOND = Fraction(HERO_CARDS, CARDS), Fraction(HERO_CARDS - 1, CARDS - 1)
_HERO, _NONE, _EVERY = HEROES[1], odds.none_of(COPIES, HAND), comb(CARDS, HAND)
_NO_HERO = odds.none_of(HERO_CARDS, HAND)
_CASES = odds.cases(HAND)
_WINNING = [case.hands(OTHERS - 1) for case in odds.cases(HAND - 1)]
_TOO_MANY = COPIES**KINDS * comb(CARDS - KINDS, HAND - KINDS)

_EXERCISES = (
    Sum(
        f"{HERO_CARDS} of the {CARDS} cards are heroes. Your first card is a hero. "
        "What is the probability that your second is a hero too, of any kind?",
        _SECOND,
        f"{HERO_CARDS - 1} heroes are left among {CARDS - 1} cards.",
        "How many heroes are left, and how many cards?",
        [
            (_FIRST, "That would be right if the first card were put back."),
            (Fraction(HERO_CARDS - 1, CARDS), "One hero fewer, yes, but also one card fewer."),
            (Fraction(HERO_CARDS, CARDS - 1), "One card fewer, yes, and that card was a hero."),
            (Fraction(HERO_CARDS - COPIES, CARDS - 1), "The same hero again counts too."),
        ],
    ),
    Sum(
        "From a full deck, what is the probability that the first two cards are both heroes?",
        _FIRST * _SECOND,
        f"{_FIRST} × {_SECOND}.",
        "Multiply along the path: a hero, and then another.",
        [
            (_FIRST**2, "You used the same chance twice, but the first card is not put back."),
            (_FIRST + _SECOND, "You added. For one thing and then another, multiply."),
            (_SECOND, "That is the second card alone. The first must be a hero too."),
        ],
    ),
    Sum(
        f"How many different hands of two can be dealt from {CARDS} cards? "
        "Count every copy as a card of its own.",
        comb(CARDS, 2),
        f"C({CARDS}, 2) = {CARDS} × {CARDS - 1} ÷ 2.",
        "Choose one card and then another. How often have you counted each hand?",
        [
            (perm(CARDS, 2), "That counts each hand twice, once in either order."),
            (CARDS**2, "A card cannot come twice, and order does not matter."),
        ],
        "count",
    ),
    Sum(
        f"What is the probability of **at least one** hero, of any kind, in a hand of {HAND}?",
        1 - _NO_HERO,
        f"1 − C({OTHERS}, {HAND}) ÷ C({CARDS}, {HAND}).",
        "First find the chance of no hero at all.",
        [
            (_NO_HERO, "That is the chance of no hero. Take it from 1."),
            (HAND * _FIRST, "More than certain? Adding counts a hand once for each hero in it."),
            (1 - (1 - _FIRST) ** HAND, "That is with each card put back."),
            (
                Fraction(HERO_CARDS * comb(OTHERS, HAND - 1), _EVERY),
                "That is exactly one. Two or more count too.",
            ),
        ],
    ),
    Choice(
        "You put each card back before you draw the next. Every hero in one hand becomes…",
        {
            "more likely": "A hero that you put back is of no use to you, and can come again.",
            "just as likely": "Putting a card back changes the deck for the next draw.",
            "less likely": (
                "The cards that you have seen get in the way of those that you need: "
                f"{percent(odds.all_heroes_putting_back(HAND))} against {percent(CHANCE)}."
            ),
        },
        "less likely",
    ),
    Sum(
        f"A challenge. How many hands of {HAND} hold every hero **and** the one Magic Stone?",
        sum(_WINNING),
        f"The spare card is one of the {OTHERS - 1} others ({_WINNING[0]:,} hands) or a second "
        f"copy of a hero ({_WINNING[1]:,}). That is one deal in {round(_EVERY / sum(_WINNING))}.",
        "Take two cases: the spare card is a hero, or it is not.",
        [
            (
                COPIES**KINDS * (CARDS - KINDS - 1),
                "A hand with two copies of a hero is counted twice: either could be the spare.",
            ),
            (_WINNING[0], "Those have no second copy of a hero. Add the hands that do."),
            (COPIES**KINDS, "That chooses the heroes. The hand has one more card."),
        ],
        "count",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Discussion(
            f"Someone counts like this: “One of each hero, then any {HAND - KINDS} cards: "
            f"{COPIES}³ × C({CARDS - KINDS}, {HAND - KINDS}) = {_TOO_MANY:,}.” "
            "Why is that too many?",
            f"A hand with two {_HERO} cards is counted twice: once with each as “the” {_HERO}, "
            "and the other as a spare card. Cases that do not overlap count each hand once, and "
            f"give {int(CHANCE * _EVERY):,}.",
        ),
        Discussion(
            f"Why are {BY_HAND} deals too few to estimate this chance?",
            f"The event is rare. In {percent((1 - CHANCE) ** BY_HAND)} of such runs it never "
            f"happens, and the estimate is 0. One hit already makes it {percent(1 / BY_HAND)}.",
        ),
    ],
    exercises=_EXERCISES,
    story=f"Of the {CARDS} cards, {COPIES} each show the heroes {listed(HEROES)}.",
    paper={
        "Try it": [
            b.text(f"Deal {BY_HAND} hands. Write down how many different heroes each holds."),
            boxes(BY_HAND),
        ],
        "Simulate": results_table(f"{HAND} cards", "Each card put back"),
        "Work it out": [
            sketch(f"Draw a tree for a hand of only {KINDS} cards, and find P(every hero)."),
            b.table(
                f"Count the hands of {HAND} with every hero. Then divide by all hands.",
                [
                    ["Copies of the heroes", "Other cards", "Ways to choose", "Hands"],
                    *([" + ".join(map(str, c.copies)), str(c.others), "", ""] for c in _CASES),
                ],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before="Pupils should know probability trees (lesson 2), have met combinations, and have a "
        f"calculator with nCr. With playing cards, use {CARDS} and let the jacks, queens and kings "
        "be the heroes.",
        stages={
            "predict": f"Point out that {percent(_FIRST)} of the deck is heroes, then collect "
            "guesses. Expect most to be too high.",
            "play": f"Pairs deal {BY_HAND} hands. Ask who never saw every hero, and what estimate "
            "that would give.",
            "simulate": "Go up to the largest size. Have pupils foretell what a larger hand and "
            "**Put each card back** will do before they try.",
            "derive": "Build the tree together. Do the table's first two rows on the board, and "
            f"leave the rest to pupils. At {KINDS} cards, the table and the tree agree.",
            "explain": "Spend the time on the first question: write out one hand that is counted "
            "twice.",
            "practise": "The last exercise is for those who finish early.",
        },
        misconceptions={
            "The chance is the same for every card.": "Only before any is seen. Take a hero out "
            "of a real deck and count again.",
            "Multiply the chances of the three heroes.": "They are not independent, since each "
            f"takes up a place in the hand. Multiplying gives {percent((1 - _NONE) ** KINDS)}.",
            "Pick one of each, and then anything.": "This counts hands with a repeated hero more "
            f"than once, and gives {percent(_TOO_MANY / _EVERY)}.",
        },
        worksheet=[
            f"With {KINDS} cards: "
            + " × ".join(f"{HERO_CARDS - n * COPIES}/{CARDS - n}" for n in range(KINDS))
            + f" ≈ {percent(odds.all_heroes(KINDS))}.",
            *(
                f"{' + '.join(map(str, case.copies))}: "
                f"{' × '.join(map(str, case.factors()))} = {case.hands():,} hands."
                for case in _CASES
            ),
            f"Together {int(CHANCE * _EVERY):,} of {_EVERY:,} hands, or {percent(CHANCE)}.",
        ],
        further=[
            "How many cards give a better than even chance of every hero? "
            f"({next(size for size in count(KINDS) if 2 * odds.all_heroes(size) > 1)}.)",
            "The notebook finds the same count by complements, with inclusion and exclusion.",
        ],
    ),
)
