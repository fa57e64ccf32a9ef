from fractions import Fraction
from math import sqrt

from stoneage_nb.core.spelling import listed
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.hunt import odds
from stoneage_nb.teach.lessons.hunt.odds import GROUNDS, MEAL, MEAT, PARTY, SURE

GUESS = Prediction(
    "Over many days, which brings more food?", ("Hunting", "Gathering", "Both the same")
)

_MEAN, _EVERY, _HAULS = odds.expected(PARTY), len(GROUNDS), odds.grounds_by_haul(PARTY)
_FEWER, _DAYS = PARTY - 1, 8
_UNLIMITED = odds.expected(max(MEAT.values()))
_TOLD = listed(f"{meat} meat from {count} grounds" for meat, count in _HAULS.items())
_FEAST, _FEAST_CHANCE = 6, Fraction(1, 4)
_FEAST_MEAN = _FEAST * _FEAST_CHANCE + 1 - _FEAST_CHANCE
_FEAST_VARIANCE = _FEAST**2 * _FEAST_CHANCE + 1 - _FEAST_CHANCE - _FEAST_MEAN**2

_EXERCISES = (
    Sum(
        f"{PARTY} hunters bring {_TOLD}. What is the probability of **at least {SURE}** meat?",
        odds.at_least(SURE, PARTY),
        f"{odds.at_least(SURE, PARTY) * _EVERY} of the {_EVERY} grounds give that much.",
        f"Count the grounds that give {SURE} or more.",
        [
            (Fraction(_HAULS[SURE], _EVERY), f"“At least” means {SURE}, and also more than that."),
            (Fraction(len(_HAULS) - 1, len(_HAULS)), "The hauls are not equally likely."),
        ],
    ),
    Sum(
        f"Only **{_FEWER} hunters** go, so they carry {_FEWER} meat at most. "
        "What is their expected haul?",
        odds.expected(_FEWER),
        f"{odds.weighted_sum(_FEWER)}. Now gathering is better.",
        "Multiply each haul by its probability, and add.",
        [
            (Fraction(1 + _FEWER, 2), "That treats the hauls as equally likely. Weigh them."),
            (_FEWER, "That is the likeliest haul, but the poor grounds pull the average down."),
            (_MEAN, f"That is for {PARTY} hunters."),
        ],
        "amount",
    ),
    Sum(
        f"{PARTY} hunters go out on {_DAYS} days. How much meat do you expect in all?",
        _DAYS * _MEAN,
        f"{_DAYS} × {decimal(_MEAN)}: expected values add up.",
        "What do you expect from one day?",
        [
            (_DAYS * round(_MEAN), "Do not round an expected value to a haul that can happen."),
            (_DAYS * PARTY, "That is the most that they could bring."),
        ],
        "count",
    ),
    Sum(
        f"A new card gives {_FEAST} meat with probability {_FEAST_CHANCE}, and otherwise 1. "
        "What is its expected value?",
        _FEAST_MEAN,
        f"{_FEAST} × {_FEAST_CHANCE} + 1 × {1 - _FEAST_CHANCE}.",
        "Multiply each value by its probability, and add.",
        [
            (Fraction(_FEAST + 1, 2), "That treats the two as equally likely. Weigh them."),
            (_FEAST * _FEAST_CHANCE, "The poor days bring something too."),
        ],
        "amount",
    ),
    Sum(
        "What is the standard deviation of that new card?",
        Fraction(sqrt(_FEAST_VARIANCE)),
        f"The variance is {decimal(_FEAST_VARIANCE)}, and this is its root. An ordinary hunt has "
        f"only {decimal(sqrt(odds.variance(PARTY)))}, so the new card is riskier.",
        "Square each distance from the expected value, weigh, add, and take the root.",
        [
            (_FEAST_VARIANCE, "That is the variance. Take its square root."),
            (_FEAST - 1, "That is the range, which takes no notice of the probabilities."),
        ],
        "amount",
    ),
    Choice(
        f"The tribe needs **{SURE} food tonight**, and more is of no use. What should it do?",
        {
            "Hunt: the average is higher": f"A hunt fails {percent(1 - odds.at_least(SURE, PARTY))}"
            " of the time, and its extra meat is worth nothing tonight.",
            "Gather": "Gathering is sure to be enough, and a hunt is not.",
            "It makes no difference": "Compare the chances of getting enough.",
        },
        "Gather",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Discussion(
            "No hunt ever brings exactly the expected value. So what does that number tell us?",
            f"It is the average over very many hunts: {_EVERY} hunts bring about "
            f"{_EVERY * _MEAN} meat. It does not foretell any single hunt.",
        ),
        Discussion(
            "When would you take the choice with the lower expected value? "
            "Think of the game, and of real life.",
            "When one bad result costs more than the good ones gain, such as a tribe that must eat "
            "tonight. Insurance is like that: on average you lose money, but you are never ruined.",
        ),
    ],
    exercises=_EXERCISES,
    story=f"Gathering gives **{SURE} food** for sure. Or {PARTY} hunters go to a random ground, "
    f"and each carries one meat if there is enough. The {_EVERY} grounds have "
    f"**{listed(str(MEAT[name]) for name in GROUNDS)}** meat.",
    paper={
        "Try it": [
            b.text(f"Hunt for {BY_HAND} days, and write down each haul. What is your average?"),
            boxes(BY_HAND),
        ],
        "Simulate": results_table(f"Average, {PARTY} hunters", f"Average, {_FEWER} hunters"),
        "Work it out": [
            b.table(
                f"The haul X of {PARTY} hunters. Find E(X), and the standard deviation.",
                [
                    ["Haul x", "Grounds", "P(x)", "x × P(x)", "(x − E(X))² × P(x)"],
                    *([str(name), "", "", "", ""] for name in (*_HAULS, "Total")),
                ],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before="Pupils should know the mean, and probability as a fraction. With no devices, write "
        f"the grounds' meat on {_EVERY} slips of paper. “Food” is the hunger that the tribe loses: "
        f"one for each meat, or {SURE} for a {MEAL}. The lesson leaves out furs, the rival tribe "
        "and the cost of the item, which also count in a real game.",
        stages={
            "predict": "Look through the grounds together. Take a vote, and ask one hunter and one "
            "gatherer for their reasons.",
            "play": f"Pairs hunt for {BY_HAND} days. Ask who fell behind the gatherer at some "
            "time, and whether that made hunting a bad choice.",
            "simulate": f"The average settles, but the bars stay spread out. Then send {_FEWER} "
            "hunters, and watch the answer change.",
            "derive": "Pupils fill in the table before each step. In the last step, vote for each "
            "need before you set it.",
            "explain": "Bring in insurance and lotteries.",
            "practise": "Leave out the standard deviation if the class has not met it.",
        },
        misconceptions={
            "The expected value is what will happen.": "It is an average, and here not even a "
            "possible haul.",
            f"Hauls run from 1 to {PARTY}, so the average is in the middle.": "Only if they are "
            "equally likely. Count the cards in each pile.",
            f"The grounds average {decimal(_UNLIMITED)} meat.": "True, but the hunters cannot "
            "carry it all. Work out each haul first, and then the average.",
            "I lost, so I chose badly.": "Judge a choice by what could be known beforehand.",
        },
        worksheet=[
            f"The haul is {_TOLD}.",
            f"E(X) = {odds.weighted_sum(PARTY)} = {decimal(_MEAN)}.",
            f"The variance is {odds.variance(PARTY)}, so the standard deviation is about "
            f"{decimal(sqrt(odds.variance(PARTY)))}.",
        ],
        further=[
            f"The tribe needs {PARTY} food. Gathering never gives that; a hunt does with "
            f"probability {both_ways(odds.at_least(PARTY, PARTY))}."
        ],
    ),
)
