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
from stoneage_nb.bots.luck import MOVE_STRIDE, QuickRandom, move_seed
from stoneage_nb.core.errors import BotError, Forfeit, RulesError
from stoneage_nb.core.moves import Action, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Rules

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


def _view_for(bot: Bot, rules: Rules[Any, Any]) -> Callable[[Any, int], View]:
    """As little as this bot reads."""
    kind = bot.kind if type(bot) is Bot else None
    if kind == "random":
        return lambda state, seat: _NO_VIEW
    return rules.basic_view if kind == "basic" else rules.view


class _Table:
    """The bots in one order round the table. They move exactly as under the live referee."""

    def __init__(self, plan: Plan, rotation: int) -> None:
        players = plan.seating(rotation)
        self.plan = plan
        self.names = tuple(player.name for player in players)
        self.bots = [player.bot for player in players if player.bot]
        self.policies = [one.policy(plan.box) for one in self.bots]
        self.slow = [one.slow for one in self.bots]
        self.views = [_view_for(one, plan.rules) for one in self.bots]
        self.rng = QuickRandom()

    def play(self, number: int) -> Pausable[Row]:
        plan, rules, rng = self.plan, self.plan.rules, self.rng
        to_move, offered, view, apply = rules.to_move, rules.legal_actions, rules.view, rules.apply
        policies, slow, views, limit = self.policies, self.slow, self.views, plan.move_limit
        seed = plan.seed_of(number)
        state, luck, moves = plan.start(seed), move_seed(seed, 0), 0
        uses: Counter[tuple[int, str]] | None = Counter() if plan.count_uses else None
        trace = attrgetter(*plan.traced) if plan.traced else None
        trail = {}

        while (movers := to_move(state)) and moves < limit:
            seat = movers[0]
            actions = offered(state, seat)
            if slow[seat]:
                try:
                    action = yield from self._ask(state, seat, actions, seed, moves)
                except Forfeit as failed:
                    return Row(number, seed, moves, False, (), {}, uses, (), (seat, failed.cause))
            elif len(actions) == 1:
                action = actions[0]
            else:
                rng.counter = luck + moves * MOVE_STRIDE
                action = policies[seat](views[seat](state, seat), actions, rng)
            if uses is not None:
                for card in rules.cards_used(plan.box, view(state, seat), action):
                    uses[seat, card] += 1
            apply(state, action)
            moves += 1
            if not moves % _MOVES_A_SLICE:
                yield
            if trace:
                numbers = [trace(player) for player in state.players]
                trail[numbers[0][0]] = numbers

        winners = () if movers else tuple(rules.winners(state))
        # Else each row would hold its own copy of a name such as "score_0".
        measures = {intern(name): value for name, value in rules.measures(state).items()}
        return Row(number, seed, moves, not movers, winners, measures, uses, [*trail.values()])

    def _ask(
        self, state: Any, seat: int, actions: Sequence[Action], seed: int, move: int
    ) -> Pausable[Action]:
        box, rules, bot = self.plan.box, self.plan.rules, self.bots[seat]
        view = rules.view(state, seat)
        if bot.kind == OWN:
            actions = [replace(a, label=rules.label(box, view, a, self.names)) for a in actions]
        who = f"The bot {bot.title} in seat {seat}"
        where = f"{who}, at move {move + 1} of the game with seed {seed},"
        rng = Random(move_seed(seed, move))
        return (yield from ask(self.policies[seat], view, actions, rng, where))
