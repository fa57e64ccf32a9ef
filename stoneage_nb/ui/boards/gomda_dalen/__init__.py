"""The board of Gömda dalen."""

from stoneage_nb.core.spelling import listed
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.screen import Data


def _kit(box: ValleyBox) -> Data:
    return {"goal": [*box.heroes, box.stone]}


def _primer(box: ValleyBox) -> list[str]:
    return [
        f"Be the first to hold {listed([*box.heroes, f'the {box.stone}'])}.",
        "On your turn, draw a card: from the pile, or from the discards.",
        "Then discard a card that you do not need, or play a special one.",
        "Whatever glows can be clicked. If you are stuck, ask for a hint.",
    ]


BOARD = Board(cover="valley magic-stone charles clara", scenery="valley", primer=_primer, kit=_kit)
