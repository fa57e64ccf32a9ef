"""What speaks for a move, in the terms that the basic bot thinks in."""

from typing import Any

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, pgettext
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.jaeger_spaeher.bot.basic import fetching_plan, placing_plan
from stoneage_nb.games.jaeger_spaeher.bot.planning import Outlook, Plan
from stoneage_nb.games.jaeger_spaeher.bot.sketch import sketch_of
from stoneage_nb.games.jaeger_spaeher.bot.values import BLESSING, GROWTH, HUNT, MEAL
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.instructions import effect_in_words, instructions
from stoneage_nb.games.jaeger_spaeher.cards.terms import RESOURCE_NAMES, amount, place_name, signed
from stoneage_nb.games.jaeger_spaeher.rules.scoring import landing
from stoneage_nb.games.jaeger_spaeher.view.foresight import place_card, sunset_points
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step

_GOALS = {
    MEAL: pgettext("goal", "a meal"),
    GROWTH: pgettext("goal", "a new member"),
    BLESSING: pgettext("goal", "a blessing"),
}
_ERRANDS = {
    MEAL: _("Taking the {resource} at {place} helps you feed your tribe."),
    GROWTH: _("Taking the {resource} at {place} helps you grow your tribe."),
    BLESSING: _("The blessing of {place} helps you get ahead."),
}
_ERRAND_FOR_ITEM = _("Taking the {resource} at {place} helps you build {item}.")
_OPTIONS = {
    "draw": _("The more items you hold, the likelier it is that what lies open builds one."),
    "draft": _("An uncovered character gives you one more useful turn before sunset."),
}
_DONE = {
    "place": _("Members kept in camp are ready for your next character."),
    "play": _("Your other characters will do more on a later turn."),
    "draft": _("Each further character takes a turn to play, or costs a point at sunset."),
    "fetch": _("Finishing puts what you have brought to use; anyone still out can come later."),
    "trade": _("Your built items stay for a later trade."),
}


def _goals(plan: Plan) -> Message:
    return listed(_GOALS.get(goal) or card_text(goal) for goal in dict.fromkeys(plan.goals))


def reason(box: JaegerBox, view: View, move: Action, names: Names) -> str:
    outlook, step = Outlook(sketch_of(box, view, move.seat)), current_step(view)
    parts: tuple[Any, ...] = (move.verb, *move.args)
    match parts:
        case "play" | "copy", card, *_:
            return _for_character(outlook, card)
        case ("recall",):
            if (plan := outlook.plan()).goals:
                return _(
                    "What your members can bring home now is enough for {goals}.",
                    goals=_goals(plan),
                )
            return _("Members back in camp can be sent somewhere more useful.")
        case ("sunset",):
            return _for_sunset(outlook, sunset_points(view, move.seat))
        case "option", number:
            design = box.designs[step.word]
            chosen = design.effect if number == 1 else design.otherwise
            return _OPTIONS.get(chosen[0].kind) or _(
                "What this does: {effect}.", effect=instructions(chosen)
            )
        case "place", key if (design := box.designs[place_card(view, key)]).when:
            return joined([effect_in_words(design), "."], "")
        case "place", key:
            return _for_errand(placing_plan(outlook, step), key, "") or _(
                "A member waiting at {place} can bring something home on a later turn.",
                place=place_name(key),
            )
        case "take", key, field:
            resource = box.designs[place_card(view, key)].fields[field]
            return _for_errand(fetching_plan(outlook, step), key, resource) or _(
                "It frees a member for your next character, "
                "and keeps the {resource} from your rival.",
                resource=RESOURCE_NAMES[resource],
            )
        case "cover", _, _:
            return _("Of the free fields there, you can best do without this one.")
        case "bless", key if not box.designs[place_card(view, key)].blessing:
            return _("Members back in camp can be sent somewhere more useful.")
        case "bless", key:
            effect = instructions(box.designs[place_card(view, key)].effect)
            return _("Its blessing: {effect}.", effect=effect)
        case "build", item:
            effect = instructions(box.designs[item].effect)
            return _("Resources cannot be kept. Your reward: {effect}.", effect=effect)
        case "draft", card, _:
            return _what_it_does(box, card)
        case "lay", _, index:
            if stack := view["stacks"][index]:
                top = card_text(stack[-1])
                return _("It covers {card}, so whoever drafts next has to dig for that.", card=top)
            return _("It covers no other character.")
        case "lose", "board":
            return _("The member on the board does no work and scores nothing yet.")
        case "lose", "camp":
            return _("A member in camp is not about to bring anything home.")
        case "lose", _, key:
            return _(
                "It keeps your other members, and gives up only the trip to {place}.",
                place=place_name(key),
            )
        case ("trade",):
            return _("Built items are good for nothing but such trades.")
    return _DONE[step.kind]


def _what_it_does(box: JaegerBox, card: str) -> Message:
    design = box.designs[card]
    effect = listed([instructions(way) for way in (design.effect, design.otherwise) if way], "or")
    return _("What {card} does: {effect}.", card=card_text(card), effect=effect)


def _for_errand(plan: Plan, key: str, resource: str) -> str:
    for errand in plan.errands:
        if errand.site.key == key and (errand.resource == resource if resource else errand.new):
            return _ERRANDS.get(errand.goal, _ERRAND_FOR_ITEM).format(
                resource=RESOURCE_NAMES.get(errand.resource),
                place=place_name(key),
                item=card_text(errand.goal),
            )
    return ""


def _for_character(outlook: Outlook, card: str) -> Message:
    design, me, name = outlook.box.designs[card], outlook.me, card_text(card)
    if HUNT in design.effect and me.camp and me.hunger:
        return _(
            "{card} finds fresh game. If you fetch meat, each removes one of your {hunger}.",
            card=name,
            hunger=amount(me.hunger, "hunger"),
        )
    for step in design.effect:
        if step.kind == "place" and me.camp and step.word != "there":
            plan = outlook.trip(min(step.n, me.camp), step.word)
            if plan.value > outlook.plan().value:
                return _(
                    "{card} sends members out to fetch what you need for {goals}.",
                    card=name,
                    goals=_goals(plan),
                )
        if step.kind == "join" and me.board:
            return _(
                "{card} adds a member, who works for you and scores at every sunset.", card=name
            )
    cost = _("A character left in hand would cost a point at sunset.")
    return joined([_what_it_does(outlook.box, card), cost])


def _for_sunset(outlook: Outlook, points: int) -> Message:
    box, me = outlook.box, outlook.me
    if landing(box, me.score, me.hunger, points) >= box.target:
        said = _("Sunset scores {points}, which takes you to field {target}.")
    else:
        said = _("Sunset scores {points} and gives you a fresh hand of characters.")
    return said.format(points=signed(points), target=box.target)
