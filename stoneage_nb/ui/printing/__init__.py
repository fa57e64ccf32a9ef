"""Cards as plain HTML: a gallery for notebooks, and sheets to print and cut out."""

from stoneage_nb.ui import art

__all__ = ["picture_words"]


def picture_words() -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The backdrops and the motifs, for a workbook to list."""
    return art.backdrops(), art.motifs()
