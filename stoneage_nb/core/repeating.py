"""Checks that a seed gives one game, and finds what is kept outside the state if it does not."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from stoneage_nb.core import own_code
from stoneage_nb.core.errors import RulesError
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.spelling import listed
from stoneage_nb.core.state import State
from stoneage_nb.core.walks import legal, walk

ONLY_THE_STATE = (
    "take all luck from state.chance and none from `random`, and keep whatever changes in the "
    "state, never on `self` or in a global."
)
_DATA = (list, dict, set, int, float, str, type(None))
_MOVES_TRIED = 3


class Unrepeatable(RulesError):
    """The rules depend on something besides the state."""


def a_seed_gives_one_game(box: Box, seed: int, skill: float) -> None:
    rules, games = box.rules, list[list[bytes]]()
    longest = 200 if rules.is_users else 40
    attributes, in_globals = _attributes(rules), _globals(rules)
    try:
        for _ in range(2):
            games.append([box.freeze(state) for state in walk(box, seed, skill, longest)])
    except RulesError:
        # A shared deck runs out in the second game.
        if games:
            _refuse_changes(rules, attributes | in_globals)
        _refuse_changes(rules, attributes)
        raise
    first, again = games
    # A global that changes and makes no difference may be the author's own tally.
    _refuse_changes(rules, attributes if first == again else attributes | in_globals)
    if first[0] != again[0]:
        raise Unrepeatable(f"setup() deals two games from one seed; {ONLY_THE_STATE}")
    if first != again:
        raise Unrepeatable(f"{rules.changers} plays two games from one seed; {ONLY_THE_STATE}")
    # Our own games' states are large, and share nothing.
    if rules.is_users and type(box) is Box:
        for state in walk(box, seed, skill, longest):
            _refuse_twins(state)


def _refuse_twins(state: Any) -> None:
    """A list that lies in two places is two lists after an undo or a save, and in search."""
    box, places = state.box, dict[int, list[str]]()
    for name in state.__struct_fields__:
        if name not in State.__struct_fields__:
            for place, value in _containers(f"state.{name}", getattr(state, name)):
                places.setdefault(id(value), []).append(place)
    twins = next((names for names in places.values() if len(names) > 1), None)
    for move in legal(state)[:_MOVES_TRIED] if twins else ():
        joined, apart = deepcopy(replace(state, log=None), {id(box): box}), box.copy(state)
        box.rules.apply(joined, move)
        box.rules.apply(apart, move)
        if twins and box.freeze(joined) != box.freeze(apart):
            raise Unrepeatable(
                f"{box.rules.changers} makes {twins[0]} and {twins[1]} one and the same, so a "
                "change to one changes both; copy it, as with list(...), and in place of "
                "[[]] * n write [[] for _ in range(n)]."
            )


def _containers(place: str, value: object) -> Iterator[tuple[str, object]]:
    """Each part of a value that can be changed in place, after the code that reaches it."""
    if isinstance(value, list | dict):
        items = value.items() if isinstance(value, dict) else enumerate(value)
        parts = [(f"{place}[{key!r}]", item) for key, item in items]
    elif isinstance(value, Struct) and not value.__struct_config__.frozen:
        parts = [(f"{place}.{name}", getattr(value, name)) for name in value.__struct_fields__]
    else:
        return
    yield place, value
    for part in parts:
        yield from _containers(*part)


def _attributes(rules: Rules[Any, Any]) -> dict[str, str]:
    members = own_code.own_members(type(rules)).items()
    return {name: repr(v) for name, v in members if isinstance(v, _DATA) and name[0] != "_"}


def _globals_by_method(rules: Rules[Any, Any]) -> dict[str, dict[str, Any]]:
    return {
        name: {
            key: value
            for function in own_code.functions_behind(method)
            for key, value in own_code.globals_used(function).items()
        }
        for name, method in own_code.own_methods(type(rules)).items()
    }


def _globals(rules: Rules[Any, Any]) -> dict[str, str]:
    used = _globals_by_method(rules).values()
    return {name: repr(v) for some in used for name, v in some.items() if isinstance(v, _DATA)}


def _refuse_changes(rules: Rules[Any, Any], before: dict[str, str]) -> None:
    now = _attributes(rules) | _globals(rules)
    for name in (name for name in before if now.get(name) != before[name]):
        users = [
            f"{key}()"
            for key, method in own_code.own_methods(type(rules)).items()
            for function in own_code.functions_behind(method)
            if any(step.argval == name for step in own_code.instructions(function))
        ]
        raise Unrepeatable(
            f"`{name}` changes in play, but all games share it, through "
            f"{listed(dict.fromkeys(users)) or 'the class'}; make it a field of State, or give "
            f"each game its own copy, as with list({name})."
        )
