"""The board of Gömda dalen."""

from stoneage_nb.core.messages import _, card_text, joined
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.boards.gomda_dalen.areas import areas
from stoneage_nb.ui.screen import Data


def _kit(box: ValleyBox) -> Data:
    return {"goal": [*box.heroes, box.stone], "handSize": box.hand_size}


def _primer(box: ValleyBox) -> list[str]:
    if box.heroes:
        goal = _("Be the first to hold {heroes} and the {stone}.")
    else:
        goal = _("Be the first to hold the {stone}.")
    heroes = joined(map(card_text, box.heroes), ", ")
    return [
        goal.format(heroes=heroes, stone=card_text(box.stone)),
        _("On your turn, draw a card: from the pile, or from the discards."),
        _("Then discard a card that you do not need, or play a special one."),
        _("Whatever glows is a move. If you are stuck, ask for a hint."),
    ]


BOARD = Board(
    cover="valley magic-stone charles clara",
    scenery="valley",
    primer=_primer,
    kit=_kit,
    areas=areas,
)
