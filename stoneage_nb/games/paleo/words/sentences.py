"""The log: each event as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from stoneage_nb.core.messages import Message, _, card_text, listed, ngettext
from stoneage_nb.core.moves import Event, Names, unknown_event
from stoneage_nb.games.paleo.cards.options import USUAL_GOAL
from stoneage_nb.games.paleo.cards.wording import back_name, die_faces, goods, one_tool

Values = dict[str, Any]
"""An event's data, with words in place of its ids."""

_DEFEATS = {
    "hunger": _("The last skull came from hunger: the tribe is lost."),
    "death": _("The last skull came from a death: the tribe is lost."),
    "mission": _("The last skull came from a mission left undone: the tribe is lost."),
    "card": _("The last skull came from a card: the tribe is lost."),
    "house rule": _("The last skull came from a house rule: the tribe is lost."),
    "edit": _("The last skull came from an edit: the tribe is lost."),
}
_PLACES = {
    "group": _("{card} stays with {who}'s group."),
    "waiting": _("{card} goes to the waiting area."),
    "missions": _("{card} goes to the night board."),
    "pile": _("{card} goes back under its pile."),
}
_OPTIONS = {
    # By whether it is the group's own card, whether others help, and whether it has a title.
    (True, False, False): _("{who} acts on {card}."),
    (True, False, True): _("{who} acts on {card}: {title}."),
    (True, True, False): _("{who}, helped by {helpers}, acts on {card}."),
    (True, True, True): _("{who}, helped by {helpers}, acts on {card}: {title}."),
    (False, False, False): _("{who} uses {card}."),
    (False, False, True): _("{who} uses {card}: {title}."),
    (False, True, False): _("{who}, helped by {helpers}, uses {card}."),
    (False, True, True): _("{who}, helped by {helpers}, uses {card}: {title}."),
}


def ending(won: bool, cause: str) -> Message:
    if not won:
        return _DEFEATS.get(cause) or _("Nobody is left: the tribe is lost.")
    if cause == "painting":
        return _("The cave painting is complete: the tribe wins!")
    return _("{card} is overcome: the tribe wins!", card=card_text(cause))


def _option(v: Values) -> Message:
    if v["timing"] == "idea":
        said = _("{who} sets about building: {card}.")
    elif v["timing"] in ("night", "arrival"):
        said = _("{card}: {title}.") if v["title"] else _("{card} takes effect.")
    else:
        said = _OPTIONS[v["timing"] == "turn", bool(v["helpers"]), bool(v["title"])]
    return said.format(**v)


def _fallback(v: Values) -> Message:
    if v["title"]:
        return _("So {card} takes its course: {title}.", **v)
    return _("So {card} takes its course.", **v)


def _sleep(v: Values) -> Message:
    if not v["n"]:
        return _("{who} goes to sleep.", **v)
    return ngettext(
        "{who} goes to sleep early, leaving {n} card.",
        "{who} goes to sleep early, leaving {n} cards.",
        v["n"],
        **v,
    )


def _meal(v: Values) -> Message:
    food = goods(v["eaten"], "food")
    if not v["hungry"]:
        return _("The tribe eats {food}.", food=food)
    return ngettext(
        "The tribe eats {food}; {n} person goes hungry.",
        "The tribe eats {food}; {n} people go hungry.",
        v["hungry"],
        food=food,
    )


def _paid_cards(v: Values) -> Message:
    n = v["n"]
    if not v["red"]:
        return ngettext("{who} discards {n} card.", "{who} discards {n} cards.", n, **v)
    if v["red"] == n:
        return ngettext("{who} discards {n} red card.", "{who} discards {n} red cards.", n, **v)
    return ngettext(
        "{who} discards {cards}, {n} of them red.",
        "{who} discards {cards}, {n} of them red.",
        v["red"],
        who=v["who"],
        cards=goods(n, "card"),
    )


Sentence = Message | Callable[[Values], Message]

