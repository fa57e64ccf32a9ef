"""Words for this moment: each action's label, the status line, and the rules that matter."""

from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.faces import back_name, filled, option_terms, with_article
from stoneage_nb.games.paleo.cards.terms import TERMS, Choice, Clause
from stoneage_nb.games.paleo.rules.dice import CARDS_PER_CALLED_DIE, point_words
from stoneage_nb.games.paleo.rules.tribe import CAMP
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.words.amounts import amounts
from stoneage_nb.games.paleo.words.sentences import ending

_PLAIN = {
    "sleep": "Go to sleep, discarding the rest of your deck",
    "wait": "Let another group go first",
    "decline": "Keep your own card",
    "give-up": "Accept the miss",
    "succeed": "Go on with the action",
    "forgo": "Give up the {what}",
    "run-out": "Go without the {what}",
    "done": "Build nothing more",
    "eat": "Sit down to eat",
    "paint": "Add a piece to the cave painting",
    "unskull": "Return a skull instead",
    "venture": "Choose the top card of the {0} pile",
    "keep": "Keep {0}",
    "scrap": "Forget {0}",
    "put-back": "Put {0} back on top",
    "fetch": "Fetch {0} from the graveyard",
    "store": "Put the {what} in the camp",
    "leave": "Leave the {what} behind",
}


def pending(view: View) -> Clause:
    return Clause(**view["steps"][-1]) if view["steps"] else Clause("")


def lying(view: View, group: int, place: int, names: Names) -> str:
    """The card at a place: among a group's people and kept cards, or the waiting and missions."""
    if group == CAMP:
        return str((view["waiting"] + view["missions"])[place]["card"])
    player = view["players"][group]
    return f"{names[group]}'s {(player['people'] + player['kept'])[place]['card']}"


def shown_card(view: View, seat: int) -> str:
    return str(view["players"][seat]["revealed"][-1])


def _option(box: PaleoBox, card: str, index: int, with_card: bool = True) -> str:
    option = box.specs[card].option(index)
    head = ", ".join(filter(None, (card if with_card or not option.title else "", option.title)))
    return f"{head}: {option_terms(option)}"


def _deck_card(view: View, seat: int, depth: int) -> str:
    player = view["players"][seat]
    known = dict(player["known"]).get(depth)
    return f"card {depth + 1}: {known or back_name(player['backs'][depth])}"


def label(box: PaleoBox, view: View, move: Action, names: Names) -> str:
    seat, step = move.seat, pending(view)
    if move.verb in _PLAIN:
        return _PLAIN[move.verb].format(*move.args[1:], what=step.what)
    choice: Choice = (move.verb, *move.args[1:])
    match choice:
        case "choose", depth:
            return f"Choose {_deck_card(view, seat, depth)}"
        case "pick", depth:
            return f"Pick {_deck_card(view, view['tasks'][-1]['party'][0], depth)}"
        case "act", index:
            return _option(box, shown_card(view, seat), index, with_card=False)
        case "build", card, index:
            return f"Build {_option(box, card, index)}"
        case "use" | "extra" | "option" | "boost", card, index:
            return _option(box, card, index)
        case ("ignore",):
            return f"Ignore {view['tasks'][-1]['card'] if step.kind else shown_card(view, seat)}"
        case "charm", owner, tool:
            hazard = view["tasks"][-1]["turn"] if step.kind else shown_card(view, seat)
            return f"Spend {names[owner]}'s {tool} to discard {hazard}"
        case "help", other:
            return f"Help {names[other]} with {shown_card(view, other)}"
        case "ask", other:
            return f"Ask {names[other]} for help"
        case "target", other:
            return f"Choose {names[other]}'s {shown_card(view, other)}"
        case "spend", owner, tool:
            return f"Spend {names[owner]}'s {tool} for {listed(point_words(box.tool_points[tool]))}"
        case "call", dice:
            cards = CARDS_PER_CALLED_DIE * dice
            return f"Call for help: pay {cards} cards to roll {counted(dice, 'die', 'dice')}"
        case "ward", owner, tool:
            return f"Ward off {counted(box.wards[tool], 'wound')} with {names[owner]}'s {tool}"
        case "wound", group, place:
            return f"Put {counted(step.n, 'wound')} on {lying(view, group, place, names)}"
        case "heal" | "lose" as verb, group, place:
            return f"{verb.capitalize()} {lying(view, group, place, names)}"
        case "cure", group, place, tool:
            return f"Spend {with_article(tool)} to heal {lying(view, group, place, names)}"
        case "place", group, place:
            return f"Put 1 {step.what} on {lying(view, group, place, names)}"
        case "take", group if step.kind == "person":
            return f"Let the newcomer join {names[group]}'s group"
        case "carry", group, place:
            return f"Put the {step.what} on {lying(view, group, place, names)}"
        case "take", group:
            return f"Give the {step.what or step.kind} to {names[group]}"
        case "give", tool, owner:
            return f"Give up {names[owner]}'s {tool}"
        case "give", resource:
            return f"Give up 1 {resource}"
        case "pay", payer:
            return f"Pay the top card of {names[payer]}'s deck"
        case "slip", group, depth:
            where = f"under {counted(depth, 'card')}" if depth else "on top"
            return f"Slip it into {names[group]}'s deck, {where}"
    raise unknown_verb(move)


def question(box: PaleoBox, view: View, names: Names) -> str:
    """What the seats that may move have to decide."""
    step = pending(view)
    if step.kind == "answer":
        card = shown_card(view, step.place)
        return f"will you help {names[step.place]} with {card}?"
    if step.kind == "muster" and (attempt := outlook.attempt(box, view)):
        return f"{attempt.card} still needs {amounts(attempt.missing)}"
    if step.kind == "strike":
        person = lying(view, step.group, step.place, names)
        return f"{person} is about to suffer {counted(step.n, 'wound')}"
    if step.kind:
        return filled(TERMS[step.kind].question or "choose", step)
    seats = view["to_move"]
    if not view["players"][seats[0]]["revealed"]:
        return "choose a card by its back, or go to sleep"
    if len(seats) > 1:
        return "deal with your cards, in any order"
    spec = box.specs[shown_card(view, seats[0])]
    return f"face {spec.name}" if spec.kind == "hazard" else f"decide about {spec.name}"


def status(box: PaleoBox, view: View, names: Names) -> str:
    if view["outcome"]:
        return f"Day {view['day']}. {ending(view['outcome'] == 'won', view['cause'])}"
    who = listed((names[seat] for seat in view["to_move"]), "or" if view["steps"] else "and")
    return f"{who}: {question(box, view, names)}"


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
