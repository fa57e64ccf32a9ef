"""Help for the strong bot: which moves differ, and what a tribe has going for it."""

from collections.abc import Sequence
from math import sqrt
from pathlib import Path

from stoneage_nb.core.guide import Features, Guide
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.jaeger_spaeher.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.foresight import place_card
from stoneage_nb.games.jaeger_spaeher.knowledge import view as view_of
from stoneage_nb.games.jaeger_spaeher.planning import MEAL, Outlook, Plan
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH, JaegerState

_FAR = 12
"""From this many points before the target, an investment pays back in full."""


def shortlist(box: JaegerBox, view: View, actions: Sequence[Action]) -> list[Action]:
    """Two fields of one place that give the same resource are one choice."""
    kinds: dict[object, Action] = {}
    for move in actions:
        kind: object = move
        if move.verb == "take":
            key, field = move.args
            kind = key, box.designs[place_card(view, key)].fields[field]
        kinds.setdefault(kind, move)
    return list(kinds.values())


def features(state: JaegerState, seat: int) -> Features:
    """Everything is in points, which count for more as the end draws near."""
    box, me = state.box, state.players[seat]
    to_go = max(0, box.target - max(player.score for player in state.players))
    future, scale = min(1.0, to_go / _FAR), 1 / sqrt(to_go + 3)
    outlook = Outlook(box, view_of(state, seat), seat)
    out = me.workers - me.camp
    haul = outlook.plan() if out else Plan(0.0, [], [])
    sendable = min(me.camp, _most_placed(box, me.hand))
    trip = outlook.plan(sendable, outlook.sites) if sendable else haul
    haul_points = _points(outlook, haul)
    sunset = me.workers - me.hunger
    lasting = {
        "to move": state.turn == seat,
        "start player": seat == 0,
        "members": me.workers,
        "hunger": me.hunger,
        "hunger over 3": max(0, me.hunger - FIT_TO_FINISH),
        "characters": len(me.hand),
        "members out": out,
        "haul": haul.value,
        "haul points": haul_points,
        "haul meals": haul.goals.count(MEAL),
        "next trip": trip.value - haul.value,
        "next trip points": _points(outlook, trip) - haul_points,
        "items": min(len(me.items), 3),
        "members to send": sendable,
    }
    found = {"score": me.score * scale, "score, early": me.score * scale * future}
    for name, value in lasting.items():
        found[name] = value * scale
        found[f"{name}, early"] = value * scale * future
    costs = [len(box.designs[item].cost) for item in me.items]
    bonus_ahead = any(me.score < field for field in box.bonus_fields)
    details = {
        f"{me.workers} members": future,
        "members on the board": min(me.board, 1) * future,
        "member about to join": bool(me.board)
        * any(box.designs[card].says("join") for card in me.hand)
        * future,
        "no hunger": me.hunger == 0,
        "starving at sunset": me.hunger + me.workers - haul.goals.count(MEAL) >= box.hunger_limit,
        "more items": min(max(0, len(me.items) - 3), 4) * future,
        "items too large": sum([cost > me.workers for cost in costs]) * future,
        "best item": max([0, *[g.value for g in outlook.goals() if len(g.needs) <= me.workers]]),
        "built items": min(len(me.built), 2) * bonus_ahead,
        "no characters": not me.hand,
        "sunset soon": (sunset + haul.goals.count(MEAL)) / (1 + len(me.hand)),
        "hunger with time to eat": min(me.hunger, len(me.hand)),
        "nothing to place with": not _most_placed(box, me.hand) and me.camp,
        "sunset finishes": me.score + sunset - len(me.hand) >= box.target,
        "haul finishes": me.score + haul_points >= box.target
        and me.hunger - haul.goals.count(MEAL) <= FIT_TO_FINISH,
        "finished": me.score >= box.target,
    }
    for name, amount in details.items():
        found[name] = amount * scale
    for card in dict.fromkeys(me.hand):
        # By what a character does and not by its name, so that changed cards are judged too.
        for step in box.designs[card].effect:
            name = f"can {step.kind} {step.word}".strip()
            size = min(step.n, me.workers) if step.kind == "place" else 1
            found[name] = found.get(name, 0) + size * scale * (0.3 + future)
    return found


def _most_placed(box: JaegerBox, hand: Sequence[str]) -> int:
    steps = [step for card in hand for step in box.designs[card].effect]
    return sum([step.n for step in steps if step.kind == "place" and step.word != "there"])


def _points(outlook: Outlook, plan: Plan) -> int:
    designs, items = outlook.box.designs, outlook.me["items"]
    steps = [step for goal in plan.goals if goal in items for step in designs[goal].effect]
    return sum([step.n for step in steps if step.kind == "points"])


GUIDE = Guide(
    playouts=100,
    margin=0.005,
    shortlist=shortlist,
    at_rest=lambda state: not state.pending,
    features=features,
    weights_file=Path(__file__).with_name("weights.json"),
)
