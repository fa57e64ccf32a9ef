"""A game looked back on: the win chances after each move, and the moves that changed them most.

A move that is forced or assumed, and has no luck in it, changes nothing. So a game falls into
stretches of such moves, each with one chance, which is judged from the stretch's last position.
The weights judge only positions at rest, and two of those may differ by the model's error alone.
So a move counts as a moment only once both its sides were played on to the same point of rest.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from stoneage_nb.analysis.judging import Chances, Judge
from stoneage_nb.bots.ranking import advised, try_all
from stoneage_nb.core.chance import derived_seed
from stoneage_nb.core.guide import Guide
from stoneage_nb.core.messages import _, joined, ngettext
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box
from stoneage_nb.live.history import Snapshot, told
from stoneage_nb.live.jobs import Run

MOMENTS = 5
_WORTH_TELLING = 0.02
"""The least change in win chance that makes a moment, or that makes another move better."""
_CLEAR_SWING = 0.08
"""A smaller change is a moment only in a game with none twice as large."""
_GLANCES = 4
"""The pieces of work in the first pass over a game."""
_SENTENCES = 6
"""A longer story loses its middle, since how it ends matters."""
_LANDMARKS = 10
_SPOT = 0.04
"""The share of a chart's width that a moment's mark covers."""
_CLOSER_LOOKS = 12
_CHEAP_PLAYOUTS = 5000
"""With a hint's budget this large, every stretch can have a close look."""
_SEAM = _("The estimate looks further ahead from here, so the jump may not be this move's doing.")


class Effort(NamedTuple):
    stretches: int
    """Of more than these, every second or third is judged at first."""
    glance: int
    """The playouts for each of those."""
    closer_look: int
    """The playouts on each side of a move that seems to matter."""
    rests: int
    """How far a glance looks ahead."""


