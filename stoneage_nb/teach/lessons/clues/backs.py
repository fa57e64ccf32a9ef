"""What the back of a Paleo card tells of its front."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from stoneage_nb.core.messages import _, pgettext
from stoneage_nb.teach.classroom import blocks as b
from stoneage_nb.teach.classroom.blocks import Block
from stoneage_nb.teach.classroom.numbers import decimal
from stoneage_nb.teach.lessons.paleo import BOX
from stoneage_nb.ui.symbols import symbol_name

DECK = tuple(BOX.starts["dealt"])
BACKS = ("forest", "river", "mountain", "red")
"""Those that are common enough to study."""
BACK_NAMES = {
    "forest": pgettext("card back", "forest"),
    "river": pgettext("card back", "river"),
    "mountain": pgettext("card back", "mountain"),
    "red": pgettext("card back", "red"),
    "home": pgettext("card back", "home"),
    "person": pgettext("card back", "person"),
    "idea": pgettext("card back", "idea"),
}
GOODS = ("wood", "food", "stone")

BACK_OF = {name: BOX.back[name].split()[0] for name in DECK}
OFFERS = {
    name: {
        step.what
        for option in BOX.specs[name].turn_options
        for step in option.effects
        if step.kind == "gain"
    }
    for name in DECK
}


def top_card(seed: int) -> str:
    """The top of the deck in a new game."""
    name: str = BOX.start(seed).players[0].deck[-1]
    return name


class TwoWay(NamedTuple):
    back: str
    good: str
    both: int
    back_only: int
    good_only: int
    neither: int

    @property
    def with_back(self) -> int:
        return self.both + self.back_only

    @property
    def with_good(self) -> int:
        return self.both + self.good_only

    @property
    def total(self) -> int:
        return self.with_back + self.good_only + self.neither

    @property
    def good_given_back(self) -> Fraction:
        return Fraction(self.both, self.with_back)

    @property
    def back_given_good(self) -> Fraction:
        return Fraction(self.both, self.with_good)

    def rows(self) -> list[list[str]]:
        counts = [
            (_("{back} back", back=BACK_NAMES[self.back]), self.both, self.back_only),
            (_("other back"), self.good_only, self.neither),
            (_("Total"), self.with_good, self.total - self.with_good),
        ]
        good = symbol_name(self.good)
        lines: list[list[str]] = [
            [name, *map(decimal, (yes, no, yes + no))] for name, yes, no in counts
        ]
        return [["", _("offers {good}", good=good), _("no {good}", good=good), _("Total")], *lines]

    def table(self, caption: str, lit: Iterable[tuple[int, int]] = ()) -> Block:
        return b.table(caption, self.rows(), lit)


def two_way(back: str, good: str, names: Iterable[str] = DECK) -> TwoWay:
    seen = Counter((BACK_OF[name] == back, good in OFFERS[name]) for name in names)
    return TwoWay(back, good, *(seen[a, z] for a in (True, False) for z in (True, False)))
