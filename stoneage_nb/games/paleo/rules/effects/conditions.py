"""What an option can require. Nothing here is spent."""

from stoneage_nb.games.paleo.cards.columns import RESOURCES
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Clause, Party, Term
from stoneage_nb.games.paleo.rules.tribe import find, tools_held
from stoneage_nb.games.paleo.state import PaleoState


def tagged(state: PaleoState, cards: list[str], tag: str) -> int:
    specs = state.box.specs
    return len([card for card in cards if tag in specs[card].tags])


def tokens_on(state: PaleoState, party: Party, card: str, good: str) -> int:
    laid = find(state, card, party)
    return laid.tokens.count(good) if laid else 0


def _has(state: PaleoState, party: Party, option: Option, step: Clause) -> bool:
    if step.what in RESOURCES:
        return bool(getattr(state, step.what) >= step.n)
    return tools_held(state, party, step.what) >= step.n


Term(
    "ability",
    "need",
    "need {n} {ability}",
    "The groups that take part have this much between them. Tools can make up the rest.",
    "need 3 strength",
    face="{n} {ability}",
)
Term("die", "need", "roll {n} die", "What it shows is needed too.", "roll 1 die", face="{n} [die]")
Term(
    "dice",
    "need",
    "roll {n} dice",
    "What they show is needed too.",
    "roll 2 dice",
    face="{n} [die]",
)
Term(
    "have",
    "need",
    "have {n} {good}",
    "The groups have this tool, or the camp this resource. It is kept.",
    "have 1 tent",
    holds=_has,
)
Term(
    "small-group",
    "need",
    "have a group of at most {n}",
    "One group that takes part has no more people than this. Only it can gain a person.",
    "have a group of at most 2",
    holds=lambda state, party, option, step: any(
        len(state.players[seat].people) <= step.n for seat in party
    ),
)
Term(
    "destroyed",
    "need",
    "have {n} {tag} card(s) destroyed",
    "So many cards with this tag lie in the graveyard. Any wolf in a name is tagged wolf.",
    "have 5 wolf cards destroyed",
    holds=lambda state, party, option, step: tagged(state, state.graveyard, step.what) >= step.n,
)
Term(
    "in-deck",
    "need",
    "have {n} card(s) with a {tag} back",
    "The acting group's deck holds so many cards with this back.",
    "have 1 card with a mountain back",
    holds=lambda state, party, option, step: (
        sum(step.what in state.box.back[card].split() for card in state.players[party[0]].deck)
        >= step.n
    ),
)
Term(
    "painted",
    "need",
    "have {n} victory token(s)",
    "The painting has at least so many pieces.",
    "have 5 victory tokens",
    holds=lambda state, party, option, step: state.victory >= step.n,
)
Term(
    "stocked",
    "need",
    "have {n} {good} on this card",
    "These tokens lie on the card, and stay.",
    "have 2 wood on this card",
    holds=lambda state, party, option, step: (
        tokens_on(state, party, option.card, step.what) >= step.n
    ),
)
Term(
    "while",
    "need",
    "while {card} is in play",
    "That card lies with a group, in the waiting area or on the night board.",
    "while Rich Pickings is in play",
    holds=lambda state, party, option, step: find(state, step.card) is not None,
)
Term(
    "unless",
    "need",
    "unless {card} is in play",
    "That card lies neither with a group, nor in the waiting area or on the night board.",
    "unless Rich Pickings is in play",
    holds=lambda state, party, option, step: find(state, step.card) is None,
)
