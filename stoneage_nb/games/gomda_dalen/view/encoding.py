"""The game as numbers, for programs that learn."""

from collections.abc import Iterator
from typing import get_args

from stoneage_nb.core.encoding import Encoding, Features
from stoneage_nb.core.moves import View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.state import Phase


def action_ids(box: ValleyBox, seat: int) -> Iterator[str]:
    yield from ("draw:pile", "draw:discard", "refill")
    yield from (f"play:{card}" for card in box.counts if card in box.specials)
    for verb in ("discard", "swap", "fetch"):
        yield from (f"{verb}:{card}" for card in box.counts if card != box.stone)
    yield from (f"take:{card}" for card in box.counts)
    for verb in ("look", "rob"):
        yield from (f"{verb}:{other}" for other in range(box.seats))


def describe(box: ValleyBox, view: View, features: Features) -> None:
    cards, seats = box.counts, range(box.seats)
    for name in ("seat", "turn", "target"):
        features.one_of(name, view[name], seats)
    features.one_of("step", view["step"], get_args(Phase))
    for name in ("pile", "first_pile", "rodent"):
        features.number(name, view[name])
    for name in ("hand", "discard_pile", "in_play", "held"):
        features.counts(name, view[name], cards)
    features.counts("top_discard", view["discard_pile"][-1:], cards)
    for seat in seats:
        features.number(f"size_{seat}", view["sizes"][seat])
        features.counts(f"known_{seat}", view["known"][seat], cards)


ENCODING = Encoding(action_ids, describe)
