"""A game looked back on: the win chances after each move, and the moves that changed them most."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from stoneage_nb.bots.playouts import play_on
from stoneage_nb.bots.ranking import advised, try_all
from stoneage_nb.core.chance import Chance, derived_seed
from stoneage_nb.core.fields import declared
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.core.moves import Action, Names
from stoneage_nb.core.rules import Box
from stoneage_nb.live.history import Snapshot, told
from stoneage_nb.live.jobs import Pausable, Run

MOMENTS = 5
_WORTH_TELLING = 0.02
"""The least change in win chance that makes a moment, or that makes another move better."""
_CLEAR_SWING = 0.08
"""A smaller change is a moment only in a game with none twice as large."""
_GLANCES = 4
"""The pieces of work in the first pass over a game."""
_SENTENCES = 3
_SPOT = 0.04
"""The share of a chart's width that a moment's mark covers."""


class Effort(NamedTuple):
    positions: int
    """A longer game is judged at every second or third move, and so on."""
    glance: int
    """The playouts for each of those positions."""
    closer_look: int
    """The playouts on each side of a move that seems to matter."""


_JUDGED, _PLAYED_OUT = Effort(400, 3, 24), Effort(40, 20, 80)


class Moment(NamedTuple):
    """A move that mattered: the win chance of the seat that made it, before and after."""

    move: int
    seat: int
    action: Action
    before: float
    after: float
    better: Action | None
    """What the strong bot prefers, knowing only what the seat knew."""
    story: str
    verdict: str


class Hindsight:
    """Works on a game's snapshots alone, so that it can do so in another thread or process."""

    def __init__(self, box: Box, names: Names, seed: int, snapshots: Sequence[Snapshot]) -> None:
        self.box, self.names, self.snapshots = box, names, snapshots
        self.seed = derived_seed(seed, "review")
        self.effort = _JUDGED if box.rules.guide.weights else _PLAYED_OUT
        self.chances: dict[int, list[float]] = {}
        """After each move that has been judged, the win chance of each seat."""

    def moments(self, run: Run) -> Pausable[list[Moment]]:
        """In the order of play. This fills in `chances`."""
        last = len(self.snapshots) - 1
        numbers = [*range(0, last, ceil(last / self.effort.positions) or 1), last]
        run.total = _GLANCES + 1 + MOMENTS
        size = ceil(len(numbers) / _GLANCES)
        for piece in range(_GLANCES):
            self.chances = run.call(self._glance, numbers[piece * size : (piece + 1) * size])
            run.advance()
            yield
        self.chances, moves = run.call(self._turning_points)
        run.advance(1 + MOMENTS - len(moves))
        moments = []
        for move in moves:
            yield
            if moment := run.call(self._moment, move):
                moments.append(moment)
            run.advance()
        return moments

    # A piece of work may run on a copy in another process, so it returns the chances too.

    def _glance(self, numbers: Sequence[int]) -> dict[int, list[float]]:
        for number in numbers:
            self._judge(number, self.effort.glance)
        return self.chances

    def _turning_points(self) -> tuple[dict[int, list[float]], list[int]]:
        spans = sorted(pairwise(self.chances), key=lambda span: -self._swing(*span))
        suspects = [self._narrow(*span) for span in spans[: 2 * MOMENTS]]
        moves = [number for number in suspects if self.snapshots[number].cause != "edit"]
        for number in {*moves, *(move - 1 for move in moves)}:
            self._judge(number, self.effort.closer_look)
        swings = {move: self._swing(move - 1, move) for move in moves}
        least = max(_WORTH_TELLING, min(_CLEAR_SWING, max(swings.values(), default=0) / 2))
        moves = sorted((m for m in swings if swings[m] >= least), key=lambda m: -swings[m])
        chosen: list[int] = []
        for move in moves:
            if not any(self._alike(move, greater) for greater in chosen):
                chosen.append(move)
        return self.chances, sorted(chosen[:MOMENTS])

    def _alike(self, move: int, other: int) -> bool:
        """Whether two moves would be one spot on the chart."""
        near = abs(move - other) < _SPOT * len(self.snapshots)
        return near and self._swing(move, other) < 2 * _SPOT

    def _swing(self, first: int, second: int) -> float:
        return max(
            abs(a - b) for a, b in zip(self.chances[first], self.chances[second], strict=True)
        )

    def _narrow(self, start: int, end: int) -> int:
        """The one move of a span that most of its change is due to."""
        while end - start > 1:
            middle = (start + end) // 2
            self._judge(middle, self.effort.glance)
            early = self._swing(start, middle) > self._swing(middle, end)
            start, end = (start, middle) if early else (middle, end)
        return end

    def _judge(self, number: int, playouts: int) -> None:
        box, rules, rng = self.box, self.box.rules, Random(self.seed)
        state = box.thaw(self.snapshots[number].frozen)
        if not rules.to_move(state) or rules.guide.at_rest(state):
            results = [play_on(box, state, rng, 1)]
        else:
            results = [
                play_on(box, self._guess(state, rng), rng, 1) for _playout in range(playouts)
            ]
        self.chances[number] = [fmean(column) for column in zip(*results, strict=True)]

    def _guess(self, state: Any, rng: Random) -> Any:
        """The piles are shuffled. Hands lie open, except in a playout to the end."""
        rules = self.box.rules
        if self.effort is _PLAYED_OUT or not rules.secret_hands:
            return rules.determinize(self.box, rules.view(state, None), rng)
        guess = self.box.copy(state)
        guess.chance = Chance(rng.getrandbits(63))
        for field in declared(guess.__class__):
            if field.hidden and field.holds_cards and not field.stacked:
                rng.shuffle(getattr(guess, field.attribute))
        return guess

    def _moment(self, move: int) -> Moment | None:
        box, rules, snapshot = self.box, self.box.rules, self.snapshots[move]
        state, seat = box.thaw(self.snapshots[move - 1].frozen), snapshot.seat
        if seat is None or seat not in rules.to_move(state):
            return None
        view = rules.view(state, seat)
        actions = {
            action.id: replace(action, label=rules.label(box, view, action, self.names))
            for action in rules.legal_actions(state, seat)
        }
        if (played := actions.get(snapshot.action)) is None:
            return None  # A saved game may have been played under older rules.
        better, verdict = None, _("There was no other move.")
        if len(actions) > 1:
            tried = try_all(
                box, view, list(actions.values()), rules.guide.hint_playouts // 3, self.seed
            )
            lead = tried.lead(best := advised(tried), played)
            verdict = _("The strong bot finds no clearly better move.")
            if lead.value >= _WORTH_TELLING and lead.low > 0:
                better = best
                verdict = ngettext(
                    "“{move}” was better by about {n} percentage point.",
                    "“{move}” was better by about {n} percentage points.",
                    round(100 * lead.value),
                    move=best.label,
                )
        sentences = [entry.sentence for entry in told(box, snapshot, self.names, seat)]
        story = joined(sentences[:_SENTENCES])
        story = story or _("{who} chooses “{move}”.", who=self.names[seat], move=played.label)
        before, after = self.chances[move - 1][seat], self.chances[move][seat]
        return Moment(move, seat, played, before, after, better, story, verdict)
