"""Coached games that are under way, as a short text: each one's seed and moves."""

from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec
from msgspec import Struct

from stoneage_nb.core.errors import SetupError, StoneAgeError
from stoneage_nb.core.messages import _
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.replaying import Played, played, replay
from stoneage_nb.teach.tutorials.steps import Page, set_out, starting_at


class _Record(Struct):
    version: Literal[1]
    games: dict[str, Played]


def written(games: Mapping[str, Referee]) -> str:
    record = _Record(1, {key: played(game) for key, game in games.items()})
    return msgspec.json.encode(record).decode() if games else ""


def replayed(text: str, pages: Mapping[str, Page]) -> Iterator[tuple[Page, Referee]]:
    try:
        for key, kept in msgspec.json.decode(text, type=_Record).games.items():
            like = set_out(pages[key].game)
            game = Referee.dealt(like.box, like.players, int(kept.seed))
            game.let_bots_move()  # As `new_game` did before the page began.
            game = starting_at(game, game.now)
            replay(game, kept.moves)
            yield pages[key], game
    except (ValueError, LookupError, StoneAgeError):
        raise SetupError(_("Your coached game could not be resumed, so it starts again.")) from None