def _effort(guide: Guide) -> Effort:
    """A hint's budget tells how cheap a game's playouts are. Without weights they go to the end."""
    budget = guide.hint_playouts
    if not guide.weights:
        return Effort(40, 20, 100, guide.rests)
    if budget >= _CHEAP_PLAYOUTS:
        # Closer looks go where the game later turned. If they alone saw far, the chances would
        # give away what was to come, and favourites would win more often than they say.
        return Effort(400, budget // 50, budget // 50, 5 * guide.rests)
    return Effort(400, ceil(budget / 100), ceil(budget / 20), guide.rests)


class Estimate(NamedTuple):
    chances: Chances
    playouts: int
    rests: int
    """How far beyond the stretch the playouts went."""


class Moment(NamedTuple):
    """A move that mattered: the win chance of the seat that made it, before and after."""

    move: int
    seat: int
    action: Action
    before: float
    after: float
    better: Action | None
    """After a choice that lowered the chance: what the strong bot prefers, knowing no more."""
    story: str
    verdict: str
    luck: float = 0.0
    choice: float = 0.0
    """What the move was worth beside the basic bot's. With `luck` it makes up the change."""


class Landmark(NamedTuple):
    """What players remember of a game, such as a theft. It may have changed no chance."""

    move: int
    story: str


class Hindsight:
    """Works on a game's snapshots alone, so that it can do so in another thread or process."""

    def __init__(self, box: Box, names: Names, seed: int, snapshots: Sequence[Snapshot]) -> None:
        self.box, self.names, self.snapshots = box, names, snapshots
        self.judge = Judge(box, derived_seed(seed, "review"), snapshots)
        self.effort = _effort(box.rules.guide)
        self.starts = [0]
        """Where each stretch begins: at the deal, or by luck, a choice or an edit."""
        self.estimates: dict[int, Estimate] = {}
        """By stretch."""

    @property
    def chances(self) -> dict[int, Chances]:
        """After each move that has been judged, the win chance of each seat."""
        return {
            move: estimate.chances
            for stretch, estimate in sorted(self.estimates.items())
            for move in range(self.starts[stretch], self._end(stretch) + 1)
        }

    @property
    def landmarks(self) -> list[Landmark]:
        """The last few, with their secrets told, the chart's seams, and how the game ended."""
        rules, found, last = self.box.rules, [], len(self.snapshots) - 1
        over = not rules.to_move(self.judge.position(last))
        for move, snapshot in enumerate(self.snapshots):
            seen = [event.seen_from(event.seat) for event in snapshot.events]
            marked = [one for one in seen if rules.guide.is_landmark(self.box, one)]
            if over and move == last and (story := self._story(move)):
                found.append(Landmark(move, story))
            elif marked:
                found.append(Landmark(move, joined(rules.sentence(e, self.names) for e in marked)))
        return sorted([*self._seams(), *found[-_LANDMARKS:]], key=lambda one: one.move)

    def _seams(self) -> list[Landmark]:
        """Clear steps that no closer look was left for, between a near and a far horizon."""
        return [
            Landmark(self.starts[second], _SEAM)
            for first, second in pairwise(sorted(self.estimates))
            if self.estimates[first].rests < self.estimates[second].rests
            and self._change(first, second) >= _CLEAR_SWING
        ]

    def curve(self, run: Run) -> Pausable[list[int]]:
        """Fills in `chances`, and gives the stretches whose first move mattered, in order."""
        run.total = 2 + _GLANCES + MOMENTS
        self.starts = yield from run.piece(self._starts)
        run.advance()
        last = len(self.starts) - 1
        stretches = [*range(0, last, ceil(last / self.effort.stretches) or 1), last]
        size = ceil(len(stretches) / _GLANCES)
        for piece in range(_GLANCES):
            yield
            self.estimates |= yield from run.piece(
                self._glance, stretches[piece * size : (piece + 1) * size]
            )
            run.advance()
        yield
        self.estimates, turns = yield from run.piece(self._turning_points)
        run.advance(1 + MOMENTS - len(turns))
        return turns

    def moments(self, run: Run) -> Pausable[list[Moment]]:
        moments = []
        for stretch in (yield from self.curve(run)):
            yield
            if moment := (yield from run.piece(self._moment, stretch)):
                moments.append(moment)
            run.advance()
        return moments

    # A piece of work may run on a copy in another process, so it returns all that it finds.

    def _starts(self) -> Pausable[list[int]]:
        starts = [0]
        for move in range(1, len(self.snapshots)):
            if not self.judge.is_assumed(move) or self.judge.has_luck(move):
                starts.append(move)
            yield
        return starts

    def _glance(self, stretches: Sequence[int]) -> Pausable[dict[int, Estimate]]:
        playouts, rests = self.effort.glance, self.effort.rests
        estimates = {}
        for stretch in stretches:
            estimates[stretch] = yield from self._estimate(stretch, playouts, rests)
        return estimates

    def _turning_points(self) -> Pausable[tuple[dict[int, Estimate], list[int]]]:
        edits = {n for n, move in enumerate(self.starts) if self.snapshots[move].cause == "edit"}
        looked: set[int] = set()
        for _look in range(_CLOSER_LOOKS):
            if (stretch := (yield from self._steepest(looked | edits))) is None:
                break
            yield from self._look_closer(stretch)
            looked = looked - {stretch - 1} | {stretch}
        gains = {stretch: abs(self._gain(stretch)) for stretch in looked}
        least = max(_WORTH_TELLING, min(_CLEAR_SWING, max(gains.values(), default=0) / 2))
        chosen: list[int] = []
        for stretch in sorted(gains, key=lambda stretch: (-gains[stretch], stretch)):
            if gains[stretch] >= least and not any(self._alike(stretch, one) for one in chosen):
                chosen.append(stretch)
        return self.estimates, sorted(chosen[:MOMENTS])

    def _end(self, stretch: int) -> int:
        following = self.starts[stretch + 1 : stretch + 2] or [len(self.snapshots)]
        return following[0] - 1

    def _estimate(self, stretch: int, playouts: int, rests: int) -> Pausable[Estimate]:
        chances = yield from self.judge.ahead(self._end(stretch), playouts, rests)
        return Estimate(chances, playouts, rests)

    def _steepest(self, done: set[int]) -> Pausable[int | None]:
        """The stretch that seems to differ most from the one before it."""
        while spans := [span for span in pairwise(sorted(self.estimates)) if span[1] not in done]:
            first, second = max(spans, key=lambda span: self._change(*span))
            if second - first == 1:
                return second if self._change(first, second) >= _WORTH_TELLING else None
            self.estimates |= yield from self._glance([(first + second) // 2])
        return None

    def _look_closer(self, stretch: int) -> Pausable[None]:
        playouts, after = self.effort.closer_look, self.estimates[stretch]
        if after.playouts < playouts:
            self.estimates[stretch] = yield from self._estimate(stretch, playouts, after.rests)
        passed = self.judge.rests_between(self._end(stretch - 1), self._end(stretch))
        rests = passed + after.rests
        self.estimates[stretch - 1] = yield from self._estimate(stretch - 1, playouts, rests)

    def _gain(self, stretch: int) -> float:
        """What the stretch's first move did for the seat that made it."""
        seat = self.snapshots[self.starts[stretch]].seat or 0
        return self.estimates[stretch].chances[seat] - self.estimates[stretch - 1].chances[seat]

    def _alike(self, stretch: int, other: int) -> bool:
        """Whether two moves would be one spot on the chart."""
        near = abs(self.starts[stretch] - self.starts[other]) < _SPOT * len(self.snapshots)
        return near and self._change(stretch, other) < 2 * _SPOT

    def _change(self, first: int, second: int) -> float:
        pairs = zip(self.estimates[first].chances, self.estimates[second].chances, strict=True)
        return max(abs(a - b) for a, b in pairs)

    def _moment(self, stretch: int) -> Pausable[Moment | None]:
        move = self.starts[stretch]
        box, rules, state = self.box, self.box.rules, self.judge.position(move - 1)
        if (found := self.judge.played(move, state)) is None:
            return None
        seat, view = found.seat, rules.view(state, found.seat)
        actions = {
            action.id: replace(action, label=rules.label(box, view, action, self.names))
            for action in rules.legal_actions(state, seat)
        }
        played = actions[found.id]
        before, after = (self.estimates[one].chances[seat] for one in (stretch - 1, stretch))
        choice = yield from self._choice(stretch, seat)
        better, verdicts = None, [_cause_in_words(before, after, choice)]
        if len(actions) == 1:
            verdicts.append(_("There was no other move."))
        elif after < before and choice < 0:
            # With no hand hidden, a nearer horizon alone would excuse what the chances blame.
            rests = rules.guide.rests if rules.secret_hands else self.estimates[stretch - 1].rests
            offered = [*actions.values()]
            better, advice = yield from self._second_opinion(view, offered, played, rests)
            verdicts.append(advice)
        story = self._story(move)
        story = story or _("{who} chooses “{move}”.", who=self.names[seat], move=played.label)
        verdict, luck = joined(verdicts), after - before - choice
        return Moment(move, seat, played, before, after, better, story, verdict, luck, choice)

    def _story(self, move: int) -> str:
        """As the seat that made the move saw it."""
        snapshot = self.snapshots[move]
        sentences = [one.sentence for one in told(self.box, snapshot, self.names, snapshot.seat)]
        if len(sentences) > _SENTENCES:
            sentences[_SENTENCES // 2 : -_SENTENCES // 2] = ["…"]
        return joined(sentences)

    def _choice(self, stretch: int, seat: int) -> Pausable[float]:
        """The part of a change that was there before the move's luck was known."""
        judge, move, before = self.judge, self.starts[stretch], self.estimates[stretch - 1]
        if judge.is_assumed(move):
            return 0.0
        if not judge.has_luck(move):
            return self._gain(stretch)
        expected = yield from judge.ahead(move - 1, before.playouts, before.rests, chosen=True)
        choice = expected[seat] - before.chances[seat]
        return choice if abs(choice) >= _WORTH_TELLING else 0.0

    def _second_opinion(
        self, view: View, actions: Sequence[Action], played: Action, rests: int
    ) -> Pausable[tuple[Action | None, str]]:
        playouts = self.box.rules.guide.hint_playouts // 3
        tried = yield from try_all(self.box, view, actions, playouts, self.judge.seed, rests)
        lead = tried.lead(best := advised(tried), played)
        if lead.value < _WORTH_TELLING or lead.low <= 0:
            return None, _("From what could be seen, no other move was clearly better.")
        return best, ngettext(
            "From what could be seen, “{move}” was better by about {n} percentage point.",
            "From what could be seen, “{move}” was better by about {n} percentage points.",
            round(100 * lead.value),
            move=best.label,
        )


def _cause_in_words(before: float, after: float, choice: float) -> str:
    """In whole points, which add up to the change as it is shown."""
    chosen = round(100 * choice)
    lucky = round(100 * after) - round(100 * before) - chosen
    if not choice:
        if after > before:
            return _("That was good luck: on average, the cards or dice bring less here.")
        return _("That was bad luck: on average, the cards or dice bring more here.")
    if choice == after - before:
        return _("That was a good choice.") if choice > 0 else _("That was a choice, not luck.")
    return _(
        "In percentage points, the choice made {choice:+d} of that, and luck {luck:+d}.",
        choice=chosen,
        luck=lucky,
    )
