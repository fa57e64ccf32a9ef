"""Who sits where."""

import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple

from stoneage_nb.bots.bot import Bot, bot
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.values import plain, refused

MAX_NAME = 40
_BOT_NAMES = ("Tuva", "Koda", "Ember", "Nilo", "Wren", "Oska")


class Player(NamedTuple):
    name: str
    bot: Bot | None = None


def default_name(number: int) -> str:
    """Of a person who gave none. It is stored in English, so a save is the same everywhere."""
    return f"Player {number}"


_DEFAULT_NAMES = {default_name(n): _("Player {number}", number=n) for n in range(1, 21)}


def shown_name(name: str) -> str:
    """A default name as a message, and any other as it is."""
    return _DEFAULT_NAMES.get(name, name)


def clean_name(name: object) -> str:
    name = plain(name)
    text = name.strip() if isinstance(name, str) else ""
    unprintable = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in text)
    if not 0 < len(text) <= MAX_NAME or unprintable:
        rule = _("A player's name must be 1 to {most} characters on one line, not {name}.")
        raise refused(rule.format(most=MAX_NAME, name=shown(name)), name)
    return text


def seat_players(rules: Rules[Any, Any], given: object) -> tuple[Player, ...]:
    """The players, from a number of humans, a list of names and bots, or None for the usual."""
    given = plain(given)
    if given is None:
        given = [default_name(1), *[bot()] * (rules.usual_seats - 1)]
    elif isinstance(given, int):
        given = [default_name(seat + 1) for seat in range(rules.seat_count(given))]
    if isinstance(given, str) or not isinstance(given, Sequence):
        raise refused(
            f'players must be a number, or a list such as ["Ada", sa.bot()], not {shown(given)}.',
            given,
        )
    rules.seat_count(len(given))
    sitters = [bot(one) if callable(one) else one for one in given]
    wished = [one.name if isinstance(one, Bot | Player) else clean_name(one) for one in sitters]
    names = [None if name is None else clean_name(name) for name in wished]
    players = []
    for seat, one in enumerate(sitters):
        name = names[seat] = names[seat] or _free_bot_name(seat, names)
        if names.count(name) > 1:
            twice = _("Two players are called {name}; give each a name of their own.")
            raise SetupError(twice.format(name=repr(name)))
        sitter = one.bot if isinstance(one, Player) else one
        players.append(Player(name, sitter if isinstance(sitter, Bot) else None))
    return tuple(players)


def _free_bot_name(seat: int, taken: Sequence[str | None]) -> str:
    spare = (f"Bot {number + 1}" for number in range(len(taken)))
    return next(name for name in (*_BOT_NAMES[seat:], *spare) if name not in taken)
