"""The set-up form on a server: for a game on one device, a shared room, or a class."""

from collections.abc import Callable
from functools import partial
from typing import Any

from stoneage_nb.app import workers
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.games import find, names
from stoneage_nb.live import saves
from stoneage_nb.live.history import Step
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.thinking import later
from stoneage_nb.ui.setup.form import Seat, SetupForm

FORMS = ("play", "room", "class")


class ServedForm(SetupForm):
    def __init__(
        self, visitor: Visitor, start: Callable[[Referee, bool], None], like: Referee
    ) -> None:
        """`start` gets the game, and whether its maker could know the hidden cards."""
        super().__init__(lambda game: start(game, self._known), like, keeps_records=False)
        self._visitor = visitor
        self._known = self._reading = self._closed = False

    def close(self) -> None:
        self._closed = True

    def on_start(self, game: str, seats: list[Seat], options: dict[str, Any], seed: str) -> None:
        self._known = bool(seed.strip())
        super().on_start(game, seats, options, seed)

    def on_open_save(self, name: str, data: bytes) -> None:
        """Checking a long game takes seconds, so a worker does it."""
        if self._reading:
            return
        self._reading = True
        self.tell(f"Opening {name[:80]}…")
        work = partial(workers.read_save, data, name[:80])
        later(work, self._take_save, self._give_up, self._visitor.site.simulators)

    def _take_save(self, save: tuple[saves.Setup, list[Step], int]) -> None:
        setup, steps, now = save
        self._known, self._reading = True, False
        if not self._closed:
            page = self._parent or self
            self._start(Referee(*saves.unpack_setup(setup), steps, now))
            page.redraw()

    def _give_up(self, error: Any) -> None:
        self._reading = False
        self.complain(error)


def form_for(visitor: Visitor, page: str, game: str) -> ServedForm:
    site, rules = visitor.site, find(game or names()[0])

    def start(referee: Referee, known: bool) -> None:
        site.charge(visitor.address)
        if page == "class":
            code = site.new_class(visitor.device, referee).record.code
        elif page == "room":
            code = site.new_room(visitor.device, "shared", referee, known).record.code
        else:
            code = site.new_room(visitor.device, "solo", referee, known).record.code
        visitor.open(code)

    players = seat_players(rules, None if page == "play" else rules.usual_seats)
    return ServedForm(visitor, start, Referee.dealt(rules.box(len(players)), players))
