"""Actions go into the rules, and events come out."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from random import Random
from typing import Any

from msgspec import Struct

from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import RulesError, shown
from stoneage_nb.core.messages import _

View = dict[str, Any]
"""What one seat may know, as JSON-ready data that shares nothing mutable with the state."""

Names = Sequence[str]
"""The players' names, by seat."""


class Action(Struct, frozen=True, gc=False):
    """One legal move. The rules leave `label` empty, and it is filled in for people."""

    id: str
    seat: int
    verb: str
    args: tuple[Any, ...] = ()
    label: str = ""

    def __repr__(self) -> str:
        return printable(f"<{self.id}: {self.label}>" if self.label else f"<{self.id}>")


@lru_cache(maxsize=1 << 16)
def action(seat: int, verb: str, *args: str | int) -> Action:
    """The action with the id `verb:arg:arg`, made once because search asks for it so often."""
    return Action(":".join((verb, *map(str, args))), seat, verb, args)


def as_action(seat: int, offered: object) -> Action:
    """What a game's `actions` offers, as an action: "place:4" has the verb "place"."""
    if isinstance(offered, Action):
        return offered
    if not isinstance(offered, str) or not offered:
        raise RulesError(
            f'actions() must give ids such as "place:4", not {shown(offered)}; make each a text.'
        )
    return action(seat, *offered.split(":"))


def unknown_verb(move: Action) -> RulesError:
    return RulesError(f"The rules know no action {move.id!r}; use one that actions() gives.")


Policy = Callable[[View, Sequence[Action], Random], Action]
"""A bot: it picks one of the actions, from the view alone."""


class Event(Struct, frozen=True, omit_defaults=True):
    """Something that happened, as JSON-ready data. Only the seats in `seen_by` learn `secret`."""

    kind: str
    seat: int | None = None
    data: dict[str, Any] = {}
    secret: dict[str, Any] = {}
    seen_by: tuple[int, ...] = ()

    def seen_from(self, seat: int | None) -> "Event":
        """This event with everything that `seat` may know in `data`, and nothing else."""
        known = self.data | self.secret if seat in self.seen_by else self.data
        return Event(self.kind, self.seat, known)


SAID, EFFECT = "said-by-rules", "own-effect"
"""The kinds of event that bring their words along: from `state.say`, and a variant's effect."""


def own_words(event: Event, names: Names) -> str:
    text: str = event.data["text"]
    who = "" if event.seat is None else names[event.seat]
    if event.kind == EFFECT:
        return _("{who}: {effect}.", who=who, effect=text)
    return text.replace("{player}", who)


def unknown_event(event: Event) -> RulesError:
    return RulesError(f"The event {event.kind!r} has no words; add it to the game's `sentences`.")
