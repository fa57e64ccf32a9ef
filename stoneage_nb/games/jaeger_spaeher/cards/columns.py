"""The columns of a card, and the vocabulary that they are written in."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from stoneage_nb.core.cards import Card, read_cards
from stoneage_nb.core.messages import _
from stoneage_nb.core.vocabulary import Phrase, Vocabulary

RESOURCES = ("wood", "flint", "berries", "bone", "amber", "meat", "fur")

MARKER = "marker"
CHARACTER = "character"
SHAMAN = "shaman"
SPECIAL_SHAMAN = "special shaman"
SPECIAL = "special character"
LOOKOUT = "lookout"
HOLY = "holy place"
WILDERNESS = "wilderness"
HUNTING = "hunting ground"
ITEM = "item"

CHARACTERS = (CHARACTER, SHAMAN, SPECIAL_SHAMAN, SPECIAL, LOOKOUT)
LANDS = (WILDERNESS, HUNTING)
PLACES = (*LANDS, HOLY)
KINDS = (*CHARACTERS, *PLACES, ITEM, MARKER)

AFTER_SUNSET, CALLING_HOME, BUILDING = MOMENTS = ("after sunset", "calling home", "building")
"""When a holy place can act for a tribe that has a member standing on it."""

WHERE = {
    "anywhere": PLACES,
    "there": LANDS,
    "on wildernesses": (WILDERNESS,),
    "on hunting grounds": (HUNTING,),
    "on holy places": (HOLY,),
}
"""The kinds of place that each word for placing allows."""


class JaegerCard(Card, frozen=True, kw_only=True):
    kind: Annotated[str, Meta(max_length=40, description=f"One of: {', '.join(KINDS)}.")]
    fields: Annotated[
        str,
        Meta(
            max_length=200,
            description="What a wilderness or hunting ground offers, in printed order, "
            "such as: 2 meat, fur, marked meat.",
        ),
    ] = ""
    cost: Annotated[
        str,
        Meta(max_length=200, description="What an item is built from, such as: wood, 2 flint."),
    ] = ""
    effect: Annotated[
        str,
        Meta(
            max_length=400,
            description="A character's instructions, an item's reward or a holy place's "
            "blessing, in order, such as: draw 1 item, gain 2 points.",
        ),
    ] = ""
    otherwise: Annotated[
        str,
        Meta(max_length=400, description="What a character may do in place of its effect."),
    ] = ""
    when: Annotated[
        str,
        Meta(
            max_length=40,
            description="For a holy place that works while a member stands there, one of: "
            f"{', '.join(MOMENTS)}. If empty, it blesses each member who comes home from it.",
            extra={"since": 2},
        ),
    ] = ""
    back_of: Annotated[
        str,
        Meta(
            max_length=60,
            description="The holy place that has this one on its other side.",
            extra={"since": 2},
        ),
    ] = ""


@cache
def our_cards() -> tuple[JaegerCard, ...]:
    return read_cards(Path(__file__).with_name("cards.toml"), JaegerCard)


def follow_rename(cards: Sequence[JaegerCard], card: JaegerCard, name: str) -> list[JaegerCard]:
    return [replace(c, back_of=name) if c.back_of.strip() == card.name else c for c in cards]


_MARKED = _("A field of a hunting ground that starts covered in the survival game.")

GOODS = Vocabulary(
    _("Resources (columns fields and cost)"),
    [
        Phrase("plain", "{resource}", _("One of this resource."), "wood"),
        Phrase("plain", "{n} {resource}", _("Several of this resource."), "2 flint"),
        Phrase("marked", "marked {resource}", _MARKED, "marked fur", ("{resource}†",)),
        Phrase("marked", "{n} marked {resource}", _("Several marked fields."), "2 marked meat"),
    ],
    {"resource": RESOURCES},
)

EFFECTS = Vocabulary(
    _("Effects (columns effect and otherwise)"),
    [
        Phrase(
            "place",
            "place up to {n} member(s) {where}",
            _('Members go from camp to places. "There" is the place that this card has opened.'),
            "place up to 2 members anywhere",
            ("place {n} member(s) {where}",),
        ),
        Phrase(
            "cover",
            "cover {n} field(s) on every {land}",
            _("Each such place loses its first free fields, or those that the player chooses."),
            "cover 1 field on every wilderness",
        ),
        Phrase(
            "uncover",
            "uncover {n} field(s) on every {land}",
            _("The first covered fields of each such place are free again."),
            "uncover 1 field on every wilderness",
        ),
        Phrase("open", "open a {land}", _("The deck's top card is laid out."), "open a wilderness"),
        Phrase("draw", "draw {n} item(s)", _("Item cards are drawn in secret."), "draw 1 item"),
        Phrase(
            "draft",
            "take {n} character(s)",
            _("Uncovered characters are taken from the stacks."),
            "take 1 character",
            ("take {n} uncovered character(s)",),
        ),
        Phrase(
            "grow",
            "move {n} member(s) from the reserve to the board",
            _("What two furs do."),
            "move 1 member from the reserve to the board",
            ("move {n} member(s) from reserve to board",),
        ),
        Phrase(
            "join",
            "move {n} member(s) from the board to camp",
            _("The tribe gains workers."),
            "move 1 member from the board to camp",
            ("move {n} member(s) from board to camp",),
        ),
        Phrase("hunger", "take {n} hunger", _("Hunger rises."), "take 1 hunger"),
        Phrase(
            "hungrier",
            "take {n} hunger if hungry",
            _("Hunger rises, unless it is at zero."),
            "take 1 hunger if hungry",
            ("take {n} hunger if you have any",),
        ),
        Phrase("feed", "lose {n} hunger", _("Hunger falls."), "lose 2 hunger"),
        Phrase(
            "raid",
            "rival takes {n} hunger",
            _("The other tribe's hunger rises."),
            "rival takes 1 hunger",
            ("your rival takes {n} hunger",),
        ),
        Phrase("points", "gain {n} point(s)", _("The score rises."), "gain 2 points"),
        Phrase(
            "trade",
            "trade {n} built item(s) for {n} point(s)",
            _("The player may make this trade once."),
            "trade 1 built item for 1 point",
        ),
        Phrase(
            "bring",
            "bring {n} {resource}",
            _("Adds to what is brought home. For a holy place, or a character before it calls."),
            "bring 1 flint",
        ),
        Phrase(
            "call",
            "call up to {n} member(s) home",
            _("Calling home, as part of a character. It happens once a turn at most."),
            "call up to 2 members home",
        ),
        Phrase(
            "copy",
            "copy an uncovered character",
            _("A character acts as one on top of a stack, but never as one that copies."),
            "copy an uncovered character",
            ("act as an uncovered character",),
        ),
        Phrase(
            "play",
            "play another character",
            _(
                "A character lets the player play one more from hand. Both are laid down "
                "afterwards."
            ),
            "play another character",
        ),
    ],
    {"where": tuple(WHERE), "land": LANDS, "resource": RESOURCES},
)
