"""An assignment to the live state, as one checked step of the game."""

from numbers import Integral
from typing import Any

import msgspec

from stoneage_nb.core.errors import BrokenInvariant, ImpossibleEdit, shown
from stoneage_nb.core.moves import Event
from stoneage_nb.core.spelling import counted
from stoneage_nb.live.fields import Field, editable
from stoneage_nb.live.history import EDIT
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.zones import fill_zone


def owner_of(state: Any, seat: int | None) -> Any:
    return state if seat is None else state.players[seat]


def edit(referee: Referee, seat: int | None, name: str, given: object) -> bool:
    """Set a field of the state, or of one seat. Says whether that changed anything."""
    before = referee.position(referee.now)
    field = editable(owner_of(before, seat).__class__)[name]
    value = _converted(field, given)
    if msgspec.to_builtins(value) == field.read(owner_of(before, seat)):
        return False
    with referee.step("edit", seat) as state:
        owner = owner_of(state, seat)
        _assign(state, owner, field, value)
        plain = isinstance(value, int | str) and not field.hidden
        told = {"field": name, "value": field.read(owner)} if plain else {"field": name}
        state.log.append(Event(EDIT, seat, told))
        try:
            referee.rules.after_edit(before, state)
            referee.rules.check(state)
            referee.box.copy(state)  # A position past any bound could not be read back.
        except (BrokenInvariant, msgspec.ValidationError) as error:
            reason = str(error).removesuffix(".")
            raise ImpossibleEdit(f"{name} cannot be {shown(given)}: {reason}.") from None
    return True


def _assign(state: Any, owner: Any, field: Field, value: Any) -> None:
    if field.holds_cards:
        fill_zone(state, owner, field, value)
    elif field.part:
        cards = getattr(owner, field.attribute)
        if len(value) != len(cards):
            needed = counted(len(cards), "value")
            raise ImpossibleEdit(f"{field.name} needs {needed}, one a card in {field.attribute}.")
        for card, part in zip(cards, value, strict=True):
            setattr(card, field.part, part)
    else:
        setattr(owner, field.attribute, value)


def _converted(field: Field, given: object) -> Any:
    names = list[list[str]] if field.stacked else list[str]
    try:
        return msgspec.convert(_plain(given), names if field.holds_cards else field.annotation)
    except (msgspec.ValidationError, RecursionError) as error:
        low, high = field.bounds
        if field.holds_cards:
            need = "lists of card names" if field.stacked else "a list of card names"
        elif field.type is int and low is not None:
            need = f"a whole number from {low} " + ("up" if high is None else f"to {high}")
        else:
            raise ImpossibleEdit(f"{field.name} cannot be {shown(given)}: {error}.") from None
        raise ImpossibleEdit(f"{field.name} must be {need}, not {shown(given)}.") from None


def _plain(value: object) -> object:
    """Built-in numbers and lists, for those of NumPy and the live model's own."""
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return int(value) if isinstance(value, Integral) and not isinstance(value, bool) else value
