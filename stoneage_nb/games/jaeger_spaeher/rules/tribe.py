"""The tribe: how it grows, goes hungry and starves."""

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.state import MOST, JaegerState


def grow(state: JaegerState, step: Instruction) -> None:
    player = state.player
    if count := min(step.n, player.reserve):
        player.reserve -= count
        player.board += count
        state.emit("grow", state.turn, count=count)


def join_camp(state: JaegerState, step: Instruction) -> None:
    player = state.player
    if count := min(step.n, player.board):
        player.board -= count
        player.camp += count
        state.emit("join", state.turn, count=count)


def feed(state: JaegerState, step: Instruction) -> None:
    player = state.player
    if count := min(step.n, player.hunger):
        player.hunger -= count
        state.emit("feed", state.turn, count=count, hunger=player.hunger)


def take_hunger(state: JaegerState, step: Instruction) -> None:
    _add_hunger(state, state.turn, step.n)


def take_hunger_if_hungry(state: JaegerState, step: Instruction) -> None:
    if state.player.hunger:
        _add_hunger(state, state.turn, step.n)


def raid(state: JaegerState, step: Instruction) -> None:
    _add_hunger(state, 1 - state.turn, step.n)


def _add_hunger(state: JaegerState, seat: int, count: int) -> None:
    """Each gain that leaves hunger at the limit or above costs one member."""
    player = state.players[seat]
    player.hunger = min(player.hunger + count, MOST)
    state.emit("hunger", seat, count=count, hunger=player.hunger)
    if player.hunger >= state.box.hunger_limit:
        state.pending.append(Instruction("starve", seat))


def offer_losses(state: JaegerState, step: Instruction) -> list[Action]:
    """The owner, seat `n`, picks the member. The last one in camp or on a place is never lost."""
    seat = step.n
    player = state.players[seat]
    offered = [action(seat, "lose", "board")] if player.board else []
    if player.workers > 1:
        if player.camp:
            offered.append(action(seat, "lose", "camp"))
        offered += [action(seat, "lose", "place", p.key) for p in state.places if seat in p.members]
    return offered


def lose_member(state: JaegerState, where: str, key: str = "") -> None:
    seat = state.pending.pop().n
    player = state.players[seat]
    if where == "board":
        player.board -= 1
    elif where == "camp":
        player.camp -= 1
    else:
        state.place(key).members.remove(seat)
    player.reserve += 1
    player.members_lost += 1
    state.emit("starve", seat, where=key or f"the {where}")
