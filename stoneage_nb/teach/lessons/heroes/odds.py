"""Counting the hands that hold every hero."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod
from typing import NamedTuple

from stoneage_nb.core.chance import Chance
from stoneage_nb.teach.lessons.valley import BOX, CARDS, HEROES, Hand

KINDS = len(HEROES)
COPIES = BOX.counts[HEROES[0]]
HERO_CARDS = KINDS * COPIES
OTHERS = CARDS - HERO_CARDS
PATH = " × ".join(f"{HERO_CARDS - n * COPIES}/{CARDS - n}" for n in range(KINDS))
"""The chances, draw by draw, that each card is a new hero."""


class Case(NamedTuple):
    """Hands with so many copies of the heroes, whichever hero has which number."""

    copies: tuple[int, ...]
    others: int
    orders: int

    def factors(self, spare: int = OTHERS) -> list[int]:
        return [self.orders, *(comb(COPIES, n) for n in self.copies), comb(spare, self.others)]

    def hands(self, spare: int = OTHERS) -> int:
        return prod(self.factors(spare))


def cases(size: int) -> list[Case]:
    splits = (split for split in product(range(1, COPIES + 1), repeat=KINDS) if sum(split) <= size)
    shapes = Counter(tuple(sorted(split, reverse=True)) for split in splits)
    found = [Case(shape, size - sum(shape), orders) for shape, orders in shapes.items()]
    return sorted(found, key=lambda case: -case.others)


def all_heroes(size: int) -> Fraction:
    return Fraction(sum(case.hands() for case in cases(size)), comb(CARDS, size))


def all_heroes_putting_back(size: int) -> Fraction:
    """By inclusion and exclusion over the heroes that never turn up."""
    ways = sum((-1) ** n * comb(KINDS, n) * (CARDS - n * COPIES) ** size for n in range(KINDS + 1))
    return Fraction(ways, CARDS**size)


def none_of(copies: int, size: int) -> Fraction:
    return Fraction(comb(CARDS - copies, size), comb(CARDS, size))


def draw_putting_back(seed: int, size: int) -> Hand:
    chance = Chance(seed)
    return tuple(BOX.deck[chance.below(CARDS)] for _ in range(size))
