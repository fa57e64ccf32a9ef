"""The set-up form on a server: for a game on one device, a shared room, or a class."""

from collections.abc import Callable
from typing import Any

from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.games import find, names
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.setup.form import Save, Seat, SetupForm

FORMS = ("play", "room", "class")


class ServedForm(SetupForm):
    def __init__(
        self, visitor: Visitor, start: Callable[[Referee, bool], None], like: Referee
    ) -> None:
        """`start` gets the game, and whether its maker could know the hidden cards."""
        super().__init__(lambda game: start(game, self._known), like, False, visitor.site.clerks)
        self._known = False

    def on_start(self, game: str, seats: list[Seat], options: dict[str, Any], seed: str) -> None:
        self._known = bool(seed.strip())
        super().on_start(game, seats, options, seed)

    def _take_save(self, save: Save) -> None:
        self._known = True
        super()._take_save(save)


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
