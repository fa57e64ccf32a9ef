"""Lab 2 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import ClassVar

from stoneage_nb.cards import cards
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines
from stoneage_nb.teach.classroom.questions import Choice, Discussion, Exercise, Sum


class Words:
    goals: ClassVar[Sequence[str]] = (
        "Measure a card by what a player loses without it.",
        "Tell a real difference from one that may be luck.",
        "See that a card's worth depends on the deck and the table.",
    )

    def discussions(self) -> Sequence[Discussion]:
        return [
            Discussion(
                "Why not just count how often the winner had played the card?",
                "Winners may play it because they are ahead, or everybody may play it all the "
                "time. Forbidding it changes one thing only, so a difference must come from that.",
            ),
            Discussion(
                "One card is worth far more than the rest. Would you change it? How?",
                "A strong card is exciting, but then the game goes to whoever draws it. You could "
                "weaken it, give it a cost, or print so many that everybody gets one. Then "
                "measure again.",
            ),
        ]

    def exercises(self) -> Sequence[Exercise]:
        games, free, banned, players = 500, 170, 110, 4
        deck = cards("gomda-dalen")
        copies, total, extra = deck["Malus"].count, sum(card.count for card in deck), 3
        return [
            Sum(
                f"{players} equal bots change seats after every game. What share should each win?",
                Fraction(1, players),
                f"One of the {players} wins each game, and none is favoured.",
                "The shares are equal, and add up to the whole.",
                [(Fraction(1, 2), "That is for two players."), (Fraction(1, 3), "Count them all.")],
            ),
            Sum(
                f"Suppose a bot wins {free} of {games} games freely, and {banned} of the same "
                f"{games} without a card. What share of all the games does the ban cost it?",
                Fraction(free - banned, games),
                f"It loses {free - banned} wins in {games} games. That is the card's worth.",
                "Subtract first, then divide by all the games.",
                [
                    (Fraction(free - banned, free), "That is a share of its wins, not of games."),
                    (Fraction(banned, games), "That is what it still wins. What did it lose?"),
                    (Fraction(free - banned, 2 * games), "Both runs had the same games."),
                ],
            ),
            Sum(
                f"The deck has {total} cards, and {copies} are Malus. You add {extra} more Malus. "
                "What is the chance that the top card is a Malus now?",
                Fraction(copies + extra, total + extra),
                f"There are {copies + extra} among {total + extra} cards.",
                "Two numbers have changed.",
                [
                    (Fraction(copies + extra, total), "The deck has grown as well."),
                    (Fraction(copies, total), "That was before you added any."),
                ],
            ),
            Choice(
                "Suppose a card is worth +1 point, with an interval from −2 to +4. So…",
                {
                    "it helps a little": "It may, but zero is inside the interval.",
                    "it does nothing": "It may do nothing, but it may be worth a few points too.",
                    "its worth is small at most": "The interval rules out a large worth, but not "
                    "zero.",
                },
                "its worth is small at most",
            ),
            Choice(
                "Why do the bots play the same deals with the ban and without it?",
                {
                    "To learn the cards by heart": "Bots remember nothing between games.",
                    "So that luck is alike in both": "Then what differs is the ban.",
                    "So that the same bot wins": "If it always did, the card would be worthless.",
                },
                "So that luck is alike in both",
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        head = ("Forbidden", "Wins when allowed", "When forbidden", "Worth, interval", "Luck?")
        rows = [(name, "", "", "", "") for name in ("Malus", "Rainbow", "Fairy", "Your choice")]
        return {
            "Measure": [
                table("What each card is worth", [head, *rows]),
                text("Change the players or the copies. What happens to one card's worth?"),
                lines(2),
            ],
            "Play": [text("Which card did you most enjoy? Is it the one worth most?"), lines(1)],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            "Pupils need percentages, and should have seen one game of Gömda dalen. All three "
            "optional powers are on. A worth is given in percentage points: from three wins in "
            "ten to two is ten points. The deals are fixed, so a run the evening before shows you "
            "the very figures that the class will get.",
            {
                "hypothesis": "Read the six cards aloud. Take a vote, with a reason for each card.",
                "change": "Ask how a coach finds out what one footballer is worth to the team. "
                "Leaving them out is *restricted play*.",
                "measure": "Run one card together. Pairs then press **Run every card**, and turn "
                "one slider. Ask what a grey bar means, and whether more games turn it blue.",
                "play": "A game takes a few minutes. In the second, pupils keep to the ban too.",
                "conclude": "Compare the vote with the ranking. Ask how to help the last card.",
                "exercises": "Exercise 2 has the usual slip: a share of wins, not of games.",
            },
            {
                "The bar is grey, so the card does nothing.": "We cannot tell yet. Its worth is "
                "somewhere in the interval.",
                "The Fairy is useless.": "To these bots it nearly is: it tells everybody the same "
                "thing. Would it help people who forget?",
                "One bar is below zero, so that card does harm.": "Among many cards, expect one "
                "to stray by luck. Press **Other deals**.",
            },
            [
                "Find a number of copies at which Rex is worth as much as Malus usually is.",
                "The notebook's last cell makes a balance report for a changed deck.",
            ],
            [
                "Expect Malus to be worth most by far, since it is the surest way to the Stone, "
                "and the Fairy's interval to include zero."
            ],
        )
