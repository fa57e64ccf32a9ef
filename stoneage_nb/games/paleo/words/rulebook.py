"""The rules in our own words."""

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _

_RULES = (
    Rule(
        "goal",
        _("Winning and losing"),
        _(
            "You win or lose together. The fifth victory token completes the cave painting and "
            "wins at once. The fifth skull loses at once. If one action brings both, you win."
        ),
    ),
    Rule(
        "setup",
        _("Setting up"),
        _(
            "The camp starts with 5 food, and each group with two people and their tools. The base "
            "cards and the modules' cards are shuffled and dealt face down, as evenly as possible."
        ),
    ),
    Rule(
        "choosing",
        _("Choosing a card"),
        _(
            "All groups choose at the same time: one of the top three cards of their own deck, by "
            "its back alone. The rest keep their order. You may look at all your backs whenever "
            "you like."
        ),
    ),
    Rule(
        "backs",
        _("What the backs tell"),
        _(
            "Forests tend to hold wood and food, rivers food and hides, mountains stone and hides. "
            "At home you build. Person, dream and idea backs are always good; red is usually "
            "danger. A small picture on a back is a further hint, never a promise."
        ),
    ),
    Rule(
        "options",
        _("Act, help or ignore"),
        _(
            "The chosen cards are revealed together, and dealt with in any order. With yours you "
            "do exactly one thing: take one of its actions, help another group, or ignore it. Then "
            "it goes on the face-up discard pile."
        ),
    ),
    Rule(
        "sleep",
        _("Going to sleep"),
        _(
            "A group without cards sleeps until morning, and cannot help. Instead of choosing a "
            "card you may go to sleep early: your deck is discarded unseen, and red backs do no "
            "harm."
        ),
    ),
    Rule(
        "piles",
        _("Discarding and destroying"),
        _(
            "Both discard piles come back each morning, and anyone may look through the face-up "
            "one. A destroyed card goes to the graveyard and stays there."
        ),
    ),
    Rule(
        "abilities",
        _("Abilities"),
        _(
            "A group's strength, perception and dexterity are those of its people added up. An "
            "action may require them, but does not use them up."
        ),
    ),
    Rule(
        "costs",
        _("Paying"),
        _(
            "Pay all of a cost or do not take the action. Resources come from the camp, and tools "
            "from a group that takes part, without their effect. Cards come unseen from the top of "
            "the acting group's own deck, and each red back among them is a wound."
        ),
    ),
    Rule(
        "helping",
        _("Helping"),
        _(
            "Give up your own card to help: the groups add their abilities, and each may spend its "
            "own tools. A helper may take the harm and share the loot, but never pays the cards."
        ),
    ),
    Rule(
        "hazards",
        _("Hazards"),
        _(
            "A hazard cannot be ignored, nor given up to help, unless it says so. Take one of its "
            "actions. The negative one is always open, and is carried out as far as it can be."
        ),
    ),
    Rule(
        "wounds",
        _("Wounds and death"),
        _(
            "All the wounds of one harm go on one person. A wound beyond their last heart kills, "
            "the rest lapse, and you take a skull. A group that loses its last person draws a new "
            "one."
        ),
    ),
    Rule(
        "wards",
        _("Warding and healing"),
        _(
            "A tool can ward off a wound only before it is taken. Healing may be spread over "
            "several people, and reaches another group only when the two are working together."
        ),
    ),
    Rule(
        "loot",
        _("Loot"),
        _(
            "Resources go to the camp, where any group can use them at once. The supply is limited "
            "to 20 food, 12 wood, 8 stone and the tool tokens: what has run out cannot be gained."
        ),
    ),
    Rule(
        "tools",
        _("Tools"),
        _(
            "A tool belongs to one group, is never handed over, and is spent by its use. It "
            "outlives the person who brought it. A talisman discards a revealed hazard; a tent "
            "only meets requirements."
        ),
    ),
    Rule(
        "card-loot",
        _("People, dreams and ideas"),
        _(
            "A new person joins a group with their tool; losing one costs a skull. A dream goes "
            "unseen on top of your deck. An idea goes on the workbench, and if all five places are "
            "taken, an older one is destroyed."
        ),
    ),
    Rule(
        "building",
        _("Building"),
        _(
            "A build action makes one idea from the workbench, or as many as it says, each at its "
            "own price. The torch, the hand axe and the spear are known from the start."
        ),
    ),
    Rule(
        "dice",
        _("Dice"),
        _(
            "What the dice show is added to the action's requirements. Helpers join before the "
            "roll; tools may be spent after it. If you fall short, take the negative action, or "
            "ignore the card where that is allowed. A talisman still discards a hazard."
        ),
    ),
    Rule(
        "secrets",
        _("Secrets"),
        _(
            "A secret is turned up by its number, once a game, and may offer new actions. Whoever "
            "helped to find it goes on helping, and other groups may still join."
        ),
    ),
    Rule(
        "night",
        _("The night"),
        _(
            "When all sleep, each person eats 1 food; each one who goes hungry costs a skull, but "
            "lives. Then take one action on every mission and every other moon card. Last, shuffle "
            "both discard piles together and deal them for the new day."
        ),
    ),
    Rule(
        "tokens-on-cards",
        _("Tokens on cards"),
        _(
            "Some cards can hold resources or tools. Decide as you gain one: once on the card, it "
            "stays there and serves only that card."
        ),
    ),
    Rule(
        "alternative-actions",
        _("Alternative actions"),
        _(
            "Instead of helping, you may give up your card for the alternative action of a card in "
            "your group or the waiting area, which stays. If another group has that card, it must "
            "help you, and it pays any cards."
        ),
    ),
    Rule(
        "lasting-cards",
        _("Cards that stay"),
        _(
            "A card that says where it goes must go there when it is revealed, and that is its "
            "turn."
        ),
    ),
    Rule(
        "extra-actions",
        _("Extra actions"),
        _(
            "An extra action costs no card. Take it at any of your decisions, as often as you can "
            "meet its requirements."
        ),
    ),
    Rule(
        "variants",
        _("Variants"),
        _(
            "Big Tribe, Supplies and Teamwork make the game easier; Backpack, Fog and Weakness "
            "make it harder. Mix them freely, and add one after three wins or three losses in a "
            "row."
        ),
    ),
    Rule(
        "solo",
        _("Playing alone"),
        _(
            "One group starts with no food and all the cards. Once for each card it may call for "
            "help, after the card's own roll: pay 2 cards to roll one die, or 4 for both, and add "
            "what they show to its abilities. That counts for any action of the card, and for "
            "building."
        ),
    ),
)

RULEBOOK = {rule.key: rule for rule in _RULES}


def goal_rule(tokens: int, skulls: int) -> Rule:
    """The first rule, for a game that is played to other numbers."""
    text = _(
        "You win or lose together. In this game, victory token number {tokens} completes the cave "
        "painting and wins at once, and skull number {skulls} loses at once. If one action brings "
        "both, you win.",
        tokens=tokens,
        skulls=skulls,
    )
    return RULEBOOK["goal"]._replace(text=text)
