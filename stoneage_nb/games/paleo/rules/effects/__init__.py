"""What cards can say and do. Importing a chapter enters its terms in the registry.

A term that only one module needs is in a file with that module's name.
"""

from stoneage_nb.games.paleo.rules.effects import (
    by_hand,
    conditions,
    costs,
    decks,
    harm,
    lasting,
    loot,
    reckoning,
    traits,
)

# isort: split
from stoneage_nb.games.paleo.rules.effects import i_attack_of_the_white_hands, j_the_beast

__all__ = [
    "by_hand",
    "conditions",
    "costs",
    "decks",
    "harm",
    "i_attack_of_the_white_hands",
    "j_the_beast",
    "lasting",
    "loot",
    "reckoning",
    "traits",
]
