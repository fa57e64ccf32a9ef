"""The table in a notebook, whose game is kept at every move."""

import sys

from stoneage_nb.core.messages import _, joined, listed
from stoneage_nb.live.keeping import autosave_of, reopen
from stoneage_nb.live.players import shown_name
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.shelf import KeptId
from stoneage_nb.ui.setup.carry_on import CarryOnForm
from stoneage_nb.ui.setup.form import SetupForm
from stoneage_nb.ui.table.table import Table


def in_notebook() -> bool:
    """Not so in a script, or under `panel serve`, whose visitors must not share their games."""
    ipython = sys.modules.get("IPython")
    return ipython is not None and hasattr(ipython.get_ipython(), "kernel")


class NotebookTable(Table):
    def __init__(self, referee: Referee, *, offers: bool = True) -> None:
        """If it `offers`, it asks whether to go on with the game that its cell made before."""
        self._autosave, self._warned = autosave_of(referee), False
        super().__init__(referee)
        self._autosave.lay_on_table()
        if offers and (kept := self._autosave.earlier):
            where = _(
                "{names}, at move {move}.", names=listed(map(shown_name, kept.names)), move=kept.now
            )
            self.tell(where, title=_("Carry on with your last game?"), kept=kept.id)
        self._warn_once()

    def refresh(self) -> None:
        super().refresh()
        self._warn_once()

    def _warn_once(self) -> None:
        if self._autosave.trouble and not self._warned:
            self._warned = True
            words = joined([self._autosave.trouble, _("You can play on, and Save still works.")])
            self.tell(words, "refusal", title=_("This game is not being kept"))

    def on_carry_on(self, kept: KeptId) -> None:
        self._restart(reopen(kept, self.referee))

    def _form(self) -> SetupForm:
        self._autosave.catch_up()
        form = CarryOnForm(self._restart, self._autosave.others(), self.referee)
        if self._autosave.trouble:
            form.note = _("The game on the table cannot be kept. To have it, go back and save it.")
        elif self.referee.played:
            form.note = _("If you start another game, this one is kept under “Carry on”.")
        return form

    def _become(self, other: Referee) -> None:
        self._autosave.become(other)


def table_for(referee: Referee) -> Table:
    """The table of a user's own game."""
    return NotebookTable(referee) if in_notebook() else Table(referee)
