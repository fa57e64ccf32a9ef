"""What a tutorial is made of. Texts may hold **bold words** and symbols such as [food]."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, fields
from typing import Any

from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.options import whole_number
from stoneage_nb.core.values import plain
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import Referee

Goal = Callable[[Game], object]
Position = Game | Callable[[], Game]

_MOST_SPARE_MOVES = 20


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    """One idea, a position and a task. Show your own with `tutorial([step, ...])`.

    A move is wrong if the goal is out of reach after it. Bots move only if the solution needs it.
    """

    title: str
    game: Position
    """A game as it stands now, or a function that makes one."""
    _: KW_ONLY
    task: str
    solution: Sequence[str]
    """The ids of moves that do the task."""
    text: str = ""
    goal: Goal | None = None
    """Whether a game has got there. By default: it stands as it does after the solution."""
    spare_moves: int = 0
    """How many more moves than the solution the learner may take."""
    hint: str = ""
    wrong: Mapping[str, str] = field(default_factory=dict)
    """Why a move fails, by its id. `*` stands for any text, and the first match counts."""
    after: str = ""
    """What is said once the task is done."""
    point: Sequence[str] = ()
    """The moves and the parts of the table that are highlighted."""
    hide: Sequence[str] = ()
    """The parts of the table that are left out, since they have not been taught yet."""
    teaches: Sequence[str] = ()
    """The keys of the rules that this step teaches."""
    key: str = ""
    """Its id in stored progress, which never changes. A user's own step needs none."""

    def __post_init__(self) -> None:
        def need(name: str, fits: bool, what: str) -> None:
            if not fits:
                raise SetupError(f"A step's {name} is {what}, not {shown(getattr(self, name))}.")

        for one in fields(self):
            object.__setattr__(self, one.name, plain(getattr(self, one.name)))
        for name in ("title", "task", "text", "hint", "after"):
            need(name, isinstance(getattr(self, name), str), "a text")
        need("game", isinstance(self.game, Game) or callable(self.game), "a game from new_game")
        need("goal", self.goal is None or callable(self.goal), "a function of the game")
        for name in ("solution", "point", "hide", "teaches"):
            value = getattr(self, name)
            need(name, isinstance(value, list | tuple) and _all_texts(value), "a list of texts")
        need("solution", bool(self.solution), "a list of at least one action id")
        sound = isinstance(self.wrong, Mapping) and _all_texts([*self.wrong, *self.wrong.values()])
        need("wrong", sound, "a dict from action ids to reasons")
        whole_number("spare_moves", self.spare_moves, 0, _MOST_SPARE_MOVES)
        if isinstance(self.game, Game):
            object.__setattr__(self, "game", self.game.copy())

    def __repr__(self) -> str:
        return printable(f"<Step: {self.title}>")


def _all_texts(values: Sequence[object]) -> bool:
    return all(isinstance(value, str) for value in values)


@dataclass(frozen=True, eq=False)
class EditPuzzle:
    """Solved once the state has been edited so that `moves` moves can reach the goal."""

    title: str
    game: Position
    _: KW_ONLY
    text: str
    task: str
    goal: Goal
    hint: str
    answer: str
    """Python that solves it, to be read by the learner."""
    moves: int = 1
    point: Sequence[str] = ()
    key: str = ""


@dataclass(frozen=True, eq=False)
class CoachedGame:
    """A whole game, in which the coach explains rules as they come up and warns of blunders."""

    title: str
    game: Position
    _: KW_ONLY
    key: str
    text: str
    task: str
    blunder: Callable[[Any, View, Action, Sequence[Action]], str]
    """From the box, the view, a move and all moves: what is plainly wrong with it, if anything."""
    cues: Mapping[str, str]
    """The rule that each kind of event brings up."""


Page = Step | EditPuzzle | CoachedGame


@dataclass(frozen=True, eq=False)
class Chapter:
    key: str
    """Its name in stored progress, so it never changes."""
    title: str
    steps: Sequence[Page]
    puzzle: EditPuzzle | None = None


@dataclass(frozen=True, eq=False)
class Course:
    name: str
    title: str
    chapters: Sequence[Chapter]
    set_up: Callable[..., Game] | None = None
    """What `position` calls for this game."""


def set_out(position: Position) -> Referee:
    """A game of its own that begins at this position, and has no past."""
    game = position if isinstance(position, Game) else position()
    if not isinstance(game, Game):
        raise SetupError(f"A step's function must return a game, not {shown(game)}.")
    referee = referee_of(game)
    return starting_at(referee, referee.now)


def starting_at(referee: Referee, number: int) -> Referee:
    first = take_snapshot(referee.position(number), "start")
    return Referee(referee.box, referee.players, referee.seed, [first])


def game_at(state: Any, players: Sequence[Player], played: Sequence[str] = ()) -> Game:
    """A game from a state that was set out by hand, after some moves."""
    state.box.copy(state)  # It refuses a number past its bounds.
    state.box.rules.check(state)
    state.log = []
    referee = Referee(state.box, players, state.chance.seed, [take_snapshot(state, "start")])
    for action_id in played:
        referee.record(referee.legal(action_id))
    return Game(referee)
