from fractions import Fraction

from stoneage_nb.core.messages import _, card_text
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.illustrated import Texts
from stoneage_nb.teach.lessons.valley import BOX, CARDS, HAND, HEROES, PLAYERS, STONE

CHANCE = Fraction(HAND, CARDS)
GUESS = Question(
    _(
        "You get {hand} of the {cards} cards. How likely is it that the {stone} is among them?",
        hand=HAND,
        cards=CARDS,
        stone=card_text(STONE),
    ),
    kind="chance",
)

_HERO, _COPIES = card_text(HEROES[0]), BOX.counts[HEROES[0]]
_SEEN, _DEALT, _DEALS, _TABLE, _DRY = 26, 200, 20 * CARDS, 4, 12

_EXERCISES = (
    Question(
        _(
            "There are {copies} {hero} cards among the {cards}. You draw one card. What is the "
            "probability that it is {hero}?",
            copies=_COPIES,
            hero=_HERO,
            cards=CARDS,
        ),
        Fraction(_COPIES, CARDS),
        _(
            "{copies} of the {cards} equally likely cards are {hero}.",
            copies=_COPIES,
            cards=CARDS,
            hero=_HERO,
        ),
        _("Divide the cards that you want by all the cards."),
        [
            (
                Fraction(1, CARDS),
                _("That is one particular card, but any of {copies} will do.", copies=_COPIES),
            ),
            (
                Fraction(_COPIES, CARDS - _COPIES),
                _(
                    "You divided by the other cards. Divide by all cards, {hero} included.",
                    hero=_HERO,
                ),
            ),
            (
                Fraction(1, len(BOX.counts)),
                _("The kinds of card are not equally likely, since some have more copies."),
            ),
        ],
    ),
    Question(
        _("What is the probability that the Stone is **not** in your hand of {hand}?", hand=HAND),
        1 - CHANCE,
        _(
            "{others} of the {cards} places are not yours. The two chances add up to 1.",
            others=CARDS - HAND,
            cards=CARDS,
        ),
        _("Count the places that are not in your hand."),
        [
            (CHANCE, _("That is the chance that you do get it. What is left of the whole?")),
            (
                Fraction(CARDS - 1, CARDS),
                _("That is for one card, and you hold {hand}.", hand=HAND),
            ),
        ],
    ),
    Question(
        _(
            "A class deals {dealt} hands and finds the Stone in {seen}. What is the relative "
            "frequency of the Stone?",
            dealt=_DEALT,
            seen=_SEEN,
        ),
        Fraction(_SEEN, _DEALT),
        _(
            "It happened in {seen} of {dealt} deals: near the probability, but not equal to it.",
            seen=_SEEN,
            dealt=_DEALT,
        ),
        _("Divide the hands with the Stone by all the hands."),
        [
            (CHANCE, _("That is the probability. A relative frequency is what really happened.")),
            (
                Fraction(_SEEN, _DEALT - _SEEN),
                _("Divide by all the deals, not just by the misses."),
            ),
        ],
    ),
    Question(
        _(
            "You are dealt {deals} hands. About how many would you expect to hold the Stone?",
            deals=_DEALS,
        ),
        _DEALS * CHANCE,
        _(
            "{deals} × {chance}. A real count will be near this, and seldom just this.",
            deals=_DEALS,
            chance=CHANCE,
        ),
        _("Multiply the number of deals by the chance in one deal."),
        [
            (
                Fraction(_DEALS, CARDS),
                _("That is for hands of one card. Yours have {hand}.", hand=HAND),
            ),
            (
                Fraction(_DEALS, HAND),
                _("The chance is {chance}, not 1/{hand}.", chance=CHANCE, hand=HAND),
            ),
        ],
        "count",
    ),
    Question(
        _(
            "{players} players get {hand} cards each. What is the probability that **somebody** is "
            "dealt the Stone?",
            players=_TABLE,
            hand=HAND,
        ),
        _TABLE * CHANCE,
        _(
            "{players} × {hand} = {dealt} of the {cards} places are in a hand.",
            players=_TABLE,
            hand=HAND,
            dealt=_TABLE * HAND,
            cards=CARDS,
        ),
        _("How many of the places are in somebody's hand?"),
        [
            (CHANCE, _("That is one player's chance. Any of the hands will do.")),
            (Fraction(1, _TABLE), _("Not every card is dealt, so count places, not players.")),
            (Fraction(_TABLE, CARDS), _("Each player has {hand} places, not one.", hand=HAND)),
            (
                1,
                _(
                    "{left} cards are not dealt, and the Stone may be one of them.",
                    left=CARDS - _TABLE * HAND,
                ),
            ),
        ],
    ),
    Question(
        _(
            "You have had {deals} deals in a row without the Stone. Your chance in the next is…",
            deals=_DRY,
        ),
        options={
            _("higher: it is due"): _(
                "The cards are shuffled anew, and do not know what came before."
            ),
            _("the same as ever"): _("Every shuffle starts afresh, at {chance}.", chance=CHANCE),
            _("lower: I am unlucky"): (
                _(
                    "Such a run is ordinary: its chance is {chance}. It says nothing about the "
                    "next shuffle.",
                    chance=percent((1 - CHANCE) ** _DRY),
                )
            ),
        },
        answer=_("the same as ever"),
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Question(
            _(
                "You and your neighbour each dealt {trials} hands, and got different results. Did "
                "one of you do it wrong? How could you get a better estimate together?",
                trials=BY_HAND,
            ),
            working=_(
                "Nobody did it wrong: results differ by luck, and in only {trials} deals one Stone "
                "more changes the share by {gap} points. Add up all your Stones and all your "
                "deals, since more trials give a steadier estimate.",
                trials=BY_HAND,
                gap=decimal(100 / BY_HAND),
            ),
        ),
        Question(
            _("Why does your chance stay the same when more people play?"),
            working=_(
                "You still get {hand} of the {cards} places. It makes no difference to you whether "
                "the other cards lie in hands or in the pile.",
                hand=HAND,
                cards=CARDS,
            ),
        ),
    ],
    exercises=_EXERCISES,
    paper={
        _("Try it"): [
            b.text(
                _(
                    "Shuffle and deal {trials} hands. Tick each one that holds the Stone.",
                    trials=BY_HAND,
                )
            ),
            boxes(BY_HAND),
            b.table(
                _("Count up"),
                [
                    ["", _("Deals"), _("With the Stone"), _("Relative frequency")],
                    [_("Me"), "", "", ""],
                    [_("The whole class"), "", "", ""],
                ],
            ),
        ],
        _("Simulate"): results_table(_("First run"), _("Second run")),
        _("Work it out"): [
            b.text(
                _("Each box is a place where the Stone may be. Shade yours, and find P(Stone).")
            ),
            boxes(CARDS),
            lines(1),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should be able to turn a fraction into a decimal and a percentage. Nobody "
            "needs to know the game. With no devices, give each pair {cards} playing cards, of "
            "which one ace is the Stone.",
            cards=CARDS,
        ),
        stages={
            "predict": _(
                "Read the story aloud. Ask for something that never happens and something that "
                "always does, then have everyone lock in a guess. Collect the lowest and highest."
            ),
            "play": _(
                "Pairs deal {trials} hands. Write each pair's count on the board, ask who is "
                "right, and then add them all up. In a class, **Our trials** shows the sum.",
                trials=BY_HAND,
            ),
            "simulate": _(
                "Run the smallest size several times with **Run again**, then each larger one. Ask "
                "what changes. Let the class guess where the line will settle."
            ),
            "derive": _(
                "Let pupils count the places before you show the fraction. Take a vote on what "
                "more players will do, and then move that slider."
            ),
            "explain": _("Compare with the predictions. Pairs talk through both questions."),
            "practise": _("Pupils work alone. End by discussing the last exercise together."),
        },
        misconceptions={
            _("Either I get it or I don't, so it is fifty-fifty."): _(
                "Two outcomes need not be equally likely. Point at the class's tally, and then at "
                "the places."
            ),
            _("With {players} players it is one in {players}.", players=PLAYERS): _(
                "That would hold if all cards were dealt. Here {left} stay in the pile.",
                left=CARDS - PLAYERS * HAND,
            ),
            _("It is due now."): _(
                "A shuffle has no memory. Early luck is not paid back; it is swamped by the many "
                "trials that follow."
            ),
            _("I never got it, so it is impossible."): _(
                "About {never} of pairs see no Stone in {trials} deals.",
                never=percent((1 - CHANCE) ** BY_HAND),
                trials=BY_HAND,
            ),
        },
        worksheet=[
            _(
                "Expect about {expected} Stones in {trials} deals.",
                expected=decimal(BY_HAND * CHANCE, 1),
                trials=BY_HAND,
            ),
            _(
                "Any {hand} of the {cards} boxes are shaded: P(Stone) = {chance}.",
                hand=HAND,
                cards=CARDS,
                chance=both_ways(CHANCE),
            ),
        ],
        further=[
            _(
                "How large would a hand have to be for a better than even chance? ({cards} cards.)",
                cards=CARDS // 2 + 1,
            ),
            _(
                "In the notebook, pupils write the experiment in Python, and wire a "
                "slider of their own to the lesson."
            ),
        ],
    ),
)
