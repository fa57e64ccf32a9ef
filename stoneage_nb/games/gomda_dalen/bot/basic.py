"""The basic bot: rules of thumb, and the reasons behind them."""

from collections.abc import Sequence
from random import Random

from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.view.stone import stone_weights

WORTH_A_THEFT = 0.4
"""The chance that a player has the Stone, from which Malus or Rex is spent on them."""

_JUNK, _SPARE_HERO, _RISKY, _NEEDED = 1, 2, 3, 9
_POWER_WORTH = {"malus": 7, "rex": 6, "rainbow": 5, "sand-troll": 5, "halo": 4, "fairy": 4}


def basic(box: ValleyBox, view: View, actions: Sequence[Action], rng: Random) -> Action:
    if len(actions) == 1:
        return actions[0]
    step, hand = view["step"], view["hand"]
    if step == "draw":
        top = view["discard_pile"][-1]
        source = "discard" if top in box.heroes and top not in hand else "pile"
        return _find(actions, "draw", source)
    if step == "play":
        plays = [m for m in actions if m.verb == "play" and _is_time_for(box, view, m.args[0])]
        if plays:
            return max(plays, key=lambda move: _POWER_WORTH[box.powers[move.args[0]]])
    if step in ("play", "discard", "swap"):
        choice, least = actions[0], _RISKY if step == "swap" else _NEEDED + 1
        for move in actions:
            if (
                move.verb in ("discard", "swap")
                and (worth := _worth(box, hand, move.args[0])) < least
            ):
                choice, least = move, worth
        return choice
    chances = () if step == "take" else _stone_chances(box, view)
    return max(actions, key=lambda move: _gain(box, view, move, chances))


def _find(actions: Sequence[Action], verb: str, arg: str) -> Action:
    # A restricted bot may be offered only some of the legal actions.
    for move in actions:
        if move.verb == verb and move.args[0] == arg:
            return move
    return actions[0]


def _worth(box: ValleyBox, hand: Sequence[str], card: str) -> int:
    """How sorry we would be to lose a card of this hand."""
    if card in box.winning_set:
        return _NEEDED if hand.count(card) == 1 else _SPARE_HERO
    if card in box.rodents:
        return _RISKY if box.stone in hand else _JUNK
    return _POWER_WORTH[box.powers[card]] if card in box.specials else _JUNK


def _missing(box: ValleyBox, view: View) -> list[str]:
    return [hero for hero in box.heroes if hero not in view["hand"]]


def _stone_chances(box: ValleyBox, view: View) -> list[float]:
    """For each seat, how likely it is to hold a Stone that we want."""
    if box.stone in view["hand"]:
        return [0.0] * box.seats
    if any(box.stone in cards for cards in view["known"]):
        return [float(box.stone in cards) for cards in view["known"]]
    weights = stone_weights(box, view)
    total = sum(weights)
    return [weight / total for weight in weights[:-1]]


def _is_time_for(box: ValleyBox, view: View, card: str) -> bool:
    power, hand = box.powers[card], view["hand"]
    if card in box.heroes and hand.count(card) == 1:
        return False
    if power == "rainbow":
        return any(_worth(box, hand, other) < _RISKY for other in hand)
    if power == "rex" and any(hero in view["discard_pile"] for hero in _missing(box, view)):
        return True
    if power in ("malus", "rex"):
        if box.stone in hand:
            return power == "malus"
        return max(_stone_chances(box, view)) >= WORTH_A_THEFT / (box.seats - 1)
    return True


def _gain(box: ValleyBox, view: View, move: Action, stone_chances: Sequence[float]) -> float:
    """What a choice for Malus or Rex is likely to bring."""
    hand, choice = view["hand"], move.args[0]
    if move.verb in ("take", "fetch"):
        if choice == box.stone:
            return 3 * _NEEDED
        return _worth(box, [*hand, choice], choice)
    heroes = sum(hero in view["known"][choice] for hero in _missing(box, view))
    gain = 4 * _NEEDED * stone_chances[choice] + _NEEDED * heroes
    return gain if move.verb == "look" else min(gain / view["sizes"][choice] + _JUNK, _NEEDED - 1)


def reason(box: ValleyBox, view: View, move: Action, names: Names) -> str:
    verb, hand = move.verb, view["hand"]
    if verb == "refill":
        return "Keep the rest of your hand, and draw a new card for each one that you discarded."
    choice = move.args[0]
    if verb == "draw":
        if choice == "discard":
            return _why_take(box, hand, view["discard_pile"][-1])
        wanted = [card for card in (*box.heroes, box.stone) if card not in hand]
        if not wanted:
            return "You hold all that you need, so any draw wins."
        return f"You still need {listed(wanted)}, and a fresh card is a fresh chance."
    if verb in ("take", "fetch"):
        return _why_take(box, hand, choice)
    if verb in ("look", "rob"):
        return _why_steal(box, view, choice, names[choice])
    if verb == "play":
        return _why_play(box, view, choice)
    return _why_discard(box, hand, choice)


def _why_take(box: ValleyBox, hand: Sequence[str], card: str) -> str:
    if box.winning_set.issubset([*hand, card]):
        return f"With {card} in your hand, you win."
    if card == box.stone:
        return f"Nobody can win without the {card}."
    if card in box.heroes:
        if card in hand:
            return f"A second {card} is a spare, in case one is stolen."
        return f"{card} is a hero that you still need."
    if card in box.specials:
        return f"You can play {card} on a later turn."
    return f"{card} does not help you win, but you can discard it in place of a better card."


def _why_steal(box: ValleyBox, view: View, seat: int, name: str) -> str:
    chance = _stone_chances(box, view)[seat]
    if chance == 1:
        return f"By all that you have seen, {name} has the {box.stone}."
    if heroes := [hero for hero in _missing(box, view) if hero in view["known"][seat]]:
        return f"You know that {name} holds {listed(heroes)}, which you need."
    if chance:
        return f"The chance that {name} has the {box.stone} is {chance:.0%}."
    return f"{name} may hold a card that you can use."


def _why_play(box: ValleyBox, view: View, card: str) -> str:
    power = box.powers[card]
    lying = [hero for hero in _missing(box, view) if hero in view["discard_pile"]]
    if power == "rex" and lying:
        return f"{card} can fetch {lying[0]} from the discard pile."
    prize = "a hero that you need" if box.stone in view["hand"] else f"the {box.stone}"
    return {
        "malus": f"{card} lets you search another hand for {prize}.",
        "rex": f"{card} gives you a blind grab at {prize}.",
        "rainbow": f"{card} turns the cards that you do not need into fresh chances.",
        "fairy": f"{card} finds out where the {box.stone} is, though everyone hears the answer.",
        "sand-troll": f"{card} gives you two more chances at a card that you need.",
        "halo": f"{card} costs the next player a turn, and costs you nothing.",
    }[power]


def _why_discard(box: ValleyBox, hand: Sequence[str], card: str) -> str:
    if card in box.heroes:
        if hand.count(card) > 1:
            return f"You have another {card}, and one is enough."
        return f"This makes room, but you will need another {card} to win."
    if card in box.rodents:
        if box.stone in hand:
            return f"{card} makes cards change hands, which puts your {box.stone} at risk."
        return f"{card} makes cards change hands, which may bring you the {box.stone}."
    if card in box.specials:
        return f"You give up the power of {card}, but keep your other cards."
    return f"{card} does nothing to help you win."
