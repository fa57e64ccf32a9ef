"""The basic bot: rules of thumb."""

from collections.abc import Sequence
from random import Random

from stoneage_nb.core.moves import Action, View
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
    chances = () if step == "take" else stone_chances(box, view)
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


def missing_heroes(box: ValleyBox, view: View) -> list[str]:
    return [hero for hero in box.heroes if hero not in view["hand"]]


def stone_chances(box: ValleyBox, view: View) -> list[float]:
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
    if power == "rex" and any(hero in view["discard_pile"] for hero in missing_heroes(box, view)):
        return True
    if power in ("malus", "rex"):
        if box.stone in hand:
            return power == "malus"
        return max(stone_chances(box, view)) >= WORTH_A_THEFT / (box.seats - 1)
    return True


def _gain(box: ValleyBox, view: View, move: Action, chances: Sequence[float]) -> float:
    """What a choice for Malus or Rex is likely to bring."""
    hand, choice = view["hand"], move.args[0]
    if move.verb in ("take", "fetch"):
        if choice == box.stone:
            return 3 * _NEEDED
        return _worth(box, [*hand, choice], choice)
    heroes = sum(hero in view["known"][choice] for hero in missing_heroes(box, view))
    gain = 4 * _NEEDED * chances[choice] + _NEEDED * heroes
    return gain if move.verb == "look" else min(gain / view["sizes"][choice] + _JUNK, _NEEDED - 1)
