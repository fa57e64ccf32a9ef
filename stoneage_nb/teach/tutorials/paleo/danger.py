"""Helping, hazards and wounds."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never
from stoneage_nb.teach.tutorials.paleo.positions import Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_NOBODY_DIES = all_of(happened("wound"), never("death"))

DANGER = Chapter(
    "danger",
    _("Help, hazards and wounds"),
    [
        Step(
            pgettext("step title", "Help"),
            table(Side("Red Deer"), tusk("Trees")),
            key="help",
            text=_(
                "Instead of acting or ignoring, a group may give up its card to **help** another. "
                "The two add their abilities together. In these steps you move for Tusk too."
            ),
            task=_("Click “Tusk helps” on your card, then “Stalk a hind”."),
            solution=["help:1:0", "act:0:0"],
            goal=happened("gain", good="food", n=2),
            hint=_("Stalking needs 2 perception [perception]. You have none, but Tusk has."),
            wrong={
                "act:0:*": _("You could do that too, but it destroys the card. Stalk a hind."),
                "ignore:0": _("Then the deer gets away."),
                "help:0:*": _("The other way round: you have the deer, so Tusk should help you."),
                "*": _("Then Tusk's card is used up, and he can no longer help you."),
            },
            after=_(
                "You paid the cards: a helper never does. The players choose together whose card "
                "goes first."
            ),
            point=["help-0"],
            teaches=["helping", "options"],
        ),
        Step(
            pgettext("step title", "Hazards"),
            table(Side("Cave Bear")),
            key="hazards",
            text=_(
                "Behind most red backs is a **hazard**, which you cannot ignore or give up to "
                "help. Its last action is **negative**: always possible, and always bad. The "
                "others get you out, if you have what they ask."
            ),
            task=_("Get away from the bear with nobody hurt."),
            solution=["act:0:1"],
            goal=all_of(happened("option"), happened("pay", good="food")),
            hint=_("The base camp has 5 food."),
            wrong={"*": _("That is the negative action: four wounds! There is a better way.")},
            after=_(
                "A red card left on top of your deck does not go away. Face it when you are ready."
            ),
            point=["options-0"],
            teaches=["hazards"],
        ),
        Step(
            pgettext("step title", "Wounds"),
            table(Side("Viper")),
            key="wounds",
            text=_(
                "Each **heart** [heart] lets a person bear one wound. All the wounds of one action "
                "go on **one** person. With more wounds than hearts they die, and you take a skull "
                "[skull]."
            ),
            task=_("You cannot escape the Viper. Click “Bitten”, and keep everyone alive."),
            solution=["act:0:2", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Three wounds need three hearts."),
            wrong={"*": _("The Gatherer has two hearts, so three wounds would kill her.")},
            after=_(
                "She lives, but one more wound would kill her. If a group's last person dies, it "
                "gets a new one."
            ),
            point=["people-0"],
            teaches=["wounds"],
        ),
        Step(
            _("Take it for a friend"),
            table(Side("Viper", wounds=[2, 0]), tusk("Trees")),
            key="take-it-for-a-friend",
            text=_(
                "A helper may also take the wounds in your place. Your Warrior Woman is hurt "
                "already, and here is another Viper."
            ),
            task=_("Get through the bite with nobody dead."),
            solution=["help:1:0", "act:0:2", "wound:0:1:0"],
            goal=_NOBODY_DIES,
            hint=_("Tusk must help before you click “Bitten”. His Warrior Woman is unhurt."),
            wrong={
                "act:0:*": _("Neither of your people can bear three wounds. Get help first."),
                "wound:*": _("That person would die. Who still has three hearts free?"),
                "*": _("Then Tusk's card is used up, and he can no longer help you."),
            },
            after=_("Tusk gave up his card, and saved the tribe a skull."),
            point=["people-0", "people-1"],
            teaches=["helping", "wounds"],
        ),
        Step(
            _("A thick hide"),
            table(
                Side("Angry Boar", ["Tracker", "Scout"], tools=["hide"]), Side(), played=["act:0:2"]
            ),
            key="a-thick-hide",
            text=_(
                "The tokens beside your people are your group's **tools**, and each works once. A "
                "**hide** [hide] stops one wound, if you use it before the wounds are taken. This "
                "boar is about to give you three."
            ),
            task=_("Keep everyone alive."),
            solution=["ward:0:0:hide", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Your people have two hearts each. Use the hide first."),
            wrong={"*": _("Three wounds are one too many. Use the hide first.")},
            after=_("Two wounds on two hearts: hurt, but alive."),
            point=["tools-0"],
            teaches=["wards"],
        ),
        Step(
            _("A healing root"),
            table(Side("Viper", wounds=[1, 0], tools=["root"])),
            key="a-healing-root",
            text=_(
                "A **root** [root] heals one wound that is already there, at any time: click it on "
                "the wounded person. Actions with [heal] heal wounds too."
            ),
            task=_("One more Viper! Keep everyone alive."),
            solution=["cure:0:0:0:root", "act:0:2", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Heal your Warrior Woman, so that all her three hearts are free."),
            wrong={
                "*": _("That person would die. Only a healed Warrior Woman can bear three wounds.")
            },
            after=_("Wounds stay until they are healed, even overnight."),
            point=["people-0"],
            teaches=["wards"],
        ),
    ],
    EditPuzzle(
        _("Sharp eyes"),
        table(Side("Viper"), Side()),
        text=_("The Viper does no harm to a group with 3 perception [perception]."),
        task=_("Change Ada's people, so that she sees it in time."),
        goal=happened("option", title="See it in time"),
        hint=_("A Tracker has 2 perception, and a Scout has 1."),
        answer='game.state.players[0].people = ["Tracker", "Scout"]',
        point=["people-0"],
    ),
)
