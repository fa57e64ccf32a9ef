"""What options and cards are worth to some groups that act together."""

from functools import lru_cache

from msgspec import Struct

from stoneage_nb.games.paleo.bot.judges import JUDGES, READ_THE_OPTION, Judge, lasting_worth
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


class _Recipe(Struct, frozen=True):
    """How to work out what an option is worth. Phrases that are worth the same share a number."""

    fixed: float
    goods: list[tuple[int, str, int]]
    """What it adds to the tribe's stock, or takes from it, whoever acts."""
    judged: list[tuple[int, Judge, Clause]]
    """Its other phrases."""


@lru_cache(maxsize=32)
def _recipes(box: PaleoBox) -> tuple[dict[Option, _Recipe], list[float | None]]:
    """Each option's recipe, and by number the worth of each phrase that no position changes."""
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
    return recipes, [own and lasting_worth(box, own, step) for step, own in numbers]


class Appraiser:
    """One party's view of one position. It works nothing out twice."""

    def __init__(self, prices: Prices, party: Party) -> None:
        state = prices.state
        self.prices: Prices = prices
        self.party: Party = party
        self.state: PaleoState = state
        self.box: PaleoBox = state.box
        self._recipes, known = _recipes(state.box)
        self._phrases = known.copy()
        if not prices.priced:
            prices.priced = known.copy()
        self._priced = prices.priced
        self._people = abilities(state, party)
        if self.box.solo:
            self._people = plus(self._people, called_points(state))
        self._with_tools: Points | None = None
        self._health: tuple[int, int, int] | None = None
        self._building: list[float] | None = None
        self._holders: list[Laid] | None = None
        self._revealed: dict[Option, float] | None = None

    def holders(self) -> list[Laid]:
        """The cards within reach that loot may be put on."""
        if self._holders is None:
            holders = self.box.holders
            self._holders = [x for x in within_reach(self.state, self.party) if x.card in holders]
        return self._holders

    def _count_hearts(self) -> tuple[int, int, int]:
        """The most hearts that one card has left, those of all, and the wounds that tools ward."""
        specs, wards = self.box.specs, self.box.wards
        room = spare = cover = 0
        for seat in self.party:
            group = self.state.players[seat]
            for laid in group.people + group.kept if group.kept else group.people:
                left = specs[laid.card].hearts - laid.wounds
                spare += left
                if left > room:
                    room = left
            for tool in group.tools:
                if tool in wards:
                    cover += wards[tool]
        self._health = room, spare, cover
        return self._health

    def harm(self, wounds: int) -> float:
        """The cost of one harm, put where it hurts least."""
        room, spare, cover = self._health or self._count_hearts()
        if wounds > room + cover:
            return self.prices.skull + 4
        return wounds * (WOUND + (1.5 if spare - wounds < 2 else 0.5 if spare - wounds < 4 else 0))

    def cards(self, count: int, option: Option | None = None) -> float:
        """The cost of losing cards, or paying an option's: the time, and a wound for each red."""
        state, party = self.state, self.party
        if option and self.box.teamwork and len(party) > 1:
            paid = min(count, sum([len(state.players[seat].deck) for seat in party]))
            red = red_on_top(state, party, count)
        else:
            top = state.players[payer(state, party, option) if option else party[0]].deck[-count:]
            paid, red, red_cards = len(top), 0, self.box.red_cards
            for card in top:
                if card in red_cards:
                    red += 1
        if not red:
            return CARD * paid
        _room, spare, cover = self._health or self._count_hearts()
        hurt = self.harm(red) if red > spare + cover else red * self.harm(1)
        return CARD * (paid - red) + hurt - red * _HAZARD_MISSED

    def _equipped(self, option: Option) -> Points:
        """The abilities with every tool that the option's cost leaves."""
        points = plus(self._people, reserves(self.state, self.party, option))
        if not option.tools and not option.each:
            self._with_tools = points
        return points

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
        recipe, priced, known = self._recipes[option], self._priced, self._phrases
        worth = recipe.fixed
        for number, good, count in recipe.goods:
            if (part := priced[number]) is None:
                part = priced[number] = self.prices.change(good, count)
            worth += part
        for number, judge, step in recipe.judged:
            if (part := known[number]) is None:
                part = known[number] = judge(self, option, step)
            worth += part
        return worth

    def option(self, option: Option, miss: float = 0.0) -> float:
        """What trying an option is worth, given what a miss would be."""
        if option.priced and not can_pay(self.state, self.party, option):
            return IMPOSSIBLE
        if not option.tested:
            return self.outcome(option)
        a, b, c = self._people
        x, y, z = option.need
        if a >= x and b >= y and c >= z and not option.dice:
            return self.outcome(option)
        equipped = None if option.tools or option.each else self._with_tools
        d, e, f = equipped or self._equipped(option)
        if not option.dice:
            if d >= x and e >= y and f >= z:
                return self.outcome(option) - _tool_cost(a - x, b - y, c - z)
            if not self.box.solo:
                return IMPOSSIBLE
        return self._gamble(option, miss, (a - x, b - y, c - z), (d - x, e - y, f - z))

    def _gamble(self, option: Option, miss: float, left: Points, best: Points) -> float:
        die, dice = self.box.die, option.dice
        calls = callable_dice(self.state, option)
        if not good_rolls(die, best, dice, calls):
            return IMPOSSIBLE
        free, sure = probability(die, left, dice, 0), probability(die, best, dice, 0)
        prize = self.outcome(option) - miss
        hard_won = prize - _tool_cost(*left)
        worth = miss + free * prize + (sure - free) * max(0, hard_won)
        if not calls:
            return worth
        called = [
            (probability(die, best, dice, n) - sure) * hard_won
            - (1 - sure) * self.cards(CARDS_PER_CALLED_DIE * n)
            for n in range(1, calls + 1)
        ]
        return worth + max([0.0, *called] if sure else called)

    def card(self, card: str, timing: str = "turn") -> dict[Option, float]:
        """What each option of a card is worth, the negative ones first."""
        spec = self.box.specs[card]
        options = spec.turn_options if timing == "turn" else spec.timed(timing)
        worths = {}
        miss = 0.0 if spec.kind != "hazard" and timing == "turn" else None
        for option in options:
            if option.negative:
                worth = worths[option] = self.option(option)
                if miss is None or worth > miss:
                    miss = worth
        for option in options:
            if not option.negative:
                worths[option] = self.option(option, miss or 0.0)
        return worths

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
        return self._way_out(self.card(card))

    def _way_out(self, worths: dict[Option, float]) -> float:
        """What the best of a hazard's options is worth, or a charm against it."""
        best = max(worths.values())
        for tool in self.box.charms:
            for seat in self.party:
                if tool in self.state.players[seat].tools:
                    best = max(best, self.prices.change(tool, -1))
        return best

    def revealed(self) -> dict[Option, float]:
        """What each option of the acting group's revealed card is worth."""
        if self._revealed is None:
            self._revealed = self.card(self.state.players[self.party[0]].revealed[-1])
        return self._revealed

    def borrowed(self) -> dict[Option, float]:
        """What each option is worth that a lasting card offers in place of the revealed one's."""
        return {option: self.option(option) for option in borrowed_options(self.state, self.party)}

    def turn(self) -> float:
        """The best that can be done with the acting group's revealed card."""
        spec = self.box.specs[self.state.players[self.party[0]].revealed[-1]]
        if spec.kind == "hazard" and not spec.goes_to:
            best = self._way_out(self.revealed())
        elif spec.goes_to or spec.has_negative:
            best = self.best(spec.name)
        else:
            best = 0.0
            for worth in self.revealed().values():
                if worth > best:
                    best = worth
        return max([best, *self.borrowed().values()]) if self.box.has_loans else best


@lru_cache(maxsize=1 << 12)
def _tool_cost(*left: int) -> float:
    """Tools come in twos, so an odd point costs a whole one."""
    return _POINT * max(2, sum([2 * ((1 - gap) // 2) for gap in left if gap < 0]))
