"""The basic bot: rules of thumb. Every playout runs it at every move, so it looks things up."""

from collections.abc import Collection, Iterable, Sequence
from math import inf
from random import Random

from stoneage_nb.core.moves import Action, View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.cards.worth import JUNK, NEEDED, RISKY, SPARE_HERO
from stoneage_nb.games.gomda_dalen.rules import flow
from stoneage_nb.games.gomda_dalen.rules.memory import recall
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.view.stone import unseen_stone_weights

WORTH_A_THEFT = 0.4
"""The chance that a player has the Stone, from which Malus or Rex is spent on them."""


def basic(box: ValleyBox, view: View, actions: Sequence[Action], rng: Random) -> Action:
    """A restricted bot may be offered only some of the legal actions."""
    if len(actions) == 1:
        return actions[0]
    step, hand = view["step"], view["hand"]
    if step == "draw":
        source = "discard" if _is_wanted(box, hand, view["discard_pile"][-1]) else "pile"
        return actions[0] if actions[0].args[0] == source else actions[1]
    if step in ("look", "take", "rex"):
        return _best_catch(box, view, actions)
    plays = {move.args[0]: move for move in actions if move.verb == "play"}
    if card := _best_power(box, view, plays):
        return plays[card]
    discards = {move.args[0]: move for move in actions if move.verb in ("discard", "swap")}
    card = _least_missed(box, hand, discards, step)
    return discards[card] if card else actions[0]


def shortcut(state: Valley, seat: int, rng: Random) -> Action:
    """What `basic` chooses among all the legal actions. Mostly, these need not be listed."""
    box, step, hand = state.box, state.step, state.players[seat].hand
    offers = box.offers[seat]
    if step == "draw":
        if state.discard_pile and _is_wanted(box, hand, top := state.discard_pile[-1]):
            return offers.draw[top][-1]
        return offers.draw_blind[0]
    if step == "swap":
        card = _least_missed(box, hand, hand, step)
        return offers.swap[card][0] if card else offers.refill
    if step == "play" and state.players[offers.left].hand:
        has_power = not box.specials.isdisjoint(hand)
        if has_power and (card := _best_power(box, glance(state, seat), hand)):
            return offers.play[card][0]
    elif step == "take":
        assert state.target is not None
        return offers.take[_best_card(box, hand, sorted(state.players[state.target].hand))[0]][0]
    elif step != "discard":
        if step == "rex":
            card, gain = _best_card(box, hand, state.discard_pile)
            if gain >= NEEDED:  # No theft is rated as high.
                return offers.fetch[card][0]
        moves = flow.actions(state, seat)
        return basic(box, glance(state, seat), moves, rng) if len(moves) > 1 else moves[0]
    return offers.discard[_least_missed(box, hand, hand, step)][0]


def glance(state: Valley, seat: int) -> View:
    """What `basic` reads of a view. Only a thief asks where the Stone is."""
    box, hand, step = state.box, state.players[seat].hand, state.step
    if step == "play":
        asks = not box.thieves.isdisjoint(hand) and box.stone not in hand
    else:
        asks = step in ("look", "rex")
    if not asks:
        return {"step": step, "hand": hand, "discard_pile": state.discard_pile}
    memory = recall(state, seat)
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


def _is_wanted(box: ValleyBox, hand: Sequence[str], card: str) -> bool:
    return card in box.heroes and card not in hand


def _least_missed(box: ValleyBox, hand: Sequence[str], cards: Collection[str], step: str) -> str:
    """Which of some cards to discard. For the Rainbow it is none, "", if all are worth keeping."""
    junk = box.junk_beside_stone if box.stone in hand else box.junk
    for card in cards:
        if card in junk:
            return card
    choice, least = "", RISKY if step == "swap" else NEEDED + 1
    for card in cards:
        if (worth := _worth(box, hand, card)) < least and card != box.stone:
            choice, least = card, worth
    return choice


def _worth(box: ValleyBox, hand: Sequence[str], card: str) -> int:
    """How sorry we would be to lose a card of this hand."""
    worth = box.worth[card]
    if worth == NEEDED:
        return NEEDED if hand.count(card) == 1 else SPARE_HERO
    return JUNK if worth == RISKY and box.stone not in hand else worth


def missing_heroes(box: ValleyBox, view: View) -> list[str]:
    hand = view["hand"]
    return [hero for hero in box.heroes if hero not in hand]


def stone_chances(box: ValleyBox, view: View) -> list[float]:
    """For each seat, how likely it is to hold a Stone that we want."""
    weights, total = _stone_shares(box, view)
    return [weight / total for weight in weights]


def _stone_shares(box: ValleyBox, view: View) -> tuple[Sequence[int], int]:
    """`stone_chances` as numerators and their denominator."""
    stone, known = box.stone, view["known"]
    if stone in view["hand"]:
        return [0] * box.seats, 1
    for cards in known:
        if stone in cards:
            return [stone in cards for cards in known], 1
    weights = unseen_stone_weights(box, view)
    return weights[:-1], sum(weights)


def _best_power(box: ValleyBox, view: View, cards: Iterable[str]) -> str:
    """Which of some cards to play, or ""."""
    choice, best, worth = "", 0, box.power_worth
    for card in cards:
        if card in worth and worth[card] > best and _is_time_for(box, view, card):
            choice, best = card, worth[card]
    return choice


def _is_time_for(box: ValleyBox, view: View, card: str) -> bool:
    power, hand = box.powers[card], view["hand"]
    if card in box.winning_set and hand.count(card) == 1:
        return False
    if power == "rainbow":
        return not box.useful.issuperset(hand) or any(
            _worth(box, hand, other) < RISKY for other in hand
        )
    if power == "rex":
        for hero in box.heroes:
            if hero not in hand and hero in view["discard_pile"]:
                return True
    elif power != "malus":
        return True
    if box.stone in hand:
        return power == "malus"
    weights, total = _stone_shares(box, view)
    return max(weights) / total >= WORTH_A_THEFT / (box.seats - 1)


def _best_card(box: ValleyBox, hand: Sequence[str], cards: Collection[str]) -> tuple[str, float]:
    """Which of some cards to take, and its worth."""
    if box.stone in cards:
        return box.stone, inf
    choice, best, most = "", -1, box.worth
    for card in cards:
        if most[card] > best and (gain := _worth(box, [*hand, card], card)) > best:
            choice, best = card, gain
    return choice, best


def _best_catch(box: ValleyBox, view: View, actions: Sequence[Action]) -> Action:
    """The choice for Malus or Rex that is likely to bring most."""
    hand, total = view["hand"], 0
    choice, best, cards = actions[0], -1.0, {}
    for move in actions:
        aim = move.args[0]
        if move.verb in ("take", "fetch"):
            cards[aim] = move
            continue
        if not total:
            weights, total = _stone_shares(box, view)
        gain = 4 * NEEDED * (weights[aim] / total)
        if known := view["known"][aim]:
            gain += NEEDED * sum([hero in known and hero not in hand for hero in box.heroes])
        if move.verb == "rob":
            gain = min(gain / view["sizes"][aim] + JUNK, NEEDED - 1)
        if gain > best:
            choice, best = move, gain
    if cards:
        card, gain = _best_card(box, hand, cards)
        if gain > best:
            return cards[card]
    return choice
