"""The knobs that make Paleo easier or harder, and the options and cards that they stand for."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

from msgspec.structs import asdict

from stoneage_nb.cards import Pack, cards
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import ABILITIES, RESOURCES
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, LEVELS

VARIANTS = {choice.value: choice for choice in (*EASIER, *HARDER)}
DICE = {"gentle": (0, 1), "usual": (1, 2), "harsh": (2, 3)}
"""What a die adds to a requirement: two faces for each ability."""
SWEEPS: Mapping[str, Sequence[Any]] = {
    "level": tuple(LEVELS),
    "mission_cost": (-2, 0, 2, 4),
    "starting_food": (0, 5, 10, 20),
    "dice": tuple(DICE),
    "variants": (*((one.value,) for one in EASIER), (), *((one.value,) for one in HARDER)),
}
_DICE_IN_WORDS = {"gentle": _("gentle dice"), "usual": _("usual dice"), "harsh": _("harsh dice")}
_PRICE = re.compile(rf"(?<=pay )\d+(?= (?:{'|'.join(RESOURCES)})(?:,|$))")


class Knobs(NamedTuple):
    level: int = 1
    mission_cost: int = 0
    starting_food: int = RULES.box(2).starting_food
    dice: str = "usual"
    variants: tuple[str, ...] = ()

    def words(self, knob: str) -> str:
        variants = joined((VARIANTS[one].label for one in self.variants), " + ")
        return {
            "level": _("level {n}", n=self.level),
            "mission_cost": _("mission cost {n:+}", n=self.mission_cost),
            "starting_food": ngettext("{n} food", "{n} food", self.starting_food),
            "dice": _DICE_IN_WORDS[self.dice],
            "variants": variants or _("no variant"),
        }[knob]

    def apart_from(self, knob: str = "") -> str:
        return joined((self.words(one) for one in self._fields if one != knob), ", ")

    @property
    def die(self) -> list[tuple[int, str]]:
        return [(points, ability) for ability in ABILITIES for points in DICE[self.dice]]

    @property
    def options(self) -> dict[str, Any]:
        """The keywords of `simulate`."""
        return {
            "level": self.level,
            "starting_food": self.starting_food,
            "dice": ", ".join(f"{n} {ability}" if n else "blank" for n, ability in self.die),
            "variants": self.variants,
            "cards": repriced(self.mission_cost),
        }


@cache
def repriced(extra: int) -> Pack:
    """Our cards, with `extra` on the first resource of each way to pay a mission at night."""
    pack = cards(RULES.name)
    for mission in RULES.box(2).missions.values():
        dearer = {
            column: _PRICE.sub(lambda price: str(max(int(price[0]) + extra, 1)), text, count=1)
            for column, text in asdict(mission.row).items()
            if "at night," in str(text)
        }
        pack = pack.replace(mission.name, **dearer)
    return pack
