"""Why a move is not allowed, from what the seat itself can see."""

from stoneage_nb.core.errors import IllegalMove, shown
from stoneage_nb.core.spelling import match, remedy
from stoneage_nb.games.gomda_dalen.rules import flow
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.view import knowledge
from stoneage_nb.games.gomda_dalen.words import labels
from stoneage_nb.games.gomda_dalen.words.rulebook import RULE_AT, RULEBOOK

_VERBS_AT = {
    "draw": ("draw",),
    "play": ("play", "discard"),
    "look": ("look",),
    "take": ("take",),
    "rex": ("fetch", "rob"),
    "swap": ("swap", "refill"),
    "discard": ("discard",),
}

Why = tuple[str, str]
"""A rule's key, and how it applies."""


def refusal(state: Valley, seat: int, move_id: str) -> IllegalMove:
    key, reason = _why_not(state, seat, move_id)
    return IllegalMove(RULEBOOK[key], reason)


def _why_not(state: Valley, seat: int, move_id: str) -> Why:
    if state.winner is not None:
        return "goal", "The game is over: the valley has been saved."
    if seat != state.turn:
        return "turns", "It is not your turn."
    verb, _, choice = move_id.partition(":")
    if verb in ("play", "discard", "swap") and choice == state.box.stone:
        return "stone", f"The {choice} can never be played or discarded."
    if verb in flow.VERBS and verb not in _VERBS_AT[state.step]:
        return _wrong_moment(state, verb)
    if verb in flow.VERBS and (why := _wrong_choice(state, verb, choice)):
        return why
    legal = [move.id for move in flow.actions(state, seat)]
    suggestion = remedy(move_id, legal).removesuffix(".")
    return RULE_AT[state.step], f"{shown(move_id)} is not a move here; {suggestion}"


def _wrong_moment(state: Valley, verb: str) -> Why:
    names = ["the other player"] * state.box.seats
    task = labels.task(state.box, knowledge.view(state, state.turn), names)
    if state.step == "draw":
        return "turns", f"A turn starts with drawing, so first {task}."
    if verb == "play":
        return "special", f"You can play only one special card in a turn; now {task}."
    if verb == "draw" and state.step != "swap":
        return "turns", f"You have already drawn; now {task}."
    return RULE_AT[state.step], f"You cannot do that now; {task}."


def _wrong_choice(state: Valley, verb: str, choice: str) -> Why | None:
    box, rule = state.box, RULE_AT[state.step]
    if verb == "draw" and choice == "discard":
        if not state.discard_pile:
            return "draw", "The discard pile is empty, so draw from the pile."
        return "draw", f"{state.discard_pile[-1]} is a special card, so draw from the pile."
    if verb in ("look", "rob") and choice in map(str, range(box.seats)):
        if int(choice) == state.turn:
            return rule, "Choose another player, not yourself."
        return rule, "That player has no cards to lose."
    if match(choice, box.counts) != choice:
        return None
    if verb == "take":
        return rule, f"There is no {choice} in that hand."
    if verb == "fetch":
        return rule, f"There is no {choice} in the discard pile."
    if verb not in ("play", "discard", "swap"):
        return None
    if choice not in state.players[state.turn].hand:
        return "discard" if verb == "discard" else rule, f"There is no {choice} in your hand."
    if choice in box.rodents:
        return "rodent", f"{choice} is not played; discard it, and it acts by itself."
    if choice not in box.specials:
        return "special", f"{choice} is not a special card in this game, but you can discard it."
    return box.powers[choice], f"There is nothing for {choice} to take, but you can discard it."
