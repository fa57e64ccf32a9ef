"""Tools, ideas, dice and secrets."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import happened
from stoneage_nb.teach.tutorials.paleo.figures import has, needs
from stoneage_nb.teach.tutorials.paleo.positions import WARRIOR, Side, holds, table
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

TOOLS = Chapter(
    "tools",
    _("Tools, ideas and dice"),
    [
        Step(
            _("A spear"),
            table(Side("Red Deer", tools=["spear"])),
            key="a-spear",
            text=_(
                "A **spear** [spear] adds {spear} strength to one action, and is then gone. In "
                "the same way a torch [torch] adds {torch} perception, and a hand axe [hand-axe] "
                "{axe} dexterity.",
                spear=has("Spear token", "strength"),
                torch=has("Torch token", "perception"),
                axe=has("Hand Axe token", "dexterity"),
            ),
            task=_("Your people alone are too weak for the stag. Bring it down anyway."),
            solution=["act:0:1"],
            goal=happened("gain", good="food"),
            hint=_("Just choose the action. The tool that it needs is spent for you."),
            wrong={"*": _("With the spear you have strength enough for the stag.")},
            after=_(
                "The spear is spent. A tool belongs to one group, and can never be handed to "
                "another."
            ),
            point=["tools-0"],
            hide=["workbench", "tonight"],
            teaches=["tools"],
        ),
        Step(
            pgettext("step title", "Build"),
            table(Side("Home"), wood=1, stone=1),
            key="build",
            text=_(
                "An action with [build] lets you **build** things from the **workbench** at the "
                "top, each at its own price. You know the torch, the hand axe and the spear from "
                "the start. The place for it is Home, which has a back of its own."
            ),
            task=_("Press “Work”, and build a spear."),
            solution=["act:0:0", "build:0:Spear:0"],
            goal=holds("spear"),
            hint=_("A spear costs 1 wood and 1 stone, and the camp has just that."),
            wrong={
                "build:*": _("Then too little would be left for the spear."),
                "done:*": _("You have not built the spear yet."),
                "*": _("Only an action with [build] lets you build."),
            },
            after=_(
                "“Work” shows 2 [build], so with more wood and stone you could have built two."
            ),
            point=["workbench", "options-0"],
            hide=["tonight"],
            teaches=["building"],
        ),
        Step(
            _("Ideas and dreams"),
            table(Side("Home"), next_up=["Bow"]),
            key="ideas-and-dreams",
            text=_(
                "An **idea** [idea] is something new to build. The workbench has five empty "
                "places for ideas, beside the three things that you know from the start. A "
                "**dream** [dream-cloud] is a good card that goes on top of your deck."
            ),
            task=_("Get a new idea."),
            solution=["act:0:1"],
            goal=happened("idea"),
            hint=_("Look for [idea] to the right of an arrow."),
            wrong={
                "act:0:2": _("That gives a person, and not an idea."),
                "act:0:3": _("That gives a dream, and not an idea."),
                "*": _("That gives no idea [idea]."),
            },
            after=_(
                "Now every group can build a bow. Backs that show an idea or a dream are always "
                "good."
            ),
            point=["options-0", "workbench"],
            hide=["tonight"],
            teaches=["card-loot", "backs"],
        ),
        Step(
            _("A newcomer"),
            table(Side("Wanderer"), next_up=["Scout"]),
            key="a-newcomer",
            text=_(
                "An action with [person] brings a new **person** into your group, who may come "
                "with a tool. More people have more abilities and more hearts, but each of them "
                "must be fed."
            ),
            task=_("Make your group bigger."),
            solution=["act:0:0"],
            goal=happened("join"),
            hint=_("Look for [person] to the right of an arrow."),
            wrong={"*": _("Then the Wanderer walks on. Take her in.")},
            after=_(
                "The newcomer has brought a tool, which stays even if its bringer dies. A back "
                "that shows a person is always good."
            ),
            point=["options-0", "people-0"],
            hide=["tonight"],
            teaches=["card-loot"],
        ),
        Step(
            _("A talisman"),
            table(Side("Cave Bear", tools=["talisman"]), food=3),
            key="a-talisman",
            text=_(
                "A **talisman** [talisman] is a lucky charm. Spend it to discard a hazard that you "
                "have turned up, with no harm done."
            ),
            task=_("Get rid of the bear, and keep your food."),
            solution=["charm:0:0:talisman"],
            goal=happened("charm"),
            hint=_("Its button is under the bear's actions."),
            wrong={
                "act:0:1": _("That would cost all the food that you have."),
                "*": _("Those wounds would kill somebody."),
            },
            after=_("The bear is only discarded, so it will be back tomorrow."),
            point=["tools-0", "help-0"],
            hide=["tonight"],
            teaches=["tools"],
        ),
        Step(
            pgettext("step title", "Dice"),
            table(Side("Young Elk", tools=["torch"]), roll="2 perception"),
            key="dice",
            text=_(
                "A **die** [die] makes an action harder. It shows 1 or 2 of one ability, and you "
                "need that too. Helpers must join before the roll, but tools can be spent after it."
            ),
            task=_("Hunt the elk, whatever the die says. Your chance of success stands beside it."),
            solution=["act:0:0", "spend:0:0:torch"],
            goal=happened("gain", good="food"),
            hint=_("Press “Hunt it” to roll. Your torch gives 2 perception."),
            wrong={
                "give-up:*": _("The die asks for 2 perception, and your torch gives just that."),
                "*": _("Rolling costs nothing here, so have a go."),
            },
            after=_(
                "Had you fallen short, you would have got nothing. On a hazard, you would have "
                "taken its negative action."
            ),
            point=["options-0", "dice"],
            hide=["tonight"],
            teaches=["dice"],
        ),
        Step(
            pgettext("step title", "Secrets"),
            table(Side("Hollow Oak")),
            key="secrets",
            text=_(
                "An action with [secret] turns up the **secret** card with that number, once in a "
                "game. It may offer new actions at once. This one is made up for practice, so it "
                "spoils no surprise."
            ),
            task=_("Find the secret, and take what it offers."),
            solution=["act:0:0", "act:0:0"],
            goal=happened("gain", good="food"),
            hint=_("Press “Reach inside”, and read the card that appears."),
            wrong={"*": _("Then you would miss what the oak is hiding.")},
            after=_("The real secrets are for you to find. Some of them lead to victory tokens."),
            point=["options-0"],
            hide=["tonight"],
            teaches=["secrets"],
        ),
    ],
    EditPuzzle(
        _("Arm the hunters"),
        table(Side("Cave Bear")),
        text=_(
            "Facing the bear needs {need} strength [strength], and Ada's people have {have}.",
            need=needs("Cave Bear", "Face it", "strength"),
            have=has(WARRIOR, "strength"),
        ),
        task=_("Give her group tools, so that she can face it."),
        goal=happened("option", title="Face it"),
        hint=_('Each "spear" adds 2 strength, and a group may hold several.'),
        answer='game.state.players[0].tools = ["spear", "spear"]',
        point=["tools-0"],
    ),
)
