"""The manual's card list. To write it anew: python -m tests.games.jaeger_spaeher.test_card_list"""

from pathlib import Path

from stoneage_nb.games.jaeger_spaeher import RULES
from stoneage_nb.games.jaeger_spaeher.cards import columns
from stoneage_nb.games.jaeger_spaeher.cards.instructions import effect_in_words, instructions

PAGE = Path(__file__).parents[3] / "docs" / "player" / "jaeger-spaeher-cards.md"
COMMAND = "python -m tests.games.jaeger_spaeher.test_card_list"
BOX = RULES.box(2)

INTRODUCTION = f"""\
# The cards of Jäger und Späher

The six basic characters do what the [published rules](jaeger-spaeher.md) say. Every other card here
is our own design, and differs from those in the boxed game. Two tribe cards complete the 99,
which come in the same numbers as the box's.

This page is generated from the card data by `{COMMAND}`.
"""


def table(title, header, rows):
    lines = [f"| {' | '.join(row)} |" for row in (header, *rows)]
    return "\n".join([f"## {title}", "", lines[0], "|---" * len(header) + "|", *lines[1:], ""])


def of_kind(*kinds):
    for card in BOX.cards:
        if card.kind in kinds:
            name = f"{card.name} ({card.original})" if card.original else card.name
            yield name, card, BOX.designs[card.name]


def effects(*kinds):
    for name, _, design in of_kind(*kinds):
        options = filter(None, (design.effect, design.otherwise))
        yield name, "; or ".join(map(instructions, options)).capitalize()


def fields(kind):
    for name, _, design in of_kind(kind):
        marks = ("†" * (index in design.marked) for index in range(len(design.fields)))
        yield name, ", ".join(map("".join, zip(design.fields, marks, strict=True)))


def holy_places():
    for sides in BOX.holy_cards:
        for name, other in zip(sides, sides[::-1], strict=True):
            design = BOX.designs[name]
            when = "" if design.when else "Each member called home: "
            yield name, other, when + effect_in_words(design)


def card_list():
    items = [(n, c.cost, instructions(d.effect).capitalize()) for n, c, d in of_kind(columns.ITEM)]
    does, offers = ("Card", "Instructions"), ("Card", "Fields, in printed order")
    sections = [
        INTRODUCTION,
        table("Basic characters, two of each", does, effects(columns.CHARACTER, columns.SHAMAN)),
        table(
            "Special characters, with three Lookouts",
            does,
            effects(columns.LOOKOUT, columns.SPECIAL_SHAMAN, columns.SPECIAL),
        ),
        table("Holy places", ("Side", "Other side", "Advantage"), holy_places()),
        table("Wildernesses", offers, fields(columns.WILDERNESS)),
        table("Hunting grounds", offers, fields(columns.HUNTING)),
        "† Covered from the start in the survival game.\n",
        table("Items", ("Card", "Cost", "Reward"), items),
        table(
            "The vocabulary of effects",
            ("Example", "Meaning"),
            [(f"`{phrase.example}`", phrase.meaning) for phrase in columns.EFFECTS.phrases],
        ),
    ]
    return "\n".join(sections)


def test_the_card_list_in_the_manual_is_current():
    assert PAGE.read_text(encoding="utf-8") == card_list(), f"Run: {COMMAND}"


if __name__ == "__main__":
    PAGE.write_text(card_list(), encoding="utf-8")
