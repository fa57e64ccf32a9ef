"""The log: each event as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Event, Names, unknown_event
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, ITEM, WILDERNESS
from stoneage_nb.games.jaeger_spaeher.cards.terms import (
    RESOURCE_NAMES,
    amount,
    card_names,
    place_name,
    signed,
)

_SENTENCES: dict[str | tuple[str, object], Message] = {
    ("start", "intro"): _("An introductory game to {target} points. {who} starts."),
    ("start", "normal"): _("A normal game to {target} points. {who} starts."),
    ("start", "survival"): _("A survival game to {target} points. {who} starts."),
    ("open", WILDERNESS): _("The wilderness {card} opens."),
    ("open", HUNTING): _("The hunting ground {card} opens."),
    ("reshuffle", WILDERNESS): _("The discards are shuffled into a new wilderness deck."),
    ("reshuffle", HUNTING): _("The discards are shuffled into a new hunting ground deck."),
    ("reshuffle", ITEM): _("The discards are shuffled into a new item deck."),
    "play": _("{who} plays {card}."),
    "copy": _("{who} acts as {card}."),
    ("lay", 0): _("{who} lays {card} on the left stack."),
    ("lay", 1): _("{who} lays {card} on the middle stack."),
    ("lay", 2): _("{who} lays {card} on the right stack."),
    ("draft", 0): _("{who} takes {card} from the left stack."),
    ("draft", 1): _("{who} takes {card} from the middle stack."),
    ("draft", 2): _("{who} takes {card} from the right stack."),
    "uncover": _("{who} frees covered fields on {card}."),
    "cover_field": _("{who} covers {resource} on {card}."),
    "place": _("{who} sends a member to {card}."),
    "take": _("{who} brings {resource} home from {card}."),
    "bless": _("{who} brings home the blessing of {card}."),
    "favour": _("{card} favours {who}, who has a member there."),
    "leave": _("{who} calls a member home from {card}."),
    "build": _("{who} builds {card}."),
    ("starve", "the camp"): _("{who} loses a member from the camp to hunger."),
    ("starve", "the board"): _("{who} loses a member from the board to hunger."),
    "lead": _("{who} takes the lead, {high} to {low}."),
    "last_turn": _("{who} has reached {target}, so the other tribe has one last turn."),
    "empty_handed": _("{who} comes to the cave painting at {field} without two built items."),
    "trade": _("{who} trades in {cards}."),
    "keep_one": _("{who} keeps one built item and gives up {cards}."),
}
"""The events that have no amount in them: by kind, or by kind and the fact in `_CHOSEN_BY`."""

_CHOSEN_BY = {
    "start": "mode",
    "open": "land",
    "reshuffle": "deck",
    "lay": "stack",
    "draft": "stack",
    "starve": "where",
}
_NAMING: dict[str, Callable[[Any], Message]] = {
    "card": card_text,
    "cards": card_names,
    "resource": RESOURCE_NAMES.__getitem__,
}


def sentence(event: Event, names: Names) -> str:
    kind, facts, who = event.kind, event.data, names[event.seat or 0]
    key = (kind, facts[_CHOSEN_BY[kind]]) if kind in _CHOSEN_BY else kind
    if key in _SENTENCES:
        named = {fact: name(facts[fact]) for fact, name in _NAMING.items() if fact in facts}
        return _SENTENCES[key].format(who=who, **facts | named)
    match kind:
        case "draw" if "card" in facts:
            return _("{who} draws the item {card}.", who=who, card=card_text(facts["card"]))
        case "draw":
            return _("{who} draws an item.", who=who)
        case "starve":
            place = place_name(facts["where"])
            return _("{who} loses a member from {place} to hunger.", who=who, place=place)
        case "sunset":
            return _("{who} ends the day: {sum}.", who=who, sum=sunset_sum(**facts))
        case "score":
            return _(
                "{who} scores {points} and stands on {score}.",
                who=who,
                points=signed(facts["points"]),
                score=facts["score"],
            )
        case "too_hungry":
            return _(
                "{who} cannot enter field {target} with {hunger}: three is the most allowed.",
                who=who,
                target=facts["target"],
                hunger=amount(facts["hunger"], "hunger"),
            )
        case "used_up":
            return _used_up(facts, names)
        case "end":
            return _end(facts, names)
    return _with_count(event, who)


def _with_count(event: Event, who: str) -> Message:
    facts = event.data
    n = facts.get("count", 0)
    match event.kind:
        case "cover" if facts["land"] == HUNTING:
            fields = amount(n, "field")
            return _("{who} covers {fields} on every hunting ground.", who=who, fields=fields)
        case "cover":
            fields = amount(n, "field")
            return _("{who} covers {fields} on every wilderness.", who=who, fields=fields)
        case "bring":
            return _("{who} gets {goods}.", who=who, goods=amount(n, facts["resource"]))
        case "feed":
            hunger, now = amount(n, "hunger"), facts["hunger"]
            return _("{who} loses {hunger} and has {now}.", who=who, hunger=hunger, now=now)
        case "hunger":
            hunger, now = amount(n, "hunger"), facts["hunger"]
            return _("{who} takes {hunger} and has {now}.", who=who, hunger=hunger, now=now)
        case "grow":
            return ngettext(
                "{who} moves {n} member from the reserve to the board.",
                "{who} moves {n} members from the reserve to the board.",
                n,
                who=who,
            )
        case "join":
            return ngettext(
                "{who} welcomes {n} new member to camp.",
                "{who} welcomes {n} new members to camp.",
                n,
                who=who,
            )
    raise unknown_event(event)


def sunset_sum(members: int, hunger: int, characters: int) -> Message:
    terms = [amount(members, "member"), amount(hunger, "hunger")]
    if characters:
        terms.append(ngettext("{n} unplayed character", "{n} unplayed characters", characters))
    return joined([joined(terms, " − "), signed(members - hunger - characters)], " = ")


def _used_up(facts: dict[str, Any], names: Names) -> Message:
    card = card_text(facts["card"])
    if not facts["members"]:
        return _("{card} is used up.", card=card)
    members = listed(
        ngettext("{n} member of {who}", "{n} members of {who}", count, who=names[seat])
        for seat, count in Counter(facts["members"]).items()
    )
    return _(
        "{card} is used up, which sends {members} home with nothing.", card=card, members=members
    )


def _end(facts: dict[str, Any], names: Names) -> Message:
    low, high = sorted(facts["scores"])
    who = listed(names[seat] for seat in facts["winners"])
    if len(facts["winners"]) == 1:
        return _("{who} wins, {high} to {low}.", who=who, high=high, low=low)
    return _("{who} share the win, {high} to {low}.", who=who, high=high, low=low)
