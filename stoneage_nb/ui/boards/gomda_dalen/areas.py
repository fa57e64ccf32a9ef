"""What lies where in Gömda dalen."""

from stoneage_nb.core.messages import _, ngettext
from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.ui.zones import Area, Cards, Piece, Pile, Zone, pieces


def areas(box: ValleyBox, view: View, names: Names) -> list[Area]:
    goal, discards = [*box.heroes, box.stone], view["discard_pile"]
    middle: list[Zone] = [
        Cards(_("Collect these to win"), pieces(goal), "picture"),
        Pile(_("Draw pile"), view["pile"]),
        Pile(_("Discards"), len(discards), Piece(discards[-1] if discards else "")),
    ]
    if view["in_play"]:
        middle.append(Cards(_("Being played"), pieces(view["in_play"])))
    if view["step"] == "rex" and discards:
        middle.append(Cards(_("The discard pile"), pieces(sorted(discards)), "name"))
    seats = [_seat(view, seat, goal) for seat in range(len(names))]
    own = [area for area in seats if area.seat == view["seat"]]
    return [*(area for area in seats if area not in own), Area(middle), *own]


def _seat(view: View, seat: int, goal: list[str]) -> Area:
    size, to_move = view["sizes"][seat], view["winner"] is None and view["turn"] == seat
    label = ngettext("Hand: {n} card", "Hand: {n} cards", size)
    if seat == view["seat"]:
        hand = sorted(view["hand"], key=lambda card: (card not in goal, card))
        return Area([Cards(label, [*map(Piece, hand)])], seat, to_move)
    known = view["known"][seat]
    unknown = [Piece(copies=size - len(known))] if size > len(known) else []
    return Area([Cards(label, [*unknown, *pieces(known)], "picture")], seat, to_move)
