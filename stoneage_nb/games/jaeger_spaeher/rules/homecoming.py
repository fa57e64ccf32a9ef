"""Calling members home, and what becomes of the resources that they bring."""

from collections.abc import Sequence
from functools import lru_cache

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.jaeger_spaeher.cards.columns import BUILDING, CALLING_HOME
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.places import discard_if_used_up, wake_holy_places
from stoneage_nb.games.jaeger_spaeher.state import MEMBERS, JaegerState, Place

FURS_TO_GROW = 2


def recall(state: JaegerState) -> None:
    state.pending.append(Instruction("call", MEMBERS, 1))


def call_members(state: JaegerState, step: Instruction) -> None:
    """Up to `n` members come home, `m` of them at least. Nobody comes home twice in a turn."""
    if not state.called_home:
        state.called_home = True
        state.pending += (Instruction("unload"), Instruction("fetch", step.n, step.m))
        for card in wake_holy_places(state, CALLING_HOME):
            _earn(state, card)


def affords(haul: Sequence[str], cost: Sequence[str]) -> bool:
    return len(haul) >= len(cost) and all(haul.count(part) >= cost.count(part) for part in cost)


@lru_cache(maxsize=4096)
def _ways_home(seat: int, key: str, fields: int, *covered: int) -> tuple[Action, ...]:
    if not fields:
        return (action(seat, "bless", key),)
    return tuple(action(seat, "take", key, i) for i in range(fields) if i not in covered)


def offer_fetches(state: JaegerState, step: Instruction) -> list[Action]:
    seat, designs = state.turn, state.box.designs
    offered: list[Action] = []
    if step.n:
        for place in state.places:
            if seat in place.members:
                fields = len(designs[place.card].fields)
                offered += _ways_home(seat, place.key, fields, *place.covered)
    if not step.m:
        if haul := state.haul:
            for item in dict.fromkeys(state.players[seat].items):
                cost = designs[item].cost
                if cost[0] in haul and cost[-1] in haul and affords(haul, cost):
                    offered.append(action(seat, "build", item))
        offered.append(action(seat, "done"))
    return offered


def _come_home(state: JaegerState, key: str) -> Place:
    state.pending[-1] = Instruction("fetch", state.pending[-1].n - 1)
    place = state.place(key)
    place.members.remove(state.turn)
    state.player.camp += 1
    return place


def take_resource(state: JaegerState, key: str, field: int) -> None:
    place = _come_home(state, key)
    resource = state.box.designs[place.card].fields[field]
    state.haul.append(resource)
    place.covered.append(field)
    state.emit("take", state.turn, card=place.card, resource=resource)
    discard_if_used_up(state, place)


def take_blessing(state: JaegerState, key: str) -> None:
    card = _come_home(state, key).card
    if state.box.designs[card].blessing:
        state.emit("bless", state.turn, card=card)
        _earn(state, card)
    else:
        state.emit("leave", state.turn, card=card)


def _earn(state: JaegerState, card: str) -> None:
    """Its resources join the haul at once, to build with. The rest waits until all are home."""
    state.earned.append(card)
    for step in state.box.designs[card].effect:
        if step.kind == "bring":
            bring(state, step)


def bring(state: JaegerState, step: Instruction) -> None:
    if not state.called_home or state.pending[-1].kind == "fetch":
        state.haul += [step.word] * step.n
        state.emit("bring", state.turn, count=step.n, resource=step.word)


def build_item(state: JaegerState, item: str) -> None:
    player = state.player
    for resource in state.box.designs[item].cost:
        state.haul.remove(resource)
    player.items.remove(item)
    if item in player.deduced:
        player.deduced.remove(item)
    player.built.append(item)
    player.items_built += 1
    state.earned.append(item)
    state.emit("build", state.turn, card=item)
    state.earned += wake_holy_places(state, BUILDING)


def unload(state: JaegerState, step: Instruction) -> None:
    """Spare meat is eaten, spare furs grow the tribe, then blessings and items take effect."""
    steps = []
    if meat := state.haul.count("meat"):
        steps.append(Instruction("feed", meat))
    if pairs := state.haul.count("fur") // FURS_TO_GROW:
        steps.append(Instruction("grow", pairs))
    for card in state.earned:
        steps += [step for step in state.box.designs[card].effect if step.kind != "bring"]
    state.haul.clear()
    state.earned.clear()
    state.pending += reversed(steps)
