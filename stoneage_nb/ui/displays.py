"""What a `Game` shows of itself."""

from typing import Any
from weakref import WeakKeyDictionary, ref

from stoneage_nb.core.messages import chosen_language
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.ui.inspector.inspector import Inspector
from stoneage_nb.ui.table.notebook import table_for
from stoneage_nb.ui.table.table import Table

# A widget lives as long as the kernel, so a cell that is run again shows the same one.
# The widget holds its game, so a strong reference to it would keep both for ever.
_shown: WeakKeyDictionary[Game, ref[Any]] = WeakKeyDictionary()


def table(game: Game) -> Table:
    return table_for(referee_of(game))


def inspector(game: Game) -> Inspector:
    return Inspector(referee_of(game))


def widget_of(game: Game) -> Any:
    widget = _shown[game]() if game in _shown else None
    if widget is None or widget.comm is None:
        widget = table(game).widget()
        _shown[game] = ref(widget)
    elif chosen_language() not in (None, widget.screen.language):
        widget.screen.use_language(None)
        widget.screen.redraw()
    return widget
