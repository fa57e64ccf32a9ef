"""What speaks for a move, in the terms that the basic bot thinks in."""

from typing import Any

from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.jaeger_spaeher.bot.basic import allowed_sites, fetching_plan, placing_plan
from stoneage_nb.games.jaeger_spaeher.bot.planning import BLESSING, GROWTH, MEAL, Outlook, Plan
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING
from stoneage_nb.games.jaeger_spaeher.cards.designs import Step
from stoneage_nb.games.jaeger_spaeher.cards.faces import instructions
from stoneage_nb.games.jaeger_spaeher.rules.scoring import landing
from stoneage_nb.games.jaeger_spaeher.view.foresight import place_card, sunset_points
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step
from stoneage_nb.games.jaeger_spaeher.words.sentences import signed

_AIMS = {MEAL: "feed your tribe", GROWTH: "grow your tribe", BLESSING: "bring home a blessing"}
_OPTIONS = {
    "draw": "The more items you hold, the likelier it is that what lies open builds one.",
    "draft": "An uncovered character gives you one more useful turn before sunset.",
}
_DONE = {
    "place": "Members kept in camp are ready for your next character.",
    "play": "Your other characters will do more on a later turn.",
    "draft": "Each further character takes a turn to play, or costs a point at sunset.",
    "fetch": "Finishing puts what you have brought to use; anyone still out can come later.",
    "trade": "Your built items stay for a later trade.",
}


def _aim(goal: str) -> str:
    return _AIMS.get(goal, f"build {goal}")


def _aims(plan: Plan) -> str:
    return listed(map(_aim, dict.fromkeys(plan.goals)))


def reason(box: JaegerBox, view: View, move: Action, names: Names) -> str:
    outlook, step = Outlook(box, view, move.seat), current_step(view)
    parts: tuple[Any, ...] = (move.verb, *move.args)
    match parts:
        case "play" | "copy", card, *_:
            return _for_character(outlook, card)
        case ("recall",):
            plan = outlook.plan()
            if plan.goals:
                return f"With what your members can bring home now, you can {_aims(plan)}."
            return "Members back in camp can be sent somewhere more useful."
        case ("sunset",):
            return _for_sunset(outlook)
        case "option", number:
            design = box.designs[step.word]
            chosen = design.effect if number == 1 else design.otherwise
            return _OPTIONS.get(chosen[0].kind, f"This lets you {instructions(chosen)}.")
        case "place", key:
            return _for_errand(placing_plan(outlook, step), key, "") or (
                f"A member waiting at {key} can bring something home on a later turn."
            )
        case "take", key, field:
            resource = box.designs[place_card(view, key)].fields[field]
            return _for_errand(fetching_plan(outlook, step), key, resource) or (
                f"It frees a member for your next character, and denies your rival this {resource}."
            )
        case "bless", key:
            return f"Its blessing: {instructions(box.designs[place_card(view, key)].effect)}."
        case "build", item:
            return f"Resources cannot be kept, and you {instructions(box.designs[item].effect)}."
        case "draft", card, _:
            return f"With {card} in hand you can {instructions(box.designs[card].effect)}."
        case "lay", _, index:
            stack = view["stacks"][index]
            if stack:
                return f"It covers {stack[-1]}, so whoever drafts next has to dig for that."
            return "It covers no other character."
        case "lose", "board":
            return "The member on the board does no work and scores nothing yet."
        case "lose", "camp":
            return "A member in camp is not about to bring anything home."
        case "lose", _, key:
            return f"It keeps your other members, and gives up only the trip to {key}."
        case ("trade",):
            return "Built items are good for nothing but such trades."
    return _DONE[step.kind]


def _for_errand(plan: Plan, key: str, resource: str) -> str:
    for errand in plan.errands:
        if errand.site.key == key and (errand.resource == resource if resource else errand.new):
            what = "blessing of" if errand.goal == BLESSING else f"{errand.resource} at"
            aim = "get ahead" if errand.goal == BLESSING else _aim(errand.goal)
            return f"The {what} {key} helps you {aim}."
    return ""


def _for_character(outlook: Outlook, card: str) -> str:
    design, me = outlook.box.designs[card], outlook.me
    if Step("open", word=HUNTING) in design.effect and me["camp"] and me["hunger"]:
        return f"{card} finds fresh game, and each meat removes one of your {me['hunger']} hunger."
    for step in design.effect:
        if step.kind == "place" and me["camp"] and step.word != "there":
            plan = outlook.plan(min(step.n, me["camp"]), allowed_sites(outlook, step.word))
            if plan.value > outlook.plan().value:
                return f"{card} sends members out to fetch what you need to {_aims(plan)}."
        if step.kind == "join" and me["board"]:
            return f"{card} adds a member, who works for you and scores at every sunset."
    return (
        f"{card} lets you {instructions(design.effect)}. "
        "A character left in hand would cost a point at sunset."
    )


def _for_sunset(outlook: Outlook) -> str:
    box, me = outlook.box, outlook.me
    points = sunset_points(outlook.view, outlook.seat)
    if landing(box, me["score"], me["hunger"], points) >= box.target:
        return f"Sunset scores {signed(points)}, which takes you to field {box.target}."
    return f"Sunset scores {signed(points)} and gives you a fresh hand of characters."
