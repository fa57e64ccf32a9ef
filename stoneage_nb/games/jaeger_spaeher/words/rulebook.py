"""The rules in our own words. Refusals, help and tutorials point to these."""

from collections.abc import Mapping
from typing import Any

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _
from stoneage_nb.core.options import clean_options
from stoneage_nb.games.jaeger_spaeher.cards.box import OPTIONS

_TEMPLATES = (
    Rule(
        "turn",
        _("A turn"),
        _(
            "Players take turns. On yours, do one thing: play a character, call members home, "
            "or let the sun set."
        ),
    ),
    Rule(
        "characters",
        _("Playing a character"),
        _(
            "Play a character from your hand and follow it from top to bottom, skipping whatever "
            "cannot be done."
        ),
    ),
    Rule(
        "placing",
        _("Placing members"),
        _(
            "Members go from your camp to the places that the card allows. You may send fewer than "
            "it says. A place has room for three members, whoever they belong to."
        ),
    ),
    Rule(
        "covering",
        _("Places run out"),
        _(
            "Some characters cover the first free field of every wilderness, and others that of "
            "every hunting ground. A place with no free field is discarded, and anyone on it comes "
            "home empty-handed. A house rule lets the player choose each field."
        ),
    ),
    Rule(
        "stacks",
        _("The character stacks"),
        _(
            "A played character goes on the shortest stack; you choose on a tie. Everyone can read "
            "the stacks, but only the uncovered card of each can be taken."
        ),
    ),
    Rule(
        "calling-home",
        _("Calling home"),
        _(
            "Call one or more members back to camp. Each brings one resource from a free field of "
            "its place, and that field is covered. Resources not used in this turn are lost."
        ),
    ),
    Rule(
        "building",
        _("Building items"),
        _(
            "To build one of your secret items, bring home all that it costs in one turn, from any "
            "places. Each resource is used once. You may build several items, and hold any number."
        ),
    ),
    Rule(
        "feeding",
        _("Meat"),
        _("Each meat that you bring home and do not build with removes a hunger."),
    ),
    Rule(
        "growth",
        _("Growing the tribe"),
        _(
            "Two furs brought home in one turn move a member from your reserve to the board. It "
            "waits there until you play a character that brings it to your camp."
        ),
    ),
    Rule(
        "starving",
        _("Too much hunger"),
        _(
            "Whenever you take hunger and then have {limit} or more, a member of your choice goes "
            "to the reserve. You never lose your last member in camp or on a place."
        ),
    ),
    Rule(
        "sunset",
        _("Sunset"),
        _(
            "Score 1 for each member in camp or on a place, less 1 for each hunger and each "
            "character still in hand. Then take one hunger for each of those members, and draft "
            "six characters from the stacks, one uncovered card at a time."
        ),
    ),
    Rule(
        "bonus",
        _("Cave paintings"),
        _(
            "Each time you climb to or past a cave painting on the score track, you may trade two "
            "built items for a point."
        ),
    ),
    Rule(
        "ending",
        _("Reaching {target}"),
        _(
            "You can enter field {target} only with three hunger or fewer; otherwise you stop at "
            "{before}. The second player wins on arriving there. If the start player arrives, the "
            "second has one more turn; then the higher score wins, and on a tie the lower hunger."
        ),
    ),
    Rule(
        "normal",
        _("The normal game"),
        _(
            "You start from 3 points with a shaman of your own, and six special characters lie in "
            "the stacks. At sunset you keep one built item at most, and draft five, six or seven "
            "characters."
        ),
    ),
    Rule(
        "holy-places",
        _("Holy places"),
        _(
            "The normal game has three holy places, which never run out. Some bless each member "
            "called home from them. The others name a moment, and act then if you have a member "
            "standing there."
        ),
    ),
    Rule(
        "survival",
        _("The survival game"),
        _(
            "As the normal game, but a hunting ground opens with its marked fields covered, and "
            "climbing to or past a cave painting with fewer than two built items costs a hunger."
        ),
    ),
)


def rulebook_with(options: Mapping[str, Any]) -> dict[str, Rule]:
    """The rules with the numbers of these house rules."""
    target = options["target_score"]
    values = {"target": target, "before": target - 1, "limit": options["hunger_limit"]}
    return {
        key: Rule(key, title.format(**values), text.format(**values))
        for key, title, text in _TEMPLATES
    }


RULEBOOK = rulebook_with(clean_options(OPTIONS, {}))
"""For the printed game."""
