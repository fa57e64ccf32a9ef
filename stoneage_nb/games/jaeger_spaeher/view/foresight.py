"""What a move will do, worked out from a view before it is made."""

from collections.abc import Iterable, Sequence

from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import AFTER_SUNSET, BUILDING, CALLING_HOME
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.cards.terms import amount
from stoneage_nb.games.jaeger_spaeher.rules.scoring import landing
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step


def sunset_points(view: View, seat: int) -> int:
    player = view["players"][seat]
    points: int = player["workers"] - player["hunger"] - len(player["hand"])
    return points


def favours(box: JaegerBox, view: View, seat: int, moment: str) -> list[Instruction]:
    """What the holy places on which a seat stands do at this moment."""
    designs = [box.designs[place["card"]] for place in view["places"] if seat in place["members"]]
    return [step for design in designs if design.when == moment for step in design.effect]


def _steps_of(box: JaegerBox, view: View, move: Action) -> list[Instruction]:
    """The steps that a move sets off, as far as they follow from it without a further choice."""
    step = current_step(view)
    match move.verb:
        case "sunset":
            workers = view["players"][move.seat]["workers"]
            return [
                Instruction("points", sunset_points(view, move.seat)),
                Instruction("hunger", workers),
                *favours(box, view, move.seat, AFTER_SUNSET),
            ]
        case "recall":
            return favours(box, view, move.seat, CALLING_HOME)
        case "play" | "copy" if not box.designs[move.args[0]].otherwise:
            return list(box.designs[move.args[0]].effect)
        case "option":
            design = box.designs[step.word]
            return list(design.effect if move.args == (1,) else design.otherwise)
        case "trade":
            return [step]
        case "build" | "bless" | "done" if step.kind == "fetch":
            steps = [s for card in view["earned"] for s in box.designs[card].effect]
            meat = view["haul"].count("meat")
            if move.verb == "build":
                item = box.designs[move.args[0]]
                steps += [*item.effect, *favours(box, view, move.seat, BUILDING)]
                meat -= item.cost.count("meat")
            elif move.verb == "bless":
                steps += box.designs[place_card(view, move.args[0])].blessing
            return [Instruction("feed", meat), *steps]
    return []


def cards_used(box: JaegerBox, view: View, move: Action) -> list[str]:
    """Drafting or laying a character does not use it; going to a place does."""
    if move.verb in ("place", "take", "bless"):
        return [place_card(view, move.args[0])]
    return [move.args[0]] if move.verb in ("play", "copy", "build") else []


def place_card(view: View, key: str) -> str:
    card: str = next(place["card"] for place in view["places"] if place["key"] == key)
    return card


def warnings(box: JaegerBox, view: View, move: Action) -> list[str]:
    """What a player would want to be told first: a member lost, or a stop before the last field."""
    player = view["players"][move.seat]
    score, hunger = player["score"], player["hunger"]
    built = len(player["built"]) + (move.verb == "build")
    spare = player["workers"] + player["board"] > 1
    found = {}

    def starve(count: int) -> None:
        nonlocal hunger
        hunger += count
        if count and hunger >= box.hunger_limit and spare and score < box.target:
            found["starve"] = _(
                "Hunger will reach {hunger}, which costs you a member.", hunger=hunger
            )

    for step in _with_trades_made(_steps_of(box, view, move), move):
        if step.kind == "feed":
            hunger = max(0, hunger - step.n)
        elif step.kind == "hunger" or (step.kind == "hungrier" and hunger):
            starve(step.n)
        elif step.kind == "trade":
            built -= step.n
        elif step.kind == "points":
            before, score = score, landing(box, score, hunger, step.n)
            if score < box.target <= before + step.n:
                found["stop"] = _(
                    "With {hunger} you will stop at {score}.",
                    hunger=amount(hunger, "hunger"),
                    score=score,
                )
            if box.survival and built < 2:
                starve(sum(before < field <= score for field in box.bonus_fields))
    return list(found.values())


def costs(box: JaegerBox, view: View, move: Action) -> list[str]:
    """What a move takes besides what its name or its sum says."""
    player, steps, found = view["players"][move.seat], _steps_of(box, view, move), list[str]()
    if stranded := _stranded(box, view, move, steps):
        found.append(
            ngettext(
                "{n} of your members will come home with nothing.",
                "{n} of your members will come home with nothing.",
                stranded,
            )
        )
    if box.survival and move.verb in ("sunset", "build"):
        points = sum(step.n for step in steps if step.kind == "points")
        score = landing(box, player["score"], player["hunger"], points)
        paintings = sum(player["score"] < field <= score for field in box.bonus_fields)
        if paintings and len(player["built"]) + (move.verb == "build") < 2:
            hunger = amount(paintings, "hunger")
            found.append(_("Cave paintings will cost you {hunger}.", hunger=hunger))
    return found


def _stranded(box: JaegerBox, view: View, move: Action, steps: Sequence[Instruction]) -> int:
    """The player's members on places that this move uses up, but for one who takes the field."""
    covers = {step.word: step.n for step in steps if step.kind == "cover"}
    taken = move.args[0] if move.verb == "take" else None
    count = 0
    for place in view["places"] if covers or taken else ():
        design = box.designs[place["card"]]
        covered = len(place["covered"]) + covers.get(design.kind, 0) + (place["key"] == taken)
        if 0 < len(design.fields) <= covered:
            count += place["members"].count(move.seat) - (place["key"] == taken)
    return count


def _with_trades_made(steps: Iterable[Instruction], move: Action) -> Iterable[Instruction]:
    for step in steps:
        if step.kind != "trade":
            yield step
        elif move.verb == "trade":
            yield from (step, Instruction("points", step.m))
