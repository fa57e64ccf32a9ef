"""The board of Jäger und Späher."""

from collections.abc import Sequence
from random import Random

from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Step
from stoneage_nb.games.jaeger_spaeher.cards.faces import goods, instruction, instructions
from stoneage_nb.games.jaeger_spaeher.rules.flow import actions
from stoneage_nb.games.jaeger_spaeher.rules.homecoming import FURS_TO_GROW
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, ROOM
from stoneage_nb.games.jaeger_spaeher.view.foresight import sunset_points, warnings
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step, determinize
from stoneage_nb.games.jaeger_spaeher.words.sentences import signed
from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.screen import Data

_SHORTHAND = {
    "points": "+{n}[point]",
    "feed": "−{n}[hunger]",
    "hunger": "+{n}[hunger]",
    "draw": "+{n}[item]",
    "place": "{n}[member]→",
    "bring": "+{n}[{word}]",
    "uncover": "{n} fields regrow",
    "trade": "{n}[item]→{m}[point]",
}
"""Effects as they fit on a tile. The card's face has them in full."""


def _shorthand(steps: Sequence[Step]) -> list[str]:
    return [
        _SHORTHAND[step.kind].format(n=step.n, m=step.m, word=step.word)
        if step.kind in _SHORTHAND
        else instruction(step, symbols=True)
        for step in steps
    ]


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
                    "effects": _shorthand(design.effect),
                    "words": instructions(design.effect),
                },
            )
            for name, design in box.designs.items()
        ],
    }


def _primer(box: JaegerBox) -> list[str]:
    return [
        f"Race to {box.target} points [point].",
        "Play a character to send your members [member] out to places.",
        "Call them home: each brings one thing. Bring all that an item [item] costs in one "
        "turn, and you build it.",
        "Out of characters? Let the sun set: members score, hunger [hunger] costs, and you "
        "pick new characters.",
    ]


def _extras(box: JaegerBox, view: View, names: Names) -> Data:
    seat, step = view["seat"], current_step(view)
    # A seat's moves follow from its view, so any position that gives this view will do.
    moves = actions(determinize(box, view, Random(0)), seat) if seat in view["to_move"] else []
    buildable = [move.args[0] for move in moves if move.verb == "build"]
    return {
        "step": step.kind,
        "warnings": [(move.id, " ".join(warnings(box, view, move))) for move in moves],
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
        built and f"Built: {listed(built)}.",
        blessings and f"{counted(blessings, 'blessing')}.",
        buildable and f"You can build {listed(buildable, 'or')}.",
        meals and f"Hunger falls by {meals}.",
        children and f"The furs move {counted(children, 'member')} to the board.",
        spare and not buildable and f"No use yet for {goods(spare)}.",
    ]
    return " ".join(part for part in parts if isinstance(part, str))


BOARD = Board(
    cover="plain hunter mammoth",
    scenery="mountain",
    primer=_primer,
    art=("cave-painting", "tent", "sun", "fire", "footprints"),
    kit=_kit,
    extras=_extras,
)
