"""Lab 3 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Sum

_ENGINE, _BRAKE = "An engine", "A brake"


class Words:
    goals: ClassVar[Sequence[str]] = (
        "Spot positive and negative feedback in a game's rules.",
        "Use a head start to test whether a lead feeds itself.",
        "Tune a house rule to keep a game close.",
    )

    def discussions(self) -> Sequence[Discussion]:
        return [
            Discussion(
                "Extra points and extra members both help. Why do their curves differ?",
                "Points just lie there: the lead stays about as it began. Members work, so they "
                "turn into new points at every sunset, until hunger and the rival catch up.",
            ),
            Discussion(
                "Invent a rule that helps the tribe that is behind. What could go wrong?",
                "For example: whoever is behind takes one hunger less. If it is too strong, "
                "players stay behind on purpose, and good play early on no longer pays.",
            ),
        ]

    def exercises(self) -> Sequence[Exercise]:
        members, hunger, unplayed = 5, 3, 1
        games, level, held = 100, 20, 52
        lead, rounds = 2, 3
        return [
            Sum(
                "At sunset a tribe scores a point for each member at work, less one for each "
                f"hunger and each unplayed character. It has {members} members, {hunger} hunger "
                f"and {unplayed} character. What does it score?",
                members - hunger - unplayed,
                f"{members} − {hunger} − {unplayed}: the brake takes most of what members earn.",
                "Start with the members, and take two things away.",
                [
                    (members - hunger, "The unplayed character costs a point too."),
                    (members, "Hunger and unplayed characters cost points."),
                ],
                "count",
            ),
            Sum(
                f"Suppose {level} of {games} games are level at halfway. In the others, the "
                f"leader goes on to win {held}. How often does a halfway leader win?",
                Fraction(held, games - level),
                f"Only {games - level} games have a leader, and {held} of those leaders win.",
                "How many games have a leader at all?",
                [(Fraction(held, games), "A level game has no leader, so leave those out.")],
            ),
            Sum(
                f"In a game with no brake, a lead doubles every round. It starts at {lead} "
                f"points. How large is it after {rounds} rounds?",
                lead * 2**rounds,
                f"It goes {', '.join(str(lead * 2**n) for n in range(rounds + 1))}.",
                "Double it once for each round.",
                [
                    (lead * 2 * rounds, "Each round doubles the new lead, not the first one."),
                    (lead * 2 ** (rounds - 1), "That is one round too few."),
                ],
                "count",
            ),
            Choice(
                "In a racing game, whoever is last gets the best boosts. Which loop is that?",
                {
                    _ENGINE: "An engine would give the boosts to the leader.",
                    _BRAKE: "Falling behind brings help, so gaps shrink.",
                },
                _BRAKE,
            ),
            Choice(
                "Halfway leaders win most games. Does that prove that a lead feeds itself?",
                {
                    "Yes": "A leader has less far to go, even if the lead never grows.",
                    "No": "A lead that only stays as it is wins too. Watch whether it grows.",
                },
                "No",
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        head = ("Head start", "Hunger limit", "Lead at halfway", "At the end", "Wins, interval")
        tried = (("2 members", "8"), ("2 members", "5"), ("3 points", "8"), ("Your choice", ""))
        return {
            "Measure": table("The first tribe", [head, *((*one, "", "", "") for one in tried)]),
            "Play": [text("When did the game feel decided, if ever? Why then?"), lines(2)],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            "Pupils need to read a line chart. Show one sunset of Jäger und Späher first: members "
            "score, and then get hungry. The deals are fixed, so a run the evening before shows "
            "you the very figures that the class will get.",
            {
                "hypothesis": "Ask for a game that was decided long before it ended, and why. "
                "Follow both loops with a finger, and let all lock in a curve.",
                "change": "Ask why we give a head start, and do not just watch who leads.",
                "measure": "Run it as it stands, and read the left chart with the right one: the "
                "lead flattens as the extra members dwindle. Pairs fill in the other rows.",
                "play": "A whole game is too long; two sunsets are enough. Half of the class "
                "starts behind, and half ahead.",
                "conclude": "Hear both halves of the class. Then collect catch-up rules.",
                "exercises": "Exercise 5 is the heart of the lab: take it together.",
            },
            {
                "Positive feedback is good, negative is bad.": "The words give the direction. "
                "Positive widens a gap, and negative narrows it.",
                "The leader usually wins, so leaders run away.": "Give extra points only. That "
                "tribe usually wins, but its lead hardly grows.",
                "A higher hunger limit must change a lot.": "These bots seldom get so hungry. A "
                "rule that nobody meets changes nothing.",
            },
            [
                "Find settings in which the extra members are hardly worth having.",
                "Name an engine and a brake outside games: savings, rabbits, a thermostat.",
            ],
            [
                "Expect the lead from extra members to grow in the first half and level off in "
                "the second, and to end lower with the lower hunger limit. A lead of extra points "
                "stays about where it began."
            ],
        )
