"""Gömda dalen, as the rest of the package sees it."""

from stoneage_nb.core.moves import Names
from stoneage_nb.core.options import Choice, Number, PickMany
from stoneage_nb.core.rules import Rules
from stoneage_nb.games.gomda_dalen import edits, moves, odds, refusals, turn, views, words
from stoneage_nb.games.gomda_dalen.basic import basic, reason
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


class GomdaDalen(Rules[Valley, ValleyBox]):
    """Gather three heroes and the Magic Stone before anyone else does."""

    name = "gomda-dalen"
    title = "Gömda dalen"
    credit = (
        "Gömda dalen is a Swedish card game, and belongs to its makers. We are not affiliated "
        "with them; the wording and the pictures here are our own."
    )
    seats = range(2, 7)
    usual_seats = 3
    options = OPTIONS

    State = Valley
    box_type = ValleyBox
    setup = staticmethod(turn.setup)
    to_move = staticmethod(moves.to_move)
    actions = staticmethod(moves.actions)
    apply = staticmethod(moves.apply)
    winners = staticmethod(moves.winners)
    measures = staticmethod(measures)

    view = staticmethod(views.view)
    determinize = staticmethod(views.determinize)
    odds = staticmethod(odds.odds)
    trials = staticmethod(trials)
    trial_wording = staticmethod(trial_wording)
    encoding = ENCODING

    check = staticmethod(edits.check)
    scramble = staticmethod(edits.scramble)
    fits = staticmethod(edits.fits)
    home = staticmethod(edits.home)
    after_edit = staticmethod(edits.after_edit)

    card_type = ValleyCard
    cards = staticmethod(printed_cards)
    vocabularies = (POWERS,)
    faces = staticmethod(faces)
    cards_used = staticmethod(moves.cards_used)

    basic = staticmethod(basic)
    reason = staticmethod(reason)
    guide = GUIDE

    rulebook = RULEBOOK
    logs_every_move = False
    label = staticmethod(words.label)
    sentence = staticmethod(words.sentence)
    status = staticmethod(words.status)
    refusal = staticmethod(refusals.refusal)
    moment = staticmethod(words.moment)
    progress = staticmethod(progress)
    progress_title = "Cards of the winning set in hand"


RULES = GomdaDalen()
