"""Gömda dalen, as the rest of the package sees it."""

from stoneage_nb.core.moves import Names
from stoneage_nb.core.options import Choice, Number, PickMany
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.gomda_dalen import basic, edits, moves, odds, refusals, turn, views, words
from stoneage_nb.games.gomda_dalen.box import ValleyBox, faces
from stoneage_nb.games.gomda_dalen.cards import POWERS, ValleyCard, printed_cards
from stoneage_nb.games.gomda_dalen.encoding import ENCODING
from stoneage_nb.games.gomda_dalen.guide import GUIDE
from stoneage_nb.games.gomda_dalen.rulebook import RULEBOOK
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.trials import trial_wording, trials

OPTIONS = (
    PickMany(
        name="powers",
        label="Optional powers",
        doc="Each one turns an ordinary card into a special card.",
        choices=(
            Choice("fairy", "Fairy", "Ask who has the Magic Stone."),
            Choice("sand-troll", "Sand Troll", "Draw two more cards."),
            Choice("halo", "Halo", "The next player misses a turn."),
        ),
    ),
    Number(
        name="hand_size",
        label="Hand size",
        doc="How many cards a player holds between turns.",
        house_rule=True,
        low=3,
        high=8,
        default=5,
    ),
)


def measures(state: Valley) -> dict[str, float | str]:
    return {
        "turns": state.turns + (state.winner is not None),
        "stone_thefts": state.stone_thefts,
        "reshuffles": state.reshuffles,
    } | {f"dealt_stone_{s}": int(s == state.stone_dealt_to) for s in range(state.box.seats)}


def progress(state: Valley, names: Names) -> dict[str, float]:
    return {
        name: len(state.box.winning_set.intersection(player.hand))
        for name, player in zip(names, state.players, strict=True)
    }


RULES: Rules[Valley, ValleyBox] = Rules(
    name="gomda-dalen",
    title="Gömda dalen",
    tagline="Gather three heroes and the Magic Stone before anyone else does.",
    credit="Gömda dalen is a Swedish card game, and belongs to its makers. We are not affiliated "
    "with them; the wording and the pictures here are our own.",
    seats=range(2, 7),
    usual_seats=3,
    options=OPTIONS,
    rulebook=RULEBOOK,
    card_type=ValleyCard,
    cards=printed_cards,
    vocabularies=(POWERS,),
    faces=faces,
    box_type=ValleyBox,
    state_type=Valley,
    start=turn.start,
    to_move=moves.to_move,
    actions=moves.actions,
    apply=moves.apply,
    refusal=refusals.refusal,
    winners=moves.winners,
    check=edits.check,
    measures=measures,
    cards_used=moves.cards_used,
    encoding=ENCODING,
    guide=GUIDE,
    view=views.view,
    imagine=views.imagine,
    odds=odds.odds,
    trials=trials,
    trial_wording=trial_wording,
    basic=basic.basic,
    reason=basic.reason,
    label=words.label,
    sentence=words.sentence,
    status=words.status,
    moment=words.moment,
    progress=progress,
    progress_title="Cards of the winning set in hand",
    fits=edits.fits,
    home=edits.home,
    after_edit=edits.after_edit,
)
