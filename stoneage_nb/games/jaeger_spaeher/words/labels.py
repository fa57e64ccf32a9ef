"""Words for this moment: each action's label, the status line, and the rules that matter."""

from functools import lru_cache
from typing import Any

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.cards.instructions import instructions
from stoneage_nb.games.jaeger_spaeher.cards.terms import (
    RESOURCE_NAMES,
    amount,
    card_names,
    place_name,
)
from stoneage_nb.games.jaeger_spaeher.view.foresight import costs, place_card, warnings
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step
from stoneage_nb.games.jaeger_spaeher.words.sentences import sunset_sum

_DONE = {
    "place": _("Place no more members"),
    "play": _("Play no other character"),
    "draft": _("Take no more characters"),
    "fetch": _("Finish calling home"),
    "trade": _("Keep the built items"),
}
_AT_STACK = {
    ("copy", 0): _("Act as {card} from the left stack"),
    ("copy", 1): _("Act as {card} from the middle stack"),
    ("copy", 2): _("Act as {card} from the right stack"),
    ("lay", 0): _("Lay {card} on the left stack"),
    ("lay", 1): _("Lay {card} on the middle stack"),
    ("lay", 2): _("Lay {card} on the right stack"),
    ("draft", 0): _("Take {card} from the left stack"),
    ("draft", 1): _("Take {card} from the middle stack"),
    ("draft", 2): _("Take {card} from the right stack"),
}
_FIRST_MOVES = {
    (True, True): _("play a character, call members home or let the sun set"),
    (True, False): _("play a character or let the sun set"),
    (False, True): _("call members home or let the sun set"),
    (False, False): _("let the sun set"),
}
"""By whether the player has a character in hand, and whether a member is on a place."""


def label(box: JaegerBox, view: View, move: Action, names: Names) -> str:
    if move.verb == "sunset":
        player = view["players"][move.seat]
        text = _sunset_label(player["workers"], player["hunger"], len(player["hand"]))
    else:
        place = place_card(view, move.args[0]) if move.verb in ("take", "bless", "cover") else ""
        text = _plain_label(box, current_step(view), move, place)
    warned = costs(box, view, move) + warnings(box, view, move)
    return joined([text, joined(warned)], ". ") if warned else text


# Labels are cached because a user's bot is given them at every move of a simulation.
@lru_cache(maxsize=512)
def _sunset_label(members: int, hunger: int, characters: int) -> Message:
    return _("Sunset: {sum}", sum=sunset_sum(members, hunger, characters))


@lru_cache(maxsize=4096)
def _plain_label(box: JaegerBox, step: Instruction, move: Action, place: str) -> Message:
    """`place` is the card of the place that a member comes home from."""
    parts: tuple[Any, ...] = (move.verb, *move.args)
    match parts:
        case "play", card:
            return _("Play {card}", card=card_text(card))
        case ("recall",):
            return _("Call members home")
        case "option", number:
            design = box.designs[step.word]
            chosen = design.effect if number == 1 else design.otherwise
            return instructions(chosen, begins_line=True)
        case "copy" | "lay" | "draft" as verb, card, stack:
            return _AT_STACK[verb, stack].format(card=card_text(card))
        case "place", key:
            return _("Send a member to {place}", place=place_name(key))
        case "take", key, field:
            return _(
                "Bring {resource} from {place}, field {number}",
                resource=RESOURCE_NAMES[box.designs[place].fields[field]],
                place=place_name(key),
                number=field + 1,
            )
        case "cover", key, field:
            return _(
                "Cover {resource} on {place}, field {number}",
                resource=RESOURCE_NAMES[box.designs[place].fields[field]],
                place=place_name(key),
                number=field + 1,
            )
        case "bless", key if not box.designs[place].blessing:
            return _("Come home from {place} with nothing", place=place_name(key))
        case "bless", key:
            effect = instructions(box.designs[place].effect)
            return _("Come home from {place}: {effect}", place=place_name(key), effect=effect)
        case "build", item:
            effect = instructions(box.designs[item].effect)
            return _("Build {item}: {effect}", item=card_text(item), effect=effect)
        case "lose", "place", key:
            return _("Lose a member from {place}", place=place_name(key))
        case "lose", "camp":
            return _("Lose a member from the camp")
        case "lose", "board":
            return _("Lose a member from the board")
        case ("trade",):
            return instructions((step,), begins_line=True)
        case ("done",):
            return _DONE[step.kind]
    raise unknown_verb(move)


