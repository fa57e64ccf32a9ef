"""Sleep, the meal and the missions."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never
from stoneage_nb.teach.tutorials.paleo.figures import gains, pays
from stoneage_nb.teach.tutorials.paleo.positions import Side, camp_has, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_ASLEEP = tusk(cards=0)
_BERRIES = gains("Berry Thicket", "Strip it bare", "food")
_PEOPLE = 4
_FOOD_TONIGHT = _PEOPLE + pays("Rich Pickings", "food")
_WOOD_TONIGHT = pays("A New World", "wood")
_FOR_THE_MISSIONS = ["hide", "tent"]

NIGHT = Chapter(
    "night",
    _("The night"),
    [
        Step(
            _("Go to sleep"),
            table(Side(top=["Viper", "Cave Bear", "Cloudburst"], cards=3), tusk(chosen="Trees")),
            key="go-to-sleep",
            text=_(
                "A group with no cards left falls **asleep**, and can no longer help. Instead of "
                "choosing, you may also go to sleep early. Your deck is then put away unseen, and "
                "its red backs do no harm."
            ),
            task=_("Only red cards are left. End your day safely."),
            solution=["sleep:0"],
            goal=happened("sleep", seat=0),
            hint=_("The button is beside your three cards."),
            wrong={"*": _("That is almost surely a hazard, and you need not face it.")},
            after=_("Tusk plays on alone until he sleeps too."),
            point=["card-0"],
            teaches=["sleep"],
        ),
        Step(
            _("The meal"),
            table(Side("Berry Thicket", cards=1), _ASLEEP, food=_PEOPLE - _BERRIES),
            key="the-meal",
            text=_(
                "When all groups sleep, **night** falls, and each person eats 1 food [food]. "
                "Everyone who goes hungry costs a skull [skull], but lives. This is your last "
                "action today."
            ),
            task=_("Get enough food for all four people."),
            solution=["act:0:1"],
            goal=happened("meal", hungry=0),
            hint=_("The base camp shows how much is still missing."),
            wrong={"*": _("Then people go hungry tonight, and each of them costs a skull.")},
            after=_(
                "All are fed. Then the cards in the wilderness were shuffled and dealt, and day 2 "
                "has begun."
            ),
            point=["tonight"],
            teaches=["night"],
        ),
        Step(
            pgettext("step title", "Missions"),
            table(
                Side(tools=_FOR_THE_MISSIONS, cards=1),
                _ASLEEP,
                level=1,
                food=_FOOD_TONIGHT,
                wood=_WOOD_TONIGHT,
                played=["sleep:0"],
            ),
            key="missions",
            text=_(
                "A real game adds two or three **modules**: sets of cards, each with a "
                "**mission**. After the meal you must take one action on each mission, as its moon "
                "[moon] shows, and failing usually costs a skull. Your people have just eaten."
            ),
            task=_("Get through both missions without a skull."),
            solution=["option:0:Rich Pickings:0", "option:0:A New World:0"],
            goal=all_of(happened("dawn"), never("skull")),
            hint=_("Each time, choose the action that you can pay for."),
            wrong={
                "*": _("That is the negative action, and costs a skull. You can pay for another.")
            },
            after=_(
                "The missions ask again every night. The second one wants a tent [tent], which is "
                "a tool that you can build."
            ),
            point=["missions"],
            teaches=["night", "setup"],
        ),
        Step(
            _("Plan for tonight"),
            table(
                Side("Berry Thicket", tools=_FOR_THE_MISSIONS),
                level=1,
                food=_FOOD_TONIGHT - _BERRIES,
                wood=_WOOD_TONIGHT,
            ),
            key="plan-for-tonight",
            text=_(
                "So your day has two jobs: collect what the night will ask, and find victory "
                "tokens with the time that is left. The base camp adds up **what you need "
                "tonight**, and what is still missing."
            ),
            task=_("Get all that is still missing, with one action."),
            solution=["act:0:1"],
            goal=camp_has(food=_FOOD_TONIGHT),
            hint=_("Read the line under the base camp's food, wood and stone."),
            wrong={"*": _("Then the tribe would still be short of food [food] tonight.")},
            after=_(
                "You now know enough to play level I, the first game. The next chapter is about "
                "rules that only some cards have."
            ),
            point=["tonight"],
            teaches=["night"],
        ),
    ],
    EditPuzzle(
        _("A good night"),
        table(Side(cards=1), _ASLEEP, level=1, food=2),
        text=_(
            "Ada is about to sleep, and the tribe is not ready. The base camp shows what is "
            "missing."
        ),
        task=_("Stock up, so that the night can pass without a skull."),
        goal=all_of(happened("dawn"), never("skull")),
        moves=3,
        hint=_(
            "Food is a number. A hide and a tent are tools, so they go in a group's list of tools."
        ),
        answer=f"game.state.food = {_FOOD_TONIGHT}\ngame.state.wood = {_WOOD_TONIGHT}\n"
        'game.state.players[0].tools = ["hide", "tent"]',
        point=["tonight"],
    ),
)
