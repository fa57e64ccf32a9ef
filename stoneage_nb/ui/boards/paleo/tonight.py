"""What tonight will cost, as the base camp shows it."""

from stoneage_nb.core.messages import _, card_text, listed
from stoneage_nb.core.moves import View
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.view.outlook import Need
from stoneage_nb.games.paleo.words.amounts import amount
from stoneage_nb.ui.screen import Data


def tonight(box: PaleoBox, view: View) -> Data:
    needs = outlook.tonight(box, view)
    wanted = [_shown(need, need.needed) for need in needs]
    short = [_shown(need, need.needed - need.held) for need in needs if need.held < need.needed]
    needed, missing = (listed(one["words"] for one in some) for some in (wanted, short))
    if short:
        sentence = _(
            "Tonight you need {needed}: still missing {missing}.", needed=needed, missing=missing
        )
    elif wanted:
        sentence = _("Tonight you need {needed}: you have it all.", needed=needed)
    else:
        sentence = _("Tonight you need nothing.")
    return {"needs": wanted, "short": short, "sentence": sentence}


def _shown(need: Need, count: int) -> Data:
    words = amount(Clause(need.kind, count, need.good))
    if need.on:
        words = _("{goods} on {card}", goods=words, card=card_text(need.on))
    return {"good": need.good, "count": count, "on": need.on, "words": words}
