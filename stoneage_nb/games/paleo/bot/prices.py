"""What things are worth to the tribe just now, in food.

Nothing here knows a card by name, so the bot can play a module that it has never seen.
"""

from collections.abc import Callable
from functools import lru_cache

from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.cards import RESOURCES
from stoneage_nb.games.paleo.dice import CARDS_PER_CALLED_DIE, good_rolls, probability
from stoneage_nb.games.paleo.effects.loot import BACKPACK_SIZE, buildable, room_on
from stoneage_nb.games.paleo.needs import callable_dice, can_pay, plus, reserves
from stoneage_nb.games.paleo.night import night_prices
from stoneage_nb.games.paleo.reading import Option, Points
from stoneage_nb.games.paleo.state import TOKENS_TO_END, PaleoState
from stoneage_nb.games.paleo.terms import TERMS, Party, Step
from stoneage_nb.games.paleo.tribe import abilities, held, on_table, within_reach

IMPOSSIBLE = -1000.0
VICTORY = 20.0
GAME = 200.0
CARD = 0.7
WOUND = 1.5
HAZARD_MISSED = 0.3
POINT = 1.0
"""A point of ability that has to come from a tool."""
ON_A_CARD = 3.0
"""A token on a card that is waiting for it."""
_PLENTY = {"food": (1.2, 0.06), "wood": (1.1, 0.15), "stone": (1.1, 0.18)}
"""A resource that the night does not need: the first one's worth, and the drop for each more."""


@lru_cache(maxsize=32)
def ambitions(box: PaleoBox) -> frozenset[str]:
    """The tools, and the tags of destroyed cards, that lead to victory or through the night."""
    wanted = set(box.pile_keys.values())
    for name in box.in_game:
        spec = box.specs[name]
        for option in spec.options if spec.deck != "secrets" else ():
            if option.timing == "night" or any(TERMS[s.kind].decisive for s in option.effects):
                wanted |= {good for good, _ in option.goods() if good not in RESOURCES}
            wanted |= {step.what for step in option.checks if step.kind == "destroyed"}
    return frozenset(wanted)


@lru_cache(maxsize=32)
def tool_worths(box: PaleoBox) -> dict[str, float]:
    """Each tool's points, weighted by how much this game's cards ask for that ability."""
    options = [o for card in box.in_game.elements() for o in box.specs[card].turn_options]
    asked = [1 + sum(option.need[ability] for option in options) for ability in range(3)]
    return {
        tool: sum(3 * n * demand / sum(asked) for n, demand in zip(points, asked, strict=True))
        for tool, points in box.tool_points.items()
    }


