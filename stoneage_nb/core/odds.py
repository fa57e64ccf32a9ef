"""An answer to "what are my chances?"."""

from fractions import Fraction
from typing import NamedTuple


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
        return f"{self.question} {answer}. {self.working}"
