"""How a game declares its state: once, as typed data with bounds, docs and who may see it.

    class State(sa.State):
        deck: Hidden[Pile] = []
        hands: Owned[list[Pile]] = []
        pot: Annotated[int, Meta(ge=0, description="The points at stake.")] = 0

The live model, the inspector, the default view and the default deal for search follow from this.
A state may keep each seat's fields in a struct, as `players: list[Player]`.
"""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from functools import partial
from inspect import isfunction
from typing import Annotated, Any, ClassVar, TypeVar

from msgspec import Struct, StructMeta, field

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import RulesError, shown
from stoneage_nb.core.moves import SAID, Event

T = TypeVar("T")


class SeenBy(Enum):
    EVERYONE = "everyone"
    OWNER = "owner"
    NOBODY = "nobody"


Hidden = Annotated[T, SeenBy.NOBODY]
"""A field that no player sees. Of a list, all see how long it is."""

Owned = Annotated[T, SeenBy.OWNER]
"""A field that only its owner sees: a list with one item for each seat, or a field of a player."""


@dataclass(frozen=True)
class Zone:
    """Marks a field that holds cards by name, with the top card last, so that edits can move them.

    The field is a `list[str]`, a `list[list[str]]` (several stacks), or a list of structs that
    have a field `card` (cards with tokens on them). The live model shows the last kind as
    names, and each described field of the struct as a list beside it: `people`, `people_wounds`.
    """

    hidden: bool = False
    """Version 0.1's spelling of `Hidden`."""
    lay: Callable[[Any, str], Any] | None = None
    """For a list of structs: makes the struct for a newly arrived card, from the box and name."""


Pile = Annotated[list[str], Zone()]
"""Cards by name, with the top card last."""


class _StateType(StructMeta):
    """Lets fields come in any order, and have defaults such as `[0, 0]`, which msgspec refuses."""

    def __new__(
        mcs, name: str, bases: tuple[type, ...], body: dict[str, Any], /, **config: Any
    ) -> Any:
        filled = {
            key: value
            for key, value in body.items()
            if isinstance(value, list | dict | set | Struct) and value and not key.startswith("__")
        }
        copiers = {key: field(default_factory=partial(_copy, filled[key])) for key in filled}
        made = super().__new__(mcs, name, bases, body | copiers, **{"kw_only": True, **config})
        for constant in filled.keys() - set(made.__struct_fields__):
            setattr(made, constant, filled[constant])
        if not (made.__struct_config__.frozen or isfunction(made.__setattr__)):
            # Python sets fields fastest through its own hooks. msgspec's only tell the garbage
            # collector about the struct, which it already tracks, since a state holds a box.
            for hook in ("__setattr__", "__delattr__"):
                setattr(made, hook, getattr(object, hook))
        return made


def _copy(value: Any) -> Any:
    # `deepcopy` alone would keep the rows of `[[0] * 3] * 3` one and the same list.
    return [_copy(item) for item in value] if isinstance(value, list) else deepcopy(value)


class State(Struct, metaclass=_StateType):
    """A position. A game's subclass adds its fields, each with a type and a default."""

    box: Any
    """The number of seats, the options and the cards: shared by all copies, and stored apart."""
    chance: Chance
    """The game's only source of luck."""
    log: list[Event] | None = None
    """Where events go. It is None in search and simulation, which do not pay for them."""

    described_only: ClassVar[bool] = False
    """Only the fields with a description can be edited. A player's struct may say so too."""

    def emit(self, kind: str, seat: int | None = None, **data: Any) -> None:
        """Log a public event. Hot paths and secret events use `log` directly."""
        if self.log is not None:
            self.log.append(Event(kind, seat, data))

    def say(self, text: str, seat: int | None = None) -> None:
        """Put a sentence in the log, for all to read. `{player}` in it is the seat's name."""
        if self.log is None:
            return
        is_seat = type(seat) is int and 0 <= seat < self.box.seats
        if not isinstance(text, str) or not (is_seat or (seat is None and "{player}" not in text)):
            raise RulesError(
                "say() takes a sentence, and then the seat if it has {player}, as in "
                f'state.say("{{player}} rests.", seat); it got {shown((text, seat))}.'
            )
        self.emit(SAID, seat, text=text)
