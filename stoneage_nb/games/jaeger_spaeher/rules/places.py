"""Places: opening them, covering their fields, and sending members out to them."""

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.jaeger_spaeher.cards.columns import WHERE
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.decks import DISCARDS, draw
from stoneage_nb.games.jaeger_spaeher.state import ROOM, JaegerState, Place, free_key


def open_place(state: JaegerState, step: Instruction) -> None:
    card = draw(state, step.word)
    if card is None:
        state.opened = ""
        return
    state.opened = free_key(card, state.places)
    state.places.append(Place(card, state.opened, list(state.box.designs[card].covered_at_first)))
    state.emit("open", card=card, land=step.word)


def cover_fields(state: JaegerState, step: Instruction) -> None:
    """Each place of one kind loses its first free fields, or those that the player chooses."""
    designs = state.box.designs
    places = [place for place in state.places if designs[place.card].kind == step.word]
    if state.box.covers_chosen:
        for place in reversed(places):
            state.pending += [Instruction("choose", word=place.key)] * step.n
        return
    if places:
        state.emit("cover", state.turn, count=step.n, land=step.word)
    for place in places:
        free = [i for i in range(len(designs[place.card].fields)) if i not in place.covered]
        place.covered += free[: step.n]
        discard_if_used_up(state, place)


def offer_covers(state: JaegerState, step: Instruction) -> list[Action]:
    """The free fields of the place `word`. If they are all alike, the first stands for them."""
    for place in state.places:
        if place.key == step.word:
            fields = state.box.designs[place.card].fields
            free = [i for i in range(len(fields)) if i not in place.covered]
            if len({fields[i] for i in free}) == 1:
                del free[1:]
            return [action(state.turn, "cover", place.key, i) for i in free]
    return []


def cover_field(state: JaegerState, key: str, field: int) -> None:
    state.pending.pop()
    place = state.place(key)
    place.covered.append(field)
    resource = state.box.designs[place.card].fields[field]
    state.emit("cover_field", state.turn, card=place.card, resource=resource)
    discard_if_used_up(state, place)


def wake_holy_places(state: JaegerState, moment: str) -> list[str]:
    """Those that act at this moment because the player stands there: once, however many do."""
    seat, designs = state.turn, state.box.designs
    cards = [p.card for p in state.places if seat in p.members and designs[p.card].when == moment]
    for card in cards:
        state.emit("favour", seat, card=card)
    return cards


def uncover_fields(state: JaegerState, step: Instruction) -> None:
    for place in state.places:
        if place.covered and state.box.designs[place.card].kind == step.word:
            place.covered = sorted(place.covered)[step.n :]
            state.emit("uncover", state.turn, card=place.card)


def discard_if_used_up(state: JaegerState, place: Place) -> None:
    """A fully covered place is discarded, and members still on it go home with nothing."""
    design = state.box.designs[place.card]
    if len(place.covered) == len(design.fields):
        state.places.remove(place)
        getattr(state, DISCARDS[design.kind]).append(place.card)
        for seat in place.members:
            state.players[seat].camp += 1
        state.emit("used_up", card=place.card, members=place.members)


def places_with_room(state: JaegerState, step: Instruction) -> list[Place]:
    """Those to which this step lets the player send a member."""
    if not state.player.camp:
        return []
    places = state.places
    if step.word == "there":
        places = [place for place in places if place.key == state.opened]
    elif step.word != "anywhere":
        places = [p for p in places if state.box.designs[p.card].kind in WHERE[step.word]]
    return [place for place in places if len(place.members) < ROOM]


def offer_places(state: JaegerState, step: Instruction) -> list[Action]:
    seat = state.turn
    offered = [action(seat, "place", place.key) for place in places_with_room(state, step)]
    if offered:
        offered.append(action(seat, "done"))
    return offered


def place_member(state: JaegerState, key: str) -> None:
    step = state.pending.pop()
    place, player = state.place(key), state.player
    place.members.append(state.turn)
    player.camp -= 1
    if step.n > 1 and player.camp:
        state.pending.append(Instruction("place", step.n - 1, 0, step.word))
    state.emit("place", state.turn, card=place.card)
