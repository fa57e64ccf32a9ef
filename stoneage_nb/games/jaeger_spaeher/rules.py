"""Jäger und Späher, as the rest of the package meets it."""

from stoneage_nb.core.moves import Names
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.jaeger_spaeher import edits, knowledge, turn, words
from stoneage_nb.games.jaeger_spaeher.bot import basic
from stoneage_nb.games.jaeger_spaeher.box import OPTIONS, JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards import EFFECTS, GOODS, JaegerCard, our_cards
from stoneage_nb.games.jaeger_spaeher.encoding import ENCODING
from stoneage_nb.games.jaeger_spaeher.faces import SYMBOLS, faces
from stoneage_nb.games.jaeger_spaeher.foresight import cards_used
from stoneage_nb.games.jaeger_spaeher.guide import GUIDE
from stoneage_nb.games.jaeger_spaeher.odds import odds
from stoneage_nb.games.jaeger_spaeher.reasons import reason
from stoneage_nb.games.jaeger_spaeher.refusals import refusal
from stoneage_nb.games.jaeger_spaeher.rulebook import RULEBOOK
from stoneage_nb.games.jaeger_spaeher.scoring import winners
from stoneage_nb.games.jaeger_spaeher.setup import start
from stoneage_nb.games.jaeger_spaeher.state import JaegerState
from stoneage_nb.games.jaeger_spaeher.trials import trial_wording, trials

_SEAT_MEASURES = ("score", "hunger", "workers", "sunsets", "items_built", "members_lost")


def _measures(state: JaegerState) -> dict[str, float | str]:
    """`turns` is the start player's; `comeback` is the most that a winner was ever behind."""
    return {
        "turns": state.players[0].turns,
        "lead_changes": state.lead_changes,
        "comeback": max((state.players[seat].worst_deficit for seat in winners(state)), default=0),
        **{
            f"{name}_{seat}": getattr(player, name)
            for name in _SEAT_MEASURES
            for seat, player in enumerate(state.players)
        },
    }


def _progress(state: JaegerState, names: Names) -> dict[str, float]:
    return {name: player.score for name, player in zip(names, state.players, strict=True)}


RULES: Rules[JaegerState, JaegerBox] = Rules(
    name="jaeger-spaeher",
    title="Jäger und Späher",
    tagline="Send your tribe out to hunt and gather, keep it fed, and be first to 24 points.",
    credit="A game by Gerhard Hecht (Kosmos, 2014). We are not affiliated with either. "
    "All cards but the six basic characters are our own.",
    seats=range(2, 3),
    usual_seats=2,
    options=OPTIONS,
    rulebook=RULEBOOK,
    move_limit=2000,
    card_type=JaegerCard,
    cards=our_cards,
    vocabularies=(EFFECTS, GOODS),
    symbols=SYMBOLS,
    faces=faces,
    box_type=JaegerBox,
    state_type=JaegerState,
    start=start,
    to_move=turn.to_move,
    actions=turn.actions,
    apply=turn.apply,
    refusal=refusal,
    winners=winners,
    check=edits.check,
    measures=_measures,
    encoding=ENCODING,
    guide=GUIDE,
    view=knowledge.view,
    imagine=knowledge.imagine,
    odds=odds,
    trials=trials,
    trial_wording=trial_wording,
    cards_used=cards_used,
    basic=basic,
    reason=reason,
    label=words.label,
    sentence=words.sentence,
    status=words.status,
    moment=words.moment,
    progress=_progress,
    progress_title="Points",
    fits=edits.fits,
    home=edits.home,
    after_edit=edits.after_edit,
)
