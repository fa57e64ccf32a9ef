"""What options and cards are worth to some groups that act together."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from msgspec import Struct

from stoneage_nb.games.paleo.bot.judges import (
    JUDGES,
    NEVER_GOOD,
    READ_THE_OPTION,
    Judge,
    lasting_worth,
)
from stoneage_nb.games.paleo.bot.prices import CARD, IMPOSSIBLE, WOUND, Prices
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points, Price, Spec
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause, Party
from stoneage_nb.games.paleo.rules.day import borrowed_options
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, good_rolls, probability
from stoneage_nb.games.paleo.rules.effects.loot import brings_something, ideas
from stoneage_nb.games.paleo.rules.needs import (
    callable_dice,
    called_points,
    can_pay,
    payable_cards,
    payer,
    plus,
    reserves,
)
from stoneage_nb.games.paleo.rules.tribe import abilities, tools_held, within_reach
from stoneage_nb.games.paleo.state import Laid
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


class _Book(Struct, frozen=True):
    """The recipes, and lists to copy that have a place for each number's worth."""

    recipes: dict[Option, _Recipe]
    goods: list[float | None]
    judged: list[float | None]
    """Those that no position changes are filled in."""
    promising: dict[Spec, list[Option]]
    """Each card's options that may be worth more than nothing."""


@lru_cache(maxsize=32)
def _book(box: PaleoBox) -> _Book:
    priced: dict[tuple[str, int], int] = {}
    numbers: dict[tuple[Clause, Option | None] | float, int] = {}
    stashed = {good for goods in box.holders.values() for good in goods}
    stashed |= set(RESOURCES) if box.backpack else set()
    recipes = {}
    specs = [box.specs[card] for card in (*box.in_game, *box.known_ideas)]
    for option in (option for spec in specs for option in spec.options):
        fixed, goods, judged = 0.0, [], []
        for step in option.script:
            if step.kind in ("pay", "lose") or (step.kind == "gain" and step.what not in stashed):
                change = step.what, step.n if step.kind == "gain" else -step.n
                goods.append((priced.setdefault(change, len(priced)), *change))
            elif step.kind in JUDGES:
                borrowed = step.kind == "pay-cards" and option.timing == "alternative"
                own = option if borrowed or step.kind in READ_THE_OPTION else None
                worth = lasting_worth(box, option, step)
                number = numbers.setdefault((step, own) if worth is None else worth, len(numbers))
                judged.append((number, JUDGES[step.kind], step))
            else:
                fixed += (box.rules.effects.get(step.kind) or TERMS[step.kind]).worth * (
                    step.n or 1
                )
        recipes[option] = _Recipe(fixed, goods, judged)
    lasting = [None if isinstance(key, tuple) else key for key in numbers]
    promising = {
        spec: [o for o in spec.turn_options if any(s.kind not in NEVER_GOOD for s in o.script)]
        for spec in specs
    }
    return _Book(recipes, [None] * len(priced), lasting, promising)


