"""Checks that a seed gives one game, and finds what is kept outside the state if it does not."""

from typing import Any

from stoneage_nb.core import own_code
from stoneage_nb.core.errors import RulesError
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.spelling import listed
from stoneage_nb.core.walks import walk

ONLY_THE_STATE = (
    "take all luck from state.chance and none from `random`, and keep whatever changes in the "
    "state, never on `self` or in a global."
)
_DATA = (list, dict, set, int, float, str, type(None))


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
