"""Puts a user's methods behind guards, so that a fault in one is told with its place and remedy."""

import re
from collections.abc import Callable
from functools import lru_cache, wraps
from traceback import extract_tb
from typing import Any

from msgspec.structs import astuple

from stoneage_nb.core import own_code
from stoneage_nb.core.errors import RulesError, StoneAgeError
from stoneage_nb.core.moves import Action

_LIKELY_CAUSES = {
    r"indices must be integers.*not str|'int' and 'str'|'str' and 'int'": (
        "An action's args are texts: int(action.args[0]) is a number."
    ),
    r"'str' object has no attribute": (
        "Piles and actions hold the names of cards: state.box.card[name] is the card."
    ),
    r"pop from empty list": (
        "A pile has run out: state.box.deck names every copy of every card, and an empty pile "
        "needs refilling, or must end the game."
    ),
    r"'Chance' object has no attribute": (
        "state.chance has roll(sides) and shuffle(cards): cards[state.chance.roll(len(cards)) - 1] "
        "is a random card."
    ),
    r"'tuple' object has no attribute": (
        "A tuple, such as state.box.deck, cannot be changed: copy it with list(...)."
    ),
    r"'NoneType' object": "None comes from a missing `return`, or from shuffle() or sort().",
    r"'range' object": "state.box.seats is the number of players.",
}
"""What a beginner's exception usually means, by the pattern of its words."""


def guard(rules: Any) -> None:
    """On the instance, so that the class pickles and `super()` calls just as they were written."""
    kind = type(rules)
    methods = own_code.own_methods(kind)
    ours = [ancestor for ancestor in kind.__mro__ if own_code.is_ours(ancestor)]
    if "apply" in methods:
        vars(rules)["apply"] = _comparable_actions(rules.apply)
    # The user's helpers are left bare, since their callers may catch what they raise.
    called = [name for name in methods if any(name in vars(ancestor) for ancestor in ours)]
    effects = [effect.method for effect in rules.effects.values()]
    for name in {*called, *effects, "apply"}:
        vars(rules)[name] = _guarded(getattr(rules, name), name, kind)


def _guarded(method: Callable[..., Any], name: str, kind: type) -> Callable[..., Any]:
    @wraps(method)
    def guarded(*args: Any, **keywords: Any) -> Any:
        try:
            return method(*args, **keywords)
        except StoneAgeError:
            raise
        except Exception as error:
            raise RulesError(raised_in(name, error, kind)) from error

    return guarded


def raised_in(method: str, error: Exception, kind: type) -> str:
    """An exception in words, with the last of the user's own lines that led to it."""
    files = {one.__code__.co_filename for one in own_code.own_methods(kind).values()}
    frames = extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.filename in files]
    frame = (own or frames)[-1]
    line = f"line {frame.lineno}, `{frame.line}`" if frame.line else f"line {frame.lineno}"
    place = f"at {line}" if frame.name == method else f"in {frame.name}(), at {line}"
    remedy = "Correct that line" if own else f"Correct what {kind.__name__} gives or changes"
    causes = (f"{cause} " for key, cause in _LIKELY_CAUSES.items() if re.search(key, str(error)))
    cause = next(causes, "") if own else ""
    return (
        f"{method}() raised {type(error).__name__}: {error}, {place}. {cause}"
        f"{remedy}, and run the class's code again; new, loaded and resumed games will then use it."
    )


class _Comparable(Action, frozen=True, gc=False):
    """An action that equals its id, since everyone first writes `action == "roll"`."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Action):
            return astuple(self) == astuple(other)
        if other == self.verb != self.id:
            raise RulesError(
                f"apply() compares the action {self.id!r} with {other!r}, which is only its "
                f"verb; write action.verb == {other!r}, or compare action.id."
            )
        return self.id == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        return hash(self.id)


@lru_cache(maxsize=1 << 12)
def _comparable(action: Action) -> Action:
    return _Comparable(*astuple(action))


def _comparable_actions(apply: Callable[[Any, Action], None]) -> Callable[[Any, Action], None]:
    @wraps(apply)
    def applied(state: Any, action: Action) -> None:
        apply(state, _comparable(action))

    return applied
