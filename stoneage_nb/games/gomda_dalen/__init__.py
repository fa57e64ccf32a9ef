"""Gömda dalen: be the first to hold the three heroes and the Magic Stone."""

from collections.abc import Mapping

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Names
from stoneage_nb.core.options import Choice, Number, PickMany
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.gomda_dalen import checks
from stoneage_nb.games.gomda_dalen.bot.basic import basic
from stoneage_nb.games.gomda_dalen.bot.guide import GUIDE
from stoneage_nb.games.gomda_dalen.bot.reasons import reason
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.cards.columns import POWERS, ValleyCard, printed_cards
from stoneage_nb.games.gomda_dalen.cards.faces import faces
from stoneage_nb.games.gomda_dalen.rules import flow, memory, variants
from stoneage_nb.games.gomda_dalen.rules.setup import setup
from stoneage_nb.games.gomda_dalen.state import Valley
from stoneage_nb.games.gomda_dalen.view import knowledge, odds
from stoneage_nb.games.gomda_dalen.view.encoding import ENCODING
from stoneage_nb.games.gomda_dalen.view.trials import trial_wording, trials
from stoneage_nb.games.gomda_dalen.words import labels, refusals
from stoneage_nb.games.gomda_dalen.words.cautions import caution
from stoneage_nb.games.gomda_dalen.words.news import HIGHLIGHTS, news
from stoneage_nb.games.gomda_dalen.words.rulebook import RULEBOOK, rulebook_of
from stoneage_nb.games.gomda_dalen.words.sentences import sentence

OPTIONS = (
    PickMany(
        name="powers",
        label=_("Optional powers"),
        doc=_("Each one turns an ordinary card into a special card."),
        choices=(
            Choice("fairy", _("Fairy"), _("Ask who has the Magic Stone.")),
            Choice("sand-troll", _("Sand Troll"), _("Draw two more cards.")),
            Choice("halo", _("Halo"), _("The next player misses a turn.")),
        ),
    ),
    Number(
        name="hand_size",
        label=_("Hand size"),
        doc=_("How many cards a player holds between turns."),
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


class GomdaDalen(Variable[Valley, ValleyBox]):
    """The game's parts, gathered under the names that `Rules` gives them."""

    name = "gomda-dalen"
    title = _("Gömda dalen")
    tagline = _("Gather three heroes and the Magic Stone before anyone else does.")
    credit = _(
        "Gömda dalen is a Swedish card game, and belongs to its makers. We are not affiliated "
        "with them; the wording and the pictures here are our own."
    )
    seats = range(2, 7)
    usual_seats = 3
    options = OPTIONS

    State = Valley
    box_type = ValleyBox
    setup = staticmethod(setup)
    to_move = staticmethod(flow.to_move)
    actions = staticmethod(flow.actions)
    apply = staticmethod(flow.apply)
    winners = staticmethod(flow.winners)
    measures = staticmethod(measures)

    view = staticmethod(knowledge.view)
    determinize = staticmethod(knowledge.determinize)
    odds = staticmethod(odds.odds)
    trials = staticmethod(trials)
    trial_wording = staticmethod(trial_wording)
    encoding = ENCODING

    check = staticmethod(checks.check)
    scramble = staticmethod(checks.scramble)
    fits = staticmethod(checks.fits)
    home = staticmethod(checks.home)
    after_edit = staticmethod(checks.after_edit)

    card_type = ValleyCard
    cards = staticmethod(printed_cards)
    vocabularies = (POWERS,)
    faces = staticmethod(faces)
    cards_used = staticmethod(flow.cards_used)

    basic = staticmethod(basic)
    reason = staticmethod(reason)
    guide = GUIDE

    rulebook = RULEBOOK
    logs_every_move = False
    label = staticmethod(labels.label)
    caution = staticmethod(caution)
    sentence = staticmethod(sentence)
    news = staticmethod(news)
    highlights = HIGHLIGHTS
    status = staticmethod(labels.status)
    refusal = staticmethod(refusals.refusal)
    moment = staticmethod(labels.moment)
    progress = staticmethod(progress)
    progress_title = _("Cards of the winning set in hand")

    _catch_up = staticmethod(memory.catch_up)
    _gifts = staticmethod(lambda box: variants.GIFTS)
    _give = staticmethod(variants.give)
    _settle = staticmethod(variants.settle)
    _follow = staticmethod(variants.follow)

    def rulebook_for(self, box: ValleyBox) -> Mapping[str, Rule]:
        named = rulebook_of(box)
        # A variant's own rules stay as it wrote them.
        own = {key: rule for key, rule in self.rulebook.items() if rule != RULEBOOK.get(key)}
        return {key: rule for key, rule in named.items() if key in self.rulebook} | own


RULES = GomdaDalen()
