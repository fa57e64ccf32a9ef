from fractions import Fraction
from math import sqrt

from stoneage_nb.core.messages import _, card_text, listed, ngettext, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, notation, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.hunt import odds
from stoneage_nb.teach.lessons.hunt.odds import GROUNDS, MEAL, MEAT, PARTY, SURE
from stoneage_nb.teach.lessons.illustrated import Texts

GUESS = Question(
    _("Over many days, which brings more food?"),
    options=(_("Hunting"), _("Gathering"), _("Both the same")),
)

_MEAN, _EVERY, _HAULS = odds.expected(PARTY), len(GROUNDS), odds.grounds_by_haul(PARTY)
_FEWER, _DAYS = PARTY - 1, _EVERY
_UNLIMITED = odds.expected(max(MEAT.values()))
_TOLD = listed(
    ngettext("{meat} meat from {n} ground", "{meat} meat from {n} grounds", count, meat=meat)
    for meat, count in _HAULS.items()
)
_AMOUNTS = listed(MEAT[name] for name in GROUNDS)
_FEAST, _FEAST_CHANCE = 6, Fraction(1, 4)
_FEAST_MEAN = _FEAST * _FEAST_CHANCE + 1 - _FEAST_CHANCE
_FEAST_VARIANCE = _FEAST**2 * _FEAST_CHANCE + 1 - _FEAST_CHANCE - _FEAST_MEAN**2

