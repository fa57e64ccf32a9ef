"""How a game declares its state: once, as typed data with bounds and docs.

A field with a `Meta(description=...)` becomes a parameter of the live model, with the bounds
`ge` and `le`. A field without one is the rules' own business. Every field that holds cards is
marked as a `Zone`, described or not, so that an edit can fetch a card from wherever it lies.

    class Player(Struct):
        hand: Annotated[list[str], Meta(description="The cards in hand."), Zone(hidden=True)]
        score: Annotated[int, Meta(ge=0, le=30, description="Points so far.")] = 0

A game's state has a field `players`, a list with one struct for each seat.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import Struct

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import Event


@dataclass(frozen=True)
class Zone:
    """Marks a field that holds cards by name, with the top card last.

    The field is a `list[str]`, a `list[list[str]]` (several stacks), or a list of structs that
    have a field `card` (cards with tokens on them). The live model shows the last kind as
    names, and each described field of the struct as a list beside it: `people`, `people_wounds`.
    """

    hidden: bool = False
    """Some seat cannot see these cards, so the inspector keeps them behind its peek switch."""
    lay: Callable[[Any, str], Any] | None = None
    """For a list of structs: makes the struct for a newly arrived card, from the box and name."""


class State(Struct, kw_only=True):
    """What every game's state has. A game narrows `box` to its own subclass of `Box`."""

    box: Any
    """The rules, options and cards: shared by all copies, and stored apart."""
    chance: Chance
    log: list[Event] | None = None
    """Where events go. It is None in search and simulation, which do not pay for them."""

    def emit(self, kind: str, seat: int | None = None, **data: Any) -> None:
        """Log a public event. Hot paths and secret events use `log` directly."""
        if self.log is not None:
            self.log.append(Event(kind, seat, data))
