"""What every position must satisfy, and how one is mended after cards are moved by hand."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from stoneage_nb.core.errors import BrokenInvariant
from stoneage_nb.core.messages import _, card_text, listed, ngettext
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.rules import flow, memory, turn
from stoneage_nb.games.gomda_dalen.rules.powers import FIRST_CHOICE
from stoneage_nb.games.gomda_dalen.state import Clue, Memory, Valley

_POWER_AT = {step: power for power, step in FIRST_CHOICE.items()} | {"take": "malus"}


def check(state: Valley) -> None:
    for faults in (_seat_faults, _card_faults, _turn_faults, _memory_faults):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def _seat_faults(state: Valley) -> Iterator[str]:
    seats = state.box.seats
    if not len(state.players) == len(state.drawn) == len(state.memories) - 1 == seats:
        yield ngettext(
            "The position is not one for {n} player.",
            "The position is not one for {n} players.",
            seats,
        )
    for seat in (state.turn, state.target, state.winner):
        if seat is not None and not 0 <= seat < seats:
            yield _(
                "There is no seat {seat}; the seats are 0 to {last}.", seat=seat, last=seats - 1
            )


def _card_faults(state: Valley) -> Iterator[str]:
    box = state.box
    cards = state.draw_pile + state.discard_pile + state.in_play
    for player in state.players:
        cards += player.hand
    found = Counter(cards)
    if found != box.counts:
        wrong = sorted(
            name for name in {*found, *box.counts} if found[name] != box.counts.get(name)
        )
        yield _("Cards were made or lost: {cards}.", cards=listed(map(card_text, wrong[:5])))
    if box.stone in state.discard_pile:
        yield _(
            "The {stone} is never in the discard pile; put it in a hand or the draw pile.",
            stone=card_text(box.stone),
        )
    for seat, player in enumerate(state.players):
        most = box.hand_size + (_most_extra(state) if seat == state.turn else 0)
        if len(player.hand) > most and not box.rules.is_users:  # A variant may deal out more.
            yield ngettext(
                "Seat {seat} can hold at most {n} card now, not {held}.",
                "Seat {seat} can hold at most {n} cards now, not {held}.",
                most,
                seat=seat,
                held=len(player.hand),
            )


def _most_extra(state: Valley) -> int:
    """A turn's draw adds one card to a full hand, and the Sand Troll one more."""
    if state.step == "discard":
        return 2
    return 1 if state.step == "play" else 0


def _turn_faults(state: Valley) -> Iterator[str]:
    box, hand = state.box, state.players[state.turn].hand
    if state.winner is not None:
        if state.winner != state.turn or not box.winning_set.issubset(hand):
            yield _("The winner must hold the heroes and the Stone, on their own turn.")
    elif not _step_can_go_on(state):
        yield _("The turn cannot be at the step '{step}' with these cards.", step=state.step)


def _step_can_go_on(state: Valley) -> bool:
    box, step = state.box, state.step
    acting = [box.powers.get(card) for card in state.in_play]
    if acting != ([_POWER_AT[step]] if step in _POWER_AT else []):
        return False
    if (state.target is not None) != (step == "take") or state.target == state.turn:
        return False
    if step in ("play", "discard") and len(state.players[state.turn].hand) <= box.hand_size:
        return False
    return bool(flow.actions(state, state.turn))


def _memory_faults(state: Valley) -> Iterator[str]:
    if min(state.drawn) < 0 or (not state.first_pile and state.box.stone in state.draw_pile):
        yield _("The record of the draw pile does not match it.")
    memory.catch_up(state)
    for onlooker, remembered in enumerate(state.memories):
        if not _is_true(state, onlooker, remembered):
            yield _("A player remembers cards that are not there.")
        if not all(_is_readable(clue, state.box.seats) for clue in set(remembered.clues)):
            yield _("A player remembers something that cannot have happened.")


def _is_true(state: Valley, onlooker: int, remembered: Memory) -> bool:
    if len(remembered.hands) != len(state.players):
        return False
    unnamed: list[str] = []
    try:
        for seat, known in enumerate(remembered.hands):
            hand = [] if seat == onlooker else state.players[seat].hand[:]
            for card in known:
                hand.remove(card)
            unnamed += hand
        for card in remembered.held:
            unnamed.remove(card)
    except ValueError:
        return False
    return True


def _is_readable(clue: Clue, seats: int) -> bool:
    kind, facts = clue
    if kind in ("drew", "rodent"):
        return len(facts) == seats and min(facts) >= 0
    if kind == "not":
        return len(facts) == 2 and 0 <= facts[0] < seats and facts[1] >= 0
    length = {"nobody": 0, "at": 1, "take": 2, "rob": 3}[kind]
    return (
        len(facts) == length
        and all(0 <= seat < seats for seat in facts[:2])
        and all(size > 0 for size in facts[2:])
    )


def fits(box: ValleyBox, zone: str, card: str) -> bool:
    if zone == "in_play":
        return card in box.specials
    return zone != "discard_pile" or card != box.stone


def home(box: ValleyBox, card: str) -> str:
    return "draw_pile"


def after_edit(before: Valley, state: Valley) -> None:
    """Put the turn at the step that the cards call for. Moving cards wipes all memories."""
    if not 0 <= state.turn < state.box.seats:
        return  # `check` says why.
    if state.turn != before.turn:
        _take_back_draw(state, before.turn)
    moved = _layout(before) != _layout(state)
    if not moved and state.turn == before.turn:
        return
    if moved:
        memory.forget_all(state)
    state.winner = None
    _mend_step(state, new_turn=state.turn != before.turn)
    if state.target is not None:
        memory.see_hand(state, state.turn, state.target)
    if state.step in ("play", "discard") or before.winner == state.turn:
        turn.claim_win(state, state.players[state.turn].hand)


def _take_back_draw(state: Valley, seat: int) -> None:
    """A player who loses the turn puts the cards beyond a full hand back on the draw pile."""
    hand = state.players[seat].hand
    while len(hand) > state.box.hand_size:
        state.draw_pile.append(hand.pop())


def _layout(state: Valley) -> list[list[str]]:
    hands = [sorted(player.hand) for player in state.players]
    return [*hands, sorted(state.draw_pile), sorted(state.discard_pile), state.in_play]


def _mend_step(state: Valley, new_turn: bool) -> None:
    extra = len(state.players[state.turn].hand) - state.box.hand_size
    if not new_turn and extra <= _most_extra(state) and _step_can_go_on(state):
        return
    state.discard_pile += state.in_play
    state.in_play, state.target, state.rodent = [], None, False
    state.step = "draw" if extra <= 0 else "play" if extra == 1 else "discard"


def scramble(state: Valley, seat: int, rng: Random) -> Valley:
    """Deal anew the draw pile and all the cards that the seat cannot name in other hands."""
    state = state.box.copy(state)
    known = state.memories[seat].hands
    others = [other for other in range(len(state.players)) if other != seat]
    loose = list(state.draw_pile)
    for other in others:
        loose += (Counter(state.players[other].hand) - Counter(known[other])).elements()
    rng.shuffle(loose)
    for other in others:
        hand = state.players[other].hand
        hand[:] = known[other] + [loose.pop() for _card in range(len(hand) - len(known[other]))]
        rng.shuffle(hand)
    state.draw_pile = loose
    return state
