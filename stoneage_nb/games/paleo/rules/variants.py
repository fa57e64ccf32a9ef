"""What a variant's code can hand out, and how the table follows its changes."""

from collections.abc import Callable, Iterable

from stoneage_nb.core.effects import Effect
from stoneage_nb.core.errors import RulesError
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause, Term
from stoneage_nb.games.paleo.rules.flow import advance
from stoneage_nb.games.paleo.rules.tasks import open_task
from stoneage_nb.games.paleo.rules.tribe import (
    add_skulls,
    add_to_camp,
    add_victory,
    in_supply,
    painting_wins,
    return_skulls,
    win,
)
from stoneage_nb.games.paleo.state import PaleoState

_HOUSE_RULE = "house rule"


def enter_terms(effects: Iterable[Effect]) -> None:
    """A term holds only the phrase, so all variants that have it can share it."""
    for effect in effects:
        if effect.key not in TERMS:
            Term(effect.key, "effect", effect.phrase, run=_carry_out)


def _carry_out(state: PaleoState, step: Clause) -> None:
    state.box.rules.carry_out_effect(step.kind, state, state.tasks[-1].party[0], step.n)


def gifts(box: PaleoBox) -> dict[str, bool]:
    shared = dict.fromkeys((*RESOURCES, "skulls", "victory"), False)
    return shared | dict.fromkeys(("people", *box.tools), True)


def give(state: PaleoState, seat: int, what: str, amount: int) -> None:
    if state.outcome or not amount:
        return
    if what == "skulls":
        add_skulls(state, amount, _HOUSE_RULE)
        return_skulls(state, -amount)
    elif what in ("victory", "people") and amount < 0:
        raise RulesError(f"give() cannot take {what} away; change the state yourself.")
    elif what == "victory":
        add_victory(state, amount)
    elif what == "people":
        open_task(state, [seat], Clause("recruit", amount, group=seat))
    else:
        _give_goods(state, seat, what, amount)


def _give_goods(state: PaleoState, seat: int, good: str, amount: int) -> None:
    tools, shared = state.players[seat].tools, good in RESOURCES
    held = getattr(state, good) if shared else tools.count(good)
    count = max(-held, min(amount, max(0, in_supply(state, good))))
    if shared:
        add_to_camp(state, good, count)
    else:
        tools += [good] * count
        for _ in range(-count):
            tools.remove(good)
    if count:
        state.emit(
            "gain" if count > 0 else "lose", None if shared else seat, n=abs(count), good=good
        )
    if amount > count >= 0:
        state.emit("run-out", None, n=amount - count, good=good)


def settle(state: PaleoState, change: Callable[[], object]) -> None:
    """Counts stay within the supply, and the last skull or token ends the game."""
    change()
    box = state.box
    for good in RESOURCES:
        setattr(state, good, max(0, getattr(state, good) + min(0, in_supply(state, good))))
    state.skulls = max(0, min(state.skulls, box.skulls_to_lose))
    state.victory = max(0, min(state.victory, box.tokens_to_win))
    if state.outcome:
        return
    if painting_wins(state):
        win(state, "painting")
    elif state.skulls == box.skulls_to_lose:
        state.outcome, state.cause = "lost", _HOUSE_RULE
        state.emit("lost", cause=state.cause)


def follow(state: PaleoState, move: Callable[[], object] | None) -> None:
    settle(state, move or (lambda: None))
    if state.steps:  # The variant's own `setup` or `apply` may have sent for people.
        advance(state)
    if state.outcome:
        state.box.rules.reach_moment("at_end", state)
