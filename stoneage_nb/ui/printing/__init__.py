"""Cards as plain HTML: a gallery for notebooks, and sheets to print and cut out."""

from stoneage_nb.ui.printing.gallery import gallery
from stoneage_nb.ui.printing.sheets import PAPERS, print_cards, sheets_html

__all__ = ["PAPERS", "gallery", "print_cards", "sheets_html"]
