"""The course of a game: who may do what, and all that follows by itself."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from stoneage_nb.core.errors import CardError, Problem
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, action, unknown_verb
from stoneage_nb.games.paleo.cards.terms import TERMS, Choice, Clause, Party
from stoneage_nb.games.paleo.rules import day
from stoneage_nb.games.paleo.rules.night import moon_cards
from stoneage_nb.games.paleo.state import MOST_GROUPS, NOBODY, PaleoState

_Move = Callable[[PaleoState, Action], None]
_STEPS_UNASKED = range(5000)
_SEATS = [
    tuple(seat for seat in range(MOST_GROUPS) if bits >> seat & 1) for bits in range(2**MOST_GROUPS)
]
"""The seats whose bits are set in each number."""
_FREE_MOVES: dict[str, _Move] = {"extra": day.extra, "cure": day.cure}
_MOVES: dict[str, _Move] = _FREE_MOVES | {
    "choose": day.choose,
    "venture": day.venture,
    "sleep": lambda state, move: day.sleep(state, move.seat),
    "act": day.act,
    "use": day.use,
    "ignore": day.ignore,
    "charm": day.charm,
    "help": lambda state, move: day.offer_help(state, *move.args),
    "ask": day.ask,
    "wait": day.wait,
}


def advance(state: PaleoState) -> None:
    """Carry on until somebody has a real choice, or the game is over."""
    steps = state.steps
    for _turn in _STEPS_UNASKED:
        if state.outcome:
            return
        if steps:
            step = steps.pop()
        else:
            for group in state.players:
                if group.revealed:
                    return
            if state.agenda:
                step = state.agenda.pop()
            elif day.start_round(state):
                continue
            else:
                return
        term = TERMS[step.kind]
        run, ways = term.run, term.choices
        if ways is None:
            run(state, step)
        elif choices := ways(state, step):
            if len(choices) > 1 or (term.pauses and _could_interrupt(state, step)):
                steps.append(step)
                return
            run(state, step, choices[0])
    raise _without_end(state)


def _without_end(state: PaleoState) -> CardError:
    named = [task.card for task in state.tasks] + [card for _group, card in moon_cards(state)]
    card = next(filter(None, named), "")
    mistake = _("These effects go on without end, and nobody has a say.")
    return CardError([Problem(card, "", mistake)])


def _could_interrupt(state: PaleoState, step: Clause) -> bool:
    if step.kind in ("harm", "strike"):
        for seat in deciders(state, step):
            if day.cure_actions(state, seat):
                return True
    if state.box.has_extras:
        for seat in deciders(state, step):
            if day.extra_actions(state, seat):
                return True
    return False


def deciders(state: PaleoState, step: Clause) -> Party:
    """The seats of which any one may decide a step."""
    if step.kind == "by-hand":  # So that any human at the table can do it for a bot.
        return state.box.everyone
    return (step.group,) if TERMS[step.kind].alone else state.tasks[-1].party


def to_move(state: PaleoState) -> tuple[int, ...]:
    if state.outcome:
        return ()
    if state.steps:
        return tuple(deciders(state, state.steps[-1]))
    showing = choosing = 0  # A bit for each seat.
    bit = 1
    for group in state.players:
        if group.revealed:
            if group.helping == NOBODY and not group.yielded:
                showing += bit
        elif not group.chosen and not group.asleep:
            choosing += bit
        bit += bit
    if showing and "first" in state.box.traits:
        return tuple(day.urgent_seats(state, _SEATS[showing])) or _SEATS[showing]
    return _SEATS[showing or choosing]


@lru_cache(maxsize=1 << 12)
def _as_actions(seat: int, *choices: Choice) -> list[Action]:
    return [action(seat, verb, seat, *args) for verb, *args in choices]


def actions(state: PaleoState, seat: int) -> Sequence[Action]:
    box, group = state.box, state.players[seat]
    if state.steps:
        step = state.steps[-1]
        term = TERMS[step.kind]
        legal = _as_actions(seat, *term.choices(state, step)) if term.choices else []
        if term.sealed:
            return legal
    elif group.revealed:
        legal = day.turn_actions(state, seat)
    else:
        legal = day.choosing_actions(state, seat)
    # `legal` may be cached, so it is never added to in place.
    for tool in box.cures:
        if tool in group.tools:
            legal = legal + day.cure_actions(state, seat)
            break
    return legal + day.extra_actions(state, seat) if box.has_extras else legal


def apply(state: PaleoState, move: Action) -> None:
    if state.steps and move.verb not in _FREE_MOVES:
        step, choice = state.steps[-1], (move.verb, *move.args[1:])
        term = TERMS[step.kind]
        # A step takes any other verb for its last choice. Search, with no log, skips this check.
        if state.log is not None and term.choices and choice not in term.choices(state, step):
            raise unknown_verb(move)
        term.run(state, state.steps.pop(), choice)
    elif carry_out := _MOVES.get(move.verb):
        carry_out(state, move)
    else:
        raise unknown_verb(move)
    advance(state)


def winners(state: PaleoState) -> tuple[int, ...]:
    return state.box.everyone if state.outcome == "won" else ()


def bot_waits(state: PaleoState, seat: int, humans: Collection[int]) -> bool:
    """Shared decisions go to a human: a joint step, and the order of the revealed cards."""
    if not state.steps and not state.players[seat].revealed:
        return False
    if not state.steps and len(day.party_of(state, seat)) > 1:
        return False
    return any(other in humans for other in to_move(state))
