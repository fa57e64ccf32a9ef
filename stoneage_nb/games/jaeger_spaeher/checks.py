"""What must hold in every position, and how an edited one is mended."""

from collections import Counter
from collections.abc import Iterator
from random import Random

from stoneage_nb.core.edits import assigned
from stoneage_nb.core.errors import BrokenInvariant
from stoneage_nb.core.messages import _, card_text, ngettext
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    CHARACTERS,
    HOLY,
    ITEM,
    LANDS,
    PLACES,
    RESOURCES,
    WHERE,
)
from stoneage_nb.games.jaeger_spaeher.cards.designs import OWN_EFFECT, Instruction
from stoneage_nb.games.jaeger_spaeher.rules.decks import DECKS, DISCARDS
from stoneage_nb.games.jaeger_spaeher.rules.flow import AUTOMATIC, BEGIN, OFFERS, actions, advance
from stoneage_nb.games.jaeger_spaeher.rules.places import discard_if_used_up
from stoneage_nb.games.jaeger_spaeher.rules.scoring import end_game, won_at_once
from stoneage_nb.games.jaeger_spaeher.state import MEMBERS, ROOM, STACKS, JaegerState, free_key

_HOLDS: dict[str, tuple[str, ...]] = {
    "hand": CHARACTERS,
    "stacks": CHARACTERS,
    "in_play": CHARACTERS,
    "items": (ITEM,),
    "built": (ITEM,),
    "places": PLACES,
    "unused": (*CHARACTERS, HOLY),
    **{zone: (kind,) for zones in (DECKS, DISCARDS) for kind, zone in zones.items()},
}


def fits(box: JaegerBox, zone: str, card: str) -> bool:
    return card in box.designs and box.designs[card].kind in _HOLDS[zone]


def home(box: JaegerBox, card: str) -> str:
    return DECKS.get(box.designs[card].kind, "unused")


def check(state: JaegerState) -> None:
    for faults in (_card_faults, _place_faults, _member_faults, _turn_faults):
        for fault in faults(state):
            raise BrokenInvariant(fault)


def _zones(state: JaegerState) -> Iterator[tuple[str, list[str]]]:
    yield "places", [place.card for place in state.places]
    for stack in state.stacks:
        yield "stacks", stack
    for zone in ("in_play", "unused", *DECKS.values(), *DISCARDS.values()):
        yield zone, getattr(state, zone)
    for player in state.players:
        yield from (("hand", player.hand), ("items", player.items), ("built", player.built))


def _card_faults(state: JaegerState) -> Iterator[str]:
    found: Counter[str] = Counter()
    for zone, cards in _zones(state):
        found.update(cards)
        for card in cards:
            if not fits(state.box, zone, card):
                yield _("{card} cannot lie in {zone}.", card=card_text(card), zone=zone)
    for card, copies in state.box.census.items():
        if found[card] != copies:
            yield _(
                "The set has {copies} of {card}, but the table has {found}.",
                copies=copies,
                card=card_text(card),
                found=found[card],
            )
    if len(state.stacks) != STACKS:
        yield _("There are always 3 character stacks, not {count}.", count=len(state.stacks))
    for player in state.players:
        if Counter(player.deduced) - Counter(player.items):
            yield _("A player is known to hold an item that is not in their hand.")


def _place_faults(state: JaegerState) -> Iterator[str]:
    if len({place.key for place in state.places}) < len(state.places):
        yield _("Two places go by the same name.")
    for place in state.places:
        fields = range(len(state.box.designs[place.card].fields))
        if len(place.members) > ROOM:
            yield _(
                "{place} holds 3 members at most, not {count}.",
                place=card_text(place.card),
                count=len(place.members),
            )
        if not set(place.members) <= {0, 1}:
            yield _(
                "The members on {place} are given by their seats, 0 or 1.",
                place=card_text(place.card),
            )
        if len(set(place.covered).intersection(fields)) < len(place.covered):
            yield ngettext(
                "{place} has {n} field, counted from 0; it is covered once.",
                "{place} has {n} fields, counted from 0; each is covered once.",
                len(fields),
                place=card_text(place.card),
            )
        if fields and len(place.covered) == len(fields):
            yield _("{place} is fully covered, so it cannot lie open.", place=card_text(place.card))


def _away(state: JaegerState, seat: int) -> int:
    return sum(place.members.count(seat) for place in state.places)


