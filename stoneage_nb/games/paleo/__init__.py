"""Paleo: a cooperative game for one to four groups."""

from collections.abc import Collection, Mapping, Sequence

from stoneage_nb.core.errors import Problem, Rule
from stoneage_nb.core.messages import _
from stoneage_nb.core.moves import Action, Names, View
from stoneage_nb.core.variants import Variable
from stoneage_nb.games.paleo import checks
from stoneage_nb.games.paleo.bot.basic import basic
from stoneage_nb.games.paleo.bot.guide import GUIDE
from stoneage_nb.games.paleo.bot.reasons import reason
from stoneage_nb.games.paleo.cards import faces, renaming
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.catalogue import read_notes
from stoneage_nb.games.paleo.cards.columns import PaleoCard, module_template, our_cards
from stoneage_nb.games.paleo.cards.options import OPTIONS
from stoneage_nb.games.paleo.cards.palette import palette
from stoneage_nb.games.paleo.cards.symbols import SYMBOLS
from stoneage_nb.games.paleo.cards.terms import vocabulary
from stoneage_nb.games.paleo.rules import (
    effects,  # noqa: F401 (it registers what cards can say)
    flow,
    variants,
)
from stoneage_nb.games.paleo.rules.setup import setup
from stoneage_nb.games.paleo.rules.tribe import population
from stoneage_nb.games.paleo.state import MOST_GROUPS, PaleoState
from stoneage_nb.games.paleo.view import knowledge
from stoneage_nb.games.paleo.view.encoding import ENCODING
from stoneage_nb.games.paleo.view.odds import odds
from stoneage_nb.games.paleo.view.trials import trial_wording, trials
from stoneage_nb.games.paleo.words import labels
from stoneage_nb.games.paleo.words.cautions import caution
from stoneage_nb.games.paleo.words.news import HIGHLIGHTS, news
from stoneage_nb.games.paleo.words.refusals import refusal
from stoneage_nb.games.paleo.words.rulebook import RULEBOOK, goal_rule
from stoneage_nb.games.paleo.words.sentences import sentence
from stoneage_nb.games.paleo.words.status import moment, status


def _measures(state: PaleoState) -> Mapping[str, float | str]:
    return {
        "days": state.day,
        "skulls": state.skulls,
        "victory": state.victory,
        "people": population(state),
        "cause": {"lost": state.cause, "won": "won", "": "unfinished"}[state.outcome],
    }


def _progress(state: PaleoState, names: Names) -> Mapping[str, float]:
    return {
        _("Victory tokens"): state.victory,
        _("Skulls"): state.skulls,
        _("People"): population(state),
    }


def _cards_used(box: PaleoBox, view: View, move: Action) -> Collection[str]:
    if move.verb == "act":
        return [labels.shown_card(view, move.seat)]
    return move.args[1:2] if move.verb in ("use", "extra", "option", "boost", "build") else ()


class Paleo(Variable[PaleoState, PaleoBox]):
    name = "paleo"
    title = _("Paleo")
    tagline = _("Keep a Stone Age tribe alive together, until its cave painting is done.")
    credit = _(
        "Paleo is by Peter Rustemeyer, published by Hans im Glück and in Dutch by 999 Games. "
        "We are not affiliated with them. The cards here are our own."
    )
    seats = range(1, MOST_GROUPS + 1)
    cooperative = True
    options = OPTIONS

    State = PaleoState
    box_type = PaleoBox
    setup = staticmethod(setup)
    to_move = staticmethod(flow.to_move)
    actions = staticmethod(flow.actions)
    apply = staticmethod(flow.apply)
    winners = staticmethod(flow.winners)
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

    card_type = PaleoCard
    cards = staticmethod(our_cards)
    module_template = staticmethod(module_template)
    vocabularies = (
        vocabulary(_("Options"), "timing", "need", "cost", "effect"),
        vocabulary(_("Traits"), "trait"),
    )
    symbols = SYMBOLS
    faces = staticmethod(faces.faces)
    palette = staticmethod(palette)
    cards_used = staticmethod(_cards_used)

    basic = staticmethod(basic)
    reason = staticmethod(reason)
    bot_waits = staticmethod(flow.bot_waits)
    guide = GUIDE

    rulebook = RULEBOOK
    logs_every_move = False
    label = staticmethod(labels.label)
    caution = staticmethod(caution)
    sentence = staticmethod(sentence)
    news = staticmethod(news)
    highlights = HIGHLIGHTS
    status = staticmethod(status)
    refusal = staticmethod(refusal)
    moment = staticmethod(moment)
    progress = staticmethod(_progress)
    progress_title = _("The painting against the skulls")

    _gifts = staticmethod(variants.gifts)
    _give = staticmethod(variants.give)
    _settle = staticmethod(variants.settle)
    _follow = staticmethod(variants.follow)

    def at_night(self, state: PaleoState) -> None:
        """Night has fallen, and the meal comes next."""

    def at_dawn(self, state: PaleoState) -> None:
        """A night is over, and the new day's cards have been dealt."""

    def _fit(self) -> None:
        super()._fit()
        variants.enter_terms(self.effects.values())

    def rulebook_for(self, box: PaleoBox) -> Mapping[str, Rule]:
        if box.usual_goals:
            return self.rulebook
        return {**self.rulebook, "goal": goal_rule(box.tokens_to_win, box.skulls_to_lose)}

    def follow_rename(
        self, cards: Sequence[PaleoCard], card: PaleoCard, name: str, /
    ) -> Sequence[PaleoCard]:
        return renaming.follow_rename(cards, card, name, self.vocabularies)

    def card_notes(self, cards: Sequence[PaleoCard]) -> Sequence[Problem]:
        return read_notes(cards, *self.vocabularies)


RULES = Paleo()