class Prices:
    """The worth of goods, harm and whole options in one position."""

    def __init__(self, state: PaleoState) -> None:
        self.state = state
        self.box = state.box
        self.ambitions = ambitions(state.box)
        self.tonight = night_prices(state)
        self.skull = GAME if state.skulls >= TOKENS_TO_END - 1 else 9.0 + 2 * state.skulls
        cards = sum([len(group.deck) for group in state.players])
        self.urgency = 0.0 if state.night else max(0.0, 1 - cards / 36)
        """How little of the day is left in which to find what the night needs."""
        self._goods: dict[tuple[str, int], float] = {}
        self._building: dict[tuple[int, ...], list[float]] = {}
        self._cards: dict[tuple[int, ...], float] = {}
        self._means: dict[tuple[int, ...], tuple[Points, Points]] = {}

    def stock(self, good: str) -> int:
        count = held(self.state, good)
        if self.box.backpack and not self.state.night:
            groups = self.state.players
            count += sum(person.tokens.count(good) for g in groups for person in g.people) // 2
        return count

    def change(self, good: str, count: int) -> float:
        """The worth of gaining some of a good, or with a negative count of giving them up."""
        worth = self._goods.get((good, count))
        if worth is None:
            stock = self.stock(good)
            low, high = sorted((stock, max(0, stock + count)))
            worth = sum([self._unit(good, have) for have in range(low, high)])
            worth = self._goods[good, count] = worth if count > 0 else -worth
        return worth

    def _unit(self, good: str, have: int) -> float:
        """The worth of one more, to a tribe that has some."""
        needed = 0 if self.state.night else self.tonight.get(good, 0)
        if good in _PLENTY:
            if have < needed:
                return 1.8 + 2.4 * self.urgency
            first, drop = _PLENTY[good]
            return max(0.2, first - drop * (have - needed)) if have < RESOURCES[good] else 0
        box = self.box
        if have >= box.tools[good].row.count:
            return 0
        if have < needed:
            return 4.5 + 4 * self.urgency
        if good in box.tool_points:
            return 1.0 + tool_worths(box)[good] * max(0.2, 1 - 0.2 * have)
        if good in box.wards or good in box.cures:
            return (
                max(WOUND - 0.3, WOUND + 0.7 - 0.3 * (have - needed))
                if good in box.wards
                else WOUND
            )
        if good in box.charms:
            return 2.8
        return (7.0 if have == 0 else 3.0 / have) if good in self.ambitions else 1.0

    def harm(self, party: Party, wounds: int) -> float:
        """The cost of one harm, put where it hurts least."""
        specs, wards = self.box.specs, self.box.wards
        room = spare = cover = 0
        for seat in party:
            group = self.state.players[seat]
            for laid in group.people + group.kept:
                left = specs[laid.card].hearts - laid.wounds
                spare += left
                room = max(room, left)
            for tool in group.tools:
                cover += wards.get(tool, 0)
        if wounds > room + cover:
            return self.skull + 4
        return wounds * (WOUND + (1.5 if spare - wounds < 2 else 0.5 if spare - wounds < 4 else 0))

    def cards(self, party: Party, count: int) -> float:
        """The cost of paying cards: the time lost, and a wound for each red back."""
        key = (count, *party)
        if key not in self._cards:
            specs, players = self.box.specs, self.state.players
            payers = party if self.box.teamwork else party[:1]
            tops = [[specs[card].red for card in players[seat].deck[-count:]] for seat in payers]
            red = sum(tops[0]) if len(tops) == 1 else _fewest_red(tops, count)
            wounds = red * (self.harm(party, 1) - HAZARD_MISSED) if red else 0
            self._cards[key] = CARD * (min(count, sum(map(len, tops))) - red) + wounds
        return self._cards[key]

    def margins(self, party: Party, option: Option) -> tuple[Points, Points]:
        """By how much an option's requirements are passed: by the people, and with every tool."""
        key = tuple(party)
        means = self._means.get(key)
        if means is None or option.tools:
            people = abilities(self.state, party)
            means = people, plus(people, reserves(self.state, party, option))
            if not option.tools:
                self._means[key] = means
        (a, b, c), (d, e, f) = means
        x, y, z = option.need
        return (a - x, b - y, c - z), (d - x, e - y, f - z)

    def building(self, party: Party) -> list[float]:
        """The worth of each idea that could be built, the best first."""
        key = tuple(party)
        if key not in self._building:
            worths = [self.option(party, option) for option in buildable(self.state, party)]
            self._building[key] = sorted((worth for worth in worths if worth > 0), reverse=True)
        return self._building[key]

    def outcome(self, party: Party, option: Option) -> float:
        """An option's loot less its costs, if it succeeds."""
        worth = 0.0
        for step in option.script:
            judge = JUDGES.get(step.kind)
            if judge:
                worth += judge(self, party, option, step)
            else:
                worth += TERMS[step.kind].worth * (step.n or 1)
        return worth

    def option(self, party: Party, option: Option, miss: float = 0.0) -> float:
        """What trying an option is worth, given what a miss would be."""
        state = self.state
        if not can_pay(state, party, option):
            return IMPOSSIBLE
        if not option.tested:
            return self.outcome(party, option)
        left, best = self.margins(party, option)
        if not option.dice:
            if min(left) >= 0:
                return self.outcome(party, option)
            if min(best) >= 0:
                return self.outcome(party, option) - _tool_cost(left)
            if not self.box.solo:
                return IMPOSSIBLE
        return self._gamble(party, option, miss)

    def _gamble(self, party: Party, option: Option, miss: float) -> float:
        die, dice = self.box.die, option.dice
        left, best = self.margins(party, option)
        calls = callable_dice(self.state, option)
        if not good_rolls(die, best, dice, calls):
            return IMPOSSIBLE
        free, sure = probability(die, left, dice, 0), probability(die, best, dice, 0)
        prize = self.outcome(party, option) - miss
        hard_won = prize - _tool_cost(left)
        called = [
            (probability(die, best, dice, n) - sure) * hard_won
            - (1 - sure) * self.cards(party, CARDS_PER_CALLED_DIE * n)
            for n in range(1, calls + 1)
        ]
        worth = miss + free * prize + (sure - free) * max(0, hard_won)
        return worth + max([0.0, *called] if sure else called)

    def card(self, party: Party, card: str, timing: str = "turn") -> list[tuple[float, Option]]:
        """What each option of a card is worth."""
        spec = self.box.specs[card]
        options = spec.turn_options if timing == "turn" else spec.timed(timing)
        forced = [(self.option(party, o), o) for o in options if o.negative]
        miss = max([worth for worth, _ in forced]) if forced else 0.0
        if spec.kind != "hazard" and timing == "turn":
            miss = max(miss, 0.0)
        return [(self.option(party, o, miss), o) for o in options if not o.negative] + forced

    def best(self, party: Party, card: str) -> float:
        """What a revealed card is worth to some groups, ignoring it included."""
        spec = self.box.specs[card]
        if spec.goes_to:
            return 3.0 if spec.kind != "hazard" else -3.0
        if spec.kind != "hazard":
            return max([0.0, *[self.option(party, option) for option in spec.turn_options]])
        worths = [worth for worth, _ in self.card(party, card)]
        tools = [tool for seat in party for tool in self.state.players[seat].tools]
        return max(worths + [self.change(tool, -1) for tool in self.box.charms if tool in tools])


