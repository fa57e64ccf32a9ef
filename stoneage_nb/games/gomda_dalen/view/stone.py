"""Where is the Stone? Bayes' rule over one seat's clues, in whole numbers.

Every card of the first pile is one equal chance of being the Stone. The clues move those chances:

- `drew`: each seat had this many cards from the first pile;
- `at`, `nobody`: it was seen with a seat, or the Fairy said that no seat has it;
- `not` (seat, its draws since the last `drew`): the whole hand was known, and had no Stone;
- `rob` (loser, taker, hand size), `rodent` (the hand sizes): cards were taken at random;
- `take` (loser, taker): Malus chose a card. We assume that whoever sees the Stone takes it.
"""

from collections.abc import Sequence
from math import lcm

from stoneage_nb.core.moves import View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox


def stone_weights(box: ValleyBox, view: View) -> list[int]:
    """How likely each seat, and last the draw pile, is to have the Stone, in proportion.

    With several Stones in the pack, this is about one that the seat has not seen.
    """
    seat, stone, known = view["seat"], box.stone, view["known"]
    single = box.counts[stone] == 1
    if single:
        for holder, cards in enumerate(known):
            if stone in (view["hand"] if holder == seat else cards):
                return [int(place == holder) for place in range(box.seats + 1)]

    room = unknown_places(view)
    if stone in view["held"]:
        room[-1] = 0
    elif sum(room[:-1]) == len(view["held"]):
        room = [0] * box.seats + [room[-1]]
    if single:
        # If the assumption about Malus has proved wrong, drop it.
        for greedy in (True, False):
            weights = follow_clues(view, greedy)
            weights = [weight if free else 0 for weight, free in zip(weights, room, strict=True)]
            if any(weights):
                return weights
    return room


def unknown_places(view: View) -> list[int]:
    """How many cards the seat cannot name in each hand, and last in the draw pile."""
    room = [size - len(cards) for size, cards in zip(view["sizes"], view["known"], strict=True)]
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
            for seat, count in enumerate(facts):
                weights[seat] += each * count
        elif kind == "at":
            weights, each = [int(seat == facts[0]) for seat in range(seats)], 0
        elif kind == "not":
            weights[facts[0]] = -each * facts[1]  # The next `drew` brings this up to zero.
        elif kind == "nobody":
            weights = [0] * seats
        elif kind == "take":
            loser, taker = facts
            weights[taker] += weights[loser]
            if greedy:
                weights[loser] = 0
        else:
            rodent = ((seat, (seat - 1) % seats, size) for seat, size in enumerate(facts) if size)
            weights, scale = _take_at_random(weights, [facts] if kind == "rob" else list(rodent))
            each *= scale
        if own is not None:
            weights[own] = 0
    return [*weights, each * view["pile"] if view["first_pile"] else 0]


def _take_at_random(
    weights: Sequence[int], thefts: Sequence[Sequence[int]]
) -> tuple[list[int], int]:
    """The weights after blind thefts, and the factor by which they grew to stay whole."""
    scale = lcm(*[size for _, _, size in thefts])
    after = [weight * scale for weight in weights]
    for loser, taker, size in thefts:
        share = weights[loser] * scale // size
        after[loser] -= share
        after[taker] += share
    return after, scale
