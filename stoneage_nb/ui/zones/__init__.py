"""What lies where in a view, with nothing about how it is drawn."""

from stoneage_nb.ui.zones.kinds import (
    Area,
    Cards,
    Counter,
    Dice,
    Grid,
    Note,
    Piece,
    Pile,
    Stack,
    Track,
    Zone,
    pieces,
)
from stoneage_nb.ui.zones.reading import declared_areas

__all__ = [
    "Area",
    "Cards",
    "Counter",
    "Dice",
    "Grid",
    "Note",
    "Piece",
    "Pile",
    "Stack",
    "Track",
    "Zone",
    "declared_areas",
    "pieces",
]
