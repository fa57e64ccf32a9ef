"""The campaign record: the levels won and the latest results, in the user's data folder."""

import hashlib
from itertools import count
from pathlib import Path

import msgspec
from msgspec import Struct

from stoneage_nb.core.errors import FileError
from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.options import LEVELS
from stoneage_nb.live.files import data_folder, read_limited, write_atomically
from stoneage_nb.live.referee import Referee

FORMAT = "stoneage-nb paleo campaign"
VERSION = 1
_GAMES_KEPT = 100
_MAX_BYTES = 1_000_000


class Result(Struct):
    deal: str
    """Stands for the seed and the set-up, so that a game that ends again is known."""
    modules: str
    variants: list[str]
    won: bool


class Head(Struct):
    """What every version of the file begins with."""

    format: str
    version: int


class Campaign(Head):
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
    path, fresh = record_path(), Campaign(FORMAT, VERSION)
    try:
        if not path.exists():
            return fresh, ""
        if path.stat().st_size <= _MAX_BYTES and (found := _parsed(path)):
            return found, ""
        names = (path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise FileError(f"Cannot use {path} ({error.strerror}); check that folder.") from None
    return fresh, f"The campaign record was damaged, so a new one begins. The old one is {aside}."


def _parsed(path: Path) -> Campaign | None:
    data = read_limited(path, _MAX_BYTES)
    try:
        head = msgspec.json.decode(data, type=Head)
        if head.format == FORMAT and head.version > VERSION:
            raise FileError(f"{path} is from a newer version; upgrade stoneage_nb to go on.")
        return msgspec.json.decode(data, type=Campaign) if head.format == FORMAT else None
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def write(campaign: Campaign) -> None:
    path = record_path()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileError(f"Cannot make {path.parent} ({error.strerror}); check that path.") from None
    write_atomically(path, msgspec.json.format(msgspec.json.encode(campaign)) + b"\n")
