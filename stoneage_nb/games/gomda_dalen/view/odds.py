"""A seat's chances, from what it has seen. They count cards, and read nothing into choices."""

from fractions import Fraction
from math import comb

from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.spelling import counted, listed
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.view.knowledge import unseen_cards
from stoneage_nb.games.gomda_dalen.view.stone import stone_weights, unknown_places


def odds(box: ValleyBox, view: View, names: Names) -> list[Odds]:
    if view["winner"] is not None:
        return []
    return [*_draw_odds(box, view), *_stone_odds(box, view, names), *_theft_odds(box, view, names)]


def _stone_chances(box: ValleyBox, view: View) -> list[Fraction]:
    weights = stone_weights(box, view)
    return [Fraction(weight, sum(weights)) for weight in weights]


def _draw_odds(box: ValleyBox, view: View) -> list[Odds]:
    if view["seat"] is None:
        return []
    wanted = [card for card in (*box.heroes, box.stone) if card not in view["hand"]]
    answers = [
        Odds(f"Is the next card from the pile {_named(box, card)}?", *_next_card(box, view, card))
        for card in wanted
    ]
    if len(answers) > 1:
        parts = [answer.chance for answer in answers]
        working = (
            f"It can be only one of them, so the chances add up: {' + '.join(map(str, parts))}."
        )
        question = "Is the next card from the pile one that you need?"
        answers.insert(0, Odds(question, sum(parts, Fraction(0)), working))
    draws = box.hand_size - len(view["hand"])
    if view["step"] == "swap" and view["turn"] == view["seat"] and 1 < draws <= view["pile"]:
        answers[:0] = _several_draws(box, view, wanted, draws)
    return answers


def _named(box: ValleyBox, card: str) -> str:
    return f"the {card}" if card == box.stone else card


def _candidates(box: ValleyBox, view: View) -> tuple[dict[str, int], Fraction]:
    """The cards that are equally likely to be in the pile, and the Stone's own chance of it."""
    cards = unseen_cards(box, view)
    if box.counts[box.stone] > 1:
        return cards, Fraction(0)
    del cards[box.stone]
    return cards, _stone_chances(box, view)[-1]


def _next_card(box: ValleyBox, view: View, card: str) -> tuple[Fraction, str]:
    pile = view["pile"]
    if not pile:
        shuffled = view["discard_pile"][:-1]
        copies = shuffled.count(card)
        working = (
            f"The new pile will be {len(shuffled)} shuffled discards, {copies} of them {card}."
        )
        return Fraction(copies, len(shuffled)), working
    cards, buried = _candidates(box, view)
    on_top = buried / pile
    if card not in cards:
        if not buried:
            return on_top, "It is not in the draw pile."
        return on_top, (
            f"It is in the pile with chance {buried}, and then as likely on top as in any of the "
            f"{counted(pile, 'place')}: {buried} × 1/{pile}."
        )
    copies, total = cards[card], sum(cards.values())
    if not copies:
        return Fraction(0), f"You know that no {card} is left in the pile."
    chance = (1 - on_top) * Fraction(copies, total)
    if chance == Fraction(copies, total + 1) or not on_top:
        unseen = total + bool(on_top)
        return chance, f"Of the {unseen} cards that you have no trace of, {card} makes up {copies}."
    return chance, (
        f"It is not the {box.stone} with chance {1 - on_top}, and {card} makes up {copies} of the "
        f"{total} other cards that you have no trace of: {1 - on_top} × {copies}/{total}."
    )


def _several_draws(box: ValleyBox, view: View, wanted: list[str], draws: int) -> list[Odds]:
    cards, buried = _candidates(box, view)
    total = sum(cards.values())
    misses = total - sum(cards.get(card, 0) for card in wanted)
    no_stone = 1 - buried * Fraction(draws, view["pile"])
    # Without the Stone there may be too few cards, and then `no_stone` is zero.
    none = no_stone * Fraction(comb(misses, draws), comb(total, draws) or 1)
    factor = "" if no_stone == 1 else f"{no_stone} (no {box.stone}) × "
    working = (
        f"{misses} of {total} cards are no help. One minus the chance of only those: "
        f"1 − {factor}C({misses}, {draws})/C({total}, {draws})."
    )
    return [Odds(f"Is one of your {draws} new cards a card that you need?", 1 - none, working)]


