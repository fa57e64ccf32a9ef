"""A game's positions and moves, judged with all hands open and as if bots played on."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

from stoneage_nb.bots.luck import QuickRandom
from stoneage_nb.bots.playouts import play_on, win_chances
from stoneage_nb.bots.tree import Tree
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.fields import declared
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box
from stoneage_nb.live.history import Snapshot

Chances = Sequence[float]
"""By seat."""

_RETRIES = 5
"""A move that turns out the same on this many fresh shuffles has no luck in it."""
_GROWTH = 4
"""The playouts that grow a tree, for each one that follows it."""
_TIE_BREAKS = 24
"""How often a basic bot that draws lots between equal moves is asked."""


class Judge:
    """A move's number is that of the snapshot that follows it."""

    def __init__(self, box: Box, seed: int, snapshots: Sequence[Snapshot]) -> None:
        self.box, self.seed, self.snapshots = box, seed, snapshots

    def position(self, number: int) -> Any:
        return self.box.thaw(self.snapshots[number].frozen)

    def played(self, move: int, state: Any) -> Action | None:
        """None for an edit, and for a move that was saved under older rules."""
        rules, snapshot = self.box.rules, self.snapshots[move]
        if snapshot.cause == "edit" or snapshot.seat not in rules.to_move(state):
            return None
        offered = rules.legal_actions(state, snapshot.seat or 0)
        return next((action for action in offered if action.id == snapshot.action), None)

    def is_assumed(self, move: int) -> bool:
        """Whether the move was forced, or is what a playout makes of this position."""
        rules, state, rng = self.box.rules, self.position(move - 1), QuickRandom(0)
        if (played := self.played(move, state)) is None:
            return False
        if len(offered := rules.legal_actions(state, played.seat)) == 1:
            return True
        view = rules.view(state, played.seat)
        if not rules.guide.weights:  # A bot that we have not fitted may be all dice.
            return rules.basic(self.box, view, offered, rng) == played and not rng.counter
        for _ in range(_TIE_BREAKS):
            if rules.basic(self.box, view, offered, rng) == played:
                return True
            if not rng.counter:
                break
        return False

    def has_luck(self, move: int) -> bool:
        """Whether the move throws a die, shuffles, or shows what nobody knew."""
        state, after, rng = self.position(move - 1), self.position(move), Random(self.seed)
        if after.chance != state.chance:
            return True
        seen = self._open_views(after)
        for _ in range(_RETRIES):
            guess = self._guess(state, rng)
            if (played := self.played(move, guess)) is None:
                return True
            self.box.rules.apply(guess, played)
            if self._open_views(guess) != seen:
                return True
        return False

    def rests_between(self, first: int, last: int) -> int:
        """How many of the positions after `first`, up to `last`, are at rest."""
        at_rest = self.box.rules.guide.at_rest
        return sum(at_rest(self.position(number)) for number in range(first + 1, last + 1))

    def ahead(
        self, number: int, playouts: int, rests: int, chosen: bool = False
    ) -> Pausable[Chances]:
        """The chances that many points of rest after a position.

        If the next move is `chosen`, it is the one that was played, with its luck yet to come.
        """
        box, rules, state, results = self.box, self.box.rules, self.position(number), []
        if not rules.to_move(state):
            return win_chances(box, state)
        tree = None if rules.has_rules_of_thumb else (yield from self._searched(state, playouts))
        for playout in range(playouts):
            rng = Random(self.seed + playout)
            guess = self._guess(state, rng)
            first = (chosen and self.played(number + 1, guess)) or (tree and tree.best)
            if first:
                rules.apply(guess, first)
            if tree:
                results.append(tree.follow(guess, rng))
            else:
                at_rest = not first and rules.guide.at_rest(guess)
                results.append(play_on(box, guess, rng, rests + at_rest))
            yield
        return [fmean(column) for column in zip(*results, strict=True)]

    def _searched(self, state: Any, playouts: int) -> Pausable[Tree]:
        """A game's basic bot that moves at random would miss every threat."""
        rules = self.box.rules
        seat = rules.to_move(state)[0]
        view, actions = rules.view(state, seat), rules.legal_actions(state, seat)
        tree = Tree(self.box, view, actions, Random(self.seed))
        yield from tree.grow(_GROWTH * playouts)
        return tree

    def _open_views(self, state: Any) -> list[View]:
        rules = self.box.rules
        seats = range(self.box.seats) if rules.secret_hands else [None]
        return [rules.view(state, seat) for seat in seats]

    def _guess(self, state: Any, rng: Random) -> Any:
        """The same hands, with the piles shuffled and the dice yet to fall."""
        box, rules = self.box, self.box.rules
        if not rules.secret_hands:
            return rules.determinize(box, rules.view(state, None), rng)
        guess = box.copy(state)
        for field in declared(guess.__class__):
            pile = getattr(guess, field.attribute)
            if field.hidden and isinstance(pile, list) and all(map(_is_card, pile)):
                rng.shuffle(pile)
        if not rules.guide.weights and self._open_views(guess) != self._open_views(state):
            guess = box.copy(state)  # This game's own view shows some of what is marked hidden.
        guess.chance = Chance(rng.getrandbits(63))
        return guess


def _is_card(item: object) -> bool:
    return isinstance(item, str | int)
