"""Effects that look into decks and piles, and move their cards. A depth of 0 is a deck's top."""

from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Term
from stoneage_nb.games.paleo.rules.tribe import again, put_card, take_card
from stoneage_nb.games.paleo.state import Group, PaleoState


def _actor(state: PaleoState) -> tuple[int, Group]:
    seat = state.tasks[-1].party[0]
    return seat, state.players[seat]


def _matching(state: PaleoState, step: Clause) -> list[Choice]:
    deck, back = _actor(state)[1].deck, state.box.back
    return [
        ("pick", depth)
        for depth, card in enumerate(reversed(deck))
        if not step.what or step.what in back[card].split()
    ]


def _picks(state: PaleoState, step: Clause) -> list[Choice]:
    ways = _matching(state, step)
    return ways[:1] if len(ways) <= step.n else ways


def _take_picked(state: PaleoState, step: Clause, choice: Choice) -> None:
    seat, group = _actor(state)
    again(state, step)
    card = take_card(group, len(group.deck) - 1 - choice[1])
    if step.kind == "peek":
        state.offered.append(card)
        state.emit("look", seat, card=card)
    elif step.kind == "destroy-back":
        state.graveyard.append(card)
        state.emit("destroy", seat, card=card)
    else:
        state.face_down.append(card)
        state.emit("avoid", seat, back=state.box.back[card])


Term(
    "discard-any",
    "effect",
    "discard {n} card(s) of your choice",
    "From anywhere in the deck, face down and without a wound.",
    "discard 1 card of your choice",
    choices=_picks,
)(_take_picked)
Term(
    "discard-back",
    "effect",
    "discard {n} card(s) with a {tag} back",
    "One with that back, from anywhere in the deck and without a wound.",
    "discard 1 card with a red back",
    choices=_picks,
)(_take_picked)
Term(
    "destroy-back",
    "effect",
    "destroy {n} card(s) with a {tag} back",
    "From anywhere in the deck, as far as it has any.",
    "destroy 1 card with a mountain back",
    choices=_picks,
    worth=-2,
)(_take_picked)
Term("peek", "rule", choices=_picks, sealed=True)(_take_picked)


@Term(
    "discard-random",
    "effect",
    "discard {n} random card(s) with a {tag} back",
    "Chance picks one with that back, from anywhere in the deck. It is no wound.",
    "discard 1 random card with a red back",
)
def _discard_at_random(state: PaleoState, step: Clause) -> None:
    if ways := _matching(state, step):
        _take_picked(state, step, ways[state.chance.below(len(ways))])


@Term(
    "look",
    "effect",
    "look at {n} card(s)",
    "Any cards of the deck. They go back on top, in any order.",
    "look at 3 cards",
    worth=0.4,
)
def _look(state: PaleoState, step: Clause) -> None:
    state.steps += (Clause("put-back", step.n), Clause("peek", step.n))


@Term(
    "put-back",
    "rule",
    choices=lambda state, step: [("put-back", card) for card in dict.fromkeys(state.offered)],
    sealed=True,
)
def _put_back(state: PaleoState, step: Clause, choice: Choice) -> None:
    seat, group = _actor(state)
    again(state, step)
    state.offered.remove(choice[1])
    put_card(group, len(group.deck), choice[1], known=True)
    state.emit("put-back", seat, card=choice[1])


@Term(
    "take-back",
    "effect",
    "take back {n} card(s)",
    "From the top of the face-down discard pile to the top of the deck, in the same order.",
    "take back 3 cards",
)
def _take_back(state: PaleoState, step: Clause) -> None:
    seat, group = _actor(state)
    cards = state.face_down[-step.n :]
    del state.face_down[-step.n :]
    group.deck += cards
    state.emit("take-back", seat, n=len(cards))


def _buried(state: PaleoState, step: Clause) -> list[Choice]:
    specs = state.box.specs
    return [
        ("fetch", card)
        for card in dict.fromkeys(state.graveyard)
        if step.what in specs[card].tags and state.box.can_be_dealt(card)
    ]


@Term(
    "fetch",
    "effect",
    "fetch {n} {tag} card(s) from the graveyard",
    "They go face down on top of the deck.",
    "fetch 3 prey cards from the graveyard",
    choices=_buried,
    worth=1.5,
)
def _fetch(state: PaleoState, step: Clause, choice: Choice) -> None:
    seat, group = _actor(state)
    again(state, step)
    state.graveyard.remove(choice[1])
    put_card(group, len(group.deck), choice[1], known=True)
    state.emit("fetch", seat, card=choice[1])


def _pile(state: PaleoState, name: str) -> list[str]:
    names = state.box.pile_names
    return state.piles[names.index(name)] if name in names else []


def _gaps(state: PaleoState, step: Clause) -> list[Choice]:
    if not _pile(state, step.what):
        return []
    living = [seat for seat, group in enumerate(state.players) if group.people]
    awake = [seat for seat in living if not state.players[seat].asleep]
    return [
        ("slip", seat, depth)
        for seat in awake or living
        for depth in range(len(state.players[seat].deck) + 1)
    ]


@Term(
    "spread-pile",
    "effect",
    "slip the {pile} pile into your decks",
    "Each of its cards goes, unseen, wherever the players like.",
    "slip the claw pile into your decks",
    choices=_gaps,
    sealed=True,
)
def _spread_pile(state: PaleoState, step: Clause, choice: Choice) -> None:
    _, seat, depth = choice
    group = state.players[seat]
    put_card(group, len(group.deck) - depth, _pile(state, step.what).pop())
    state.emit("slip", seat, pile=step.what)
    state.steps.append(step)


@Term(
    "draw-pile",
    "effect",
    "put {n} card(s) of the {pile} pile on your deck",
    "Unseen, as far as the pile goes.",
    "put 1 card of the river pile on your deck",
)
def _draw_from_pile(state: PaleoState, step: Clause) -> None:
    seat, group = _actor(state)
    if pile := _pile(state, step.what):
        again(state, step)
        group.deck.append(pile.pop())
        state.emit("slip", seat, pile=step.what)
