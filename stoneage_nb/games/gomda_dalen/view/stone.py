"""Where is the Stone? Bayes' rule over one seat's clues, in whole numbers.

Every card of the first pile is one equal chance of being the Stone. The clues move those chances:

- `drew`: each seat had this many cards from the first pile;
- `at`, `nobody`: it was seen with a seat, or the Fairy said that no seat has it;
- `not` (seat, its draws since the last `drew`): the whole hand was known, and had no Stone;
- `rob` (loser, taker, hand size), `rodent` (the hand sizes): cards were taken at random;
- `take` (loser, taker): Malus chose a card. We assume that whoever sees the Stone takes it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import lcm

from stoneage_nb.core.moves import View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.state import Clue


def stone_weights(box: ValleyBox, view: View) -> Sequence[int]:
    """How likely each seat, and last the draw pile, is to have the Stone, in proportion.

    With several Stones in the pack, this is about one that the seat has not seen.
    """
    seat, stone, known = view["seat"], box.stone, view["known"]
    if box.counts[stone] == 1:
        for holder, cards in enumerate(known):
            if stone in (view["hand"] if holder == seat else cards):
                return [int(place == holder) for place in range(box.seats + 1)]
    return unseen_stone_weights(box, view)


def unseen_stone_weights(box: ValleyBox, view: View) -> Sequence[int]:
    """`stone_weights`, for a Stone that the seat cannot name in any hand."""
    room, held = unknown_places(view), view["held"]
    if box.stone in held:
        room[-1] = 0
    elif sum(room) - room[-1] == len(held):
        room = [0] * box.seats + [room[-1]]
    if box.counts[box.stone] > 1:
        return room
    clues = (*view["clues"], ("drew", tuple(view["drawn"])))
    if type(clues[0]) is list:  # The view has been through JSON.
        clues = tuple((kind, tuple(facts)) for kind, facts in clues)
    buried = view["pile"] if view["first_pile"] else 0
    return _within(tuple(room), view["seat"], clues, buried)


def unknown_places(view: View) -> list[int]:
    """How many cards the seat cannot name in each hand, and last in the draw pile."""
    room, own = [*view["sizes"], view["pile"]], view["seat"]
    for seat, cards in enumerate(view["known"]):
        if cards:
            room[seat] -= len(cards)
    if own is not None:
        room[own] = 0
    return room


@lru_cache(maxsize=16)  # A thief asks again and again in a turn.
def _within(
    room: tuple[int, ...], own: int | None, clues: tuple[Clue, ...], buried: int
) -> tuple[int, ...]:
    """The weights by the clues, in the places that have room for the Stone."""
    # If the assumption about Malus has proved wrong, drop it.
    for greedy in (True, False):
        weights = follow_clues(len(room) - 1, own, clues, buried, greedy)
        for place, free in enumerate(room):
            if not free:
                weights[place] = 0
        if any(weights):
            return tuple(weights)
    return room


def follow_clues(
    seats: int, own: int | None, clues: Iterable[Clue], buried: int, greedy: bool
) -> list[int]:
    """The weights by the clues alone, with `buried` cards still in the first pile.

    The seat `own` does not hold the Stone itself.
    """
    weights = [0] * seats
    each = 1  # The weight of one card of the first pile.
    for kind, facts in clues:
        if kind == "drew":
            for seat, count in enumerate(facts):
                weights[seat] += each * count
        elif kind == "take":
            loser, taker = facts
            weights[taker] += weights[loser]
            if greedy:
                weights[loser] = 0
        elif kind == "rodent":
            scale, shares = _rodent_shares(facts)
            weights = [weights[a] * kept + weights[b] * got for a, kept, b, got in shares]
            each *= scale
        elif kind == "not":
            weights[facts[0]] = -each * facts[1]  # The next `drew` brings this up to zero.
        elif kind == "at":
            weights, each = [0] * seats, 0
            weights[facts[0]] = 1
        elif kind == "nobody":
            weights = [0] * seats
        else:
            # All weights grow by the hand's size, to stay whole.
            loser, taker, size = facts
            share, each = weights[loser], each * size
            weights = [weight * size for weight in weights]
            weights[loser] -= share
            weights[taker] += share
        if own is not None:
            weights[own] = 0
    weights.append(each * buried)
    return weights


@lru_cache(maxsize=1024)
def _rodent_shares(sizes: tuple[int, ...]) -> tuple[int, list[tuple[int, int, int, int]]]:
    """The factor that keeps the weights whole, and how much of it goes where.

    For each seat: itself, the part that it keeps, its left neighbour, and the part that it gets.
    """
    scale = lcm(*filter(None, sizes))
    lost = [size and scale // size for size in sizes]
    lefts = [*range(1, len(sizes)), 0]
    return scale, [(seat, scale - lost[seat], left, lost[left]) for seat, left in enumerate(lefts)]
