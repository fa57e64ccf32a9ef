"""Positions with one best plan."""

from stoneage_nb.core.messages import _
from stoneage_nb.teach.tutorials.goals import happened
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import ADA, TUSK, scores, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_HAND = ["Gatherer", "Scout", "Chief"]

PUZZLES = Chapter(
    "puzzles",
    _("Find the best move"),
    [
        Step(
            _("Why wait?"),
            table(
                {"Chalk Cliff": [ADA, ADA], "Birch Grove": []},
                ["Offspring"],
                items=["Hand Axe", "Raft"],
                score=21,
                rival_score=22,
                hunger=0,
                workers=4,
            ),
            key="why-wait",
            text=_("Tusk is close to the end, so there is no time to lose."),
            task=_("Reach 24 in this turn."),
            solution=["sunset"],
            goal=scores(24),
            hint=_("You need not play every character first."),
            wrong={
                "recall": _("The Hand Axe gives only one point, and you need three."),
                "*": _("A character gives no points, and uses up your turn."),
            },
            after=_("4 members − 1 character = 3 points. An early sunset can be worth its price."),
        ),
        Step(
            _("The last bite"),
            table(
                {"Salmon Run": [TUSK, TUSK, ADA], "Sunny Glade": [ADA]},
                _HAND,
                covered={"Salmon Run": [0, 1]},
            ),
            key="the-last-bite",
            text=_("Tusk is hungry, and his members are waiting at Salmon Run."),
            task=_("Send both of them home with nothing, in this turn."),
            solution=["recall", "take:Salmon Run:2"],
            spare_moves=1,
            goal=happened("used_up", card="Salmon Run"),
            hint=_("Characters are not the only way to cover a field."),
            wrong={
                "play:Scout": _(
                    "The Scout covers only wildernesses, and this is a hunting ground."
                ),
                "*": _("Then Salmon Run keeps its last free field, and Tusk can have that meat."),
            },
            after=_("You ate the last meat yourself, and that used the place up."),
        ),
        Step(
            _("One big, or two small?"),
            table(
                {"Pine Forest": [ADA, ADA], "Scree": [ADA, ADA]},
                [],
                covered={"Pine Forest": [3], "Scree": [3]},
                items=["Dugout Canoe", "Spear", "Amber Bead"],
                score=18,
                rival_score=19,
                workers=4,
            ),
            key="one-big-or-two-small",
            text=_("You have 18 points, three items, and four members out."),
            task=_("Reach 22 in this turn."),
            solution=[
                "recall",
                "take:Pine Forest:0",
                "take:Pine Forest:1",
                "take:Scree:0",
                "take:Scree:2",
                "build:Spear",
                "build:Amber Bead",
                "done",
                "trade",
            ],
            goal=scores(22),
            hint=_("There is a cave painting at 20."),
            wrong={
                "take:*": _("With that much wood you can get 3 points at most. You need 4."),
                "done": _("You have not got all four points yet."),
                "sunset": _("That gives only 2 points, and you have no built items to trade."),
            },
            after=_("The Canoe gives 3 points. Two small items give 3 too, and a trade on top."),
        ),
        Step(
            _("A hungry finish"),
            table(
                {"Hazel Thicket": [ADA, ADA, ADA], "Hare Meadow": [ADA]},
                [],
                items=["Berry Mash", "Fish Trap", "Great Feast"],
                score=21,
                rival_score=21,
                hunger=5,
                workers=4,
            ),
            key="a-hungry-finish",
            text=_("You have 21 points, but 5 hunger."),
            task=_("Reach 24 in this turn."),
            solution=[
                "recall",
                "take:Hazel Thicket:0",
                "take:Hazel Thicket:1",
                "take:Hazel Thicket:2",
                "take:Hare Meadow:1",
                "build:Great Feast",
                "done",
            ],
            goal=scores(24),
            hint=_("You need 3 points, and 2 hunger fewer. Can one item do both?"),
            wrong={
                "take:*": _("No item that gives you 3 points needs that."),
                "build:*": _("That uses up resources, and gives too few points."),
                "done": _("You are not at 24 yet."),
                "sunset": _("With 5 hunger, that would lose a point."),
            },
            after=_("The feast removed 2 hunger first, and then gave its 3 points."),
        ),
    ],
    EditPuzzle(
        _("Set a trap"),
        table(
            {"Salmon Run": [TUSK, TUSK], "Birch Grove": []},
            _HAND,
            covered={"Salmon Run": [0, 1]},
            top=["Goose Lake"],
        ),
        text=_("Tusk is at Salmon Run again, but this time Ada has nobody there."),
        task=_("Change her hand, so that one move sends his members home with nothing."),
        goal=happened("used_up", card="Salmon Run"),
        hint=_("Which character covers a field on every hunting ground?"),
        answer='game.state.players[0].hand = ["Hunter"]',
        point=["hand"],
    ),
)
