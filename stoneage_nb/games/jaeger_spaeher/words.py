"""Moves, events and positions in plain words."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from stoneage_nb.core.moves import Action, Event, Names, View, unknown_event, unknown_verb
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.jaeger_spaeher.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.faces import instruction, instructions
from stoneage_nb.games.jaeger_spaeher.foresight import place_card, warnings
from stoneage_nb.games.jaeger_spaeher.knowledge import current_step

_STACKS = ("left", "middle", "right")
_MODES = {"intro": "An introductory", "normal": "A normal", "survival": "A survival"}
_DONE = {
    "place": "Place no more members",
    "play": "Play no other character",
    "draft": "Take no more characters",
    "fetch": "Finish calling home",
    "trade": "Keep the built items",
}


def goods(resources: Sequence[str]) -> str:
    """Resources as a phrase: "2 wood and 1 flint"."""
    return listed(f"{count} {name}" for name, count in Counter(resources).items()) or "nothing"


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def sunset_sum(members: int, hunger: int, characters: int) -> str:
    unplayed = f" − {counted(characters, 'unplayed character')}" if characters else ""
    total = signed(members - hunger - characters)
    return f"{counted(members, 'member')} − {hunger} hunger{unplayed} = {total}"


def label(box: JaegerBox, view: View, move: Action, names: Names) -> str:
    text = _plain_label(box, view, move)
    warned = warnings(box, view, move)
    return " ".join([f"{text}.", *warned]) if warned else text


def _plain_label(box: JaegerBox, view: View, move: Action) -> str:
    step, player = current_step(view), view["players"][move.seat]
    parts: tuple[Any, ...] = (move.verb, *move.args)
    match parts:
        case "play", card:
            return f"Play {card}"
        case ("recall",):
            return "Call members home"
        case ("sunset",):
            return f"Sunset: {sunset_sum(player['workers'], player['hunger'], len(player['hand']))}"
        case "option", number:
            design = box.designs[step.word]
            return instructions(design.effect if number == 1 else design.otherwise).capitalize()
        case "copy", card, stack:
            return f"Act as {card} from the {_STACKS[stack]} stack"
        case "lay", card, stack:
            return f"Lay {card} on the {_STACKS[stack]} stack"
        case "draft", card, stack:
            return f"Take {card} from the {_STACKS[stack]} stack"
        case "place", key:
            return f"Send a member to {key}"
        case "take", key, field:
            resource = box.designs[place_card(view, key)].fields[field]
            return f"Bring {resource} from {key}, field {field + 1}"
        case "bless", key:
            blessing = instructions(box.designs[place_card(view, key)].effect)
            return f"Come home from {key}: {blessing}"
        case "build", item:
            return f"Build {item}: {instructions(box.designs[item].effect)}"
        case "lose", "place", key:
            return f"Lose a member from {key}"
        case "lose", where:
            return f"Lose a member from the {where}"
        case ("trade",):
            return instruction(step).capitalize()
        case ("done",):
            return _DONE[step.kind]
    raise unknown_verb(move)


def status(box: JaegerBox, view: View, names: Names) -> str:
    if view["over"]:
        return _result(view, names)
    (seat,) = view["to_move"]
    last = seat == 1 and view["players"][0]["score"] >= box.target
    return f"{names[seat]}{', last turn' * last}: {_task(view, seat)}"


def _task(view: View, seat: int) -> str:
    step, player = current_step(view), view["players"][seat]
    match step.kind:
        case "turn":
            moves = ["play a character"] * bool(player["hand"])
            moves += ["call members home"] * (player["workers"] > player["camp"])
            return listed([*moves, "let the sun set"], "or")
        case "place":
            count = min(step.n, player["camp"])
            where = f"on {view['opened']}" if step.word == "there" else step.word
            return f"place {'up to ' * (count > 1)}{counted(count, 'member')} {where}"
        case "either":
            return f"choose what {step.word} does"
        case "play":
            return "play another character"
        case "copy":
            return "choose an uncovered character to act as"
        case "lay":
            return f"lay {listed(view['in_play'])} on a shortest stack"
        case "draft" if step.m:
            least = step.n - step.m
            amount = f"{least} to" if least > 0 else "up to"
            return f"take {amount} {counted(step.n, 'uncovered character')}"
        case "draft":
            return f"take {counted(step.n, 'uncovered character')}"
        case "fetch" if step.n and player["workers"] > player["camp"]:
            return "choose what your members bring home"
        case "fetch":
            return "build with what you have brought home, or finish"
        case "starve":
            return f"{player['hunger']} hunger is too much; choose a member to lose"
    return f"{instruction(step)}, or keep them"


def _result(view: View, names: Names) -> str:
    if len(view["winners"]) == 2:
        return f"{listed(names)} share the win, level on points and on hunger."
    (seat,) = view["winners"]
    winner, loser = view["players"][seat], view["players"][1 - seat]
    if winner["score"] == loser["score"]:
        return f"{names[seat]} wins with less hunger, both having {winner['score']} points."
    return f"{names[seat]} wins by {winner['score']} points to {loser['score']}."


def moment(box: JaegerBox, view: View) -> list[str]:
    if view["over"]:
        return ["ending"]
    step = current_step(view)
    keys = {
        "turn": ["turn", "characters", "calling-home", "sunset"],
        "place": ["placing", "covering"],
        "fetch": ["calling-home", "building", "feeding", "growth"],
        "lay": ["stacks"],
        "draft": ["sunset", "stacks"] if step.word else ["stacks"],
        "starve": ["starving"],
        "trade": ["bonus"],
    }.get(step.kind, ["characters"])
    player = view["players"][view["turn"]]
    if not box.intro and step.kind in ("place", "fetch"):
        keys.append("holy-places")
    if not box.intro and step.word == "sunset":
        keys.append("normal")
    if step.kind == "turn":
        keys += ["starving"] * (player["hunger"] + player["workers"] >= box.hunger_limit)
        keys += ["ending"] * any(p["score"] + 6 >= box.target for p in view["players"])
        keys += ["survival"] * box.survival
    return keys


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
    "lay": lambda d: f"lays {d['card']} on the {_STACKS[d['stack']]} stack",
    "draft": lambda d: f"takes {d['card']} from the {_STACKS[d['stack']]} stack",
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
