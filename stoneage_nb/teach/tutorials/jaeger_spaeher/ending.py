"""The end of the game, and the normal and survival games."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never, seen
from stoneage_nb.teach.tutorials.jaeger_spaeher.positions import (
    ADA,
    TUSK,
    scores,
    stands_on,
    table,
)
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_HAND = ["Scout", "Chief"]
_HOLY: dict[str, list[int]] = {"Stone Circle": [], "Ancestor Oak": [], "Bear Shrine": []}
_FOR_A_HAND_AXE = ["recall", "take:Chalk Cliff:0", "take:Chalk Cliff:1"]
_FOUR_DRAFTED = ["draft:Chief:0", "draft:Hunter:0", "draft:Offspring:1", "draft:Gatherer:1"]

ENDING = Chapter(
    "ending",
    _("The end, and harder games"),
    [
        Step(
            _("Too hungry to win"),
            table(
                {"Chalk Cliff": [ADA, ADA], "Goose Lake": [ADA]},
                _HAND,
                items=["Hand Axe"],
                score=23,
                rival_score=19,
                hunger=4,
                workers=3,
                played=_FOR_A_HAND_AXE,
            ),
            key="too-hungry-to-win",
            text=_(
                "You can step onto 24 only with **three hunger or fewer**; with more, you stop at "
                "23. You have just fetched two flints. Meat is eaten before an item gives its "
                "points."
            ),
            task=_("Reach 24 in this turn."),
            solution=["take:Goose Lake:0", "build:Hand Axe", "done"],
            goal=scores(24),
            hint=_("You have 4 hunger, and one member is still out at Goose Lake."),
            wrong={"*": _("You need both before you finish: the Hand Axe's point, and a meat.")},
            after=_("24! But the game is not quite over, as the next step shows."),
            point=["hunger", "site:Goose Lake"],
            teaches=["ending"],
        ),
        Step(
            _("One last turn"),
            table(
                {"Hidden Valley": [ADA, ADA, ADA]},
                _HAND,
                items=["Amber Bead", "Lion Figure"],
                score=22,
                rival_score=22,
                workers=3,
            ),
            key="one-last-turn",
            text=_(
                "If the player who went second reaches 24, they win at once. You went first, so "
                "Tusk gets **one last turn**, and then the higher score wins. On a tie, the lower "
                "hunger wins."
            ),
            task=_("Tusk might reach 24 too, so get to 25."),
            solution=[
                "recall",
                "take:Hidden Valley:0",
                "take:Hidden Valley:1",
                "take:Hidden Valley:3",
                "build:Lion Figure",
                "done",
            ],
            goal=scores(25),
            hint=_("Which of your items gives 3 points, and what does it cost?"),
            wrong={
                "take:*": _("The Lion Figure costs amber [amber], bone [bone] and flint [flint]."),
                "build:*": _("The Amber Bead gives only 2 points, and would use up your amber."),
                "done": _("You are not at 25 yet. Build the Lion Figure first."),
                "*": _("That does not take you to 25. Call your members home."),
            },
            after=_(
                "You now know the whole introductory game. Next comes the longer **normal game**."
            ),
            point=["items"],
            teaches=["ending"],
        ),
        Step(
            _("Holy places"),
            table(
                _HOLY | {"Stone Circle": [ADA]},
                _HAND,
                mode="normal",
                score=3,
                rival_score=3,
            ),
            key="holy-places",
            text=_(
                "The normal game starts at 3 points, and adds three **holy places**, which are "
                "never used up. From most of them, a member that is called home brings a "
                "**blessing**: the reward that is shown under its picture."
            ),
            task=_("Bring home the blessing of the Stone Circle, and finish."),
            solution=["recall", "bless:Stone Circle", "done"],
            goal=scores(4),
            hint=_("Call members home, and choose the strip under the Stone Circle."),
            wrong={"*": _("Your member at the Stone Circle has a point for you. Call it home.")},
            after=_("One point, at the price of one hunger. Each holy place has its own blessing."),
            point=["site:Stone Circle"],
            teaches=["holy-places", "normal"],
        ),
        Step(
            _("Stay a while"),
            table(
                {"Moon Pool": [ADA], "Ancestor Oak": [], "Bear Shrine": []},
                [],
                mode="normal",
                score=3,
                rival_score=3,
                hunger=0,
            ),
            key="stay-a-while",
            text=_(
                "Other holy places name a moment, and act then if one of your members is "
                "**standing** there. Calling that member home brings nothing. The Moon Pool acts "
                "after your sunset."
            ),
            task=_("Get the Moon Pool's reward."),
            solution=["sunset"],
            goal=all_of(happened("sunset"), stands_on("Moon Pool")),
            hint=_("Leave your member where it is."),
            wrong={"*": _("Then nobody would stand at the Moon Pool when the sun sets.")},
            after=_(
                "Your member scored at sunset as always, and the Moon Pool gave its reward on "
                "top. It will do so again, for as long as you stay."
            ),
            point=["site:Moon Pool"],
            teaches=["holy-places"],
        ),
        Step(
            _("A shorter day"),
            table(
                _HOLY,
                [],
                mode="normal",
                score=3,
                rival_score=4,
                hunger=0,
                played=["sunset", *_FOUR_DRAFTED],
            ),
            key="a-shorter-day",
            text=_(
                "In the normal game you start with a Shaman, and six **special characters** lie in "
                "the stacks. At sunset you keep only one built item, and take **five, six or "
                "seven** characters. You have taken four so far."
            ),
            task=_("Take the Healer, and stop at five."),
            solution=["draft:Healer:1", "done"],
            goal=all_of(happened("draft", card="Healer"), seen(lambda view: view["turn"] == TUSK)),
            hint=_("After your fifth card, a button lets you stop."),
            wrong={
                "*": _(
                    "Take only the Healer, from the middle stack. Then press the button to stop."
                )
            },
            after=_(
                "With fewer characters your next sunset comes sooner. Point at any card to read "
                "what it does."
            ),
            point=["stacks"],
            teaches=["normal"],
        ),
        Step(
            pgettext("step title", "Survival"),
            table(
                _HOLY | {"Chalk Cliff": [ADA, ADA], "Bison Valley": []},
                [],
                mode="survival",
                items=["Hand Axe"],
                built=["Torch"],
                score=6,
                rival_score=5,
                hunger=1,
            ),
            key="survival",
            text=_(
                "The **survival game** is the normal game made harder. Many hunting grounds appear "
                "with a field already covered. And reaching or passing a cave painting with fewer "
                "than two built items costs a hunger."
            ),
            task=_("Reach the painting at 7 without paying that hunger."),
            solution=[*_FOR_A_HAND_AXE, "build:Hand Axe", "done"],
            goal=all_of(scores(7), never("empty_handed")),
            hint=_("You have one built item. The Hand Axe would be the second, and gives a point."),
            wrong={
                "sunset": _("That reaches 7 with only one built item, which costs a hunger."),
                "*": _("Build the Hand Axe from two flints [flint]."),
            },
            after=_("You choose the introductory, normal or survival game when you set one up."),
            point=["track", "built"],
            teaches=["survival"],
        ),
    ],
    EditPuzzle(
        _("Let her in"),
        table({"Birch Grove": [], "Chalk Cliff": []}, [], score=23, hunger=4, workers=4, board=1),
        text=_("Ada has 23 points, 4 hunger and four members in camp."),
        task=_("Change one number, so that sunset takes her to 24."),
        goal=all_of(happened("sunset"), happened("last_turn")),
        hint=_("She must gain a point, and must not be too hungry to step onto 24."),
        answer="game.state.players[0].hunger = 3",
        point=["hunger"],
    ),
)
