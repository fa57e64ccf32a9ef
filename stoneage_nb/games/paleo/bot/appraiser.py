"""What options and cards are worth to some groups that act together."""

from functools import lru_cache
from typing import NamedTuple

from stoneage_nb.games.paleo.bot.judges import JUDGES, READ_THE_OPTION, Judge
from stoneage_nb.games.paleo.bot.prices import CARD, IMPOSSIBLE, WOUND, Prices
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause, Party
from stoneage_nb.games.paleo.rules.day import borrowed_options
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, good_rolls, probability
from stoneage_nb.games.paleo.rules.effects.loot import brings_something, ideas
from stoneage_nb.games.paleo.rules.needs import (
    callable_dice,
    called_points,
    can_pay,
    payer,
    plus,
    reserves,
)
from stoneage_nb.games.paleo.rules.tribe import abilities, within_reach
from stoneage_nb.games.paleo.state import Laid, PaleoState
from stoneage_nb.games.paleo.view.outlook import red_on_top

_HAZARD_MISSED = 0.3
_POINT = 1.5
"""A point of ability that has to come from a tool."""


class _Recipe(NamedTuple):
    """How to work out what an option is worth. Phrases that are worth the same share a number."""

    fixed: float
    goods: list[tuple[int, str, int]]
    """What it adds to the tribe's stock, or takes from it, whoever acts."""
    judged: list[tuple[int, Judge, Clause]]
    """Its other phrases."""


@lru_cache(maxsize=32)
def _recipes(box: PaleoBox) -> dict[Option, _Recipe]:
    numbers: dict[tuple[Clause, Option | None], int] = {}
    stashed = {good for goods in box.holders.values() for good in goods}
    stashed |= set(RESOURCES) if box.backpack else set()
    recipes = {}
    for option in (option for spec in box.specs.values() for option in spec.options):
        fixed, goods, judged = 0.0, [], []
        for step in option.script:
            if step.kind in ("pay", "lose") or (step.kind == "gain" and step.what not in stashed):
                number = numbers.setdefault((step, None), len(numbers))
                goods.append((number, step.what, step.n if step.kind == "gain" else -step.n))
            elif step.kind in JUDGES:
                borrowed = step.kind == "pay-cards" and option.timing == "alternative"
                own = option if borrowed or step.kind in READ_THE_OPTION else None
                number = numbers.setdefault((step, own), len(numbers))
                judged.append((number, JUDGES[step.kind], step))
            else:
                fixed += (box.rules.effects.get(step.kind) or TERMS[step.kind]).worth * (
                    step.n or 1
                )
        recipes[option] = _Recipe(fixed, goods, judged)
    return recipes


