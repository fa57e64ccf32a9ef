"""The dice, and the exact chance of meeting what they add."""

from fractions import Fraction
from functools import lru_cache
from itertools import product

from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.reading import Points

Die = tuple[Points, ...]
CARDS_PER_CALLED_DIE = 2


@lru_cache(maxsize=64)
def rolls(die: Die, dice: int) -> list[Points]:
    """The total of every equally likely roll."""
    return [
        (sum(f[0] for f in faces), sum(f[1] for f in faces), sum(f[2] for f in faces))
        for faces in product(die, repeat=dice)
    ]


@lru_cache(maxsize=1 << 14)
def good_rolls(die: Die, spare: Points, dice: int, called: int = 0) -> int:
    """In how many of the rolls `spare` and the `called` dice cover the card's own dice."""
    return sum(
        spare[0] + x >= a and spare[1] + y >= b and spare[2] + z >= c
        for a, b, c in rolls(die, dice)
        for x, y, z in rolls(die, called)
    )


def chance(die: Die, spare: Points, dice: int, called: int = 0) -> Fraction:
    return Fraction(good_rolls(die, spare, dice, called), len(die) ** (dice + called))


def probability(die: Die, spare: Points, dice: int, called: int) -> float:
    """The same as a float, which is quicker for a bot."""
    every: int = len(die) ** (dice + called)
    return good_rolls(die, spare, dice, called) / every


def face_name(face: Points) -> str:
    """A face's id in events and trials, as the option `dice` writes it."""
    shown = (f"{n} {ability}" for n, ability in zip(face, ABILITIES, strict=True) if n > 0)
    return next(shown, "blank")
