"""The exact chances of what the next place will offer."""

from collections.abc import Iterator
from fractions import Fraction

from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.odds import Odds
from stoneage_nb.core.spelling import listed
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import HUNTING, LANDS, RESOURCES, WILDERNESS
from stoneage_nb.games.jaeger_spaeher.cards.faces import goods
from stoneage_nb.games.jaeger_spaeher.rules.decks import DISCARDS
from stoneage_nb.games.jaeger_spaeher.rules.homecoming import affords
from stoneage_nb.games.jaeger_spaeher.view.knowledge import unseen

_NAMED_AT_MOST = 5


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
    wishes = {f"{r}": [r] for r in RESOURCES if r in offered}
    if land == HUNTING:
        wishes.pop("meat", None)
        wishes |= {f"at least {n} meat": ["meat"] * n for n in (2, 3)}
        wishes["2 furs, to grow the tribe"] = ["fur", "fur"]
    if land == WILDERNESS and view["seat"] is not None:
        for item in view["players"][view["seat"]]["items"]:
            cost = box.designs[item].cost
            if set(cost) <= offered:
                wishes[f"all that {item} costs ({goods(cost)})"] = list(cost)
    source = "in the deck" if view["decks"][land] else "among the discards, which make the new deck"
    for wish, resources in wishes.items():
        hits = [card for card in cards if affords(fresh_fields(box, card), resources)]
        which = f": {listed(sorted(hits))}" if 0 < len(hits) <= _NAMED_AT_MOST else ""
        yield Odds(
            f"Will the next {land} offer {wish}?",
            Fraction(len(hits), len(cards)),
            f"Each card {source} is as likely to come next, and it is true of "
            f"{len(hits)} of the {len(cards)}{which}.",
        )
