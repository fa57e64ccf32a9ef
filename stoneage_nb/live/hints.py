"""A good move, and why."""

from collections.abc import Sequence
from math import ceil
from random import Random
from typing import NamedTuple

from stoneage_nb.bots.bot import Bot
from stoneage_nb.bots.bot import bot as make_bot
from stoneage_nb.bots.ranking import Rated, advised, deals_for, ranked
from stoneage_nb.bots.search import Playouts, playouts_for
from stoneage_nb.core.chance import derived_seed
from stoneage_nb.core.console import printable
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.messages import _, joined
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.pausing import Pausable
from stoneage_nb.core.rules import Box
from stoneage_nb.live.jobs import Run
from stoneage_nb.live.referee import Referee

_PIECES = 6
"""Few, since on a server each piece queues for a worker."""


class Hint(NamedTuple):
    action: Action
    reason: str
    ranking: tuple[Rated, ...] = ()
    """From the strong bot: every legal move with its win chance, the best first."""

    def __repr__(self) -> str:
        advice = f"{self.action.label.removesuffix('.')}. {self.reason}"
        return printable("\n".join([advice, *map(repr, self.ranking)]))


class HintSearch(NamedTuple):
    """All that the strong bot needs for a hint, so that it can think in another process."""

    box: Box
    view: View
    actions: Sequence[Action]
    names: Names
    playouts: int
    seed: int

    def answer(self, run: Run) -> Pausable[Hint]:
        box, view = self.box, self.view
        tried = playouts_for(box, view, self.actions, self.playouts, self.seed)
        run.total = deals_for(self.actions, self.playouts)
        while left := run.total - run.done:
            deals = min(left, ceil(run.total / _PIECES))
            tried = yield from run.piece(_try_further, tried, self.actions, deals)
            run.advance(deals)
            yield
        action, ranking = advised(tried), ranked(tried)
        reason = box.rules.reason(box, view, action, self.names)
        if not box.rules.has_rules_of_thumb:
            reason = joined([reason, _("When tried out, no other move does clearly better.")])
        elif action != tried.usual:
            better = _("When tried out, this does better than the rule of thumb, “{move}”.")
            reason = joined([reason, better.format(move=tried.usual.label)])
        elif action != ranking[0].action:
            reason = joined([reason, _("No other move does clearly better.")])
        return Hint(action, reason, ranking)


def _try_further(tried: Playouts, actions: Sequence[Action], deals: int) -> Pausable[Playouts]:
    yield from tried.run(actions, deals)
    return tried


def hint_search(referee: Referee, seat: int, playouts: int | None = None) -> HintSearch:
    playouts = playouts or referee.rules.guide.hint_playouts
    view, actions = referee.view(seat), referee.actions([seat])
    return HintSearch(referee.box, view, actions, referee.shown_names, playouts, _seed(referee))


def hint_for(referee: Referee, seat: int, bot: str | Bot = "basic") -> Hint:
    """A bot's choice for a seat that can move, from that seat's view alone."""
    adviser = make_bot(bot)
    if type(adviser) is not Bot or adviser.kind not in ("basic", "strong"):
        raise SetupError(f'Hints come from the bot "basic" or "strong", not from {adviser.title}.')
    if adviser.kind == "strong":
        return Run().complete(hint_search(referee, seat, adviser.playouts).answer)
    rules, box, view = referee.rules, referee.box, referee.view(seat)
    actions = {action.id: action for action in referee.actions([seat])}
    action = actions[basic_choice(referee, seat).id]
    return Hint(action, rules.reason(box, view, action, referee.shown_names))


def basic_choice(referee: Referee, seat: int) -> Action:
    rules, rng = referee.rules, Random(_seed(referee))
    actions = rules.legal_actions(referee.state, seat)
    return rules.basic(referee.box, referee.view(seat), actions, rng)


def _seed(referee: Referee) -> int:
    return derived_seed(referee.seed, "hint", referee.now)
