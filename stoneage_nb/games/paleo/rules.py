"""Paleo, as the rest of the package sees it."""

from collections.abc import Collection, Mapping

from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.paleo import effects, flow, integrity, knowledge, modules  # noqa: F401
from stoneage_nb.games.paleo.bot.reasons import reason
from stoneage_nb.games.paleo.bot.teammate import basic
from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.cards import PaleoCard, module_template, our_cards
from stoneage_nb.games.paleo.catalogue import read_notes
from stoneage_nb.games.paleo.encoding import ENCODING
from stoneage_nb.games.paleo.guide import GUIDE
from stoneage_nb.games.paleo.odds import odds
from stoneage_nb.games.paleo.options import OPTIONS
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.terms import vocabulary
from stoneage_nb.games.paleo.trials import trial_wording, trials
from stoneage_nb.games.paleo.tribe import population
from stoneage_nb.games.paleo.words import faces, labels
from stoneage_nb.games.paleo.words.refusals import refusal
from stoneage_nb.games.paleo.words.rulebook import RULEBOOK
from stoneage_nb.games.paleo.words.sentences import sentence


def _measures(state: PaleoState) -> Mapping[str, float | str]:
    return {
        "days": state.day,
        "skulls": state.skulls,
        "victory": state.victory,
        "people": population(state),
        "cause": {"lost": state.cause, "won": "won", "": "unfinished"}[state.outcome],
    }


def _progress(state: PaleoState, names: Names) -> Mapping[str, float]:
    return {"Victory tokens": state.victory, "Skulls": state.skulls, "People": population(state)}


def _cards_used(box: PaleoBox, view: View, move: Action) -> Collection[str]:
    if move.verb == "act":
        return [labels.shown_card(view, move.seat)]
    return move.args[1:2] if move.verb in ("use", "extra", "option", "boost", "build") else ()


RULES: Rules[PaleoState, PaleoBox] = Rules(
    name="paleo",
    title="Paleo",
    tagline="Keep a Stone Age tribe alive together, until its cave painting is done.",
    credit=(
        "Paleo is by Peter Rustemeyer, published by Hans im Glück and in Dutch by 999 Games. "
        "We are not affiliated with them. The cards here are our own."
    ),
    seats=range(1, 5),
    usual_seats=2,
    cooperative=True,
    secret_hands=False,
    options=OPTIONS,
    rulebook=RULEBOOK,
    card_type=PaleoCard,
    cards=our_cards,
    module_template=module_template,
    vocabularies=(
        vocabulary("Options", "timing", "need", "cost", "effect"),
        vocabulary("Traits", "trait"),
    ),
    card_notes=lambda cards: read_notes(cards, *RULES.vocabularies),
    symbols=faces.SYMBOLS,
    faces=faces.faces,
    cards_used=_cards_used,
    box_type=PaleoBox,
    state_type=PaleoState,
    start=flow.start,
    to_move=flow.to_move,
    actions=flow.actions,
    apply=flow.apply,
    refusal=refusal,
    winners=flow.winners,
    check=integrity.check,
    measures=_measures,
    encoding=ENCODING,
    guide=GUIDE,
    view=knowledge.view,
    imagine=knowledge.imagine,
    odds=odds,
    trials=trials,
    trial_wording=trial_wording,
    basic=basic,
    reason=reason,
    bot_waits=flow.bot_waits,
    label=labels.label,
    sentence=sentence,
    status=labels.status,
    moment=labels.moment,
    progress=_progress,
    progress_title="The painting against the skulls",
    fits=integrity.fits,
    home=integrity.home,
    after_edit=integrity.after_edit,
)
