"""A game as its moves alone, which is far shorter than a save."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct

from stoneage_nb.live.history import Cause
from stoneage_nb.live.referee import Referee

MOST_MOVES = 2000

Move = tuple[Cause, int, str]
"""Who made it, for which seat, and its id."""


class Played(Struct):
    seed: Annotated[str, Meta(max_length=40)]
    moves: Annotated[list[Move], Meta(max_length=MOST_MOVES)]


def played(game: Referee) -> Played:
    steps = game.history[1 : game.now + 1]
    return Played(str(game.seed), [(one.cause, one.seat or 0, one.action) for one in steps])


def replay(game: Referee, moves: Iterable[Move]) -> None:
    """The rules check every move, so the moves need not be trusted."""
    for cause, seat, action in moves:
        game.record(game.legal(action, [seat]), cause)
