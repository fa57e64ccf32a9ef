"""Words for this moment: what is to be decided, and the rules that matter."""

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.words.amounts import amounts
from stoneage_nb.games.paleo.words.labels import lying, pending, shown_card
from stoneage_nb.games.paleo.words.sentences import ending

_QUESTIONS = {
    **dict.fromkeys(("pay", "pay-resources", "pay-tools"), _("choose what to pay")),
    **dict.fromkeys(("lose", "lose-resources", "lose-tools"), _("choose what to lose")),
    "answer": _("help, or keep your own card"),
    "build": _("choose what to build"),
    "by-hand": _("do by hand what the card says"),
    "cancel-one": _("choose the card to discard"),
    "destroy-back": _("choose a {what} card of your deck to destroy"),
    "discard-any": _("choose a card of your deck to discard"),
    "discard-back": _("choose a {what} card of your deck to discard"),
    "dream": _("choose who dreams"),
    "fetch": _("choose a card from the graveyard"),
    "gain": _("choose where the {what} goes"),
    "gain-resources": _("choose a resource"),
    "guard-heal": _("choose the guard to heal"),
    "harm-other": _("choose the group that suffers"),
    "heal": _("choose whom to heal"),
    "keep": _("choose a person to keep"),
    "lose-person": _("choose who is lost"),
    "make-room": _("choose an idea to forget"),
    "meal": _("take any extra action before the meal"),
    "miss": _("bear the miss"),
    "moon": _("settle {card} for tonight"),
    "muster": _("make up what is missing"),
    "or": _("choose what {card} does"),
    "peek": _("choose a card to look at"),
    "person": _("choose the group that the newcomer joins"),
    "put-back": _("put a card back; the last one will be on top"),
    "sacrifice": _("choose the card to destroy"),
    "spread-pile": _("choose a place in a deck for a {what} card"),
    "victory": _("paint, or return a skull"),
}


def step_question(step: Clause) -> Message:
    """What a step asks while it waits for a choice."""
    match step.kind:
        case "pay-cards":
            return ngettext(
                "choose who pays the next of {n} card",
                "choose who pays the next of {n} cards",
                step.n,
            )
        case "harm":
            return ngettext("choose who takes {n} wound", "choose who takes {n} wounds", step.n)
        case "guard-harm":
            return ngettext(
                "choose the guard who takes {n} wound",
                "choose the guard who takes {n} wounds",
                step.n,
            )
        case "strike":
            return ngettext(
                "ward off {n} wound, or take the harm",
                "ward off {n} wounds, or take the harm",
                step.n,
            )
    asked = _QUESTIONS.get(step.kind) or _("choose how to go on")
    return asked.format(what=card_text(step.what), card=card_text(step.card))


def question(box: PaleoBox, view: View, names: Names) -> Message:
    """What the seats that may move have to decide."""
    step = pending(view)
    if step.kind == "answer":
        card = card_text(shown_card(view, step.place))
        return _("will you help {who} with {card}?", who=names[step.place], card=card)
    if step.kind == "muster" and (attempt := outlook.attempt(box, view)):
        if not attempt.missing:
            return _("the call is enough: go on, or turn to another action")
        missing = amounts(attempt.missing)
        return _("{card} still needs {missing}", card=card_text(attempt.card), missing=missing)
    if step.kind == "strike":
        return ngettext(
            "{who}'s {card} is about to suffer {n} wound",
            "{who}'s {card} is about to suffer {n} wounds",
            step.n,
            who=names[step.group],
            card=lying(view, step.group, step.place),
        )
    if step.kind:
        return step_question(step)
    seats = view["to_move"]
    if not view["players"][seats[0]]["revealed"]:
        return _("choose a card by its back, or go to sleep")
    if len(seats) > 1:
        return _("deal with your cards, in any order")
    spec = box.specs[shown_card(view, seats[0])]
    asked = _("face {card}") if spec.kind == "hazard" else _("decide about {card}")
    return asked.format(card=card_text(spec.name))


def status(box: PaleoBox, view: View, names: Names) -> Message:
    if view["outcome"]:
        day = _("Day {day}.", day=view["day"])
        return joined([day, ending(view["outcome"] == "won", view["cause"])])
    who = listed((names[seat] for seat in view["to_move"]), "or" if view["steps"] else "and")
    return joined([who, question(box, view, names)], ": ")


def moment(box: PaleoBox, view: View) -> list[str]:
    if view["outcome"]:
        return ["goal"]
    step = pending(view)
    if step.kind:
        keys = [TERMS[step.kind].rule]
        keys += ["tools", "solo" if box.solo else "helping"] if step.kind == "muster" else []
        keys += ["wards"] if step.kind == "harm" else []
        return keys
    specs = [box.specs[card] for player in view["players"] for card in player["revealed"]]
    if not specs:
        return ["choosing", "backs", "sleep", "night", "goal"]
    wanted = {
        "hazards": any(spec.kind == "hazard" for spec in specs),
        "secrets": any(spec.deck == "secrets" for spec in specs),
        "dice": any(option.dice for spec in specs for option in spec.options),
    }
    keys = [key for key, matters in wanted.items() if matters]
    return [*keys, "options", "abilities", "costs", "solo" if box.solo else "helping"]