def _member_faults(state: JaegerState) -> Iterator[str]:
    for seat, player in enumerate(state.players):
        counts = (player.camp, _away(state, seat), player.board, player.reserve)
        if sum(counts) != MEMBERS or min(counts) < 0:
            yield _(
                "A tribe has 5 members, but seat {seat} has {camp} in camp, {away} on places, "
                "{board} on the board and {reserve} in the reserve.",
                seat=seat,
                **dict(zip(("camp", "away", "board", "reserve"), counts, strict=True)),
            )
        if player.workers < 1:
            yield _("Seat {seat} must keep one member in camp or on a place.", seat=seat)


def _can_run(box: JaegerBox, step: Instruction) -> bool:
    if step.kind == "either":
        return fits(box, "hand", step.word)
    if step.kind in (OWN_EFFECT, BEGIN.kind):
        return step == BEGIN or step.word in box.rules.effects
    if step.kind == "starve":
        return step.n in (0, 1)
    words = {"place": WHERE, "cover": LANDS, "uncover": LANDS, "open": LANDS, "bring": RESOURCES}
    return (
        (step.kind in AUTOMATIC or step.kind in OFFERS)
        and step.word in words.get(step.kind, (step.word,))
        and 0 <= step.n < 100
        and 0 <= step.m < 100
    )


def _turn_faults(state: JaegerState) -> Iterator[str]:
    if not all(_can_run(state.box, step) for step in state.pending):
        yield _("The move in progress has a step that the rules do not know.")
    elif state.pending and not (state.pending[-1].kind in OFFERS and actions(state, state.turn)):
        yield _("The move in progress cannot go on.")
    if not set(state.haul) <= set(RESOURCES) or not set(state.earned) <= set(state.box.designs):
        yield _("What is being brought home is not from this game.")
    if not state.pending and (state.haul or state.earned):
        yield _("Resources are never kept from one turn to the next.")
    short = max(player.score for player in state.players) < state.box.target
    if state.over and short and not state.box.rules.is_users:  # A variant may count at the end.
        yield _("The game is over although nobody has reached the last field.")


def after_edit(before: JaegerState, state: JaegerState) -> None:
    for seat, player in enumerate(state.players):
        _recount_members(before, state, seat)
        player.deduced = sorted((Counter(player.deduced) & Counter(player.items)).elements())
    _mend_places(state)
    _mend_ending(before, state)
    if state.turn != before.turn or state.over != before.over:
        _abandon_move(state, before.turn)
    # An impossible edit is left as it is, for `check` to refuse.
    sound = len(state.stacks) == STACKS and not any(_place_faults(state))
    if state.pending and sound:
        advance(state)


def _recount_members(before: JaegerState, state: JaegerState, seat: int) -> None:
    """Members put in one spot are fetched from the others, so that a tribe stays at five."""
    player, away = state.players[seat], _away(state, seat)
    spots = ["reserve", "board", "camp"]
    if away != _away(before, seat):
        spots = ["camp", "reserve", "board"]
    for spot in spots:
        if spot not in assigned(state, seat):
            missing = MEMBERS - away - player.camp - player.board - player.reserve
            setattr(player, spot, max(0, getattr(player, spot) + missing))


def _mend_places(state: JaegerState) -> None:
    for index, place in enumerate(state.places):
        earlier = state.places[:index]
        if any(other.key == place.key for other in earlier):
            place.key = free_key(place.card, earlier)
    for place in list(state.places):
        fields = list(range(len(state.box.designs[place.card].fields)))
        if fields and sorted(place.covered) == fields and set(place.members) <= {0, 1}:
            discard_if_used_up(state, place)


def _mend_ending(before: JaegerState, state: JaegerState) -> None:
    if max(player.score for player in state.players) < state.box.target:
        state.over = False
    elif won_at_once(state) and not won_at_once(before):
        end_game(state)


def _abandon_move(state: JaegerState, seat: int) -> None:
    state.players[seat].hand += state.in_play
    for leftovers in (state.in_play, state.pending, state.haul, state.earned):
        leftovers.clear()
    state.opened = ""
    state.called_home = False


def scramble(state: JaegerState, seat: int, rng: Random) -> JaegerState:
    """Shuffle the decks, and deal anew the rival's items that the seat cannot work out."""
    state = state.box.copy(state)
    rival = state.players[1 - seat]
    loose = state.item_deck + list((Counter(rival.items) - Counter(rival.deduced)).elements())
    rng.shuffle(loose)
    rival.items = rival.deduced + [loose.pop() for _item in rival.items[len(rival.deduced) :]]
    state.item_deck = loose
    rng.shuffle(state.wilderness_deck)
    rng.shuffle(state.hunting_deck)
    return state
