"""Lab 1 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Sum
from stoneage_nb.teach.labs.readouts import share


class Words:
    goals: ClassVar[Sequence[str]] = (
        "Turn “luck or skill?” into a number that can be measured.",
        "Read a win rate together with its interval.",
        "Say who a lucky game suits, and who a skilful one does.",
    )

    def discussions(self) -> Sequence[Discussion]:
        return [
            Discussion(
                "Which of the three games would you take to play with a six-year-old? Why?",
                "Gömda dalen, because the weaker player still wins often, so nobody has to lose "
                "on purpose. Paleo is a good answer too: a team shares its mistakes.",
            ),
            Discussion(
                "What is unfair about comparing the games with one careless bot?",
                "A game with more choices gives it more chances to slip, and in Paleo a whole "
                "team is careless. The bots may also play one game better than another. We have "
                "measured these bots in these games, and no more.",
            ),
        ]

    def exercises(self) -> Sequence[Exercise]:
        matches, won, drawn = 200, 110, 20
        choices, slip = 60, Fraction(1, 5)
        win, lose = Fraction(3, 5), Fraction(2, 5)
        return [
            Sum(
                f"Suppose the careful bot wins {won} of {matches} matches and draws {drawn}. "
                "A draw counts as half a win. What is its share?",
                Fraction(won + drawn // 2, matches),
                f"{won} wins and {drawn} halves make {won + drawn // 2}, out of {matches}.",
                "First work out what the draws are worth.",
                [
                    (Fraction(won, matches), "The draws count too, as half a win each."),
                    (Fraction(won + drawn, matches), "A draw is only half a win."),
                    (Fraction(won, matches - drawn), "Keep the draws in, as half a win each."),
                ],
            ),
            Sum(
                f"A bot is {float(slip):.0%} careless, and makes {choices} choices in a game. "
                "How many of them are random, on average?",
                choices * slip,
                f"That is {slip} of {choices}.",
                "Take that share of the choices.",
                [(choices * (1 - slip), "Those are the careful choices.")],
                "count",
            ),
            Sum(
                f"You win {float(win):.0%} of single games against a friend. You play “best of "
                "three”. What is your chance of winning two games before your friend does?",
                win**2 + 2 * win**2 * lose,
                f"Win-win has a chance of {win**2}. Win-lose-win and lose-win-win have "
                f"{win**2 * lose} each. A longer match lets skill count for more.",
                "There are three ways: win-win, win-lose-win and lose-win-win.",
                [
                    (win, "That is one game. A longer match helps the better player."),
                    (win**2, "That is win-win alone. You may also lose a game on the way."),
                    (win**3, "That is winning all three, and two are enough."),
                    (win**2 + win**2 * lose, "The lost game can be the first or the second."),
                ],
            ),
            Choice(
                f"In 100 games the careful bot wins {share(wilson(56, 100))}. What do you know?",
                {
                    "Skill matters here": "Perhaps, but the interval includes an even match.",
                    "The game is pure luck": "Perhaps, but the interval includes a good edge too.",
                    "Too few games to tell": "The interval holds both an even match and an edge.",
                },
                "Too few games to tell",
            ),
            Choice(
                "You play four times as many games. The interval becomes about…",
                {
                    "a quarter as wide": "It narrows more slowly. Try it under Measure.",
                    "half as wide": "Its width goes with one over the square root of the games.",
                    "just as wide": "More games say more. Try it under Measure.",
                },
                "half as wide",
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        head = ("Careless", "Gömda dalen", "Jäger und Späher", "Paleo")
        rows = [(f"{percent}%", "", "", "") for percent in (10, 20, 50)]
        return {
            "Measure": table("The careful bot's wins, each with its interval", [head, *rows]),
            "Play": [text("Name one slip that the bot made. Did it decide the game?"), lines(2)],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            "Pupils need percentages. They need no code and no rules: the table explains itself, "
            "and **Hint** plays along. Lesson 6 explains intervals. The deals are fixed, so a run "
            "the evening before shows you the very figures that the class will get.",
            {
                "hypothesis": "Put games that the class knows on a line from luck to skill. Ask "
                "how one could *measure* a place on that line. Then all lock in a game.",
                "change": "Move the slider to both ends. Ask what the careful bot should win when "
                "neither is careless, and why the bots change seats.",
                "measure": "Run the games together, and read one bar aloud with its interval. "
                "Pairs fill in the worksheet's rows. Press **Other deals** to see the bars wobble.",
                "play": "Gömda dalen fits the time. Let a few pairs try the first turns of the "
                "other two, and report.",
                "conclude": "Count the class's own wins on the board. Then take the two questions.",
                "exercises": "Exercise 3 is the hardest: draw its tree together.",
            },
            {
                "The better player always wins.": "Only in a game with no luck. Point at the bar "
                "for Gömda dalen.",
                "It is above half, so skill matters.": "Not if the interval reaches below half. "
                "Run more games, and see whether it stays.",
                "More skill makes a better game.": "For whom? Ask who would play a second game "
                "after losing ten in a row.",
            },
            [
                "In each game, at what carelessness does the careful bot win three in four?",
                "The notebook's last cells let pupils write a bot of their own.",
            ],
            [
                "Expect Gömda dalen to stay nearest to a coin toss at every setting. In the other "
                "two games a bot that is careless half of the time hardly ever does better."
            ],
        )
