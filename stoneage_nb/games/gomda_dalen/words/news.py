"""What has happened since a player's last move, as it is told to them."""

from collections.abc import Sequence

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Event, Names
from stoneage_nb.core.news import Highlight, News, Weight, run_ending_at
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox

HIGHLIGHTS = {
    "steal": "danger hand",
    "rodent": "danger rodent",
    "answer": "dream fairy",
    "skip": "night halo",
    "win": "valley magic-stone",
}

_OUTCOMES = ("look", "steal", "fetch", "answer", "skip")
"""The events whose news names the special card that caused them."""


def news(
    box: ValleyBox, events: Sequence[Event], at: int, reader: int | None, names: Names
) -> News | None:
    event, later = events[at], events[at + 1 :]
    facts, own = event.data, event.seat == reader
    who, card = names[event.seat or 0], card_text(facts.get("card", ""))
    play = next((one for one in events[at::-1] if one.kind == "play"), None)
    match event.kind:
        case "play":
            outcome = next((one for one in later if one.kind != "spent"), None)
            if outcome and outcome.kind in _OUTCOMES:
                return None
            return News(_played(event, reader, names), Weight.DETAIL if own else Weight.ROUTINE)
        case "spent":
            return None
        case "draw" | "discard":
            run = run_ending_at(events, at)
            return _plain_turn(box, run, own, who) if run else None
        case "look":
            if later and later[0].kind == "steal":
                return None
            other = names[facts["target"]]
            if facts["target"] == reader:
                seen = _("{who} is looking at your hand.", who=who)
                return News(joined([_played(play, reader, names), seen]), Weight.PERSONAL)
            seen = _("You see what {other} holds.") if own else _("{who} sees what {other} holds.")
            seen = seen.format(who=who, other=other)
            return News(joined([_played(play, reader, names), seen]))
        case "steal":
            return None if facts["how"] == "rodent" else _theft(event, play, reader, names)
        case "rodent":
            return _panic(box, later[: box.seats], reader, names)
        case "fetch":
            said = _("You fetched {card} from the discards.")
            if not own:
                said = _("{who} fetched {card} from the discards.")
            told = joined([_played(play, reader, names), said.format(who=who, card=card)])
            return News(told, Weight.ROUTINE if own else Weight.NOTABLE)
        case "answer":
            told = joined([_played(play, reader, names), _answer(event, reader, names)])
            weight = Weight.PERSONAL if own or reader in facts["holders"] else Weight.NOTABLE
            return News(told, weight, Highlight(_("The answer"), cards=[facts["card"]]))
        case "skip":
            said = _("You miss a turn.") if own else _("{who} misses a turn.", who=who)
            told = joined([_played(play, reader, names), said])
            if own:
                return News(told, Weight.PERSONAL, Highlight(_("Skipped!"), "bad"))
            return News(told, Weight.NOTABLE)
        case "win":
            shown = Highlight(mood="final", cards=facts["cards"])
            return News(box.rules.sentence(event, names), Weight.PERSONAL, shown)
    return Rules.news(box.rules, box, events, at, reader, names)


def _played(play: Event | None, reader: int | None, names: Names) -> str:
    """Nothing, if the card was played before the news begins."""
    if play is None:
        return ""
    said = _("You played {card}.") if play.seat == reader else _("{who} played {card}.")
    return said.format(who=names[play.seat or 0], card=card_text(play.data["card"]))


def _plain_turn(box: ValleyBox, run: Sequence[Event], own: bool, who: str) -> News:
    seen = [event.data["card"] for event in run if "card" in event.data]
    cards = listed(map(card_text, seen))
    if run[0].kind == "discard":
        said = _("You discarded {cards}.") if own else _("{who} discarded {cards}.")
        weight = Weight.DETAIL if own else Weight.ROUTINE
        scared = any(card in box.rodents for card in seen)
        return News(said.format(who=who, cards=cards), Weight.NOTABLE if scared else weight)
    if own:
        return News(_("You drew {cards}.", cards=cards), Weight.DETAIL)
    if seen:
        wanted = Weight.NOTABLE if box.winning_set.intersection(seen) else Weight.ROUTINE
        return News(_("{who} took {cards} from the discards.", who=who, cards=cards), wanted)
    drew = ngettext("{who} drew {n} card.", "{who} drew {n} cards.", len(run), who=who)
    return News(drew, Weight.DETAIL)


def _theft(event: Event, play: Event | None, reader: int | None, names: Names) -> News:
    loser, card = event.data["loser"], event.data.get("card", "")
    if event.seat == reader:
        said = _("You took {card} from {other}.")
        weight, shown = Weight.PERSONAL, Highlight(_("Got it!"), "good", [card])
    elif loser == reader:
        said = _("{who} played {special} and took your {card}.")
        weight, shown = Weight.PERSONAL, Highlight(_("Stolen!"), "bad", [card])
        said = said if play else _("{who} took your {card}.")
    else:
        said = _("{who} played {special} and took a card from {other}.")
        weight, shown = Weight.NOTABLE, Highlight(_("A theft"))
        said = said if play else _("{who} took a card from {other}.")
    who, special = names[event.seat or 0], card_text(play.data["card"] if play else "")
    text = said.format(who=who, other=names[loser], card=card_text(card), special=special)
    return News(text, weight, shown)


def _panic(box: ValleyBox, following: Sequence[Event], reader: int | None, names: Names) -> News:
    swaps = [one for one in following if one.kind == "steal" and "card" in one.data]
    swaps.sort(key=lambda swap: swap.seat == reader)
    shown = Highlight(_("Panic!"), "alarm")
    cause = _("Panic!")
    if len(box.rodents) == 1:
        cause = _("The {card} is loose!", card=card_text(*box.rodents))
    if not swaps:
        said = _("Everyone took a card from the player on their left.")
        return News(joined([cause, said]), Weight.NOTABLE, shown)
    lines = [
        (
            _("You took {card} from {other}.")
            if swap.seat == reader
            else _("{who} took your {card}.")
        ).format(
            who=names[swap.seat or 0],
            other=names[swap.data["loser"]],
            card=card_text(swap.data["card"]),
        )
        for swap in swaps
    ]
    return News(joined([cause, *lines]), Weight.PERSONAL, shown)


def _answer(event: Event, reader: int | None, names: Names) -> Message:
    holders, stone = event.data["holders"], card_text(event.data["card"])
    if not holders:
        return _("Nobody has the {stone}.", stone=stone)
    if holders == [reader]:
        return _("Now everyone knows that you have the {stone}.", stone=stone)
    who = listed(names[seat] for seat in holders)
    return ngettext(
        "{who} has the {stone}.", "{who} have the {stone}.", len(holders), who=who, stone=stone
    )
