"""What lies where in Jäger und Späher."""

from stoneage_nb.core.messages import _, joined, pgettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.ui.zones import Area, Cards, Counter, Note, Piece, Pile, Stack, Track, Zone, pieces

_STACKS = (_("Left stack"), _("Middle stack"), _("Right stack"))
_DECKS = {
    "wilderness": _("Wild places"),
    "hunting ground": _("Hunting grounds"),
    "item": _("Items"),
}


def areas(box: JaegerBox, view: View, names: Names) -> list[Area]:
    scores = [player["score"] for player in view["players"]]
    label = _("Score track, with its cave paintings in gold")
    track = Track(label, box.target, scores, box.bonus_fields)
    places = Cards(_("Places"), [_place(box, place) for place in view["places"]])
    supply: list[Zone] = [*map(Stack, _STACKS, view["stacks"])]
    supply += [Pile(label, view["decks"][deck]) for deck, label in _DECKS.items()]
    first = 0 if view["seat"] is None else 1 - view["seat"]
    return [
        Area([track]),
        _tribe(view, first),
        Area(supply),
        Area([places]),
        _tribe(view, 1 - first),
    ]


def _place(box: JaegerBox, place: View) -> Piece:
    goods = box.designs[place["card"]].fields
    fields = [(good, index in place["covered"]) for index, good in enumerate(goods)]
    return Piece(place["card"], fields=fields, pawns=place["members"])


def _tribe(view: View, seat: int) -> Area:
    player, own = view["players"][seat], seat == view["seat"]
    zones: list[Zone] = [
        Counter(_("Points"), str(player["score"]), "point"),
        Counter(_("Hunger"), str(player["hunger"]), "hunger"),
        Counter(pgettext("spot", "Camp"), str(player["camp"]), "member"),
        Counter(pgettext("spot", "Board"), str(player["board"]), "member"),
        Counter(pgettext("spot", "Reserve"), str(player["reserve"]), "member"),
    ]
    if player["built"]:
        zones.append(Cards(_("Built items"), pieces(player["built"]), "name"))
    if seat == view["turn"] and view["haul"]:
        zones.append(Note(_("Brought home"), joined(f"[{good}]" for good in view["haul"])))
    if seat == view["turn"] and view["in_play"]:
        zones.append(Cards(_("In play"), pieces(view["in_play"])))
    if player["items"] is None:
        zones.append(Counter(_("Secret items"), str(player["item_count"]), "item"))
    else:
        zones.append(Cards(_("Items to build"), pieces(player["items"])))
    zones.append(Cards(_("Characters in hand"), pieces(player["hand"]), "text" if own else "name"))
    return Area(zones, seat, seat in view["to_move"])
