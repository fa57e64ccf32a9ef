"""The board of any game that has none of its own: what its state declares, laid out."""

from functools import lru_cache
from typing import Any

from stoneage_nb.core.layout import Show, all_fields
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.ui import art
from stoneage_nb.ui.boards.board import Board
from stoneage_nb.ui.boards.declared.clicks import clicks
from stoneage_nb.ui.kit import TOTEMS
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.zones.reading import laid_out, symbol_of

_GOODS = ("wood", "stone", "food", "berries", "meat", "fur", "flint", "bone")
"""Always at hand, for counters that no declaration names, such as a dict's."""


def _extras(box: Box, view: View, names: Names) -> Data:
    laid = laid_out(box, view)
    return {"zones": [{"key": one.key, "seat": one.seat, "zone": one.zone} for one in laid]}


def _primer(box: Box) -> list[str]:
    glowing = _("Whatever glows is a move. If you are stuck, ask for a hint.")
    return [box.rules.tagline, glowing] if box.rules.tagline else [glowing]


@lru_cache(maxsize=32)
def board_for(rules: Rules[Any, Any]) -> Board:
    shows = {name: show for name, show in rules.layout.items() if show}
    named = [word for show in shows.values() for word in show.picture.lower().split()]
    figures = [word for word in named if word in art.motifs()]
    symbols = [
        symbol_of(name, shows.get(name, Show())) for name in (*all_fields(rules.State), *shows)
    ]
    cover = art.words_used(rules.picture, rules.title)
    chosen = art.drawings_named_in(rules.picture or rules.title)
    drawn = [*figures, *symbols, *_GOODS, *TOTEMS.split()[: rules.seat_range[-1]]]
    return Board(
        cover=" ".join(cover),
        scenery=next((word for word in chosen if word in art.backdrops()), "plain"),
        primer=_primer,
        art=drawn,
        kit=lambda box: {
            "totems": TOTEMS.split()[: box.seats],
            "figures": figures,
            "drawn": drawn,
            "secretHands": rules.secret_hands,
        },
        extras=_extras,
        clicks=clicks,
    )
