"""The basic bot's choices: it scores each legal action from a view, and takes the best."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations
from math import inf
from random import Random
from typing import NamedTuple

from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.paleo.bot.appraiser import Appraiser
from stoneage_nb.games.paleo.bot.prices import (
    CARD,
    IMPOSSIBLE,
    ON_A_CARD,
    WOUND,
    Prices,
    ambitions,
    as_usual,
)
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Points, Spec
from stoneage_nb.games.paleo.cards.terms import Party
from stoneage_nb.games.paleo.rules import flow
from stoneage_nb.games.paleo.rules.day import borrowed_options, can_help, open_seats, party_of
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, probability
from stoneage_nb.games.paleo.rules.needs import plus, reserves, task_margin
from stoneage_nb.games.paleo.rules.tribe import cards_of, current_option, population
from stoneage_nb.games.paleo.state import Laid, PaleoState
from stoneage_nb.games.paleo.view.knowledge import sketch

_UNSEEN_WORTHS = {"dream": 4.0, "secret": 6.0}
_NEAR = 2.0
"""How much more a build may be worth once another group's loot is in."""
_RED_TAKEN = 1.0
"""What speaks for choosing a red card: left on top, it would only be paid as a wound later."""
_BEDTIME = 0.5
"""The most that speaks for sleep: with only red cards left."""
_DEEPER = 0.1
_ROUNDING = 1e-6
_AGREED = 500.0
"""The score of a move that a joint plan calls for."""


class Plan(NamedTuple):
    """Some groups help one, and the tribe gains this much over each acting alone."""

    gain: float
    actor: int
    helpers: tuple[int, ...]


_NO_PLAN = Plan(0.0, -1, ())


@lru_cache(maxsize=32)
def _fronts(box: PaleoBox) -> dict[str, list[tuple[Spec, int]]]:
    """What any player can learn: which cards of the set have each back."""
    fronts: dict[str, list[tuple[Spec, int]]] = {}
    for card, count in box.in_game.items():
        if box.can_be_dealt(card):
            fronts.setdefault(box.back[card], []).append((box.specs[card], count))
    return fronts


@lru_cache(maxsize=32)
def _large(box: PaleoBox) -> frozenset[Spec]:
    """The cards that one group can seldom manage alone."""
    specs = [box.specs[card] for card in box.in_game]
    return frozenset(s for s in specs if any(sum(o.need) >= 4 for o in s.turn_options))


@lru_cache(maxsize=32)
def _doubtful(box: PaleoBox) -> frozenset[str]:
    """The red cards, to think about last: unless a boost costs resources.

    An appraiser keeps the boosts that the first option it meets leaves the resources for, so then
    the order of thinking can change a score.
    """
    boosts = [boost for options in box.boosts.values() for boost in options]
    return frozenset(() if any(b.food or b.wood or b.stone for b in boosts) else box.red_cards)


