"""The game as numbers, for programs that learn."""

from collections.abc import Iterator
from functools import lru_cache

from stoneage_nb.core.encoding import Encoding, Features
from stoneage_nb.core.moves import View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import CHARACTERS, HOLY, ITEM, PLACES, RESOURCES
from stoneage_nb.games.jaeger_spaeher.rules.decks import DISCARDS
from stoneage_nb.games.jaeger_spaeher.rules.flow import OFFERS
from stoneage_nb.games.jaeger_spaeher.state import STACKS
from stoneage_nb.games.jaeger_spaeher.view.knowledge import current_step

_NUMBERS = ("score", "hunger", "item_count", "workers", "camp", "board", "reserve")
_STACK_DEPTH = 3
"""How many cards of a stack are told in order. The rest are only counted."""
_NO_PLACE: View = {"covered": (), "members": ()}


@lru_cache(maxsize=32)
def _names(box: JaegerBox, *kinds: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for kind in kinds for name in box.copies[kind]))


@lru_cache(maxsize=8)
def _place_keys(box: JaegerBox) -> dict[str, tuple[str, ...]]:
    """Each name that an open place can have in an id, with its fields."""
    return {
        card if number == 1 else f"{card} #{number}": box.designs[card].fields
        for card in _names(box, *PLACES)
        for number in range(1, box.census[card] + 1)
    }


def action_ids(box: JaegerBox, seat: int) -> Iterator[str]:
    yield from ("recall", "sunset", "done", "trade", "option:1", "option:2")
    yield from ("lose:camp", "lose:board")
    for card in _names(box, *CHARACTERS):
        yield f"play:{card}"
        for verb in ("lay", "draft", "copy"):
            yield from (f"{verb}:{card}:{stack}" for stack in range(STACKS))
    yield from (f"build:{item}" for item in _names(box, ITEM))
    for key, fields in _place_keys(box).items():
        yield from (f"place:{key}", f"lose:place:{key}")
        yield from [f"take:{key}:{field}" for field in range(len(fields))] or [f"bless:{key}"]
        if box.covers_chosen:
            yield from (f"cover:{key}:{field}" for field in range(len(fields)))


def describe(box: JaegerBox, view: View, features: Features) -> None:
    characters, items = _names(box, *CHARACTERS), _names(box, ITEM)
    for name in ("seat", "turn"):
        features.one_of(name, view[name], range(2))
    _describe_turn(box, view, features)
    for seat, player in enumerate(view["players"]):
        for name in _NUMBERS:
            features.number(f"{name}_{seat}", player[name])
        features.counts(f"hand_{seat}", player["hand"], characters)
        features.counts(f"items_{seat}", player["items"] or player["deduced"], items)
        features.counts(f"built_{seat}", player["built"], items)
    for number, stack in enumerate(view["stacks"]):
        features.counts(f"stack_{number}", stack, characters)
        for depth in range(_STACK_DEPTH):
            features.counts(f"stack_{number}_depth_{depth}", stack[::-1][depth:][:1], characters)
    for kind, discards in DISCARDS.items():
        features.number(f"deck:{kind}", view["decks"][kind])
        features.counts(discards, view[discards], _names(box, kind))
    open_places = {place["key"]: place for place in view["places"]}
    for key, fields in _place_keys(box).items():
        place = open_places.get(key, _NO_PLACE)
        features.number(f"open:{key}", key in open_places)
        features.counts(f"members:{key}", place["members"], range(2))
        features.counts(f"covered:{key}", place["covered"], range(len(fields)))


def _describe_turn(box: JaegerBox, view: View, features: Features) -> None:
    step = current_step(view)
    features.one_of("step", step.kind, ("turn", *OFFERS))
    features.number("step_most", step.n)
    features.number("step_least", step.m)
    features.number("called_home", view["called_home"])
    features.counts("in_play", view["in_play"], _names(box, *CHARACTERS))
    features.counts("earned", view["earned"], _names(box, ITEM, HOLY))
    features.counts("haul", view["haul"], RESOURCES)


ENCODING = Encoding(action_ids, describe)
