"""What Python adds to a game's `board.js`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.options import Choice
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.screen import Data
from stoneage_nb.ui.zones import Area, declared_areas


class Advice(NamedTuple):
    """A line for the set-up form or the ending. With `options`, a button chooses them."""

    text: str
    options: Mapping[str, Any] = {}
    button: str = ""
    title: str = ""
    picture: str = ""
    """On the form, a picture makes it a story about what has been chosen."""


class Preset(NamedTuple):
    """A tile on the set-up form that chooses some options, in place of the first one's field."""

    title: str
    text: str
    picture: str
    options: Mapping[str, Any]
    chosen: bool = False
    won: bool = False


@dataclass(frozen=True, kw_only=True)
class Board:
    """A folder's `BOARD`."""

    cover: str = "cave hand"
    """The picture that stands for the game."""
    scenery: str = "plain"
    """The backdrop that shows faintly behind the pieces."""
    primer: Callable[[Any], Sequence[str]] = lambda box: ()
    """The game in three or four short lines, with symbols, for somebody who has never seen it."""
    art: Sequence[str] = ()
    """Motifs and backdrops that the board draws, besides those on cards."""
    kit: Callable[[Any], Data] = lambda box: {}
    """What the script needs of the box, as `t.box`."""
    extras: Callable[[Any, View, Names], Data] = lambda box, view, names: {}
    """What the script needs worked out from a view, as `t.extras`: it holds no rules itself."""
    clicks: Callable[[Any, View, Sequence[Action]], object] = lambda box, view, actions: ()
    """Where the moves on offer lie, as `t.clicks`, for a script that cannot tell from their ids."""
    question: Callable[[View], object] = lambda view: None
    """What several seats may decide now. A click that was meant for an earlier one is refused."""
    areas: Callable[[Any, View, Names], Sequence[Area]] = declared_areas
    """What lies where in a view, for its still picture."""
    advice: Callable[[Any, bool], Sequence[Advice]] = lambda box, keeps_records: ()
    """For the set-up form: from the box that it describes, and whether records may be read."""
    presets: Callable[[Any, bool], Sequence[Preset]] = lambda box, keeps_records: ()
    """For the set-up form too, from the same."""
    letters: Callable[[Any], Mapping[str, Sequence[Choice]]] = lambda box: {}
    """By a text option's name: the letters that the form offers to tick, in place of typing."""
    finished: Callable[[Referee], Sequence[Advice]] = lambda referee: ()
    """Called when people finish a game at a table that keeps records. Returns what to play next."""
