from fractions import Fraction
from itertools import count
from math import comb, perm

from stoneage_nb.core.messages import _, card_text, joined, ngettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import boxes, lines, sketch
from stoneage_nb.teach.classroom.numbers import notation, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.heroes import odds
from stoneage_nb.teach.lessons.heroes.odds import COPIES, HERO_CARDS, KINDS, OTHERS
from stoneage_nb.teach.lessons.illustrated import Texts
from stoneage_nb.teach.lessons.valley import CARDS, HAND, HERO_NAMES, HEROES

CHANCE = odds.all_heroes(HAND)
GUESS = Question(
    _("How likely is it that your {hand} cards hold at least one of each hero?", hand=HAND),
    kind="chance",
)

_FIRST, _SECOND = Fraction(HERO_CARDS, CARDS), Fraction(HERO_CARDS - 1, CARDS - 1)
_HERO, _NONE, _EVERY = card_text(HEROES[1]), odds.none_of(COPIES, HAND), comb(CARDS, HAND)
_NO_HERO = odds.none_of(HERO_CARDS, HAND)
_CASES = odds.cases(HAND)
_WINNING = [case.hands(OTHERS - 1) for case in odds.cases(HAND - 1)]
_TOO_MANY = COPIES**KINDS * comb(CARDS - KINDS, HAND - KINDS)
_ENOUGH = next(size for size in count(KINDS) if 2 * odds.all_heroes(size) > 1)

