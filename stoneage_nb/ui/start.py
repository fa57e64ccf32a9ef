"""A set-up form that turns into the table of the game that it starts."""

from pathlib import Path

from stoneage_nb.live.game import Game, game_of
from stoneage_nb.live.keeping import kept_games
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.setup.carry_on import CarryOnForm
from stoneage_nb.ui.setup.form import SetupForm
from stoneage_nb.ui.table.notebook import NotebookTable, in_notebook
from stoneage_nb.ui.table.table import Table


class Start(Screen):
    script = Path(__file__).parent / "setup" / "start.js"

    def __init__(self, *, keeps_records: bool = True) -> None:
        super().__init__()
        self.game: Game | None = None
        """The game on the table, once the form has started one."""
        self._keeps_records = keeps_records
        self._keeps_games = keeps_records and in_notebook()
        if self._keeps_games:
            self.set_part("setup", CarryOnForm(self._begin, kept_games()))
        else:
            self.set_part("setup", SetupForm(self._begin, keeps_records=keeps_records))

    def draw(self) -> Data:
        return {}

    def _begin(self, referee: Referee) -> None:
        self.game = game_of(referee)
        table = (
            NotebookTable(referee, offers=False)
            if self._keeps_games
            else Table(referee, keeps_records=self._keeps_records)
        )
        self.set_part("setup", None)
        self.set_part("table", table)
        table.go_on()


def start() -> Start:
    """A form that starts or carries on a game by clicks. Its `game` is the game on its table."""
    return Start()
