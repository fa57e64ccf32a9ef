"""The log: each event as a sentence."""

from typing import Any

from stoneage_nb.core.messages import Message, _, card_text, listed, ngettext
from stoneage_nb.core.moves import Event, Names, unknown_event

_SENTENCES = {
    "discard": _("{who} discards {card}."),
    "play": _("{who} plays {card}."),
    "spent": _("{card} goes on the discard pile."),
    "fetch": _("{who} fetches {card} from the discard pile."),
    "rodent": _("Panic! Everyone takes a card from the player on their left."),
    "skip": _("{who} misses a turn."),
}


def sentence(event: Event, names: Names) -> str:
    facts = event.data
    who = "" if event.seat is None else names[event.seat]
    card = card_text(facts.get("card", ""))
    match event.kind:
        case "deal":
            return ngettext(
                "Everyone gets {n} card, and {card} is turned up.",
                "Everyone gets {n} cards, and {card} is turned up.",
                facts["cards"],
                card=card,
            )
        case "draw" if facts["source"] == "discard":
            return _("{who} takes {card} from the discard pile.", who=who, card=card)
        case "draw" if card:
            return _("{who} draws {card} from the pile.", who=who, card=card)
        case "draw":
            return _("{who} draws a card from the pile.", who=who)
        case "look" if "cards" in facts:
            return _(
                "{who} looks at {other}'s hand: {cards}.",
                who=who,
                other=names[facts["target"]],
                cards=listed(map(card_text, facts["cards"])),
            )
        case "look":
            return _("{who} looks at {other}'s hand.", who=who, other=names[facts["target"]])
        case "steal":
            return _theft(facts).format(who=who, card=card, other=names[facts["loser"]])
        case "answer" if facts["holders"]:
            return _(
                "{who} asks who has the {stone}. The answer: {holders}.",
                who=who,
                stone=card,
                holders=listed(names[seat] for seat in facts["holders"]),
            )
        case "answer":
            return _("{who} asks who has the {stone}. The answer: nobody.", who=who, stone=card)
        case "reshuffle":
            return ngettext(
                "The discards are shuffled into a new pile of {n} card.",
                "The discards are shuffled into a new pile of {n} cards.",
                facts["cards"],
            )
        case "win":
            cards = listed(map(card_text, facts["cards"]))
            return _('{who} shows {cards}: "Gömda dalen är räddad!"', who=who, cards=cards)
        case kind if kind in _SENTENCES:
            return _SENTENCES[kind].format(who=who, card=card)
    raise unknown_event(event)


def _theft(facts: dict[str, Any]) -> Message:
    if facts["how"] == "take":
        if "card" in facts:
            return _("{who} takes {card} from {other}.")
        return _("{who} takes a card from {other}.")
    if "card" in facts:
        return _("{who} takes {card} from {other} without looking.")
    return _("{who} takes a card from {other} without looking.")
