"""All that one pupil has done in a lesson or lab, as one value that JSON can hold."""

from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from stoneage_nb.core.errors import SetupError, shown
from stoneage_nb.live.replaying import Played

VERSION = 1
MAX_WORDS = 1000
"""Characters in one answer."""
MAX_ATTEMPTS = 50
MAX_THROWS = 1000
LOGGED = 24
"""A lab's logbook keeps the latest conditions."""
SEEDS = 2**53
"""A throw's seed is below this, so that JavaScript keeps all its digits."""

Text = Annotated[str, Meta(max_length=MAX_WORDS)]
Controls = dict[str, bool | int | float | str | list[str]]
Cards = list[dict[str, str]]


class Attempt(Struct, forbid_unknown_fields=True, omit_defaults=True):
    given: Text
    right: bool | None
    """None for an open question, which is not marked."""
    meant: Text = ""
    """The number, if another language would read `given` differently or not at all."""

    @property
    def neutral(self) -> str:
        return self.meant or self.given


class Throw(Struct, forbid_unknown_fields=True):
    """One trial by hand."""

    experiment: Text
    seed: Annotated[int, Meta(ge=0, lt=SEEDS)]
    """With the experiment, this gives the outcome again."""
    outcome: Text
    score: int | float | None
    controls: Controls
    """As they stood, since the score depends on them."""


class Logbook(Struct, forbid_unknown_fields=True):
    """What a lab has measured. The same deals give the same figures, so those are not kept."""

    games: int
    seed: int
    conditions: Annotated[list[Controls], Meta(max_length=LOGGED)]


class Deal(Struct, forbid_unknown_fields=True):
    """A lab's settings as they stood when the pupil's own game was dealt."""

    controls: Controls
    cards: Cards = []


class OwnGames(Struct, forbid_unknown_fields=True):
    """What a pupil has played in a lab's Play stage."""

    earlier: list[bool]
    """For each game before the one on the table, whether the pupil won it."""
    deal: Deal
    game: Played


class Work(Struct, forbid_unknown_fields=True):
    """A question goes by its prompt in English, so one that is reworded starts afresh."""

    version: int = VERSION
    unit: str = ""
    stage: str = ""
    visited: list[str] = []
    controls: Controls = {}
    predictions: dict[str, Text] = {}
    """An option in English, or a number such as "3/10"."""
    throws: Annotated[list[Throw], Meta(max_length=MAX_THROWS)] = []
    answers: dict[str, Annotated[list[Attempt], Meta(min_length=1, max_length=MAX_ATTEMPTS)]] = {}
    steps: dict[str, Annotated[int, Meta(ge=1)]] = {}
    """How far each derivation has been unfolded."""
    logbook: Logbook | UnsetType = UNSET
    games: OwnGames | UnsetType = UNSET
    cards: Cards | UnsetType = UNSET
    """In a lab with a card editor: each card's cells, as they were typed."""


def as_data(work: Work) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(work)
    return data


def from_data(data: object) -> Work:
    if isinstance(data, dict) and data.get("version") != VERSION:
        raise SetupError(
            f"This work has version {shown(data.get('version'))}, and this release reads version "
            f"{VERSION}; open it with the release that wrote it."
        )
    try:
        return msgspec.convert(data, Work)
    except msgspec.ValidationError as error:
        raise SetupError(f"That is not the work of a lesson or lab: {error}.") from None
