"""Runs one game: checks each move, keeps the history, lets bots reply, and tells its game."""

import secrets
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from typing import Any, Protocol, TypeVar

from msgspec.structs import replace

from stoneage_nb.bots.bot import OWN
from stoneage_nb.bots.luck import move_seed
from stoneage_nb.core.chance import MAX_SEED
from stoneage_nb.core.errors import IllegalMove, Rule, shown
from stoneage_nb.core.messages import _, render
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.vetting import vet_position
from stoneage_nb.live.bot_loop import BotLoop, BotTurn
from stoneage_nb.live.history import Cause, Snapshot, complete_log, take_snapshot
from stoneage_nb.live.players import Player, shown_name
from stoneage_nb.live.rolls import watching_dice
from stoneage_nb.live.sightings import sight_of

T = TypeVar("T")

MOST_PEEKS = 50

TAKING_BACK = Rule(
    "taking-back",
    _("Undo and redo"),
    _("Undo takes back the last move or edit that a person made, and the bots' replies to it."),
)
LEGAL_MOVES = Rule("legal-moves", _("Legal moves"), _("A move is one of the actions on offer."))
THE_END = Rule("the-end", _("The end"), _("Nobody moves once the game is over."))


class Keeper(Protocol):
    """Stores each change before anyone sees it. If it raises, the change does not happen."""

    def add(self, number: int, snapshot: Snapshot) -> None:
        """Snapshot `number` is now the last one; any later ones are dropped."""

    def go_to(self, number: int) -> None: ...

    def keep_peeks(self, peeks: tuple[int, ...]) -> None: ...


class Listener(Protocol):
    """Passes a referee's news on to all who watch its `Game`."""

    def moved(self) -> None:
        """There may be a new position, and more moves are about to follow. Does not raise."""

    def settled(self) -> None:
        """The game has come to rest, for now."""


def clean_seed(seed: object) -> int:
    return secrets.randbits(63) if seed is None else whole_number("seed", seed, 0, MAX_SEED)


