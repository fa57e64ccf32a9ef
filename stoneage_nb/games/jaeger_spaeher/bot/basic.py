"""The basic bot: it gathers for its items, feeds its tribe and drafts a useful day."""

from collections.abc import Callable, Sequence
from random import Random

from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.jaeger_spaeher.bot.planning import Outlook, Plan, Site
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, WHERE
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.scoring import landing
from stoneage_nb.games.jaeger_spaeher.view.foresight import sunset_points
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step


def basic(box: JaegerBox, view: View, actions: Sequence[Action], rng: Random) -> Action:
    if len(actions) == 1:
        return actions[0]
    step = current_step(view)
    rate = _JUDGES[step.kind](Outlook(box, view, actions[0].seat), step)
    return max(actions, key=lambda move: rate(move) + rng.random() * 1e-3)


Rating = Callable[[Action], float]

_WORTH_A_TURN = 0.4
"""Below this, a haul does not put off the sunset: an endless trickle would stall the game."""


def allowed_sites(outlook: Outlook, where: str) -> list[Site]:
    """The sites with room that a word for placing allows."""
    return [
        site
        for site in outlook.sites
        if site.room
        and site.kind in WHERE[where]
        and (where != "there" or site.key == outlook.view["opened"])
    ]


def _instructions_value(outlook: Outlook, steps: Sequence[Instruction], now: Plan) -> float:
    """What following a character would add, counting the trips that it makes possible."""
    value, opened, sent, sites = 0.0, "", 0, outlook.sites[:0]
    gifts = [step.word for step in steps if step.kind == "bring"]
    for step in steps:
        if step.kind == "open":
            opened = step.word
            value += 0.5 if sum(site.kind == opened for site in outlook.sites) < 2 else 0.15
        elif step.kind == "cover":
            doomed = [s for s in outlook.sites if s.kind == step.word and len(s.free) <= step.n]
            value += sum(0.4 * site.theirs - 0.8 * site.ours for site in doomed)
            value -= 0.3 * sum(errand.site.kind == step.word for errand in now.errands)
        elif step.kind == "place":
            sent = min(step.n, outlook.me["camp"])
            if opened == HUNTING:
                value += 0.95 * outlook.meal * min(sent, 2, outlook.hunger) + 0.3 * sent
            elif sent:
                sites = allowed_sites(outlook, step.word)
                value += outlook.plan(sent, sites).value - now.value + 0.1 * sent
            value -= 0.25 * (
                step.n - sent
            )  # A card that sends many is better kept for a full camp.
        elif step.kind == "call":
            value += 0.4 * bool(now.value or sent)
            value += outlook.plan(haul=gifts).value if gifts else 0
        elif step.kind == "draft":
            value += max(
                (keep_value(outlook, s[-1]) for s in outlook.view["stacks"] if s), default=0
            )
            value -= 0.9
        elif step.kind == "copy":
            designs = [outlook.box.designs[s[-1]] for s in outlook.view["stacks"] if s]
            options = [design.effect for design in designs if not design.says("copy")]
            value += max((_instructions_value(outlook, o, now) for o in options), default=0)
        elif step.kind == "play":
            value += 0.6 * (len(outlook.me["hand"]) > 1)
        else:
            value += outlook.worth([step])
    return value


def _card_value(outlook: Outlook, card: str, now: Plan) -> float:
    design = outlook.box.designs[card]
    options = filter(None, (design.effect, design.otherwise))
    return max(_instructions_value(outlook, option, now) for option in options)


def keep_value(outlook: Outlook, card: str) -> float:
    """What a character is worth in the day ahead."""
    design, me = outlook.box.designs[card], outlook.me
    if design.says("draft"):
        return 0.45  # Low, so that Shamans are never swapped for ever.
    value = 0.0
    for step in design.effect:
        if step.kind == "place":
            value += 0.45 * min(step.n, me["workers"])
        elif step.kind == "open":
            value += 0.5 + _meals_from_a_hunt(outlook) if step.word == HUNTING else 0.45
        elif step.kind in ("call", "copy", "play", "bring", "trade"):
            value += 1.2 if step.kind == "copy" else 0.6
        elif step.kind == "join" and design.says("grow") and outlook.can_feed_more:
            value += 0.5 + outlook.future
        else:
            value += outlook.worth([step])
    twins: int = me["hand"].count(card)
    return value * 0.6**twins


def _meals_from_a_hunt(outlook: Outlook) -> float:
    """A hunt is reckoned at two meat."""
    meals: int = min(2, outlook.me["workers"], outlook.hunger)
    return 0.7 * outlook.meal * meals


def _judge_turn(outlook: Outlook, step: Instruction) -> Rating:
    box, me, now = outlook.box, outlook.me, outlook.plan()
    at_sunset = landing(box, me["score"], me["hunger"], sunset_points(outlook.view, outlook.seat))
    last_turn = outlook.rival["score"] >= box.target
    winning = now.value and me["score"] + _points(outlook, now) >= box.target and me["hunger"] <= 3
    can_place = any(box.designs[card].says("place") for card in me["hand"])
    away = me["workers"] - me["camp"]

    def rate(move: Action) -> float:
        if move.verb == "play":
            return _card_value(outlook, move.args[0], now)
        if move.verb == "recall":
            if winning:
                return 50 + _points(outlook, now)
            if now.value > (0 if me["hand"] else _WORTH_A_TURN):
                # While members wait in camp, sending them out too makes for a bigger haul.
                return 0.45 if me["camp"] and can_place else 1 + now.value
            return 0.6 if can_place and away > me["camp"] else -20
        if move.verb == "done":
            return -0.5
        if at_sunset >= box.target or last_turn:
            return 50 + at_sunset - me["score"] if at_sunset > me["score"] else -10
        return -1.5 * len(me["hand"]) - 0.5

    return rate


