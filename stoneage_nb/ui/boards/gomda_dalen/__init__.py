"""The board of Gömda dalen."""

from stoneage_nb.games.gomda_dalen.box import ValleyBox
from stoneage_nb.ui.boards import Board
from stoneage_nb.ui.screen import Data


def _kit(box: ValleyBox) -> Data:
    return {"goal": [*box.heroes, box.stone]}


BOARD = Board(cover="valley magic-stone charles clara", kit=_kit)
