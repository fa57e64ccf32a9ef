"""The set-up form in a notebook, which also lists the games that have been kept."""

from collections.abc import Callable, Sequence

from stoneage_nb.live.keeping import reopen
from stoneage_nb.live.players import shown_name
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.shelf import KeptId, Listing
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.setup.form import SetupForm


class CarryOnForm(SetupForm):
    def __init__(
        self, start: Callable[[Referee], None], kept: Sequence[Listing], like: Referee | None = None
    ) -> None:
        super().__init__(start, like)
        self._kept, self._like = kept, like

    def draw(self) -> Data:
        shown = ("id", "title", "now", "over", "touched")
        rows = [
            {key: getattr(one, key) for key in shown} | {"names": [*map(shown_name, one.names)]}
            for one in self._kept
        ]
        return super().draw() | {"kept": rows}

    def on_carry_on(self, kept: KeptId) -> None:
        self._start(reopen(kept, self._like))
