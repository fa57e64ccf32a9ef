"""Each action's label."""

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause
from stoneage_nb.games.paleo.cards.wording import (
    back_name,
    goods,
    one_tool,
    option_terms,
    phrase,
    point_words,
)
from stoneage_nb.games.paleo.rules.day import party_of
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE
from stoneage_nb.games.paleo.rules.effects.by_hand import step_of
from stoneage_nb.games.paleo.rules.tribe import CAMP
from stoneage_nb.games.paleo.view.knowledge import sketch
from stoneage_nb.games.paleo.view.outlook import red_cards

_PLAIN = {
    "sleep": _("Go to sleep, discarding the rest of your deck"),
    "wait": _("Let another group go first"),
    "decline": _("Keep your own card"),
    "give-up": _("Accept the miss"),
    "succeed": _("Go on with the action"),
    "done": _("Build nothing more"),
    "eat": _("Sit down to eat"),
    "paint": _("Add a piece to the cave painting"),
    "resume": _("Done: go on with the game"),
    "skip": _("Skip what the card says"),
    "unskull": _("Return a skull instead"),
}
_ABOUT_LOOT = {
    "forgo": _("Give up the {good}"),
    "run-out": _("Go without the {good}"),
    "store": _("Put the {good} in the camp"),
    "leave": _("Leave the {good} behind"),
}
_ABOUT_A_CARD = {
    "keep": _("Keep {card}"),
    "scrap": _("Forget {card}"),
    "put-back": _("Put {card} back on top"),
    "fetch": _("Fetch {card} from the graveyard"),
}


def pending(view: View) -> Clause:
    return Clause(**view["steps"][-1]) if view["steps"] else Clause("")


def lying(view: View, group: int, place: int) -> Message:
    """The card at a place: among a group's people and kept cards, or the waiting and missions."""
    if group == CAMP:
        return card_text((view["waiting"] + view["missions"])[place]["card"])
    player = view["players"][group]
    return card_text((player["people"] + player["kept"])[place]["card"])


def shown_card(view: View, seat: int) -> str:
    return str(view["players"][seat]["revealed"][-1])


def label(box: PaleoBox, view: View, move: Action, names: Names) -> Message:
    return joined([brief_label(box, view, move, names), _details(box, view, move)], ": ")


def _details(box: PaleoBox, view: View, move: Action) -> str:
    if option := _option_taken(box, view, move):
        return _terms_here(box, view, move, option)
    if move.verb in ("choose", "pick"):
        seat = move.seat if move.verb == "choose" else view["tasks"][-1]["party"][0]
        player = view["players"][seat]
        known = dict(player["known"]).get(depth := move.args[1])
        return card_text(known) if known else back_name(player["backs"][depth])
    if move.verb == "call":
        return _price_of_a_call(view, move.args[1])
    return ""


def _terms_here(box: PaleoBox, view: View, move: Action, option: Option) -> Message:
    """What the card says, and the wounds that the cards on top of the deck add to it."""
    state, terms = sketch(box, view), option_terms(option)
    at_work = state.tasks and move.verb != "extra"
    party = state.tasks[-1].party if at_work else party_of(state, move.seat)
    if not (red := red_cards(state, party, option)):
        return terms
    return ngettext(
        "{terms} (and {n} wound for a red card)",
        "{terms} (and {n} wounds for red cards)",
        red,
        terms=terms,
    )


def _price_of_a_call(view: View, dice: int) -> Message:
    paid = view["players"][0]["backs"][: CARDS_PER_CALLED_DIE * dice]
    cards = goods(len(paid), "card")
    if red := sum(back.split()[0] == "red" for back in paid):
        return ngettext(
            "pay {cards} and suffer {wounds} to roll {n} die",
            "pay {cards} and suffer {wounds} to roll {n} dice",
            dice,
            cards=cards,
            wounds=ngettext("{n} wound", "{n} wounds", red),
        )
    return ngettext(
        "pay {cards} to roll {n} die", "pay {cards} to roll {n} dice", dice, cards=cards
    )


def _option_taken(box: PaleoBox, view: View, move: Action) -> Option | None:
    if move.verb == "act":
        return box.specs[shown_card(view, move.seat)].option(move.args[1])
    if move.verb in ("build", "use", "extra", "option", "boost"):
        return box.specs[move.args[1]].option(move.args[2])
    return None


