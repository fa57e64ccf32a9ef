"""The day: choosing a card, revealing together, and acting, helping or ignoring."""

from functools import cache

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.effects.harm import heal
from stoneage_nb.games.paleo.rules.needs import can_attempt
from stoneage_nb.games.paleo.rules.night import nightfall
from stoneage_nb.games.paleo.rules.tasks import begin, turn_up
from stoneage_nb.games.paleo.rules.tribe import (
    drop_revealed,
    release_helpers,
    take_card,
    within_reach,
)
from stoneage_nb.games.paleo.state import NOBODY, PaleoState


@cache
def _picks(seat: int, cards: int) -> list[Action]:
    return [*(action(seat, "choose", seat, d) for d in range(cards)), action(seat, "sleep", seat)]


def choosing_actions(state: PaleoState, seat: int) -> list[Action]:
    box, group = state.box, state.players[seat]
    picks = _picks(seat, min(len(group.deck), box.reach))
    if "opens-pile" not in box.traits:
        return picks
    return picks + [
        action(seat, "venture", seat, name)
        for name, pile in zip(box.pile_names, state.piles, strict=True)
        if pile and box.pile_keys.get(name) in group.tools
    ]


def choose(state: PaleoState, seat: int, depth: int) -> None:
    group = state.players[seat]
    card = take_card(group, len(group.deck) - 1 - depth)
    group.chosen.append(card)
    if state.log is not None:
        state.emit("choose", seat, back=state.box.back[card])


def venture(state: PaleoState, seat: int, pile: str) -> None:
    state.players[seat].chosen.append(state.piles[state.box.pile_names.index(pile)].pop())
    state.emit("venture", seat, pile=pile)


def sleep(state: PaleoState, seat: int) -> None:
    """Whatever is left of the deck goes face down, unseen and harmless."""
    group = state.players[seat]
    state.emit("sleep", seat, n=len(group.deck))
    state.face_down += group.deck
    group.deck, group.seen, group.asleep = [], [], True


def start_round(state: PaleoState) -> bool:
    """Reveal once all have chosen, or let night fall. False while somebody must still choose."""
    ready = True
    for seat, group in enumerate(state.players):
        if not group.asleep and not group.chosen:
            if group.deck and group.people:
                ready = False
            else:
                sleep(state, seat)
    if not ready:
        return False
    cards = [(seat, group.chosen.pop()) for seat, group in enumerate(state.players) if group.chosen]
    for seat, card in cards:
        state.players[seat].asked = []
        if card in state.strays:
            state.strays.remove(card)
        if state.log is not None:
            state.emit("reveal", seat, card=card)
    for seat, card in cards:
        turn_up(state, seat, card)
    if not cards:
        nightfall(state)
    return True


def open_seats(state: PaleoState) -> list[int]:
    """The groups that have yet to decide about their revealed card."""
    return [seat for seat, g in enumerate(state.players) if g.revealed and g.helping == NOBODY]


def urgent_seats(state: PaleoState, seats: list[int]) -> list[int]:
    if "first" not in state.box.traits:
        return []
    specs = state.box.specs
    return [seat for seat in seats if "first" in specs[state.players[seat].revealed[-1]].traits]


def party_of(state: PaleoState, seat: int) -> list[int]:
    party = [seat]
    for other, group in enumerate(state.players):
        if group.helping == seat:
            party.append(other)
    return party


def can_help(state: PaleoState, seat: int) -> bool:
    return state.box.specs[state.players[seat].revealed[-1]].offers_help


def borrowed_options(state: PaleoState, party: Party) -> list[Option]:
    """The options of lasting cards that could use up the acting group's revealed card."""
    box = state.box
    if "alternative" not in box.timings and "instead" not in box.timings:
        return []
    spec = box.specs[state.players[party[0]].revealed[-1]]
    return [
        option
        for card in dict.fromkeys(laid.card for laid in within_reach(state, party))
        for option in box.specs[card].options
        if (option.timing == "alternative" and spec.offers_help) or option.instead_of == spec.name
    ]