class Appraiser:
    """One party's view of one position. It works nothing out twice."""

    def __init__(self, prices: Prices, party: Party) -> None:
        state = prices.state
        self.prices: Prices = prices
        self.party: Party = party
        self.state: PaleoState = state
        self.box: PaleoBox = state.box
        self._recipes = _recipes(state.box)
        self._phrases: dict[int, float] = {}
        self._priced = prices.priced
        self._people = abilities(state, party)
        if self.box.solo:
            self._people = plus(self._people, called_points(state))
        self._with_tools: Points | None = None
        self._health: tuple[int, int, int] | None = None
        self._building: list[float] | None = None
        self._holders: list[Laid] | None = None

    def holders(self) -> list[Laid]:
        """The cards within reach that loot may be put on."""
        if self._holders is None:
            holders = self.box.holders
            self._holders = [x for x in within_reach(self.state, self.party) if x.card in holders]
        return self._holders

    def health(self) -> tuple[int, int, int]:
        """The most hearts that one card has left, those of all, and the wounds that tools ward."""
        if self._health is None:
            specs, wards = self.box.specs, self.box.wards
            room = spare = cover = 0
            for seat in self.party:
                group = self.state.players[seat]
                for laid in group.people + group.kept:
                    left = specs[laid.card].hearts - laid.wounds
                    spare += left
                    room = left if left > room else room
                for tool in group.tools:
                    cover += wards.get(tool, 0)
            self._health = room, spare, cover
        return self._health

    def harm(self, wounds: int) -> float:
        """The cost of one harm, put where it hurts least."""
        room, spare, cover = self.health()
        if wounds > room + cover:
            return self.prices.skull + 4
        return wounds * (WOUND + (1.5 if spare - wounds < 2 else 0.5 if spare - wounds < 4 else 0))

    def cards(self, count: int, option: Option | None = None) -> float:
        """The cost of losing cards, or paying an option's: the time, and a wound for each red."""
        specs, players = self.box.specs, self.state.players
        if option and self.box.teamwork and len(self.party) > 1:
            paid = min(count, sum([len(players[seat].deck) for seat in self.party]))
            red = red_on_top(self.state, self.party, count)
        else:
            paid = red = 0
            seat = payer(self.state, self.party, option) if option else self.party[0]
            for card in players[seat].deck[-count:]:
                paid += 1
                red += specs[card].red
        if not red:
            return CARD * paid
        _room, spare, cover = self.health()
        hurt = self.harm(red) if red > spare + cover else red * self.harm(1)
        return CARD * (paid - red) + hurt - red * _HAZARD_MISSED

    def _equipped(self, option: Option) -> Points:
        """The abilities with every tool that the option's cost leaves."""
        if option.tools or option.each:
            return plus(self._people, reserves(self.state, self.party, option))
        if self._with_tools is None:
            self._with_tools = plus(self._people, reserves(self.state, self.party, option))
        return self._with_tools

    def building(self) -> list[float]:
        """The worth of each idea that could be built, the best first."""
        if self._building is None:
            self._building = []
            for option in ideas(self.state):
                if (worth := self.option(option)) > 0 and brings_something(self.state, option):
                    self._building.append(worth)
            self._building.sort(reverse=True)
        return self._building

    def outcome(self, option: Option) -> float:
        """An option's loot less its costs, if it succeeds."""
        worth, goods, judged = self._recipes[option]
        priced = self._priced
        for number, good, count in goods:
            if number not in priced:
                priced[number] = self.prices.change(good, count)
            worth += priced[number]
        known = self._phrases
        for number, judge, step in judged:
            if number not in known:
                known[number] = judge(self, option, step)
            worth += known[number]
        return worth

    def option(self, option: Option, miss: float = 0.0) -> float:
        """What trying an option is worth, given what a miss would be."""
        if option.priced and not can_pay(self.state, self.party, option):
            return IMPOSSIBLE
        if not option.tested:
            return self.outcome(option)
        (a, b, c), (x, y, z) = self._people, option.need
        if not option.dice and a >= x and b >= y and c >= z:
            return self.outcome(option)
        d, e, f = self._equipped(option)
        left = a - x, b - y, c - z
        if not option.dice:
            if d >= x and e >= y and f >= z:
                return self.outcome(option) - _tool_cost(left)
            if not self.box.solo:
                return IMPOSSIBLE
        return self._gamble(option, miss, left, (d - x, e - y, f - z))

    def _gamble(self, option: Option, miss: float, left: Points, best: Points) -> float:
        die, dice = self.box.die, option.dice
        calls = callable_dice(self.state, option)
        if not good_rolls(die, best, dice, calls):
            return IMPOSSIBLE
        free, sure = probability(die, left, dice, 0), probability(die, best, dice, 0)
        prize = self.outcome(option) - miss
        hard_won = prize - _tool_cost(left)
        worth = miss + free * prize + (sure - free) * max(0, hard_won)
        if not calls:
            return worth
        called = [
            (probability(die, best, dice, n) - sure) * hard_won
            - (1 - sure) * self.cards(CARDS_PER_CALLED_DIE * n)
            for n in range(1, calls + 1)
        ]
        return worth + max([0.0, *called] if sure else called)

    def card(self, card: str, timing: str = "turn") -> list[tuple[float, Option]]:
        """What each option of a card is worth."""
        spec = self.box.specs[card]
        options = spec.turn_options if timing == "turn" else spec.timed(timing)
        worths, forced = [], []
        miss = 0.0 if spec.kind != "hazard" and timing == "turn" else None
        for option in options:
            if option.negative:
                worth = self.option(option)
                forced.append((worth, option))
                miss = worth if miss is None or worth > miss else miss
        for option in options:
            if not option.negative:
                worths.append((self.option(option, miss or 0.0), option))
        return worths + forced

    def best(self, card: str) -> float:
        """What a card is worth when it is revealed, ignoring it included."""
        spec = self.box.specs[card]
        if spec.goes_to:
            return 3.0 if spec.kind != "hazard" else -3.0
        if spec.kind != "hazard":
            best = 0.0
            for option in spec.turn_options:
                worth = self.option(option)
                if worth > best:
                    best = worth
            return best
        worths = [worth for worth, _ in self.card(card)]
        for tool in self.box.charms:
            for seat in self.party:
                if tool in self.state.players[seat].tools:
                    worths.append(self.prices.change(tool, -1))
        return max(worths)

    def borrowed(self) -> list[tuple[float, Option]]:
        """What each option is worth that a lasting card offers in place of the revealed one's."""
        return [(self.option(o), o) for o in borrowed_options(self.state, self.party)]

    def turn(self) -> float:
        """The best that can be done with the acting group's revealed card."""
        best = self.best(self.state.players[self.party[0]].revealed[-1])
        for worth, _ in self.borrowed() if self.box.has_loans else ():
            best = max(best, worth)
        return best


@lru_cache(maxsize=1 << 12)
def _tool_cost(left: Points) -> float:
    """Tools come in twos, so an odd point costs a whole one."""
    return _POINT * max(2, sum([2 * ((1 - gap) // 2) for gap in left if gap < 0]))
