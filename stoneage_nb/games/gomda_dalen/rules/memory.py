"""What each seat, and a spectator, learns as cards move. Nothing remembered is ever false.

The rules only note each sighting. A memory takes them in when somebody asks for it, since in
games between bots few are ever asked for. `flow.apply` notes the commonest sightings itself.
"""

from collections.abc import Sequence

from stoneage_nb.games.gomda_dalen.state import Clue, Memory, Valley

Theft = tuple[int, int, str]
"""The seat that loses a card, the seat that gets it, and the card."""

SPECTATOR = -1


def blank_memories(seats: int) -> list[Memory]:
    return [Memory([[] for _ in range(seats)]) for _ in range(seats + 1)]


def forget_all(state: Valley) -> None:
    """As after a new deal: any card that a seat cannot see may be anywhere."""
    state.memories, state.sightings = blank_memories(len(state.players)), []
    state.first_pile = True
    state.drawn = [len(player.hand) for player in state.players]


# Noting what is seen


def all_see_arrive(state: Valley, seat: int, card: str) -> None:
    state.sightings.append(("arrive", seat, card))


def all_see_leave(state: Valley, seat: int, card: str, cards_left: int) -> None:
    state.sightings.append(("leave", seat, card, cards_left, state.drawn[seat]))


def all_see_held(state: Valley, seat: int, cards: Sequence[str]) -> None:
    """A player shows some cards, or owns up to them."""
    state.sightings.append(("held", seat, cards))


def see_hand(state: Valley, onlooker: int, seat: int) -> None:
    hand = state.players[seat].hand
    state.sightings.append(("hand", onlooker, seat, hand[:], state.drawn[seat]))


def see_thefts(state: Valley, thefts: Sequence[Theft], clue: Clue) -> None:
    """Cards change hands face down, all at once. Only the two players concerned see each."""
    # Draws are only tallied as they happen, and become one clue before the next public one.
    state.sightings.append(("thefts", thefts, clue, state.drawn))
    state.drawn = [0] * state.box.seats


def hear_fairy(state: Valley, holders: Sequence[int]) -> None:
    """The answer replaces all earlier clues, and the draws since."""
    state.drawn = [0] * state.box.seats
    for seat in holders:
        all_see_held(state, seat, [state.box.stone])
    state.sightings.append(("answer", ("at", (holders[0],)) if holders else ("nobody", ())))


def see_reshuffle(state: Valley) -> None:
    state.first_pile = False
    hands = [player.hand[:] for player in state.players]
    state.sightings.append(("reshuffle", hands, state.drawn[:]))


# Learning from it


def recall(state: Valley, onlooker: int) -> Memory:
    """The memory of a seat or the `SPECTATOR`, brought up to date."""
    memory, stone = state.memories[onlooker], state.box.stone
    hands = memory.hands
    for sighting in state.sightings[memory.heeded :]:
        kind = sighting[0]
        if kind == "leave":
            _, seat, card, cards_left, drawn = sighting
            if seat == onlooker:
                continue
            known = hands[seat]
            if card in known:
                known.remove(card)
                continue
            if card in memory.held:
                memory.held.remove(card)
            if len(known) == cards_left:
                _know_whole_hand(memory, seat, drawn, stone)
        elif kind == "thefts":
            _, thefts, clue, drawn = sighting
            if any(drawn):
                memory.clues.append(("drew", tuple(drawn)))
            memory.clues.append(clue)
            _follow_thefts(memory, onlooker, thefts, stone)
        elif kind == "hand":
            _, looker, seat, hand, drawn = sighting
            if looker == onlooker:
                _learn_hand(memory, seat, hand, drawn, stone)
        elif kind == "arrive":
            _, seat, card = sighting
            if seat != onlooker:
                memory.hands[seat].append(card)
        elif kind == "held":
            _, seat, cards = sighting
            if seat != onlooker:
                _learn(memory, seat, cards)
        elif kind == "answer":
            memory.clues = [sighting[1]]
        else:
            _, all_held, drawn = sighting
            _deduce_from_reshuffle(memory, onlooker, all_held, drawn, stone)
    memory.heeded = len(state.sightings)
    return memory


def catch_up(state: Valley) -> None:
    """Bring every memory up to date, after which the sightings can go."""
    if state.sightings:
        for onlooker in (*range(state.box.seats), SPECTATOR):
            recall(state, onlooker).heeded = 0
        state.sightings.clear()


def _follow_thefts(memory: Memory, onlooker: int, thefts: Sequence[Theft], stone: str) -> None:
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


def _deduce_from_reshuffle(
    memory: Memory, onlooker: int, hands: list[list[str]], drawn: list[int], stone: str
) -> None:
    """With the draw pile gone, every card that is not on the table must be in a hand."""
    others = [seat for seat in range(len(hands)) if seat != onlooker]
    memory.held = []
    for seat in others:
        memory.held += _beyond(hands[seat], memory.hands[seat])
    memory.held.sort()
    if len(others) == 1:
        _learn_hand(memory, others[0], hands[others[0]], drawn[others[0]], stone)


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
    known, held = memory.hands[seat], memory.held
    unmatched = known[:]
    for card in cards:
        if card in unmatched:
            unmatched.remove(card)
        else:
            known.append(card)
            if card in held:
                held.remove(card)


def _learn_hand(memory: Memory, seat: int, hand: list[str], drawn: int, stone: str) -> None:
    # Sorted, because the order of a hand tells when each card came.
    _learn(memory, seat, sorted(hand))
    _know_whole_hand(memory, seat, drawn, stone)


def _know_whole_hand(memory: Memory, seat: int, drawn: int, stone: str) -> None:
    if stone in memory.hands[seat]:
        memory.clues = [("at", (seat,))]
    else:
        memory.clues.append(("not", (seat, drawn)))
