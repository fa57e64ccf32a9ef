"""The dice that a move rolls, so that a game need not store or announce them for all to see."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Any

import msgspec

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import Event
from stoneage_nb.core.rules import Rules
from stoneage_nb.core.secrecy import marks_in, visible_fields

Roll = tuple[int, int]
"""The number that came up, and the die's sides."""

MOST_DICE = 12
"""A move that rolls more is drawing lots, as for a random map."""

_ROLLS = Annotated[list[Roll], msgspec.Meta(max_length=MOST_DICE)]


class _Watched(Chance):
    rolls: list[Roll] = []

    def roll(self, sides: int = 6) -> int:
        number = super().roll(sides)
        self.rolls.append((number, int(sides)))
        return number


def rolls_in_the_open(state: Any) -> bool:
    """Only in a game without secrets, since a roll may be one, or decide one."""
    rules = state.box.rules
    return rules.logs_every_move and not marks_in(rules.State) and shows_its_public_fields(state)


def shows_its_public_fields(state: Any) -> bool:
    """A game's own `view` may keep a secret that no mark declares."""
    rules = state.box.rules
    if type(rules).view is Rules.view:
        return True
    return bool(visible_fields(state, None).items() <= rules.view(state, None).items())


@contextmanager
def watching_dice(state: Any) -> Iterator[list[Roll]]:
    """After the block, the list has the rolls made in it that everybody may see."""
    rolls: list[Roll] = []
    if not rolls_in_the_open(state):
        yield rolls
        return
    state.chance = watched = _Watched(state.chance.seed, state.chance.used)
    yield rolls
    state.chance = Chance(state.chance.seed, state.chance.used)
    if len(watched.rolls) <= MOST_DICE and rolls_in_the_open(state):
        rolls += watched.rolls


def rolls_of(event: Event) -> list[Roll]:
    """The rolls that a plain move's event holds. Raises `ValueError` if a file has damaged them."""
    rolls: list[Roll] = msgspec.convert(event.data.get("rolls", []), _ROLLS)
    return rolls