_EXERCISES = (
    Question(
        _(
            "{hero_cards} of the {cards} cards are heroes. Your first card is a hero. What is the "
            "probability that your second is a hero too, of any kind?",
            hero_cards=HERO_CARDS,
            cards=CARDS,
        ),
        _SECOND,
        _(
            "{heroes_left} heroes are left among {cards_left} cards.",
            heroes_left=HERO_CARDS - 1,
            cards_left=CARDS - 1,
        ),
        _("How many heroes are left, and how many cards?"),
        [
            (_FIRST, _("That would be right if the first card were put back.")),
            (Fraction(HERO_CARDS - 1, CARDS), _("One hero fewer, yes, but also one card fewer.")),
            (Fraction(HERO_CARDS, CARDS - 1), _("One card fewer, yes, and that card was a hero.")),
            (Fraction(HERO_CARDS - COPIES, CARDS - 1), _("The same hero again counts too.")),
        ],
    ),
    Question(
        _("From a full deck, what is the probability that the first two cards are both heroes?"),
        _FIRST * _SECOND,
        notation("{first} × {second}.", first=_FIRST, second=_SECOND),
        _("Multiply along the path: a hero, and then another."),
        [
            (_FIRST**2, _("You used the same chance twice, but the first card is not put back.")),
            (_FIRST + _SECOND, _("You added. For one thing and then another, multiply.")),
            (_SECOND, _("That is the second card alone. The first must be a hero too.")),
        ],
    ),
    Question(
        _(
            "How many different hands of two can be dealt from {cards} cards? Count every copy as "
            "a card of its own.",
            cards=CARDS,
        ),
        comb(CARDS, 2),
        notation("C({cards}, 2) = {cards} × {cards_left} ÷ 2.", cards=CARDS, cards_left=CARDS - 1),
        _("Choose one card and then another. How often have you counted each hand?"),
        [
            (perm(CARDS, 2), _("That counts each hand twice, once in either order.")),
            (CARDS**2, _("A card cannot come twice, and order does not matter.")),
        ],
        "count",
    ),
    Question(
        _(
            "What is the probability of **at least one** hero, of any kind, in a hand of {hand}?",
            hand=HAND,
        ),
        1 - _NO_HERO,
        notation(
            "1 − C({others}, {hand}) ÷ C({cards}, {hand}).", others=OTHERS, hand=HAND, cards=CARDS
        ),
        _("First find the chance of no hero at all."),
        [
            (_NO_HERO, _("That is the chance of no hero. Take it from 1.")),
            (HAND * _FIRST, _("More than certain? Adding counts a hand once for each hero in it.")),
            (1 - (1 - _FIRST) ** HAND, _("That is with each card put back.")),
            (
                Fraction(HERO_CARDS * comb(OTHERS, HAND - 1), _EVERY),
                _("That is exactly one. Two or more count too."),
            ),
        ],
    ),
    Question(
        _("You put each card back before you draw the next. Every hero in one hand becomes…"),
        options={
            _("more likely"): _(
                "A hero that you put back is of no use to you, and can come again."
            ),
            _("just as likely"): _("Putting a card back changes the deck for the next draw."),
            _("less likely"): (
                _(
                    "The cards that you have seen get in the way of those that you need: "
                    "{put_back} against {chance}.",
                    put_back=percent(odds.all_heroes_putting_back(HAND)),
                    chance=percent(CHANCE),
                )
            ),
        },
        answer=_("less likely"),
    ),
    Question(
        _(
            "A challenge. How many hands of {hand} hold every hero **and** the one Magic Stone?",
            hand=HAND,
        ),
        sum(_WINNING),
        _(
            "The spare card is one of the {others} others ({with_other:,} hands) or a second copy "
            "of a hero ({with_copy:,}). That is one deal in {deals}.",
            others=OTHERS - 1,
            with_other=_WINNING[0],
            with_copy=_WINNING[1],
            deals=round(_EVERY / sum(_WINNING)),
        ),
        _("Take two cases: the spare card is a hero, or it is not."),
        [
            (
                COPIES**KINDS * (CARDS - KINDS - 1),
                _("A hand with two copies of a hero is counted twice: either could be the spare."),
            ),
            (_WINNING[0], _("Those have no second copy of a hero. Add the hands that do.")),
            (COPIES**KINDS, _("That chooses the heroes. The hand has one more card.")),
        ],
        "count",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Question(
            _(
                "Someone counts like this: “One of each hero, then any {spare} cards: {copies}³ × "
                "C({cards_left}, {spare}) = {too_many:,}.” Why is that too many?",
                spare=HAND - KINDS,
                copies=COPIES,
                cards_left=CARDS - KINDS,
                too_many=_TOO_MANY,
            ),
            working=_(
                "A hand with two {hero} cards is counted twice: once with each as “the” {hero}, "
                "and the other as a spare card. Cases that do not overlap count each hand once, "
                "and give {wanted:,}.",
                hero=_HERO,
                wanted=int(CHANCE * _EVERY),
            ),
        ),
        Question(
            _("Why are {trials} deals too few to estimate this chance?", trials=BY_HAND),
            working=_(
                "The event is rare. In {never} of such runs it never happens, and the estimate is "
                "0. One hit already makes it {share}.",
                never=percent((1 - CHANCE) ** BY_HAND),
                share=percent(1 / BY_HAND),
            ),
        ),
    ],
    exercises=_EXERCISES,
    story=_(
        "Of the {cards} cards, {copies} each show the heroes {heroes}.",
        cards=CARDS,
        copies=COPIES,
        heroes=HERO_NAMES,
    ),
    paper={
        _("Try it"): [
            b.text(
                _(
                    "Deal {trials} hands. Write down how many different heroes each holds.",
                    trials=BY_HAND,
                )
            ),
            boxes(BY_HAND),
        ],
        _("Simulate"): results_table(_("{hand} cards", hand=HAND), _("Each card put back")),
        _("Work it out"): [
            sketch(
                _(
                    "Draw a tree for a hand of only {kinds} cards, and find P(every hero).",
                    kinds=KINDS,
                )
            ),
            b.table(
                _(
                    "Count the hands of {hand} with every hero. Then divide by all hands.",
                    hand=HAND,
                ),
                [
                    [_("Copies of the heroes"), _("Other cards"), _("Ways to choose"), _("Hands")],
                    *([" + ".join(map(str, c.copies)), str(c.others), "", ""] for c in _CASES),
                ],
            ),
            lines(1),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should know probability trees (lesson 2), have met combinations, and have a "
            "calculator with nCr. With playing cards, use {cards} and let the jacks, queens and "
            "kings be the heroes.",
            cards=CARDS,
        ),
        stages={
            "predict": _(
                "Point out that {first} of the deck is heroes, then collect guesses. Expect most "
                "to be too high.",
                first=percent(_FIRST),
            ),
            "play": _(
                "Pairs deal {trials} hands. Ask who never saw every hero, and what estimate that "
                "would give.",
                trials=BY_HAND,
            ),
            "simulate": _(
                "Go up to the largest size. Have pupils foretell what a larger hand and **Put each "
                "card back** will do before they try."
            ),
            "derive": _(
                "Build the tree together. Do the table's first two rows on the board, and leave "
                "the rest to pupils. At {kinds} cards, the table and the tree agree.",
                kinds=KINDS,
            ),
            "explain": _(
                "Spend the time on the first question: write out one hand that is counted twice."
            ),
            "practise": _("The last exercise is for those who finish early."),
        },
        misconceptions={
            _("The chance is the same for every card."): _(
                "Only before any is seen. Take a hero out of a real deck and count again."
            ),
            _("Multiply the chances of the three heroes."): _(
                "They are not independent, since each takes up a place in the hand. Multiplying "
                "gives {product}.",
                product=percent((1 - _NONE) ** KINDS),
            ),
            _("Pick one of each, and then anything."): _(
                "This counts hands with a repeated hero more than once, and gives {chance}.",
                chance=percent(_TOO_MANY / _EVERY),
            ),
        },
        worksheet=[
            _(
                "With {kinds} cards: {path} ≈ {chance}.",
                kinds=KINDS,
                path=odds.PATH,
                chance=percent(odds.all_heroes(KINDS)),
            ),
            *(
                ngettext(
                    "{copies}: {ways} = {n:,} hand.",
                    "{copies}: {ways} = {n:,} hands.",
                    case.hands(),
                    copies=" + ".join(map(str, case.copies)),
                    ways=joined(case.factors(), " × "),
                )
                for case in _CASES
            ),
            _(
                "Together {wanted:,} of {total:,} hands, or {chance}.",
                wanted=int(CHANCE * _EVERY),
                total=_EVERY,
                chance=percent(CHANCE),
            ),
        ],
        further=[
            _(
                "How many cards give a better than even chance of every hero? ({enough}.)",
                enough=_ENOUGH,
            ),
            _("The notebook finds the same count by complements, with inclusion and exclusion."),
        ],
    ),
)
