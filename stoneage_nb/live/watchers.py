"""Tells whether a game's watchers edit it, which no simulation can follow."""

from collections.abc import Iterator
from inspect import isfunction
from typing import Any

from stoneage_nb.core.own_code import functions_behind, instructions


def any_watcher_assigns(game: Any, models: list[Any]) -> bool:
    """Whether the code of a user's watcher assigns to a parameter of the state."""
    models = [model for model in models if hasattr(model, "_fields") and hasattr(model, "param")]
    fields = {name for model in models for name in model._fields}
    return any(
        step.opname == "STORE_ATTR" and step.argval in fields
        for function in _functions([game, *models])
        for part in functions_behind(function)
        for step in instructions(part)
    )


def _functions(watched: list[Any]) -> Iterator[Any]:
    for one in watched:
        for kinds in one.param.watchers.values():
            for watcher in kinds.get("value", ()):
                function = getattr(watcher.fn, "__func__", watcher.fn)
                library = str(getattr(function, "__module__", "")).partition(".")[0]
                if isfunction(function) and library not in ("stoneage_nb", "param", "panel"):
                    yield function