def _stone_odds(box: ValleyBox, view: View, names: Names) -> list[Odds]:
    if box.stone in view["hand"]:
        return []
    others = [seat for seat in range(box.seats) if seat != view["seat"]]
    questions = {seat: f"Does {names[seat]} have the {box.stone}?" for seat in others}
    if box.counts[box.stone] > 1:
        return [Odds(questions[seat], *_one_of_several(box, view, seat)) for seat in others]
    questions[box.seats] = f"Is the {box.stone} in the draw pile?"
    chances, weights = _stone_chances(box, view), stone_weights(box, view)
    return [
        Odds(question, chances[place], _stone_working(box, view, weights, place, names))
        for place, question in questions.items()
    ]


def _stone_working(box: ValleyBox, view: View, weights: list[int], place: int, names: Names) -> str:
    kinds = {kind for kind, _ in view["clues"]}
    assumed = any(kind == "take" and view["seat"] not in facts for kind, facts in view["clues"])
    caveat = " This assumes that a player who sees it takes it." if assumed else ""
    total = sum(weights)
    if total in weights:
        holder = weights.index(total)
        where = "in the draw pile" if holder == box.seats else f"with {names[holder]}"
        return f"What you have seen leaves one place for it: {where}.{caveat}"
    if not kinds & {"rob", "rodent", "take"}:
        where = "are in the pile" if place == box.seats else f"went to {names[place]}"
        return (
            f"Any of {total} face-down cards could have been the Stone, and {weights[place]} of "
            f"them {where}. It is never discarded, so it stays where it lands."
        )
    shares = listed(
        f"{'the pile' if other == box.seats else names[other]} {Fraction(weight, total)}"
        for other, weight in enumerate(weights)
        if weight
    )
    return (
        "Each face-down card was an equal chance, a blind theft from a hand of n cards moved 1/n "
        f"of that hand's chance, and what you saw ruled some out. That leaves {shares}.{caveat}"
    )


def _one_of_several(box: ValleyBox, view: View, seat: int) -> tuple[Fraction, str]:
    """For packs with several Stones, where every card that the seat cannot name counts alike."""
    if box.stone in view["known"][seat]:
        return Fraction(1), "You have seen it."
    room = unknown_places(view)
    stones = unseen_cards(box, view)[box.stone] + view["held"].count(box.stone)
    total, cards = sum(room if view["first_pile"] else room[:-1]), room[seat]
    chance = 1 - Fraction(comb(total - stones, cards), comb(total, cards))
    return chance, (
        f"Taking all {total} places where it could be as equally likely, {cards} of them in that "
        f"hand: 1 − C({total - stones}, {cards})/C({total}, {cards})."
    )


def _theft_odds(box: ValleyBox, view: View, names: Names) -> list[Odds]:
    """What a blind theft that the player could make now would do to the Stone."""
    seat, hand, stone = view["seat"], view["hand"], box.stone
    if seat != view["turn"] or box.counts[stone] > 1:
        return []
    rodent = view["step"] in ("play", "discard", "swap") and box.rodents.intersection(hand)
    if stone in hand:
        if not rodent:
            return []
        working = f"Your neighbour takes one of your {box.hand_size} cards without looking."
        question = f"If you discard {min(rodent)}, do you lose the {stone}?"
        return [Odds(question, Fraction(1, box.hand_size), working)]
    thefts = {}
    if rodent:
        thefts[box.left_of[seat]] = f"If you discard {min(rodent)}, do you get the {stone}?"
    if view["step"] == "rex":
        others = (other for other in range(box.seats) if other != seat)
        thefts = {other: f"If you rob {names[other]}, do you get the {stone}?" for other in others}
    chances = _stone_chances(box, view)
    return [
        Odds(
            question,
            chances[other] / size,
            f"{names[other]} must have it, and you must pick it: {chances[other]} × 1/{size}.",
        )
        for other, question in thefts.items()
        if (size := view["sizes"][other])
    ]
