"""Words for this moment: each action's label, the status line, and the rules that matter."""

from typing import Any

from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.faces import instruction, instructions
from stoneage_nb.games.jaeger_spaeher.view.foresight import place_card, warnings
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step
from stoneage_nb.games.jaeger_spaeher.words.sentences import STACK_NAMES, sunset_sum

_DONE = {
    "place": "Place no more members",
    "play": "Play no other character",
    "draft": "Take no more characters",
    "fetch": "Finish calling home",
    "trade": "Keep the built items",
}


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
            return f"Act as {card} from the {STACK_NAMES[stack]} stack"
        case "lay", card, stack:
            return f"Lay {card} on the {STACK_NAMES[stack]} stack"
        case "draft", card, stack:
            return f"Take {card} from the {STACK_NAMES[stack]} stack"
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
