"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

A node is a position as the searcher sees it, or, where another seat moves, as a spectator does.
So one node stands for all deals that look alike, each throw of a die leads to a node of its own,
and no rival plays as if it knew the searcher's hand.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log, sqrt
from random import Random
from typing import Any

import msgspec

from stoneage_nb.bots.self_play import finish
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.rules import Box

_EXPLORATION = 0.7
"""The paper's constant."""
_DEALS = 200
"""Dealing is dear, so a search reuses this many deals, with new dice each time."""


@dataclass(slots=True)
class Edge:
    tries: int = 0
    won: float = 0
    offered: int = 0
    """How often the move was legal. That differs between the deals of one node."""

    @property
    def promise(self) -> float:
        return self.won / self.tries + _EXPLORATION * sqrt(log(self.offered) / self.tries)


Node = dict[str, Edge]


class Tree:
    def __init__(self, box: Box, view: View, actions: Sequence[Action], rng: Random) -> None:
        self.box, self.view, self.actions, self.rng = box, view, actions, rng
        self.seat = actions[0].seat
        self.root: Node = {action.id: Edge() for action in actions}
        self._nodes: dict[tuple[int, bytes], Node] = {}
        self._deals: list[bytes] = []

    @property
    def best(self) -> Action:
        return _most_tried(self.root, self.actions)

    def grow(self, playouts: int, until_decided: bool = False) -> None:
        for left in range(playouts, 0, -1):
            action = self._explore(self.root, self.actions)
            path, state = [(self.root[action.id], self.seat)], self._deal()
            self.box.rules.apply(state, action)
            chances = self._descend(state, path)
            for edge, seat in path:
                edge.tries += 1
                edge.won += chances[seat]
            if until_decided and self._lead() >= left:
                return

    def follow(self, state: Any, rng: Random) -> list[float]:
        """Each seat's win chance, after playing in place what the search has found best."""
        rules, met = self.box.rules, set()
        while movers := rules.to_move(state):
            key = self._key(state, movers[0])
            if key in met or key not in self._nodes:
                break
            met.add(key)
            rules.apply(state, _most_tried(self._nodes[key], rules.legal_actions(state, movers[0])))
        return finish(self.box, state, rng)

    def _descend(self, state: Any, path: list[tuple[Edge, int]]) -> list[float]:
        """Down to a move that was never tried, or round to a node that was already met."""
        rules, met = self.box.rules, set()
        while path[-1][0].tries and (movers := rules.to_move(state)):
            if (key := self._key(state, seat := movers[0])) in met:
                break
            met.add(key)
            node = self._nodes.setdefault(key, {})
            action = self._explore(node, rules.legal_actions(state, seat))
            path.append((node[action.id], seat))
            rules.apply(state, action)
        return finish(self.box, state, self.rng)

    def _explore(self, node: Node, actions: Sequence[Action]) -> Action:
        untried = []
        for action in actions:
            if (edge := node.get(action.id)) is None:
                edge = node[action.id] = Edge()
            edge.offered += 1
            if not edge.tries:
                untried.append(action)
        if untried:
            return self.rng.choice(untried)
        return max(actions, key=lambda action: node[action.id].promise)

    def _key(self, state: Any, seat: int) -> tuple[int, bytes]:
        seen = self.box.rules.view(state, seat if seat == self.seat else None)
        return seat, msgspec.json.encode(seen)

    def _deal(self) -> Any:
        box = self.box
        if len(self._deals) < _DEALS:
            state = box.rules.determinize(box, self.view, self.rng)
            self._deals.append(box.freeze(state))
            return state
        state = box.thaw(self.rng.choice(self._deals))
        state.chance = Chance(self.rng.getrandbits(63))
        return state

    def _lead(self) -> int:
        *_, second, first = sorted(edge.tries for edge in self.root.values())
        return first - second


def _most_tried(node: Node, actions: Sequence[Action]) -> Action:
    def standing(action: Action) -> tuple[int, float]:
        edge = node.get(action.id) or Edge()
        return edge.tries, edge.won

    return max(actions, key=standing)


def tree_move(
    box: Box, playouts: int, view: View, actions: Sequence[Action], rng: Random
) -> Action:
    if len(actions) == 1:
        return actions[0]
    tree = Tree(box, view, actions, rng)
    tree.grow(playouts, until_decided=True)
    return tree.best