_EXERCISES = (
    Question(
        _(
            "{hunters} hunters bring {hauls}. What is the probability of **at least {sure}** meat?",
            hunters=PARTY,
            hauls=_TOLD,
            sure=SURE,
        ),
        odds.at_least(SURE, PARTY),
        _(
            "{enough} of the {total} grounds give that much.",
            enough=odds.at_least(SURE, PARTY) * _EVERY,
            total=_EVERY,
        ),
        _("Count the grounds that give {sure} or more.", sure=SURE),
        [
            (
                Fraction(_HAULS[SURE], _EVERY),
                _("“At least” means {sure}, and also more than that.", sure=SURE),
            ),
            (Fraction(len(_HAULS) - 1, len(_HAULS)), _("The hauls are not equally likely.")),
        ],
    ),
    Question(
        _(
            "Only **{hunters} hunters** go, so they carry {hunters} meat at most. What is their "
            "expected haul?",
            hunters=_FEWER,
        ),
        odds.expected(_FEWER),
        _("{terms}. Now gathering is better.", terms=odds.weighted_sum(_FEWER)),
        _("Multiply each haul by its probability, and add."),
        [
            (Fraction(1 + _FEWER, 2), _("That treats the hauls as equally likely. Weigh them.")),
            (_FEWER, _("That is the likeliest haul, but the poor grounds pull the average down.")),
            (_MEAN, _("That is for {hunters} hunters.", hunters=PARTY)),
        ],
        "amount",
    ),
    Question(
        _(
            "{hunters} hunters go out on {days} days. How much meat do you expect in all?",
            hunters=PARTY,
            days=_DAYS,
        ),
        _DAYS * _MEAN,
        _("{days} × {mean}: expected values add up.", days=_DAYS, mean=decimal(_MEAN)),
        _("What do you expect from one day?"),
        [
            (_DAYS * round(_MEAN), _("Do not round an expected value to a haul that can happen.")),
            (_DAYS * PARTY, _("That is the most that they could bring.")),
        ],
        "count",
    ),
    Question(
        _(
            "A new card gives {feast} meat with probability {feast_chance}, and otherwise 1. What "
            "is its expected value?",
            feast=_FEAST,
            feast_chance=_FEAST_CHANCE,
        ),
        _FEAST_MEAN,
        notation(
            "{feast} × {feast_chance} + 1 × {otherwise}.",
            feast=_FEAST,
            feast_chance=_FEAST_CHANCE,
            otherwise=1 - _FEAST_CHANCE,
        ),
        _("Multiply each value by its probability, and add."),
        [
            (Fraction(_FEAST + 1, 2), _("That treats the two as equally likely. Weigh them.")),
            (_FEAST * _FEAST_CHANCE, _("The poor days bring something too.")),
        ],
        "amount",
    ),
    Question(
        _("What is the standard deviation of that new card?"),
        Fraction(sqrt(_FEAST_VARIANCE)),
        _(
            "The variance is {feast_variance}, and this is its root. An ordinary hunt has only "
            "{deviation}, so the new card is riskier.",
            feast_variance=decimal(_FEAST_VARIANCE),
            deviation=decimal(sqrt(odds.variance(PARTY))),
        ),
        _("Square each distance from the expected value, weigh, add, and take the root."),
        [
            (_FEAST_VARIANCE, _("That is the variance. Take its square root.")),
            (_FEAST - 1, _("That is the range, which takes no notice of the probabilities.")),
        ],
        "amount",
    ),
    Question(
        _(
            "The tribe needs **{sure} food tonight**, and more is of no use. What should it do?",
            sure=SURE,
        ),
        options={
            _("Hunt: the average is higher"): _(
                "A hunt fails {share} of the time, and its extra meat is worth nothing tonight.",
                share=percent(1 - odds.at_least(SURE, PARTY)),
            ),
            pgettext("choice", "Gather"): _("Gathering is sure to be enough, and a hunt is not."),
            _("It makes no difference"): _("Compare the chances of getting enough."),
        },
        answer=pgettext("choice", "Gather"),
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Question(
            _("No hunt ever brings exactly the expected value. So what does that number tell us?"),
            working=_(
                "It is the average over very many hunts: {total} hunts bring about {meat} meat. It "
                "does not foretell any single hunt.",
                total=_EVERY,
                meat=_EVERY * _MEAN,
            ),
        ),
        Question(
            _(
                "When would you take the choice with the lower expected value? Think of the game, "
                "and of real life."
            ),
            working=_(
                "When one bad result costs more than the good ones gain, such as a tribe that must "
                "eat tonight. Insurance is like that: on average you lose money, but you are never "
                "ruined."
            ),
        ),
    ],
    exercises=_EXERCISES,
    story=_(
        "Gathering gives **{sure} food** for sure. Or {hunters} hunters go to a random ground, and "
        "each carries one meat if there is enough. The {total} grounds have **{amounts}** meat.",
        sure=SURE,
        hunters=PARTY,
        total=_EVERY,
        amounts=_AMOUNTS,
    ),
    paper={
        _("Try it"): [
            b.text(
                _(
                    "Hunt for {trials} days, and write down each haul. What is your average?",
                    trials=BY_HAND,
                )
            ),
            boxes(BY_HAND),
        ],
        _("Simulate"): results_table(
            _("Average, {hunters} hunters", hunters=PARTY),
            _("Average, {hunters} hunters", hunters=_FEWER),
        ),
        _("Work it out"): [
            b.table(
                _(
                    "The haul X of {hunters} hunters. Find E(X), and the standard deviation.",
                    hunters=PARTY,
                ),
                [
                    [_("Haul x"), _("Grounds"), "P(x)", "x × P(x)", "(x − E(X))² × P(x)"],
                    *([name, "", "", "", ""] for name in (*map(str, _HAULS), _("Total"))),
                ],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should know the mean, and probability as a fraction. With no devices, write "
            "the grounds' meat on {total} slips of paper. “Food” is the hunger that the tribe "
            "loses: one for each meat, or {sure} for a {meal}. The lesson leaves out furs, the "
            "rival tribe and the cost of the item, which also count in a real game.",
            total=_EVERY,
            sure=SURE,
            meal=card_text(MEAL),
        ),
        stages={
            "predict": _(
                "Look through the grounds together. Take a vote, and ask one hunter and one "
                "gatherer for their reasons."
            ),
            "play": _(
                "Pairs hunt for {trials} days. Ask who fell behind the gatherer at some time, and "
                "whether that made hunting a bad choice.",
                trials=BY_HAND,
            ),
            "simulate": _(
                "The average settles, but the bars stay spread out. Then send {hunters} hunters, "
                "and watch the answer change.",
                hunters=_FEWER,
            ),
            "derive": _(
                "Pupils fill in the table before each step. In the last step, vote for each need "
                "before you set it."
            ),
            "explain": _("Bring in insurance and lotteries."),
            "practise": _("Leave out the standard deviation if the class has not met it."),
        },
        misconceptions={
            _("The expected value is what will happen."): _(
                "It is an average, and here not even a possible haul."
            ),
            _("Hauls run from 1 to {hunters}, so the average is in the middle.", hunters=PARTY): _(
                "Only if they are equally likely. Count the cards in each pile."
            ),
            _("The grounds average {unlimited} meat.", unlimited=decimal(_UNLIMITED)): _(
                "True, but the hunters cannot carry it all. Work out each haul first, and then the "
                "average."
            ),
            _("I lost, so I chose badly."): _("Judge a choice by what could be known beforehand."),
        },
        worksheet=[
            _("The haul is {hauls}.", hauls=_TOLD),
            notation(
                "E(X) = {terms} = {mean}.", terms=odds.weighted_sum(PARTY), mean=decimal(_MEAN)
            ),
            _(
                "The variance is {variance}, so the standard deviation is about {deviation}.",
                variance=odds.variance(PARTY),
                deviation=decimal(sqrt(odds.variance(PARTY))),
            ),
        ],
        further=[
            _(
                "The tribe needs {hunters} food. Gathering never gives that; a hunt does with "
                "probability {chance}.",
                hunters=PARTY,
                chance=both_ways(odds.at_least(PARTY, PARTY)),
            )
        ],
    ),
)
