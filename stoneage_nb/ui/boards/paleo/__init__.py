"""The board of Paleo."""

from stoneage_nb.ui.boards import Board
from stoneage_nb.ui.boards.paleo.kit import ART, kit
from stoneage_nb.ui.boards.paleo.position import extras

BOARD = Board(cover="river mammoth hunter", art=ART, kit=kit, extras=extras)
