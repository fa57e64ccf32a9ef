"""Information-set Monte Carlo tree search (Cowling, Powley and Whitehouse, 2012).

A node is a position as the searcher sees it, or, where another seat moves, as a spectator does.
So one node stands for all deals that look alike, each throw of a die leads to a node of its own,
and no rival plays as if it knew the searcher's hand. In a game without secrets, results that no
luck can change are proved, and handed up the tree as in minimax.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import inf, log, sqrt
from random import Random
from typing import Any, NamedTuple

import msgspec

from stoneage_nb.bots.playouts import win_chances
from stoneage_nb.bots.self_play import finish
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.secrecy import marks_in

_EXPLORATION = 0.7
"""The paper's constant."""
_DEALS = 200
"""Dealing is dear, so a search reuses this many deals, with new dice each time."""
_TO_PROVE = 5
"""Where no luck has come into it and proofs are being found, the default budget is so many times
as large. Without that, tic-tac-toe is lost now and then."""


@dataclass(slots=True)
class Edge:
    tries: int = 0
    won: float = 0
    offered: int = 0
    """How often the move was legal. That differs between the deals of one node."""
    proved: list[float] | None = None
    """Each seat's result, if all play their best from here."""


class Node(dict[str, Edge]):
    """Its edges, by action id."""

    def explore(self, actions: Sequence[Action], rng: Random) -> Action:
        untried, choice, most = [], actions[0], -inf
        for action in actions:
            if (edge := self.get(action.id)) is None:
                edge = self[action.id] = Edge()
            edge.offered += 1
            if edge.proved:
                promise = inf if edge.proved[action.seat] == 1 else edge.proved[action.seat]
            elif edge.tries:
                doubt = sqrt(log(edge.offered) / edge.tries)
                promise = edge.won / edge.tries + _EXPLORATION * doubt
            else:
                untried.append(action)
                continue
            if promise > most:
                choice, most = action, promise
        return rng.choice(untried) if untried and most < inf else choice

    def best(self, actions: Sequence[Action]) -> Action:
        """The most tried of the open moves, unless a proved one is as good."""
        edges = {action: self.get(action.id) or Edge() for action in actions}
        worth = {move: edge.proved[move.seat] for move, edge in edges.items() if edge.proved}
        if unproved := [move for move in actions if move not in worth]:
            move = max(unproved, key=lambda move: (edges[move].tries, edges[move].won))
            worth[move] = (edges[move].won + 0.01) / (edges[move].tries + 0.02)
        # Of equal results, the one that did best while the rivals still made mistakes.
        return max(worth, key=lambda move: (worth[move], edges[move].won))

    def proof(self, actions: Sequence[Action]) -> list[float] | None:
        seat = actions[0].seat
        results = [proved for action in actions if (proved := self[action.id].proved)]
        best = max(results, key=lambda result: result[seat], default=None)
        return best if best and (best[seat] == 1 or len(results) == len(actions)) else None


class _Step(NamedTuple):
    node: Node
    actions: Sequence[Action]
    edge: Edge
    is_sure: bool
    """The move always leads to the same position."""


class Tree:
    def __init__(self, box: Box, view: View, actions: Sequence[Action], rng: Random) -> None:
        self.box, self.view, self.actions, self.rng = box, view, actions, rng
        self.seat = actions[0].seat
        self.root = Node({action.id: Edge() for action in actions})
        self._nodes: dict[tuple[int, bytes], Node] = {}
        self._deals: list[bytes] = []
        rules = box.rules
        struct: type = rules.State
        self._met_luck = self._met_proof = False
        self._is_open = type(rules).view is Rules.view and not marks_in(struct)

    @property
    def best(self) -> Action:
        return self.root.best(self.actions)

    @property
    def may_prove(self) -> bool:
        """Whether more playouts may well settle the game."""
        return self._met_proof and not self._met_luck and not self.root.proof(self.actions)

    def grow(self, playouts: int, until_decided: bool = False) -> Pausable[None]:
        for left in range(playouts, 0, -1):
            self._play_out()
            yield
            if until_decided and self._is_decided(left):
                return

    def follow(self, state: Any, rng: Random) -> list[float]:
        """Each seat's win chance, after playing in place what the search has found best."""
        rules, met = self.box.rules, set()
        while movers := rules.to_move(state):
            key = self._key(state, movers[0])
            if key in met or key not in self._nodes:
                break
            met.add(key)
            rules.apply(state, self._nodes[key].best(rules.legal_actions(state, movers[0])))
        return finish(self.box, state, rng)

    def _play_out(self) -> None:
        state = self._deal()
        path = self._descend(state)
        proved = path[-1].edge.proved
        if not proved and not self.box.rules.to_move(state):
            proved = win_chances(self.box, state)
        chances = proved or finish(self.box, state, self.rng)
        for node, actions, edge, is_sure in reversed(path):
            edge.tries += 1
            edge.won += chances[actions[0].seat]
            if proved and is_sure:
                edge.proved, self._met_proof = proved, True
            self._met_luck |= not is_sure
            proved = node.proof(actions) if edge.proved else None

    def _descend(self, state: Any) -> list[_Step]:
        """Down to a move that is proved or was never tried, or round to a node already met."""
        rules, node, actions, path, met = self.box.rules, self.root, self.actions, [], set()
        while True:
            action, luck = node.explore(actions, self.rng), state.chance.used
            edge = node[action.id]
            rules.apply(state, action)
            path.append(_Step(node, actions, edge, self._is_open and state.chance.used == luck))
            if edge.proved or not edge.tries or not (movers := rules.to_move(state)):
                return path
            if (key := self._key(state, movers[0])) in met:
                return path
            met.add(key)
            node = self._nodes.setdefault(key, Node())
            actions = rules.legal_actions(state, movers[0])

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

    def _is_decided(self, playouts_left: int) -> bool:
        if any(edge.proved for edge in self.root.values()):
            return self.root.proof(self.actions) is not None
        *_, second, first = sorted(edge.tries for edge in self.root.values())
        return first - second >= playouts_left


def tree_move(
    box: Box, playouts: int | None, view: View, actions: Sequence[Action], rng: Random
) -> Pausable[Action]:
    if len(actions) == 1:
        return actions[0]
    tree, usual = Tree(box, view, actions, rng), box.rules.guide.playouts
    yield from tree.grow(playouts or usual, until_decided=True)
    if not playouts and tree.may_prove:
        yield from tree.grow((_TO_PROVE - 1) * usual, until_decided=True)
    return tree.best
