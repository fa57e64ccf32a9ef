"""Keeps a game on the shelf, move by move, once it is on a table; and brings it back."""

from collections.abc import Callable
from contextlib import suppress
from time import monotonic

from msgspec.structs import replace

from stoneage_nb.core.errors import FileError
from stoneage_nb.live import saves
from stoneage_nb.live.game import Game
from stoneage_nb.live.history import Snapshot
from stoneage_nb.live.referee import Referee
from stoneage_nb.live.shelf import Change, Listing, Ticket, shelf
from stoneage_nb.live.starting import Players, carried_on

_REST = 10
"""After a write has failed, play goes on without trying for this many times as long as it took."""


class Autosave:
    """A referee's keeper. Unlike a room's, it lets a move happen that it cannot store."""

    def __init__(self, referee: Referee, ticket: Ticket | None = None) -> None:
        self._referee, self._shelf = referee, shelf()
        self._on_table = False
        self._resting_until = 0.0
        self.trouble = ""
        """Why the shelf is behind the game, if it is."""
        self._hold(ticket)

    def _hold(self, ticket: Ticket | None) -> None:
        self._ticket, self._history = ticket, self._referee.history
        self.earlier: Listing | None = None
        """The kept game that this one's cell may have made before, until this one is played."""
        self._stored = len(self._referee.history) if ticket else 0
        """How many steps, from the first on, are the same on the shelf."""

    def _notice_new_game(self) -> None:
        """Another screen may have turned the referee into a new game, which has its own list."""
        if self._referee.history is not self._history:
            self._hold(None)

    # As the referee's keeper

    def add(self, number: int, snapshot: Snapshot) -> None:
        self._notice_new_game()
        self._stored = min(self._stored, number)
        # A deal that no person has touched, though bots may have opened, is nothing to lose.
        if self._ticket or self.trouble or snapshot.cause != "bot" or not self._referee.humans:
            self._store([*self._referee.history[self._stored : number], snapshot], number)

    def go_to(self, number: int) -> None:
        self._notice_new_game()
        self._store(self._referee.history[self._stored :], number)

    def keep_peeks(self, peeks: tuple[int, ...]) -> None:
        self._notice_new_game()
        if ticket := self._ticket:  # Otherwise they are stored with the game's first move.
            setup = replace(saves.setup_of(self._referee), peeks=peeks)
            self._attempt(lambda: self._shelf.write_setup(ticket, setup))

    def _store(self, steps: list[Snapshot], now: int) -> None:
        if not self._on_table or monotonic() < self._resting_until:
            return
        referee, first, self.earlier = self._referee, self._stored, None
        current = steps[now - first] if now >= first else referee.history[now]
        over = not referee.rules.to_move(referee.box.thaw(current.frozen))

        def write() -> None:
            change = Change(first, steps, now, over)
            self._ticket = self._shelf.write(referee, self._ticket, change)
            # Not the last one: an interrupt may yet keep the referee from taking it.
            self._stored, self.trouble = first + max(len(steps) - 1, 0), ""

        self._attempt(write)

    def _attempt(self, write: Callable[[], None]) -> None:
        began = monotonic()
        try:
            write()
        except FileError as error:
            self.trouble = error.message
            self._resting_until = monotonic() + _REST * (monotonic() - began)

    # For tables

    def lay_on_table(self) -> None:
        """Begin to keep the game."""
        if self._on_table:
            return
        self._on_table, referee = True, self._referee
        if self._ticket:
            self._take_up()
            return
        alike = [
            one
            for one in self.others()
            if (one.game, one.names) == (referee.rules.name, referee.names)
        ]
        same_deal = [one for one in alike if one.seed == str(referee.seed)]
        # With the same deal on the shelf, any moves so far are the cell's, made once more.
        if not same_deal and any(step.cause == "human" for step in referee.history):
            self.go_to(referee.now)
        elif (earlier := same_deal or alike) and not earlier[0].over:
            self.earlier = earlier[0]

    def _take_up(self) -> None:
        referee, ticket = self._referee, self._ticket
        if ticket and self._stored == len(referee.history) == referee.now + 1:
            self._attempt(lambda: self._shelf.touch(ticket))  # Another kernel may be playing it.
        elif ticket or referee.played:
            self.go_to(referee.now)

    def catch_up(self) -> None:
        """Store what has not been stored, as before another game takes this one's place."""
        self._notice_new_game()
        self._resting_until = 0.0
        if self.trouble or (self._referee.played and not self._ticket):
            self.go_to(self._referee.now)

    def become(self, other: Referee) -> None:
        """Turn the referee into another game. The old one stays on the shelf."""
        self.catch_up()
        self._referee.become(other)
        self._hold(other.keeper._ticket if isinstance(other.keeper, Autosave) else None)
        self.trouble, self._resting_until = "", 0.0
        self._take_up()

    def others(self) -> list[Listing]:
        return [one for one in kept_games() if not self._ticket or one.id != self._ticket.id]


def autosave_of(referee: Referee) -> Autosave:
    if not isinstance(keeper := referee.keeper, Autosave):
        keeper = referee.keeper = Autosave(referee)
    return keeper


def kept_games() -> list[Listing]:
    """The latest first. If the shelf cannot be read there are none, and the next move says why."""
    with suppress(FileError):
        return shelf().listings()
    return []


def reopen(id_: int, like: Referee | None = None) -> Referee:
    """A kept game. A user's own bot, which no file can hold, comes from `like` if it sits there."""
    referee, ticket = shelf().read(id_)
    if like and like.names == referee.names:
        referee.players = tuple(
            theirs if kept.bot is saves.STAND_IN and theirs.bot else kept
            for kept, theirs in zip(referee.players, like.players, strict=True)
        )
    referee.keeper = Autosave(referee, ticket)
    return referee


def resume(players: Players = None) -> Game:
    """The game that was last on a table in a notebook, with its history and bots.

    As with `load`, other `players` take its seats if you give them.
    """
    if not (kept := shelf().listings()):
        raise FileError(
            f"There is no game to resume in {shelf().path.parent}: a game is kept from its first "
            "move on a table in a notebook. Begin one with sa.start() or sa.new_game()."
        )
    referee = reopen(kept[0].id)
    if players is not None:
        referee.keeper = None  # With other players it is another game.
    return carried_on(referee, players)
