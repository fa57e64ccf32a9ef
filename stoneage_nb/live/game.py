"""The game that users hold."""

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING, Any

import param
from msgspec.structs import replace
from param.parameterized import batch_call_watchers, edit_constant

from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.console import fit_signs, printable
from stoneage_nb.core.errors import IllegalMove
from stoneage_nb.core.files import FilePath, write_atomically
from stoneage_nb.core.messages import render
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.values import plain
from stoneage_nb.live import saves
from stoneage_nb.live.hints import Hint, hint_for
from stoneage_nb.live.history import LogEntry, peek_entry, told
from stoneage_nb.live.model import is_parameter
from stoneage_nb.live.publishing import READINGS, Publisher, Reading
from stoneage_nb.live.referee import LEGAL_MOVES, THE_END, Referee


class ReadOnly(AttributeError, TypeError):
    """Python refuses such an assignment with the first of these, and param with the second."""


class Game(PickledByValue, param.Parameterized):
    """One game in play. As a cell's last line, or in a Panel layout, it shows its table.

    Make one with `new_game`. Its `name` says which game it is, as `games()` spells it.
    """

    if TYPE_CHECKING:
        name: str  # type: ignore[assignment, unused-ignore]
    move = Reading(0, "The position's number in the history. It fires at every change.")
    to_move = Reading[tuple[int, ...]]((), "The seats that may act now. Empty at the end.")
    over = Reading(False, "Whether the game has ended.")
    winners = Reading[tuple[int, ...]]((), "The seats that have won, if any.")
    _announcements = param.Parameter(
        0, precedence=-1, doc="What screens watch. It goes up once the bots have replied or paused."
    )

    def __init__(self, referee: Referee) -> None:
        """A referee has one game: `game_of` finds it."""
        self._referee = referee
        super().__init__(name=referee.rules.name)  # type: ignore[no-untyped-call, unused-ignore]
        self._publisher = referee.listener = Publisher(self, referee)

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._referee.names

    @property
    def seed(self) -> int:
        """The seed that, with the same moves, gives this game again."""
        return self._referee.seed

    @property
    def log(self) -> list[LogEntry]:
        """The events so far, as a spectator saw them. `str(event)` is a sentence."""
        referee = self._referee
        entries = []
        for number, snapshot in enumerate(referee.history[: referee.now + 1]):
            entries += told(referee.box, snapshot, referee.shown_names, None)
            entries += [peek_entry(at) for at in referee.peeks if min(at, referee.now) == number]
        return [
            entry._replace(data=deepcopy(entry.data), sentence=_for_user(entry.sentence))
            for entry in entries
        ]

    @property
    def state(self) -> Any:
        """The live `param.Parameterized` model. An assignment to it changes the game."""
        return self._publisher.state

    def actions(self, seat: int | None = None) -> list[Action]:
        """The legal actions of one seat, or of all that may act."""
        seats = None if seat is None else [self._seat(seat)]
        self._referee.bots.catch_up()
        return [_plainly_labelled(action) for action in self._referee.actions(seats)]

    def play(self, action: Action | str) -> None:
        """Play an action or its id, and let the bots reply; or raise `IllegalMove`."""
        if isinstance(action, Hint):
            raise IllegalMove(LEGAL_MOVES, "That is a hint; play its move, game.hint().action")
        referee = self._referee

        def move() -> None:
            if referee.keeps_people_waiting:  # Else this move would be made for the bot.
                referee.let_bots_move()
            referee.record(referee.legal(plain(action)))
            referee.let_bots_move()

        referee.announcing(move)

    def view(self, seat: int | None = None) -> View:
        """What a seat may know, as JSON-ready data. None is a spectator."""
        return self._referee.view(None if seat is None else self._seat(seat))

    def hint(self, seat: int | None = None, *, bot: str | Bot = "basic") -> Hint:
        """A good action for the seat to move, with its reason. "strong" also ranks all moves."""
        self._referee.bots.catch_up()
        if self.over:
            raise IllegalMove(THE_END, "The game is over, so there is no move to suggest")
        if not (actions := self.actions(seat)):
            raise IllegalMove(LEGAL_MOVES, f"Seat {seat} has no move now; see game.to_move")
        hint = hint_for(self._referee, actions[0].seat, bot)
        ranking = tuple(
            rated._replace(action=_plainly_labelled(rated.action)) for rated in hint.ranking
        )
        return Hint(_plainly_labelled(hint.action), _for_user(hint.reason), ranking)

    def odds(self, seat: int | None = None) -> list[Odds]:
        """The chances that matter now, as far as a seat can know: by default the one to move."""
        referee = self._referee
        view = self.view(next(iter(self.to_move), None) if seat is None else seat)
        return [
            odds._replace(question=_for_user(odds.question), working=_for_user(odds.working))
            for odds in referee.rules.odds(referee.box, view, referee.shown_names)
        ]

    def undo(self) -> None:
        """Go back over the last human move or edit, and the bots' replies to it."""
        self._referee.announcing(self._referee.undo)

    def redo(self) -> None:
        """Go forward again over what `undo` took back."""
        self._referee.announcing(self._referee.redo)

    def copy(self) -> "Game":
        """An independent game with the same past, which will meet the same cards and dice."""
        return Game(self._referee.copy())

    def check(self) -> None:
        """Raise `BrokenInvariant` if a card or token was made or lost, or a limit was passed."""
        self._referee.rules.check(self._referee.state)

    def save(self, path: FilePath) -> None:
        """Write the game, its history and its cards as JSON, for `load`."""
        write_atomically(path, saves.dump(self._referee))

    def panel(self, language: str | None = None) -> Any:
        """The table, as a Panel viewable."""
        return _displays().table(self).panel(language)

    def servable(self, *args: Any, **keywords: Any) -> Any:
        """Mark the table for `panel serve`, with the arguments of Panel's own `servable`."""
        return self.panel().servable(*args, **keywords)

    def widget(self, language: str | None = None) -> Any:
        """The table, as an ipywidgets widget."""
        return _displays().table(self).widget(language)

    def inspector(self) -> Any:
        """An editor for every parameter of the state. Its `panel()` is the Panel form."""
        return _displays().inspector(self)

    def _seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, self._referee.box.seats - 1)

    if not TYPE_CHECKING:  # Else any misspelt name would pass the type checker.

        def __getattr__(self, name: str) -> Any:
            if not name.startswith("_") and is_parameter(name, self._referee.state):
                raise AttributeError(f"{name} is part of the state; use game.state.{name}.")
            return object.__getattribute__(self, name)

        def __setattr__(self, name: str, value: object) -> None:
            if name.startswith("_") or "_publisher" not in vars(self):
                object.__setattr__(self, name, value)
            elif getattr(self, name) == value and name in READINGS:  # As `param.trigger` does.
                with batch_call_watchers(self), edit_constant(self):
                    object.__setattr__(self, name, value)
            else:
                advice = "change the game with play, undo, redo or game.state"
                raise ReadOnly(f"game.{name} is read-only; {advice}.")

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """Like `copy`, a pickle leaves the watchers, tables and keeper behind."""
        referee = self._referee
        return _unpickled, (
            referee.box,
            referee.players,
            referee.seed,
            referee.history,
            referee.now,
            referee.peeks,
        )

    def __repr__(self) -> str:
        referee = self._referee
        status = referee.rules.status(referee.box, self.view(None), referee.shown_names)
        stopped = " (unfinished: the bots reached the move limit)" if referee.stalled else ""
        return printable(f"<{referee.rules.title}. {status}{stopped}>")

    __str__ = __repr__

    def __panel__(self) -> Any:
        return self.panel()

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return _displays().widget_of(self)._repr_mimebundle_()

    def _ipython_display_(self) -> None:
        _displays().widget_of(self)._ipython_display_()


def _displays() -> Any:
    from stoneage_nb.ui import displays  # Not at the top: the UI imports this, and loads slowly.

    return displays


def _for_user(words: str) -> str:
    """Screens keep messages, to show each viewer's language. Users' code gets plain text."""
    return fit_signs(render(words))


def _plainly_labelled(action: Action) -> Action:
    return replace(action, label=_for_user(action.label))


def _unpickled(*parts: Any) -> Game:
    return Game(Referee(*parts))


def referee_of(game: Game) -> Referee:
    """The inside of a game, for the rest of this package."""
    return game._referee


def watchers_edit(game: Game) -> bool:
    return game._publisher.watchers_edit


def game_of(referee: Referee) -> Game:
    """The one game that a referee runs, which is made when it is first asked for."""
    listener = referee.listener
    game: Game = listener.game if isinstance(listener, Publisher) else Game(referee)
    return game


def follow(game: Game, method: Callable[[], None]) -> Callable[[], None]:
    """Watch a game for a screen, without keeping that alive. Returns the function that stops."""
    return game._publisher.watch_weakly(method)
