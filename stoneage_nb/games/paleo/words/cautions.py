"""The move that is nearly always a slip: going to sleep with much of the day left."""

from stoneage_nb.core.messages import ngettext
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.paleo.cards.box import PaleoBox

_WORTH_STAYING_UP = 5
"""Cards without a red back. With fewer, sleeping is a fair way to dodge the red ones."""


def caution(box: PaleoBox, view: View, move: Action, names: Names) -> str:
    if move.verb != "sleep":
        return ""
    backs = view["players"][move.seat]["backs"]
    if sum(back.split()[0] != "red" for back in backs) < _WORTH_STAYING_UP:
        return ""
    return ngettext(
        "{who} still has {n} card for today. Sleeping now throws it away.",
        "{who} still has {n} cards for today. Sleeping now throws them all away.",
        len(backs),
        who=names[move.seat],
    )
