"""How the basic bot plans what its members should bring home."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from stoneage_nb.games.jaeger_spaeher.bot.sketch import Sketch
from stoneage_nb.games.jaeger_spaeher.bot.values import (
    BLESSING,
    FAR,
    SPARE_BITS,
    Goal,
    Situation,
    goal_of,
    situation,
    tally,
)
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import CALLING_HOME, HOLY, WHERE
from stoneage_nb.games.jaeger_spaeher.cards.designs import Design, Instruction
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, MEMBERS, ROOM

NEW_MEMBER_COST = 0.05
"""Makes a plan prefer members who are out already."""
_RANK = attrgetter("rank")


class Site:
    """A place as the planner sees it. Equal places share one, so it is never changed."""

    __slots__ = (
        "acts_unasked",
        "blesses",
        "design",
        "free",
        "gifts",
        "in_reach",
        "key",
        "kind",
        "left",
        "ours",
        "room",
        "stock",
        "tally",
        "theirs",
    )

    def __init__(self, design: Design, key: str, ours: int, members: int, *covered: int) -> None:
        self.design = design
        self.key, self.kind = key, design.kind
        self.blesses = bool(design.blessing)
        self.acts_unasked = design.kind == HOLY and not design.blessing
        """Once members are called home, what such a place gives is in the haul already."""
        self.ours, self.theirs, self.room = ours, members - ours, ROOM - members
        self.free = [field for i, field in enumerate(design.fields) if i not in covered]
        self.left = len(self.free)
        self.gifts = [step.word for step in design.effect if step.kind == "bring"]
        offered = self.free + self.gifts * (1 if design.when == CALLING_HOME else ROOM)
        self.stock = {resource: offered.count(resource) for resource in offered}
        """How many of each thing can be fetched. A blessing goes by the place's key."""
        if design.blessing:
            self.stock[key] = ROOM
        self.tally = tally(*offered)
        self.in_reach = sum([tally(one) * min(n, ours) for one, n in self.stock.items()])
        """The tally of what our members there could choose from."""


_site = lru_cache(maxsize=8192)(Site)


class Errand(Struct, gc=False):
    site: Site
    resource: str
    goal: str
    new: bool
    """Whether the member has still to be placed."""


class Plan(Struct, gc=False):
    value: float
    goals: list[str]
    errands: list[Errand]


NOTHING = Plan(0.0, [], [])


def situation_of(sketch: Sketch) -> Situation:
    box, me, rival_score = sketch.box, sketch.me, sketch.rival_score
    score, hunger, items, built = me.score, me.hunger, len(me.items), len(me.built)
    stages = (box.target + 1 - (score if score > rival_score else rival_score)) // 3
    return situation(
        box.hunger_limit,
        box.survival,
        FAR if stages > FAR else stages if stages > 0 else 0,
        hunger > FIT_TO_FINISH and score + 4 >= box.target,
        hunger,
        me.reserve,
        me.board,
        items if items < 5 else 5,
        built if built < 2 else 2,
    )


@lru_cache(maxsize=32)
def _goals(box: JaegerBox, now: Situation, *items: str) -> list[Goal]:
    goals = []
    for item in items:
        design = box.designs[item]
        if (value := now.worth(design.effect) + 0.3) > 0.1:
            goals.append(goal_of(value, item, design.cost))
    goals += now.upkeep
    goals.sort(key=_RANK)
    return goals


@lru_cache(maxsize=4096)
def _blessings(now: Situation, site: Site, regrowth: float) -> list[Goal]:
    effect = site.design.blessing
    times = {"feed": now.hunger, "trade": now.built}.get(effect[0].kind, 1)
    # Being sent straight back counts for nothing, or the bot would pray here for ever.
    gains = [step for step in effect if HOLY not in WHERE.get(step.word, ())]
    value = 0.9 * (now.worth(gains) + regrowth)
    return [goal_of(value, BLESSING, (site.key,))] * min(times, ROOM) if value > 0.1 else []


