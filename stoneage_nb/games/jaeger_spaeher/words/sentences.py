"""The log: each event as a sentence."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from stoneage_nb.core.moves import Event, Names, unknown_event
from stoneage_nb.core.spelling import counted, listed

STACK_NAMES = ("left", "middle", "right")
_MODES = {"intro": "An introductory", "normal": "A normal", "survival": "A survival"}


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def sunset_sum(members: int, hunger: int, characters: int) -> str:
    unplayed = f" − {counted(characters, 'unplayed character')}" if characters else ""
    total = signed(members - hunger - characters)
    return f"{counted(members, 'member')} − {hunger} hunger{unplayed} = {total}"


def _used_up(data: dict[str, Any], names: Names) -> str:
    left = [
        f"{counted(count, 'member')} of {names[seat]}"
        for seat, count in Counter(data["members"]).items()
    ]
    home = f", which sends {listed(left)} home with nothing" if left else ""
    return f"{data['card']} is used up{home}."


def _end(data: dict[str, Any], names: Names) -> str:
    scores = " to ".join(map(str, sorted(data["scores"], reverse=True)))
    verb = "wins" if len(data["winners"]) == 1 else "share the win"
    return f"{listed(names[seat] for seat in data['winners'])} {verb}, {scores}."


_DEEDS: dict[str, Callable[[dict[str, Any]], str]] = {
    "play": lambda d: f"plays {d['card']}",
    "copy": lambda d: f"acts as {d['card']}",
    "lay": lambda d: f"lays {d['card']} on the {STACK_NAMES[d['stack']]} stack",
    "draft": lambda d: f"takes {d['card']} from the {STACK_NAMES[d['stack']]} stack",
    "draw": lambda d: f"draws the item {d['card']}" if "card" in d else "draws an item",
    "cover": lambda d: f"covers {counted(d['count'], 'field')} on every {d['land']}",
    "uncover": lambda d: f"frees covered fields on {d['card']}",
    "place": lambda d: f"sends a member to {d['card']}",
    "take": lambda d: f"brings {d['resource']} home from {d['card']}",
    "bless": lambda d: f"brings home the blessing of {d['card']}",
    "bring": lambda d: f"gets {d['count']} {d['resource']}",
    "build": lambda d: f"builds {d['card']}",
    "feed": lambda d: f"loses {d['count']} hunger and has {d['hunger']}",
    "hunger": lambda d: f"takes {d['count']} hunger and has {d['hunger']}",
    "grow": lambda d: f"moves {counted(d['count'], 'member')} from the reserve to the board",
    "join": lambda d: f"welcomes {counted(d['count'], 'new member')} to camp",
    "starve": lambda d: f"loses a member from {d['where']} to hunger",
    "sunset": lambda d: f"ends the day: {sunset_sum(**d)}",
    "score": lambda d: f"scores {signed(d['points'])} and stands on {d['score']}",
    "too_hungry": lambda d: (
        f"cannot enter field {d['target']} with {d['hunger']} hunger: three is the most allowed"
    ),
    "last_turn": lambda d: f"has reached {d['target']}, so the other tribe has one last turn",
    "empty_handed": lambda d: f"comes to the cave painting at {d['field']} without two built items",
    "trade": lambda d: f"trades in {listed(d['cards'])}",
    "keep_one": lambda d: f"keeps one built item and gives up {listed(d['cards'])}",
}


def sentence(event: Event, names: Names) -> str:
    data = event.data
    match event.kind:
        case "start":
            return f"{_MODES[data['mode']]} game to {data['target']} points. {names[0]} starts."
        case "open":
            return f"The {data['land']} {data['card']} opens."
        case "reshuffle":
            return f"The discards are shuffled into a new {data['deck']} deck."
        case "used_up":
            return _used_up(data, names)
        case "end":
            return _end(data, names)
        case kind if kind in _DEEDS:
            return f"{names[event.seat or 0]} {_DEEDS[kind](data)}."
    raise unknown_event(event)
