"""What is printed on the cards, drawn from their data."""

from collections.abc import Sequence

from stoneage_nb.core.cards import Face
from stoneage_nb.core.messages import _, card_text, pgettext
from stoneage_nb.games.jaeger_spaeher.cards import columns
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Design
from stoneage_nb.games.jaeger_spaeher.cards.instructions import MOMENT_LINES, printed
from stoneage_nb.games.jaeger_spaeher.cards.terms import KIND_NAMES

SYMBOLS = {
    "wood": _("Wood, a common raw material"),
    "flint": _("Flint, a common raw material"),
    "berries": _("Berries, a common raw material"),
    "bone": _("Bone, a scarce raw material"),
    "amber": _("Amber, the rarest raw material"),
    "meat": _("Meat: each one removes a hunger"),
    "fur": _("Fur: two in one turn grow the tribe"),
    "hunger": _("Hunger: each one costs a point at sunset"),
    "point": _("A point on the score track"),
    "member": _("A member of your tribe"),
    "item": _("An item card"),
}

_LOOKS = {
    columns.CHARACTER: ("ochre", "camp chief"),
    columns.SHAMAN: ("ochre", "night shaman"),
    columns.SPECIAL_SHAMAN: ("violet", "dream shaman"),
    columns.SPECIAL: ("violet", "dream dancer"),
    columns.LOOKOUT: ("violet", "valley scout"),
    columns.HOLY: ("blue", "night standing-stones"),
    columns.WILDERNESS: ("green", "forest tree"),
    columns.HUNTING: ("red", "plain deer"),
    columns.ITEM: ("bone", "camp hand-axe"),
    columns.MARKER: ("charcoal", "camp tent"),
}
"""Each kind's tone, and the picture on its back, which also serves a card that has none."""


def _row(resources: Sequence[str]) -> str:
    return " ".join(f"[{resource}]" for resource in resources)


def _lines(design: Design) -> tuple[str, ...]:
    lines = []
    if design.fields:
        lines.append(_row(design.fields))
    if design.marked:
        marked = [design.fields[index] for index in design.marked]
        lines.append(_("Covered in survival: {fields}", fields=_row(marked)))
    if design.cost:
        lines.append(_("Costs {goods}", goods=_row(design.cost)))
    if design.when:
        lines.append(MOMENT_LINES[design.when])
    lines += map(printed, design.effect)
    if design.otherwise:
        lines += [pgettext("between two options", "or"), *map(printed, design.otherwise)]
    return tuple(lines)


def faces(box: JaegerBox) -> dict[str, Face]:
    by_name = {}
    for card in box.cards:
        design = box.designs[card.name]
        tone, back = _LOOKS[design.kind]
        if design.kind in columns.CHARACTERS:
            back = _LOOKS[columns.CHARACTER][1]
        by_name[card.name] = Face(
            name=card_text(card.name),
            original=card.original,
            kind=KIND_NAMES[design.kind],
            tone=tone,
            picture=card.picture or _LOOKS[design.kind][1],
            lines=_lines(design),
            back=back,
        )
    return by_name
