"""A card's instructions in words."""

from collections.abc import Callable
from functools import lru_cache

from stoneage_nb.core.effects import worded
from stoneage_nb.core.messages import Message, _, card_text, joined
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    AFTER_SUNSET,
    BUILDING,
    CALLING_HOME,
    HUNTING,
    WILDERNESS,
)
from stoneage_nb.games.jaeger_spaeher.cards.designs import OWN_EFFECT, Design, Instruction
from stoneage_nb.games.jaeger_spaeher.cards.terms import amount

_WORDINGS: dict[str | tuple[str, str], tuple[Message, Message]] = {
    ("place", "anywhere"): (_("Place {members} anywhere"), _("place {members} anywhere")),
    ("place", "there"): (_("Place {members} there"), _("place {members} there")),
    ("place", "on wildernesses"): (
        _("Place {members} on wildernesses"),
        _("place {members} on wildernesses"),
    ),
    ("place", "on hunting grounds"): (
        _("Place {members} on hunting grounds"),
        _("place {members} on hunting grounds"),
    ),
    ("place", "on holy places"): (
        _("Place {members} on holy places"),
        _("place {members} on holy places"),
    ),
    ("cover", WILDERNESS): (
        _("Cover {fields} on every wilderness"),
        _("cover {fields} on every wilderness"),
    ),
    ("cover", HUNTING): (
        _("Cover {fields} on every hunting ground"),
        _("cover {fields} on every hunting ground"),
    ),
    ("uncover", WILDERNESS): (
        _("Uncover {fields} on every wilderness"),
        _("uncover {fields} on every wilderness"),
    ),
    ("uncover", HUNTING): (
        _("Uncover {fields} on every hunting ground"),
        _("uncover {fields} on every hunting ground"),
    ),
    ("open", WILDERNESS): (_("Open a wilderness"), _("open a wilderness")),
    ("open", HUNTING): (_("Open a hunting ground"), _("open a hunting ground")),
    "draw": (_("Draw {items}"), _("draw {items}")),
    "draft": (_("Take {characters}"), _("take {characters}")),
    "grow": (_("Move {members} from reserve to board"), _("move {members} from reserve to board")),
    "join": (_("Move {members} from board to camp"), _("move {members} from board to camp")),
    "hunger": (_("Take {hunger}"), _("take {hunger}")),
    "hungrier": (_("Take {hunger} if you have any"), _("take {hunger} if you have any")),
    "feed": (_("Lose {hunger}"), _("lose {hunger}")),
    "raid": (_("Your rival takes {hunger}"), _("your rival takes {hunger}")),
    "points": (_("Gain {points}"), _("gain {points}")),
    "trade": (_("Trade {items} for {points}"), _("trade {items} for {points}")),
    "bring": (_("Bring {goods}"), _("bring {goods}")),
    "call": (_("Call up to {members} home"), _("call up to {members} home")),
    "copy": (_("Act as an uncovered character"), _("act as an uncovered character")),
    "play": (_("Play another character"), _("play another character")),
}
"""Each instruction as it begins a line, and as it follows a colon or a comma."""

MOMENT_LINES = {
    AFTER_SUNSET: _("While you stand here, after each of your sunsets:"),
    CALLING_HOME: _("While you stand here, whenever you call members home:"),
    BUILDING: _("While you stand here, for each item that you build:"),
}


def _with_symbol(count: int, thing: str) -> str:
    return f"{count} [{thing}]"


def _say(step: Instruction, *, begins_line: bool, some: Callable[[int, str], str]) -> Message:
    """`some` writes an amount of anything that has a symbol."""
    if step.kind == OWN_EFFECT:
        words = worded(step.word, step.n)
        return card_text(words[0].upper() + words[1:] if begins_line else words)
    n, members = step.n, some(step.n, "member")
    if step.kind == "place" and n > 1:
        members = _("up to {members}", members=members)
    beginning, following = _WORDINGS.get(step.kind) or _WORDINGS[step.kind, step.word]
    return (beginning if begins_line else following).format(
        members=members,
        fields=amount(n, "field"),
        characters=amount(n, "character"),
        hunger=some(n, "hunger"),
        items=amount(n, "built item") if step.kind == "trade" else some(n, "item"),
        points=some(step.m if step.kind == "trade" else n, "point"),
        goods=some(n, step.word) if step.kind == "bring" else "",
    )


@lru_cache(maxsize=1024)
def printed(step: Instruction, *, begins_line: bool = True) -> Message:
    """One instruction with symbols, as on a card's face."""
    return _say(step, begins_line=begins_line, some=_with_symbol)


@lru_cache(maxsize=1024)
def instructions(steps: tuple[Instruction, ...], *, begins_line: bool = False) -> Message:
    """A list of instructions in plain words: "gain 1 point, draw 1 item"."""
    said = (
        _say(step, begins_line=begins_line and index == 0, some=amount)
        for index, step in enumerate(steps)
    )
    return joined(said, ", ")


def effect_in_words(design: Design) -> Message:
    """A card's effect, with the moment that it names."""
    effect = instructions(design.effect)
    return joined([MOMENT_LINES[design.when], effect]) if design.when else effect
