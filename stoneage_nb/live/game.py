"""The game that users hold."""

from collections.abc import Callable
from copy import deepcopy
from typing import TYPE_CHECKING, Any, ClassVar

from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.console import fit_signs, printable
from stoneage_nb.core.errors import IllegalMove
from stoneage_nb.core.files import FilePath, write_atomically
from stoneage_nb.core.moves import Action, View, fit_label
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.pickling import PickledByValue
from stoneage_nb.core.values import plain
from stoneage_nb.live import saves
from stoneage_nb.live.hints import Hint, hint_for
from stoneage_nb.live.history import LogEntry, told
from stoneage_nb.live.referee import LEGAL_MOVES, THE_END, Referee

if TYPE_CHECKING:
    from stoneage_nb.live.model import Mirror


class Game(PickledByValue):
    """One game in play. As a cell's last line it shows its table. Make one with `new_game`."""

    _displays: ClassVar[Callable[[], Any]]
    """Loads the tables. The package's top sets this, since this folder cannot import them."""

    __slots__ = ("__weakref__", "_mirror", "_referee")

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._mirror: Mirror | None = None

    @property
    def name(self) -> str:
        """Which game this is, as `games()` spells it."""
        return self._referee.rules.name

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._referee.names

    @property
    def seed(self) -> int:
        """The seed that, with the same moves, gives this game again."""
        return self._referee.seed

    @property
    def to_move(self) -> tuple[int, ...]:
        """The seats that may act now; empty when the game is over."""
        return self._referee.to_move

    @property
    def over(self) -> bool:
        return not self.to_move

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats that won; empty while the game goes on, or if all have lost."""
        return self._referee.rules.winners(self._referee.state) if self.over else ()

    @property
    def log(self) -> list[LogEntry]:
        """The events so far, as a spectator saw them. `str(event)` is a sentence."""
        referee = self._referee
        steps = referee.steps[: referee.now + 1]
        entries = [entry for step in steps for entry in told(referee.box, step, self.names, None)]
        return [
            entry._replace(data=deepcopy(entry.data), sentence=fit_signs(entry.sentence))
            for entry in entries
        ]

    @property
    def state(self) -> Any:
        """The live `param.Parameterized` model. An assignment to it changes the game."""
        if self._mirror is None:
            from stoneage_nb.live.model import Mirror  # Loads param, which is slow to import.

            self._mirror = Mirror(self._referee)
        return self._mirror.state

    def actions(self, seat: int | None = None) -> list[Action]:
        """The legal actions of one seat, or of all that may act."""
        seats = None if seat is None else [self._seat(seat)]
        self._referee.bots.catch_up()
        return [fit_label(action) for action in self._referee.actions(seats)]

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
        ranking = tuple(rated._replace(action=fit_label(rated.action)) for rated in hint.ranking)
        return Hint(fit_label(hint.action), fit_signs(hint.reason), ranking)

    def odds(self, seat: int | None = None) -> list[Odds]:
        """The chances that matter now, as far as a seat can know: by default the one to move."""
        referee = self._referee
        view = self.view(next(iter(self.to_move), None) if seat is None else seat)
        return [
            odds._replace(question=fit_signs(odds.question), working=fit_signs(odds.working))
            for odds in referee.rules.odds(referee.box, view, self.names)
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

    def panel(self) -> Any:
        """The table, as a Panel viewable."""
        return Game._displays().table(self).panel()

    def widget(self) -> Any:
        """The table, as an ipywidgets widget."""
        return Game._displays().table(self).widget()

    def inspector(self) -> Any:
        """An editor for every parameter of the state. Its `panel()` is the Panel form."""
        return Game._displays().inspector(self)

    def _seat(self, seat: object) -> int:
        return whole_number("seat", seat, 0, self._referee.box.seats - 1)

    if not TYPE_CHECKING:  # Else any misspelt name would pass the type checker.

        def __getattr__(self, name: str) -> Any:
            if not name.startswith("_") and name in self.state.param:
                raise AttributeError(f"{name} is part of the state; use game.state.{name}.")
            return object.__getattribute__(self, name)

        def __setattr__(self, name: str, value: object) -> None:
            if not name.startswith("_"):
                getattr(self, name)
            object.__setattr__(self, name, value)

    def __copy__(self) -> "Game":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Game":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        """Like `copy`, a pickle leaves the watchers, tables and keeper behind."""
        referee = self._referee
        return _unpickled, (referee.box, referee.players, referee.seed, referee.steps, referee.now)

    def __repr__(self) -> str:
        referee = self._referee
        status = referee.rules.status(referee.box, self.view(None), self.names)
        stopped = " (unfinished: the bots reached the move limit)" if referee.stalled else ""
        return printable(f"<{referee.rules.title}. {status}{stopped}>")

    def _repr_mimebundle_(self, **keywords: Any) -> Any:
        return Game._displays().mimebundle(self)


def _unpickled(*parts: Any) -> Game:
    return Game(Referee(*parts))


def referee_of(game: Game) -> Referee:
    """The inside of a game, for the rest of this package."""
    return game._referee
