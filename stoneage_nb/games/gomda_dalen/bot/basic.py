"""The basic bot: rules of thumb. Every playout runs it at every move, so it looks things up."""

from collections.abc import Sequence
from random import Random

from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.view.stone import unseen_stone_weights

WORTH_A_THEFT = 0.4
"""The chance that a player has the Stone, from which Malus or Rex is spent on them."""

_JUNK, _SPARE_HERO, _RISKY, _NEEDED = 1, 2, 3, 9
_POWER_WORTH = {"malus": 7, "rex": 6, "rainbow": 5, "sand-troll": 5, "halo": 4, "fairy": 4}


def glance(state: Valley, seat: int) -> View:
    """What `basic` reads of a view. Only a thief asks where the Stone is."""
    hand, step = state.players[seat].hand, state.step
    if step not in ("look", "rex") and (step != "play" or state.box.thieves.isdisjoint(hand)):
        return {"step": step, "hand": hand, "discard_pile": state.discard_pile}
    memory = state.memories[seat]
    return {
        "step": step,
        "hand": hand,
        "discard_pile": state.discard_pile,
        "seat": seat,
        "sizes": [len(player.hand) for player in state.players],
        "pile": len(state.draw_pile),
        "known": memory.hands,
        "held": memory.held,
        "clues": memory.clues,
        "drawn": state.drawn,
        "first_pile": state.first_pile,
    }


def basic(box: ValleyBox, view: View, actions: Sequence[Action], rng: Random) -> Action:
    """A restricted bot may be offered only some of the legal actions."""
    if len(actions) == 1:
        return actions[0]
    step, hand = view["step"], view["hand"]
    if step == "draw":
        top = view["discard_pile"][-1]
        source = "discard" if top in box.heroes and top not in hand else "pile"
        return actions[0] if actions[0].args[0] == source else actions[1]
    if step == "play":
        if not box.specials.isdisjoint(hand) and (move := _best_power(box, view, actions)):
            return move
        return _least_missed(box, hand, actions, _NEEDED + 1)
    if step == "swap":
        return _least_missed(box, hand, actions, _RISKY)
    if step == "discard":
        return _least_missed(box, hand, actions, _NEEDED + 1)
    return _best_catch(box, view, actions)


def _least_missed(
    box: ValleyBox, hand: Sequence[str], actions: Sequence[Action], least: int
) -> Action:
    """The discard of the card that is worth least, if that is below `least`."""
    choice, useful = actions[0], box.useful
    for move in actions:
        if move.verb in ("discard", "swap"):
            card = move.args[0]
            if card not in useful or (worth := _worth(box, hand, card)) == _JUNK:
                return move
            if worth < least:
                choice, least = move, worth
    return choice


def _worth(box: ValleyBox, hand: Sequence[str], card: str) -> int:
    """How sorry we would be to lose a card of this hand."""
    if card in box.winning_set:
        return _NEEDED if hand.count(card) == 1 else _SPARE_HERO
    if card in box.rodents:
        return _RISKY if box.stone in hand else _JUNK
    if card not in box.specials:
        return _JUNK
    return _POWER_WORTH.get(power := box.powers[card]) or box.own_worth[power]


def missing_heroes(box: ValleyBox, view: View) -> list[str]:
    hand = view["hand"]
    return [hero for hero in box.heroes if hero not in hand]


def stone_chances(box: ValleyBox, view: View) -> list[float]:
    """For each seat, how likely it is to hold a Stone that we want."""
    stone, known = box.stone, view["known"]
    if stone in view["hand"]:
        return [0.0] * box.seats
    for cards in known:
        if stone in cards:
            return [float(stone in cards) for cards in known]
    weights = unseen_stone_weights(box, view)
    total = sum(weights)
    return [weight / total for weight in weights[:-1]]


def _best_power(box: ValleyBox, view: View, actions: Sequence[Action]) -> Action | None:
    choice, best = None, 0
    for move in actions:
        if move.verb == "play":
            card = move.args[0]
            worth = _POWER_WORTH.get(power := box.powers[card]) or box.own_worth[power]
            if worth > best and _is_time_for(box, view, card):
                choice, best = move, worth
    return choice


def _is_time_for(box: ValleyBox, view: View, card: str) -> bool:
    power, hand = box.powers[card], view["hand"]
    if card in box.heroes and hand.count(card) == 1:
        return False
    if power == "rainbow":
        return not box.useful.issuperset(hand) or any(
            _worth(box, hand, other) < _RISKY for other in hand
        )
    if power == "rex":
        for hero in box.heroes:
            if hero not in hand and hero in view["discard_pile"]:
                return True
    elif power != "malus":
        return True
    if box.stone in hand:
        return power == "malus"
    return max(stone_chances(box, view)) >= WORTH_A_THEFT / (box.seats - 1)


def _best_catch(box: ValleyBox, view: View, actions: Sequence[Action]) -> Action:
    """The choice for Malus or Rex that is likely to bring most."""
    hand, missing, useful = view["hand"], missing_heroes(box, view), box.useful
    chances: Sequence[float] = ()
    choice, best = actions[0], -1.0
    for move in actions:
        aim = move.args[0]
        gain: float
        if move.verb in ("take", "fetch"):
            if aim not in useful:
                gain = _JUNK
            elif aim == box.stone:
                return move
            else:
                gain = _worth(box, [*hand, aim], aim)
        else:
            chances, known = chances or stone_chances(box, view), view["known"][aim]
            gain = 4 * _NEEDED * chances[aim]
            if known:
                gain += _NEEDED * sum([hero in known for hero in missing])
            if move.verb == "rob":
                gain = min(gain / view["sizes"][aim] + _JUNK, _NEEDED - 1)
        if gain > best:
            choice, best = move, gain
    return choice
