"""An assignment to the live state, or several at once, as one checked change to the game."""

from collections.abc import Mapping
from typing import Any

import msgspec

from stoneage_nb.core.edits import EDIT
from stoneage_nb.core.errors import BrokenInvariant, CardError, ImpossibleEdit, StoneAgeError, shown
from stoneage_nb.core.fields import Field, editable
from stoneage_nb.core.messages import _, joined, listed, ngettext
from stoneage_nb.core.moves import Event
from stoneage_nb.core.spelling import unknown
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
            raise BrokenInvariant(_("Seat {seat} would have the turn, but no move.", seat=seat))


def _refusal(given: Mapping[str, object], error: Exception) -> ImpossibleEdit:
    reason = error.message if isinstance(error, StoneAgeError) else str(error)
    if len(given) > 1:
        refusal = _("{fields} cannot have these values together", fields=listed(given))
    else:
        [(name, value)] = given.items()
        refusal = _("{field} cannot be {value}", field=name, value=shown(value))
    return ImpossibleEdit(joined([refusal, ": ", reason, "" if reason.endswith(".") else "."], ""))


def _assign(owner: Any, field: Field, value: Any) -> None:
    if not field.part:
        setattr(owner, field.attribute, value)
        return
    cards = getattr(owner, field.attribute)
    if len(value) != len(cards):
        raise ImpossibleEdit(
            ngettext(
                "{field} needs {n} value, one a card in {zone}.",
                "{field} needs {n} values, one a card in {zone}.",
                len(cards),
                field=field.name,
                zone=field.attribute,
            )
        )
    for card, part in zip(cards, value, strict=True):
        setattr(card, field.part, part)


def _converted(field: Field, given: object) -> Any:
    names = list[list[str]] if field.stacked else list[str]
    try:
        return msgspec.convert(plain(given), names if field.holds_cards else field.annotation)
    except (msgspec.ValidationError, RecursionError) as error:
        low, high = field.bounds
        if field.stacked:
            rule = _("{field} must be lists of card names, not {value}.")
        elif field.holds_cards:
            rule = _("{field} must be a list of card names, not {value}.")
        elif field.type is not int or low is None:
            raise _refusal({field.name: given}, error) from None
        elif high is None:
            rule = _("{field} must be a whole number from {low} up, not {value}.")
        else:
            rule = _("{field} must be a whole number from {low} to {high}, not {value}.")
        refusal = rule.format(field=field.name, low=low, high=high, value=shown(given))
        advice = number_advice(given) if is_missing(given) else ""
        raise ImpossibleEdit(joined([refusal, advice])) from None
