from fractions import Fraction

from stoneage_nb.analysis.intervals import Z
from stoneage_nb.core.messages import _
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.handouts import boxes, lines
from stoneage_nb.teach.classroom.numbers import decimal, percent
from stoneage_nb.teach.classroom.outline import Guidance
from stoneage_nb.teach.lessons.base import BY_HAND, results_table
from stoneage_nb.teach.lessons.illustrated import Texts
from stoneage_nb.teach.lessons.trials import SIZES
from stoneage_nb.teach.lessons.valley import PLAYERS, TITLE
from stoneage_nb.teach.lessons.youngest.odds import LEVEL, fair_wins, margin

FAIR = Fraction(1, PLAYERS)
GUESS = Question(
    _("What does going first do for the youngest?"),
    options=(_("A big edge"), _("A small edge"), _("Nothing at all"), _("A handicap")),
)

_STREAK, _WINS, _GAMES, _P = 3, 144, 400, 0.02
_SHARE = _WINS / _GAMES
_MARGIN = margin(_SHARE, _GAMES)
_LOW, _HIGH = percent(_SHARE - _MARGIN), percent(_SHARE + _MARGIN)
_HALF = sum(fair_wins(BY_HAND, PLAYERS)[BY_HAND // 2 :])
_MARGINS = [decimal(100 * margin(float(FAIR), games), 1) for games in SIZES[1:]]
_TESTERS = round(3 / LEVEL)

_EXERCISES = (
    Question(
        _(
            "In a fair game for {players}, what is the probability that the youngest wins the "
            "first {streak} games?",
            players=PLAYERS,
            streak=_STREAK,
        ),
        FAIR**_STREAK,
        _("The games are independent, so multiply {fair} by itself, once for each.", fair=FAIR),
        _("What is the chance for one game? Multiply along the path."),
        [
            (FAIR, _("That is for one game.")),
            (
                Fraction(1, 2) ** _STREAK,
                _("There are {players} players, so a win is no coin toss.", players=PLAYERS),
            ),
            (FAIR / _STREAK, _("Multiply by {fair} once for each game.", fair=FAIR)),
        ],
    ),
    Question(
        _(
            "The youngest wins {wins} of {games} games. With that share as s, what is the margin "
            "of error, {z:.2f} × √(s × (1 − s) ÷ n)?",
            wins=_WINS,
            games=_GAMES,
            z=Z,
        ),
        Fraction(_MARGIN),
        _(
            "The share is {share}, so the interval is {low} to {high}.",
            share=decimal(_SHARE),
            low=_LOW,
            high=_HIGH,
        ),
        _("s is {wins} ÷ {games}, and n is the number of games.", wins=_WINS, games=_GAMES),
        [
            (Fraction(_MARGIN / Z), _("That is the standard error. Multiply it by {z:.2f}.", z=Z)),
            (Fraction(2 * _MARGIN), _("That is the interval's whole width. The margin is half.")),
            (Fraction(_WINS, _GAMES), _("That is the share itself. How far off might it be?")),
        ],
    ),
    Question(
        _(
            "A fair share is {fair}. What do those {games} games show?",
            fair=percent(FAIR),
            games=_GAMES,
        ),
        options={
            _("The youngest has an edge"): _(
                "A fair share lies inside the interval, so luck could easily have done this."
            ),
            _("The game is fair"): _(
                "The interval holds unfair values too. No evidence of an edge is not evidence of "
                "none."
            ),
            _("We cannot tell yet"): _(
                "{low} to {high} holds both a fair share and a real edge.", low=_LOW, high=_HIGH
            ),
        },
        answer=_("We cannot tell yet"),
    ),
    Question(
        _(
            "How many games in all would make that margin half as large as with {games}?",
            games=_GAMES,
        ),
        _GAMES * 2**2,
        _("The margin shrinks with the square root of the number of games."),
        _("Look at where n stands in the formula."),
        [
            (_GAMES * 2, _("n is under a square root, so doubling it is not enough.")),
            (_GAMES // 2, _("Fewer games make the margin larger.")),
        ],
        "count",
    ),
    Question(
        _(
            "Another experiment gives a p-value of {p_value}. That is the chance…",
            p_value=percent(_P),
        ),
        options={
            _("that the game is fair"): _(
                "The p-value starts by supposing that the game is fair, so it cannot also be the "
                "chance of that."
            ),
            _("of a result this far off, if the game is fair"): _(
                "It is P(such a result | fair), and not P(fair | this result)."
            ),
            _("by which the youngest is ahead"): _(
                "That is the size of the edge, which the interval tells you."
            ),
        },
        answer=_("of a result this far off, if the game is fair"),
    ),
    Question(
        _(
            "{testers} pupils each test a perfectly fair game, and report an edge or a handicap if "
            "p is under {level}. About how many will report one?",
            testers=_TESTERS,
            level=percent(LEVEL),
        ),
        round(_TESTERS * LEVEL),
        _("A fair game gives such a p-value about {level} of the time.", level=percent(LEVEL)),
        _("How often does luck alone give a p-value under {level}?", level=percent(LEVEL)),
        [(0, _("Rare results do happen when many people try."))],
        "count",
    ),
)

TEXTS = Texts(
    predictions=[GUESS],
    discussions=[
        Question(
            _(
                "The youngest won {wins} of one pair's {trials} games. They say that this proves "
                "an edge. What do you answer?",
                wins=BY_HAND // 2,
                trials=BY_HAND,
            ),
            working=_(
                "In a fair game, {half} of pairs see that many wins or more. In a whole class "
                "somebody probably will. It takes far more games to tell a small edge from luck.",
                half=percent(_HALF),
            ),
        ),
        Question(
            _(
                "In one family the youngest hardly ever wins. Does that show that going first is "
                "bad? How would you find out?"
            ),
            working=_(
                "No: the youngest may simply play less well, so age and seat are mixed up. Draw "
                "lots for who starts, and compare the games that a person starts with those that "
                "they do not. Our bots all play alike, so only the seat differs, but people are "
                "not bots."
            ),
        ),
    ],
    exercises=_EXERCISES,
    story=_(
        "In {game} the youngest goes first. In a fair game, each of {players} equally good players "
        "wins **{fair}** of the time.",
        game=TITLE,
        players=PLAYERS,
        fair=percent(FAIR),
    ),
    paper={
        _("Try it"): [
            b.text(
                _(
                    "Let the bots play {trials} games. Tick each that the youngest wins.",
                    trials=BY_HAND,
                )
            ),
            boxes(BY_HAND),
            b.text(_("What are the fewest and the most wins in your class?")),
            lines(1),
        ],
        _("Simulate"): results_table(
            _("Youngest's share"), _("95% interval"), _("Fair share inside?")
        ),
        _("Work it out"): [
            b.text(
                _(
                    "For your largest run, work out the margin of error, {z:.2f} × √(s × (1 − s) ÷ "
                    "n). Copy the p-value, and write your conclusion in one sentence.",
                    z=Z,
                )
            ),
            lines(3),
        ],
    },
    guidance=Guidance(
        before=_(
            "Pupils should know relative frequency (lesson 1) and square roots. A trial is a whole "
            "game between copies of the basic bot, so the largest run takes some seconds. Nobody "
            "knows the youngest's exact chance; what is exact is how a fair game behaves. Pupils "
            "get different games, and so the class will disagree. That is the lesson."
        ),
        stages={
            "predict": _(
                "Ask which games pupils like to start, and how they would settle a quarrel about "
                "it."
            ),
            "play": _(
                "Make a dot plot of every pair's wins on the board. Ask the pairs at both ends "
                "what they would conclude."
            ),
            "simulate": _(
                "After each size, count the hands of those whose interval leaves out the fair "
                "share. The edge is small: expect most to find it only in the largest run. Then "
                "tick **Draw lots**: that game is exactly fair, and is our control."
            ),
            "derive": _(
                "Begin with a small run and go up. The same distance in points becomes more and "
                "more surprising."
            ),
            "explain": _(
                "Ask whether an edge of this size would matter to a family on one evening."
            ),
            "practise": _("Exercises 2 to 4 belong together."),
        },
        misconceptions={
            _("The youngest won most, so there is an edge."): _(
                "Somebody has to win most. Look at the class's dot plot."
            ),
            _("Not significant, so the game is fair."): _(
                "A wide interval holds unfair values too."
            ),
            _("p is the chance that the game is fair."): _(
                "That swaps the condition, as in lesson 4."
            ),
            _("Significant means large."): _(
                "With enough games a tiny edge is significant. Read its size from the interval."
            ),
            _("I will run it again until it is significant."): _(
                "Then a false alarm is certain in the end. Fix the number of games first."
            ),
        },
        worksheet=[
            _(
                "A fair game gives about {expected} wins in {trials}.",
                expected=decimal(BY_HAND * FAIR, 1),
                trials=BY_HAND,
            ),
            _(
                "Near a fair share, the margin of error is {wide} points at {few:,}; {middling} "
                "points at {more:,}; {narrow} points at {most:,} games.",
                wide=_MARGINS[0],
                few=SIZES[1],
                middling=_MARGINS[1],
                more=SIZES[2],
                narrow=_MARGINS[2],
                most=SIZES[3],
            ),
            _(
                "Conclusions differ. A good one gives the interval, the number of games and the "
                "bots."
            ),
        ],
        further=[
            _("Pool the class's largest runs, and work out the margin of error of the total.")
        ],
    ),
)
