"""The log: each event as a sentence."""

from typing import Any

from stoneage_nb.core.moves import Event, Names, unknown_event
from stoneage_nb.core.spelling import counted, listed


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
