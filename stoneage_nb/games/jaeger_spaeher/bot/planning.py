"""How the basic bot plans what its members should bring home."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter

from msgspec import Struct

from stoneage_nb.core.moves import View
from stoneage_nb.games.jaeger_spaeher.bot.values import (
    BLESSING,
    FAR,
    SPARE_BITS,
    Goal,
    Situation,
    item_goal,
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
        "design",
        "free",
        "gifts",
        "key",
        "kind",
        "ours",
        "room",
        "stock",
        "tally",
        "theirs",
    )

    def __init__(self, design: Design, key: str, ours: int, members: int, *covered: int) -> None:
        self.design = design
        self.key, self.kind = key, design.kind
        self.ours, self.theirs, self.room = ours, members - ours, ROOM - members
        self.free = [field for i, field in enumerate(design.fields) if i not in covered]
        self.gifts = [step.word for step in design.effect if step.kind == "bring"]
        offered = self.free + self.gifts * (1 if design.when == CALLING_HOME else ROOM)
        self.stock = {resource: offered.count(resource) for resource in offered}
        """How many of each thing can be fetched. A blessing goes by the place's key."""
        if design.blessing:
            self.stock[key] = ROOM
        self.tally = tally(*offered)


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


def situation_of(box: JaegerBox, view: View, seat: int) -> Situation:
    me, rival = view["players"][seat], view["players"][1 - seat]
    score, hunger, items, built = me["score"], me["hunger"], me["item_count"], len(me["built"])
    stages = (box.target + 1 - (score if score > rival["score"] else rival["score"])) // 3
    return situation(
        box.hunger_limit,
        box.survival,
        FAR if stages > FAR else stages if stages > 0 else 0,
        hunger > FIT_TO_FINISH and score + 4 >= box.target,
        hunger,
        me["workers"],
        me["board"],
        items if items < 5 else 5,
        built if built < 2 else 2,
    )


@lru_cache(maxsize=256)
def _goals(box: JaegerBox, now: Situation, *items: str) -> list[Goal]:
    goals = [item_goal(now, item, box.designs[item]) for item in items] + now.upkeep
    return sorted([goal for goal in goals if goal.value > 0.1], key=_RANK)


@lru_cache(maxsize=4096)
def _blessings(now: Situation, site: Site, regrowth: float) -> list[Goal]:
    effect = site.design.blessing
    times = {"feed": now.hunger, "trade": now.built}.get(effect[0].kind, 1)
    # Being sent straight back counts for nothing, or the bot would pray here for ever.
    gains = [step for step in effect if HOLY not in WHERE.get(step.word, ())]
    value = 0.9 * (now.worth(gains) + regrowth)
    return [Goal(value, BLESSING, (site.key,))] * min(times, ROOM) if value > 0.1 else []


class Outlook:
    """One seat's position, with what each thing is worth to it."""

    __slots__ = ("_trips", "box", "goals", "me", "now", "rival", "seat", "sites", "view")

    def __init__(self, box: JaegerBox, view: View, seat: int, manned_only: bool = False) -> None:
        self.box, self.view, self.seat = box, view, seat
        self.me, self.rival = view["players"][seat], view["players"][1 - seat]
        self.now = situation_of(box, view, seat)
        self.goals = _goals(box, self.now, *self.me["items"])
        """The best value for each member first, without the blessings."""
        self._trips: dict[tuple[int, str], Plan] = {}
        self.sites: list[Site] = []
        for place in view["places"]:
            members = place["members"]
            ours = members.count(seat) if members else 0
            if ours or not manned_only:
                design = box.designs[place["card"]]
                self.sites.append(
                    _site(design, place["key"], ours, len(members), *place["covered"])
                )

    def regrowth(self, steps: Sequence[Instruction]) -> float:
        """What the fields are worth that these steps uncover."""
        return 0.15 * sum(
            [
                min(step.n, len(place["covered"]))
                for step in steps
                if step.kind == "uncover"
                for place in self.view["places"]
                if self.box.designs[place["card"]].kind == step.word
            ]
        )

    def trip(self, new: int, where: str) -> Plan:
        """The plan with `new` more members, placed as a word for placing allows."""
        if (new, where) not in self._trips:
            sites = self.sites
            if where == "there":
                sites = [site for site in sites if site.key == self.view["opened"]]
            elif where != "anywhere":
                sites = [site for site in sites if site.kind in WHERE[where]]
            self._trips[new, where] = self.plan(new, sites)
        return self._trips[new, where]

    def plan(
        self,
        new: int = 0,
        allowed: Sequence[Site] = (),
        haul: Sequence[str] = (),
        callable_members: int = MEMBERS,
    ) -> Plan:
        """A good use of the members who are out, and of `new` more on the `allowed` sites."""
        goals, members, on_offer = self.goals, new, SPARE_BITS + (tally(*haul) if haul else 0)
        manned, vacant = [], []
        for site in self.sites:
            open_to_us = new and site.room and site in allowed
            if not (site.ours or open_to_us):
                continue
            if site.kind == HOLY:
                if site.design.blessing:
                    effect = site.design.effect
                    regrowth = self.regrowth(effect) if "uncover" in site.design.verbs else 0
                    goals = goals + _blessings(self.now, site, regrowth)
                elif self.view["called_home"]:
                    continue  # What it gives is in the haul already.
            on_offer += site.tally
            if site.ours:
                manned.append(site)
                members += site.ours
            if open_to_us:
                vacant.append(site)
        if members > callable_members:
            members = callable_members
        reach, blessed = members + len(haul), goals is not self.goals
        goals = [
            goal
            for goal in goals
            if goal.size <= reach and (on_offer - goal.tally) & SPARE_BITS == SPARE_BITS
        ]
        if not goals:
            return NOTHING
        if blessed:
            goals.sort(key=_RANK)
        crew = (self.now, tuple(manned), tuple(vacant), new, members, tuple(haul))
        return _best_trip(crew, *goals)


_Crew = tuple[Situation, tuple[Site, ...], tuple[Site, ...], int, int, tuple[str, ...]]


@lru_cache(maxsize=256)
def _best_trip(crew: _Crew, *goals: Goal) -> Plan:
    """Greedy by value a member, but each item that this leaves out gets a try at going first."""
    best = greedy = _Trip(*crew).pursue(goals)
    for index, goal in enumerate(goals):
        if index and goal.size > 1 and goal.name not in greedy.goals:
            plan = _Trip(*crew).pursue((goal, *goals[:index], *goals[index + 1 :]))
            if plan.value > best.value:
                best = plan
    return best


class _Trip(Struct, gc=False):
    """A plan in the making."""

    now: Situation
    manned: tuple[Site, ...]
    vacant: tuple[Site, ...]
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
