"""The meat that a hunt brings home, against a sure meal of berries."""

from collections import Counter
from fractions import Fraction

from stoneage_nb.games.jaeger_spaeher import RULES
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING
from stoneage_nb.games.jaeger_spaeher.view.odds import fresh_fields

TITLE = RULES.title
BOX = RULES.box(2)
FACES = RULES.faces(BOX)
MEAT = {name: fresh_fields(BOX, name).count("meat") for name in BOX.copies[HUNTING]}
GROUNDS = sorted(BOX.copies[HUNTING], key=MEAT.__getitem__)
MEAL = "Berry Mash"
SURE = BOX.designs[MEAL].effect[0].n
"""The hunger that the meal takes away."""
PARTY = BOX.designs["Hunter"].effect[-1].n
"""The most members that a Hunter sends."""


def next_ground(seed: int) -> str:
    """The hunting ground that a Hunter would open in a new game."""
    name: str = BOX.start(seed).hunting_deck[-1]
    return name


def haul(ground: str, hunters: int) -> int:
    """Each hunter carries one meat."""
    return min(MEAT[ground], hunters)


def grounds_by_haul(hunters: int) -> dict[int, int]:
    return dict(Counter(haul(ground, hunters) for ground in GROUNDS))


def expected(hunters: int) -> Fraction:
    return Fraction(sum(haul(ground, hunters) for ground in GROUNDS), len(GROUNDS))


def variance(hunters: int) -> Fraction:
    squares = Fraction(sum(haul(ground, hunters) ** 2 for ground in GROUNDS), len(GROUNDS))
    return squares - expected(hunters) ** 2


def at_least(meat: int, hunters: int) -> Fraction:
    return Fraction(sum(haul(ground, hunters) >= meat for ground in GROUNDS), len(GROUNDS))


def weighted_sum(hunters: int) -> str:
    terms = grounds_by_haul(hunters).items()
    return " + ".join(f"{meat} × {count}/{len(GROUNDS)}" for meat, count in terms)
