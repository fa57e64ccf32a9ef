"""A card effect that a variant adds to its game's vocabulary."""

import re
from collections.abc import Callable, Iterable
from inspect import isfunction, signature
from typing import Any, NamedTuple, TypeVar

from stoneage_nb.core.errors import RulesError, shown
from stoneage_nb.core.vocabulary import Phrase, Vocabulary

F = TypeVar("F", bound=Callable[..., Any])

OWN = "own:"
"""Begins the key of each such phrase."""

_WORDS = re.compile(r"(?:[^\W_]|[ '%-]|\(s\))*")
_LONGEST = 60


class Effect(NamedTuple):
    phrase: str
    words: str
    worth: float
    method: str

    @property
    def key(self) -> str:
        return OWN + self.phrase


def worded(key: str, n: int) -> str:
    """An effect as a card says it: "steal 2 points"."""
    return key.removeprefix(OWN).replace("{n}", str(n)).replace("(s)", "" if n == 1 else "s")


def effect(phrase: str, words: str = "", *, worth: float = 1) -> Callable[[F], F]:
    """Make a variant's method `(self, state, seat)` something that cards can say.

    `phrase` is what a card's row holds, such as "steal {n} point(s)"; with `{n}`, the method also
    gets that number. `words` explain it, and default to the method's docstring. `worth` tells the
    basic bot how good one of it is: about 1 for a food or a point, and below 0 if it does harm.
    """
    is_text = isinstance(phrase, str) and len(phrase) <= _LONGEST
    if not (is_text and _is_phrase(phrase) and isinstance(words, str)):
        raise RulesError(
            "sa.effect takes a short phrase of plain words, with one {n} at most, as in "
            f'@sa.effect("steal {{n}} point(s)"), not {shown(phrase)}.'
        )
    if not isinstance(worth, int | float) or not -99 <= worth <= 99:
        raise RulesError(f"An effect's worth is a number from -99 to 99, not {shown(worth)}.")
    wanted = ["self", "state", "seat", *(["n"] if "{n}" in phrase else [])]

    def mark(method: F) -> F:
        if not isfunction(method) or len(signature(method).parameters) != len(wanted):
            raise RulesError(f"The effect {phrase!r} needs a method with ({', '.join(wanted)}).")
        meaning = " ".join((words or method.__doc__ or "").split())
        if not meaning:
            raise RulesError(f"Give {method.__name__}() a docstring that tells players its rule.")
        vars(method)["effect"] = Effect(" ".join(phrase.split()), meaning, worth, method.__name__)
        return method

    return mark


def _is_phrase(phrase: str) -> bool:
    rest = phrase.replace("{n}", "", 1)
    return bool(_WORDS.fullmatch(rest)) and any(map(str.isalpha, rest))


def effects_of(kind: type) -> dict[str, Effect]:
    """By key."""
    members = (one for ancestor in reversed(kind.__mro__) for one in vars(ancestor).values())
    found = (getattr(member, "effect", None) for member in members if isfunction(member))
    return {one.key: one for one in found if isinstance(one, Effect)}


def with_effects(vocabulary: Vocabulary, effects: Iterable[Effect]) -> Vocabulary:
    """They come first, so that no phrase with free text swallows them."""
    own = [Phrase(one.key, one.phrase, one.words, worded(one.key, 1)) for one in effects]
    return Vocabulary(vocabulary.title, [*own, *vocabulary.phrases], vocabulary.words)
