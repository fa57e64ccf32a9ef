"""The move that is nearly always a slip: throwing away a hero that one needs."""

from stoneage_nb.core.messages import _, card_text
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox


def caution(box: ValleyBox, view: View, move: Action, names: Names) -> str:
    if move.verb not in ("discard", "swap"):
        return ""
    (card,) = move.args
    if card not in box.heroes or view["hand"].count(card) > 1:
        return ""
    return _("That throws away your only {card}, and you need one to win.", card=card_text(card))
