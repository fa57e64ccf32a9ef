"""Words for this moment: each action's label, the status line, and the rules that matter."""

from stoneage_nb.core.moves import Action, Names, View, unknown_verb
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.words.rulebook import RULE_AT


def label(box: ValleyBox, view: View, move: Action, names: Names) -> str:
    match move.verb, *move.args:
        case "draw", "pile":
            return "Draw from the pile"
        case "draw", _:
            return f"Take {view['discard_pile'][-1]} from the discard pile"
        case "look", int(seat):
            return f"Look at {names[seat]}'s hand"
        case "rob", int(seat):
            return f"Take a random card from {names[seat]}"
        case "take", card:
            return f"Take {card} from {names[view['target']]}"
        case "fetch", card:
            return f"Fetch {card} from the discard pile"
        case "play" | "discard" | "swap" as verb, card:
            return f"{verb.capitalize()} {card}"
        case ("refill",):
            short = box.hand_size - view["sizes"][move.seat]
            return f"Draw {counted(short, 'new card')}" if short else "Swap nothing"
    raise unknown_verb(move)


def status(box: ValleyBox, view: View, names: Names) -> str:
    if view["winner"] is not None:
        cards = listed([*box.heroes, f"the {box.stone}"])
        return f"{names[view['winner']]} wins with {cards}. Gömda dalen är räddad!"
    return f"{names[view['turn']]}: {task(box, view, names)}"


def task(box: ValleyBox, view: View, names: Names) -> str:
    """What the player whose turn it is must do now."""
    extra = view["sizes"][view["turn"]] - box.hand_size
    match view["step"]:
        case "draw":
            return "draw a card" if extra == 0 else f"draw {1 - extra} cards, one at a time"
        case "play" if view["seat"] != view["turn"] or box.specials.intersection(view["hand"]):
            return "play a special card, or discard a card"
        case "look":
            return "choose whose hand to look at"
        case "take":
            return f"take a card from {names[view['target']]}'s hand"
        case "rex":
            return "fetch a card from the discard pile, or rob a player"
        case "swap":
            return "choose cards to swap, then draw new ones"
    return "discard a card" if extra == 1 else f"discard {extra} cards"


def moment(box: ValleyBox, view: View) -> list[str]:
    if view["winner"] is not None:
        return ["goal"]
    step, hand = view["step"], view["hand"]
    keys = [RULE_AT[step]]
    if step == "draw" and not view["pile"]:
        keys.append("reshuffle")
    if step == "play":
        playable = [box.powers[card] for card in hand if card in box.specials]
        keys = ["special", *playable, "discard"] if playable else ["discard"]
    if step in ("play", "discard", "swap"):
        if view["rodent"] or box.rodents.intersection(hand):
            keys.append("rodent")
        if box.stone in hand:
            keys.append("stone")
    return [*dict.fromkeys(keys), "goal"]
