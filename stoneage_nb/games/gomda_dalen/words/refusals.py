"""Why a move is not allowed, from what the seat itself can see."""

from stoneage_nb.core.errors import IllegalMove
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.core.spelling import match, unknown
from stoneage_nb.games.gomda_dalen.rules import flow
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.view import knowledge
from stoneage_nb.games.gomda_dalen.words import labels
from stoneage_nb.games.gomda_dalen.words.rulebook import RULE_AT, RULEBOOK, rulebook_of

_VERBS_AT = {
    "draw": ("draw",),
    "play": ("play", "discard"),
    "look": ("look",),
    "take": ("take",),
    "rex": ("fetch", "rob"),
    "swap": ("swap", "refill"),
    "discard": ("discard",),
}
_VERBS = {verb for verbs in _VERBS_AT.values() for verb in verbs}

Why = tuple[str, str]
"""A rule's key, and how it applies."""


def refusal(state: Valley, seat: int, move_id: str) -> IllegalMove:
    key, reason = _why_not(state, seat, move_id)
    return IllegalMove(rulebook_of(state.box).get(key, RULEBOOK[key]), reason)


def _why_not(state: Valley, seat: int, move_id: str) -> Why:
    if state.winner is not None:
        return "goal", _("The game is over: the valley has been saved.")
    if seat != state.turn:
        return "turns", _("It is not your turn.")
    verb, _colon, choice = move_id.partition(":")
    if verb in ("play", "discard", "swap") and choice == state.box.stone:
        return "stone", _("The {stone} can never be played or discarded.", stone=card_text(choice))
    if verb in _VERBS and verb not in _VERBS_AT[state.step]:
        return _wrong_moment(state, verb)
    if verb in _VERBS and (why := _wrong_choice(state, verb, choice)):
        return why
    legal = [move.id for move in flow.actions(state, seat)]
    return RULE_AT[state.step], unknown(_("{name} is not a move here"), move_id, legal)


def _wrong_moment(state: Valley, verb: str) -> Why:
    task = labels.task(state.box, knowledge.view(state, state.turn))
    if state.step == "draw":
        return "turns", ngettext(
            "A turn starts with drawing, so first draw a card.",
            "A turn starts with drawing, so first draw {n} cards, one at a time.",
            state.box.hand_size + 1 - len(state.players[state.turn].hand),
        )
    if verb == "play":
        return "special", _(
            "You can play only one special card in a turn. Next: {task}.", task=task
        )
    if verb == "draw" and state.step != "swap":
        return "turns", _("You have already drawn. Next: {task}.", task=task)
    return RULE_AT[state.step], _("You cannot do that now. Next: {task}.", task=task)


def _wrong_choice(state: Valley, verb: str, choice: str) -> Why | None:
    box, rule = state.box, RULE_AT[state.step]
    if verb == "draw" and choice == "discard":
        if not state.discard_pile:
            return "draw", _("The discard pile is empty, so draw from the pile.")
        top = card_text(state.discard_pile[-1])
        return "draw", _("{card} is a special card, so draw from the pile.", card=top)
    if verb in ("look", "rob") and choice in map(str, range(box.seats)):
        if int(choice) == state.turn:
            return rule, _("Choose another player, not yourself.")
        return rule, _("That player has no cards to lose.")
    if match(choice, box.counts) != choice:
        return None
    card = card_text(choice)
    if verb == "take":
        return rule, _("There is no {card} in that hand.", card=card)
    if verb == "fetch":
        return rule, _("There is no {card} in the discard pile.", card=card)
    if verb not in ("play", "discard", "swap"):
        return None
    if choice not in state.players[state.turn].hand:
        rule = "discard" if verb == "discard" else rule
        return rule, _("There is no {card} in your hand.", card=card)
    if choice in box.rodents:
        return "rodent", _("{card} is not played; discard it, and it acts by itself.", card=card)
    if choice not in box.specials:
        return "special", _(
            "{card} is not a special card in this game, but you can discard it.", card=card
        )
    return box.powers[choice], _(
        "There is nothing for {card} to take, but you can discard it.", card=card
    )