def _fewest_red(tops: list[list[bool]], count: int) -> int:
    """The red backs among some cards paid from several decks, avoiding each while one can."""
    red = 0
    for _ in range(min(count, sum(map(len, tops)))):
        red += min((top for top in tops if top), key=lambda top: top[-1]).pop()
    return red


def _tool_cost(left: Points) -> float:
    """Tools come in twos, so an odd point costs a whole one."""
    return POINT * max(2, sum([2 * ((1 - gap) // 2) for gap in left if gap < 0]))


def _gain(prices: Prices, party: Party, option: Option, step: Step) -> float:
    state, count = prices.state, step.n
    worth = 0.0
    if prices.box.has_holders:
        room = sum(
            max(0, room_on(state, x, step.what, option.card)) for x in within_reach(state, party)
        )
        worth = min(count, room) * ON_A_CARD
    if prices.box.backpack and step.what in RESOURCES:
        people = [person for seat in party for person in state.players[seat].people]
        if "home" not in prices.box.specs[option.card].tags:
            count = min(count, sum(BACKPACK_SIZE - len(person.tokens) for person in people))
    return worth + (prices.change(step.what, count) if count else 0)


def _person(prices: Prices, party: Party, option: Option, step: Step) -> float:
    state = prices.state
    fewest = min([len(state.players[seat].people) for seat in party])
    mouths = prices.tonight["food"]
    return (13 - 1.5 * fewest - 0.6 * mouths - prices.change("food", 1)) if state.people_deck else 0


def _wounds(prices: Prices, party: Party) -> int:
    return sum([person.wounds for seat in party for person in prices.state.players[seat].people])


def _harm_each(prices: Prices, party: Party, option: Option, step: Step) -> float:
    state, specs = prices.state, prices.box.specs
    return -sum(
        prices.skull if person.wounds + step.n > specs[person.card].hearts else step.n * WOUND
        for seat in (party if state.night else party[:1])
        for person in state.players[seat].people
        if person.wounds or step.kind == "harm-all"
    )


def _destroy(prices: Prices, party: Party, option: Option, step: Step) -> float:
    spec = prices.box.specs[option.card]
    bounty = 0.0 if prices.ambitions.isdisjoint(spec.tags) else 5.0
    if spec.kind == "hazard":
        return bounty + 2
    if any(laid.card == spec.name for laid in on_table(prices.state) if option.timing != "turn"):
        return bounty + (3 if spec.name in prices.box.moon_cards else 0)
    return bounty - (0.5 if spec.deck in ("dreams", "secrets") else 2.5)


def _avoid(prices: Prices, party: Party, option: Option, step: Step) -> float:
    specs = prices.box.specs
    red = sum([specs[card].red for card in prices.state.players[party[0]].deck])
    return min(step.n, red) * WOUND if step.what in ("", "red") else -CARD * step.n


def _any_goods(prices: Prices, party: Party, option: Option, step: Step) -> float:
    state = prices.state
    if step.kind.endswith("tools"):
        return -2.0 * min(step.n, sum(len(state.players[seat].tools) for seat in party))
    return -1.2 * min(step.n, state.food + state.wood + state.stone)


def _victory(prices: Prices, party: Party, option: Option, step: Step) -> float:
    missing = TOKENS_TO_END - prices.state.victory
    return GAME if 0 < missing <= step.n else VICTORY * min(step.n, missing)


def _skulls(prices: Prices, party: Party, option: Option, step: Step) -> float:
    fatal = prices.state.skulls + step.n >= TOKENS_TO_END
    return -GAME if fatal else -prices.skull * step.n


JUDGES: dict[str, Callable[[Prices, Party, Option, Step], float]] = {
    "gain": _gain,
    "pay": lambda p, party, o, s: p.change(s.what, -s.n),
    "lose": lambda p, party, o, s: p.change(s.what, -s.n),
    "pay-cards": lambda p, party, o, s: -p.cards(party, s.n),
    "lose-cards": lambda p, party, o, s: -p.cards(party[:1], s.n),
    **dict.fromkeys(("pay-resources", "lose-resources", "pay-tools", "lose-tools"), _any_goods),
    "harm": lambda p, party, o, s: -p.harm(party, s.n),
    "harm-all": _harm_each,
    "harm-wounded": _harm_each,
    "heal": lambda p, party, o, s: min(s.n, _wounds(p, party)) * min(p.harm(party, 1), 3.0),
    "person": _person,
    "lose-person": lambda p, party, o, s: -s.n * (p.skull + 4),
    "dream": lambda p, party, o, s: 1.8 * min(s.n, len(p.state.dream_deck)),
    "idea": lambda p, party, o, s: (
        min(s.n, len(p.state.idea_deck)) * (4.0 if len(p.state.workbench) < 5 else 2.0)
    ),
    "build": lambda p, party, o, s: sum(p.building(party)[: s.n]),
    "secret": lambda p, party, o, s: 11.0 * (p.box.secrets[s.n] in p.state.secrets),
    "victory": _victory,
    "skull": _skulls,
    "unskull": lambda p, party, o, s: min(s.n, p.state.skulls) * min(p.skull - 1, 25),
    "destroy": _destroy,
    "discard-any": _avoid,
    "discard-back": _avoid,
    "take-back": lambda p, party, o, s: sum(
        -0.5 if p.box.specs[card].red else 1.0 for card in p.state.face_down[-s.n :]
    ),
}
"""The terms whose worth depends on the position. Any other is worth what its `Term` says."""
