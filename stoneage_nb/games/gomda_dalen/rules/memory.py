"""What each seat, and a spectator, learns as cards move. Nothing remembered is ever false."""

from collections.abc import Sequence

from stoneage_nb.games.gomda_dalen.state import Clue, Memory, Valley

Theft = tuple[int, int, str]
"""The seat that loses a card, the seat that gets it, and the card."""


def blank_memories(seats: int) -> list[Memory]:
    return [Memory([[] for _ in range(seats)]) for _ in range(seats + 1)]


def forget_all(state: Valley) -> None:
    """As after a new deal: any card that a seat cannot see may be anywhere."""
    state.memories = blank_memories(len(state.players))
    state.first_pile = True
    state.drawn = [len(player.hand) for player in state.players]


def all_see_arrive(state: Valley, seat: int, card: str) -> None:
    own = state.memories[seat]
    for memory in state.memories:
        if memory is not own:
            memory.hands[seat].append(card)


def all_see_leave(state: Valley, seat: int, card: str) -> None:
    own, size = state.memories[seat], len(state.players[seat].hand)
    for memory in state.memories:
        if memory is own:
            continue
        known = memory.hands[seat]
        if card in known:
            known.remove(card)
            continue
        if card in memory.held:
            memory.held.remove(card)
        if len(known) == size:
            _know_whole_hand(state, memory, seat)


def all_see_held(state: Valley, seat: int, cards: Sequence[str]) -> None:
    """A player shows some cards, or owns up to them."""
    for onlooker, memory in enumerate(state.memories):
        if onlooker != seat:
            _learn(memory, seat, cards)


def see_hand(state: Valley, onlooker: int, seat: int) -> None:
    memory = state.memories[onlooker]
    # Sorted, because the order of a hand tells when each card came.
    _learn(memory, seat, sorted(state.players[seat].hand))
    _know_whole_hand(state, memory, seat)


def see_thefts(state: Valley, thefts: Sequence[Theft], clue: Clue) -> None:
    """Cards change hands face down, all at once. Only the two players concerned see each."""
    _count_draws(state)
    stone = state.box.stone
    for onlooker, memory in enumerate(state.memories):
        memory.clues.append(clue)
        given = None
        for loser, taker, card in thefts:
            known = memory.hands[loser]
            if onlooker == loser:
                given = memory.hands[taker], card
            elif onlooker != taker:
                if known:
                    _doubt(memory, known)
                continue
            elif card in known:
                known.remove(card)
            elif card in memory.held:
                memory.held.remove(card)
            if card == stone:
                memory.clues = [("at", (taker,))]
        if given:
            given[0].append(given[1])


def hear_fairy(state: Valley, holders: Sequence[int]) -> None:
    _count_draws(state)
    for seat in holders:
        all_see_held(state, seat, [state.box.stone])
    for memory in state.memories:
        memory.clues = [("at", (holders[0],))] if holders else [("nobody", ())]


def see_reshuffle(state: Valley) -> None:
    """With the draw pile gone, every card that is not on the table must be in a hand."""
    state.first_pile = False
    for onlooker, memory in enumerate(state.memories):
        others = [seat for seat in range(len(state.players)) if seat != onlooker]
        memory.held = []
        for seat in others:
            memory.held += _beyond(state.players[seat].hand, memory.hands[seat])
        memory.held.sort()
        if len(others) == 1:
            see_hand(state, onlooker, others[0])


def _beyond(cards: Sequence[str], known: Sequence[str]) -> list[str]:
    rest = list(cards)
    for card in known:
        rest.remove(card)
    return rest


def _doubt(memory: Memory, known: list[str]) -> None:
    """One card has left a hand unseen, and it may have been any of those that we knew."""
    for card in dict.fromkeys(known):
        known.remove(card)
        memory.held.append(card)


def _learn(memory: Memory, seat: int, cards: Sequence[str]) -> None:
    known = memory.hands[seat]
    unmatched = known[:]
    for card in cards:
        if card in unmatched:
            unmatched.remove(card)
        else:
            known.append(card)
            if card in memory.held:
                memory.held.remove(card)


def _know_whole_hand(state: Valley, memory: Memory, seat: int) -> None:
    if state.box.stone in memory.hands[seat]:
        memory.clues = [("at", (seat,))]
    else:
        memory.clues.append(("not", (seat, state.drawn[seat])))


def _count_draws(state: Valley) -> None:
    """Draws are only tallied as they happen, and become one clue before the next public one."""
    if any(state.drawn):
        clue: Clue = ("drew", tuple(state.drawn))
        for memory in state.memories:
            memory.clues.append(clue)
        state.drawn = [0] * len(state.drawn)
