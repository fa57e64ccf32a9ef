"""A turn: one of three moves, and then its pending steps, one after another."""

from collections.abc import Callable

from stoneage_nb.core.moves import Action, action, unknown_verb
from stoneage_nb.games.jaeger_spaeher.cards.designs import OWN_EFFECT, Instruction
from stoneage_nb.games.jaeger_spaeher.rules import (
    characters,
    decks,
    homecoming,
    places,
    scoring,
    tribe,
)
from stoneage_nb.games.jaeger_spaeher.state import JaegerState

BEGIN = Instruction("begin")
"""Lies under the steps that a variant sets off at a turn's start, so that the turn goes on."""


def _own_effect(state: JaegerState, step: Instruction) -> None:
    state.box.rules.carry_out_effect(step.word, state, state.turn, step.n)


AUTOMATIC: dict[str, Callable[[JaegerState, Instruction], None]] = {
    "cover": places.cover_fields,
    "uncover": places.uncover_fields,
    "open": places.open_place,
    "draw": decks.draw_items,
    "grow": tribe.grow,
    "join": tribe.join_camp,
    "feed": tribe.feed,
    "hunger": tribe.take_hunger,
    "hungrier": tribe.take_hunger_if_hungry,
    "raid": tribe.raid,
    "call": homecoming.call_members,
    "bring": homecoming.bring,
    "unload": homecoming.unload,
    "points": scoring.gain_points,
    "bonus": scoring.pass_bonus_field,
    "vigil": scoring.keep_vigil,
    "dawn": scoring.dawn,
    OWN_EFFECT: _own_effect,
}
"""The steps that need no decision."""

OFFERS: dict[str, Callable[[JaegerState, Instruction], list[Action]]] = {
    "place": places.offer_places,
    "choose": places.offer_covers,
    "either": characters.offer_options,
    "play": characters.offer_another,
    "copy": characters.offer_copies,
    "lay": characters.offer_stacks,
    "draft": characters.offer_draft,
    "fetch": homecoming.offer_fetches,
    "starve": tribe.offer_losses,
    "trade": scoring.offer_trade,
}
"""The steps that ask the player. One that has nothing to offer is left out."""

_UNASKED_WITHOUT_A_CHOICE = ("lay", "starve", "choose")

_VERBS: dict[str, Callable[..., object]] = {
    "play": characters.play_character,
    "option": characters.choose_option,
    "copy": characters.copy_character,
    "lay": characters.lay_character,
    "draft": characters.draft_character,
    "place": places.place_member,
    "cover": places.cover_field,
    "recall": homecoming.recall,
    "take": homecoming.take_resource,
    "bless": homecoming.take_blessing,
    "build": homecoming.build_item,
    "lose": tribe.lose_member,
    "sunset": scoring.sunset,
    "trade": scoring.trade_items,
    "done": lambda state: state.pending.pop(),
}


def to_move(state: JaegerState) -> tuple[int, ...]:
    if state.over:
        return ()
    if state.pending and state.pending[-1].kind == "starve":
        return (state.pending[-1].n,)
    return (state.turn,)


def actions(state: JaegerState, seat: int) -> list[Action]:
    if state.pending:
        step = state.pending[-1]
        return OFFERS[step.kind](state, step)
    player = state.players[seat]
    offered = [action(seat, "play", card) for card in dict.fromkeys(player.hand)]
    if player.workers > player.camp:
        offered.append(action(seat, "recall"))
    offered.append(action(seat, "sunset"))
    return offered


def apply(state: JaegerState, move: Action) -> None:
    try:
        carry_out = _VERBS[move.verb]
    except KeyError:
        raise unknown_verb(move) from None
    if not state.pending:
        state.player.turns += 1
    carry_out(state, *move.args)
    advance(state)


def advance(state: JaegerState) -> None:
    """Works through the pending steps, up to the next decision or the end of the turn."""
    pending = state.pending
    while pending:
        step = pending[-1]
        kind = step.kind
        if kind in AUTOMATIC:
            AUTOMATIC[kind](state, pending.pop())
            continue
        # The commonest questions are known to have an answer without listing them all.
        if (
            (kind == "fetch" and not step.m)
            or (kind == "place" and places.places_with_room(state, step))
            or (kind == "draft" and any(state.stacks))
        ):
            return
        if kind == "begin":
            pending.pop()
            return
        offered = OFFERS[kind](state, step)
        if not offered:
            pending.pop()
        elif len(offered) == 1 and kind in _UNASKED_WITHOUT_A_CHOICE:
            _VERBS[offered[0].verb](state, *offered[0].args)
        else:
            return
    _end_turn(state)


def _end_turn(state: JaegerState) -> None:
    first, second = state.players
    if lead := first.score - second.score:
        leader, trailer = (0, second) if lead > 0 else (1, first)
        trailer.worst_deficit = max(trailer.worst_deficit, abs(lead))
        if state.leader == 1 - leader:
            state.lead_changes += 1
            if not state.over:
                state.emit("lead", leader, high=trailer.score + abs(lead), low=trailer.score)
        state.leader = leader
    state.opened = ""
    state.called_home = False
    if state.over:
        return
    if state.turn == 1 and max(first.score, second.score) >= state.box.target:
        scoring.end_game(state)
    else:
        state.turn = 1 - state.turn
