"""Bots play games straight on the rules: no log, no history, and no view that goes unread."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from random import Random
from sys import intern
from typing import Any, NamedTuple

from msgspec.structs import replace

from stoneage_nb.analysis.plan import Plan
from stoneage_nb.bots.bot import OWN, Bot, ask
from stoneage_nb.bots.luck import MoveLuck, move_seed
from stoneage_nb.core.errors import BotError, Forfeit, RulesError
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box

_NO_VIEW: View = {}
_MOVES_A_SLICE = 16


class Row(NamedTuple):
    """How one game went."""

    number: int
    seed: int
    moves: int
    finished: bool
    winners: tuple[int, ...]
    measures: Mapping[str, float | str]
    uses: Mapping[tuple[int, str], int] | None
    """How often each seat used each card, if the plan asks."""
    trail: Sequence[Sequence[tuple[int, ...]]] = ()
    """Each player's traced numbers, as they last stood at each value of seat 0's clock."""
    forfeit: tuple[int, str] | None = None
    """In a tournament: the seat whose bot failed, and what it did."""


def play_games(plan: Plan, numbers: Iterable[int]) -> Iterator[Row]:
    return filter(None, playing(plan, numbers))


def playing(plan: Plan, numbers: Iterable[int]) -> Iterator[Row | None]:
    """The rows, and between them None wherever the work may pause."""
    tables: dict[int, _Table] = {}
    for number in numbers:
        rotation = plan.rotation_of(number)
        if rotation not in tables:
            tables[rotation] = _Table(plan, rotation)
        try:
            row = yield from tables[rotation].play(number)
        except (BotError, RulesError) as error:
            told = f"{error}\nThis was game {number} of the simulation with seed={plan.seed}."
            raise type(error)(told) from error.__cause__
        yield row


def _quick_mover(bot: Bot, box: Box) -> Callable[[Any, int, Random], Action]:
    """A quick bot's move in a position. It is shown as little as it reads."""
    rules, kind = box.rules, bot.kind if type(bot) is Bot else None
    if kind == "basic":
        return rules.quick_basic
    offered, policy = rules.legal_actions, bot.policy(box)
    view = None if kind == "random" else rules.view

    def choose(state: Any, seat: int, rng: Random) -> Action:
        actions = offered(state, seat)
        if len(actions) == 1:
            return actions[0]
        return policy(view(state, seat) if view else _NO_VIEW, actions, rng)

    return choose


class _Notes:
    """What a plan asks to have noted of one game's moves."""

    def __init__(self, plan: Plan) -> None:
        self.box, self.rules = plan.box, plan.rules
        self.uses: Counter[tuple[int, str]] | None = Counter() if plan.count_uses else None
        self.trace = attrgetter(*plan.traced) if plan.traced else None
        self.trail: dict[int, list[tuple[int, ...]]] = {}

    def apply(self, state: Any, action: Action, /) -> None:
        rules, seat = self.rules, action.seat
        if self.uses is not None:
            for card in rules.cards_used(self.box, rules.view(state, seat), action):
                self.uses[seat, card] += 1
        rules.apply(state, action)
        if self.trace:
            numbers = [self.trace(player) for player in state.players]
            self.trail[numbers[0][0]] = numbers


class _Table:
    """The bots in one order round the table. They move exactly as under the live referee."""

    def __init__(self, plan: Plan, rotation: int) -> None:
        players = plan.seating(rotation)
        self.plan = plan
        self.names = tuple(player.name for player in players)
        self.bots = [player.bot for player in players if player.bot]
        self.policies = [one.policy(plan.box) for one in self.bots]
        self.quick = [None if one.slow else _quick_mover(one, plan.box) for one in self.bots]
        self.rng = MoveLuck()

    def play(self, number: int) -> Pausable[Row]:
        plan, rules, rng = self.plan, self.plan.rules, self.rng
        to_move, apply, quick, limit = rules.to_move, rules.apply, self.quick, plan.move_limit
        seed = plan.seed_of(number)
        state, moves, pause = plan.start(seed), 0, 0
        rng.begin(seed)
        notes = _Notes(plan) if plan.count_uses or plan.traced else None
        if notes:
            apply = notes.apply

        while movers := to_move(state):
            if moves == pause:
                if moves == limit:
                    break
                if moves:
                    yield
                pause = min(moves + _MOVES_A_SLICE, limit)
            seat = movers[0]
            if choose := quick[seat]:
                rng.move = moves
                action = choose(state, seat, rng)
            else:
                try:
                    action = yield from self._ask(state, seat, seed, moves)
                except Forfeit as failed:
                    uses = notes.uses if notes else None
                    return Row(number, seed, moves, False, (), {}, uses, (), (seat, failed.cause))
            apply(state, action)
            moves += 1

        winners = () if movers else tuple(rules.winners(state))
        # Else each row would hold its own copy of a name such as "score_0".
        measures = {intern(name): value for name, value in rules.measures(state).items()}
        uses, trail = (notes.uses, [*notes.trail.values()]) if notes else (None, ())
        return Row(number, seed, moves, not movers, winners, measures, uses, trail)

    def _ask(self, state: Any, seat: int, seed: int, move: int) -> Pausable[Action]:
        box, rules, bot = self.plan.box, self.plan.rules, self.bots[seat]
        actions, view = rules.legal_actions(state, seat), rules.view(state, seat)
        if bot.kind == OWN:
            actions = [replace(a, label=rules.label(box, view, a, self.names)) for a in actions]
        who = f"The bot {bot.title} in seat {seat}"
        where = f"{who}, at move {move + 1} of the game with seed {seed},"
        rng = Random(move_seed(seed, move))
        return (yield from ask(self.policies[seat], view, actions, rng, where))
