"""Chances: of what may come, and of what came."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple

from stoneage_nb.core.console import printable


class Odds(NamedTuple):
    """A chance, with its working. It is exact unless it has a 95% `interval`."""

    question: str
    chance: Fraction
    working: str
    interval: tuple[float, float] | None = None

    def __str__(self) -> str:
        if self.interval:
            low, high = self.interval
            answer = f"about {float(self.chance):.0%} (simulated; {low:.0%} to {high:.0%})"
        else:
            answer = f"{self.chance} = {float(self.chance):.1%}"
        return printable(f"{self.question} {answer}. {self.working}")


class Trial(NamedTuple):
    """One roll or deal, with the exact chance that each outcome had. A class pools these.

    The question and the outcomes are ids, which are stored and so never change.
    """

    question: str
    outcome: str
    chances: Mapping[str, Fraction]
    secret: bool = False
    """Some players do not know the outcome, so it counts only once the game is over."""


class Wording(NamedTuple):
    """The words for a trial's question, and for each of its outcomes by id."""

    question: str
    outcome: Callable[[str], str] = str


def shares(outcomes: Iterable[str], every: Iterable[str] = ()) -> dict[str, Fraction]:
    """The chances of equally likely outcomes, and of `every` other one, in its order."""
    counts = Counter(outcomes)
    return {one: Fraction(counts[one], counts.total()) for one in (*every, *sorted(counts))}
