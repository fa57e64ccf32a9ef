"""Coached games that are under way, as a short text: each one's seed and moves."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.live.history import Cause
from stoneage_nb.live.referee import Referee
from stoneage_nb.teach.tutorials.steps import Page, set_out, starting_at

_MOST_MOVES = 2000


class _Played(Struct):
    seed: Annotated[str, Meta(max_length=40)]
    moves: Annotated[list[tuple[Cause, int, str]], Meta(max_length=_MOST_MOVES)]


class _Record(Struct):
    version: Literal[1]
    games: dict[str, _Played]


def written(games: Mapping[str, Referee]) -> str:
    played = {
        key: _Played(
            str(game.seed),
            [(one.cause, one.seat or 0, one.action) for one in game.history[1 : game.now + 1]],
        )
        for key, game in games.items()
    }
    return msgspec.json.encode(_Record(1, played)).decode() if played else ""


def replayed(text: str, pages: Mapping[str, Page]) -> Iterator[tuple[Page, Referee]]:
    """The rules check every move, so the text need not be trusted."""
    try:
        for key, played in msgspec.json.decode(text, type=_Record).games.items():
            like = set_out(pages[key].game)
            game = Referee.dealt(like.box, like.players, int(played.seed))
            game.let_bots_move()  # As `new_game` did before the page began.
            game = starting_at(game, game.now)
            for cause, seat, action in played.moves:
                game.record(game.legal(action, [seat]), cause)
            yield pages[key], game
    except (ValueError, LookupError, StoneAgeError):
        raise SetupError(_("Your coached game could not be resumed, so it starts again.")) from None
