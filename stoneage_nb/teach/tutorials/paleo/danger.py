"""Helping, hazards and wounds."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import all_of, happened, never
from stoneage_nb.teach.tutorials.paleo.figures import harm, has, needs, too_hurt_for
from stoneage_nb.teach.tutorials.paleo.positions import WARRIOR, Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

_NOBODY_DIES = all_of(happened("wound"), never("death"))
_BITE, _GORING = harm("Viper", "Bitten"), harm("Angry Boar", "Gored")
_LATER = ("workbench", "tonight")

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
            task=_("Press “Tusk helps” on your card, then “Stalk a hind”."),
            solution=["help:1:0", "act:0:0"],
            goal=happened("option", title="Stalk a hind"),
            hint=_("Stalking needs perception [perception]. You have none, but Tusk has."),
            wrong={
                "act:0:*": _("You could do that too, but this time stalk a hind."),
                "ignore:0": _("Then the deer gets away."),
                "help:0:*": _("The other way round: you have the deer, so Tusk should help you."),
                "*": _("Then Tusk's card is used up, and he can no longer help you."),
            },
            after=_(
                "You paid the cards: a helper never does. The players choose together whose card "
                "goes first."
            ),
            point=["help-0"],
            hide=_LATER,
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
            hint=_("The base camp has food to spare."),
            wrong={
                "*": _(
                    "That is the negative action, and its wounds would kill. There is a better way."
                )
            },
            after=_(
                "A red card left on top of your deck does not go away. Face it when you are ready."
            ),
            point=["options-0"],
            hide=_LATER,
            teaches=["hazards"],
        ),
        Step(
            pgettext("step title", "Wounds"),
            table(Side("Viper", wounds=[0, *too_hurt_for(_BITE, "Gatherer")])),
            key="wounds",
            text=_(
                "Each **heart** [heart] lets a person bear one wound. All the wounds of one action "
                "go on **one** person. With more wounds than hearts they die, and you take a skull "
                "[skull]."
            ),
            task=_("You cannot escape the Viper. Press “Bitten”, and keep everyone alive."),
            solution=["act:0:2", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Each wound needs a free heart. Count them."),
            wrong={"*": _("The Gatherer has too few free hearts, so the bite would kill her.")},
            after=_(
                "She lives, but has no heart to spare. If a group's last person dies, it gets a "
                "new one."
            ),
            point=["people-0"],
            hide=_LATER,
            teaches=["wounds"],
        ),
        Step(
            _("Take it for a friend"),
            table(Side("Viper", wounds=too_hurt_for(_BITE, WARRIOR, "Gatherer")), tusk("Trees")),
            key="take-it-for-a-friend",
            text=_(
                "A helper may also take the wounds in your place. Here is another Viper, and "
                "neither of your people would survive its bite."
            ),
            task=_("Get through the bite with nobody dead."),
            solution=["help:1:0", "act:0:2", "wound:0:1:0"],
            goal=_NOBODY_DIES,
            hint=_("Tusk must help before you press “Bitten”. His Warrior Woman is unhurt."),
            wrong={
                "act:0:*": _("Neither of your people can bear the bite. Get help first."),
                "wound:*": _("That person would die. Who still has enough hearts free?"),
                "*": _("Then Tusk's card is used up, and he can no longer help you."),
            },
            after=_("Tusk gave up his card, and saved the tribe a skull."),
            point=["people-0", "people-1"],
            hide=_LATER,
            teaches=["helping", "wounds"],
        ),
        Step(
            _("A thick hide"),
            table(
                Side(
                    "Angry Boar",
                    ["Tracker", "Gatherer"],
                    too_hurt_for(_GORING, "Tracker", "Gatherer"),
                    ["hide"],
                ),
                Side(),
                played=["act:0:2"],
            ),
            key="a-thick-hide",
            text=_(
                "The tokens beside your people are your group's **tools**, and each works once. A "
                "**hide** [hide] stops one wound, if you use it before the wounds are taken. "
                "This boar is about to give one wound more than anyone can bear."
            ),
            task=_("Keep everyone alive."),
            solution=["ward:0:0:hide", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Choose the hide, and then a person."),
            wrong={"*": _("That is one wound too many. Use the hide first.")},
            after=_("A wound on every heart: hurt, but alive."),
            point=["tools-0"],
            hide=_LATER,
            teaches=["wards"],
        ),
        Step(
            _("A healing root"),
            table(Side("Viper", wounds=too_hurt_for(_BITE, WARRIOR, "Gatherer"), tools=["root"])),
            key="a-healing-root",
            text=_(
                "A **root** [root] heals one wound that is already there: choose it on "
                "the wounded person. Actions with [heal] heal wounds too."
            ),
            task=_("One more Viper! Keep everyone alive."),
            solution=["cure:0:0:0:root", "act:0:2", "wound:0:0:0"],
            goal=_NOBODY_DIES,
            hint=_("Heal your Warrior Woman first, so that all her hearts are free."),
            wrong={"*": _("Somebody would die. Heal a person first, and let her take the bite.")},
            after=_("Wounds stay until they are healed, even overnight."),
            point=["people-0"],
            hide=_LATER,
            teaches=["wards"],
        ),
    ],
    EditPuzzle(
        _("Sharp eyes"),
        table(Side("Viper"), Side()),
        text=_(
            "The Viper does no harm to a group with {need} perception [perception].",
            need=needs("Viper", "See it in time", "perception"),
        ),
        task=_("Change Ada's people, so that she sees it in time."),
        goal=happened("option", title="See it in time"),
        hint=_(
            "A Tracker has {tracker} perception, and a Scout has {scout}.",
            tracker=has("Tracker", "perception"),
            scout=has("Scout", "perception"),
        ),
        answer='game.state.players[0].people = ["Tracker", "Scout"]',
        point=["people-0"],
    ),
)
