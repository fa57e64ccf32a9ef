"""Rules that only some cards have, playing alone, and the variants."""

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.tutorials.goals import happened
from stoneage_nb.teach.tutorials.paleo.figures import gains
from stoneage_nb.teach.tutorials.paleo.positions import Side, table, tusk
from stoneage_nb.teach.tutorials.steps import Chapter, EditPuzzle, Step

SPECIAL_RULES = Chapter(
    "special-rules",
    _("Special rules, solo, variants"),
    [
        Step(
            _("Cards that stay"),
            table(Side(top=["Flint Seam", "Salmon Run", "Tame Raven"]), tusk(chosen="Trees")),
            key="cards-that-stay",
            text=_(
                "A few cards say where they go: to your group, or to the **waiting area**, which "
                "all groups share. Such a card goes there as soon as it is turned up, and stays. "
                "That is your whole turn for the round."
            ),
            task=_("Choose the back that shows a person."),
            solution=["choose:0:2"],
            goal=happened("lay", card="Tame Raven"),
            hint=_("It is the card on the right."),
            wrong={"*": _("Not this time. A back with a person is always good, so try that.")},
            after=_("A raven has joined your group, and adds 1 perception [perception]."),
            point=["card-0"],
            teaches=["lasting-cards"],
        ),
        Step(
            _("Instead of helping"),
            table(Side("Red Deer"), waiting={"Fishing Spot": []}),
            key="instead-of-helping",
            text=_(
                "Some cards that stay offer an **alternative action**. You give up your own card "
                "for it, just as you would to help. The Fishing Spot in the waiting area has one."
            ),
            task=_("You cannot catch this deer, so go fishing."),
            solution=["use:0:Fishing Spot:0"],
            goal=happened("gain", good="food"),
            hint=_("An alternative action is listed under your own card's actions."),
            wrong={"*": _("Ignoring gives nothing, and the same card could buy you 2 food.")},
            after=_(
                "The Fishing Spot stays for next time. If such a card lies in another group, that "
                "group must help you use it."
            ),
            point=["waiting", "use:0:Fishing Spot:0"],
            teaches=["alternative-actions"],
        ),
        Step(
            _("Tokens on a card"),
            table(Side("Trees"), waiting={"Bonfire": ["wood", "wood"]}),
            key="tokens-on-a-card",
            text=_(
                "Some cards **hold** things: the Bonfire has room for 3 wood, and has 2. You may "
                "put a thing there only at the moment that you get it. It then serves that card, "
                "and nothing else."
            ),
            task=_("Gather sticks, and put the wood on the Bonfire."),
            solution=["act:0:0", "place:0:-1:0"],
            goal=happened("place", card="Bonfire"),
            hint=_("After the action, the table asks where the wood goes."),
            wrong={
                "store:*": _("Wood that is in the camp can never be moved to a card."),
                "*": _("Then you get no wood for the Bonfire."),
            },
            after=_("The Bonfire is full. Now to light it!"),
            point=["waiting"],
            teaches=["tokens-on-cards"],
        ),
        Step(
            _("Extra actions"),
            table(Side("Flint Seam"), waiting={"Bonfire": ["wood"] * 3}),
            key="extra-actions",
            text=_(
                "An **extra action** does not use up your card. You may take it at any time, and "
                "as often as you can pay for it."
            ),
            task=_("Light the Bonfire, before you deal with your own card."),
            solution=["extra:0:Bonfire:0"],
            goal=happened("victory"),
            hint=_("Its button is in the waiting area."),
            wrong={"*": _("You could do that first, but this time start with the Bonfire.")},
            after=_("A victory token, and your own card is still there to use."),
            point=["waiting"],
            teaches=["extra-actions"],
        ),
        Step(
            _("Playing alone"),
            table(Side("Flint Seam", ["Hunter", "Gatherer"], cards=12), None, roll="1 strength"),
            key="playing-alone",
            text=_(
                "Alone, you start with all the cards and no food, and nobody can help. Instead you "
                "may **call for help**, once for each card: pay 2 cards to roll one die, or 4 for "
                "two. This time, what the dice show is added to **your** abilities."
            ),
            task=_("You lack 1 strength. Press “Break it open”, and call for help."),
            solution=["act:0:1", "call:0:1"],
            goal=happened("gain", good="stone", n=gains("Flint Seam", "Break it open", "stone")),
            hint=_("Choose the action first. The table then offers the call."),
            wrong={"*": _("You need no help for that. Try to break it open.")},
            after=_("Lucky! Only two of the die's six sides show strength."),
            point=["options-0"],
            teaches=["solo"],
        ),
        Step(
            pgettext("step title", "Easier"),
            table(Side("Wanderer"), variants=("big-tribe",), next_up=["Tracker", "Crafter"]),
            key="easier",
            text=_(
                "A **variant** changes one rule, and you may mix several. Three of them make the "
                "game easier. With **Big Tribe**, as here, you pick each new person from two."
            ),
            task=_("Take the Wanderer in, and keep the ability that your group lacks."),
            solution=["act:0:0", "keep:0:Tracker"],
            goal=happened("join", card="Tracker"),
            hint=_("Your group has no perception [perception]."),
            wrong={
                "keep:*": _("You have dexterity already, but no perception [perception]."),
                "*": _("Only “Take her in” gives a person [person]."),
            },
            after=_(
                "The other two are Supplies, with which you start richer, and Teamwork, with "
                "which helpers may pay cards. Add one if you lose three times in a row."
            ),
            point=["abilities-0"],
            teaches=["variants", "card-loot"],
        ),
        Step(
            pgettext("step title", "Harder"),
            table(Side("Trees"), variants=("backpack",)),
            key="harder",
            text=_(
                "Three variants make the game harder. With **Backpack**, as here, each person "
                "carries two things at most, until the group turns up a Home card."
            ),
            task=_("Gather sticks, and let the Gatherer carry the wood."),
            solution=["act:0:0", "carry:0:0:1"],
            goal=happened("carry", card="Gatherer"),
            hint=_("After the action, choose the person who carries it."),
            wrong={
                "carry:*": _("She could carry it, but this time give it to the Gatherer."),
                "*": _("Then there is nothing to carry."),
            },
            after=_(
                "Nobody can use that wood until it is home. The other two are Fog, in which you "
                "choose from only two cards, and Weakness, in which every person arrives with a "
                "wound. Add one if you win three times in a row."
            ),
            point=["people-0"],
            teaches=["variants"],
        ),
    ],
    EditPuzzle(
        _("Light it early"),
        table(Side("Flint Seam"), waiting={"Bonfire": ["wood", "wood"]}),
        text=_("The Bonfire needs one more wood, and the Flint Seam gives none."),
        task=_("Change the card that Ada has turned up, so that she can light it."),
        goal=happened("victory"),
        moves=3,
        hint=_("Which card gave you wood in the first chapter?"),
        answer='game.state.players[0].revealed = ["Trees"]',
        point=["card-0"],
    ),
)