class Teammate:
    """One seat's thinking about one position. Each part is worked out when it is first needed."""

    def __init__(self, state: PaleoState, seat: int) -> None:
        self.box, self.state, self.seat = state.box, state, seat
        self.group = state.players[seat]
        # Not cached properties, which would cost more than most of these parts do.
        self._backs: dict[str, float] = {}
        self._appraisers: dict[tuple[int, ...], Appraiser] = {}
        self._prices: Prices | None = None
        self._plan: Plan | None = None
        self._worths_alone: dict[int, float] = {}
        self._own_options: list[float] | None = None
        self._success: float | None = None
        self._good: int | None = None

    @property
    def prices(self) -> Prices:
        if self._prices is None:
            self._prices = Prices(self.state)
        return self._prices

    def appraiser(self, party: Party) -> Appraiser:
        key = tuple(party)
        if (found := self._appraisers.get(key)) is None:
            found = self._appraisers[key] = Appraiser(self.prices, key)
        return found

    @property
    def _at_work(self) -> Appraiser:
        return self.appraiser(self.state.tasks[-1].party)

    def score(self, move: Action) -> float:
        method, args = _SCORERS.get(move.verb), move.args
        if method is None:  # Ignoring a card, say: the zero that others are measured from.
            return 0.0
        return method(self, args[1]) if len(args) == 2 else method(self, *args[1:])

    def favourite(self, actions: Sequence[Action]) -> Action:
        """The first with the highest score. Red cards seldom have it, so a bound is tried first."""
        best, highest, red = actions[0], -inf, []
        for move in actions:
            if move.verb != "choose":
                if move.verb == "sleep" and highest >= _BEDTIME:
                    continue
                score = self.score(move)
            elif self.group.deck[-1 - move.args[1]] in _doubtful(self.box):
                red.append(move)
                continue
            else:
                score = self._choose(move.args[1])
            if score > highest:
                best, highest = move, score
        for move in red:
            # The bound is never much under `_RED_TAKEN`, so it cannot rule out against less.
            if highest < _RED_TAKEN or self._red_at_best(move.args[1]) > highest - _ROUNDING:
                score, earlier = self.score(move), actions.index(move) < actions.index(best)
                if score > highest or (score == highest and earlier):
                    best, highest = move, score
        return best

    # Choosing a card

    def back_worth(self, back: str) -> float:
        """The mean worth of the cards with this back that are not lying face up."""
        if back in self._backs:
            return self._backs[back]
        worth = _UNSEEN_WORTHS.get(back.partition(" ")[0])
        if worth is None:
            gone = self.state.face_up + self.state.graveyard
            worth = self._mean_worth(_fronts(self.box)[back], gone)
        self._backs[back] = worth
        return worth

    def _aided(self) -> Appraiser | None:
        party, players = [self.seat], self.state.players
        for seat in self.box.everyone:
            if seat != self.seat and not players[seat].asleep:
                party.append(seat)
        return self.appraiser(party[:3]) if len(party) > 1 else None

    def _mean_worth(
        self,
        cards: list[tuple[Spec, int]],
        gone: list[str],
        appraise: Callable[[Appraiser, Spec], float] = Appraiser.best,
    ) -> float:
        """Of turning up one of some cards, each with its copies. Help may come for a large one."""
        unaided, aided, large = self.appraiser((self.seat,)), None, _large(self.box)
        total, count = 0.0, 0
        for card, copies in cards:
            if (left := copies - gone.count(card.name)) <= 0:
                continue
            worth = appraise(unaided, card)
            if card in large and (aided := aided or self._aided()):
                helped = (worth + appraise(aided, card)) / 2 - 1.5
                if helped > worth:
                    worth = helped
            total += left * worth
            count += left
        return total / (count or 1)

    def _front_worth(self, card: str) -> float:
        return self._mean_worth([(self.box.specs[card], 1)], [])

    def _choose(self, depth: int) -> float:
        deck, specs = self.group.deck, self.box.specs
        place = len(deck) - 1 - depth
        spec = specs[deck[place]]
        known = place in self.group.seen
        worth = self._front_worth(spec.name) if known else self.back_worth(spec.back)
        if spec.red:
            worth += _RED_TAKEN if self._good_cards() > 1 else 0
        return worth - _DEEPER * depth

    def _red_at_best(self, depth: int) -> float:
        """No less than the score of choosing a red card."""
        place = len(self.group.deck) - 1 - depth
        back = self.box.back[self.group.deck[place]]
        if place in self.group.seen or back in self._backs:
            return inf  # The score itself is no more work.
        fronts, gone = _fronts(self.box)[back], self.state.face_up + self.state.graveyard
        return self._mean_worth(fronts, gone, Appraiser.at_best) + _RED_TAKEN - _DEEPER * depth

    def _good_cards(self) -> int:
        if self._good is None:
            red = self.box.red_cards
            self._good = len([card for card in self.group.deck if card not in red])
        return self._good

    def _venture(self, pile: str) -> float:
        top = self.state.piles[self.box.pile_names.index(pile)][-1]
        return self.back_worth(self.box.back[top]) + 2

    def _sleep(self) -> float:
        if not (good := self._good_cards()):
            return _BEDTIME
        return IMPOSSIBLE if self.sleep_is_fatal() else -3.0 * good

    def sleep_is_fatal(self) -> bool:
        """Whether night would fall, and hunger or a mission left undone bring the last skull."""
        state, prices = self.state, self.prices
        for group in state.players:
            if group is not self.group and not group.asleep:
                return False
        people = population(state)
        skulls = max(0, people - state.food)
        for good, count in prices.tonight.items():
            if count > max(prices.stock(good), people if good == "food" else 0):
                skulls += 1
                break
        return state.skulls + skulls >= self.box.skulls_to_lose

    # A revealed card

    def _alone(self) -> dict[int, float]:
        """What each group that has yet to decide can do without more help."""
        state, worths = self.state, self._worths_alone
        if not worths:
            for seat in open_seats(state):
                worths[seat] = self.appraiser(party_of(state, seat)).turn()
        return worths

    def _plans(self, actor: int, undecided: list[int], refused: Sequence[int]) -> list[Plan]:
        free = []
        for seat in undecided:
            if seat != actor and seat not in refused and can_help(self.state, seat):
                free.append(seat)
        if not free or not self._gains_by_help(party := party_of(self.state, actor)):
            return []
        alone, plans = self._alone(), []
        for helpers in _teams(*free):
            together = self.appraiser((*party, *helpers)).turn()
            price = sum([alone[seat] + 0.2 for seat in helpers])
            plans.append(Plan(together - alone[actor] - price, actor, helpers))
        return plans

    def _gains_by_help(self, party: Party) -> bool:
        box = self.box
        options = box.specs[self.state.players[party[0]].revealed[-1]].turn_options
        if box.has_loans:
            options += tuple(borrowed_options(self.state, party))
        for option in options:
            shared = option.tested or option.tools or option.negative or option.checks
            if shared or (option.cards and box.teamwork):
                return True
        return False

    @property
    def plan(self) -> Plan:
        """The best use of help this round, if any beats everyone acting alone."""
        if self._plan is None:
            best, undecided = _NO_PLAN, open_seats(self.state)
            for seat in undecided:
                for plan in self._plans(seat, undecided, self.state.players[seat].asked):
                    if plan > best:
                        best = plan
            self._plan = best
        return self._plan

    def _options(self) -> list[float]:
        if self._own_options is None:
            self._own_options = self.appraiser(party_of(self.state, self.seat)).revealed()
        return self._own_options

    def _act(self, index: int) -> float:
        spec = self.box.specs[self.group.revealed[-1]]
        option = spec.by_index[index]
        if self.state.steps:  # Another action of the card, after a call for help.
            left = task_margin(self.state, self.state.tasks[-1], option)
            return self._at_work.outcome(option) - self._miss() + min(0, *left) - 0.01
        return self._options()[spec.turn_options.index(option)] - 0.01

    def _use(self, card: str, index: int) -> float:
        party = party_of(self.state, self.seat)
        return self.appraiser(party).option(self.box.specs[card].option(index)) - 0.01

    def _charm(self, owner: int, tool: str) -> float:
        return self.prices.change(tool, -1)

    def _help(self, other: int) -> float:
        if self.state.steps:
            # Whoever asks has a reason, so a near thing goes their way.
            refused = [seat for seat in self.state.players[other].asked if seat != self.seat]
            plans = self._plans(other, open_seats(self.state), refused)
            gains = [plan.gain for plan in plans if self.seat in plan.helpers]
            return max(gains, default=-self._alone()[self.seat]) + 1.5
        plan = self.plan
        return _AGREED if plan.actor == other and self.seat in plan.helpers else IMPOSSIBLE

    def _ask(self, other: int) -> float:
        plan = self.plan
        return _AGREED if plan.actor == self.seat and other in plan.helpers else IMPOSSIBLE

    def _wait(self) -> float:
        """Let the others bring in their loot first, if this card could use it."""
        state, plan = self.state, self.plan
        if self.seat == plan.actor or self.seat in plan.helpers:
            return IMPOSSIBLE
        worths = self._options()
        for place, option in enumerate(self.box.specs[self.group.revealed[-1]].turn_options):
            if option.food > state.food or option.wood > state.wood or option.stone > state.stone:
                return _AGREED - 1
            for step in option.effects:
                if step.kind == "build" and worths[place] > max(worths) - _NEAR:
                    return _AGREED - 1
        return IMPOSSIBLE

    def _extra(self, card: str, index: int) -> float:
        worth = self.appraiser((self.seat,)).option(self.box.specs[card].option(index))
        return 2 * _AGREED + worth if worth > 0.5 else 2 * IMPOSSIBLE

    def _cure(self, group: int, place: int, tool: str) -> float:
        wanted = self.prices.tonight.get(tool, 0) >= self.prices.stock(tool)
        frail = self._room(self.state.players[group].people[place]) < 2
        return 2 * _AGREED if frail and not wanted else 2 * IMPOSSIBLE

    # Meeting the requirements

    def _miss(self) -> float:
        option = current_option(self.state)
        misses = [o for o in self.box.specs[option.card].timed(option.timing) if o.negative]
        return max([self._at_work.outcome(o) for o in misses]) if misses else 0.0

    def _succeed(self) -> float:
        """How much better success is than a miss."""
        if self._success is None:
            self._success = self._at_work.outcome(current_option(self.state)) - self._miss()
        return self._success

    def _left(self) -> Points:
        return task_margin(self.state, self.state.tasks[-1], current_option(self.state))

    def _spend(self, owner: int, tool: str) -> float:
        closed = 0
        for gap, more in zip(self._left(), self.box.tool_points[tool], strict=True):
            if gap < 0:
                closed += min(more, -gap)
        return self._succeed() + self.prices.change(tool, -1) / 2 + 0.3 * closed

    def _boost(self, card: str, index: int) -> float:
        boost = self.box.specs[card].option(index)
        return self._succeed() + self._at_work.outcome(boost) / 2 + 0.5

    def _call(self, dice: int) -> float:
        task = self.state.tasks[-1]
        extra = reserves(self.state, task.party, current_option(self.state), task.boosts)
        best = plus(self._left(), extra)
        odds = probability(self.box.die, best, 0, dice) * (0.6 if min(best) >= 0 else 1)
        return odds * self._succeed() - self._at_work.cards(CARDS_PER_CALLED_DIE * dice)

    def _option(self, card: str, index: int) -> float:
        option = self.box.specs[card].option(index)
        return self._at_work.card(card, option.timing)[option]

    def _build(self, card: str, index: int) -> float:
        return self._at_work.option(self.box.specs[card].option(index))

    # Harm, payment and loot

    def _room(self, laid: Laid) -> int:
        return self.box.specs[laid.card].hearts - laid.wounds

    def _talent(self, card: str) -> float:
        spec = self.box.specs[card]
        return sum(spec.points) + 0.3 * spec.points[0] + 0.5 * (spec.hearts + len(spec.traits))

    def _wound(self, group: int, place: int) -> float:
        laid, wounds = cards_of(self.state, group)[place], self.state.steps[-1].n
        after = self._room(laid) - wounds
        if self.box.specs[laid.card].kind != "person":
            return -0.5 if after >= 0 else -3.0
        if after < 0:
            return -20 - self._talent(laid.card) + 0.3 * laid.wounds
        if self._dooms(laid, after):
            return -10 + 0.1 * after
        return -WOUND + 0.1 * after - (0.5 if after == 0 else 0)

    def _dooms(self, hurt: Laid, left: int) -> bool:
        """Whether this takes the only room for a larger harm that is still to come."""
        state, worst = self.state, 1
        for step in state.steps[:-1]:
            if step.kind == "harm" and step.n > worst:
                worst = step.n
        if worst == 1 or not left < worst <= self._room(hurt):
            return False
        people = [one for seat in state.tasks[-1].party for one in state.players[seat].people]
        return all(one is hurt or self._room(one) < worst for one in people)

    def _ward(self, owner: int, tool: str) -> float:
        state = self.state
        people = [x for seat in state.tasks[-1].party for x in state.players[seat].people]
        cover = sum(
            self.box.wards.get(t, 0) for s in state.tasks[-1].party for t in state.players[s].tools
        )
        if state.steps[-1].n - cover > max(map(self._room, people), default=0):
            return IMPOSSIBLE
        return self.prices.change(tool, -1)

    def _heal(self, group: int, place: int) -> float:
        return -self._room(cards_of(self.state, group)[place])

    def _lose(self, group: int, place: int) -> float:
        person = self.state.players[group].people[place]
        return person.wounds - self._talent(person.card)

    def _give(self, good: str, owner: int = 0) -> float:
        return self.prices.change(good, -1)

    def _pay(self, payer: int) -> float:
        deck = self.state.players[payer].deck
        top = self.box.specs[deck[-1]]
        wound = self._at_work.harm(1) if top.red else 0
        return 0.1 * len(deck) - self.back_worth(top.back) - wound

    def _take(self, group: int) -> float:
        step, taker = self.state.steps[-1], self.state.players[group]
        if step.kind == "person":
            return -len(taker.people)
        if step.kind == "dream":
            return -0.1 * len(taker.deck)
        return 1 - 0.3 * taker.tools.count(step.what)

    def _select(self, good: str) -> float:
        return self.prices.change(good, 1)

    def _afflict(self, group: int) -> float:
        room = max(map(self._room, self.state.players[group].people), default=0)
        return 0.01 * room - self.appraiser((group,)).harm(self.state.steps[-1].n)

    def _skip(self) -> float:
        return _AGREED

    def _store(self) -> float:
        return self.prices.change(self.state.steps[-1].what, 1)

    def _carry(self, group: int, place: int) -> float:
        return 1 + 0.1 * self._room(self.state.players[group].people[place])

    def _place(self, group: int, place: int) -> float:
        return ON_A_CARD

    def _keep(self, card: str) -> float:
        return self._talent(card)

    def _scrap(self, card: str) -> float:
        """An idea that the night or a victory depends on is kept, even if we have its tool now."""
        options, wanted = self.box.specs[card].turn_options, ambitions(self.box)
        made = {step.what for option in options for step in option.effects if step.kind == "gain"}
        vital = self.prices.skull if made & wanted else 0
        return -vital - max(self.appraiser((self.seat,)).outcome(option) for option in options)

    def _unskull(self) -> float:
        victory, skulls = as_usual(self.state)
        return skulls - 3.5 + 5 * (victory == 5)

    def _target(self, other: int) -> float:
        card = self.box.specs[self.state.players[other].revealed[-1]]
        return -self.appraiser((other,)).best(card)

    # Cards in decks

    def _pick(self, depth: int) -> float:
        deck = self.state.players[self.state.tasks[-1].party[0]].deck
        red = self.box.specs[deck[-1 - depth]].red
        return (-2 * red if self.state.steps[-1].kind == "peek" else 2 * red) - 0.01 * depth

    def _put_back(self, card: str) -> float:
        return self._front_worth(card)

    def _fetch(self, card: str) -> float:
        return self._front_worth(card)

    def _slip(self, group: int, depth: int) -> float:
        return CARD * depth


@cache
def _teams(*seats: int) -> list[tuple[int, ...]]:
    return [team for size in range(len(seats)) for team in combinations(seats, size + 1)]


_SCORERS: dict[str, Callable[..., float]] = {
    name[1:].replace("_", "-"): method
    for name, method in vars(Teammate).items()
    if name.startswith("_") and not name.endswith("_")
}
"""The method `_put_back` scores the verb "put-back"."""


def basic(box: PaleoBox, view: View, actions: Sequence[Action], rng: Random) -> Action:
    if len(actions) == 1:
        return actions[0]
    return Teammate(view.get("sketch") or sketch(box, view), actions[0].seat).favourite(actions)


def shortcut(state: PaleoState, seat: int, rng: Random) -> Action:
    """What `basic` chooses, with no sketch made: of a face-down card it reads only the back."""
    actions = flow.actions(state, seat)
    return actions[0] if len(actions) == 1 else Teammate(state, seat).favourite(actions)
