"""The home page: the ways in, and this device's games."""

from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from stoneage_nb.app import limits
from stoneage_nb.app.pages.visitor import Visitor
from stoneage_nb.games import find, names
from stoneage_nb.ui import art
from stoneage_nb.ui.boards import board_of
from stoneage_nb.ui.screen import Data, Screen

_DRAWN = (
    "bison campfire card crafter dancer deer die hunter idea mammoth moon pine runner scout sun "
    "tent totem trees tribe"
)


class Home(Screen):
    script = Path(__file__).with_name("home.js")

    def __init__(self, visitor: Visitor) -> None:
        super().__init__()
        self._visitor = visitor
        self._own = visitor.site.store.listings(visitor.device)
        self.set_kit(_kit())

    def draw(self) -> Data:
        in_browser = self._visitor.site.in_browser
        return {"own": [listing._asdict() for listing in self._own], "inBrowser": in_browser}

    def on_join(self, code: Annotated[str, Meta(max_length=100)]) -> None:
        self._visitor.open(code)

    def on_delete(self, code: str) -> None:
        self._visitor.site.delete(code, self._visitor.device)
        self._own = [listing for listing in self._own if listing.code != code]


@cache
def _kit() -> Data:
    covers = {find(name): board_of(find(name)).cover for name in names()}
    words = [word for cover in covers.values() for word in art.words_used(cover)]
    games = [
        {
            "name": rules.name,
            "title": rules.title,
            "tagline": rules.tagline,
            "seats": [rules.seat_range[0], rules.seat_range[-1]],
            "cooperative": rules.cooperative,
            "credit": rules.credit,
            "cover": art.picture(cover),
        }
        for rules, cover in covers.items()
    ]
    sprite = art.sprite([*words, *_DRAWN.split()])
    return {"games": games, "keptDays": limits.KEPT_DAYS, "sprite": sprite}
