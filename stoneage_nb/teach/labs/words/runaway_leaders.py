"""Lab 3 in words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from stoneage_nb.core.messages import _, joined, pgettext
from stoneage_nb.teach.classroom.asking import Question
from stoneage_nb.teach.classroom.blocks import Block, table, text
from stoneage_nb.teach.classroom.handouts import Guidance, lines

_ENGINE, _BRAKE = _("An engine"), _("A brake")


class Words:
    goals: Sequence[str] = (
        _("Spot positive and negative feedback in a game's rules."),
        _("Use a head start to test whether a lead feeds itself."),
        _("Tune a house rule to keep a game close."),
    )

    def discussions(self) -> Sequence[Question]:
        return [
            Question(
                _("Extra points and extra members both help. Why do their curves differ?"),
                working=_(
                    "Points just lie there: the lead stays about as it began. Members work, so "
                    "they turn into new points at every sunset, until hunger and the rival catch "
                    "up."
                ),
            ),
            Question(
                _("Invent a rule that helps the tribe that is behind. What could go wrong?"),
                working=_(
                    "For example: whoever is behind takes one hunger less. If it is too strong, "
                    "players stay behind on purpose, and good play early on no longer pays."
                ),
            ),
        ]

    def exercises(self) -> Sequence[Question]:
        members, hunger, unplayed = 5, 3, 1
        games, level, held = 100, 20, 52
        lead, rounds = 2, 3
        leads = joined((lead * 2**n for n in range(rounds + 1)), ", ")
        return [
            Question(
                _(
                    "At sunset a tribe scores a point for each member at work, less one for each "
                    "hunger and each unplayed character. It has {members} members, {hunger} "
                    "hunger and {unplayed} character. What does it score?",
                    members=members,
                    hunger=hunger,
                    unplayed=unplayed,
                ),
                members - hunger - unplayed,
                _(
                    "{members} − {hunger} − {unplayed}: the brake takes most of what members earn.",
                    members=members,
                    hunger=hunger,
                    unplayed=unplayed,
                ),
                _("Start with the members, and take two things away."),
                [
                    (members - hunger, _("The unplayed character costs a point too.")),
                    (members, _("Hunger and unplayed characters cost points.")),
                ],
                "count",
            ),
            Question(
                _(
                    "Suppose {level} of {games} games are level at halfway. In the others, the "
                    "leader goes on to win {held}. How often does a halfway leader win?",
                    level=level,
                    games=games,
                    held=held,
                ),
                Fraction(held, games - level),
                _(
                    "Only {led} games have a leader, and {held} of those leaders win.",
                    led=games - level,
                    held=held,
                ),
                _("How many games have a leader at all?"),
                [(Fraction(held, games), _("A level game has no leader, so leave those out."))],
            ),
            Question(
                _(
                    "In a game with no brake, a lead doubles every round. It starts at {lead} "
                    "points. How large is it after {rounds} rounds?",
                    lead=lead,
                    rounds=rounds,
                ),
                lead * 2**rounds,
                _("It goes {leads}.", leads=leads),
                _("Double it once for each round."),
                [
                    (lead * 2 * rounds, _("Each round doubles the new lead, not the first one.")),
                    (lead * 2 ** (rounds - 1), _("That is one round too few.")),
                ],
                "count",
            ),
            Question(
                _("In a racing game, whoever is last gets the best boosts. Which loop is that?"),
                options={
                    _ENGINE: _("An engine would give the boosts to the leader."),
                    _BRAKE: _("Falling behind brings help, so gaps shrink."),
                },
                answer=_BRAKE,
            ),
            Question(
                _("Halfway leaders win most games. Does that prove that a lead feeds itself?"),
                options={
                    _("Yes"): _("A leader has less far to go, even if the lead never grows."),
                    _("No"): _("A lead that only stays as it is wins too. Watch whether it grows."),
                },
                answer=_("No"),
            ),
        ]

    def on_paper(self) -> Mapping[str, Block]:
        head = (
            _("Head start"),
            _("Hunger limit"),
            _("Lead at halfway"),
            _("At the end"),
            _("Wins, interval"),
        )
        tried = (
            (_("2 members"), "8"),
            (_("2 members"), "5"),
            (_("3 points"), "8"),
            (_("Your choice"), ""),
        )
        return {
            pgettext("stage", "Measure"): table(
                _("The first tribe"), [head, *((*one, "", "", "") for one in tried)]
            ),
            pgettext("stage", "Play"): [
                text(_("When did the game feel decided, if ever? Why then?")),
                lines(2),
            ],
        }

    def guidance(self) -> Guidance:
        return Guidance(
            _(
                "Pupils need to read a line chart. Show one sunset of Jäger und Späher first: "
                "members score, and then get hungry. The deals are fixed, so a run the evening "
                "before shows you the very figures that the class will get."
            ),
            {
                "hypothesis": _(
                    "Ask for a game that was decided long before it ended, and why. Follow both "
                    "loops with a finger, and let all lock in a curve."
                ),
                "change": _("Ask why we give a head start, and do not just watch who leads."),
                "measure": _(
                    "Run it as it stands, and read the left chart with the right one: the lead "
                    "flattens as the extra members dwindle. Pairs fill in the other rows."
                ),
                "play": _(
                    "A whole game is too long; two sunsets are enough. Half of the class starts "
                    "behind, and half ahead."
                ),
                "conclude": _("Hear both halves of the class. Then collect catch-up rules."),
                "exercises": _("Exercise 5 is the heart of the lab: take it together."),
            },
            {
                _("Positive feedback is good, negative is bad."): _(
                    "The words give the direction. Positive widens a gap, and negative narrows it."
                ),
                _("The leader usually wins, so leaders run away."): _(
                    "Give extra points only. That tribe usually wins, but its lead hardly grows."
                ),
                _("A higher hunger limit must change a lot."): _(
                    "These bots seldom get so hungry. A rule that nobody meets changes nothing."
                ),
            },
            [
                _("Find settings in which the extra members are hardly worth having."),
                _("Name an engine and a brake outside games: savings, rabbits, a thermostat."),
            ],
            [
                _(
                    "Expect the lead from extra members to grow in the first half and level off "
                    "in the second, and to end lower with the lower hunger limit. A lead of extra "
                    "points stays about where it began."
                )
            ],
        )
