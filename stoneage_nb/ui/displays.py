"""What a `Game` shows of itself."""

from typing import Any
from weakref import WeakKeyDictionary

from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.ui.inspector.inspector import Inspector
from stoneage_nb.ui.screen import shown_as
from stoneage_nb.ui.table.table import Table

# A widget lives as long as the kernel, so a cell that is run again shows the same one.
_shown: WeakKeyDictionary[Game, Any] = WeakKeyDictionary()


def table(game: Game) -> Table:
    return Table(referee_of(game))


def inspector(game: Game) -> Inspector:
    return Inspector(referee_of(game))


def mimebundle(game: Game) -> Any:
    if game not in _shown or _shown[game].comm is None:
        _shown[game] = table(game).widget()
    return shown_as(_shown[game], repr(game))
