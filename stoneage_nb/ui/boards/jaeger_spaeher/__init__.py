"""The board of Jäger und Späher."""

from collections.abc import Sequence
from random import Random

from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import AFTER_SUNSET, BUILDING, CALLING_HOME
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.cards.instructions import effect_in_words, printed
from stoneage_nb.games.jaeger_spaeher.cards.terms import card_names, goods, signed
from stoneage_nb.games.jaeger_spaeher.rules.flow import actions
from stoneage_nb.games.jaeger_spaeher.rules.homecoming import FURS_TO_GROW
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, ROOM
from stoneage_nb.games.jaeger_spaeher.view.foresight import sunset_points, warnings
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step, determinize
from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.boards.jaeger_spaeher.areas import areas
from stoneage_nb.ui.screen import Data

_SHORTHAND = {
    "points": "+{n}[point]",
    "feed": "−{n}[hunger]",
    "hunger": "+{n}[hunger]",
    "draw": "+{n}[item]",
    "place": "{n}[member]→",
    "bring": "+{n}[{word}]",
    "trade": "{n}[item]→{m}[point]",
}
"""Effects as they fit on a tile. The card's face has them in full."""
_STAYING = {
    AFTER_SUNSET: _("Stay: each sunset"),
    CALLING_HOME: _("Stay: each call home"),
    BUILDING: _("Stay: each build"),
}


def _shorthand(step: Instruction) -> str:
    if step.kind == "uncover":
        return ngettext("{n} field regrows", "{n} fields regrow", step.n)
    if step.kind in _SHORTHAND:
        return _SHORTHAND[step.kind].format(n=step.n, m=step.m, word=step.word)
    return printed(step, begins_line=False)


def _kit(box: JaegerBox) -> Data:
    return {
        "target": box.target,
        "bonusFields": box.bonus_fields,
        "hungerLimit": box.hunger_limit,
        "fitToFinish": FIT_TO_FINISH,
        "room": ROOM,
        "cards": [
            (
                name,
                {
                    "fields": design.fields,
                    "cost": design.cost,
                    "effects": [*map(_shorthand, design.effect)],
                    "words": effect_in_words(design),
                    "stay": _STAYING.get(design.when, ""),
                },
            )
            for name, design in box.designs.items()
        ],
    }


def _primer(box: JaegerBox) -> list[str]:
    return [
        ngettext("Race to {n} point [point].", "Race to {n} points [point].", box.target),
        _("Play a character to send your members [member] out to places."),
        _(
            "Call them home: each brings one thing. Bring all that an item [item] costs in one "
            "turn, and you build it."
        ),
        _(
            "Out of characters? Let the sun set: members score, hunger [hunger] costs, and you "
            "pick new characters."
        ),
    ]


def _extras(box: JaegerBox, view: View, names: Names) -> Data:
    seat, step = view["seat"], current_step(view)
    # A seat's moves follow from its view, so any position that gives this view will do.
    moves = actions(determinize(box, view, Random(0)), seat) if seat in view["to_move"] else []
    buildable = [move.args[0] for move in moves if move.verb == "build"]
    return {
        "step": step.kind,
        "warnings": [(move.id, joined(warnings(box, view, move))) for move in moves],
        "sunset": [signed(sunset_points(view, owner)) for owner in range(2)],
        "outcome": _outcome(box, view, buildable) if step.kind == "fetch" else "",
    }


def _outcome(box: JaegerBox, view: View, buildable: Sequence[str]) -> str:
    """What the haul is good for, as it stands."""
    player, haul = view["players"][view["turn"]], view["haul"]
    meals = min(haul.count("meat"), player["hunger"])
    children = min(haul.count("fur") // FURS_TO_GROW, player["reserve"])
    built = [card for card in view["earned"] if box.designs[card].cost]
    blessings = len(view["earned"]) - len(built)
    spare = list(haul)
    for resource in ["meat"] * meals + ["fur"] * children * FURS_TO_GROW:
        spare.remove(resource)
    parts = [
        built and _("Built: {items}.", items=card_names(built)),
        blessings and ngettext("{n} blessing.", "{n} blessings.", blessings),
        buildable and _("You can build {items}.", items=card_names(buildable, "or")),
        meals and _("Hunger falls by {count}.", count=meals),
        children
        and ngettext(
            "The furs move {n} member to the board.",
            "The furs move {n} members to the board.",
            children,
        ),
        spare and not buildable and _("No use yet for {goods}.", goods=goods(spare)),
    ]
    return joined(part for part in parts if part)


BOARD = Board(
    cover="plain hunter mammoth",
    scenery="mountain",
    primer=_primer,
    art=("cave-painting", "tent", "sun", "fire", "footprints"),
    kit=_kit,
    extras=_extras,
    areas=areas,
)
