"""Actions, events and the state of play, in words."""

from typing import Any

from stoneage_nb.core.moves import Action, Event, Names, View, unknown_event, unknown_verb
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.gomda_dalen.box import ValleyBox
from stoneage_nb.games.gomda_dalen.rulebook import RULE_AT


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


def sentence(event: Event, names: Names) -> str:
    facts = event.data
    who = "" if event.seat is None else names[event.seat]
    card = facts.get("card", "a card")
    match event.kind:
        case "deal":
            return f"Everyone gets {facts['cards']} cards, and {card} is turned up."
        case "draw" if facts["source"] == "pile":
            return f"{who} draws {card} from the pile."
        case "draw":
            return f"{who} takes {card} from the discard pile."
        case "discard":
            return f"{who} discards {card}."
        case "play":
            return f"{who} plays {card}."
        case "spent":
            return f"{card} goes on the discard pile."
        case "look":
            seen = f": {listed(facts['cards'])}" if "cards" in facts else ""
            return f"{who} looks at {names[facts['target']]}'s hand{seen}."
        case "steal":
            blindly = "" if facts["how"] == "take" else " without looking"
            return f"{who} takes {card} from {names[facts['loser']]}{blindly}."
        case "fetch":
            return f"{who} fetches {card} from the discard pile."
        case "rodent":
            return "Panic! Everyone takes a card from the player on their left."
        case "answer":
            return f"{who} asks who has the {card}. The answer: {_holders(facts, names)}."
        case "skip":
            return f"{who} misses a turn."
        case "reshuffle":
            return (
                f"The discards are shuffled into a new pile of {counted(facts['cards'], 'card')}."
            )
        case "win":
            return f'{who} shows {listed(facts["cards"])}: "Gömda dalen är räddad!"'
    raise unknown_event(event)


def _holders(facts: dict[str, Any], names: Names) -> str:
    return listed(names[seat] for seat in facts["holders"]) or "nobody"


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
