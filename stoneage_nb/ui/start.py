"""A set-up form that turns into the table of the game that it starts."""

from pathlib import Path

from stoneage_nb.live.game import Game, game_of
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.screen import Data, Screen
from stoneage_nb.ui.setup.form import SetupForm
from stoneage_nb.ui.table.table import Table


class Start(Screen):
    script = Path(__file__).parent / "setup" / "start.js"

    def __init__(self, *, keeps_records: bool = True) -> None:
        super().__init__()
        self.game: Game | None = None
        """The game on the table, once the form has started one."""
        self._keeps_records = keeps_records
        self.set_part("setup", SetupForm(self._begin, keeps_records=keeps_records))

    def draw(self) -> Data:
        return {}

    def _begin(self, referee: Referee) -> None:
        self.game = game_of(referee)
        table = Table(referee, keeps_records=self._keeps_records)
        self.set_part("setup", None)
        self.set_part("table", table)
        table.wake_bots()


def start() -> Start:
    """A form that starts any game by clicks. Its `game` is the game on its table."""
    return Start()
