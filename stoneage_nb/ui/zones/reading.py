"""The zones of any game: each entry of a view, read with the help of the state's declaration."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from stoneage_nb.core.fields import Field, declared, player_type
from stoneage_nb.core.layout import Show
from stoneage_nb.core.messages import _, card_text, joined, pgettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.core.rules import Box
from stoneage_nb.core.state import SeenBy
from stoneage_nb.ui import art
from stoneage_nb.ui.zones import cells, customs
from stoneage_nb.ui.zones.cells import is_list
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

LAST_ROLL = "last roll"
"""Under this key a table adds the latest rolls to a view, each as its number and its sides."""

_IN_THE_STATUS = ("seat", "to_move", "winners")
_LONGEST_ROW = 6
"""More cards than this are a pile, unless they are somebody's."""
_LONGEST_HAND = 10
"""Among more cards than this, those alike lie on each other."""
_LONGEST_TRACK = 30
"""The bounds of a score or position make a track up to this long."""
_MOST_DICE = 20
_MOST_COUNTERS = 8


class Laid(NamedTuple):
    """A zone, and the entry of the view that it shows."""

    name: str
    seat: int | None
    zone: Zone
    show: Show
    number: int = 0
    """Which of the entry's zones it is, as for one of several stacks."""

    @property
    def key(self) -> str:
        return f"{self.name}/{self.seat}/{self.number}"


class _Entry(NamedTuple):
    """An entry of a view, or one seat's part of it."""

    name: str
    seat: int | None
    label: str
    value: Any
    field: Field | None
    show: Show


def declared_areas(box: Box, view: View, names: Names) -> list[Area]:
    laid, movers = laid_out(box, view), view.get("to_move", ())
    return [
        Area([one.zone for one in laid if one.seat == seat], seat, seat in movers)
        for seat in (None, *range(box.seats))
    ]


def laid_out(box: Box, view: View) -> list[Laid]:
    """Tracks, then the fields that the game's `layout` names, then the others as declared."""
    order = {name: index for index, name in enumerate(box.rules.layout)}
    entries = sorted(_entries(box, view), key=lambda entry: order.get(entry.name, len(order)))
    laid = [
        Laid(entry.name, entry.seat, zone, entry.show, number)
        for entry in entries
        for number, zone in enumerate(_zones(box, entry))
    ]
    rolls = view.get(LAST_ROLL)
    if rolls is not None and not any(isinstance(one.zone, Dice) for one in laid):
        sides = max((sides for _number, sides in rolls), default=6)
        dice = Dice(_("Last roll"), [str(number) for number, _sides in rolls], sides)
        laid.insert(0, Laid(LAST_ROLL, None, dice, Show()))
    return [*_tracks(entries), *laid]


def value_of(box: Box, view: View, name: str, seat: int | None) -> Any:
    """What a `Laid` with this name and seat would show in a view."""
    found = (one.value for one in _entries(box, view) if (one.name, one.seat) == (name, seat))
    return next(found, None)


def symbol_of(name: str, show: Show) -> str:
    motifs = (word for word in show.picture.lower().split() if word in art.motifs())
    return next(motifs, "") or customs.symbol_for(name)


@lru_cache(maxsize=8)
def opening(box: Box) -> View:
    """A spectator's view of some deal, which shows what a board is like while it is empty."""
    view: View = box.rules.view(box.start(0), None)
    return view


def _entries(box: Box, view: View) -> Iterator[_Entry]:
    state: Any = box.rules.State
    player, layout = player_type(state), box.rules.layout
    fields = {field.name: field for field in declared(state)}
    own_fields = {field.name: field for field in declared(player)} if player else {}
    for name, value in view.items():
        show, field = layout.get(name, Show()), fields.get(name)
        each = is_list(value) and len(value) == box.seats
        if show is None or name in (*_IN_THE_STATUS, LAST_ROLL):
            continue
        if each and name == "players" and all(isinstance(one, Mapping) for one in value):
            for seat, own in enumerate(value):
                for key, one in own.items():
                    if own_show := layout.get(key, Show()):
                        label = own_show.label or _label(key)
                        yield _Entry(key, seat, label, one, own_fields.get(key), own_show)
        elif each and _is_by_seat(box, name, field, show):
            item = field and replace(field, annotation=(*get_args(field.type), Any)[0])
            label = show.label or _label(customs.one_seats(name))
            yield from (_Entry(name, n, label, one, item, show) for n, one in enumerate(value))
        elif name in layout or not _is_whose_turn(box, view, name):
            yield _Entry(name, None, show.label or _label(name), value, field, show)


def _is_by_seat(box: Box, name: str, field: Field | None, show: Show) -> bool:
    if show.by_seat is not None:
        return show.by_seat
    if show.kind == "track" or customs.is_by_seat(name):
        return True
    if field is None:
        return False
    if field.seen_by is SeenBy.OWNER or (field.stacked and not customs.is_pile(name)):
        return True
    if show.kind not in ("", "counter") or customs.is_shared(name):
        return False
    return _starts_level(opening(box).get(name), box.seats)


def _starts_level(first: Any, seats: int) -> bool:
    """Whether every seat is dealt the same amount, as in `food = [0] * seats`."""
    if not is_list(first) or len(first) != seats:
        return False
    return all(isinstance(one, int | float) and one == first[0] >= 0 for one in first)


def _is_whose_turn(box: Box, view: View, name: str) -> bool:
    """The status line says that already."""
    if name not in ("turn", "player", "current", "current_player"):
        return False
    return view[name] in range(box.seats) and view.get("to_move") in ([view[name]], [])