def turn_actions(state: PaleoState, seat: int) -> list[Action]:
    box, players = state.box, state.players
    group, party = players[seat], party_of(state, seat)
    spec = box.specs[group.revealed[-1]]
    actions = [
        action(seat, "act", seat, option.index)
        for option in spec.turn_options
        if can_attempt(state, party, option)
    ]
    if spec.kind != "hazard":
        actions.append(action(seat, "ignore", seat))
    else:
        if not actions:
            last = [option for option in spec.turn_options if option.negative][-1]
            actions.append(action(seat, "act", seat, last.index))
        actions += [
            action(seat, "charm", seat, owner, tool)
            for owner in party
            for tool in box.charms
            if tool in players[owner].tools
        ]
    for option in borrowed_options(state, party):
        if can_attempt(state, party, option):
            actions.append(action(seat, "use", seat, option.card, option.index))
    may_wait = False
    hurried = "first" in spec.traits
    for other, teammate in enumerate(players):
        if other != seat and teammate.revealed and teammate.helping == NOBODY:
            may_wait = may_wait or not teammate.yielded
            if spec.offers_help and not hurried:
                actions.append(action(seat, "help", seat, other))
            if other not in group.asked and box.specs[teammate.revealed[-1]].offers_help:
                actions.append(action(seat, "ask", seat, other))
    if may_wait and not hurried:
        actions.append(action(seat, "wait", seat))
    return actions


def act(state: PaleoState, seat: int, index: int) -> None:
    card = state.players[seat].revealed[-1]
    begin(state, party_of(state, seat), state.box.specs[card].option(index), card)


def use(state: PaleoState, seat: int, card: str, index: int) -> None:
    option = state.box.specs[card].option(index)
    begin(state, party_of(state, seat), option, state.players[seat].revealed[-1])


def ignore(state: PaleoState, seat: int) -> None:
    drop_revealed(state, seat, state.face_up)
    state.emit("ignore", seat, card=state.face_up[-1])


def charm(state: PaleoState, seat: int, owner: int, tool: str) -> None:
    state.players[owner].tools.remove(tool)
    if owner != seat and not state.players[owner].committed:
        drop_revealed(state, owner, state.face_up)
    drop_revealed(state, seat, state.face_up)
    state.emit("charm", owner, card=state.face_up[-1], tool=tool)


def offer_help(state: PaleoState, seat: int, other: int) -> None:
    """The helper's card is only given up once the other group acts."""
    release_helpers(state, seat)
    state.players[seat].helping = other
    state.emit("help", seat, other=other, card=state.players[other].revealed[-1])


def ask(state: PaleoState, seat: int, other: int) -> None:
    state.players[seat].asked.append(other)
    state.emit("ask", seat, other=other, card=state.players[seat].revealed[-1])
    state.steps.append(Clause("answer", group=other, place=seat))


def _answers(state: PaleoState, step: Clause) -> list[Choice]:
    if not {step.group, step.place} <= set(open_seats(state)) or not can_help(state, step.group):
        return []
    return [("help", step.place), ("decline",)]


@Term(
    "answer",
    "rule",
    choices=_answers,
    rule="helping",
    sealed=True,
    alone=True,
)
def _answer(state: PaleoState, step: Clause, choice: Choice) -> None:
    if choice[0] == "help":
        offer_help(state, step.group, step.place)
    else:
        state.emit("decline", step.group, other=step.place)


def wait(state: PaleoState, seat: int) -> None:
    state.players[seat].yielded = True
    state.emit("wait", seat)


def extra_actions(state: PaleoState, seat: int) -> list[Action]:
    box = state.box
    if "extra" not in box.timings:
        return []
    busy = [task.card for task in state.tasks]
    return [
        action(seat, "extra", seat, card, option.index)
        for card in dict.fromkeys(laid.card for laid in within_reach(state, (seat,)))
        for option in box.specs[card].options
        if option.timing == "extra" and card not in busy and can_attempt(state, (seat,), option)
    ]


def cure_actions(state: PaleoState, seat: int) -> list[Action]:
    """A healing tool reaches its own group, and by day the groups that it is working with."""
    actions = []
    for tool in state.box.cures:
        if tool in state.players[seat].tools:
            together = state.tasks and not state.night and seat in state.tasks[-1].party
            actions += [
                action(seat, "cure", seat, group, place, tool)
                for group in (state.tasks[-1].party if together else (seat,))
                for place, person in enumerate(state.players[group].people)
                if person.wounds
            ]
    return actions


def extra(state: PaleoState, seat: int, card: str, index: int) -> None:
    begin(state, (seat,), state.box.specs[card].option(index))


def cure(state: PaleoState, seat: int, group: int, place: int, tool: str) -> None:
    state.players[seat].tools.remove(tool)
    state.emit("spend", seat, tool=tool)
    heal(state, group, place, state.box.cures[tool])
