"""The log: each event as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from stoneage_nb.core.moves import Event, Names, unknown_event
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.paleo.cards.faces import back_name, goods, with_article

DEFEATS = {
    "hunger": "hunger",
    "death": "a death",
    "mission": "a mission left undone",
    "card": "a card",
    "edit": "an edit",
}
_PLACES = {
    "group": "stays with {who}'s group",
    "waiting": "goes to the waiting area",
    "missions": "goes to the night board",
    "pile": "goes back under its pile",
}

Data = dict[str, Any]


def ending(won: bool, cause: str) -> str:
    if won:
        deed = "The cave painting is complete" if cause == "painting" else f"{cause} is overcome"
        return f"{deed}: the tribe wins!"
    if cause not in DEFEATS:
        return "Nobody is left: the tribe is lost."
    return f"The fifth skull came from {DEFEATS[cause]}: the tribe is lost."


def _option(data: Data) -> str:
    title = ": {title}" if data["title"] else ""
    if data["timing"] == "idea":
        return "{who} sets about building: {card}."
    if data["timing"] in ("night", "arrival"):
        return f"{{card}}{title or ' takes effect'}."
    helped = ", helped by {helpers}," if data["helpers"] else ""
    return f"{{who}}{helped} {'acts on' if data['timing'] == 'turn' else 'uses'} {{card}}{title}."


def _meal(data: Data) -> str:
    hungry = counted(data["hungry"], "person goes", "people go")
    return "The tribe eats {eaten} food" + (f"; {hungry} hungry." if data["hungry"] else ".")


def _paid_cards(data: Data) -> str:
    if data["red"] == data["n"]:
        return f"{{who}} discards {counted(data['n'], 'red card')}."
    return "{who} discards {cards}" + (", {red} of them red." if data["red"] else ".")


SENTENCES: dict[str, str | Callable[[Data], str]] = {
    "start": "Day 1 begins. The tribe faces {modules}.",
    "join": "{card} joins {who}'s group.",
    "choose": "{who} chooses a card by its back: {back}.",
    "venture": "{who} chooses the top card of the {pile} pile.",
    "reveal": "{who} reveals {card}.",
    "sleep": lambda d: "{who} goes to sleep" + (" early, leaving {cards}." if d["n"] else "."),
    "option": _option,
    "fallback": lambda d: "So {card} takes its course" + (": {title}." if d["title"] else "."),
    "ignore": "{who} ignores {card}.",
    "charm": "{who} spends {a_tool}, and {card} passes by.",
    "help": "{who} offers to help {other} with {card}.",
    "ask": "{who} asks {other} for help with {card}.",
    "decline": "{who} would rather not help {other}.",
    "wait": "{who} lets the others go first.",
    "roll": "{who} rolls {faces}, which the action now needs too.",
    "call": "{who} calls for help, and gets {faces}.",
    "miss": "{who} falls short on {card}.",
    "spend": "{who} spends {a_tool}.",
    "boost": "{who} makes use of {card}.",
    "pay": "{who} pays {goods}.",
    "lose": "{who} loses {goods}.",
    "pay-cards": _paid_cards,
    "gain": "{who} gains {goods}.",
    "carry": "{card} carries {goods}.",
    "place": "The tribe puts {goods} on {card}.",
    "leave": "Nobody can carry any more: {goods} left behind.",
    "run-out": "The supply has no {good} left.",
    "unload": "{card} brings {load} into the camp.",
    "dream": "{who} has a dream.",
    "idea": "{who} has an idea: {card}.",
    "secret": "{who} finds secret {number}: {card}!",
    "old-secret": "Secret {number} has been found before.",
    "lay": lambda d: f"{{card}} {_PLACES[d['place']]}.",
    "destroy": "{card} is destroyed.",
    "cancel": "{who}'s {card} is discarded without effect.",
    "wound": "{owners}{card} suffers {wounds}.",
    "ward": "{who} wards off harm with {a_tool}.",
    "heal": "{owners}{card} is healed of {wounds}.",
    "death": "{owners}{card} dies.",
    "skull": lambda d: f"The tribe takes {counted(d['n'], 'skull')} ({{total}} of 5).",
    "unskull": lambda d: f"The tribe returns {counted(d['n'], 'skull')} ({{total}} of 5).",
    "victory": "The cave painting grows ({total} of 5).",
    "look": "{who} looks at {card}.",
    "put-back": "{who} puts {card} on top of the deck.",
    "avoid": "{who} discards a card unharmed: {back}.",
    "take-back": "{who} takes back {cards}.",
    "fetch": "{who} fetches {card} from the graveyard.",
    "slip": "A card of the {pile} pile goes into {who}'s deck.",
    "night": "Night {day} falls.",
    "meal": _meal,
    "dawn": "Day {day} begins, and the cards are dealt again.",
    "won": "{ending}",
    "lost": "{ending}",
}


def sentence(event: Event, names: Names) -> str:
    if event.kind not in SENTENCES:
        raise unknown_event(event)
    data, template = event.data, SENTENCES[event.kind]
    who = "The tribe" if event.seat is None else names[event.seat]
    n = data.get("n", 0)
    words = data | {
        "who": who,
        "owners": "" if event.seat is None else f"{who}'s ",
        "other": names[data["other"]] if "other" in data else "",
        "helpers": listed(names[seat] for seat in data.get("helpers", ())),
        "modules": listed(data.get("modules", ())),
        "faces": listed(data.get("faces", ())),
        "back": back_name(data.get("back", "")),
        "a_tool": with_article(data.get("tool", "")),
        "cards": counted(n, "card"),
        "wounds": counted(n, "wound"),
        "goods": goods(n, data.get("good", "")),
        "load": listed(goods(k, good) for good, k in Counter(data.get("goods", ())).items()),
        "ending": ending(event.kind == "won", data.get("cause", "")),
    }
    return (template if isinstance(template, str) else template(data)).format_map(words)
