"""Card packs: a game's cards as a value, and as a spreadsheet that anyone can edit."""

from stoneage_nb.cards.opening import cards, cards_for, load_cards, module_template, read_pack
from stoneage_nb.cards.pack import Pack

__all__ = ["Pack", "cards", "cards_for", "load_cards", "module_template", "read_pack"]
