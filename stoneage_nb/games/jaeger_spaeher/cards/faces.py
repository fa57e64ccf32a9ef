"""What is printed on the cards, drawn from their data."""

from collections import Counter
from collections.abc import Sequence

from stoneage_nb.core.cards import Face
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.jaeger_spaeher.cards import columns
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Design, Step

SYMBOLS = {
    "wood": "Wood, a common raw material",
    "flint": "Flint, a common raw material",
    "berries": "Berries, a common raw material",
    "bone": "Bone, a scarce raw material",
    "amber": "Amber, the rarest raw material",
    "meat": "Meat: each one removes a hunger",
    "fur": "Fur: two in one turn grow the tribe",
    "hunger": "Hunger: each one costs a point at sunset",
    "point": "A point on the score track",
    "member": "A member of your tribe",
    "item": "An item card",
}

_LOOKS = {
    columns.CHARACTER: ("ochre", "camp chief"),
    columns.SHAMAN: ("ochre", "night shaman"),
    columns.SPECIAL_SHAMAN: ("violet", "dream shaman"),
    columns.SPECIAL: ("violet", "dream dancer"),
    columns.HOLY: ("blue", "night standing-stones"),
    columns.WILDERNESS: ("green", "forest tree"),
    columns.HUNTING: ("red", "plain deer"),
    columns.ITEM: ("bone", "camp hand-axe"),
    columns.MARKER: ("charcoal", "camp tent"),
}
"""Each kind's tone, and the picture on its back, which also serves a card that has none."""


def instruction(step: Step, symbols: bool = False) -> str:
    """One instruction, in plain words or with symbols."""

    def some(count: int, noun: str) -> str:
        if symbols and noun in SYMBOLS:
            return f"{count} [{noun}]"
        return f"{count} {noun}" if noun in ("hunger", *columns.RESOURCES) else counted(count, noun)

    n, word = step.n, step.word
    return {
        "place": f"place {'up to ' * (n > 1)}{some(n, 'member')} {word}",
        "cover": f"cover {some(n, 'field')} on every {word}",
        "uncover": f"uncover {some(n, 'field')} on every {word}",
        "open": f"open a {word}",
        "draw": f"draw {some(n, 'item')}",
        "draft": f"take {some(n, 'uncovered character')}",
        "grow": f"move {some(n, 'member')} from reserve to board",
        "join": f"move {some(n, 'member')} from board to camp",
        "hunger": f"take {some(n, 'hunger')}",
        "hungrier": f"take {some(n, 'hunger')} if you have any",
        "feed": f"lose {some(n, 'hunger')}",
        "raid": f"your rival takes {some(n, 'hunger')}",
        "points": f"gain {some(n, 'point')}",
        "trade": f"trade {counted(n, 'built item')} for {some(step.m, 'point')}",
        "bring": f"bring {some(n, word)}",
        "call": f"call up to {some(n, 'member')} home",
        "copy": "act as an uncovered character",
        "play": "play another character",
    }[step.kind]


def instructions(steps: Sequence[Step]) -> str:
    return ", ".join(map(instruction, steps))


def _lines(design: Design) -> tuple[str, ...]:
    def printed(steps: Sequence[Step]) -> list[str]:
        return [instruction(step, symbols=True).capitalize() for step in steps]

    def row(resources: Sequence[str]) -> str:
        return " ".join(f"[{resource}]" for resource in resources)

    lines = []
    if design.fields:
        lines.append(row(design.fields))
    if design.marked:
        lines.append(f"Covered in survival: {row([design.fields[i] for i in design.marked])}")
    if design.cost:
        lines.append(f"Costs {row(design.cost)}")
    lines += printed(design.effect)
    if design.otherwise:
        lines += ["or", *printed(design.otherwise)]
    return tuple(lines)


def faces(box: JaegerBox) -> dict[str, Face]:
    printed = {}
    for card in box.cards:
        design = box.designs[card.name]
        tone, back = _LOOKS[design.kind]
        if design.kind in columns.CHARACTERS:
            back = _LOOKS[columns.CHARACTER][1]
        printed[card.name] = Face(
            name=card.name,
            original=card.original,
            kind=design.kind,
            tone=tone,
            picture=card.picture or _LOOKS[design.kind][1],
            lines=_lines(design),
            back=back,
        )
    return printed


def goods(resources: Sequence[str]) -> str:
    """Resources as a phrase: "2 wood and 1 flint"."""
    return listed(f"{count} {name}" for name, count in Counter(resources).items()) or "nothing"
