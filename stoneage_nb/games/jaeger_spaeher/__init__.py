"""Jäger und Späher: two tribes hunt, gather and build their way to 24 points."""

from collections.abc import Mapping

from stoneage_nb.core.errors import Rule
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Names
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.jaeger_spaeher import checks
from stoneage_nb.games.jaeger_spaeher.bot.basic import basic
from stoneage_nb.games.jaeger_spaeher.bot.guide import GUIDE
from stoneage_nb.games.jaeger_spaeher.bot.reasons import reason
from stoneage_nb.games.jaeger_spaeher.cards.box import OPTIONS, JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    EFFECTS,
    GOODS,
    JaegerCard,
    follow_rename,
    our_cards,
)
from stoneage_nb.games.jaeger_spaeher.cards.faces import SYMBOLS, faces
from stoneage_nb.games.jaeger_spaeher.rules import flow, variants
from stoneage_nb.games.jaeger_spaeher.rules.scoring import winners
from stoneage_nb.games.jaeger_spaeher.rules.setup import setup
from stoneage_nb.games.jaeger_spaeher.state import JaegerState
from stoneage_nb.games.jaeger_spaeher.view import knowledge
from stoneage_nb.games.jaeger_spaeher.view.encoding import ENCODING
from stoneage_nb.games.jaeger_spaeher.view.foresight import cards_used
from stoneage_nb.games.jaeger_spaeher.view.odds import odds
from stoneage_nb.games.jaeger_spaeher.view.trials import trial_wording, trials
from stoneage_nb.games.jaeger_spaeher.words import labels
from stoneage_nb.games.jaeger_spaeher.words.cautions import caution
from stoneage_nb.games.jaeger_spaeher.words.news import HIGHLIGHTS, news
from stoneage_nb.games.jaeger_spaeher.words.refusals import refusal
from stoneage_nb.games.jaeger_spaeher.words.rulebook import RULEBOOK, rulebook_with
from stoneage_nb.games.jaeger_spaeher.words.sentences import sentence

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


class JaegerSpaeher(Variable[JaegerState, JaegerBox]):
    """The game's parts, gathered under the names that `Rules` gives them."""

    name = "jaeger-spaeher"
    title = _("Jäger und Späher")
    tagline = _("Send your tribe out to hunt and gather, keep it fed, and be first to 24 points.")
    credit = _(
        "A game by Gerhard Hecht (Kosmos, 2014). We are not affiliated with either. "
        "All cards but the six basic characters are our own."
    )
    seats = range(2, 3)
    options = OPTIONS
    move_limit = 2000

    State = JaegerState
    box_type = JaegerBox
    setup = staticmethod(setup)
    to_move = staticmethod(flow.to_move)
    actions = staticmethod(flow.actions)
    apply = staticmethod(flow.apply)
    winners = staticmethod(winners)
    measures = staticmethod(_measures)

    view = staticmethod(knowledge.view)
    determinize = staticmethod(knowledge.determinize)
    odds = staticmethod(odds)
    trials = staticmethod(trials)
    trial_wording = staticmethod(trial_wording)
    encoding = ENCODING

    check = staticmethod(checks.check)
    scramble = staticmethod(checks.scramble)
    fits = staticmethod(checks.fits)
    home = staticmethod(checks.home)
    after_edit = staticmethod(checks.after_edit)

    card_type = JaegerCard
    cards = staticmethod(our_cards)
    vocabularies = (EFFECTS, GOODS)
    symbols = SYMBOLS
    faces = staticmethod(faces)
    follow_rename = staticmethod(follow_rename)
    cards_used = staticmethod(cards_used)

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
    refusal = staticmethod(refusal)
    moment = staticmethod(labels.moment)
    progress = staticmethod(_progress)
    progress_title = _("Points")

    _gifts = staticmethod(lambda box: variants.GIFTS)
    _give = staticmethod(variants.give)
    _settle = staticmethod(variants.settle)
    _follow = staticmethod(variants.follow)

    def at_sunset(self, state: JaegerState, seat: int) -> None:
        """A player has chosen sunset, and their points are about to be counted."""

    def at_dawn(self, state: JaegerState, seat: int) -> None:
        """A player's sunset is over, and they are about to take new characters."""

    def rulebook_for(self, box: JaegerBox) -> Mapping[str, Rule]:
        filled = rulebook_with(box.options)
        # A subclass may have reworded a rule.
        return {
            key: filled[key] if rule == RULEBOOK.get(key) else rule
            for key, rule in self.rulebook.items()
        }


RULES = JaegerSpaeher()
