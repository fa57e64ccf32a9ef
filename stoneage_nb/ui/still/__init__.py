"""Still pictures, for GitHub, exported pages and paper: SVG that needs nothing outside itself."""

from stoneage_nb.ui.still.picture import position, some_cards

__all__ = ["position", "some_cards"]
