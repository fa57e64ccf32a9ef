"""Uneven games for the design labs: a bot that is careless, and a seat with a head start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from stoneage_nb.analysis.plan import Plan
from stoneage_nb.bots.bot import Bot
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, Policy, View
from stoneage_nb.core.rules import Box


@dataclass(frozen=True, repr=False)
class Careless(Bot):
    """A bot that makes some of its choices at random."""

    percent: int = 0

    @property
    def label(self) -> str:
        share = self.percent / 100
        return self.name or _("{bot} ({share:.0%} careless)", bot=super().label, share=share)

    def policy(self, box: Box) -> Policy:
        careful = super().policy(box)

        def choose(view: View, actions: Sequence[Action], rng: Random) -> Action:
            slips = self.percent and rng.random() < self.percent / 100
            return rng.choice(actions) if slips else careful(view, actions, rng)

        return choose


@dataclass(frozen=True)
class HeadStart(Plan):
    """Games in which some of seat 0's numbers are changed after the deal."""

    gifts: Mapping[str, int] = field(default_factory=dict)

    def start(self, seed: int) -> Any:
        state = super().start(seed)
        give(state, self.gifts)
        return state


def give(state: Any, gifts: Mapping[str, int]) -> None:
    first = state.players[0]
    for name, amount in gifts.items():
        setattr(first, name, getattr(first, name) + amount)
