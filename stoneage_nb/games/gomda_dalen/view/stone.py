"""Where is the Stone? Bayes' rule over one seat's clues, in whole numbers.

Every card of the first pile is one equal chance of being the Stone. The clues move those chances:

- `drew`: each seat had this many cards from the first pile;
- `at`, `nobody`: it was seen with a seat, or the Fairy said that no seat has it;
- `not` (seat, its draws since the last `drew`): the whole hand was known, and had no Stone;
- `rob` (loser, taker, hand size), `rodent` (the hand sizes): cards were taken at random;
- `take` (loser, taker): Malus chose a card. We assume that whoever sees the Stone takes it.
"""

from functools import lru_cache
from math import lcm
from operator import sub

from stoneage_nb.core.moves import View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox


def stone_weights(box: ValleyBox, view: View) -> list[int]:
    """How likely each seat, and last the draw pile, is to have the Stone, in proportion.

    With several Stones in the pack, this is about one that the seat has not seen.
    """
    seat, stone, known = view["seat"], box.stone, view["known"]
    if box.counts[stone] == 1:
        for holder, cards in enumerate(known):
            if stone in (view["hand"] if holder == seat else cards):
                return [int(place == holder) for place in range(box.seats + 1)]
    return unseen_stone_weights(box, view)


def unseen_stone_weights(box: ValleyBox, view: View) -> list[int]:
    """`stone_weights`, for a Stone that the seat cannot name in any hand."""
    room, held = unknown_places(view), view["held"]
    if box.stone in held:
        room[-1] = 0
    elif sum(room) - room[-1] == len(held):
        room = [0] * box.seats + [room[-1]]
    if box.counts[box.stone] == 1:
        # If the assumption about Malus has proved wrong, drop it.
        for greedy in (True, False):
            weights = follow_clues(view, greedy)
            for place, free in enumerate(room):
                if not free:
                    weights[place] = 0
            if any(weights):
                return weights
    return room


def unknown_places(view: View) -> list[int]:
    """How many cards the seat cannot name in each hand, and last in the draw pile."""
    room = [*map(sub, view["sizes"], map(len, view["known"]))]
    if view["seat"] is not None:
        room[view["seat"]] = 0
    room.append(view["pile"])
    return room


def follow_clues(view: View, greedy: bool) -> list[int]:
    """The weights by the clues alone, for a seat that does not hold the Stone itself."""
    own, seats = view["seat"], len(view["sizes"])
    weights = [0] * seats
    each = 1  # The weight of one card of the first pile.
    for kind, facts in (*view["clues"], ("drew", view["drawn"])):
        if kind == "drew":
            if not each:
                continue
            for seat, count in enumerate(facts):
                weights[seat] += each * count
        elif kind == "at":
            weights, each = [0] * seats, 0
            weights[facts[0]] = 1
        elif kind == "not":
            weights[facts[0]] = -each * facts[1]  # The next `drew` brings this up to zero.
        elif kind == "nobody":
            weights = [0] * seats
        elif kind == "take":
            loser, taker = facts
            weights[taker] += weights[loser]
            if greedy:
                weights[loser] = 0
        elif kind == "rob":
            # All weights grow by the hand's size, to stay whole.
            loser, taker, size = facts
            share, each = weights[loser], each * size
            weights = [weight * size for weight in weights]
            weights[loser] -= share
            weights[taker] += share
        else:
            scale, shares = _rodent_shares(tuple(facts))
            before, weights, each = weights, [weight * scale for weight in weights], each * scale
            for loser, share in shares:
                lost = before[loser] * share
                weights[loser] -= lost
                weights[loser - 1] += lost
        if own is not None:
            weights[own] = 0
    weights.append(each * view["pile"] if view["first_pile"] else 0)
    return weights


@lru_cache(maxsize=1024)
def _rodent_shares(sizes: tuple[int, ...]) -> tuple[int, list[tuple[int, int]]]:
    """The factor that keeps the weights whole, and what part of it each seat passes on."""
    scale = lcm(*filter(None, sizes))
    return scale, [(seat, scale // size) for seat, size in enumerate(sizes) if size]