def _points(outlook: Outlook, plan: Plan) -> int:
    designs = outlook.box.designs
    items = [designs[goal] for goal in plan.goals if goal in outlook.me["items"]]
    return sum(step.n for item in items for step in item.effect if step.kind == "points")


def placing_plan(outlook: Outlook, step: Instruction) -> Plan:
    """Counts on the next character too, since a big item may take two cards to staff."""
    camp, designs = outlook.me["camp"], outlook.box.designs
    later = [s.n for c in outlook.me["hand"] for s in designs[c].effect if s.word == "anywhere"]
    new = min(camp, step.n + (max(later, default=0) if step.word == "anywhere" else 0))
    return outlook.plan(new, allowed_sites(outlook, step.word))


def _judge_placing(outlook: Outlook, step: Instruction) -> Rating:
    wanted = [errand.site.key for errand in placing_plan(outlook, step).errands if errand.new]
    needs = {resource for goal in outlook.goals() for resource in goal.needs} | {"meat"}
    sites = {site.key: site for site in outlook.sites}
    more_cards = any(outlook.box.designs[card].says("place") for card in outlook.me["hand"])

    def rate(move: Action) -> float:
        if move.verb == "done":
            return 0.5 if more_cards else 0
        site = sites[move.args[0]]
        if site.key in wanted:
            return 10 - wanted.index(site.key)
        spare = sum(resource in needs for resource in site.free) - site.ours - site.theirs
        return min(0.4, 0.1 * spare) + 0.2 * (spare > 0 and site.kind == HUNTING) - 0.05

    return rate


def fetching_plan(outlook: Outlook, step: Instruction) -> Plan:
    return outlook.plan(haul=outlook.view["haul"], callable_members=step.n)


def _judge_fetching(outlook: Outlook, step: Instruction) -> Rating:
    plan, designs = fetching_plan(outlook, step), outlook.box.designs
    wanted = {(errand.site.key, errand.resource) for errand in plan.errands}
    sites = {site.key: site for site in outlook.sites}
    needed_at_home = any(designs[card].says("place") for card in outlook.me["hand"])

    def rate(move: Action) -> float:
        if move.verb == "done":
            return 0
        if move.verb == "build":
            return (
                5 + outlook.worth(designs[move.args[0]].effect)
                if move.args[0] in plan.goals
                else -1
            )
        site = sites[move.args[0]]
        if move.verb == "bless":
            if any(key == site.key for key, _ in wanted):
                return 20
            return outlook.worth(designs[site.card].blessing) + (0.1 if needed_at_home else -0.5)
        if (site.key, designs[site.card].fields[move.args[1]]) in wanted:
            return 20 + len(site.free)
        return 1 if needed_at_home else -1

    return rate


def _judge_covering(outlook: Outlook, step: Instruction) -> Rating:
    """Spares what we are after, and else covers what is rarest there, which hurts a rival most."""
    site = next(site for site in outlook.sites if site.key == step.word)
    fields = outlook.box.designs[site.card].fields
    planned = [errand.resource for errand in outlook.plan().errands if errand.site is site]
    needs = {resource for goal in outlook.goals() for resource in goal.needs}

    def rate(move: Action) -> float:
        resource = fields[move.args[1]]
        stock = site.free.count(resource)
        if stock <= planned.count(resource):
            return -10
        return 0.1 * stock - 2 if resource in needs and not site.theirs else -0.1 * stock

    return rate


def _judge_option(outlook: Outlook, step: Instruction) -> Rating:
    design, now = outlook.box.designs[step.word], outlook.plan()
    options = {1: design.effect, 2: design.otherwise}
    return lambda move: _instructions_value(outlook, options[move.args[0]], now)


def _judge_copy(outlook: Outlook, step: Instruction) -> Rating:
    now = outlook.plan()
    return lambda move: _card_value(outlook, move.args[0], now)


def _judge_draft(outlook: Outlook, step: Instruction) -> Rating:
    def rate(move: Action) -> float:
        if move.verb == "done":
            return 1.2
        index = move.args[1]
        # The best average over the cards that could be dug out of this stack.
        dug = outlook.view["stacks"][index][::-1][: step.n]
        values = [keep_value(outlook, card) for card in dug]
        return max(sum(values[:depth]) / depth for depth in range(1, len(values) + 1))

    return rate


def _judge_laying(outlook: Outlook, step: Instruction) -> Rating:
    """Covers the best card if the rival drafts first, and the worst if we do."""
    rival_first = len(outlook.rival["hand"]) <= len(outlook.me["hand"])

    def rate(move: Action) -> float:
        stack = outlook.view["stacks"][move.args[1]]
        covered = keep_value(outlook, stack[-1]) if stack else 0
        return covered if rival_first else -covered

    return rate


_JUDGES: dict[str, Callable[[Outlook, Instruction], Rating]] = {
    "turn": _judge_turn,
    "play": _judge_turn,
    "place": _judge_placing,
    "fetch": _judge_fetching,
    "choose": _judge_covering,
    "either": _judge_option,
    "copy": _judge_copy,
    "draft": _judge_draft,
    "lay": _judge_laying,
    "trade": lambda outlook, step: lambda move: move.verb == "trade",
    "starve": lambda outlook, step: lambda move: -("board", "camp", "place").index(move.args[0]),
}
