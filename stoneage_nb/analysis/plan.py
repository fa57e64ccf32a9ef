"""What a simulation is to play: the game, its bots, and where each game starts."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from secrets import randbelow
from typing import Any, NamedTuple

from stoneage_nb.bots.bot import Bot, bot
from stoneage_nb.cards import cards_for
from stoneage_nb.core.chance import Chance, derived_seed
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.messages import _, joined, listed, ngettext
from stoneage_nb.core.moves import Policy, View
from stoneage_nb.core.options import true_or_false, whole_number
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.values import plain, refused
from stoneage_nb.core.vetting import vet_rules
from stoneage_nb.games import AnyGame, find
from stoneage_nb.live.game import Game, referee_of, watchers_edit
from stoneage_nb.live.players import Player, seat_players
from stoneage_nb.live.referee import Referee, clean_seed

MAX_GAMES = 10_000_000
_SEEDS = 10**15
"""A spreadsheet keeps fifteen digits of a number."""

BotLike = str | Bot | Policy
Bots = int | BotLike | Sequence[BotLike] | None


class Position(NamedTuple):
    """A live position to play on from: one onlooker's view of it, or all of it, frozen."""

    known: View | bytes
    names: tuple[str, ...]
    words: str
    """A sentence on what is redealt."""


@dataclass(frozen=True)
class Plan:
    box: Box
    bots: tuple[Bot, ...]
    seed: int
    move_limit: int
    rotate: bool = False
    position: Position | None = None
    count_uses: bool = False
    traced: tuple[str, ...] = ()
    """Numbers that each player has, to follow through the game. The first serves as the clock."""

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.box.rules

    def seed_of(self, number: int) -> int:
        return derived_seed(self.seed, "game", number) % _SEEDS

    def rotation_of(self, number: int) -> int:
        """The seat of the first bot in a game; the others follow it round the table."""
        return number % len(self.bots) if self.rotate else 0

    def seating(self, rotation: int) -> tuple[Player, ...]:
        """The players by seat, under the names that a live game would give them."""
        bots = self.bots[-rotation:] + self.bots[:-rotation]
        if self.position:
            return tuple(map(Player, self.position.names, bots))
        names = [one.name for one in bots]
        # One named bot may fill several seats, though two players cannot share a name.
        distinct = [one if names.count(one.name) == 1 else replace(one, name=None) for one in bots]
        return seat_players(self.rules, distinct)

    def start(self, seed: int) -> Any:
        if self.position is None:
            return self.box.start(seed)
        known = self.position.known
        if not isinstance(known, bytes):
            return self.rules.determinize(self.box, known, Random(seed))
        state = self.box.thaw(known)
        state.chance = Chance(seed)
        return state

    def who(self, player: int) -> str:
        """One of the bots, as a label names it."""
        if self.rules.cooperative:
            return _("team")
        if self.position:
            return self.position.names[player]
        return _("player {n}", n=player) if self.rotate else _("seat {n}", n=player)

    def win_rate_title(self, player: int) -> str:
        if self.rules.cooperative:
            return _("Win rate of the team")
        return _("Win rate of {player}", player=self.who(player))

    @property
    def unusual(self) -> list[str]:
        options = self.box.options
        unusual = [
            f"{option.name}={options[option.name]!r}"
            for option in self.rules.options
            if options[option.name] != option.clean(option.default)
        ]
        if self.box.cards != tuple(self.rules.cards()):
            unusual.append(_("changed cards"))
        return unusual

    @property
    def setting(self) -> str:
        """The game with whatever is unusual about it: "Paleo (level=2)"."""
        return with_details(self.rules.title, self.unusual)

    @property
    def lineup(self) -> str:
        """Who plays: "3 basic bots", or "strong against basic"."""
        first, *others = labels = [one.label for one in self.bots]
        if others and len(set(labels)) == 1 and " " not in first:
            return bots_in_words(self.bots[0], len(labels))
        if self.rules.cooperative or not others:
            return listed(labels)
        return _("{bot} against {rivals}", bot=first, rivals=listed(others))


def bots_in_words(one: Bot, n: int) -> str:
    if one == Bot("random"):
        return ngettext("{n} random bot", "{n} random bots", n)
    if one == Bot("basic"):
        return ngettext("{n} basic bot", "{n} basic bots", n)
    if one == Bot("strong"):
        return ngettext("{n} strong bot", "{n} strong bots", n)
    return ngettext("{n} {name} bot", "{n} {name} bots", n, name=one.label)


