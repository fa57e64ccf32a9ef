"""Lab 2 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from stoneage_nb.cards import cards
from stoneage_nb.core.messages import _, card_text, pgettext
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines


class Words:
    goals: Sequence[str] = (
        _("Measure a card by what a player loses without it."),
        _("Tell a real difference from one that may be luck."),
        _("See that a card's worth depends on the deck and the table."),
    )

    def discussions(self) -> Sequence[Question]:
        return [
            Question(
                _("Why not just count how often the winner had played the card?"),
                working=_(
                    "Winners may play it because they are ahead, or everybody may play it all the "
                    "time. Forbidding it changes one thing only, so a difference must come from "
                    "that."
                ),
            ),
            Question(
                _("One card is worth far more than the rest. Would you change it? How?"),
                working=_(
                    "A strong card is exciting, but then the game goes to whoever draws it. You "
                    "could weaken it, give it a cost, or print so many that everybody gets one. "
                    "Then measure again."
                ),
            ),
        ]

    def exercises(self) -> Sequence[Question]:
        games, free, banned, players = 500, 170, 110, 4
        deck = cards("gomda-dalen")
        copies, total, extra = deck["Malus"].count, sum(card.count for card in deck), 3
        return [
            Question(
                _(
                    "{players} equal bots change seats after every game. What share should each "
                    "win?",
                    players=players,
                ),
                Fraction(1, players),
                _("One of the {players} wins each game, and none is favoured.", players=players),
                _("The shares are equal, and add up to the whole."),
                [
                    (Fraction(1, 2), _("That is for two players.")),
                    (Fraction(1, 3), _("Count them all.")),
                ],
            ),
            Question(
                _(
                    "Suppose a bot wins {free} of {games} games freely, and {banned} of the same "
                    "{games} without a card. What share of all the games does the ban cost it?",
                    free=free,
                    games=games,
                    banned=banned,
                ),
                Fraction(free - banned, games),
                _(
                    "It loses {lost} wins in {games} games. That is the card's worth.",
                    lost=free - banned,
                    games=games,
                ),
                _("Subtract first, then divide by all the games."),
                [
                    (
                        Fraction(free - banned, free),
                        _("That is a share of its wins, not of games."),
                    ),
                    (Fraction(banned, games), _("That is what it still wins. What did it lose?")),
                    (Fraction(free - banned, 2 * games), _("Both runs had the same games.")),
                ],
            ),
            Question(
                _(
                    "The deck has {total} cards, and {copies} are Malus. You add {extra} more "
                    "Malus. What is the chance that the top card is a Malus now?",
                    total=total,
                    copies=copies,
                    extra=extra,
                ),
                Fraction(copies + extra, total + extra),
                _(
                    "There are {copies} among {total} cards.",
                    copies=copies + extra,
                    total=total + extra,
                ),
                _("Two numbers have changed."),
                [
                    (Fraction(copies + extra, total), _("The deck has grown as well.")),
                    (Fraction(copies, total), _("That was before you added any.")),
                ],
            ),
            Question(
                _("Suppose a card is worth +1 point, with an interval from −2 to +4. So…"),
                options={
                    _("it helps a little"): _("It may, but zero is inside the interval."),
                    _("it does nothing"): _(
                        "It may do nothing, but it may be worth a few points too."
                    ),
                    _("its worth is small at most"): _(
                        "The interval rules out a large worth, but not zero."
                    ),
                },
                answer=_("its worth is small at most"),
            ),
            Question(
                _("Why do the bots play the same deals with the ban and without it?"),
                options={
                    _("To learn the cards by heart"): _("Bots remember nothing between games."),
                    _("So that luck is alike in both"): _("Then what differs is the ban."),
                    _("So that the same bot wins"): _(
                        "If it always did, the card would be worthless."
                    ),
                },
                answer=_("So that luck is alike in both"),
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        tried = map(card_text, ("Malus", "Rainbow", "Fairy"))
        head = (
            _("Forbidden"),
            _("Wins when allowed"),
            _("When forbidden"),
            _("Worth, interval"),
            _("Luck?"),
        )
        rows = [(name, "", "", "", "") for name in (*tried, _("Your choice"))]
        return {
            pgettext("stage", "Measure"): [
                table(_("What each card is worth"), [head, *rows]),
                text(_("Change the players or the copies. What happens to one card's worth?")),
                lines(2),
            ],
            pgettext("stage", "Play"): [
                text(_("Which card did you most enjoy? Is it the one worth most?")),
                lines(1),
            ],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            _(
                "Pupils need percentages, and should have seen one game of Gömda dalen. All three "
                "optional powers are on. A worth is given in percentage points: from three wins "
                "in ten to two is ten points. The deals are fixed, so a run the evening before "
                "shows you the very figures that the class will get."
            ),
            {
                "hypothesis": _(
                    "Read the six cards aloud. Take a vote, with a reason for each card."
                ),
                "change": _(
                    "Ask how a coach finds out what one footballer is worth to the team. Leaving "
                    "them out is *restricted play*."
                ),
                "measure": _(
                    "Run one card together. Pairs then press **Run every card**, and turn one "
                    "slider. Ask what a grey bar means, and whether more games turn it blue."
                ),
                "play": _("A game takes a few minutes. In the second, pupils keep to the ban too."),
                "conclude": _("Compare the vote with the ranking. Ask how to help the last card."),
                "exercises": _("Exercise 2 has the usual slip: a share of wins, not of games."),
            },
            {
                _("The bar is grey, so the card does nothing."): _(
                    "We cannot tell yet. Its worth is somewhere in the interval."
                ),
                _("The Fairy is useless."): _(
                    "To these bots it nearly is: it tells everybody the same thing. Would it help "
                    "people who forget?"
                ),
                _("One bar is below zero, so that card does harm."): _(
                    "Among many cards, expect one to stray by luck. Press **Other deals**."
                ),
            },
            [
                _("Find a number of copies at which Rex is worth as much as Malus usually is."),
                _("The notebook also makes a balance report for a changed deck."),
            ],
            [
                _(
                    "Expect Malus to be worth most by far, since it is the surest way to the "
                    "Stone, and the Fairy's interval to include zero."
                )
            ],
        )
