"""Bo has the Stone. Cy steals one of Bo's cards unseen, and then you steal another."""

from fractions import Fraction
from typing import NamedTuple

from stoneage_nb.charts import Branch, tree_chart
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.lessons.valley import BOX, HAND, STONE

LEFT = HAND - 1
KEPT = Fraction(LEFT, HAND)
MISSED = Fraction(LEFT - 1, LEFT)
"""The chance that you miss the Stone if Bo still has it."""
STILL_WITH_BO = KEPT * MISSED / (KEPT * MISSED + 1 - KEPT)

_OTHER_CARDS = [name for name in BOX.counts if name != STONE and name not in BOX.specials]


class Theft(NamedTuple):
    cy: str
    you: str
    bo: tuple[str, ...]


def steal(seed: int) -> Theft:
    chance, others = Chance(seed), list(_OTHER_CARDS)
    chance.shuffle(others)
    hand = [STONE, *others[:LEFT]]
    chance.shuffle(hand)
    return Theft(hand[0], hand[1], tuple(hand[2:]))


def tree(*, ticked: bool) -> str:
    caught = KEPT * (1 - MISSED)
    yours = [
        Branch(f"{1 - MISSED}", pgettext("the Magic Stone", "Stone"), result=f"{caught}"),
        Branch(
            f"{MISSED}",
            _("no Stone"),
            result=_("Bo has it: {chance}", chance=KEPT * MISSED),
            wanted=ticked,
        ),
    ]
    in_vain = [
        Branch("1", _("no Stone"), result=_("Cy has it: {stolen}", stolen=1 - KEPT), wanted=ticked)
    ]
    branches = [
        Branch(f"{KEPT}", _("no Stone"), yours),
        Branch(f"{1 - KEPT}", pgettext("the Magic Stone", "Stone"), in_vain),
    ]
    return tree_chart(_("Two thefts"), (_("Cy steals"), _("you steal")), branches)