def brief_label(box: PaleoBox, view: View, move: Action, names: Names) -> Message:
    """A label without the details that the table shows, such as an option's terms."""
    if option := _option_taken(box, view, move):
        card, title = card_text(option.card), card_text(option.title)
        if move.verb == "act":
            return title or card
        name = joined([card, title], ", ")
        return _("Build {idea}", idea=name) if move.verb == "build" else name
    if move.verb in _PLAIN:
        return _PLAIN[move.verb]
    if move.verb in _ABOUT_LOOT:
        return _ABOUT_LOOT[move.verb].format(good=card_text(pending(view).what))
    if move.verb in _ABOUT_A_CARD:
        return _ABOUT_A_CARD[move.verb].format(card=card_text(move.args[1]))
    if move.verb in ("wound", "heal", "lose", "cure", "place", "carry"):
        return _on_a_lying_card(view, move, names)
    return _other_label(box, view, move, names)


def _on_a_lying_card(view: View, move: Action, names: Names) -> Message:
    step, (group, place) = pending(view), move.args[1:3]
    card, who = lying(view, group, place), "" if group == CAMP else names[group]
    match move.verb:
        case "wound" if group == CAMP:
            return ngettext(
                "Put {n} wound on {card}", "Put {n} wounds on {card}", step.n, card=card
            )
        case "wound":
            return ngettext(
                "Put {n} wound on {who}'s {card}",
                "Put {n} wounds on {who}'s {card}",
                step.n,
                who=who,
                card=card,
            )
        case "heal" if group == CAMP:
            return _("Heal {card}", card=card)
        case "heal":
            return _("Heal {who}'s {card}", who=who, card=card)
        case "place" if group == CAMP:
            return _("Put {goods} on {card}", goods=goods(1, step.what), card=card)
        case "place":
            return _("Put {goods} on {who}'s {card}", goods=goods(1, step.what), who=who, card=card)
        case "lose":
            return _("Lose {who}'s {card}", who=who, card=card)
        case "cure":
            tool = one_tool(move.args[3])
            return _("Spend {tool} to heal {who}'s {card}", tool=tool, who=who, card=card)
    return _("Put the {good} on {who}'s {card}", good=card_text(step.what), who=who, card=card)


def _other_label(box: PaleoBox, view: View, move: Action, names: Names) -> Message:
    def shown(seat: int) -> Message:
        return card_text(shown_card(view, seat))

    seat, step = move.seat, pending(view)
    choice: Choice = (move.verb, *move.args[1:])
    match choice:
        case "choose", depth:
            return _("Choose card {number}", number=depth + 1)
        case "pick", depth:
            return _("Pick card {number}", number=depth + 1)
        case "venture", pile:
            return _("Choose the top card of the {pile} pile", pile=card_text(pile))
        case ("ignore",):
            card = card_text(view["tasks"][-1]["card"]) if step.kind else shown(seat)
            return _("Ignore {card}", card=card)
        case "charm", owner, tool:
            return _(
                "Spend {who}'s {tool} to discard {card}",
                who=names[owner],
                tool=card_text(tool),
                card=card_text(view["tasks"][-1]["turn"]) if step.kind else shown(seat),
            )
        case "help", other:
            return _("Help {who} with {card}", who=names[other], card=shown(other))
        case "ask", other:
            return _("Ask {who} for help", who=names[other])
        case "target", other:
            return _("Choose {who}'s {card}", who=names[other], card=shown(other))
        case "spend", owner, tool:
            return _(
                "Spend {who}'s {tool} for {abilities}",
                who=names[owner],
                tool=card_text(tool),
                abilities=listed(point_words(box.tool_points[tool])),
            )
        case "call", _dice:
            return _("Call for help")
        case "ward", owner, tool:
            return ngettext(
                "Ward off {n} wound with {who}'s {tool}",
                "Ward off {n} wounds with {who}'s {tool}",
                box.wards[tool],
                who=names[owner],
                tool=card_text(tool),
            )
        case "take", group if step.kind == "person":
            return _("Let the newcomer join {who}'s group", who=names[group])
        case "take", group if step.kind == "dream":
            return _("Give the dream to {who}", who=names[group])
        case "take", group:
            return _("Give the {good} to {who}", good=card_text(step.what), who=names[group])
        case "give", tool, owner:
            return _("Give up {who}'s {tool}", who=names[owner], tool=card_text(tool))
        case "give", resource:
            return _("Give up {goods}", goods=goods(1, resource))
        case "select", resource:
            return _("Take {goods}", goods=goods(1, resource))
        case "afflict", group:
            return _("Let {who} take the harm", who=names[group])
        case "adjust", *change:
            return _("By hand: {change}", change=phrase(step_of(tuple(change))))
        case "pay", payer:
            return _("Pay the top card of {who}'s deck", who=names[payer])
        case "slip", group, 0:
            return _("Slip it into {who}'s deck, on top", who=names[group])
        case "slip", group, depth:
            return ngettext(
                "Slip it into {who}'s deck, under {n} card",
                "Slip it into {who}'s deck, under {n} cards",
                depth,
                who=names[group],
            )
    raise unknown_verb(move)
