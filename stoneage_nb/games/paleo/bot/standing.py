"""How well off the tribe is between two rounds, as features for the strong bot's weights.

They read only what all players see. A card without a weight of its own, as in a new module, still
counts towards the danger of the night and the hope of a victory token.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from stoneage_nb.core.guide import Features
from stoneage_nb.games.paleo.bot.prices import as_usual
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option, Points, Price
from stoneage_nb.games.paleo.cards.terms import TERMS
from stoneage_nb.games.paleo.state import Laid, PaleoState

_TOOL = 2.5
"""How many resources a missing tool counts for."""
_DEED = 6
"""The same for a card that has yet to be destroyed."""
_CARDS_FOR_A_RESOURCE = 4
"""With this many cards left today for each missing resource, the tribe has even chances."""
_FITNESS = (
    *("people", "hearts", "frail", "exposed", "strength", "perception", "dexterity"),
    *("time up to 10", "spare food up to 7", "spare wood up to 7"),
)
"""What may count for more, or less, in a hunt."""


class Demand(NamedTuple):
    """What an option asks for."""

    option: Option
    goods: Price
    tokens: Price
    deeds: Price

    def shortage(self, state: PaleoState, stock: Mapping[str, int], laid: Laid | None) -> float:
        """What is missing, counted in resources."""
        short = 0.0
        for good, count in self.goods:
            if (missing := count - stock.get(good, 0)) > 0:
                short += missing if good in RESOURCES else _TOOL * missing
        for good, count in self.tokens:
            if (missing := count - (laid.tokens.count(good) if laid else 0)) > 0:
                short += missing if good in RESOURCES else _TOOL * missing
        for tag, count in self.deeds:
            done = sum([tag in state.box.specs[card].tags for card in state.graveyard])
            short += _DEED * max(0, count - done)
        return short


def _demand(option: Option) -> Demand:
    tokens = [(step.what, step.n) for step in option.said if step.kind in ("pay-stock", "stocked")]
    deeds = [(step.what, step.n) for step in option.said if step.kind == "destroyed"]
    return Demand(option, option.goods(), tuple(tokens), tuple(deeds))


@lru_cache(maxsize=32)
def _night_demands(box: PaleoBox) -> dict[str, list[Demand]]:
    ways = {card: box.specs[card].timed("night") for card in box.moon_cards}
    return {card: [_demand(o) for o in options if not o.negative] for card, options in ways.items()}


@lru_cache(maxsize=32)
def _quests(box: PaleoBox) -> list[Demand]:
    """The options that bring victory nearer."""
    return [
        _demand(option)
        for card in box.in_game
        for option in box.specs[card].options
        if any(TERMS[step.kind].decisive or step.kind == "secret" for step in option.effects)
    ]


def features(state: PaleoState, seat: int) -> Features:
    return Standing(state).found


class Standing:
    def __init__(self, state: PaleoState) -> None:
        self.state, self.box = state, state.box
        box, groups = state.box, state.players
        self.victory, self.skulls = (max(0, count) for count in as_usual(state))
        self.table = {laid.card: laid for laid in state.missions + state.waiting}
        self.stock = Counter([tool for group in groups for tool in group.tools])
        self.stock.update(food=state.food, wood=state.wood, stone=state.stone)
        self.backs = Counter([box.back[card] for group in groups for card in group.deck])
        self.red = sum([count for back, count in self.backs.items() if back.startswith("red")])
        self.time = self.backs.total() - self.red
        """The cards with which something can still be done today."""
        self.found: dict[str, float] = dict.fromkeys(box.variants, 1.0)
        self.found[f"{box.seats} groups"] = 1

        mouths, abilities = self._people()
        spare, danger = self._night(mouths)
        hope = self._hope(abilities)
        self._cards()
        self._goods(spare)
        main = {
            "in play": 1,
            "hope": hope,
            "danger": danger,
            "people": mouths / 2,
            "time": self.time / 20,
            **{good: spare[good] / 4 for good in RESOURCES},
        }
        found = self.found
        for module in box.modules:
            for name, value in main.items():
                found[f"module {module}: {name}"] = value
        for number, share in _between(min(danger, 6)):
            found[f"danger {number}"] = share
        found[f"{self.skulls} skulls"] = 1
        if "painting-unlocks" in box.traits:
            self._hunt(hope, danger)
            return
        found[f"{self.victory} victory tokens"] = 1
        for number, share in _between(min(hope, 6)):
            found[f"hope {number}"] = share
        for number, share in _between(min(danger, 6)):
            found[f"danger {number}, by hope"] = share * hope / 5
        for name, value in main.items():
            found[f"{name}, by hope"] = value * hope / 5

    def _hunt(self, hope: float, danger: float) -> None:
        """Where the painting only begins a hunt, each of the two stages is weighed apart."""
        specs, found = self.box.specs, self.found
        stage = "painting"
        for card, laid in self.table.items():
            if "quarry" in specs[card].traits:
                stage = "hunt"
                found[f"hunt: {specs[card].hearts - laid.wounds} hearts left"] = 1
                found["hunt: wounds"] = laid.wounds
                found["hunt: wounds, by danger"] = laid.wounds * danger / 8
        found[f"{stage}: victory tokens"] = self.victory
        found[f"{stage}: {self.victory} victory tokens"] = 1
        found[f"{stage}: hope"], found[f"{stage}: danger"] = hope - self.victory, danger
        found[f"{stage}: skulls"], found[f"{stage}: {self.skulls} skulls"] = self.skulls, 1
        for name in _FITNESS:
            found[f"{stage}: {name}"] = found[name]

    def _people(self) -> tuple[int, Points]:
        """Returns how many there are, and their abilities together."""
        box, found = self.box, self.found
        mouths = hearts = wounds = weak = lone = 0
        frail = exposed = handy = 0.0
        total = [0, 0, 0]
        for group in self.state.players:
            own, rooms = [0, 0, 0], [0]
            for laid in group.people + group.kept:
                spec = box.specs[laid.card]
                own = [have + more for have, more in zip(own, spec.points, strict=True)]
                rooms.append(spec.hearts - laid.wounds)
                wounds += laid.wounds
                if spec.deck != "people":
                    self.table[laid.card] = laid
            mouths += len(group.people)
            hearts += sum(rooms)
            weak += rooms.count(0) - 1
            lone += len(group.people) < 2
            cover = sum([box.wards.get(tool, 0) for tool in group.tools])
            safe = 1 + any(tool in box.charms for tool in group.tools)
            frail += 0.5 ** (max(rooms) + cover) / safe
            exposed += 0.7 ** (sum(rooms) + cover)
            handy += sum([min(points, 3) for points in own])
            total = [have + more for have, more in zip(total, own, strict=True)]
        threat = min(self.red, 8) / 8
        found |= {"people": mouths, "people over 5": max(0, mouths - 5), "lone people": lone}
        found |= {"hearts": hearts / 4, "wounds": wounds / 4, "people at death's door": weak}
        found |= {"frail": 4 * frail, "frail, by red cards": 4 * frail * threat}
        found |= {"exposed": 4 * exposed, "exposed, by red cards": 4 * exposed * threat}
        found["all-round groups"] = handy / 2 / box.seats
        for name, points in zip(("strength", "perception", "dexterity"), total, strict=True):
            found[name], found[f"{name} up to 4"] = points / 2, min(points, 4) / 2
        return mouths, (total[0], total[1], total[2])

    def _night(self, mouths: int) -> tuple[Counter[str], float]:
        """Returns the goods that tonight leaves over, and the skulls to expect by morning."""
        state, found, spare = self.state, self.found, self.stock.copy()
        hungry = max(0, mouths - state.food)
        spare["food"] -= mouths - hungry
        danger = self.skulls + hungry * self._risk("the meal", hungry)
        unmet = []
        for card, demands in _night_demands(self.box).items():
            if demands and (laid := self.table.get(card)):
                shortages = [demand.shortage(state, spare, laid) for demand in demands]
                short = min(shortages)
                for good, count in demands[shortages.index(short)].goods:
                    spare[good] = max(0, spare[good] - count)
                danger += (risk := self._risk(card, short))
                unmet += [(card, risk)] if short else []
        for card, risk in unmet:  # What is missing may be built.
            found[f"{card}: risk, by homes"] = risk * min(self.backs["home"], 2)
            found[f"{card}: risk, by wood"] = risk * min(state.wood, 3) * (self.backs["home"] > 0)
        return spare, danger

    def _risk(self, need: str, short: float) -> float:
        """A rough chance that a need of the night will not be met."""
        if not short:
            return 0.0
        risk = short**2 / (short**2 + (self.time / _CARDS_FOR_A_RESOURCE) ** 2)
        self.found[f"{need}: risk"] = risk
        for number, share in _between(min(2, (self.time / 10) ** 0.5)):
            self.found[f"{need}: unmet, time {number}"] = share
            self.found[f"{need}: shortage, time {number}"] = share * min(short, 8) / 3
        return risk

    def _hope(self, abilities: Points) -> float:
        """The victory tokens, and a part of each one that is within reach."""
        state, box, found = self.state, self.box, self.found
        reach = list(abilities)
        for tool, count in self.stock.items():
            if points := box.tool_points.get(tool):
                reach = [have + count * more for have, more in zip(reach, points, strict=True)]
        hope = float(self.victory)
        spent = Counter([box.back[card] for card in state.face_down])
        for quest in _quests(box):
            card, need = quest.option.card, quest.option.need
            copies, today = self._whereabouts(card, spent)
            if not copies:
                continue
            short = quest.shortage(state, self.stock, self.table.get(card))
            lacking = sum([max(0, n - have) for n, have in zip(need, reach, strict=True)])
            dear = sum([max(0, n - have) for n, have in zip(need, abilities, strict=True)])
            ready = 0.6 ** (short / (1 + len(quest.tokens)) + lacking) * 0.9**dear
            today *= min(1, self.time / (1 + 2 * quest.option.cards))
            found[f"{card}: left"], found[f"{card}: ready"] = copies, ready
            found[f"{card}: today"], found[f"{card}: ready today"] = today, ready * today
            if quest.tokens:
                found[f"{card}: shortage"] = short / 4
            hope += ready * (0.15 + 0.3 * today)
        return hope

    def _whereabouts(self, card: str, spent: Counter[str]) -> tuple[int, float]:
        """How many copies of a card are in use, and how many of those may yet be met today."""
        state, box = self.state, self.box
        if card in self.table:
            return 1, 1.0
        if card in state.workbench:
            return 1, min(self.backs["home"], 2) / 2
        shown = state.face_up.count(card)
        if box.origin[card] not in ("dealt", "secrets"):
            copies = shown + state.strays.count(card)
        else:
            copies = box.in_game[card] - state.graveyard.count(card) - state.secrets.count(card)
        ahead = self.backs.get(back := box.back[card], 0)
        return copies, ahead and (copies - shown) * ahead / (ahead + spent.get(back, 0))

    def _cards(self) -> None:
        state, box, found = self.state, self.box, self.found
        for back, count in self.backs.items():
            name = f"{back.split()[0]} backs"
            found[name] = found.get(name, 0) + count / 4
        for card in state.graveyard:
            name = f"{card}: destroyed"
            found[name] = found.get(name, 0) + 0.5
        for card in (*state.workbench, *self.table):
            found[f"{card}: in play"] = 1
        decks = [group.deck for group in state.players]
        found["dreams to come"] = len(state.dream_deck) / 2
        found["ideas to come"] = len(state.idea_deck) / 2
        found["red on top"] = sum([box.specs[c].red for deck in decks for c in deck[-3:]]) / 2
        found["shortest deck"] = min(12, *map(len, decks)) / 6
        found["time up to 10"] = min(self.time, 10) / 5

    def _goods(self, spare: Counter[str]) -> None:
        found = self.found
        for good, count in spare.items():
            if good in RESOURCES:
                found[f"spare {good}"] = count / 4
                found[f"spare {good} up to 3"] = min(count, 3) / 2
                found[f"spare {good} up to 7"] = min(count, 7) / 4
                found[f"spare {good}, by time"] = min(count, 7) / 4 * self.time / 40
            elif count:
                found[f"spare {good}"], found[f"a spare {good}"] = count, 1


def _between(value: float) -> Iterator[tuple[int, float]]:
    """The whole numbers around a value with their shares, so that the weights form a curve."""
    low = int(value)
    yield low, low + 1 - value
    yield low + 1, value - low
