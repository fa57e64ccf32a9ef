"""Hunger, growth and sunset."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import ADA, TUSK, ada_has, scores, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_HAND = ["Scout", "Chief", "Offspring"]
_HUNTING = {"Birch Grove": [], "Wolf Ridge": [ADA, ADA]}
_EVENING = {"Birch Grove": [ADA], "Chalk Cliff": [TUSK]}
_CALL_THEM = {
    "play:*": _("A character would use up your turn. Call your hunters home instead."),
    "sunset": _("That button comes in a moment. First call your hunters home."),
}

HUNGER = Chapter(
    "hunger",
    _("Hunger, growth and sunset"),
    [
        Step(
            pgettext("step title", "Meat"),
            table(_HUNTING, _HAND),
            key="meat",
            text=_(
                "Beside your points is your tribe's **hunger** [hunger], which will cost you "
                "points. Each meat [meat] that you bring home removes one hunger."
            ),
            task=_("Get your hunger down to 0."),
            solution=["recall", "take:Wolf Ridge:1", "take:Wolf Ridge:3", "done"],
            goal=ada_has(hunger=0),
            hint=_("Call both members home with meat, and press “Finish”."),
            wrong={
                **_CALL_THEM,
                "take:*": _("Nobody can eat fur [fur]. Take meat [meat]."),
                "done": _("You have two hunger, so you need a second meat."),
            },
            after=_("Some items remove hunger too: they show −1[hunger] or −2[hunger]."),
            point=["hunger", "site:Wolf Ridge"],
            teaches=["feeding"],
        ),
        Step(
            _("Two furs"),
            table(_HUNTING, _HAND),
            key="two-furs",
            text=_(
                "You have five members, but three cannot work yet: they wait beside your camp, in "
                "the **reserve** or on the **board**. Two furs [fur] brought home in one turn move "
                "a member from the reserve to the board."
            ),
            task=_("Get a second member onto the board."),
            solution=["recall", "take:Wolf Ridge:0", "take:Wolf Ridge:2", "done"],
            goal=ada_has(board=2),
            hint=_("Call both members home with fur, and press “Finish”."),
            wrong={
                **_CALL_THEM,
                "take:*": _("Meat does not grow the tribe. Take fur [fur]."),
                "done": _("One fur alone is lost. Bring a second."),
            },
            after=_("That member is halfway. One more step brings it into camp."),
            point=["camp", "site:Wolf Ridge"],
            teaches=["growth"],
        ),
        Step(
            _("The Offspring"),
            table({"Birch Grove": [], "Chalk Cliff": []}, _HAND),
            key="the-offspring",
            text=_(
                "The **Offspring** moves a member from the board into camp, ready to work. If you "
                "have any hunger, the extra mouth adds one more."
            ),
            task=_("Get a third member into camp."),
            solution=["play:Offspring"],
            goal=ada_has(camp=3),
            hint=_("The Offspring is in your hand."),
            wrong={"*": _("Only the Offspring brings a member from the board.")},
            after=_("Your hunger went from 2 to 3. With no hunger at all, it would have stayed 0."),
            point=["camp", "hand"],
            teaches=["growth"],
        ),
        Step(
            pgettext("step title", "Sunset"),
            table(_EVENING, [], workers=3, hunger=1, score=8, board=0),
            key="sunset",
            text=_(
                "The third thing that you can do with a turn is **sunset**, which scores your "
                "tribe's day. You get a point for each member in camp or on a place. You lose one "
                "for each hunger, and for each character still in your hand."
            ),
            task=_("You have played all your characters, so let the sun set."),
            solution=["sunset"],
            goal=scores(10),
            hint=_("The Sunset button does the sum for you."),
            wrong={
                "*": _("One resource builds nothing for you, and that member scores where it is.")
            },
            after=_(
                "3 members − 1 hunger = 2 points. Then each of those members gave you one new "
                "hunger, so you have 4."
            ),
            point=["sunset"],
            teaches=["turn", "sunset"],
        ),
        Step(
            _("A new day"),
            table(_EVENING, [], workers=3, hunger=1, score=8, board=0, played=["sunset"]),
            key="a-new-day",
            text=_(
                "After your sunset you take **six characters** from the stacks, one top card at a "
                "time. Each card that you take uncovers the next."
            ),
            task=_("Dig out the Elder Shaman, by taking three cards."),
            solution=["draft:Chief:0", "draft:Hunter:0", "draft:Elder Shaman:0"],
            goal=happened("draft", card="Elder Shaman"),
            hint=_("He lies in the left stack."),
            wrong={"*": _("That does not uncover him. Take the cards that lie on top of him.")},
            after=_(
                "Three more, and your new day begins. Tusk's day goes on until he chooses his own "
                "sunset."
            ),
            point=["stacks"],
            teaches=["sunset", "stacks"],
        ),
        Step(
            pgettext("step title", "Starving"),
            table(_EVENING, [], workers=3, hunger=5, played=["sunset"]),
            key="starving",
            text=_(
                "Whenever you take hunger and then have **eight or more**, one member leaves for "
                "the reserve. This sunset has taken you from 5 to 8."
            ),
            task=_("Give up the member that is no use to you yet."),
            solution=["lose:board"],
            goal=ada_has(board=0, workers=3),
            hint=_("Members in camp and on places work, and score at sunset. Who does neither?"),
            wrong={"*": _("That member works for you. The one on the board is only waiting.")},
            after=_("A big tribe scores more, but it must hunt more too."),
            point=["camp"],
            teaches=["starving"],
        ),
    ],
    EditPuzzle(
        _("A perfect evening"),
        table({"Birch Grove": [], "Chalk Cliff": []}, ["Scout"], workers=3, hunger=4),
        text=_("Sunset would now cost Ada two points: 3 members − 4 hunger − 1 character."),
        task=_("Leave her score alone, but make sunset gain her 3 points."),
        goal=all_of(happened("sunset"), happened("score", points=3)),
        hint=_("Two things count against her. A hand can be an empty list: []."),
        answer="game.state.players[0].hunger = 0\ngame.state.players[0].hand = []",
        point=["sunset"],
    ),
)
