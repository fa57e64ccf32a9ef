"""An assignment to the live state, or several at once, as one checked change to the game."""

from collections.abc import Mapping
from typing import Any

import msgspec

from stoneage_nb.core.edits import EDIT
from stoneage_nb.core.errors import BrokenInvariant, CardError, ImpossibleEdit, shown
from stoneage_nb.core.fields import Field, editable
from stoneage_nb.core.moves import Event
from stoneage_nb.core.spelling import counted, listed, unknown
from stoneage_nb.core.values import is_missing, number_advice, plain
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.zones import fill_zones


def owner_of(state: Any, seat: int | None) -> Any:
    return state if seat is None else state.players[seat]


def edit(
    referee: Referee, seat: int | None, given: Mapping[str, object], *, amend: bool = False
) -> bool:
    """Set fields of the state, or of one seat: all or none. Says whether anything changed.

    With `amend`, this edit takes the place of the current snapshot.
    """
    before = referee.position(referee.now - 1 if amend else referee.now)
    fields = editable(owner_of(before, seat).__class__)
    for name in given:
        if name not in fields:
            raise ImpossibleEdit(unknown("parameter", name, fields))
    # In the order of the declaration, so that the order of the keywords makes no difference.
    values = [(f, _converted(f, given[name])) for name, f in fields.items() if name in given]
    if all(msgspec.to_builtins(value) == f.read(owner_of(before, seat)) for f, value in values):
        return False
    with referee.changing("edit", seat, amend=amend) as state:
        owner = owner_of(state, seat)
        fill_zones(state, owner, [(field, value) for field, value in values if field.holds_cards])
        for field, value in values:
            if not field.holds_cards:
                _assign(owner, field, value)
            told = {"field": field.name}
            if isinstance(value, int | str) and not field.hidden:
                told["value"] = field.read(owner)
            state.log.append(Event(EDIT, seat, told))
        try:
            referee.rules.after_edit(before, state)
            referee.rules.check(state)
            _check_moves(state)
            referee.box.copy(state)  # A position past any bound could not be read back.
        except (BrokenInvariant, CardError, msgspec.ValidationError) as error:
            raise _refusal(given, error) from None
    return True


def _check_moves(state: Any) -> None:
    """A game's own `check` may not think of this, since no move leads there."""
    rules = state.box.rules
    for seat in rules.to_move(state):
        if not (0 <= seat < state.box.seats and rules.legal_actions(state, seat)):
            raise BrokenInvariant(f"Seat {seat} would have the turn, but no move.")


def _refusal(given: Mapping[str, object], error: Exception) -> ImpossibleEdit:
    reason = str(error).removesuffix(".")
    if len(given) > 1:
        return ImpossibleEdit(f"{listed(list(given))} cannot have these values together: {reason}.")
    [(name, value)] = given.items()
    return ImpossibleEdit(f"{name} cannot be {shown(value)}: {reason}.")


def _assign(owner: Any, field: Field, value: Any) -> None:
    if not field.part:
        setattr(owner, field.attribute, value)
        return
    cards = getattr(owner, field.attribute)
    if len(value) != len(cards):
        needed = counted(len(cards), "value")
        raise ImpossibleEdit(f"{field.name} needs {needed}, one a card in {field.attribute}.")
    for card, part in zip(cards, value, strict=True):
        setattr(card, field.part, part)


def _converted(field: Field, given: object) -> Any:
    names = list[list[str]] if field.stacked else list[str]
    try:
        return msgspec.convert(plain(given), names if field.holds_cards else field.annotation)
    except (msgspec.ValidationError, RecursionError) as error:
        low, high = field.bounds
        if field.holds_cards:
            need = "lists of card names" if field.stacked else "a list of card names"
        elif field.type is int and low is not None:
            need = f"a whole number from {low} " + ("up" if high is None else f"to {high}")
        else:
            raise _refusal({field.name: given}, error) from None
        refusal = f"{field.name} must be {need}, not {shown(given)}."
        advice = number_advice(given) if is_missing(given) else ""
        raise ImpossibleEdit(f"{refusal} {advice}".strip()) from None
