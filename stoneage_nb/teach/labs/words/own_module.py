"""Lab 5 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.games.paleo.cards.options import die_faces
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines


class Words:
    goals: Sequence[str] = (
        _("Write cards in a language that a computer can play."),
        _("Find cards that are too weak or too strong, and mend them."),
        _("Go round the cycle more than once: change, measure, play."),
    )

    def discussions(self) -> Sequence[Question]:
        return [
            Question(
                _("What did you learn by playing that the bots could not tell you?"),
                working=_(
                    "Whether a card is understood, whether its name fits what it does, and "
                    "whether choosing between its options is interesting. Bots only count wins."
                ),
            ),
        ]

    def exercises(self) -> Sequence[Question]:
        die = die_faces("")
        just_one = Fraction(die.count((1, 0, 0)), len(die))
        enough = Fraction(sum(strength <= 1 for strength, *_others in die), len(die))
        paid, gained = 2, 5
        return [
            Question(
                _("Which option can the game play?"),
                # Cards are written in the same phrases in every language.
                options={
                    "Fish: catch 2 fish": _("The game knows only its own phrases: `gain 2 food`."),
                    "Fish: pay 1 card, gain 2 food": _("A title, a colon, a cost and a reward."),
                    "Fish: extra action, gain 2 food": _("It is free, so it could go on for ever."),
                },
                answer="Fish: pay 1 card, gain 2 food",
            ),
            Question(
                _(
                    "An option says `pay {paid} cards, gain {gained} food`. Cards are the hours "
                    "of your day. How much food is that for each card paid?",
                    paid=paid,
                    gained=gained,
                ),
                Fraction(gained, paid),
                _(
                    "{gained} food for {paid} cards. Compare your own options in the same way.",
                    gained=gained,
                    paid=paid,
                ),
                _("Divide the reward by the cost."),
                [
                    (Fraction(paid, gained), _("That is cards for each food.")),
                    (gained - paid, _("Divide, since cards and food are different things.")),
                ],
                "amount",
            ),
            Question(
                _(
                    "A die's faces are 1 and 2 of each of strength, perception and dexterity, and "
                    "what it shows is needed too. An option says `need 2 strength, roll 1 die`. "
                    "You have 3 strength, and plenty of the others. What is your chance of "
                    "success?"
                ),
                enough,
                _("Only the face with 2 strength asks for more than you have."),
                _("Go through the six faces."),
                [
                    (just_one, _("The perception and dexterity faces are fine too.")),
                    (Fraction(sum(not face[0] for face in die), len(die)), _("You can spare 1.")),
                ],
            ),
            Question(
                _("The bots hardly ever act on one of your cards. What do you try first?"),
                options={
                    _("Add more copies"): _("Then they will pass it by more often."),
                    _("Lower its cost"): _(
                        "Or raise its reward. Change one thing, and measure again."
                    ),
                    _("Change every card"): _("Then you cannot tell which change did what."),
                },
                answer=_("Lower its cost"),
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        plan: list[Sequence[str]] = [
            ("", pgettext("of a card", "Name"), _("It needs or costs"), _("It gives or does"))
        ]
        plan += [
            (kind, "", "", "")
            for kind in (
                _("Mission"),
                pgettext("kind of card", "Action"),
                pgettext("kind of card", "Action"),
                _("Hazard"),
            )
        ]
        log: list[Sequence[str]] = [
            (_("Version"), _("What I changed"), _("Wins, interval"), _("Least used card"))
        ]
        log += [(version, "", "", "") for version in (_("Template"), "1", "2")]
        return {
            pgettext("stage", "Change"): [
                text(_("My story:")),
                lines(1),
                table(_("My first cards"), plan),
            ],
            pgettext("stage", "Measure"): table(_("My logbook"), log),
        }

    def guidance(self) -> Guidance:
        return Guidance(
            _(
                "Pupils should have played a day of Paleo. One period is enough to rewrite three "
                "or four cards; allow two for a whole module. The web app keeps the cards. "
                "**In a notebook** pupils must download their module, and can open it again next "
                "time. Printing takes two sheets for each module, on both sides."
            ),
            {
                "hypothesis": _(
                    "Read the mission and one action together. Pairs agree on a story, and sketch "
                    "cards on the worksheet."
                ),
                "change": _(
                    "Rewrite one card on the projector, with a mistake on purpose. Start with "
                    "names and pictures, then numbers, then new phrases."
                ),
                "measure": _("Run the games, mend the least used card, and run them again."),
                "play": _("Pairs swap computers. The authors watch, and may not explain."),
                "conclude": _("Everybody downloads the .xlsx file, and the sheets to print."),
                "exercises": _("These also do as homework, on the worksheet."),
            },
            {
                _("More rewards make a better module."): _(
                    "A team that cannot lose has nothing to decide. Ask what target they have in "
                    "mind."
                ),
                _("It has no mistakes, so it is finished."): _(
                    "The check says that it can be played, not that it is fair or fun."
                ),
                _("The rate moved, so my change worked."): _(
                    "A small change needs many games. Read the interval of the difference."
                ),
            },
            [
                _("Edit the downloaded workbook in a spreadsheet; it lists every phrase."),
                _("Add a secret: a card in the deck `secrets`, and an option that reveals it."),
            ],
            [_("Any module will do. Look for one change between versions, and an interval.")],
        )
