"""Cards as plain HTML: a gallery for notebooks, and sheets to print and cut out."""

from stoneage_nb.ui import art
from stoneage_nb.ui.printing.gallery import gallery
from stoneage_nb.ui.printing.sheets import PAPERS, print_cards, sheets_html

__all__ = ["PAPERS", "gallery", "picture_words", "print_cards", "sheets_html"]


def picture_words() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The backdrops and the motifs, for a workbook to list."""
    return art.backdrops(), art.motifs()
