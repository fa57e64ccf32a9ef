"""The campaign record: the levels won and the latest results, in the user's data folder."""

import hashlib
from pathlib import Path

from msgspec import Struct

from stoneage_nb.core.files import data_folder
from stoneage_nb.core.messages import _
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.options import LEVELS
from stoneage_nb.live.records import RecordFormat
from stoneage_nb.live.referee import Referee

_GAMES_KEPT = 100


class Result(Struct):
    deal: str
    """Stands for the seed and the set-up, so that a game that ends again is known."""
    modules: str
    variants: list[str]
    won: bool


class Campaign(Struct):
    levels_won: list[int] = []
    games: list[Result] = []

    def add(self, result: Result) -> None:
        """A deal counts once, with its latest ending. A level once won stays won."""
        deals = [game.deal for game in self.games]
        if result.deal in deals:
            self.games[deals.index(result.deal)] = result
        else:
            self.games = [*self.games, result][-_GAMES_KEPT:]
        if result.won and (level := level_of(result.modules)):
            self.levels_won = sorted({*self.levels_won, level})

    def streak(self) -> list[bool]:
        """The wins and losses since the variants last changed, the latest last."""
        results: list[bool] = []
        for game in reversed(self.games):
            if game.variants != self.games[-1].variants:
                break
            results.insert(0, game.won)
        return results


_FORMAT = RecordFormat("stoneage-nb paleo campaign", 1, Campaign)


def level_of(modules: str) -> int | None:
    return next((level for level, letters in LEVELS.items() if letters == modules), None)


def result_of(referee: Referee) -> Result:
    box = referee.box
    assert isinstance(box, PaleoBox)
    variants = sorted(box.variants)
    deal = hashlib.sha256(repr((referee.seed, box.seats, box.modules, variants)).encode())
    return Result(deal.hexdigest()[:16], box.modules, variants, referee.state.outcome == "won")


def record_path() -> Path:
    return data_folder() / "paleo-campaign.json"


def read() -> tuple[Campaign, str]:
    """The record, and a message if a damaged one had to be set aside.

    Raises `FileError` if it cannot be read or is from a newer version, and then leaves it alone.
    """
    record, aside = _FORMAT.read(record_path())
    mishap = _(
        "The campaign record was damaged, so a new one begins. The old one is {path}.",
        path=str(aside),
    )
    return record, mishap if aside else ""


def write(campaign: Campaign) -> None:
    _FORMAT.write(record_path(), campaign)
