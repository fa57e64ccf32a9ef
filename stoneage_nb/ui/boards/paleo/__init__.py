"""The board of Paleo."""

from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.boards.paleo.advice import after_a_game, before_a_game, levels, modules
from stoneage_nb.ui.boards.paleo.areas import areas
from stoneage_nb.ui.boards.paleo.kit import ART, kit, primer
from stoneage_nb.ui.boards.paleo.position import extras

BOARD = Board(
    cover="cave cave-painting tribe",
    primer=primer,
    art=ART,
    kit=kit,
    extras=extras,
    question=lambda view: view["steps"],
    advice=before_a_game,
    presets=levels,
    letters=modules,
    finished=after_a_game,
    areas=areas,
)
