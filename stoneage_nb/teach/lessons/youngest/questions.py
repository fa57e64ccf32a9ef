from fractions import Fraction

from stoneage_nb.analysis.intervals import Z
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.handouts import Guidance, boxes, lines
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Prediction, Sum
from stoneage_nb.teach.lessons.base import BY_HAND, Texts, results_table
from stoneage_nb.teach.lessons.trials import SIZES
from stoneage_nb.teach.lessons.valley import PLAYERS, TITLE
from stoneage_nb.teach.lessons.youngest.odds import LEVEL, fair_wins, margin

FAIR = Fraction(1, PLAYERS)
GUESS = Prediction(
    "What does going first do for the youngest?",
    ("A big edge", "A small edge", "Nothing at all", "A handicap"),
)

_STREAK, _WINS, _GAMES, _P = 3, 144, 400, 0.02
_SHARE = _WINS / _GAMES
_MARGIN = margin(_SHARE, _GAMES)
_RANGE = f"{percent(_SHARE - _MARGIN)} to {percent(_SHARE + _MARGIN)}"
_HALF = sum(fair_wins(BY_HAND, PLAYERS)[BY_HAND // 2 :])
_MARGINS = [f"{decimal(100 * margin(float(FAIR), n), 1)} points at {n:,}" for n in SIZES[1:]]

_EXERCISES = (
    Sum(
        f"In a fair game for {PLAYERS}, what is the probability that the youngest wins the first "
        f"{_STREAK} games?",
        FAIR**_STREAK,
        f"The games are independent, so multiply {FAIR} by itself, once for each.",
        "What is the chance for one game? Multiply along the path.",
        [
            (FAIR, "That is for one game."),
            (Fraction(1, 2) ** _STREAK, f"There are {PLAYERS} players, so a win is no coin toss."),
            (FAIR / _STREAK, f"Multiply by {FAIR} once for each game."),
        ],
    ),
    Sum(
        f"The youngest wins {_WINS} of {_GAMES} games. With that share as s, what is the margin of "
        f"error, {Z:.2f} × √(s × (1 − s) ÷ n)?",
        Fraction(_MARGIN),
        f"The share is {decimal(_SHARE)}, so the interval is {_RANGE}.",
        f"s is {_WINS} ÷ {_GAMES}, and n is the number of games.",
        [
            (Fraction(_MARGIN / Z), f"That is the standard error. Multiply it by {Z:.2f}."),
            (Fraction(2 * _MARGIN), "That is the interval's whole width. The margin is half."),
            (Fraction(_WINS, _GAMES), "That is the share itself. How far off might it be?"),
        ],
    ),
    Choice(
        f"A fair share is {percent(FAIR)}. What do those {_GAMES} games show?",
        {
            "The youngest has an edge": "A fair share lies inside the interval, so luck could "
            "easily have done this.",
            "The game is fair": "The interval holds unfair values too. No evidence of an edge is "
            "not evidence of none.",
            "We cannot tell yet": f"{_RANGE} holds both a fair share and a real edge.",
        },
        "We cannot tell yet",
    ),
    Sum(
        f"How many games in all would make that margin half as large as with {_GAMES}?",
        _GAMES * 2**2,
        "The margin shrinks with the square root of the number of games.",
        "Look at where n stands in the formula.",
        [
            (_GAMES * 2, "n is under a square root, so doubling it is not enough."),
            (_GAMES // 2, "Fewer games make the margin larger."),
        ],
        "count",
    ),
    Choice(
        f"Another experiment gives a p-value of {percent(_P)}. That is the chance…",
        {
            "that the game is fair": "The p-value starts by supposing that the game is fair, so it "
            "cannot also be the chance of that.",
            "of a result this far off, if the game is fair": "It is P(such a result | fair), and "
            "not P(fair | this result).",
            "by which the youngest is ahead": "That is the size of the edge, which the interval "
            "tells you.",
        },
        "of a result this far off, if the game is fair",
    ),
    Sum(
        f"{round(3 / LEVEL)} pupils each test a perfectly fair game, and report an edge or a "
        f"handicap if p is under {percent(LEVEL)}. About how many will report one?",
        round(round(3 / LEVEL) * LEVEL),
        f"A fair game gives such a p-value about {percent(LEVEL)} of the time.",
        f"How often does luck alone give a p-value under {percent(LEVEL)}?",
        [(0, "Rare results do happen when many people try.")],
        "count",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Discussion(
            f"The youngest won {BY_HAND // 2} of one pair's {BY_HAND} games. They say that this "
            "proves an edge. What do you answer?",
            f"In a fair game, {percent(_HALF)} of pairs see that many wins or more. In a whole "
            "class somebody probably will. It takes far more games to tell a small edge from luck.",
        ),
        Discussion(
            "In one family the youngest hardly ever wins. Does that show that going first is bad? "
            "How would you find out?",
            "No: the youngest may simply play less well, so age and seat are mixed up. Draw lots "
            "for who starts, and compare the games that a person starts with those that they do "
            "not. Our bots all play alike, so only the seat differs, but people are not bots.",
        ),
    ],
    exercises=_EXERCISES,
    story=f"In {TITLE} the youngest goes first. In a fair game, each of {PLAYERS} equally good "
    f"players wins **{percent(FAIR)}** of the time.",
    paper={
        "Try it": [
            b.text(f"Let the bots play {BY_HAND} games. Tick each that the youngest wins."),
            boxes(BY_HAND),
            b.text("What are the fewest and the most wins in your class?"),
            lines(1),
        ],
        "Simulate": results_table("Youngest's share", "95% interval", "Fair share inside?"),
        "Work it out": [
            b.text(
                f"For your largest run, work out the margin of error, {Z:.2f} × √(s × (1 − s) ÷ n)."
                " Copy the p-value, and write your conclusion in one sentence."
            ),
            lines(3),
        ],
    },
    guidance=Guidance(
        before="Pupils should know relative frequency (lesson 1) and square roots. A trial is a "
        "whole game between copies of the basic bot, so the largest run takes some seconds. Nobody "
        "knows the youngest's exact chance; what is exact is how a fair game behaves. Pupils get "
        "different games, and so the class will disagree. That is the lesson.",
        stages={
            "predict": "Ask which games pupils like to start, and how they would settle a quarrel "
            "about it.",
            "play": "Make a dot plot of every pair's wins on the board. Ask the pairs at both ends "
            "what they would conclude.",
            "simulate": "After each size, count the hands of those whose interval leaves out the "
            "fair share. The edge is small: expect most to find it only in the largest run. "
            "Then tick **Draw lots**: that game is exactly fair, and is our control.",
            "derive": "Begin with a small run and go up. The same distance in points becomes more "
            "and more surprising.",
            "explain": "Ask whether an edge of this size would matter to a family on one evening.",
            "practise": "Exercises 2 to 4 belong together.",
        },
        misconceptions={
            "The youngest won most, so there is an edge.": "Somebody has to win most. Look at the "
            "class's dot plot.",
            "Not significant, so the game is fair.": "A wide interval holds unfair values too.",
            "p is the chance that the game is fair.": "That swaps the condition, as in lesson 4.",
            "Significant means large.": "With enough games a tiny edge is significant. Read its "
            "size from the interval.",
            "I will run it again until it is significant.": "Then a false alarm is certain in the "
            "end. Fix the number of games first.",
        },
        worksheet=[
            f"A fair game gives about {decimal(BY_HAND * FAIR, 1)} wins in {BY_HAND}.",
            f"Near a fair share, the margin of error is {'; '.join(_MARGINS)} games.",
            "Conclusions differ. A good one gives the interval, the number of games and the bots.",
        ],
        further=["Pool the class's largest runs, and work out the margin of error of the total."],
    ),
)
