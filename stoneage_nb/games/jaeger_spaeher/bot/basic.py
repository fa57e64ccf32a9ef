"""The basic bot: it gathers for its items, feeds its tribe and drafts a useful day."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from operator import attrgetter
from random import Random

from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.jaeger_spaeher.bot.planning import NOTHING, Outlook, Plan, Site, situation_of
from stoneage_nb.games.jaeger_spaeher.bot.sketch import Sketch, sketch_of
from stoneage_nb.games.jaeger_spaeher.bot.values import HUNT, keep_value
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import AFTER_SUNSET, BUILDING, HUNTING
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.scoring import landing
from stoneage_nb.games.jaeger_spaeher.state import FIT_TO_FINISH

Moves = Sequence[Action]
Ratings = list[float]
Verdict = Action | Ratings
"""The one right move, or a rating for each."""

_KIND, _FIELDS_LEFT = attrgetter("kind"), attrgetter("site.left")
_WORTH_A_TURN = 0.4
"""Below this, a haul does not put off the sunset: an endless trickle would stall the game."""
_FEW_ITEMS, _ITEMS_FIRST = 3, 2.5
"""Early on, a small stock of items is filled before all else, so that every trip can aim at one."""
_SECOND_COPY = 0.6
"""What a character is worth beside its twin."""


def basic(box: JaegerBox, view: View, actions: Moves, rng: Random) -> Action:
    if len(actions) == 1:
        return actions[0]
    sketch = view.get("sketch") or sketch_of(box, view, actions[0].seat)
    ratings = _JUDGES[sketch.step.kind](sketch, actions)
    if not isinstance(ratings, list):
        return ratings
    best = max(ratings)
    if ratings.count(best) == 1:
        return actions[ratings.index(best)]
    tied = [move for move, rating in zip(actions, ratings, strict=True) if rating == best]
    return tied[int(rng.random() * len(tied))]


@lru_cache(maxsize=4096)
def _senders(box: JaegerBox, *hand: str) -> tuple[int, int]:
    """How many of these characters place members, and the most that one places anywhere."""
    steps = [s for card in hand for s in box.designs[card].effect if s.kind == "place"]
    return len(steps), max([step.n for step in steps if step.word == "anywhere"], default=0)


def _instructions_value(outlook: Outlook, steps: Sequence[Instruction], haul: Plan) -> float:
    """What following a character would add, counting the trips that it makes possible."""
    value, opened, sent, now = 0.0, "", 0, outlook.now
    for step in steps:
        kind = step.kind
        if kind == "place":
            sent = min(step.n, outlook.me.camp)
            if opened == HUNTING:
                value += 0.95 * now.meal * min(sent, 2, now.hunger) + 0.3 * sent
            elif sent:
                value += outlook.trip(sent, step.word).value - haul.value + 0.1 * sent
            # A card that sends many is better kept for a full camp.
            value -= 0.25 * (step.n - sent)
        elif kind == "open":
            opened = step.word
            value += 0.5 if [*map(_KIND, outlook.sites)].count(opened) < 2 else 0.15
        elif kind == "cover":
            for site in outlook.sites:
                if site.kind == step.word and site.left <= step.n:
                    value += 0.4 * site.theirs - 0.8 * site.ours
            for errand in haul.errands:
                value -= 0.3 * (errand.site.kind == step.word)
        elif kind == "call":
            gifts = [step.word for step in steps if step.kind == "bring"]
            value += 0.4 * bool(haul.value or sent)
            value += outlook.plan(haul=gifts).value if gifts else 0
        elif kind == "draft":
            tops = [stack[-1] for stack in outlook.sketch.stacks if stack]
            value += max(_keep_values(outlook, tops), default=0) - 0.9
        elif kind == "copy":
            designs = [outlook.box.designs[s[-1]] for s in outlook.sketch.stacks if s]
            options = [design.effect for design in designs if not design.says("copy")]
            value += max([_instructions_value(outlook, o, haul) for o in options], default=0)
        elif kind == "play":
            value += 0.6 * (len(outlook.me.hand) > 1)
        elif kind == "draw" and step.n > 1 and now.items <= _FEW_ITEMS and now.future == 1:
            value += now.worth([step]) + _ITEMS_FIRST
        elif kind == "uncover":
            value += outlook.regrowth([step])
        else:
            value += now.worth([step])
    return value


def _card_value(outlook: Outlook, card: str, haul: Plan) -> float:
    design = outlook.box.designs[card]
    value = _instructions_value(outlook, design.effect, haul)
    if design.otherwise:
        return max(value, _instructions_value(outlook, design.otherwise, haul))
    return value


def _keep_values(outlook: Outlook, cards: Sequence[str]) -> Ratings:
    now, designs, hand = outlook.now, outlook.box.designs, outlook.me.hand
    return [keep_value(now, designs[card]) * _SECOND_COPY ** hand.count(card) for card in cards]


def _judge_turn(sketch: Sketch, moves: Moves) -> Ratings:
    outlook = Outlook(sketch, manned_only=not sketch.me.hand)
    haul = outlook.plan() if outlook.manned else NOTHING
    ratings = []
    for move in moves:
        if move.verb == "play":
            ratings.append(_card_value(outlook, move.args[0], haul))
        elif move.verb == "recall":
            ratings.append(_recall_value(outlook, haul))
        else:
            ratings.append(_sunset_value(outlook) if move.verb == "sunset" else -0.5)
    return ratings


def _recall_value(outlook: Outlook, haul: Plan) -> float:
    box, me = outlook.box, outlook.me
    if haul.value and me.hunger <= FIT_TO_FINISH and outlook.now.future < 1:
        points = points_of(outlook, haul)
        if me.score + points >= box.target:
            return 50 + points
    can_place = _senders(box, *me.hand)[0]
    if haul.value > (0 if me.hand else _WORTH_A_TURN):
        # While members wait in camp, sending them out too makes for a bigger haul.
        return 0.45 if me.camp and can_place else 1 + haul.value
    # With nothing to fetch, members come home only to be sent after something within their reach.
    return 0.6 if can_place and not me.camp and _has_an_errand(outlook) else -20


def _has_an_errand(outlook: Outlook) -> bool:
    me, designs = outlook.me, outlook.box.designs
    if not any(goal.size <= me.workers for goal in outlook.goals):
        return False
    # A lone member can only fetch meals, and idle trips would drag the game out.
    return (
        me.workers > 1
        or any(HUNT in designs[card].effect for card in me.hand)
        or any(site.room and "meat" in site.stock for site in outlook.sites)
    )


def _sunset_value(outlook: Outlook) -> float:
    box, me = outlook.box, outlook.me
    score, unplayed = me.score, len(me.hand)
    if score + me.workers >= box.target or outlook.sketch.rival_score >= box.target:
        after = landing(box, score, me.hunger, me.workers - me.hunger - unplayed)
        if after >= box.target or outlook.sketch.rival_score >= box.target:
            return 50 + after - score if after > score else -10
    return -1.5 * unplayed - 0.5


def points_of(outlook: Outlook, plan: Plan) -> int:
    designs, items = outlook.box.designs, outlook.me.items
    steps = [step for goal in plan.goals if goal in items for step in designs[goal].effect]
    return sum([step.n for step in steps if step.kind == "points"])


def placing_plan(outlook: Outlook, step: Instruction) -> Plan:
    """Counts on the next character too, since a big item may take two cards to staff."""
    later = _senders(outlook.box, *outlook.me.hand)[1] if step.word == "anywhere" else 0
    return outlook.trip(min(outlook.me.camp, step.n + later), step.word)


def _judge_placing(sketch: Sketch, moves: Moves) -> Verdict:
    box, step = sketch.box, sketch.step
    # A character played to send members out sends at least one.
    must_send = False
    for card in sketch.in_play:
        must_send |= step in box.designs[card].effect
    if must_send and len(moves) == 2:
        return [move.verb == "place" for move in moves]
    outlook = Outlook(sketch)
    plan = placing_plan(outlook, step)
    for errand in plan.errands:
        if errand.new:
            wanted = (errand.site.key,)
            for move in moves:
                if move.args == wanted:
                    return move
    needs = {"meat"}.union(*[goal.needs for goal in outlook.goals])
    rated = {site.key: _spare_member_value(outlook, site, needs, plan) for site in outlook.sites}
    staying = -9 if must_send else 0.5 if _senders(box, *sketch.me.hand)[0] else 0
    return [rated[move.args[0]] if move.args else staying for move in moves]


def _spare_member_value(outlook: Outlook, site: Site, needs: set[str], plan: Plan) -> float:
    """What a member whom no plan needs can do on a site."""
    design = site.design
    if design.when and not site.ours:
        if design.when == AFTER_SUNSET:
            return 0.9 if len(outlook.me.hand) <= 2 else 0.3
        building = any(goal in outlook.me.items for goal in plan.goals)
        return 0.9 if building and design.when == BUILDING else 0.3
    if design.blessing:
        return min(0.0, outlook.now.worth(design.blessing)) - 0.06
    spare = sum([resource in needs for resource in site.free]) - site.ours - site.theirs
    return min(0.4, 0.1 * spare) + 0.2 * (spare > 0 and site.kind == HUNTING) - 0.05


def fetching_plan(outlook: Outlook, step: Instruction) -> Plan:
    return outlook.plan(haul=outlook.sketch.haul, callable_members=step.n)


def _judge_fetching(sketch: Sketch, moves: Moves) -> Verdict:
    outlook = Outlook(sketch, manned_only=True)
    box, now, plan = sketch.box, outlook.now, fetching_plan(outlook, sketch.step)
    if plan.errands:
        # The fullest place first: a last field taken sends the others there home with nothing.
        errand = max(plan.errands, key=_FIELDS_LEFT)
        site = errand.site
        for move in moves:
            if move.args[0] == site.key and (
                move.verb == "bless" or site.design.fields[move.args[1]] == errand.resource
            ):
                return move
    needed_at_home = _senders(box, *outlook.me.hand)[0]
    ratings = []
    for move in moves:
        if move.verb == "take":
            ratings.append(1.0 if needed_at_home else -1)
        elif move.verb == "build":
            (item,) = move.args
            ratings.append(5 + now.worth(box.designs[item].effect) if item in plan.goals else -1)
        elif move.verb == "bless":
            design = next(site.design for site in outlook.sites if site.key == move.args[0])
            keeps_vigil = design.when == AFTER_SUNSET and len(outlook.me.hand) <= 2
            leaving = 0.1 if needed_at_home and not keeps_vigil else -0.5
            ratings.append(now.worth(design.blessing) + leaving)
        else:
            ratings.append(0)
    return ratings


def _judge_covering(sketch: Sketch, moves: Moves) -> Ratings:
    """Spares what we are after, and else covers what is rarest there, which hurts a rival most."""
    outlook = Outlook(sketch)
    site = next(site for site in outlook.sites if site.key == sketch.step.word)
    planned = [errand.resource for errand in outlook.plan().errands if errand.site is site]
    needs = {resource for goal in outlook.goals for resource in goal.needs}

    def rate(resource: str) -> float:
        stock = site.stock[resource]
        if stock <= planned.count(resource):
            return -10
        return 0.1 * stock - 2 if resource in needs and not site.theirs else -0.1 * stock

    return [rate(site.design.fields[move.args[1]]) for move in moves]


def _judge_option(sketch: Sketch, moves: Moves) -> Ratings:
    outlook, design = Outlook(sketch), sketch.box.designs[sketch.step.word]
    haul, options = outlook.plan(), {1: design.effect, 2: design.otherwise}
    return [_instructions_value(outlook, options[move.args[0]], haul) for move in moves]


def _judge_copy(sketch: Sketch, moves: Moves) -> Ratings:
    outlook = Outlook(sketch)
    haul = outlook.plan()
    return [_card_value(outlook, move.args[0], haul) for move in moves]


def _judge_draft(sketch: Sketch, moves: Moves) -> Ratings:
    """A stack is worth the best average over the cards that could be dug out of it."""
    now, hand, designs = situation_of(sketch), sketch.me.hand, sketch.box.designs
    ratings = []
    for move in moves:
        best, total, depth = 1.2, 0.0, 0
        if move.args:
            best = -9.0
            for card in sketch.stacks[move.args[1]][: -sketch.step.n - 1 : -1]:
                value = keep_value(now, designs[card])
                total += value * _SECOND_COPY ** hand.count(card) if card in hand else value
                depth += 1
                if total > best * depth:
                    best = total / depth
        ratings.append(best)
    return ratings


def _judge_laying(sketch: Sketch, moves: Moves) -> Ratings:
    """Covers the best card if the rival drafts first, and the worst if we do."""
    now, designs = situation_of(sketch), sketch.box.designs
    sign = 1 if len(sketch.rival_hand) <= len(sketch.me.hand) else -1
    covered = [sketch.stacks[move.args[1]] for move in moves]
    return [sign * keep_value(now, designs[stack[-1]]) if stack else 0 for stack in covered]


def _judge_trade(sketch: Sketch, moves: Moves) -> Ratings:
    return [move.verb == "trade" for move in moves]


def _judge_loss(sketch: Sketch, moves: Moves) -> Ratings:
    return [-("board", "camp", "place").index(move.args[0]) for move in moves]


_JUDGES: dict[str, Callable[[Sketch, Moves], Verdict]] = {
    "turn": _judge_turn,
    "play": _judge_turn,
    "place": _judge_placing,
    "fetch": _judge_fetching,
    "choose": _judge_covering,
    "either": _judge_option,
    "copy": _judge_copy,
    "draft": _judge_draft,
    "lay": _judge_laying,
    "trade": _judge_trade,
    "starve": _judge_loss,
}
