"""Module J: the beast's mood."""

from stoneage_nb.games.paleo.cards.terms import Term
from stoneage_nb.games.paleo.rules.tribe import trait_in_play
from stoneage_nb.games.paleo.state import PaleoState


def beast_is_angry(state: PaleoState) -> bool:
    return any(trait_in_play(state, "enrages"))


Term("enrages", "trait", "it angers the beast", "While it is in play, the beast is angry.")
Term(
    "calm",
    "need",
    "while the beast is calm",
    "No card in play angers the beast.",
    holds=lambda state, party, option, step: not beast_is_angry(state),
)
Term(
    "angry",
    "need",
    "while the beast is angry",
    "A card in play angers the beast.",
    holds=lambda state, party, option, step: beast_is_angry(state),
)
