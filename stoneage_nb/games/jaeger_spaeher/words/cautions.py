"""The moves that are nearly always slips: a sunset far too early, and those with a warning."""

from stoneage_nb.core.messages import joined, ngettext
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.view.foresight import sunset_points, warnings


def caution(box: JaegerBox, view: View, move: Action, names: Names) -> str:
    return joined([_early_sunset(view, move), *warnings(box, view, move)])


def _early_sunset(view: View, move: Action) -> str:
    unplayed = len(view["players"][move.seat]["hand"])
    if move.verb != "sunset" or unplayed < 2 or sunset_points(view, move.seat) >= 0:
        return ""
    return ngettext(
        "You still hold {n} character. At sunset it costs a point, and you lose it unplayed.",
        "You still hold {n} characters. At sunset each costs a point, and you lose them unplayed.",
        unplayed,
    )
