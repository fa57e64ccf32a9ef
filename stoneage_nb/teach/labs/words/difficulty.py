"""Lab 4 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.games.paleo.options import LEVELS
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Sum
from stoneage_nb.teach.labs.readouts import share


class Words:
    goals: ClassVar[Sequence[str]] = (
        "Set a target for a game's difficulty, and defend it.",
        "Sweep one setting while the others stay as they are.",
        "Use intervals to say which settings could be on target.",
    )

    def discussions(self) -> Sequence[Discussion]:
        return [
            Discussion(
                "Should every level be harder than the one before it?",
                "Mostly, since players improve. But an easier level after a hard one is a rest, "
                "and a good place to teach a new rule. A sudden wall makes people give up.",
            ),
            Discussion(
                "Two settings have the same win rate. Can one still be more fun?",
                "Yes. A loss on the last night feels close, and one on the first day feels "
                "unfair. Look at how games end, and ask whether a better choice would have helped.",
            ),
        ]

    def exercises(self) -> Sequence[Exercise]:
        games, won = 50, 32
        win, tries = Fraction(2, 5), 3
        (little, low), (much, high), target = (2, 40), (8, 70), 60
        between = little + Fraction(target - low, high - low) * (much - little)
        return [
            Sum(
                f"Suppose the bots win {won} of {games} games. What is their win rate?",
                Fraction(won, games),
                f"{won} out of {games}.",
                "Divide the wins by all the games.",
                [(Fraction(won, 100), f"There were {games} games, not a hundred.")],
            ),
            Sum(
                f"Suppose they win {low}% with {little} food and {high}% with {much}, and the line "
                f"between is straight. How much food gives {target}%?",
                between,
                f"Each food adds {(high - low) // (much - little)} points, and you need "
                f"{target - low} more than {little} food gives.",
                "How many points does each food add?",
                [
                    (Fraction(little + much, 2), f"Halfway gives {(low + high) // 2}%."),
                    (between - little, f"That is how much to add to the {little}."),
                ],
                "count",
            ),
            Sum(
                f"A team wins {float(win):.0%} of its games, and gives up after losing its first "
                f"{tries}. What is the chance of that?",
                (1 - win) ** tries,
                f"It loses each game with a chance of {1 - win}, {tries} times over. So a fair "
                "number of teams would put this game away.",
                "Start with the chance of losing one game.",
                [
                    (win**tries, "That is winning all of them."),
                    (1 - win, "That is losing one game."),
                ],
            ),
            Choice(
                f"One level is won {share(wilson(26, games))} of the time, and the next "
                f"{share(wilson(29, games))}. Is the next one easier?",
                {
                    "Yes": "Its rate is higher, but look how far the intervals overlap.",
                    "No": "It could be. The intervals allow either.",
                    "These games cannot tell": "So small a gap needs many more games.",
                },
                "These games cannot tell",
            ),
            Choice(
                "You add food and make the dice harsh, and the win rate stays the same. So…",
                {
                    "neither matters": "Each might matter a lot, in opposite directions.",
                    "they may cancel out": "To find out, change one at a time.",
                },
                "they may cancel out",
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        blank = [""] * len(LEVELS)
        curve = [("Level", *map(str, LEVELS)), ("Wins", *blank), ("Interval", *blank)]
        return {
            "Measure": [
                table("The difficulty curve", curve),
                text("Your target, a setting that could meet it, and its win rate with interval:"),
                lines(2),
            ],
            "Play": [text("Did it feel as hard as the number says? Why, or why not?"), lines(2)],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            "Pupils need percentages, and should know how Paleo is won and lost. A game of Paleo "
            "takes the bots longest, so a sweep of the levels needs up to a minute on a small "
            "computer; its chart grows as it goes. The deals are fixed, so a run the evening "
            "before shows you the very figures that the class will get. The harder levels show "
            "their missions, but no secret card.",
            {
                "hypothesis": "Ask how often they want to win a game that they play together. "
                "There is no right target, only reasons. Then all lock in a guess.",
                "change": "Turn each knob once. Let pupils say which way it should push.",
                "measure": "Sweep the mission cost as it stands, then the level. Each pair picks "
                "a level, and finds a setting that could meet its target.",
                "play": "One day of Paleo is enough. Pairs play the setting that they found.",
                "conclude": "Collect the settings. Many different ones meet the same target.",
                "exercises": "Exercise 3 shows why a first level should be kind.",
            },
            {
                "The curve dips there, so more food is worse.": "Look at the band. A dip inside "
                "it may be luck; press **Other deals**.",
                "We hit the target exactly.": "The estimate did. The true rate is somewhere in "
                "the interval.",
                "People will win as often as the bots.": "We have not measured people. "
                "The order of the settings is likelier to carry over than the rates.",
            },
            [
                "Sweep the variants. Is each as much easier or harder as its text claims?",
                "Find settings that make the last level as easy as the first.",
            ],
            [
                "Expect the last level to be far harder than the first, with neighbours too close "
                "to tell apart in a few dozen games. The mission cost is a big knob, because it is "
                "paid every night. Starting food comes only once, and is a small one."
            ],
        )