class Referee:
    """The inside of a `Game`. Tables, tutorials and rooms work with this."""

    def __init__(
        self,
        box: Box,
        players: Sequence[Player],
        seed: int,
        history: Sequence[Snapshot] = (),
        now: int | None = None,
        peeks: Sequence[int] = (),
    ) -> None:
        """A new deal, or with `history` a game under way. Bots wait for `let_bots_move`."""
        self.box = box
        self.players = tuple(players)
        self.seed = seed
        self.history = list(history) or [take_snapshot(self._vetted(box.start(seed, [])), "start")]
        self.now = len(self.history) - 1 if now is None else now
        """The number of the current snapshot. Any later ones can be redone."""
        self.peeks = tuple(peeks)
        """The moves at which somebody looked at hidden cards: no steps, so that none is undone."""
        self._state = self.position(self.now)
        self.revision = 0
        """Goes up with every change."""
        self.unannounced = False
        """Whether there is news that the listener has not heard."""
        self.keeper: Keeper | None = None
        self.listener: Listener | None = None

    @classmethod
    def dealt(cls, box: Box, players: Sequence[Player], seed: object = None) -> "Referee":
        """A new deal from a user's seed, or from one that nobody can guess."""
        return cls(box, players, clean_seed(seed))

    @property
    def state(self) -> Any:
        """The position after the current snapshot."""
        if self._state is None:
            self._state = self.position(self.now)
        return self._state

    @property
    def rules(self) -> Rules[Any, Any]:
        return self.box.rules

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.name for player in self.players)

    @property
    def shown_names(self) -> tuple[str, ...]:
        """For sentences and screens, and never for data."""
        return tuple(shown_name(player.name) for player in self.players)

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(seat for seat, player in enumerate(self.players) if player.bot is None)

    @property
    def to_move(self) -> tuple[int, ...]:
        return tuple(self.rules.to_move(self.state))

    @property
    def over(self) -> bool:
        return not self.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(self.rules.winners(self.state)) if self.over else ()

    @property
    def played(self) -> bool:
        """Whether there is more to lose than a deal, and the bots' opening moves."""
        return any(self._begins_turn(number) for number in range(1, len(self.history)))

    def position(self, number: int) -> Any:
        """A copy of the state after a snapshot."""
        state = self.box.thaw(self.history[number].frozen)
        state.log = []
        return state

    def view(self, seat: int | None) -> View:
        return self.rules.view(self.state, seat)

    def actions(self, seats: Collection[int] | None = None) -> list[Action]:
        """The labelled actions of some seats, or of all with the humans first."""
        found: dict[str, Action] = {}
        for seat in self._movers(seats):
            view, names = self.view(seat), self.shown_names
            for action in self.rules.legal_actions(self.state, seat):
                if action.id not in found:
                    label = self.rules.label(self.box, view, action, names)
                    found[action.id] = replace(action, label=label)
        return list(found.values())

    def legal(self, wanted: object, seats: Collection[int] | None = None) -> Action:
        """The action that an id or action stands for, or `IllegalMove`."""
        if isinstance(wanted, Action):
            seats = [wanted.seat] if seats is None or wanted.seat in seats else seats
            wanted = wanted.id
        if not isinstance(wanted, str):
            reason = f"{shown(wanted)} is not a move; play one of game.actions(), or its id"
            raise IllegalMove(LEGAL_MOVES, reason)
        if not self.to_move:
            raise IllegalMove(THE_END, _("The game is over; undo a move or start a new game"))
        movers = self._movers(seats)
        for seat in movers:
            for action in self.rules.legal_actions(self.state, seat):
                if action.id == wanted:
                    return action
        refused = [*movers, *(seat for seat in seats or () if 0 <= seat < self.box.seats)]
        if not refused:
            raise IllegalMove(LEGAL_MOVES, _("Only a player of this game can move"))
        raise self.rules.refusal(self.state, refused[0], wanted[:200])

    def _movers(self, seats: Collection[int] | None) -> list[int]:
        movers = [seat for seat in self.to_move if seats is None or seat in seats]
        return sorted(movers, key=lambda seat: self.players[seat].bot is not None)

    # Changes. Each is whole or not at all, and none tells the listener: `announce` does.
    # Each takes effect in one last assignment, which a KeyboardInterrupt cannot split.

    def record(self, action: Action, cause: Cause = "human") -> None:
        """Play a legal action."""
        with self.changing(cause, action.seat, action.id) as state:
            before = sight_of(state, action.seat)
            with watching_dice(state) as rolls:
                self.rules.apply(state, action)
            complete_log(self._vetted(state), action, self.names, rolls, before)

    def _vetted(self, state: Any) -> Any:
        if self.rules.is_users:
            vet_position(state, self.names)
        return state

    @contextmanager
    def changing(
        self, cause: Cause, seat: int | None = None, action: str = "", *, amend: bool = False
    ) -> Iterator[Any]:
        """Change the state in the block. Its snapshot follows the current one, or `amend`s it."""
        # The block has the state to itself, so a change that breaks off leaves no trace.
        number = self.now if amend else self.now + 1
        state, self._state = self.position(number - 1) if amend else self.state, None
        yield state
        snapshot = take_snapshot(state, cause, seat, action)
        if self.keeper:
            self.keeper.add(number, snapshot)
        self._count_change()
        self.history[number:], self.now, self._state = [snapshot], number, state

    def go_to(self, number: int) -> None:
        state = self.position(number)
        if self.keeper:
            self.keeper.go_to(number)
        self._count_change()
        self.now, self._state = number, state

    def become(self, other: "Referee") -> None:
        """Turn into another game, so that "new game" on a table reaches all who hold this one."""
        game = other.box, other.players, other.seed, list(other.history), other.now, None
        self._count_change()
        self.box, self.players, self.seed, self.history, self.now, self._state = game
        self.peeks = other.peeks

    def note_peek(self) -> None:
        peeks = (*self.peeks, self.now)[-MOST_PEEKS:]
        if self.keeper:
            self.keeper.keep_peeks(peeks)
        self.peeks, self.unannounced = peeks, True

    def _count_change(self) -> None:
        self.revision, self.unannounced = self.revision + 1, True

    def copy(self) -> "Referee":
        return Referee(self.box, self.players, self.seed, self.history, self.now, self.peeks)

    # Undo and redo. With no human at the table they go one move at a time.

    def undo_target(self) -> int | None:
        return next((n - 1 for n in range(self.now, 0, -1) if self._begins_turn(n)), None)

    def redo_target(self) -> int | None:
        last = len(self.history) - 1
        ends = (n for n in range(self.now + 1, last + 1) if n == last or self._begins_turn(n + 1))
        return next(ends, None)

    def _begins_turn(self, number: int) -> bool:
        return self.history[number].cause != "bot" or not self.humans

    def undo(self) -> None:
        if (target := self.undo_target()) is None:
            raise IllegalMove(TAKING_BACK, _("There is nothing to undo yet"))
        self.go_to(target)

    def redo(self) -> None:
        if (target := self.redo_target()) is None:
            raise IllegalMove(TAKING_BACK, _("There is nothing to redo; undo something first"))
        self.go_to(target)

    # Bots

    @property
    def stalled(self) -> bool:
        """Whether bots have played on their own up to the game's move limit."""
        first = self.now + 1 - self.rules.move_limit
        return first > 0 and all(
            self.history[n].cause == "bot" for n in range(self.now, first - 1, -1)
        )

    @property
    def due_bot(self) -> int | None:
        """The seat of the bot that has to make the next choice, if any."""
        to_move, humans = self.to_move, self.humans
        human_can_move = any(seat in humans for seat in to_move)
        for seat in () if self.stalled else to_move:
            if seat not in humans and not (
                human_can_move and self.rules.bot_waits(self.state, seat, humans)
            ):
                return seat
        return None

    @property
    def keeps_people_waiting(self) -> bool:
        """Whether a bot is due in a game with people. A game of bots alone may rest anywhere."""
        return 0 < len(self.humans) < len(self.players) and self.due_bot is not None

    def bot_turn(self) -> BotTurn | None:
        if (seat := self.due_bot) is None:
            return None
        name, bot = self.players[seat]
        assert bot is not None
        if bot.kind == OWN:  # Only a user's own bot has a reader for the labels.
            actions = [replace(one, label=render(one.label)) for one in self.actions([seat])]
        else:
            actions = [*self.rules.legal_actions(self.state, seat)]
        where = f"The bot {name}, at move {self.now + 1} of the game with seed {self.seed},"
        return BotTurn(
            bot, self.box, self.view(seat), actions, move_seed(self.seed, self.now), where
        )

    @cached_property
    def bots(self) -> BotLoop:
        return BotLoop(self)

    def let_bots_move(self) -> None:
        """Play the bots' replies, then announce all that has changed."""
        self.bots.move_now()

    # News

    def announce_move(self) -> None:
        """Between two moves of a run, such as the bots' replies."""
        if self.listener:
            self.listener.moved()

    def announce(self) -> None:
        """Tell every watcher and screen. If one of them raised, this raises at the end."""
        try:
            if self.listener:
                self.listener.settled()
        except Exception:
            self._announced()
            raise
        self._announced()

    def _announced(self) -> None:
        self.unannounced = False
        self.bots.follow()

    def announcing(self, change: Callable[[], T]) -> T:
        """Call `change` and announce what it did, even if it fails or is interrupted half way."""
        # No `finally`, since the interrupt may also come while the watchers are being told.
        try:
            result = change()
            if self.unannounced:
                self.announce()
        except BaseException:
            if self.unannounced:
                self.announce()
            raise
        return result