class Outlook:
    """One seat's position, with what each thing is worth to it."""

    __slots__ = ("_trips", "box", "goals", "manned", "me", "now", "sites", "sketch")

    def __init__(self, sketch: Sketch, manned_only: bool = False) -> None:
        box, seat = sketch.box, sketch.seat
        self.box, self.me, self.sketch = box, sketch.me, sketch
        self.now = situation_of(sketch)
        self.goals = _goals(box, self.now, *sketch.me.items)
        """The best value for each member first, without the blessings."""
        self._trips: dict[tuple[int, str], Plan] = {}
        self.sites: list[Site] = []
        self.manned: list[Site] = []
        for place in sketch.places:
            members = place.members
            ours = members.count(seat) if members else 0
            if ours or not manned_only:
                site = _site(box.designs[place.card], place.key, ours, len(members), *place.covered)
                self.sites.append(site)
                if ours and not (sketch.called_home and site.acts_unasked):
                    self.manned.append(site)

    def regrowth(self, steps: Sequence[Instruction]) -> float:
        """What the fields are worth that these steps uncover."""
        return 0.15 * sum(
            [
                min(step.n, len(place.covered))
                for step in steps
                if step.kind == "uncover"
                for place in self.sketch.places
                if self.box.designs[place.card].kind == step.word
            ]
        )

    def trip(self, new: int, where: str) -> Plan:
        """The plan with `new` more members, placed as a word for placing allows."""
        if plan := self._trips.get((new, where)):
            return plan
        sites, sketch = self.sites, self.sketch
        if where == "there":
            sites = [site for site in sites if site.key == sketch.opened]
        elif where != "anywhere":
            sites = [site for site in sites if site.kind in WHERE[where]]
        if sketch.called_home:
            sites = [site for site in sites if not site.acts_unasked]
        plan = self._trips[new, where] = self.plan(new, [site for site in sites if site.room])
        return plan

    def plan(
        self,
        new: int = 0,
        vacant: Sequence[Site] = (),
        haul: Sequence[str] = (),
        callable_members: int = MEMBERS,
    ) -> Plan:
        """A good use of the members who are out, and of `new` more on the `vacant` sites."""
        members, blessed = new, False
        on_offer = SPARE_BITS + tally(*haul) if haul else SPARE_BITS
        for site in self.manned:
            members += site.ours
            on_offer += site.in_reach
            blessed |= site.blesses
        for site in vacant:
            on_offer += site.tally - site.in_reach
            blessed |= site.blesses
        if members > callable_members:
            members = callable_members
        reach, goals = members + len(haul), []
        for goal in self.goals:
            if goal.size <= reach and (on_offer - goal.tally) & SPARE_BITS == SPARE_BITS:
                goals.append(goal)
        if blessed and reach:
            for site in self.sites:
                if site.blesses and (site.ours or site in vacant):
                    design = site.design
                    regrowth = self.regrowth(design.effect) if "uncover" in design.verbs else 0
                    goals += _blessings(self.now, site, regrowth)
            goals.sort(key=_RANK)
        if not goals:
            return NOTHING
        return _best_trip((self.now, self.manned, vacant, new, members, haul), goals, reach)


_Crew = tuple[Situation, Sequence[Site], Sequence[Site], int, int, Sequence[str]]


def _best_trip(crew: _Crew, goals: list[Goal], reach: int) -> Plan:
    """Greedy by value a member, but each item that this leaves out gets a try at going first."""
    best = greedy = _Trip(*crew).pursue(goals)
    first = goals[0]
    for goal in goals:
        if goal.size == 1 or goal is first or goal.name in greedy.goals:
            continue
        # No member left over can do better than at the first goal's rate.
        if goal.value + (reach - goal.size) * first.value / first.size >= best.value:
            others = goals.copy()
            others.remove(goal)
            plan = _Trip(*crew).pursue([goal, *others])
            if plan.value > best.value:
                best = plan
    return best


class _Trip(Struct, gc=False):
    """A plan in the making."""

    now: Situation
    manned: Sequence[Site]
    vacant: Sequence[Site]
    new: int
    members: int
    haul: Sequence[str]
    price: float = 0.0
    errands: list[Errand] = []

    def pursue(self, goals: Sequence[Goal]) -> Plan:
        value, reached, failed = 0.0, [], None
        for goal in goals:
            missing: Sequence[str] = goal.needs
            haul = self.haul
            if haul:
                haul, missing = _spent(haul, missing)
            elif not self.members:
                break
            if goal is failed or len(missing) > self.members:
                continue
            if missing and not self._staff(missing, goal.name):
                failed = goal
                continue
            self.haul = haul
            self.members -= len(missing)
            value += goal.value
            reached.append(goal.name)
        return Plan(value - self.price, reached, self.errands) if value > self.price else NOTHING

    def _staff(self, missing: Sequence[str], goal: str) -> bool:
        """Finds a member for each resource, backing up when an early choice blocks a later one."""
        resource, rest, errands = missing[0], missing[1:], self.errands
        for new in (False, True) if self.new else (False,):
            for site in self.vacant if new else self.manned:
                if resource not in site.stock:
                    continue
                stock, hands = site.stock[resource], site.room if new else site.ours
                for errand in errands:
                    if errand.site is site:
                        hands -= errand.new == new
                        stock -= errand.resource == resource
                if not (hands and stock):
                    continue
                errands.append(Errand(site, resource, goal, new))
                self.new -= new
                if not rest or self._staff(rest, goal):
                    if new:
                        self.price += NEW_MEMBER_COST * (1 + site.theirs)
                    if resource in site.gifts:
                        self.price -= min(0.0, self.now.worth(site.design.effect))
                    return True
                self.new += new
                errands.pop()
        return False


def _spent(haul: Sequence[str], needs: Sequence[str]) -> tuple[list[str], list[str]]:
    """What is left of a haul, and of the needs that it is spent on."""
    left, missing = list(haul), []
    for resource in needs:
        if resource in left:
            left.remove(resource)
        else:
            missing.append(resource)
    return left, missing
