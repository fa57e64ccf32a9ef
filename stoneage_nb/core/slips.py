"""Slips in a user's class that Python accepts: a misspelt method, and luck from `random`."""

import random
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from inspect import isfunction, ismodule
from types import FunctionType
from typing import Any

from stoneage_nb.core import own_code
from stoneage_nb.core.spelling import fold, listed

_ALIKE = 0.86
_NAMING = ("LOAD_CONST", "LOAD_METHOD")
_MOMENT_WORDS = {"dawn", "night", "sunset", "turn", "end"}


def slips_in(game: Any) -> Iterator[str]:
    members, methods = own_code.own_members(game), own_code.own_methods(game)
    ours = {
        name
        for ancestor in game.__mro__
        if own_code.is_ours(ancestor)
        for name in vars(ancestor)
        if not name.startswith("_")
    }
    used = {
        step.argval
        for method in methods.values()
        for function in own_code.functions_behind(method)
        for step in own_code.instructions(function)
        if isinstance(step.argval, str) and ("ATTR" in step.opname or step.opname in _NAMING)
    }
    for name, member in members.items():
        if hasattr(member, "effect"):
            if "at_end" not in ours:
                yield f"{name}() is an sa.effect, which is for a variant of one of our games."
        elif name not in ours | used and not name.startswith("_"):
            yield from _misspelt(name, isfunction(member), ours, members)
    for name, method in methods.items():
        if call := _random_call(method):
            source = "its `rng`" if "rng" in method.__code__.co_varnames else "state.chance"
            yield (
                f"{name}() uses {call}, which no seed, undo or save can repeat; take all luck "
                f"from {source} and none from `random`."
            )


def _misspelt(
    name: str, is_method: bool, ours: Collection[str], members: Collection[str]
) -> Iterator[str]:
    call = "()" if is_method else ""
    unset = {fold(one): one for one in sorted(ours) if one not in members}
    moments = sorted(one for one in ours if one.startswith("at_"))
    if meant := get_close_matches(fold(name), unset, 1, _ALIKE):
        yield (
            f"Nothing uses {name}{call}; did you mean {unset[meant[0]]}{call}? "
            "If not, begin its name with an underscore."
        )
    elif is_method and moments and (name.startswith("at_") or _MOMENT_WORDS & {*name.split("_")}):
        yield (
            f"Nothing calls {name}(); the moments of this game are "
            f"{listed(f'{moment}()' for moment in moments)}."
        )


def _random_call(method: FunctionType) -> str:
    """The first draw from a generator that the whole process shares."""
    for function in own_code.functions_behind(method):
        for module, name in own_code.attributes_of_globals(function):
            if module is random and name.islower():
                return f"random.{name}"
            if ismodule(module) and (module.__name__, name) == ("numpy", "random"):
                return "numpy.random"
        for name, value in own_code.globals_used(function).items():
            if isinstance(getattr(value, "__self__", None), random.Random):
                return f"random.{name}"
    return ""
