"""Lab 5 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from stoneage_nb.games.paleo.options import die_faces
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Sum


class Words:
    goals: ClassVar[Sequence[str]] = (
        "Write cards in a language that a computer can play.",
        "Find cards that are too weak or too strong, and mend them.",
        "Go round the cycle more than once: change, measure, play.",
    )

    def discussions(self) -> Sequence[Discussion]:
        return [
            Discussion(
                "What did you learn by playing that the bots could not tell you?",
                "Whether a card is understood, whether its name fits what it does, and whether "
                "choosing between its options is interesting. Bots only count wins.",
            ),
        ]

    def exercises(self) -> Sequence[Exercise]:
        die = die_faces("")
        just_one = Fraction(die.count((1, 0, 0)), len(die))
        enough = Fraction(sum(strength <= 1 for strength, *_ in die), len(die))
        paid, gained = 2, 5
        return [
            Choice(
                "Which option can the game play?",
                {
                    "Fish: catch 2 fish": "The game knows only its own phrases: `gain 2 food`.",
                    "Fish: pay 1 card, gain 2 food": "A title, a colon, a cost and a reward.",
                    "Fish: extra action, gain 2 food": "It is free, so it could go on for ever.",
                },
                "Fish: pay 1 card, gain 2 food",
            ),
            Sum(
                f"An option says `pay {paid} cards, gain {gained} food`. Cards are the hours of "
                "your day. How much food is that for each card paid?",
                Fraction(gained, paid),
                f"{gained} food for {paid} cards. Compare your own options in the same way.",
                "Divide the reward by the cost.",
                [
                    (Fraction(paid, gained), "That is cards for each food."),
                    (gained - paid, "Divide, since cards and food are different things."),
                ],
                "amount",
            ),
            Sum(
                "A die's faces are 1 and 2 of each of strength, perception and dexterity, and "
                "what it shows is needed too. An option says `need 2 strength, roll 1 die`. You "
                "have 3 strength, and plenty of the others. What is your chance of success?",
                enough,
                "Only the face with 2 strength asks for more than you have.",
                "Go through the six faces.",
                [
                    (just_one, "The perception and dexterity faces are fine too."),
                    (Fraction(sum(not face[0] for face in die), len(die)), "You can spare 1."),
                ],
            ),
            Choice(
                "The bots hardly ever act on one of your cards. What do you try first?",
                {
                    "Add more copies": "Then they will pass it by more often.",
                    "Lower its cost": "Or raise its reward. Change one thing, and measure again.",
                    "Change every card": "Then you cannot tell which change did what.",
                },
                "Lower its cost",
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        plan = [("", "Name", "It needs or costs", "It gives or does")]
        plan += [(kind, "", "", "") for kind in ("Mission", "Action", "Action", "Hazard")]
        log = [("Version", "What I changed", "Wins, interval", "Least used card")]
        log += [(version, "", "", "") for version in ("Template", "1", "2")]
        return {
            "Change": [text("My story:"), lines(1), table("My first cards", plan)],
            "Measure": table("My logbook", log),
        }

    def guidance(self) -> Guidance:
        return Guidance(
            "Pupils should have played a day of Paleo. One period is enough to rewrite three or "
            "four cards; allow two for a whole module. **Nothing is stored**, so pupils must "
            "download their module, and can open it again next time. Printing takes two sheets "
            "for each module, on both sides.",
            {
                "hypothesis": "Read the mission and one action together. Pairs agree on a story, "
                "and sketch cards on the worksheet.",
                "change": "Rewrite one card on the projector, with a mistake on purpose. Start "
                "with names and pictures, then numbers, then new phrases.",
                "measure": "Run the games, mend the least used card, and run them again.",
                "play": "Pairs swap computers. The authors watch, and may not explain.",
                "conclude": "Everybody downloads the .xlsx file, and the sheets to print.",
                "exercises": "These also do as homework, on the worksheet.",
            },
            {
                "More rewards make a better module.": "A team that cannot lose has nothing to "
                "decide. Ask what target they have in mind.",
                "It has no mistakes, so it is finished.": "The check says that it can be played, "
                "not that it is fair or fun.",
                "The rate moved, so my change worked.": "A small change needs many games. Read "
                "the interval of the difference.",
            },
            [
                "Edit the downloaded workbook in a spreadsheet; it lists every phrase.",
                "Add a secret: a card in the deck `secrets`, and an option that reveals it.",
            ],
            ["Any module will do. Look for one change between versions, and an interval."],
        )
