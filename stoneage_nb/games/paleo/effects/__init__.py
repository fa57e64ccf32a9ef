"""What cards can say and do. Importing a chapter enters its terms in the registry."""

from stoneage_nb.games.paleo.effects import conditions, costs, decks, harm, lasting, loot, traits

__all__ = ["conditions", "costs", "decks", "harm", "lasting", "loot", "traits"]
