"""Characters: playing them, laying them on the stacks, and taking them back."""

from functools import lru_cache

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.state import JaegerState

LAY = Instruction("lay")


def play_character(state: JaegerState, card: str) -> None:
    """It stays in play to the end of the turn, so it can never be taken by its own effect."""
    if state.pending:
        state.pending.pop()
    else:
        state.pending.append(LAY)
    state.player.hand.remove(card)
    state.in_play.append(card)
    state.emit("play", state.turn, card=card)
    _follow(state, card)


def _follow(state: JaegerState, card: str) -> None:
    design = state.box.designs[card]
    if design.otherwise:
        state.pending.append(Instruction("either", word=card))
    else:
        state.pending += reversed(design.effect)


def offer_options(state: JaegerState, step: Instruction) -> list[Action]:
    return [action(state.turn, "option", 1), action(state.turn, "option", 2)]


def choose_option(state: JaegerState, number: int) -> None:
    design = state.box.designs[state.pending.pop().word]
    state.pending += reversed(design.effect if number == 1 else design.otherwise)


def offer_another(state: JaegerState, step: Instruction) -> list[Action]:
    offered = [action(state.turn, "play", card) for card in dict.fromkeys(state.player.hand)]
    return [*offered, action(state.turn, "done")] if offered else offered


def offer_copies(state: JaegerState, step: Instruction) -> list[Action]:
    return [
        action(state.turn, "copy", stack[-1], index)
        for index, stack in enumerate(state.stacks)
        if stack and not state.box.designs[stack[-1]].says("copy")
    ]


def copy_character(state: JaegerState, card: str, stack: int) -> None:
    state.pending.pop()
    state.emit("copy", state.turn, card=card)
    _follow(state, card)


def offer_stacks(state: JaegerState, step: Instruction) -> list[Action]:
    """A played character goes on the shortest stack, the player's choice on a tie."""
    return [*_layings(state.turn, tuple(map(len, state.stacks)), *state.in_play)]


@lru_cache(maxsize=4096)
def _layings(seat: int, heights: tuple[int, ...], *cards: str) -> list[Action]:
    shortest = [index for index, height in enumerate(heights) if height == min(heights)]
    return [action(seat, "lay", card, index) for card in dict.fromkeys(cards) for index in shortest]


def lay_character(state: JaegerState, card: str, stack: int) -> None:
    state.in_play.remove(card)
    state.stacks[stack].append(card)
    if not state.in_play:
        state.pending.pop()
    state.emit("lay", state.turn, card=card, stack=stack)


def offer_draft(state: JaegerState, step: Instruction) -> list[Action]:
    """Up to `n` more uncovered cards, of which the last `m` may be declined."""
    offered = [
        action(state.turn, "draft", stack[-1], index)
        for index, stack in enumerate(state.stacks)
        if stack
    ]
    if offered and step.n <= step.m:
        offered.append(action(state.turn, "done"))
    return offered


def draft_character(state: JaegerState, card: str, stack: int) -> None:
    step = state.pending.pop()
    if step.n > 1:
        state.pending.append(Instruction("draft", step.n - 1, step.m, step.word))
    state.player.hand.append(state.stacks[stack].pop())
    state.emit("draft", state.turn, card=card, stack=stack)
