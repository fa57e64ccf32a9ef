"""Help for the strong bot: which moves differ, and what a tribe has going for it."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from pathlib import Path

from stoneage_nb.core.guide import Features, Guide
from stoneage_nb.core.moves import Action, Event, View
from stoneage_nb.games.jaeger_spaeher.bot.basic import points_of
from stoneage_nb.games.jaeger_spaeher.bot.planning import NOTHING, Outlook
from stoneage_nb.games.jaeger_spaeher.bot.sketch import glance
from stoneage_nb.games.jaeger_spaeher.bot.values import GROWTH, MEAL
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, JaegerState
from stoneage_nb.games.jaeger_spaeher.view.foresight import place_card

_FAR = 12
"""From this many points before the target, an investment pays back in full."""
_BIG_ITEM = 3
"""An item of this many points is remembered."""


def shortlist(box: JaegerBox, view: View, actions: Sequence[Action]) -> list[Action]:
    """Equal fields of a place are one choice. No feature tells one stack from another."""
    kinds: dict[object, Action] = {}
    for move in actions:
        if move.verb in ("take", "cover"):
            key, field = move.args
            kinds.setdefault((key, box.designs[place_card(view, key)].fields[field]), move)
        elif move.verb != "lay":
            kinds[move] = move
    return list(kinds.values())


def features(state: JaegerState, seat: int) -> Features:
    """Everything is in points, which count for more as the end draws near."""
    box, me = state.box, state.players[seat]
    to_go = max(0, box.target - max([player.score for player in state.players]))
    future, scale = min(1.0, to_go / _FAR), 1 / sqrt(to_go + 3)
    skills = _skills(box, tuple(sorted(me.hand)), me.workers)
    sendable = min(me.camp, int(skills.get("members to place", 0)))
    outlook = Outlook(glance(state, seat)["sketch"])
    haul = outlook.plan() if me.camp < me.workers else NOTHING
    trip = outlook.trip(sendable, "anywhere") if sendable else haul
    points, meals = points_of(outlook, haul), haul.goals.count(MEAL)
    unfed, moving = me.hunger - meals, state.turn == seat
    sunset = me.workers - unfed

    shifting = {
        "score": me.score,
        "to move": moving,
        "start player": seat == 0,
        "members": me.workers,
        "hunger": me.hunger,
        "characters": len(me.hand),
        "haul": haul.value,
        "haul points": points,
        "next trip": trip.value - haul.value,
        "next trip points": points_of(outlook, trip) - points,
        "items": min(len(me.items), 3),
    }
    found = {f"{name}, early": value * future for name, value in shifting.items()} | shifting
    found |= {name: value * (0.3 + future) for name, value in skills.items()}
    found |= _prospects(outlook, skills, unfed)
    found |= {
        "members over 3": max(0, me.workers - 3) * future,
        "members on the board": min(me.board, 1) * future,
        "member about to join": bool(me.board and "can join" in skills) * future,
        "growth in the haul": (GROWTH in haul.goals) * future,
        "members out": me.workers - me.camp,
        "members out for nothing": me.workers - me.camp - len(haul.errands),
        "members to send": sendable,
        "members stuck in camp": me.camp - sendable,
        "a haul to fetch": haul.value > 0,
        "haul, to move": haul.value * moving,
        "haul meals": meals,
        "next trip meals": trip.goals.count(MEAL) - meals,
        "next trip, to move": (trip.value - haul.value) * moving,
        "no hunger": me.hunger == 0,
        "hunger over 3": max(0, unfed - FIT_TO_FINISH),
        "starving at sunset": unfed + me.workers >= box.hunger_limit,
        "built items": min(len(me.built), 2) * any(me.score < n for n in box.bonus_fields),
        "no characters": not me.hand,
        "sunset soon": sunset / (1 + len(me.hand)),
        "sunset, late": sunset * (1 - future) / (1 + len(me.hand) / 3),
    }
    found = {name: value * scale for name, value in found.items()}
    if (turns := _turns_to_finish(outlook, points, meals)) is not None:
        found[f"finishes in {min(turns, 6)}"] = 1
        found["finishes, to move"] = moving / (1 + turns)
    return found


@lru_cache(maxsize=4096)
def _skills(box: JaegerBox, hand: tuple[str, ...], workers: int) -> Features:
    """Characters by what they do and not by their names, so that changed cards are judged too."""
    skills: dict[str, float] = {}
    for card in hand:
        for step in box.designs[card].effect:
            name, size = f"can {step.kind}", 1
            if step.kind == "open":
                name = f"can open a {step.word}"
            elif step.kind == "place" and step.word != "there":
                name, size = "members to place", min(step.n, workers)
            elif step.kind in ("place", "cover", "uncover", "hunger", "hungrier", "bring"):
                continue
            if name in skills:
                skills[f"{name}, twice"] = 1
            skills[name] = skills.get(name, 0) + size
    return skills


def _prospects(outlook: Outlook, skills: Features, unfed: int) -> dict[str, float]:
    """What could be had in more than one trip."""
    me, designs = outlook.me, outlook.box.designs
    lying = [resource for site in outlook.sites for resource in (*site.free, *site.gifts)]
    hunts = skills.get(f"can open a {HUNTING}", 0)
    meat = 2 * hunts + min(lying.count("meat"), skills.get("members to place", 0))
    items = [goal for goal in outlook.goals if goal.name in me.items]
    small = [goal for goal in items if len(goal.needs) <= me.workers]
    ready = [
        goal for goal in small if all(lying.count(r) >= goal.needs.count(r) for r in goal.needs)
    ]
    points = [sum([s.n for s in designs[g.name].effect if s.kind == "points"]) for g in ready]
    return {
        "hunger with no meat in sight": max(0, unfed - meat),
        "hunger with no hunt": unfed * (not hunts),
        "best item": max([0, *[goal.value for goal in small]]) * outlook.now.future,
        "best item within reach": max([0, *points]),
        "all items within reach": sum(points) * outlook.now.future,
        "more items": min(max(0, len(me.items) - 3), 4) * outlook.now.future,
    }


def _turns_to_finish(outlook: Outlook, points: int, meals: int) -> int | None:
    """By fetching the haul, playing characters to no purpose, and a sunset; if that is enough."""
    me, hand = outlook.me, len(outlook.me.hand)
    missing = outlook.box.target - me.score
    if missing <= 0:
        return 0
    ways = []
    for trips, gain, hunger in ((0, 0, me.hunger), (1, points, me.hunger - meals)):
        if hunger <= FIT_TO_FINISH:
            spare = gain + me.workers - hunger - missing
            if gain >= missing:
                ways.append(trips)
            elif spare >= 0:
                ways.append(trips + max(0, hand - spare) + 1)
    return min(ways, default=None)


def is_landmark(box: JaegerBox, event: Event) -> bool:
    """A big item is built, the lead changes, a member starves, or the target is reached."""
    if event.kind == "build":
        effect = box.designs[event.data["card"]].effect
        return sum(step.n for step in effect if step.kind == "points") >= _BIG_ITEM
    return event.kind in ("lead", "starve", "last_turn")


GUIDE = Guide(
    playouts=80,
    hint_playouts=700,
    margin=0.005,
    glance=glance,
    shortlist=shortlist,
    at_rest=lambda state: not state.pending,
    rests=3,
    features=features,
    is_landmark=is_landmark,
    weights_file=Path(__file__).with_name("weights.json"),
)
