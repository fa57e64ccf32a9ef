"""Why a move is not allowed."""

from stoneage_nb.core.errors import IllegalMove, shown
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.games.jaeger_spaeher.cards.columns import HOLY, ITEM
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.cards.terms import (
    RESOURCE_NAMES,
    card_names,
    goods,
    place_name,
)
from stoneage_nb.games.jaeger_spaeher.rules.flow import actions, to_move
from stoneage_nb.games.jaeger_spaeher.state import ROOM, JaegerState, Place
from stoneage_nb.games.jaeger_spaeher.words.rulebook import rulebook_with

_WAITING = {
    "turn": ("turn", _("Begin by playing a character, calling members home or choosing sunset.")),
    "place": ("placing", _("First place your members, or say that you are done.")),
    "choose": ("covering", _("First choose the field to cover.")),
    "either": ("characters", _("First choose one of the character's two options.")),
    "play": ("characters", _("First play another character, or say that you are done.")),
    "copy": ("characters", _("First choose an uncovered character to copy.")),
    "lay": ("stacks", _("First lay the character on a shortest stack.")),
    "draft": ("stacks", _("First take an uncovered character from a stack.")),
    "fetch": ("calling-home", _("First finish calling your members home.")),
    "starve": ("starving", _("First choose which of your members goes to the reserve.")),
    "trade": ("bonus", _("First make the trade, or decline it.")),
}
_ONLY = {
    "anywhere": _("This card cannot place a member there."),
    "there": _("This card places members only on the new place, {place}."),
    "on wildernesses": _("This card places members only on wildernesses."),
    "on hunting grounds": _("This card places members only on hunting grounds."),
    "on holy places": _("This card places members only on holy places."),
}


def refusal(state: JaegerState, seat: int, action_id: str) -> IllegalMove:
    rule, reason = _why(state, seat, action_id)
    return IllegalMove(rulebook_with(state.box.options)[rule], reason)


def _why(state: JaegerState, seat: int, action_id: str) -> tuple[str, str]:
    if state.over:
        return "ending", _("The game is over.")
    if seat not in to_move(state):
        return "turn", _("It is the other player's move.")
    step = state.pending[-1] if state.pending else Instruction("turn")
    verb, _colon, rest = action_id.partition(":")
    if why := _why_not_here(state, step, verb, rest):
        return why
    if step.kind == "turn" and verb in ("place", "take", "bless", "build", "draft"):
        return {
            "place": ("placing", _("Members are placed by playing a character that says so.")),
            "build": ("building", _("Items are built while you call members home.")),
            "draft": ("stacks", _("Characters are taken at sunset, or by a shaman.")),
        }.get(verb, ("calling-home", _("Resources are fetched by calling members home.")))
    rule, task = _WAITING[step.kind]
    if verb in _KNOWN_VERBS:
        return rule, task
    ids = [legal.id for legal in actions(state, seat)]
    return rule, unknown(_("There is no move {name}"), action_id, ids)


_KNOWN_VERBS = (
    *("play", "option", "copy", "lay", "draft", "place", "cover", "recall"),
    *("take", "bless", "build", "lose", "sunset", "trade", "done"),
)


def _why_not_here(
    state: JaegerState, step: Instruction, verb: str, rest: str
) -> tuple[str, str] | None:
    """The reason against a move of the right sort for this step."""
    name, _colon, number = rest.rpartition(":")
    match step.kind, verb:
        case "turn" | "play", "play":
            return "characters", _not_in_hand(state, rest)
        case "turn", "recall" if not rest:
            return "calling-home", _("None of your members is on a place.")
        case "place", "place":
            return _placing(state, step, rest)
        case "choose", "cover":
            place = place_name(step.word)
            return "covering", _("Choose a free field of {place} to cover.", place=place)
        case "fetch", "take":
            return _fetching(state, step, name, number)
        case "fetch", "bless":
            return _fetching(state, step, rest, "")
        case "fetch", "build":
            return "building", _building(state, rest)
        case "fetch", "done" if step.m:
            return "calling-home", _("Call at least one member home, or take the move back.")
        case "draft", "done" if step.n > step.m:
            rule = "sunset" if step.word else "stacks"
            return rule, ngettext(
                "You must take {n} more character.",
                "You must take {n} more characters.",
                step.n - step.m,
            )
        case ("draft", "draft") | ("copy", "copy"):
            return "stacks", _drafting(state, verb, name or rest, number)
        case "lay", "lay" if name in state.in_play:
            return "stacks", _("{card} must go on a shortest stack.", card=card_text(name))
        case "starve", "lose":
            return "starving", _("You have no member there that you can lose.")
    return None