class Appraiser:
    """One party's view of one position. It works nothing out twice."""

    __slots__ = (
        "_book", "_building", "_deck", "_health", "_holders", "_people", "_phrases", "_priced",
        "_revealed", "_with_tools", "box", "party", "prices", "state",
    )  # fmt: skip

    _people: Points | None
    _with_tools: Points | None
    _health: tuple[int, int, int] | None
    _building: list[float] | None
    _holders: list[Laid] | None
    _revealed: list[float] | None

    def __init__(self, prices: Prices, party: Party) -> None:
        self.prices, self.party = prices, party
        self.state = state = prices.state
        self.box = state.box
        self._book = book = _book(state.box)
        self._phrases = book.judged.copy()
        self._priced = prices.priced = prices.priced or book.goods.copy()
        self._deck = state.players[party[0]].deck
        self._people = self._with_tools = self._health = None
        self._building = self._holders = self._revealed = None

    def _count_abilities(self) -> Points:
        people = abilities(self.state, self.party)
        self._people = plus(people, called_points(self.state)) if self.box.solo else people
        return self._people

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

    def can_bear(self, harms: Sequence[int], paid: Price) -> bool:
        """Whether there are hearts and wards enough for some harms, and for the worst of them."""
        room, spare, cover = self._health or self._count_hearts()
        cover -= sum([self.box.wards.get(tool, 0) * count for tool, count in paid])
        return max(harms, default=0) <= room + cover and sum(harms) <= spare + cover

    def cards(self, count: int, option: Option | None = None) -> float:
        """The cost of losing cards, or paying an option's: the time, and a wound for each red."""
        if option and self.box.teamwork and len(self.party) > 1:
            paid = min(count, payable_cards(self.state, self.party, option))
            return self._paid(paid, red_on_top(self.state, self.party, count))
        if option and option.timing == "alternative":
            top = self.state.players[payer(self.state, self.party, option)].deck[-count:]
        else:
            top = self._deck[-count:]
        red, red_cards = 0, self.box.red_cards
        for card in top:
            if card in red_cards:
                red += 1
        return self._paid(len(top), red) if red else CARD * len(top)

    def _paid(self, paid: int, red: int) -> float:
        if not red:
            return CARD * paid
        _room, spare, cover = self._health or self._count_hearts()
        hurt = self.harm(red) if red > spare + cover else red * self.harm(1)
        return CARD * (paid - red) + hurt - red * _HAZARD_MISSED

    def _equipped(self, people: Points, option: Option) -> Points:
        """The abilities with every tool that the option's cost leaves."""
        points = plus(people, reserves(self.state, self.party, option))
        if not option.tools and not option.each:
            self._with_tools = points
        return points

    def building(self) -> list[float]:
        """The worth of each idea that could be built, the best first."""
        if self._building is None:
            self._building = []
            options = ideas(self.state)
            for place, worth in enumerate(self.weigh(options)):
                if worth > 0 and brings_something(self.state, options[place]):
                    self._building.append(worth)
            self._building.sort(reverse=True)
        return self._building

    def outcome(self, option: Option) -> float:
        """An option's loot less its costs, if it succeeds."""
        recipe = self._book.recipes[option]
        worth = recipe.fixed
        for number, good, count in recipe.goods:
            if (part := self._priced[number]) is None:
                part = self._priced[number] = self.prices.change(good, count)
            worth += part
        for number, judge, step in recipe.judged:
            if (part := self._phrases[number]) is None:
                part = self._phrases[number] = judge(self, option, step)
            worth += part
        return worth

    def weigh(self, options: Iterable[Option], miss: float | None = 0.0) -> list[float]:
        """What trying each option is worth, given what a miss is: with None, its card's way out."""
        state, party, deck, worths = self.state, self.party, len(self._deck), []
        for option in options:
            if (option.beyond_cards or option.cards > deck) and not can_pay(state, party, option):
                worths.append(IMPOSSIBLE)
                continue
            if not option.tested:
                worths.append(self.outcome(option))
                continue
            a, b, c = people = self._people or self._count_abilities()
            x, y, z = option.need
            if a >= x and b >= y and c >= z and not option.dice:
                worths.append(self.outcome(option))
                continue
            equipped = None if option.tools or option.each else self._with_tools
            d, e, f = equipped or self._equipped(people, option)
            if d >= x and e >= y and f >= z and not option.dice:
                worths.append(self.outcome(option) - _tool_cost(a - x, b - y, c - z))
            elif option.dice or self.box.solo:
                left, best = (a - x, b - y, c - z), (d - x, e - y, f - z)
                fallback = self._way_out(option) if miss is None else miss
                worths.append(self._gamble(option, fallback, left, best))
            else:
                worths.append(IMPOSSIBLE)
        return worths

    def option(self, option: Option) -> float:
        return self.weigh((option,))[0]

    def _way_out(self, option: Option) -> float:
        """The best of its card's negative options, or of ignoring the card where that is open."""
        spec = self.box.specs[option.card]
        worths = self.weigh([other for other in spec.timed(option.timing) if other.negative])
        may_ignore = spec.kind != "hazard" and option.timing == "turn"
        return max([0.0, *worths] if may_ignore or not worths else worths)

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
        """What each option of a card is worth."""
        options = self.box.specs[card].timed(timing)
        return dict(zip(options, self.weigh(options, None), strict=True))

    def best(self, spec: Spec) -> float:
        """What a card is worth when it is revealed, ignoring it included."""
        if spec.goes_to:
            return 3.0 if spec.kind != "hazard" else -3.0
        if spec.kind == "hazard":
            return self._least_harm(self.weigh(spec.turn_options, None))
        best = 0.0
        for worth in self.weigh(spec.turn_options):
            if worth > best:
                best = worth
        return best

    def _least_harm(self, worths: list[float]) -> float:
        """The best of a hazard's options, or a charm against it."""
        best = max(worths)
        for tool in self.box.charms:
            if tools_held(self.state, self.party, tool):
                best = max(best, self.prices.change(tool, -1))
        return best

    def at_best(self, spec: Spec) -> float:
        """No less than `best`, and far less work for a hazard: its harm is taken for nothing."""
        if spec.kind != "hazard" or spec.goes_to:
            return self.best(spec)
        options = self._book.promising[spec]
        return max(0.0, *self.weigh(options, None)) if options else 0.0

    def revealed(self) -> list[float]:
        """What each option of the acting group's revealed card is worth."""
        if self._revealed is None:
            spec = self.box.specs[self.state.players[self.party[0]].revealed[-1]]
            self._revealed = self.weigh(spec.turn_options, None)
        return self._revealed

    def borrowed(self) -> list[tuple[Option, float]]:
        """What each option is worth that a lasting card offers in place of the revealed one's."""
        options = borrowed_options(self.state, self.party)
        return [*zip(options, self.weigh(options), strict=True)]

    def turn(self) -> float:
        """The best that can be done with the acting group's revealed card."""
        spec = self.box.specs[self.state.players[self.party[0]].revealed[-1]]
        if spec.kind == "hazard" and not spec.goes_to:
            best = self._least_harm(self.revealed())
        else:
            best = (
                self.best(spec) if spec.goes_to or spec.negatives else max([0.0, *self.revealed()])
            )
        for _option, worth in self.borrowed() if self.box.has_loans else ():
            best = max(best, worth)
        return best


@lru_cache(maxsize=1 << 12)
def _tool_cost(*left: int) -> float:
    """Tools come in twos, so an odd point costs a whole one."""
    return _POINT * max(2, sum([2 * ((1 - gap) // 2) for gap in left if gap < 0]))
