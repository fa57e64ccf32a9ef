"""What each card is worth to the basic bot."""

from collections.abc import Mapping

from stoneage_nb.core.effects import Effect

JUNK, SPARE_HERO, RISKY, NEEDED = 1, 2, 3, 9
_POWER_WORTH = {"malus": 7, "rex": 6, "rainbow": 5, "sand-troll": 5, "halo": 4, "fairy": 4}


def power_worth(power: str, effects: Mapping[str, Effect]) -> int:
    """A variant's power is like the Fairy's, or is never played."""
    if power in effects:
        return _POWER_WORTH["fairy"] if effects[power].worth > 0 else 0
    return _POWER_WORTH[power]
