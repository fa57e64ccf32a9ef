"""The exact chances of what the next place will offer."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from stoneage_nb.core.messages import Message, _, card_text, joined
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, LANDS, RESOURCES
from stoneage_nb.games.jaeger_spaeher.cards.terms import RESOURCE_NAMES, amount, card_names, goods
from stoneage_nb.games.jaeger_spaeher.rules.decks import DISCARDS
from stoneage_nb.games.jaeger_spaeher.rules.homecoming import affords
from stoneage_nb.games.jaeger_spaeher.view.knowledge import unseen

_NAMED_AT_MOST = 5
_Wish = tuple[Message, Sequence[str]]
"""A question, and the resources that make its answer yes."""


def candidates(box: JaegerBox, view: View, land: str) -> list[str]:
    """The equally likely cards that may open next: the deck, or else its discards."""
    return unseen(box, view, land) or list(view[DISCARDS[land]])


def fresh_fields(box: JaegerBox, card: str) -> list[str]:
    """What a place offers as it opens."""
    design = box.designs[card]
    return [field for i, field in enumerate(design.fields) if i not in design.covered_at_first]


def odds(box: JaegerBox, view: View, names: Names) -> list[Odds]:
    return [] if view["over"] else [row for land in LANDS for row in _next_place(box, view, land)]


def _next_place(box: JaegerBox, view: View, land: str) -> Iterator[Odds]:
    cards = candidates(box, view, land)
    if not cards:
        return
    offered = {field for card in box.copies[land] for field in box.designs[card].fields}
    wishes = _from_a_hunt(offered) if land == HUNTING else _from_the_wild(box, view, offered)
    if view["decks"][land]:
        source = _("Each card in the deck is as likely to come next.")
    else:
        source = _("The discards make the new deck, and each is as likely to come next.")
    for question, resources in wishes:
        hits = [card for card in cards if affords(fresh_fields(box, card), resources)]
        if 0 < len(hits) <= _NAMED_AT_MOST:
            share = _("It is true of {hits} of the {total}: {cards}.")
        else:
            share = _("It is true of {hits} of the {total}.")
        share = share.format(hits=len(hits), total=len(cards), cards=card_names(sorted(hits)))
        yield Odds(question, Fraction(len(hits), len(cards)), joined([source, share]))


def _from_a_hunt(offered: set[str]) -> Iterator[_Wish]:
    for resource in RESOURCES:
        if resource in offered and resource != "meat":
            name = RESOURCE_NAMES[resource]
            yield _("Will the next hunting ground offer {resource}?", resource=name), [resource]
    for count in (2, 3):
        meat = amount(count, "meat")
        yield _("Will the next hunting ground offer at least {meat}?", meat=meat), ["meat"] * count
    yield _("Will the next hunting ground offer 2 furs, to grow the tribe?"), ["fur", "fur"]


def _from_the_wild(box: JaegerBox, view: View, offered: set[str]) -> Iterator[_Wish]:
    for resource in RESOURCES:
        if resource in offered:
            name = RESOURCE_NAMES[resource]
            yield _("Will the next wilderness offer {resource}?", resource=name), [resource]
    items = [] if view["seat"] is None else view["players"][view["seat"]]["items"]
    for item in dict.fromkeys(items):
        cost = box.designs[item].cost
        if set(cost) <= offered:
            question = _("Will the next wilderness offer all that {item} costs ({goods})?")
            yield question.format(item=card_text(item), goods=goods(cost)), cost
