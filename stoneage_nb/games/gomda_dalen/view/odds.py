"""A seat's chances, from what it has seen. They count cards, and read nothing into choices."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from stoneage_nb.core.messages import Message, _, card_text, joined, listed, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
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
    answers = [Odds(_is_it_next(box, card), *_next_card(box, view, card)) for card in wanted]
    if len(answers) > 1:
        parts = [answer.chance for answer in answers]
        working = _(
            "It can be only one of them, so the chances add up: {sum}.", sum=joined(parts, " + ")
        )
        question = _("Is the next card from the pile one that you need?")
        answers.insert(0, Odds(question, sum(parts, Fraction(0)), working))
    draws = box.hand_size - len(view["hand"])
    if view["step"] == "swap" and view["turn"] == view["seat"] and 1 < draws <= view["pile"]:
        answers[:0] = _several_draws(box, view, wanted, draws)
    return answers


def _is_it_next(box: ValleyBox, card: str) -> Message:
    if card == box.stone:
        return _("Is the next card from the pile the {stone}?", stone=card_text(card))
    return _("Is the next card from the pile {card}?", card=card_text(card))


def _candidates(box: ValleyBox, view: View) -> tuple[dict[str, int], Fraction]:
    """The cards that are equally likely to be in the pile, and the Stone's own chance of it."""
    cards = unseen_cards(box, view)
    if box.counts[box.stone] > 1:
        return cards, Fraction(0)
    del cards[box.stone]
    return cards, _stone_chances(box, view)[-1]


def _next_card(box: ValleyBox, view: View, card: str) -> tuple[Fraction, str]:
    pile, name = view["pile"], card_text(card)
    if not pile:
        shuffled = view["discard_pile"][:-1]
        copies = shuffled.count(card)
        working = ngettext(
            "The new pile will be {n} shuffled discard, {copies} of them {card}.",
            "The new pile will be {n} shuffled discards, {copies} of them {card}.",
            len(shuffled),
            copies=copies,
            card=name,
        )
        return Fraction(copies, len(shuffled)), working
    cards, buried = _candidates(box, view)
    on_top = buried / pile
    if card not in cards:
        if not buried:
            return on_top, _("It is not in the draw pile.")
        return on_top, ngettext(
            "It is in the pile with chance {chance}, and then as likely on top as in any of the "
            "{n} place: {chance} × 1/{n}.",
            "It is in the pile with chance {chance}, and then as likely on top as in any of the "
            "{n} places: {chance} × 1/{n}.",
            pile,
            chance=buried,
        )
    copies, total = cards[card], sum(cards.values())
    if not copies:
        return Fraction(0), _("You know that no {card} is left in the pile.", card=name)
    chance = (1 - on_top) * Fraction(copies, total)
    if chance == Fraction(copies, total + 1) or not on_top:
        unseen = total + bool(on_top)
        return chance, ngettext(
            "Of the {n} card that you have no trace of, {card} makes up {copies}.",
            "Of the {n} cards that you have no trace of, {card} makes up {copies}.",
            unseen,
            card=name,
            copies=copies,
        )
    return chance, ngettext(
        "It is not the {stone} with chance {chance}, and {card} makes up {copies} of the {n} "
        "other card that you have no trace of: {chance} × {copies}/{n}.",
        "It is not the {stone} with chance {chance}, and {card} makes up {copies} of the {n} "
        "other cards that you have no trace of: {chance} × {copies}/{n}.",
        total,
        stone=card_text(box.stone),
        chance=1 - on_top,
        card=name,
        copies=copies,
    )


def _several_draws(box: ValleyBox, view: View, wanted: list[str], draws: int) -> list[Odds]:
    cards, buried = _candidates(box, view)
    total = sum(cards.values())
    misses = total - sum(cards.get(card, 0) for card in wanted)
    no_stone = 1 - buried * Fraction(draws, view["pile"])
    # Without the Stone there may be too few cards, and then `no_stone` is zero.
    none = no_stone * Fraction(comb(misses, draws), comb(total, draws) or 1)
    factor = _("{chance} (no {stone})", chance=no_stone, stone=card_text(box.stone))
    ways = f"C({misses}, {draws})/C({total}, {draws})"
    working = ngettext(
        "{misses} of {n} card are no help. One minus the chance of only those: 1 − {formula}.",
        "{misses} of {n} cards are no help. One minus the chance of only those: 1 − {formula}.",
        total,
        misses=misses,
        formula=ways if no_stone == 1 else joined([factor, ways], " × "),
    )
    question = ngettext(
        "Is your {n} new card a card that you need?",
        "Is one of your {n} new cards a card that you need?",
        draws,
    )
    return [Odds(question, 1 - none, working)]


