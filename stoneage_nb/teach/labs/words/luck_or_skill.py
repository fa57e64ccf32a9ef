"""Lab 1 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.core.messages import _, formatted, pgettext
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.labs.readouts import share


class Words:
    goals: Sequence[str] = (
        _("Turn “luck or skill?” into a number that can be measured."),
        _("Read a win rate together with its interval."),
        _("Say who a lucky game suits, and who a skilful one does."),
    )

    def discussions(self) -> Sequence[Question]:
        return [
            Question(
                _("Which of the three games would you take to play with a six-year-old? Why?"),
                working=_(
                    "Gömda dalen, because the weaker player still wins often, so nobody has to "
                    "lose on purpose. Paleo is a good answer too: a team shares its mistakes."
                ),
            ),
            Question(
                _("What is unfair about comparing the games with one careless bot?"),
                working=_(
                    "A game with more choices gives it more chances to slip, and in Paleo a whole "
                    "team is careless. The bots may also play one game better than another. We "
                    "have measured these bots in these games, and no more."
                ),
            ),
        ]

    def exercises(self) -> Sequence[Question]:
        matches, won, drawn = 200, 110, 20
        choices, slip = 60, Fraction(1, 5)
        win, lose = Fraction(3, 5), Fraction(2, 5)
        return [
            Question(
                _(
                    "Suppose the careful bot wins {won} of {matches} matches and draws {drawn}. A "
                    "draw counts as half a win. What is its share?",
                    won=won,
                    matches=matches,
                    drawn=drawn,
                ),
                Fraction(won + drawn // 2, matches),
                _(
                    "{won} wins and {drawn} halves make {score}, out of {matches}.",
                    won=won,
                    drawn=drawn,
                    score=won + drawn // 2,
                    matches=matches,
                ),
                _("First work out what the draws are worth."),
                [
                    (Fraction(won, matches), _("The draws count too, as half a win each.")),
                    (Fraction(won + drawn, matches), _("A draw is only half a win.")),
                    (Fraction(won, matches - drawn), _("Keep the draws in, as half a win each.")),
                ],
            ),
            Question(
                _(
                    "A bot is {slip:.0%} careless, and makes {choices} choices in a game. How "
                    "many of them are random, on average?",
                    slip=float(slip),
                    choices=choices,
                ),
                choices * slip,
                _("That is {slip} of {choices}.", slip=slip, choices=choices),
                _("Take that share of the choices."),
                [(choices * (1 - slip), _("Those are the careful choices."))],
                "count",
            ),
            Question(
                _(
                    "You win {win:.0%} of single games against a friend. You play “best of "
                    "three”. What is your chance of winning two games before your friend does?",
                    win=float(win),
                ),
                win**2 + 2 * win**2 * lose,
                _(
                    "Win-win has a chance of {two}. Win-lose-win and lose-win-win have {three} "
                    "each. A longer match lets skill count for more.",
                    two=win**2,
                    three=win**2 * lose,
                ),
                _("There are three ways: win-win, win-lose-win and lose-win-win."),
                [
                    (win, _("That is one game. A longer match helps the better player.")),
                    (win**2, _("That is win-win alone. You may also lose a game on the way.")),
                    (win**3, _("That is winning all three, and two are enough.")),
                    (win**2 + win**2 * lose, _("The lost game can be the first or the second.")),
                ],
            ),
            Question(
                _(
                    "In 100 games the careful bot wins {rate}. What do you know?",
                    rate=share(wilson(56, 100)),
                ),
                options={
                    _("Skill matters here"): _("Perhaps, but the interval includes an even match."),
                    _("The game is pure luck"): _(
                        "Perhaps, but the interval includes a good edge too."
                    ),
                    _("Too few games to tell"): _(
                        "The interval holds both an even match and an edge."
                    ),
                },
                answer=_("Too few games to tell"),
            ),
            Question(
                _("You play four times as many games. The interval becomes about…"),
                options={
                    _("a quarter as wide"): _("It narrows more slowly. Try it under Measure."),
                    _("half as wide"): _(
                        "Its width goes with one over the square root of the games."
                    ),
                    _("just as wide"): _("More games say more. Try it under Measure."),
                },
                answer=_("half as wide"),
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        head = (_("Careless"), "Gömda dalen", "Jäger und Späher", "Paleo")
        rows = [(formatted(percent / 100, ".0%"), "", "", "") for percent in (10, 20, 50)]
        return {
            pgettext("stage", "Measure"): table(
                _("The careful bot's wins, each with its interval"), [head, *rows]
            ),
            pgettext("stage", "Play"): [
                text(_("Name one slip that the bot made. Did it decide the game?")),
                lines(2),
            ],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            _(
                "Pupils need percentages. They need no code and no rules: the table explains "
                "itself, and **Hint** plays along. Lesson 6 explains intervals. The deals are "
                "fixed, so a run the evening before shows you the very figures that the class "
                "will get."
            ),
            {
                "hypothesis": _(
                    "Put games that the class knows on a line from luck to skill. Ask how one "
                    "could *measure* a place on that line. Then all lock in a game."
                ),
                "change": _(
                    "Move the slider to both ends. Ask what the careful bot should win when "
                    "neither is careless, and why the bots change seats."
                ),
                "measure": _(
                    "Run the games together, and read one bar aloud with its interval. Pairs fill "
                    "in the worksheet's rows. Press **Other deals** to see the bars wobble."
                ),
                "play": _(
                    "Gömda dalen fits the time. Let a few pairs try the first turns of the other "
                    "two, and report."
                ),
                "conclude": _(
                    "Count the class's own wins on the board. Then take the two questions."
                ),
                "exercises": _("Exercise 3 is the hardest: draw its tree together."),
            },
            {
                _("The better player always wins."): _(
                    "Only in a game with no luck. Point at the bar for Gömda dalen."
                ),
                _("It is above half, so skill matters."): _(
                    "Not if the interval reaches below half. Run more games, and see whether it "
                    "stays."
                ),
                _("More skill makes a better game."): _(
                    "For whom? Ask who would play a second game after losing ten in a row."
                ),
            },
            [
                _("In each game, at what carelessness does the careful bot win three in four?"),
                _("The notebook lets pupils write a bot of their own."),
            ],
            [
                _(
                    "Expect Gömda dalen to stay nearest to a coin toss at every setting. In the "
                    "other two games a bot that is careless half of the time hardly ever does "
                    "better."
                )
            ],
        )
