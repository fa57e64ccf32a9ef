"""Why a move is not allowed."""

from stoneage_nb.core.errors import IllegalMove, shown
from stoneage_nb.core.spelling import counted, listed, match, remedy
from stoneage_nb.games.jaeger_spaeher.cards.columns import HOLY, ITEM
from stoneage_nb.games.jaeger_spaeher.cards.designs import Step
from stoneage_nb.games.jaeger_spaeher.rules.flow import actions, to_move
from stoneage_nb.games.jaeger_spaeher.state import ROOM, JaegerState, Place
from stoneage_nb.games.jaeger_spaeher.words.rulebook import RULEBOOK

_WAITING = {
    "turn": ("turn", "Begin by playing a character, calling members home or choosing sunset"),
    "place": ("placing", "First place your members, or say that you are done"),
    "either": ("characters", "First choose one of the character's two options"),
    "play": ("characters", "First play another character, or say that you are done"),
    "copy": ("characters", "First choose an uncovered character to copy"),
    "lay": ("stacks", "First lay the character on a shortest stack"),
    "draft": ("stacks", "First take an uncovered character from a stack"),
    "fetch": ("calling-home", "First finish calling your members home"),
    "starve": ("starving", "First choose which of your members goes to the reserve"),
    "trade": ("bonus", "First make the trade, or decline it"),
}


def refusal(state: JaegerState, seat: int, action_id: str) -> IllegalMove:
    rule, reason = _why(state, seat, action_id)
    return IllegalMove(RULEBOOK[rule], reason)


def _why(state: JaegerState, seat: int, action_id: str) -> tuple[str, str]:
    if state.over:
        return "ending", "The game is over"
    if seat not in to_move(state):
        return "turn", "It is the other player's move"
    step = state.pending[-1] if state.pending else Step("turn")
    verb, _, rest = action_id.partition(":")
    if why := _why_not_here(state, step, verb, rest):
        return why
    if step.kind == "turn" and verb in ("place", "take", "bless", "build", "draft"):
        return {
            "place": ("placing", "Members are placed by playing a character that says so"),
            "build": ("building", "Items are built while you call members home"),
            "draft": ("stacks", "Characters are taken at sunset, or by a Shaman"),
        }.get(verb, ("calling-home", "Resources are fetched by calling members home"))
    rule, task = _WAITING[step.kind]
    if verb in _KNOWN_VERBS:
        return rule, task
    ids = [legal.id for legal in actions(state, seat)]
    return rule, f"There is no move {shown(action_id)}; {remedy(action_id, ids)}"


_KNOWN_VERBS = (
    *("play", "option", "copy", "lay", "draft", "place", "recall"),
    *("take", "bless", "build", "lose", "sunset", "trade", "done"),
)


def _why_not_here(state: JaegerState, step: Step, verb: str, rest: str) -> tuple[str, str] | None:
    """The reason against a move of the right sort for this step."""
    name, _, number = rest.rpartition(":")
    match step.kind, verb:
        case "turn" | "play", "play":
            hand = state.player.hand
            advice = remedy(rest, hand) if hand else "you have no character left"
            if rest in state.box.designs and hand:
                advice = f"you hold {listed(hand)}"
            return "characters", f"{shown(rest)} is not in your hand; {advice}"
        case "turn", "recall" if not rest:
            return "calling-home", "None of your members is on a place"
        case "place", "place":
            return _placing(state, step, rest)
        case "fetch", "take":
            return _fetching(state, step, name, number)
        case "fetch", "bless":
            return _fetching(state, step, rest, "")
        case "fetch", "build":
            return _building(state, rest)
        case "fetch", "done" if step.m:
            return "calling-home", "Call at least one member home, or take the move back"
        case "draft", "done" if step.n > step.m:
            rule = "sunset" if step.word else "stacks"
            return rule, f"You must take {counted(step.n - step.m, 'more character')}"
        case ("draft", "draft") | ("copy", "copy"):
            return "stacks", _drafting(state, verb, name or rest, number)
        case "lay", "lay" if name in state.in_play:
            return "stacks", f"{name} must go on a shortest stack"
        case "starve", "lose":
            return "starving", "You have no member there that you can lose"
    return None


def _find(state: JaegerState, key: str) -> Place | str:
    """The open place, or else a sentence about the name."""
    places = {place.key: place for place in state.places}
    advice = remedy(key, places) if places else "none is open"
    return places.get(key) or f"There is no open place {shown(key)}; {advice}"


def _placing(state: JaegerState, step: Step, key: str) -> tuple[str, str]:
    place = _find(state, key)
    if isinstance(place, str):
        return "placing", place
    if len(place.members) >= ROOM:
        return "placing", f"{place.card} already holds three members"
    where = f"on the new place, {state.opened}" if step.word == "there" else step.word
    return "placing", f"This card places members only {where}"


def _fetching(state: JaegerState, step: Step, key: str, field: str) -> tuple[str, str]:
    place = _find(state, key)
    if isinstance(place, str):
        return "calling-home", place
    design = state.box.designs[place.card]
    if field in map(str, place.covered):
        return "calling-home", f"That {design.fields[int(field)]} on {place.card} is covered"
    if state.turn not in place.members:
        return "calling-home", f"You have no member on {place.card}"
    if not step.n:
        return "characters", "This character calls no more members home"
    if design.kind == HOLY:
        return "holy-places", f"{place.card} has no fields; take its blessing"
    return "calling-home", f"Choose a field of {place.card}, from 0 to {len(design.fields) - 1}"


def _building(state: JaegerState, item: str) -> tuple[str, str]:
    if item not in state.player.items:
        named = match(item, state.box.copies[ITEM])
        return "building", f"You hold no item {shown(item)}" + (
            f"; did you mean {named!r}?" if named in state.player.items else ""
        )
    missing = list(state.box.designs[item].cost)
    for resource in state.haul:
        if resource in missing:
            missing.remove(resource)
    return "building", f"{item} still needs {listed(missing) or 'a member to come home'}"


def _drafting(state: JaegerState, verb: str, card: str, number: str) -> str:
    named = [stack for index, stack in enumerate(state.stacks) if str(index) == number]
    stacks = [stack for stack in named or state.stacks if card in stack]
    if not stacks:
        return f"{shown(card)} is not in that stack"
    for stack in stacks:
        if stack[-1] == card:
            if verb == "copy" and state.box.designs[card].says("copy"):
                return f"{card} copies others, so it cannot be copied"
            return f"Name the stack too, as in '{verb}:{card}:{state.stacks.index(stack)}'"
    return f"{card} is covered by {stacks[0][-1]}; only uncovered characters can be chosen"