def _stone_odds(box: ValleyBox, view: View, names: Names) -> list[Odds]:
    if box.stone in view["hand"]:
        return []
    others = [seat for seat in range(box.seats) if seat != view["seat"]]
    stone = card_text(box.stone)
    questions = {
        seat: _("Does {who} have the {stone}?", who=names[seat], stone=stone) for seat in others
    }
    if box.counts[box.stone] > 1:
        return [Odds(questions[seat], *_one_of_several(box, view, seat)) for seat in others]
    questions[box.seats] = _("Is the {stone} in the draw pile?", stone=stone)
    chances, weights = _stone_chances(box, view), stone_weights(box, view)
    return [
        Odds(question, chances[place], _stone_working(box, view, weights, place, names))
        for place, question in questions.items()
    ]


def _stone_working(
    box: ValleyBox, view: View, weights: Sequence[int], place: int, names: Names
) -> str:
    assumed = any(kind == "take" and view["seat"] not in facts for kind, facts in view["clues"])
    caveat = _("This assumes that a player who sees it takes it.") if assumed else ""
    total = sum(weights)
    if total in weights:
        holder = weights.index(total)
        if holder == box.seats:
            working = _("What you have seen leaves one place for it: in the draw pile.")
        else:
            working = _(
                "What you have seen leaves one place for it: with {who}.", who=names[holder]
            )
    elif any(kind in ("rob", "rodent", "take") for kind, _facts in view["clues"]):
        holders = [*names[: box.seats], _("the pile")]
        working = _(
            "Each face-down card was an equal chance, a blind theft from a hand of n cards moved "
            "1/n of that hand's chance, and what you saw ruled some out. That leaves {shares}.",
            shares=listed(
                joined([holder, Fraction(weight, total)])
                for holder, weight in zip(holders, weights, strict=True)
                if weight
            ),
        )
    else:
        who = None if place == box.seats else names[place]
        working = _before_any_theft(total, weights[place], who)
    return joined([working, caveat])


def _before_any_theft(total: int, share: int, who: str | None) -> Message:
    """`share` of the face-down cards went to `who`, or else are in the pile."""
    cards = ngettext("{n} face-down card", "{n} face-down cards", total)
    if who is None:
        where = ngettext(
            "Any of {cards} could have been the Stone, and {n} of them is in the pile.",
            "Any of {cards} could have been the Stone, and {n} of them are in the pile.",
            share,
            cards=cards,
        )
    else:
        where = ngettext(
            "Any of {cards} could have been the Stone, and {n} of them went to {who}.",
            "Any of {cards} could have been the Stone, and {n} of them went to {who}.",
            share,
            cards=cards,
            who=who,
        )
    return joined([where, _("It is never discarded, so it stays where it lands.")])


def _one_of_several(box: ValleyBox, view: View, seat: int) -> tuple[Fraction, str]:
    """For packs with several Stones, where every card that the seat cannot name counts alike."""
    if box.stone in view["known"][seat]:
        return Fraction(1), _("You have seen it.")
    room = unknown_places(view)
    stones = unseen_cards(box, view)[box.stone] + view["held"].count(box.stone)
    total, cards = sum(room if view["first_pile"] else room[:-1]), room[seat]
    chance = 1 - Fraction(comb(total - stones, cards), comb(total, cards))
    return chance, ngettext(
        "Taking the {n} place where it could be, {cards} of them in that hand: {formula}.",
        "Taking all {n} places where it could be as equally likely, {cards} of them in that "
        "hand: {formula}.",
        total,
        cards=cards,
        formula=f"1 − C({total - stones}, {cards})/C({total}, {cards})",
    )


def _theft_odds(box: ValleyBox, view: View, names: Names) -> list[Odds]:
    """What a blind theft that the player could make now would do to the Stone."""
    seat, hand, stone = view["seat"], view["hand"], card_text(box.stone)
    if seat != view["turn"] or box.counts[box.stone] > 1:
        return []
    can_discard = view["step"] in ("play", "discard", "swap")
    rodent = card_text(min(box.rodents.intersection(hand), default="")) if can_discard else ""
    if box.stone in hand:
        if not rodent:
            return []
        working = ngettext(
            "Your neighbour takes your {n} card without looking.",
            "Your neighbour takes one of your {n} cards without looking.",
            box.hand_size,
        )
        question = _("If you discard {card}, do you lose the {stone}?", card=rodent, stone=stone)
        return [Odds(question, Fraction(1, box.hand_size), working)]
    if view["step"] == "rex":
        question = _("If you rob {who}, do you get the {stone}?")
        victims = [other for other in range(box.seats) if other != seat]
    else:
        question = _("If you discard {card}, do you get the {stone}?")
        victims = [box.left_of[seat]] if rodent else []
    chances = _stone_chances(box, view)
    working = _("{who} must have it, and you must pick it: {chance} × 1/{size}.")
    return [
        Odds(
            question.format(who=names[other], card=rodent, stone=stone),
            chances[other] / size,
            working.format(who=names[other], chance=chances[other], size=size),
        )
        for other in victims
        if (size := view["sizes"][other])
    ]
