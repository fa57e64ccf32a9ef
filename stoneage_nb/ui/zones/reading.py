"""The zones of any game: each entry of a view, read with the help of the state's declaration."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from stoneage_nb.core.fields import Field, declared, player_type
from stoneage_nb.core.messages import _, card_text, joined, pgettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.rules import Box
from stoneage_nb.core.state import SeenBy
from stoneage_nb.ui.zones.kinds import (
    Area,
    Cards,
    Counter,
    Dice,
    Grid,
    Note,
    Piece,
    Pile,
    Track,
    Zone,
    pieces,
)

_IN_THE_STATUS = ("seat", "to_move", "winners")
_PER_SEAT = {
    **{f"{word}s": word for word in ("score", "hand", "position", "total", "bid")},
    **{word: word for word in ("points", "lives", "coins")},
}
"""Lists that have an item for each seat, if their length fits, and what one item is called."""
_DICE = {"die", "dice", "roll", "rolls", "rolled"}
_LONGEST_ROW = 6
"""More cards than this are a pile, unless they are somebody's."""
_LONGEST_TRACK = 30


def declared_areas(box: Box, view: View, names: Names) -> list[Area]:
    state: Any = box.rules.State
    player = player_type(state)
    fields = {field.name: field for field in declared(state)}
    own_fields = {field.name: field for field in declared(player)} if player else {}
    shared: list[Zone] = []
    owned: list[list[Zone]] = [[] for _seat in names]
    for key, value in view.items():
        if key in _IN_THE_STATUS:
            continue
        field, each = fields.get(key), isinstance(value, list | tuple) and len(value) == len(names)
        if each and key == "players" and all(isinstance(one, Mapping) for one in value):
            for zones, entries in zip(owned, value, strict=True):
                for name, one in entries.items():
                    zones += _zones(box, name, one, own_fields.get(name), owned=True)
        elif each and (key in _PER_SEAT or (field and field.seen_by is SeenBy.OWNER)):
            item = field and replace(field, annotation=(*get_args(field.type), Any)[0])
            for zones, one in zip(owned, value, strict=True):
                zones += _zones(box, _PER_SEAT.get(key, key), one, item, owned=True)
        elif key == "turn" and value in range(len(names)) and [value] == view.get("to_move"):
            continue
        else:
            shared += _zones(box, key, value, field, owned=False)
    shared = [*_tracks(view, own_fields), *shared]
    movers = view.get("to_move", ())
    return [Area(shared), *(Area(zones, seat, seat in movers) for seat, zones in enumerate(owned))]


def _tracks(view: View, own_fields: Mapping[str, Field]) -> Iterator[Track]:
    """A player's score or position is also a track, if its bounds make a short one."""
    for name in ("score", "position"):
        low, high = own_fields[name].bounds if name in own_fields else (None, None)
        if low == 0 and type(high) is int and 0 < high <= _LONGEST_TRACK:
            players = [one for one in view.get("players", ()) if isinstance(one, Mapping)]
            positions = [one.get(name) for one in players]
            if positions and all(type(one) is int for one in positions):
                yield Track(_label(name), high, [one or 0 for one in positions])


def _label(key: object) -> str:
    return card_text(str(key).replace("_", " ").capitalize())


def _zones(box: Box, key: str, value: Any, field: Field | None, *, owned: bool) -> Iterator[Zone]:
    label, many = _label(key), isinstance(value, list | tuple)
    if (field and field.holds_cards) or (many and value and all(_is_card(box, x) for x in value)):
        yield from _card_zones(label, value, owned)
    elif _is_card(box, value):
        yield Cards(label, [Piece(value)])
    elif value is None and field and field.hidden:
        yield Counter(label, "?")
    elif (
        field and field.hidden and type(value) is int and field.type is not int
    ):  # A list's length.
        yield Note(label, _("{count} hidden", count=value))
    elif _DICE & set(str(key).split("_")) and (faces := _faces(value)):
        yield Dice(label, faces)
    elif many and value and all(isinstance(row, list | tuple) and row for row in value):
        yield Grid(label, _cells(value, box.seats))
    elif many and value and all(isinstance(cell, int | float) for cell in value):
        yield Grid(label, [[_words(cell) for cell in value]])
    elif isinstance(value, int | float):
        yield Counter(label, _words(value))
    else:
        yield Note(label, _words(value))


def _card_zones(label: str, value: Any, owned: bool) -> Iterator[Zone]:
    if type(value) is int:
        yield Pile(label, value)
    elif not isinstance(value, list | tuple):
        yield Note(label, _words(value))
    elif value and all(isinstance(one, int | list | tuple) for one in value):
        for number, stack in enumerate(value, 1):
            yield from _card_zones(joined([label, number]), stack, owned)
    elif not all(isinstance(one, str) for one in value):
        yield Cards(label, [*map(_laid, value)])
    elif owned or len(value) <= _LONGEST_ROW:
        yield Cards(label, pieces(value) if owned else [*map(Piece, value)])
    else:
        yield Pile(label, len(value), Piece(value[-1]))


def _laid(entry: Any) -> Piece:
    if not isinstance(entry, Mapping):
        return Piece(entry if isinstance(entry, str) else "")
    notes = [_words({key: value}) for key, value in entry.items() if key != "card" and value]
    return Piece(str(entry.get("card") or ""), notes=notes)


def _is_card(box: Box, value: object) -> bool:
    return isinstance(value, str) and value in box.card


def _faces(value: object) -> list[str]:
    values = value if isinstance(value, list | tuple) else [value]
    return [*map(str, values)] if all(type(one) is int and one > 0 for one in values) else []


def _cells(rows: Any, seats: int) -> list[list[str | int]]:
    """Seats' numbers among fields that are -1 or None are taken for their figures."""
    cells = [cell for row in rows for cell in row]
    free = [cell for cell in cells if cell in (-1, None)]
    if free and all(cell in (-1, None) or cell in range(seats) for cell in cells):
        return [["" if cell in (-1, None) else int(cell) for cell in row] for row in rows]
    return [["" if cell in (None, "") else _words(cell) for cell in row] for row in rows]


def _words(value: object) -> str:
    if isinstance(value, Mapping) and value:
        pairs = (_("{name}: {value}", name=_label(k), value=_words(v)) for k, v in value.items())
        return joined(pairs, ", ")
    if isinstance(value, list | tuple) and value:
        return joined(map(_words, value), ", ")
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    if isinstance(value, int | float):
        return f"{value:g}" if isinstance(value, float) else str(value)
    return str(value) if value else pgettext("value", "none")