def _tracks(entries: Sequence[_Entry]) -> Iterator[Laid]:
    """One track has all the seats' figures."""
    by_name: dict[str, list[_Entry]] = {}
    for entry in entries:
        by_name.setdefault(entry.name, []).append(entry)
    for name, (first, *others) in by_name.items():
        values = [first.value, *(entry.value for entry in others)]
        if (last := _track_length(first)) and all(type(value) is int for value in values):
            positions, marked = ((), values) if first.seat is None else (values, ())
            yield Laid(name, None, Track(first.label, last, positions, marked), first.show, -1)


def _track_length(entry: _Entry) -> int:
    low, high = entry.field.bounds if entry.field else (None, None)
    high = high if type(high) is int else 0
    if entry.show.kind == "track":
        return entry.show.size or high
    usual = not entry.show.kind and entry.seat is not None and entry.name in ("score", "position")
    return high if usual and low == 0 and high <= _LONGEST_TRACK else 0


def _label(key: object) -> str:
    return card_text(str(key).replace("_", " ").capitalize())


def _zones(box: Box, entry: _Entry) -> Iterator[Zone]:
    """As the layout asks, if the value can be shown so."""
    name, seat, label, value, field, show = entry
    many, secret = is_list(value), field is not None and field.hidden
    counted = secret and field is not None and type(value) is int and field.type is not int
    dice = show.kind == "dice" or (not show.kind and customs.is_dice(name, many))
    if value is None and secret:
        yield Dice(label, ["?"]) if dice else Counter(label, "?")
    elif show.kind == "text" and not counted:
        yield Note(label, _words(value))
    elif show.kind == "counter" and (many or counted):
        yield Counter(label, str(len(value) if many else value), symbol_of(name, show))
    elif show.kind != "grid" and _holds_cards(box, entry):
        yield from _card_zones(entry)
    elif counted:
        hidden = Note(label, _("{count} hidden", count=value))
        yield Dice(label, ["?"] * min(value, _MOST_DICE)) if dice else hidden
    elif dice and (faces := _faces(value)) is not None:
        yield Dice(label, faces, show.size or 6)
    elif many and value and (grid := _grid(box, entry)):
        yield grid
    elif show.kind == "track" and seat is None and type(value) is int and _track_length(entry):
        return
    elif _is_stock(value):
        for key, number in value.items():
            yield Counter(_label(key), str(number), customs.symbol_for(str(key)))
    elif type(value) in (int, float) or show.kind == "counter":
        yield Counter(label, _words(value), symbol_of(name, show))
    else:
        yield Note(label, _words(value))


def _is_stock(value: object) -> bool:
    """Whether it is a few numbers by name, such as `{"wood": 2, "stone": 1}`."""
    numbers = value.values() if isinstance(value, Mapping) else ()
    return 0 < len(numbers) <= _MOST_COUNTERS and all(type(one) is int for one in numbers)


def _holds_cards(box: Box, entry: _Entry) -> bool:
    if entry.show.kind in ("cards", "pile") or (entry.field and entry.field.holds_cards):
        return True
    items = entry.value if is_list(entry.value) else [entry.value]
    named = bool(items) and all(isinstance(item, str) and item in box.card for item in items)
    return named and not customs.is_grid(entry.name)


def _card_zones(entry: _Entry) -> Iterator[Zone]:
    name, seat, label, value, field, show = entry
    if type(value) is int:
        yield Pile(label, value)
    elif isinstance(value, str) or value is None:
        yield Cards(label, [Piece(value)] if value else [])
    elif not is_list(value):
        yield Note(label, _words(value))
    elif value and all(isinstance(one, int) or is_list(one) for one in value):
        for number, stack in enumerate(value, 1):
            yield from _card_zones(entry._replace(label=joined([label, number]), value=stack))
    elif not all(isinstance(one, str) for one in value):
        yield Cards(label, [*map(_laid, value)])
    elif _is_piled(entry):
        yield Pile(label, len(value), Piece(value[-1] if value else ""))
    else:
        in_hand = customs.is_hand(name) or (field is not None and field.hidden)
        shown = pieces(value) if len(value) > _LONGEST_HAND else [*map(Piece, value)]
        yield Cards(label, shown, "text" if seat is None or in_hand or show.move else "picture")


def _is_piled(entry: _Entry) -> bool:
    if entry.show.kind in ("cards", "pile"):
        return entry.show.kind == "pile"
    long = entry.seat is None and len(entry.value) > _LONGEST_ROW
    return customs.is_pile(entry.name) or (long and not customs.is_row(entry.name))


def _laid(entry: Any) -> Piece:
    if not isinstance(entry, Mapping):
        return Piece(entry if isinstance(entry, str) else "")
    notes = [_words({key: value}) for key, value in entry.items() if key != "card" and value]
    return Piece(str(entry.get("card") or ""), notes=notes)


def _faces(value: object) -> list[str] | None:
    """None if these are no dice. A die that shows 0 or None is yet to be rolled."""
    values = value if isinstance(value, list | tuple) else [value]
    if all(one is None or (type(one) is int and one >= 0) for one in values):
        return [str(one or "") for one in values]
    return None


def _grid(box: Box, entry: _Entry) -> Grid | None:
    name, seat, label, value, _field, show = entry
    first = value_of(box, opening(box), name, seat)
    board = show.kind == "grid" or customs.is_grid(name) or cells.starts_blank(first)
    if not (board or cells.is_rows(value) or all(type(one) in (int, float) for one in value)):
        return None
    rows = cells.in_rows(value, show.size or (cells.square_side(value) if board else None))
    read = cells.as_cells(rows, first, box.seats)
    return Grid(label, [[_words(c[0]) if is_list(c) else c for c in row] for row in read])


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
