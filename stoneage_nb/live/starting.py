"""Starts a game, new or saved."""

import warnings
from collections.abc import Sequence
from typing import Any

from stoneage_nb.bots.bot import KINDS, Bot
from stoneage_nb.cards import cards_for
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.files import FilePath, as_path, read_limited
from stoneage_nb.core.moves import Policy
from stoneage_nb.core.vetting import vet_rules
from stoneage_nb.games import AnyGame, find
from stoneage_nb.live import saves
from stoneage_nb.live.game import Game
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee, clean_seed

Players = int | Sequence[str | Bot | Policy] | None


def new_game(
    name: AnyGame,
    players: Players = None,
    *,
    seed: int | None = None,
    cards: Any = None,
    **options: Any,
) -> Game:
    """Deal a game. As a cell's last line, it shows its table.

    `players` is a number of humans, or a list of names and bots; left out, it is one human with
    bots in the other seats. `cards` is a card pack or its path. A game's options are keywords.
    """
    rules = find(name)
    seated = seat_players(rules, players)
    for person, sitter in seated:
        # `simulate` takes bots by name, so this slip is easy to make.
        if sitter is None and person in KINDS:
            advice = f'"{person}" is seated as a person; for the bot, write sa.bot("{person}").'
            warnings.warn(advice, stacklevel=2)
    if cards is not None:
        cards = cards_for(rules, cards)
    box = rules.box(len(seated), cards, **options)
    vet_rules(box)
    referee = Referee(box, seated, clean_seed(seed))
    referee.let_bots_move()
    return Game(referee)


def load(path: FilePath, players: Players = None) -> Game:
    """Open a game that `Game.save` wrote, with other `players` in its seats if you give them."""
    referee = saves.parse(read_limited(path, saves.MAX_BYTES), as_path(path).name)
    return carried_on(referee, players)


def carried_on(referee: Referee, players: Players) -> Game:
    """A stored game, ready to go on."""
    if players is not None:
        referee.players = seat_players(referee.rules, players)
        if len(referee.players) != referee.box.seats:
            raise SetupError(f"This game has {referee.box.seats} seats; give a player for each.")
    for player in referee.players:
        if player.bot is saves.STAND_IN:
            warnings.warn(
                f"{player.name} was a function, which a save cannot hold, so the basic bot takes "
                "that seat. Pass players= to seat your own bot again.",
                stacklevel=3,
            )
    # A game that was saved after an undo stays where it was, ready for redo.
    if referee.redo_target() is None or players is not None:
        referee.let_bots_move()
    return Game(referee)