def with_details(name: str, details: Sequence[str]) -> str:
    return _("{name} ({details})", name=name, details=joined(details, ", ")) if details else name


def make_plan(
    game: AnyGame | Game,
    players: Bots,
    seed: int | None,
    options: Mapping[str, Any],
    *,
    rotate: bool = False,
    move_limit: int | None = None,
    known_to: int | str | None = None,
) -> Plan:
    """A user's arguments, checked. `options` may hold `cards`."""
    rotate = true_or_false("rotate", rotate)
    if isinstance(game, Game):
        referee = referee_of(game)
        _check_live(referee, [name for name in options if options[name] is not None], rotate)
        if watchers_edit(game):
            warnings.warn(
                "This game has a watcher that edits it, and watchers do not run in a simulation. "
                "To measure a house rule, put it in a subclass of "
                f"sa.rules({referee.rules.name!r}), in a method such as at_turn_start().",
                stacklevel=3,
            )
        box, position = referee.box, _position(referee, known_to)
        seated = [player.bot or bot() for player in referee.players]
        bots = _bots(box.rules, seated if players is None else players, box.seats)
        if len(bots) != box.seats:
            raise SetupError(f"This game has {box.seats} seats; give a bot for each.")
    else:
        if known_to is not None:
            raise SetupError("known_to is for a game under way; pass a Game, or leave it out.")
        rules, position = find(game), None
        bots = _bots(rules, players, rules.usual_seats)
        box = box_for(rules, len(bots), options)
    vet_rules(box, unattended=True)
    for one in bots:
        one.policy(box)  # A restriction that fits no card is refused now, and not in a worker.
    most = box.rules.move_limit
    limit = most if move_limit is None else whole_number("move_limit", move_limit, 1, most)
    return Plan(box, bots, plan_seed(seed), limit, rotate, position)


def plan_seed(seed: int | None) -> int:
    """A seed that we choose is short, since people copy it from a caption."""
    return randbelow(10**9) if seed is None else clean_seed(seed)


def game_count(games: object) -> int:
    return whole_number("games", games, 1, MAX_GAMES)


def box_for(rules: Rules[Any, Any], seats: int, options: Mapping[str, Any]) -> Box:
    others = dict(options)
    cards = others.pop("cards", None)
    if cards is not None:
        cards = cards_for(rules, cards)
    box: Box = rules.box(seats, cards, **others)
    return box


def _bots(rules: Rules[Any, Any], given: object, usual_seats: int) -> tuple[Bot, ...]:
    given = plain(given)
    if given is None or isinstance(given, int):
        return (bot(),) * rules.seat_count(usual_seats if given is None else given)
    if isinstance(given, str | Bot) or callable(given):
        return (bot(given),) * usual_seats
    if not isinstance(given, Sequence):
        raise refused(
            f'players must be a number, or bots such as ["basic", "random"], not {shown(given)}.',
            given,
        )
    rules.seat_count(len(given))
    return tuple(map(bot, given))


def _check_live(referee: Referee, options: Sequence[str], rotate: bool) -> None:
    if not referee.to_move:
        raise SetupError("This game is over; undo a move to simulate from an earlier position.")
    if options:
        raise SetupError(
            f"A game under way keeps its own options and cards; leave out {listed(options)}, "
            "or give the game's name to start from a new deal."
        )
    if rotate:
        raise SetupError("Players cannot change seats in a game under way; leave out rotate.")


def _position(referee: Referee, known_to: int | str | None) -> Position:
    names, known_to = referee.names, plain(known_to)
    if known_to is not None and not isinstance(known_to, str):
        known_to = whole_number("known_to", known_to, 0, referee.box.seats - 1)
    if known_to == "all":
        frozen = referee.box.freeze(referee.state)
        return Position(
            frozen, names, _("From a game under way, with every card left where it lies.")
        )
    if known_to == "spectator":
        words = _("From a game under way, with all that a spectator cannot know redealt.")
        return Position(referee.view(None), names, words)
    if isinstance(known_to, str):
        raise SetupError(f'known_to must be a seat, "spectator" or "all", not {shown(known_to)}.')
    seat = referee.to_move[0] if known_to is None else known_to
    words = _("From a game under way, with all that {who} cannot know redealt.", who=names[seat])
    return Position(referee.view(seat), names, words)
