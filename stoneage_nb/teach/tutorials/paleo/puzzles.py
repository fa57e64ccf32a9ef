"""Positions with one best plan."""

from stoneage_nb.core.messages import _
from stoneage_nb.teach.tutorials.goals import all_of, happened, never, won
from stoneage_nb.teach.tutorials.paleo.figures import gains, harm, pays, too_hurt_for
from stoneage_nb.teach.tutorials.paleo.positions import WARRIOR, Side, camp_has, holds, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_HYENAS = ("Carcass", "Drive off the hyenas")
_FOOD_TONIGHT = 4 + pays("Rich Pickings", "food")

PUZZLES = Chapter(
    "puzzles",
    _("Find the best move"),
    [
        Step(
            _("Who goes first?"),
            table(
                Side("Deep Cave", ["Tracker", "Tracker", "Scout"], cards=4),
                Side("Flint Seam", cards=1),
                victory=4,
                skulls=3,
                day=5,
            ),
            key="who-goes-first",
            text=_("The painting lacks one piece, and you have found the Deep Cave."),
            task=_("Win in this round."),
            solution=["act:1:0", "act:0:0"],
            goal=won,
            hint=_("What do you lack for painting the wall? Help adds only abilities."),
            wrong={
                "help:1:*": _("Tusk's help adds abilities, but it is stone that you lack."),
                "ignore:1": _("Then there is still no stone in the camp."),
                "*": _("That uses up the Deep Cave, which is your way to win."),
            },
            after=_("What one group brings to the camp, another can use in the very same round."),
        ),
        Step(
            _("The last cards of the day"),
            table(
                Side("Berry Thicket", tools=["tent"], cards=1),
                Side(
                    "Carcass",
                    [WARRIOR, "Crafter"],
                    too_hurt_for(harm(*_HYENAS), WARRIOR, "Crafter"),
                    cards=1,
                ),
                level=1,
                food=_FOOD_TONIGHT - gains(*_HYENAS, "food"),
                wood=pays("A New World", "wood"),
                skulls=4,
                day=3,
            ),
            key="the-last-cards-of-the-day",
            text=_("You have four skulls, and night is near. Look at what is still missing."),
            task=_("Get all that the night will ask, with nobody dead."),
            solution=["help:0:1", "act:1:1", "wound:1:0:0", "take:1:0"],
            goal=all_of(camp_has(food=_FOOD_TONIGHT), holds("hide"), never("skull")),
            hint=_("Only one action gives both food and a hide. Who can bear its wounds?"),
            wrong={
                "act:0:*": _("That gives no hide, and then you cannot help Tusk to get one."),
                "act:1:1": _("Those wounds would kill either of Tusk's people: the fifth skull."),
                "wound:*": _("That person would die, and the fifth skull loses the game."),
                "*": _("Then the tribe gets no hide, and its mission costs the fifth skull."),
            },
            after=_("Your help added nothing but a healthy body, and that saved the game."),
        ),
        Step(
            _("All or nothing"),
            table(
                Side(
                    "Lord of the Cave",
                    wounds=too_hurt_for(1, WARRIOR, "Gatherer"),
                    tools=["spear"],
                    cards=0,
                ),
                Side("Trees", [WARRIOR, "Tracker"], too_hurt_for(2, WARRIOR, "Tracker"), cards=0),
                food=3,
                victory=4,
                skulls=4,
                day=6,
            ),
            key="all-or-nothing",
            text=_(
                "You have four victory tokens and four skulls, and everyone is hurt. If one action "
                "brings the fifth of **both**, you win."
            ),
            task=_("Win in this round."),
            solution=["help:1:0", "act:0:0", "wound:0:0:0"],
            goal=won,
            hint=_("Add up all the strength that the tribe has, and do not forget the tool."),
            wrong={
                "act:0:1": _(
                    "Everyone lives, but with no food left, tonight brings the fifth skull."
                ),
                "act:0:2": _("That kills somebody, and gives no victory token."),
                "*": _("Alone, Ada has 4 strength with her spear, and the bear needs 6."),
            },
            after=_("The fifth skull and the fifth token came together, so the tribe has won."),
        ),
    ],
    EditPuzzle(
        _("Stack the deck"),
        table(Side("Salmon Run", top=["Viper", "Angry Boar"], cards=2)),
        text=_("Wading in costs two cards, and both of Ada's are red."),
        task=_("Change her deck, so that she can fish with nobody hurt."),
        goal=all_of(happened("gain", good="food"), never("wound")),
        hint=_("A deck's last card is its top, so add two harmless cards at the end."),
        answer='game.state.players[0].deck = ["Angry Boar", "Viper", "Trees", "Berry Thicket"]',
        point=["deck-0"],
    ),
)