SENTENCES: dict[str, Sentence] = {
    "start": _("Day 1 begins. The tribe faces {modules}."),
    "join": _("{card} joins {who}'s group."),
    "choose": _("{who} chooses a card by its back: {back}."),
    "venture": _("{who} chooses the top card of the {pile} pile."),
    "reveal": _("{who} reveals {card}."),
    "sleep": _sleep,
    "option": _option,
    "fallback": _fallback,
    "ignore": _("{who} ignores {card}."),
    "charm": _("{who} spends {tool}, and {card} passes by."),
    "help": _("{who} offers to help {other} with {card}."),
    "ask": _("{who} asks {other} for help with {card}."),
    "decline": _("{who} would rather not help {other}."),
    "wait": _("{who} lets the others go first."),
    "roll": _("{who} rolls {faces}, which the action now needs too."),
    "call": _("{who} calls for help, and gets {faces}."),
    "miss": _("{who} falls short on {card}."),
    "spend": _("{who} spends {tool}."),
    "boost": _("{who} makes use of {card}."),
    "pay": _("{who} pays {amount}."),
    "lose": _("{who} loses {amount}."),
    "pay-cards": _paid_cards,
    "gain": _("{who} gains {amount}."),
    "carry": _("{card} carries {amount}."),
    "place": _("The tribe puts {amount} on {card}."),
    "leave": _("Nobody can carry any more: {amount} left behind."),
    "run-out": _("The supply has no {good} left."),
    "unload": _("{card} brings {goods} into the camp."),
    "dream": _("{who} has a dream."),
    "idea": _("{who} has an idea: {card}."),
    "secret": _("{who} finds secret {number}: {card}!"),
    "old-secret": _("Secret {number} has been found before."),
    "lay": lambda v: _PLACES[v["place"]].format(**v),
    "destroy": _("{card} is destroyed."),
    "cancel": _("{who}'s {card} is discarded without effect."),
    "wound": lambda v: ngettext(
        "{who}'s {card} suffers {n} wound.", "{who}'s {card} suffers {n} wounds.", v["n"], **v
    ),
    "ward": _("{who} wards off harm with {tool}."),
    "heal": lambda v: ngettext(
        "{who}'s {card} is healed of {n} wound.",
        "{who}'s {card} is healed of {n} wounds.",
        v["n"],
        **v,
    ),
    "death": _("{who}'s {card} dies."),
    "skull": lambda v: ngettext(
        "The tribe takes {n} skull ({total} of {goal}).",
        "The tribe takes {n} skulls ({total} of {goal}).",
        v["n"],
        **v,
    ),
    "unskull": lambda v: ngettext(
        "The tribe returns {n} skull ({total} of {goal}).",
        "The tribe returns {n} skulls ({total} of {goal}).",
        v["n"],
        **v,
    ),
    "victory": lambda v: (
        _("{card}: the cave painting grows ({total} of {goal}).", **v)
        if "card" in v
        else _("The cave painting grows ({total} of {goal}).", **v)
    ),
    "look": _("{who} looks at {card}."),
    "put-back": _("{who} puts {card} on top of the deck."),
    "avoid": _("{who} discards a card unharmed: {back}."),
    "take-back": lambda v: ngettext(
        "{who} takes back {n} card.", "{who} takes back {n} cards.", v["n"], **v
    ),
    "fetch": _("{who} fetches {card} from the graveyard."),
    "slip": _("A card of the {pile} pile goes into {who}'s deck."),
    "resume": _("{card} has been resolved by hand."),
    "skip": _("What {card} says is skipped: only people can resolve it by hand."),
    "night": _("Night {day} falls."),
    "meal": _meal,
    "dawn": _("Day {day} begins, and the cards are dealt again."),
    "won": lambda v: ending(True, v["cause"]),
    "lost": lambda v: ending(False, v["cause"]),
}
_WITHOUT_A_GROUP: dict[str, Sentence] = {
    "pay": _("The tribe pays {amount}."),
    "lose": _("The tribe loses {amount}."),
    "gain": _("The tribe gains {amount}."),
    "wound": lambda v: ngettext(
        "{card} suffers {n} wound.", "{card} suffers {n} wounds.", v["n"], **v
    ),
    "heal": lambda v: ngettext(
        "{card} is healed of {n} wound.", "{card} is healed of {n} wounds.", v["n"], **v
    ),
    "death": _("{card} dies."),
}
_IN_WORDS: dict[str, Callable[[Any], Message]] = {
    **dict.fromkeys(("card", "title", "pile", "good"), card_text),
    "back": back_name,
    "faces": die_faces,
    "tool": one_tool,
    "modules": lambda missions: listed(map(card_text, missions)),
    "goods": lambda load: listed(goods(n, good) for good, n in Counter(load).items()),
}


def sentence(event: Event, names: Names) -> Message:
    if event.kind not in SENTENCES:
        raise unknown_event(event)
    said = SENTENCES[event.kind]
    if event.seat is None:
        said = _WITHOUT_A_GROUP.get(event.kind, said)
    values = _values(event, names)
    return said.format(**values) if isinstance(said, Message) else said(values)


def _values(event: Event, names: Names) -> Values:
    data = event.data
    # An event from release 0.1 has no goal.
    values = (
        {"goal": USUAL_GOAL}
        | data
        | {key: _IN_WORDS[key](data[key]) for key in data.keys() & _IN_WORDS}
    )
    if event.seat is not None:
        values["who"] = names[event.seat]
    if "other" in data:
        values["other"] = names[data["other"]]
    if "helpers" in data:
        values["helpers"] = listed(names[seat] for seat in data["helpers"])
    if "good" in data:
        values["amount"] = goods(data["n"], data["good"])
    return values
