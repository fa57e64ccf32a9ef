from fractions import Fraction

from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, boxes, lines
from stoneage_nb.teach.classroom.numbers import both_ways, decimal, percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.valley import BOX, CARDS, HAND, HEROES, PLAYERS, STONE

CHANCE = Fraction(HAND, CARDS)
GUESS = Prediction(
    f"You get {HAND} of the {CARDS} cards. How likely is it that the {STONE} is among them?"
)

_HERO = HEROES[0]
_COPIES = BOX.counts[_HERO]
_SEEN, _DEALT, _DEALS, _TABLE, _DRY = 26, 200, 20 * CARDS, 4, 12

_EXERCISES = (
    Sum(
        f"There are {_COPIES} {_HERO} cards among the {CARDS}. You draw one card. "
        f"What is the probability that it is {_HERO}?",
        Fraction(_COPIES, CARDS),
        f"{_COPIES} of the {CARDS} equally likely cards are {_HERO}.",
        "Divide the cards that you want by all the cards.",
        [
            (Fraction(1, CARDS), f"That is one particular card, but any of {_COPIES} will do."),
            (
                Fraction(_COPIES, CARDS - _COPIES),
                f"You divided by the other cards. Divide by all cards, {_HERO} included.",
            ),
            (
                Fraction(1, len(BOX.counts)),
                "The kinds of card are not equally likely, since some have more copies.",
            ),
        ],
    ),
    Sum(
        f"What is the probability that the Stone is **not** in your hand of {HAND}?",
        1 - CHANCE,
        f"{CARDS - HAND} of the {CARDS} places are not yours. The two chances add up to 1.",
        "Count the places that are not in your hand.",
        [
            (CHANCE, "That is the chance that you do get it. What is left of the whole?"),
            (Fraction(CARDS - 1, CARDS), f"That is for one card, and you hold {HAND}."),
        ],
    ),
    Sum(
        f"A class deals {_DEALT} hands and finds the Stone in {_SEEN}. "
        "What is the relative frequency of the Stone?",
        Fraction(_SEEN, _DEALT),
        f"It happened in {_SEEN} of {_DEALT} deals: near the probability, but not equal to it.",
        "Divide the hands with the Stone by all the hands.",
        [
            (CHANCE, "That is the probability. A relative frequency is what really happened."),
            (Fraction(_SEEN, _DEALT - _SEEN), "Divide by all the deals, not just by the misses."),
        ],
    ),
    Sum(
        f"You are dealt {_DEALS} hands. About how many would you expect to hold the Stone?",
        _DEALS * CHANCE,
        f"{_DEALS} × {CHANCE}. A real count will be near this, and seldom just this.",
        "Multiply the number of deals by the chance in one deal.",
        [
            (Fraction(_DEALS, CARDS), f"That is for hands of one card. Yours have {HAND}."),
            (Fraction(_DEALS, HAND), f"The chance is {CHANCE}, not 1/{HAND}."),
        ],
        "count",
    ),
    Sum(
        f"{_TABLE} players get {HAND} cards each. What is the probability that **somebody** "
        "is dealt the Stone?",
        _TABLE * CHANCE,
        f"{_TABLE} × {HAND} = {_TABLE * HAND} of the {CARDS} places are in a hand.",
        "How many of the places are in somebody's hand?",
        [
            (CHANCE, "That is one player's chance. Any of the hands will do."),
            (Fraction(1, _TABLE), "Not every card is dealt, so count places, not players."),
            (Fraction(_TABLE, CARDS), f"Each player has {HAND} places, not one."),
            (1, f"{CARDS - _TABLE * HAND} cards are not dealt, and the Stone may be one of them."),
        ],
    ),
    Choice(
        f"You have had {_DRY} deals in a row without the Stone. Your chance in the next is…",
        {
            "higher: it is due": "The cards are shuffled anew, and do not know what came before.",
            "the same as ever": f"Every shuffle starts afresh, at {CHANCE}.",
            "lower: I am unlucky": (
                f"Such a run is ordinary: its chance is {percent((1 - CHANCE) ** _DRY)}. "
                "It says nothing about the next shuffle."
            ),
        },
        "the same as ever",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Discussion(
            f"You and your neighbour each dealt {BY_HAND} hands, and got different results. "
            "Did one of you do it wrong? How could you get a better estimate together?",
            f"Nobody did it wrong: results differ by luck, and in only {BY_HAND} deals one Stone "
            f"more changes the share by {decimal(100 / BY_HAND)} points. Add up all your Stones "
            "and all your deals, since more trials give a steadier estimate.",
        ),
        Discussion(
            "Why does your chance stay the same when more people play?",
            f"You still get {HAND} of the {CARDS} places. It makes no difference to you whether "
            "the other cards lie in hands or in the pile.",
        ),
    ],
    exercises=_EXERCISES,
    paper={
        "Try it": [
            b.text(f"Shuffle and deal {BY_HAND} hands. Tick each one that holds the Stone."),
            boxes(BY_HAND),
            b.table(
                "Count up",
                [
                    ["", "Deals", "With the Stone", "Relative frequency"],
                    ["Me", "", "", ""],
                    ["The whole class", "", "", ""],
                ],
            ),
        ],
        "Simulate": results_table("First run", "Second run"),
        "Work it out": [
            b.text("Each box is a place where the Stone may be. Shade yours, and find P(Stone)."),
            boxes(CARDS),
            lines(1),
        ],
    },
    guidance=Guidance(
        before="Pupils should be able to turn a fraction into a decimal and a percentage. Nobody "
        f"needs to know the game. With no devices, give each pair {CARDS} playing cards, of which "
        "one ace is the Stone.",
        stages={
            "predict": "Read the story aloud. Ask for something that never happens and something "
            "that always does, then have everyone lock in a guess. Collect the lowest and highest.",
            "play": f"Pairs deal {BY_HAND} hands. Write each pair's count on the board, ask who is "
            "right, and then add them all up.",
            "simulate": "Run the smallest size several times with **Run again**, then each larger "
            "one. Ask what changes. Untick **Show the exact value** to let the class guess it.",
            "derive": "Let pupils count the places before you show the fraction. Take a vote on "
            "what more players will do, and then move that slider.",
            "explain": "Compare with the predictions. Pairs talk through both questions.",
            "practise": "Pupils work alone. End by discussing the last exercise together.",
        },
        misconceptions={
            "Either I get it or I don't, so it is fifty-fifty.": "Two outcomes need not be equally "
            "likely. Point at the class's tally, and then at the places.",
            f"With {PLAYERS} players it is one in {PLAYERS}.": "That would hold if all cards were "
            f"dealt. Here {CARDS - PLAYERS * HAND} stay in the pile.",
            "It is due now.": "A shuffle has no memory. Early luck is not paid back; it is "
            "swamped by the many trials that follow.",
            "I never got it, so it is impossible.": f"About {percent((1 - CHANCE) ** BY_HAND)} of "
            f"pairs see no Stone in {BY_HAND} deals.",
        },
        worksheet=[
            f"Expect about {decimal(BY_HAND * CHANCE, 1)} Stones in {BY_HAND} deals.",
            f"Any {HAND} of the {CARDS} boxes are shaded: P(Stone) = {both_ways(CHANCE)}.",
        ],
        further=[
            "How large would a hand have to be for a better than even chance? "
            f"({CARDS // 2 + 1} cards.)",
            "In the notebook, pupils count the Stones with one line of Python, and wire a slider "
            "of their own to the lesson.",
        ],
    ),
)
