"""One board for each game, in a folder with the game's name."""

from typing import Any

from stoneage_nb.core.rules import Rules
from stoneage_nb.ui.boards import declared, gomda_dalen, jaeger_spaeher, paleo
from stoneage_nb.ui.boards.board import Advice, Board, Preset

__all__ = ["BOARDS", "Advice", "Board", "Preset", "board_of", "folder_of"]

BOARDS = {
    "gomda-dalen": gomda_dalen.BOARD,
    "jaeger-spaeher": jaeger_spaeher.BOARD,
    "paleo": paleo.BOARD,
}


def folder_of(rules: Rules[Any, Any]) -> str:
    return rules.family.replace("-", "_") if rules.family in BOARDS else "declared"


def board_of(rules: Rules[Any, Any]) -> Board:
    """A game's own board, or else the one that follows from its state."""
    return BOARDS.get(rules.family) or declared.board_for(rules)