def _not_in_hand(state: JaegerState, card: str) -> str:
    hand = state.player.hand
    if not hand:
        return _("{name} is not in your hand; you have no character left.", name=shown(card))
    if card in state.box.designs:
        return _(
            "'{card}' is not in your hand; you hold {cards}.",
            card=card_text(card),
            cards=card_names(hand),
        )
    return unknown(_("{name} is not in your hand"), card, hand)


def _find(state: JaegerState, key: str) -> Place | str:
    """The open place, or else a sentence about the name."""
    places = {place.key: place for place in state.places}
    if not places:
        return _("There is no open place {name}; none is open.", name=shown(key))
    return places.get(key) or unknown(_("There is no open place {name}"), key, places)


def _placing(state: JaegerState, step: Instruction, key: str) -> tuple[str, str]:
    place = _find(state, key)
    if isinstance(place, str):
        return "placing", place
    if len(place.members) >= ROOM:
        return "placing", _("{place} already holds three members.", place=card_text(place.card))
    return "placing", _ONLY[step.word].format(place=place_name(state.opened))


def _fetching(state: JaegerState, step: Instruction, key: str, field: str) -> tuple[str, str]:
    place = _find(state, key)
    if isinstance(place, str):
        return "calling-home", place
    design, name = state.box.designs[place.card], card_text(place.card)
    if field in map(str, place.covered):
        resource = RESOURCE_NAMES[design.fields[int(field)]]
        covered = _("That {resource} on {place} is covered.", resource=resource, place=name)
        return "calling-home", covered
    if state.turn not in place.members:
        return "calling-home", _("You have no member on {place}.", place=name)
    if not step.n:
        return "characters", _("This character calls no more members home.")
    if design.kind == HOLY:
        return "holy-places", _("{place} has no fields; take its blessing.", place=name)
    last = len(design.fields) - 1
    return "calling-home", _("Choose a field of {place}, from 0 to {last}.", place=name, last=last)


def _building(state: JaegerState, item: str) -> str:
    if item not in state.player.items:
        named = match(item, state.box.copies[ITEM])
        if named in state.player.items:
            return unknown(_("You hold no item {name}"), item, [named])
        return _("You hold no item {name}.", name=shown(item))
    missing = list(state.box.designs[item].cost)
    for resource in state.haul:
        if resource in missing:
            missing.remove(resource)
    if not missing:
        return _("{item} still needs a member to come home.", item=card_text(item))
    return _("{item} still needs {resources}.", item=card_text(item), resources=goods(missing))


def _drafting(state: JaegerState, verb: str, card: str, number: str) -> str:
    named = [stack for index, stack in enumerate(state.stacks) if str(index) == number]
    stacks = [stack for stack in named or state.stacks if card in stack]
    if not stacks:
        return _("{name} is not in that stack.", name=shown(card))
    for stack in stacks:
        if stack[-1] == card:
            if verb == "copy" and state.box.designs[card].says("copy"):
                return _("{card} copies others, so it cannot be copied.", card=card_text(card))
            move = f"{verb}:{card}:{state.stacks.index(stack)}"
            return _("Name the stack too, as in '{move}'.", move=move)
    return _(
        "{card} is covered by {top}; only uncovered characters can be chosen.",
        card=card_text(card),
        top=card_text(stacks[0][-1]),
    )
