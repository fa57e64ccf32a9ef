"""What a game may tell the strong bot, so that each playout costs less and tells more."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from stoneage_nb.core.moves import Action, Event, View

Features = Mapping[str, float]


@dataclass(frozen=True, kw_only=True)
class Guide:
    """With the defaults, the strong bot searches a tree, and learns for itself how to judge."""

    playouts: int = 1000
    """The bot's default budget for one decision."""
    hint_playouts: int = 1500
    """The default budget for rating every move, as a hint does."""
    margin: float = 0.03
    """By how much, in an even game, a move must beat the basic bot's in win chance."""
    shortlist: Callable[[Any, View, Sequence[Action]], Sequence[Action]] = (
        lambda box, view, actions: actions
    )
    """The moves that are worth trying beside the basic bot's: the first one of each kind."""
    glance: Callable[[Any, int], View] | None = None
    """The part of a seat's view that the basic bot reads, with nothing copied: quicker to make."""
    shortcut: Callable[[Any, int, Random], Action] | None = None
    """The basic bot's move for a seat, found without listing the actions: quicker still."""
    at_rest: Callable[[Any], bool] = lambda state: False
    """Whether a position can be judged by its features, as between two turns."""
    rests: int = 1
    """At which position of rest a playout is cut off."""
    features: Callable[[Any, int], Features] = lambda state, seat: {}
    """What speaks for or against a seat in a position at rest. Never the order of a pile."""
    is_landmark: Callable[[Any, Event], bool] = lambda box, event: False
    """Whether a review tells of an event, secrets and all, even if the chances had foreseen it."""
    weights_file: Path | None = None
    """The features' weights, which `python -m benchmarks.fitting GAME` writes."""

    @cached_property
    def weights(self) -> Features:
        file = self.weights_file
        return json.loads(file.read_text(encoding="utf-8")) if file else {}
