"""Lab 4 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.games.paleo.cards.options import LEVELS
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.labs.readouts import share


class Words:
    goals: Sequence[str] = (
        _("Set a target for a game's difficulty, and defend it."),
        _("Sweep one setting while the others stay as they are."),
        _("Use intervals to say which settings could be on target."),
    )

    def discussions(self) -> Sequence[Question]:
        return [
            Question(
                _("Should every level be harder than the one before it?"),
                working=_(
                    "Mostly, since players improve. But an easier level after a hard one is a "
                    "rest, and a good place to teach a new rule. A sudden wall makes people give "
                    "up."
                ),
            ),
            Question(
                _("Two settings have the same win rate. Can one still be more fun?"),
                working=_(
                    "Yes. A loss on the last night feels close, and one on the first day feels "
                    "unfair. Look at how games end, and ask whether a better choice would have "
                    "helped."
                ),
            ),
        ]

    def exercises(self) -> Sequence[Question]:
        games, won = 50, 32
        win, tries = Fraction(2, 5), 3
        (little, low), (much, high), target = (2, 40), (8, 70), 60
        between = little + Fraction(target - low, high - low) * (much - little)
        return [
            Question(
                _(
                    "Suppose the bots win {won} of {games} games. What is their win rate?",
                    won=won,
                    games=games,
                ),
                Fraction(won, games),
                _("{won} out of {games}.", won=won, games=games),
                _("Divide the wins by all the games."),
                [(Fraction(won, 100), _("There were {games} games, not a hundred.", games=games))],
            ),
            Question(
                _(
                    "Suppose they win {low_rate:.0%} with {little} food and {high_rate:.0%} with "
                    "{much}, and the line between is straight. How much food gives "
                    "{target_rate:.0%}?",
                    low_rate=low / 100,
                    little=little,
                    high_rate=high / 100,
                    much=much,
                    target_rate=target / 100,
                ),
                between,
                _(
                    "Each food adds {slope} points, and you need {needed} more than {little} food "
                    "gives.",
                    slope=(high - low) // (much - little),
                    needed=target - low,
                    little=little,
                ),
                _("How many points does each food add?"),
                [
                    (
                        Fraction(little + much, 2),
                        _("Halfway gives {halfway:.0%}.", halfway=(low + high) / 200),
                    ),
                    (
                        between - little,
                        _("That is how much to add to the {little}.", little=little),
                    ),
                ],
                "count",
            ),
            Question(
                _(
                    "A team wins {win:.0%} of its games, and gives up after losing its first "
                    "{tries}. What is the chance of that?",
                    win=float(win),
                    tries=tries,
                ),
                (1 - win) ** tries,
                _(
                    "It loses each game with a chance of {loss}, {tries} times over. So a fair "
                    "number of teams would put this game away.",
                    loss=1 - win,
                    tries=tries,
                ),
                _("Start with the chance of losing one game."),
                [
                    (win**tries, _("That is winning all of them.")),
                    (1 - win, _("That is losing one game.")),
                ],
            ),
            Question(
                _(
                    "One level is won {first} of the time, and the next {second}. Is the next one "
                    "easier?",
                    first=share(wilson(26, games)),
                    second=share(wilson(29, games)),
                ),
                options={
                    _("Yes"): _("Its rate is higher, but look how far the intervals overlap."),
                    _("No"): _("It could be. The intervals allow either."),
                    _("These games cannot tell"): _("So small a gap needs many more games."),
                },
                answer=_("These games cannot tell"),
            ),
            Question(
                _("You add food and make the dice harsh, and the win rate stays the same. So…"),
                options={
                    _("neither matters"): _("Each might matter a lot, in opposite directions."),
                    _("they may cancel out"): _("To find out, change one at a time."),
                },
                answer=_("they may cancel out"),
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        blank = [""] * len(LEVELS)
        curve = [
            (_("Level"), *map(str, LEVELS)),
            (pgettext("count", "Wins"), *blank),
            (_("Interval"), *blank),
        ]
        return {
            pgettext("stage", "Measure"): [
                table(_("The difficulty curve"), curve),
                text(
                    _("Your target, a setting that could meet it, and its win rate with interval:")
                ),
                lines(2),
            ],
            pgettext("stage", "Play"): [
                text(_("Did it feel as hard as the number says? Why, or why not?")),
                lines(2),
            ],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            _(
                "Pupils need percentages, and should know how Paleo is won and lost. A game of "
                "Paleo takes the bots longest, so a sweep of the levels needs up to a minute on a "
                "small computer; its chart grows as it goes. The deals are fixed, so a run the "
                "evening before shows you the very figures that the class will get. The harder "
                "levels show their missions, but no secret card."
            ),
            {
                "hypothesis": _(
                    "Ask how often they want to win a game that they play together. There is no "
                    "right target, only reasons. Then all lock in a guess."
                ),
                "change": _("Turn each knob once. Let pupils say which way it should push."),
                "measure": _(
                    "Sweep the mission cost as it stands, then the level. Each pair picks a "
                    "level, and finds a setting that could meet its target."
                ),
                "play": _("One day of Paleo is enough. Pairs play the setting that they found."),
                "conclude": _("Collect the settings. Many different ones meet the same target."),
                "exercises": _("Exercise 3 shows why a first level should be kind."),
            },
            {
                _("The curve dips there, so more food is worse."): _(
                    "Look at the band. A dip inside it may be luck; press **Other deals**."
                ),
                _("We hit the target exactly."): _(
                    "The estimate did. The true rate is somewhere in the interval."
                ),
                _("People will win as often as the bots."): _(
                    "We have not measured people. The order of the settings is likelier to carry "
                    "over than the rates."
                ),
            },
            [
                _("Sweep the variants. Is each as much easier or harder as its text claims?"),
                _("Find settings that make the last level as easy as the first."),
            ],
            [
                _(
                    "Expect the last level to be far harder than the first, with neighbours too "
                    "close to tell apart in a few dozen games. The mission cost is a big knob, "
                    "because it is paid every night. Starting food comes only once, and is a "
                    "small one."
                )
            ],
        )
