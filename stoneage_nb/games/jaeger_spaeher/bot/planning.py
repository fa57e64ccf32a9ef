"""How the basic bot values things, and plans what its members should bring home."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from stoneage_nb.core.moves import View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HOLY, WHERE
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, MEMBERS, ROOM

NEW_MEMBER_COST = 0.05
"""Makes a plan prefer members who are out already."""


class Site:
    """A place as the planner sees it: what is free, our members on it, and room for more."""

    __slots__ = ("card", "covers", "free", "gifts", "key", "kind", "ours", "room", "theirs")

    def __init__(self, box: JaegerBox, place: View, seat: int) -> None:
        design = box.designs[place["card"]]
        covered, members = place["covered"], place["members"]
        self.key: str = place["key"]
        self.card: str = place["card"]
        self.kind = design.kind
        self.free = [field for i, field in enumerate(design.fields) if i not in covered]
        self.covers = len(covered)
        self.gifts = [step.word for step in design.blessing if step.kind == "bring"]
        self.ours: int = members.count(seat)
        self.theirs = len(members) - self.ours
        self.room = ROOM - len(members)


class Goal(NamedTuple):
    """Something worth fetching: an item, a meal, growth or a blessing, by its name."""

    value: float
    name: str
    needs: tuple[str, ...]


class Errand(NamedTuple):
    site: Site
    resource: str
    goal: str
    new: bool
    """Whether the member has still to be placed."""


class Plan(NamedTuple):
    value: float
    goals: list[str]
    errands: list[Errand]


MEAL, GROWTH, BLESSING = "a meal", "growth", "a blessing"


class Outlook:
    """One seat's position, with what each effect is worth to it, in points."""

    def __init__(self, box: JaegerBox, view: View, seat: int) -> None:
        self.box, self.view, self.seat = box, view, seat
        self.me = me = view["players"][seat]
        self.rival = view["players"][1 - seat]
        self.sites = [Site(box, place, seat) for place in view["places"]]
        to_go = box.target - max(me["score"], self.rival["score"])
        self.future = max(0.0, min(1.0, to_go / 12))
        """From 1 early on to 0 at the end: how much an investment can still pay back."""
        self.hunger: int = me["hunger"]
        blocked = self.hunger > FIT_TO_FINISH and me["score"] + 4 >= box.target
        self.meal: float = 1.1 + 0.25 * min(self.hunger, 8) + blocked
        """Hunger left over costs a point at every sunset, so a meal is worth more than one."""
        self.can_feed_more = me["workers"] + max(0, self.hunger - 2) < MEMBERS - box.survival
        self._goals: list[Goal] | None = None

    def worth(self, steps: Iterable[Instruction]) -> float:
        """What effects are worth, leaving aside the trips that they allow."""
        me, total = self.me, 0.0
        for step in steps:
            kind, n = step.kind, step.n
            if kind == "points":
                total += n
            elif kind == "feed":
                total += min(n, self.hunger) * self.meal * 0.95
            elif kind == "hunger" or (kind == "hungrier" and self.hunger):
                starving = self.hunger + n >= self.box.hunger_limit
                total -= n * 0.7 * self.meal + 2 * starving
            elif kind == "draw":
                total += n * max(0.05, 1.5 - 0.3 * me["item_count"])
            elif kind == "raid":
                total += 0.8 * n
            elif kind == "join" and me["board"]:
                total += 0.5 + 2.5 * self.future if self.can_feed_more else -1
            elif kind == "grow" and me["reserve"] and self.can_feed_more:
                total += (2.2 if me["board"] == 0 else 0.8) * self.future
            elif kind == "trade" and len(me["built"]) >= n:
                total += 0.9 * step.m
            elif kind == "uncover":
                total += 0.15 * sum(min(n, s.covers) for s in self.sites if s.kind == step.word)
            elif kind == "place":
                total += 0.2 * n
        return total

    def goals(self) -> list[Goal]:
        """The best value for each member first."""
        if self._goals is None:
            designs = self.box.designs
            goals = [
                Goal(self.worth(designs[item].effect) + 0.3, item, designs[item].cost)
                for item in self.me["items"]
            ]
            goals += [Goal(self.meal, MEAL, ("meat",))] * min(self.hunger, MEMBERS)
            goals.append(Goal(self.worth([Instruction("grow", 1)]), GROWTH, ("fur", "fur")))
            for site in self.sites:
                if site.kind == HOLY and designs[site.card].blessing:
                    goals += self._blessings(site)
            self._goals = sorted(
                (goal for goal in goals if goal.value > 0.1), key=lambda g: -g.value / len(g.needs)
            )
        return self._goals

    def _blessings(self, site: Site) -> list[Goal]:
        effect = self.box.designs[site.card].effect
        useful = {"feed": self.hunger, "trade": len(self.me["built"])}
        times = useful.get(effect[0].kind, 1)
        # Being sent straight back counts for nothing, or the bot would pray here for ever.
        gains = [step for step in effect if HOLY not in WHERE.get(step.word, ())]
        return [Goal(0.9 * self.worth(gains), BLESSING, (site.key,))] * min(times, ROOM)

    def plan(
        self,
        new: int = 0,
        allowed: Sequence[Site] = (),
        haul: Sequence[str] = (),
        callable_members: int = MEMBERS,
    ) -> Plan:
        """A good use of the members who are out, and of `new` more on the `allowed` sites."""
        sites = [site for site in self.sites if site.ours or (new and site in allowed)]
        reach = min(callable_members, new + sum(site.ours for site in sites)) + len(haul)
        on_offer = {*haul, *(r for site in sites for r in (*site.free, *site.gifts, site.key))}
        goals = [
            goal
            for goal in self.goals()
            if len(goal.needs) <= reach and on_offer.issuperset(goal.needs)
        ]
        best = Plan(0.0, [], [])
        # Greedy by value a member, but each item also gets a try at going first.
        for first in [None, *(goal for goal in goals[1:] if len(goal.needs) > 1)]:
            trip = _Trip(self, sites, new, allowed, haul, callable_members)
            if first is None or trip.pursue(first):
                for goal in goals:
                    if goal is not first:
                        trip.pursue(goal)
                if trip.value > best.value:
                    best = Plan(trip.value, trip.goals, trip.errands)
        return best


