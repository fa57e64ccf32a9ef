"""Calling home, and building."""

from stoneage_nb.core.messages import _
from stoneage_nb.teach.tutorials.goals import all_of, happened
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import ADA, scores, stands_on, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_HAND = ["Hunter", "Scout", "Chief"]
_OUT = {"Birch Grove": [ADA], "Chalk Cliff": [ADA]}
_FOR_A_SPEAR = ["recall", "take:Birch Grove:0", "take:Chalk Cliff:0"]
_CALL_THEM = {
    "play:*": _("A character would use up your turn. Call your members home instead."),
    "sunset": _("That button comes in the next chapter. Call your members home."),
}

HOMECOMING = Chapter(
    "homecoming",
    _("Calling home, building"),
    [
        Step(
            _("Come home"),
            table({"Birch Grove": [], "Sunny Glade": [ADA, ADA]}, _HAND),
            key="come-home",
            text=_(
                "Instead of playing a character, you may use your turn to **call members home**. "
                "Each one brings a **resource**: the thing on one free field of its place."
            ),
            task=_("Press “Call members home”, then take the flint [flint] at Sunny Glade."),
            solution=["recall", "take:Sunny Glade:2"],
            goal=happened("take", resource="flint"),
            hint=_("Flint is on the last field of Sunny Glade."),
            wrong={**_CALL_THEM, "*": _("That is not flint [flint]. Look at the last field.")},
            after=_("One member is back in camp with the flint, and that field is now covered."),
            point=["recall", "take:Sunny Glade:2"],
            teaches=["turn", "calling-home"],
        ),
        Step(
            _("Build an item"),
            table(_OUT, _HAND),
            key="build-an-item",
            text=_(
                "Your items lie beside your camp. Bring home all that one costs **in a single "
                "turn**, from any places, and you can **build** it. The Spear costs wood [wood] "
                "and flint [flint], and gives a point [point]."
            ),
            task=_("Fetch both, build the Spear, and press “Finish”."),
            solution=[*_FOR_A_SPEAR, "build:Spear", "done"],
            goal=scores(11),
            hint=_(
                "Call members home, then choose a wood at Birch Grove and a flint at Chalk Cliff."
            ),
            wrong={
                **_CALL_THEM,
                "take:*": _("The Spear needs wood [wood] and flint [flint], and nothing else."),
                "done": _("If you finish now, what you brought is lost. Build the Spear first."),
            },
            after=_("Your marker has moved up to 11."),
            point=["items"],
            teaches=["building"],
        ),
        Step(
            _("Nothing keeps"),
            table(
                {"Pine Forest": [ADA], "Chalk Cliff": [ADA, ADA]},
                _HAND,
                items=["Hand Axe", "Spirit Mask"],
                workers=3,
            ),
            key="nothing-keeps",
            text=_(
                "Resources cannot be stored: what you do not use in this turn is lost. So call "
                "home only the members that you need, and leave the others for later."
            ),
            task=_("Build the Hand Axe, and leave your member at Pine Forest."),
            solution=[
                "recall",
                "take:Chalk Cliff:0",
                "take:Chalk Cliff:1",
                "build:Hand Axe",
                "done",
            ],
            goal=all_of(scores(11), stands_on("Pine Forest")),
            hint=_("The Hand Axe costs two flints, and both can come from Chalk Cliff."),
            wrong={
                **_CALL_THEM,
                "take:Pine*": _("You could not use that yet, so it would be lost."),
                "take:*": _("The Hand Axe needs two flints [flint], and that is a bone [bone]."),
                "done": _("The Hand Axe is not built yet."),
            },
            after=_(
                "Your third member can fetch amber [amber] for the Spirit Mask on a later turn."
            ),
            point=["items", "places"],
            teaches=["calling-home", "building"],
        ),
        Step(
            _("More than points"),
            table(
                _OUT | {"Birch Grove": [ADA, ADA], "Chalk Cliff": []},
                _HAND,
                items=["Torch", "Cairn"],
                top=["Amber Bead"],
                played=["recall", "take:Birch Grove:0", "take:Birch Grove:1"],
            ),
            key="more-than-points",
            text=_(
                "Some items give other things: +1[item] draws a new item, and 1[member]→ sends a "
                "member out again at once. The Torch does both, and you have just brought home the "
                "wood for it."
            ),
            task=_("Build the Torch, finish, and send a member to Chalk Cliff."),
            solution=["build:Torch", "done", "place:Chalk Cliff"],
            goal=stands_on("Chalk Cliff"),
            hint=_("An item gives its reward after you press “Finish”."),
            wrong={
                "place:*": _("Your Cairn needs flint [flint], so go to Chalk Cliff."),
                "done": _("Not yet: use the Torch to get a member to Chalk Cliff."),
            },
            after=_("With enough resources you may even build several items in one turn."),
            point=["items"],
            teaches=["building"],
        ),
        Step(
            _("Cave paintings"),
            table(_OUT, _HAND, score=11, built=["Torch"], played=_FOR_A_SPEAR),
            key="cave-paintings",
            text=_(
                "Four numbers on the track show a **cave painting**. Each time you reach or pass "
                "one, you may **trade** two built items for one more point. You have built one "
                "item before, and the next painting is at 12."
            ),
            task=_("Build the Spear, finish, and get to 13 points."),
            solution=["build:Spear", "done", "trade"],
            goal=scores(13),
            hint=_("The Spear takes you to 12, and is your second built item."),
            wrong={
                "*": _("Then you stay below 13. You need the Spear's point, and the trade too.")
            },
            after=_(
                "Built items do nothing else in this game, so the trade is nearly always right."
            ),
            point=["track", "built"],
            teaches=["bonus"],
        ),
    ],
    EditPuzzle(
        _("Pick your plans"),
        table({"Amber Shore": [ADA], "Chalk Cliff": [ADA]}, _HAND),
        text=_("Ada has 10 points, and two members out. Her Spear would give only one point."),
        task=_("Change her items, so that calling both home can take her to 12."),
        goal=all_of(happened("build"), scores(12)),
        moves=5,
        hint=_("She can fetch amber [amber] and flint [flint]. What do those two make?"),
        answer='game.state.players[0].items = ["Amber Bead"]',
        point=["items"],
    ),
)
