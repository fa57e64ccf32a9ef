"""The view and the deal for search that follow from a state's marks, `Hidden` and `Owned`."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import RulesError
from stoneage_nb.core.fields import Field, concealed, declared, player_type
from stoneage_nb.core.moves import View
from stoneage_nb.core.state import SeenBy, State

_STAND_IN_MOVES = 100
"""How far a random game is played in search of a position like the real one."""


class _Spot(NamedTuple):
    """Where a field's value, or one seat's part of it, lies in a position as plain data."""

    field: Field
    holder: Any
    key: str | int
    owner: int | None

    @property
    def value(self) -> Any:
        return self.holder[self.key]

    def is_seen_by(self, seat: int | None) -> bool:
        if self.field.seen_by is SeenBy.OWNER:
            return seat == self.owner
        return self.field.seen_by is SeenBy.EVERYONE


@cache
def marks_in(struct: type[Struct]) -> frozenset[SeenBy]:
    """The kinds of secret in a state and its players."""
    player = player_type(struct)
    fields = declared(struct) + (declared(player) if player else ())
    return frozenset(field.seen_by for field in fields if field.hidden)


def _as_data(state: State) -> dict[str, Any]:
    fields = msgspec.structs.asdict(state)
    del fields["box"], fields["chance"], fields["log"]
    data: dict[str, Any] = msgspec.to_builtins(fields)
    return data


def _spots(struct: type[Struct], data: dict[str, Any]) -> Iterator[_Spot]:
    for field in declared(struct):
        if field.seen_by is SeenBy.OWNER:
            by_seat = data[field.name]
            yield from (_Spot(field, by_seat, seat, seat) for seat in range(len(by_seat)))
        else:
            yield _Spot(field, data, field.name, None)
    if player := player_type(struct):
        for seat, own in enumerate(data["players"]):
            yield from (_Spot(field, own, field.name, seat) for field in declared(player))


def visible_fields(state: State, seat: int | None) -> dict[str, Any]:
    """Each field under its name, concealed where the seat may not see it."""
    data = _as_data(state)
    if marks_in(type(state)):
        for spot in _spots(type(state), data):
            if not spot.is_seen_by(seat):
                spot.holder[spot.key] = concealed(spot.value)
    return data


def cards_in_piles(state: State) -> list[str]:
    return _names(_cards_in(_spots(type(state), _as_data(state))))


def cards_on_show(state: State) -> list[str]:
    """The cards in the piles that everybody sees."""
    spots = _spots(type(state), _as_data(state))
    return _names(_cards_in(spot for spot in spots if not spot.field.hidden))


def held_unseen(state: State, seat: int) -> dict[str, int]:
    """The size of each of a seat's own secret piles, which everybody sees, by its field."""
    own = (spot for spot in _spots(type(state), _as_data(state)) if spot.owner == seat)
    piles = (spot for spot in own if spot.field.hidden and spot.field.holds_cards)
    return {spot.field.name: len(_items(spot.value)) for spot in piles}


def _names(cards: list[Any]) -> list[str]:
    return [card["card"] if isinstance(card, dict) else card for card in cards]


def redeal(box: Any, view: View, rng: Random) -> Any:
    """A position with the visible fields of a view, new luck, and its secrets dealt anew.

    Secret piles get the cards that the seat cannot see. Any other secret, such as a die under a
    cup or a sealed bid, is taken from another game of random moves.
    """
    struct, seat = box.rules.State, view["seat"]
    names = [name for name in struct.__struct_fields__ if name not in State.__struct_fields__]
    if missing := [name for name in names if name not in view]:
        raise RulesError(
            f"view() leaves out the field {missing[0]!r}, so search cannot rebuild a position; "
            "mark it sa.Hidden and add to super().view(state, seat), or write determinize()."
        )
    data = msgspec.to_builtins({name: view[name] for name in names})
    if marks_in(struct):
        spots, fresh = list(_spots(struct, data)), box.start(rng.getrandbits(63))
        cards = _cards_in(_spots(struct, _as_data(fresh)))
        seen = _cards_in(spot for spot in spots if spot.is_seen_by(seat))
        unseen = list((Counter(cards) - Counter(seen)).elements())
        secrets = [spot for spot in spots if not spot.is_seen_by(seat)]
        if others := [spot for spot in secrets if not spot.field.holds_cards]:
            _borrow(others, _spots(struct, _as_data(_most_like(fresh, view, rng))), rng)
        dealt = _drawn(unseen, cards, rng)
        for spot in secrets:
            if spot.field.holds_cards:
                spot.holder[spot.key] = _filled(spot.value, dealt)
    chance = Chance(rng.getrandbits(63))
    return box.thaw(msgspec.json.encode({"box": None, "chance": chance, **data}))


def _items(value: Any) -> list[Any]:
    return [x for item in value for x in _items(item)] if isinstance(value, list) else [value]


def _cards_in(spots: Iterator[_Spot]) -> list[str]:
    return [card for spot in spots if spot.field.holds_cards for card in _items(spot.value)]


def _drawn(first: list[Any], spare: list[Any], rng: Random) -> Iterator[Any]:
    """`first` in random order, and then, for a game that makes more, any of `spare`."""
    yield from rng.sample(first, len(first))
    while spare:
        yield rng.choice(spare)
    raise RulesError("Search cannot tell what a secret list may hold; write determinize().")


def _filled(size: int | list[Any], items: Iterator[Any]) -> list[Any]:
    """The opposite of `concealed`."""
    if isinstance(size, list):
        return [_filled(inner, items) for inner in size]
    return [next(items) for _ in range(size)]


def _borrow(secrets: list[_Spot], stand_ins: Iterator[_Spot], rng: Random) -> None:
    values = {(spot.field.name, spot.owner): spot.value for spot in stand_ins}
    for spot in secrets:
        value = values.get((spot.field.name, spot.owner))
        if spot.value is not None and concealed(value) != spot.value:
            alike = _items([v for (name, _), v in values.items() if name == spot.field.name])
            value = _filled(spot.value, _drawn(alike, alike, rng))
        spot.holder[spot.key] = value


def _most_like(state: Any, view: View, rng: Random) -> Any:
    """The position of a random game, played on from `state`, that looks most like a view."""
    box, rules = state.box, state.box.rules
    best, fewest = state, len(view) + 1
    for _ in range(_STAND_IN_MOVES):
        seen = rules.view(state, view["seat"])
        if (differences := sum(seen.get(name) != view[name] for name in view)) < fewest:
            best, fewest = box.copy(state), differences
        if not fewest or not (movers := rules.to_move(state)):
            break
        rules.apply(state, rng.choice(rules.legal_actions(state, rng.choice(movers))))
    return best
