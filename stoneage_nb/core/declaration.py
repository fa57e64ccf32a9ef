"""Finds the mistakes in a game's class that show before a move is made."""

from collections.abc import Iterator, Mapping
from inspect import isfunction, signature
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Struct

from stoneage_nb.core.errors import shown
from stoneage_nb.core.fields import declared, player_type
from stoneage_nb.core.layout import layout_mistakes
from stoneage_nb.core.own_code import is_ours
from stoneage_nb.core.slips import slips_in
from stoneage_nb.core.spelling import listed
from stoneage_nb.core.state import SeenBy, State

MOST_SEATS = 12

_REQUIRED = ("to_move", "actions", "apply", "winners")
_TAKEN = ("seat", "to_move", "winners", "name", "param", "emit", "chance", "log")
"""Names that views, the live model and `State` use themselves."""


def mistakes_in(game: Any, base: type) -> Iterator[str]:
    """What is wrong with a subclass of `base`, which is `Rules`."""
    if missing := [f"{name}()" for name in _REQUIRED if getattr(game, name) is vars(base)[name]]:
        yield f"A game needs four methods; write {listed(missing)}."
    ours = [
        ancestor for ancestor in game.__mro__ if issubclass(ancestor, base) and is_ours(ancestor)
    ]
    for name, method in (member for ancestor in ours for member in vars(ancestor).items()):
        if isfunction(method) and not name.startswith("_") and not _stands_in(game, name, method):
            takes = ", ".join(signature(method).parameters)
            yield (
                f"The game has a method {name}({takes}); give yours these parameters, "
                "or another name if it has another job."
            )
    if not _is_seats(game.seats):
        yield (
            f"seats must be a number from 1 to {MOST_SEATS}, or a range such as range(2, 5), "
            f"not {shown(game.seats)}."
        )
    if not _is_texts_by_text(game.highlights):
        yield (
            'highlights must give a picture for a kind of event, as in {"hunt": "forest deer"}, '
            f"not {shown(game.highlights)}."
        )
    in_state = [*_state_mistakes(getattr(game, "State", None))]
    yield from in_state or layout_mistakes(game, game.view is not vars(base)["view"])
    printed = getattr(ours[0], "State", State)
    if printed is not State and printed not in getattr(game.State, "__mro__", ()):
        yield f"A variant extends its game's state: `class State(sa.rules({game.family!r}).State)`."
    yield from slips_in(game)


def _stands_in(game: type, name: str, method: Any) -> bool:
    """Whether a game's attribute can be called as the base class's method is."""
    own = getattr(object.__new__(game), name)
    if getattr(own, "__func__", None) is method:
        return True
    try:
        signature(own).bind(*list(signature(method).parameters)[1:])
    except TypeError:
        return False
    return True


def _is_texts_by_text(given: object) -> bool:
    return isinstance(given, Mapping) and all(
        isinstance(text, str) for pair in given.items() for text in pair
    )


def _is_seats(seats: object) -> bool:
    if isinstance(seats, range):
        return seats.step == 1 and 1 <= seats.start < seats.stop <= MOST_SEATS + 1
    return type(seats) is int and 1 <= seats <= MOST_SEATS


def _state_mistakes(struct: Any) -> Iterator[str]:
    if struct is State or not (isinstance(struct, type) and issubclass(struct, State)):
        yield "The game has no state; declare `class State(sa.State)` inside its class."
        return
    for name, value in vars(struct).items():
        is_data = value is None or isinstance(value, int | float | str | list | dict | set)
        if is_data and name.islower() and not name.startswith("_") and not hasattr(State, name):
            yield f"State.{name} has no type, so it is no field; write it as in `pot: int = 0`."
    for field in msgspec.structs.fields(struct):
        if field.name in _TAKEN and field not in msgspec.structs.fields(State):
            yield f"The name of the field State.{field.name} is taken; choose another."
        elif field.name not in State.__struct_fields__:
            yield from _type_mistakes(field.name, field.type)
    for own in declared(struct):
        if own.seen_by is SeenBy.OWNER and (get_origin(own.type) or own.type) is not list:
            yield f"State.{own.name} is sa.Owned, so it must be a list with an item for each seat."
    player = player_type(struct)
    for own in declared(struct) + (declared(player) if player else ()):
        if _holds_a_mark(own.type, set()):
            yield f"A part of the field {own.name} is sa.Hidden or sa.Owned; mark the whole field."


def _type_mistakes(name: str, annotation: Any) -> Iterator[str]:
    try:
        msgspec.json.schema(annotation)
    except TypeError:
        yield (
            f"State.{name} has a type that a save cannot hold; use numbers, texts, and lists, "
            "tuples, dicts or msgspec structs of those."
        )


def _holds_a_mark(annotation: Any, met: set[type]) -> bool:
    """A mark inside a field's type would be passed over, and its secret shown."""
    parts = get_args(annotation)
    if isinstance(annotation, type) and issubclass(annotation, Struct) and annotation not in met:
        met.add(annotation)
        parts = tuple(field.type for field in msgspec.structs.fields(annotation))
    return isinstance(annotation, SeenBy) or any(_holds_a_mark(part, met) for part in parts)