class _Trip:
    """A plan in the making."""

    def __init__(
        self,
        outlook: Outlook,
        sites: Sequence[Site],
        new: int,
        allowed: Sequence[Site],
        haul: Sequence[str],
        callable_members: int,
    ) -> None:
        self.outlook, self.sites, self.allowed = outlook, sites, allowed
        self.new, self.members, self.haul = new, callable_members, list(haul)
        self.value = 0.0
        self.goals: list[str] = []
        self.errands: list[Errand] = []

    def pursue(self, goal: Goal) -> bool:
        haul, missing = self.haul[:], []
        for resource in goal.needs:
            if resource in haul:
                haul.remove(resource)
            else:
                missing.append(resource)
        if len(self.errands) + len(missing) > self.members or not self._staff(missing, goal.name):
            return False
        self.haul = haul
        self.value += goal.value
        self.goals.append(goal.name)
        return True

    def _staff(self, missing: Sequence[str], goal: str) -> bool:
        """Finds a member for each resource, backing up when an early choice blocks a later one."""
        if not missing:
            return True
        resource = missing[0]
        for new in (False, True) if self.new else (False,):
            for site in self.sites:
                if self._can_fetch(site, resource, new):
                    self.errands.append(Errand(site, resource, goal, new))
                    self.new -= new
                    if self._staff(missing[1:], goal):
                        self.value -= self._price(site, resource, new)
                        return True
                    self.new += new
                    self.errands.pop()
        return False

    def _can_fetch(self, site: Site, resource: str, new: bool) -> bool:
        stock = (
            ROOM if resource in site.gifts or resource == site.key else site.free.count(resource)
        )
        if not stock or (new and site not in self.allowed):
            return False
        hands = site.room if new else site.ours
        for errand in self.errands:
            if errand.site is site:
                hands -= errand.new == new
                stock -= errand.resource == resource
        return hands > 0 and stock > 0

    def _price(self, site: Site, resource: str, new: bool) -> float:
        price: float = NEW_MEMBER_COST * new * (1 + site.theirs)
        if resource in site.gifts:
            price -= min(0.0, self.outlook.worth(self.outlook.box.designs[site.card].effect))
        return price
