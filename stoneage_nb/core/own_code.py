"""The part of a game's class that a user wrote, and what it uses."""

import dis
from collections.abc import Iterator
from inspect import isfunction, unwrap
from itertools import pairwise
from types import CodeType, FunctionType
from typing import Any

_LOOKING_UP = ("LOAD_GLOBAL", "LOAD_METHOD")


def is_ours(kind: type) -> bool:
    return kind.__module__.partition(".")[0] in ("stoneage_nb", "builtins", "typing")


def own_members(kind: type) -> dict[str, Any]:
    """The attributes that users' classes give a game, by name."""
    return {
        name: getattr(member, "__func__", member)
        for ancestor in reversed(kind.__mro__)
        if not is_ours(ancestor)
        for name, member in vars(ancestor).items()
        if not name.startswith("__")
    }


def own_methods(kind: type) -> dict[str, FunctionType]:
    return {name: one for name, one in own_members(kind).items() if isfunction(one)}


def functions_behind(method: FunctionType) -> list[FunctionType]:
    """A method, and the functions of its own module that it calls, however indirectly."""
    found = [unwrap(method)]
    for function in found:
        for value in globals_used(function).values():
            if isfunction(value) and value.__module__ == method.__module__ and value not in found:
                found.append(value)
    return found


def leaves_a_set_unsorted(kind: type, name: str) -> bool:
    """Whether a method, with the helpers that it calls, makes a set and sorts nothing."""
    methods, words = own_methods(kind), set[str]()
    called = [name] if name in methods else []
    for method in called:
        for function in functions_behind(methods[method]):
            for step in instructions(function):
                names_something = "ATTR" in step.opname or step.opname in _LOOKING_UP
                words.add(step.argval if names_something else step.opname)
        called += sorted(methods.keys() & words - {*called})
    return bool(words & {"set", "frozenset", "BUILD_SET"}) and not words & {"sorted", "sort"}


def globals_used(function: FunctionType) -> dict[str, Any]:
    names = (step.argval for step in instructions(function) if "_GLOBAL" in step.opname)
    return {name: function.__globals__[name] for name in names if name in function.__globals__}


def attributes_of_globals(function: FunctionType) -> Iterator[tuple[Any, str]]:
    """Each `module.name` that a function reads."""
    for first, second in pairwise(instructions(function)):
        if first.opname == "LOAD_GLOBAL" and second.opname in ("LOAD_ATTR", "LOAD_METHOD"):
            yield function.__globals__.get(first.argval), second.argval


def instructions(function: FunctionType) -> Iterator[dis.Instruction]:
    """With those of its comprehensions and inner functions."""
    codes = [function.__code__]
    for code in codes:
        codes += [inner for inner in code.co_consts if isinstance(inner, CodeType)]
        yield from dis.get_instructions(code)
