"""The luck of the deal, for a class to pool."""

from collections.abc import Sequence
from fractions import Fraction
from math import comb

from stoneage_nb.core.messages import _, card_text
from stoneage_nb.core.moves import Event
from stoneage_nb.core.odds import Trial, Wording, shares
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.state import Valley

_OUTCOMES = {
    "hero": _("a hero"),
    "special": _("special"),
    "ordinary": _("ordinary"),
    "yes": _("yes"),
    "no": _("no"),
}


def trials(state: Valley, events: Sequence[Event]) -> list[Trial]:
    if not any(event.kind == "deal" for event in events):
        return []
    box = state.box
    kinds = shares((_kind(box, card) for card in box.deck if card != box.stone), ["hero"])
    found = [Trial("first-card", _kind(box, state.discard_pile[0]), kinds)]
    stone = _at_least_one(box, box.counts[box.stone])
    heroes = _at_least_one(box, sum(box.counts[hero] for hero in box.heroes))
    for player in state.players:
        for question, cards, chance in (
            (f"stone-dealt:{box.stone}", [box.stone], stone),
            ("hero-dealt", box.heroes, heroes),
        ):
            outcome = "yes" if any(card in player.hand for card in cards) else "no"
            found.append(Trial(question, outcome, {"yes": chance, "no": 1 - chance}, secret=True))
    return found


def trial_wording(question: str) -> Wording:
    kind, _colon, stone = question.partition(":")
    sentences = {
        "first-card": _("Which card is turned up first?"),
        "stone-dealt": _("Is a player dealt the {stone}?", stone=card_text(stone)),
        "hero-dealt": _("Is a player dealt at least one hero?"),
    }
    return Wording(sentences[kind], _OUTCOMES.__getitem__)


def _kind(box: ValleyBox, card: str) -> str:
    return "hero" if card in box.heroes else "special" if card in box.specials else "ordinary"


def _at_least_one(box: ValleyBox, wanted: int) -> Fraction:
    cards, hand = len(box.deck), box.hand_size
    return 1 - Fraction(comb(cards - wanted, hand), comb(cards, hand))
