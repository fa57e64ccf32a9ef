"""How often two basic bots won each mix of our modules. `benchmarks.paleo_balance` measures it."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import our_cards

FILE = Path(__file__).with_name("difficulty.json")
_ONLY_SHOWN = ("original", "picture", "text", "difficulty")


class Measured(msgspec.Struct):
    cards: str
    """The `fingerprint` of the cards that were played."""
    mixes: dict[str, tuple[int, int]]
    """By the modules' letters, the games won and the games played."""


@cache
def measured() -> Measured:
    return msgspec.json.decode(FILE.read_bytes(), type=Measured)


def fingerprint() -> str:
    """Stands for all on our cards that bears on play."""
    rows = [
        {column: value for column, value in row.items() if column not in _ONLY_SHOWN}
        for row in msgspec.to_builtins(our_cards())
    ]
    return sha256(msgspec.json.encode(rows, order="sorted")).hexdigest()[:16]


def bots_won(box: PaleoBox) -> tuple[int, int] | None:
    """The games won and played with this mix. Nothing is known of a user's own cards."""
    return measured().mixes.get(box.modules) if box.cards == our_cards() else None