def status(box: JaegerBox, view: View, names: Names) -> str:
    if view["over"]:
        return _result(view, names)
    (seat,) = view["to_move"]
    if seat == 1 and view["players"][0]["score"] >= box.target:
        return _("{who}, last turn: {task}", who=names[seat], task=_task(view, seat))
    return _("{who}: {task}", who=names[seat], task=_task(view, seat))


def _task(view: View, seat: int) -> Message:
    step, player = current_step(view), view["players"][seat]
    away = player["workers"] > player["camp"]
    match step.kind:
        case "turn":
            return _FIRST_MOVES[bool(player["hand"]), away]
        case "place" if step.word == "there":
            return ngettext(
                "place {n} member on {place}",
                "place up to {n} members on {place}",
                min(step.n, player["camp"]),
                place=place_name(view["opened"]),
            )
        case "place":
            return instructions((Instruction("place", min(step.n, player["camp"]), 0, step.word),))
        case "choose":
            return _("choose the field to cover on {place}", place=place_name(step.word))
        case "either":
            return _("choose what {card} does", card=card_text(step.word))
        case "copy":
            return _("choose an uncovered character to act as")
        case "lay":
            return _("lay {cards} on a shortest stack", cards=card_names(view["in_play"]))
        case "draft" if step.n > step.m > 0:
            most = amount(step.n, "character")
            return _("take {least} to {characters}", least=step.n - step.m, characters=most)
        case "draft" if step.m:
            return _("take up to {characters}", characters=amount(step.n, "character"))
        case "fetch" if step.n and away:
            return _("choose what your members bring home")
        case "fetch":
            return _("build with what you have brought home, or finish")
        case "starve":
            return ngettext(
                "{n} hunger is too much; choose a member to lose",
                "{n} hunger is too much; choose a member to lose",
                player["hunger"],
            )
        case "trade":
            items, points = amount(step.n, "built item"), amount(step.m, "point")
            return _("trade {items} for {points}, or keep them", items=items, points=points)
    return instructions((step,))


def _result(view: View, names: Names) -> Message:
    if len(view["winners"]) == 2:
        return _("{who} share the win, level on points and on hunger.", who=listed(names))
    (seat,) = view["winners"]
    score, other = view["players"][seat]["score"], view["players"][1 - seat]["score"]
    who, points = names[seat], amount(score, "point")
    if score == other:
        return _("{who} wins with less hunger, both having {points}.", who=who, points=points)
    return _("{who} wins by {points} to {other}.", who=who, points=points, other=other)


def moment(box: JaegerBox, view: View) -> list[str]:
    if view["over"]:
        return ["ending"]
    step = current_step(view)
    keys = {
        "turn": ["turn", "characters", "calling-home", "sunset"],
        "place": ["placing", "covering"],
        "fetch": ["calling-home", "building", "feeding", "growth"],
        "choose": ["covering"],
        "lay": ["stacks"],
        "draft": ["sunset", "stacks"] if step.word else ["stacks"],
        "starve": ["starving"],
        "trade": ["bonus"],
    }.get(step.kind, ["characters"])
    player = view["players"][view["turn"]]
    if not box.intro and step.kind in ("place", "fetch"):
        keys.append("holy-places")
    if not box.intro and step.word == "sunset":
        keys.append("normal")
    if step.kind == "turn":
        keys += ["starving"] * (player["hunger"] + player["workers"] >= box.hunger_limit)
        keys += ["ending"] * any(p["score"] + 6 >= box.target for p in view["players"])
        keys += ["survival"] * box.survival
    return keys
