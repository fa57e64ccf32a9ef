"""A lone group calls for help: what the dice show is added to its abilities."""

from fractions import Fraction

from stoneage_nb.core.chance import Chance
from stoneage_nb.games.paleo.cards.columns import ABILITIES
from stoneage_nb.games.paleo.cards.reading import Points
from stoneage_nb.games.paleo.rules import dice
from stoneage_nb.teach.lessons.paleo import BOX

PREY = "Mammoth"
DIE = BOX.die
SIDES = len(DIE)
NEED = BOX.specs[PREY].turn_options[0].need[0]
STRENGTH = NEED - 1
"""The group's strength in the story."""
STRONG_SIDES = sum(face[0] > 0 for face in DIE)

Roll = tuple[str, ...]
SIDE_NAMES = {dice.face_name(face): face for face in DIE}


def roll(seed: int, count: int) -> Roll:
    chance = Chance(seed)
    return tuple(dice.face_name(DIE[chance.below(SIDES)]) for _ in range(count))


def strength_in(rolled: Roll) -> int:
    return sum(SIDE_NAMES[side][0] for side in rolled)


def chance_of(wanted: Points, count: int) -> Fraction:
    """That `count` dice show at least these points, as the game itself works it out."""
    return dice.chance(DIE, (-wanted[0], -wanted[1], -wanted[2]), 0, count)


def shown_on(side: str) -> tuple[int, str]:
    points = SIDE_NAMES[side]
    return max(points), ABILITIES[points.index(max(points))]
