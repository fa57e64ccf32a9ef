"""Wounds, wards, healing, deaths and skulls."""

from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Term
from stoneage_nb.games.paleo.rules.tribe import (
    CAMP,
    add_skulls,
    again,
    cards_of,
    find,
    lift,
    on_table,
    return_skulls,
    win,
)
from stoneage_nb.games.paleo.state import WOUND_TOKENS, Laid, PaleoState


def wounds_in_play(state: PaleoState) -> int:
    wounds = 0
    for laid in on_table(state):
        wounds += laid.wounds
    return wounds


def wound(state: PaleoState, group: int, laid: Laid, count: int) -> None:
    """One harm falls on one card. A wound past its last heart ends it, and the rest lapse."""
    count = min(count, WOUND_TOKENS - wounds_in_play(state))
    if count <= 0:
        return
    if state.log is not None:
        state.emit("wound", None if group == CAMP else group, card=laid.card, n=count)
    if laid.wounds + count > state.box.specs[laid.card].hearts:
        bury(state, group, laid)
    else:
        laid.wounds += count


def bury(state: PaleoState, group: int, laid: Laid) -> None:
    spec = state.box.specs[laid.card]
    seat = None if group == CAMP else group
    state.graveyard.append(lift(state, laid))
    state.emit("death" if spec.kind == "person" else "destroy", seat, card=laid.card)
    if "quarry" in spec.traits:
        win(state, laid.card)
    elif spec.kind == "person":
        if seat is not None and not state.players[seat].people:
            state.steps.append(Clause("recruit", 1, group=seat))
        add_skulls(state, 1, "death")


def _targets(state: PaleoState, step: Clause) -> list[Choice]:
    """Whom a harm can fall on, and then the tools that could ward it off."""
    specs, party = state.box.specs, state.tasks[-1].party
    ways: list[Choice] = []
    if step.kind == "strike":
        party = [step.group] if state.night or step.group not in party else party
        if step.place < len(state.players[step.group].people):
            ways.append(("wound", step.group, step.place))
    elif step.kind == "guard-harm":
        for place, laid in enumerate(state.waiting):
            if specs[laid.card].kind == "person":
                ways.append(("wound", CAMP, place))
        if "guard-line" in state.box.traits:
            return ways[:1]
    else:
        for seat in party:
            for place, laid in enumerate(cards_of(state, seat)):
                if specs[laid.card].hearts:
                    ways.append(("wound", seat, place))
    for seat in party if ways else ():
        for tool in state.box.wards:
            if tool in state.players[seat].tools:
                ways.append(("ward", seat, tool))
    return ways


def _suffer(state: PaleoState, step: Clause, choice: Choice) -> None:
    verb, group, which = choice
    if verb == "ward":
        state.players[group].tools.remove(which)
        state.emit("ward", group, tool=which)
        again(state, step, state.box.wards[which])
    else:
        wound(state, group, cards_of(state, group)[which], step.n)


Term(
    "harm",
    "effect",
    "suffer {n} wound(s)",
    "All on one person of the groups that take part. Tools may ward them off first.",
    "suffer 2 wounds",
    face="{n} [wound]",
    choices=_targets,
    rule="wounds",
    pauses=True,
)(_suffer)
Term(
    "guard-harm",
    "effect",
    "a guard suffers {n} wound(s)",
    "All on one person in the waiting area.",
    "a guard suffers 2 wounds",
    face="a guard suffers {n} [wound]",
    choices=_targets,
    rule="wounds",
)(_suffer)
Term(
    "strike",
    "rule",
    choices=_targets,
    rule="wards",
    pauses=True,
)(_suffer)


def _strike_each(state: PaleoState, step: Clause) -> None:
    """The last person goes first, so that a death leaves the others in their places."""
    party = state.tasks[-1].party
    state.steps += [
        Clause("strike", step.n, group=seat, place=place)
        for seat in reversed(party if state.night else party[:1])
        for place, person in enumerate(state.players[seat].people)
        if person.wounds or step.kind == "harm-all"
    ]


Term(
    "harm-all",
    "effect",
    "every person suffers {n} wound(s)",
    "In the acting group; on a mission at night, in every group. Each may be warded.",
    "every person suffers 1 wound",
    face="every person {n} [wound]",
)(_strike_each)
Term(
    "harm-wounded",
    "effect",
    "every wounded person suffers {n} wound(s)",
    "Each person who already has a wound. Each may be warded.",
    "every wounded person suffers 1 wound",
    face="every wounded person {n} [wound]",
)(_strike_each)


@Term(
    "wound-card",
    "effect",
    "deal {n} wound(s) to {card}",
    "To a card with hearts, if it is in play.",
    "deal 1 wound to Warrior Woman",
    face="{n} [wound] to {card}",
    worth=10,
    decisive=True,
)
def _wound_card(state: PaleoState, step: Clause) -> None:
    if laid := find(state, step.card):
        holders = [s for s in state.box.everyone if any(x is laid for x in cards_of(state, s))]
        wound(state, holders[0] if holders else CAMP, laid, step.n)


def _patients(state: PaleoState, step: Clause) -> list[Choice]:
    ways: list[Choice] = []
    wounds = 0
    for seat in state.tasks[-1].party:
        for place, person in enumerate(state.players[seat].people):
            if person.wounds:
                ways.append(("heal", seat, place))
                wounds += person.wounds
    return ways[:1] if wounds <= step.n else ways


def heal(state: PaleoState, seat: int, place: int, count: int) -> None:
    person = state.players[seat].people[place]
    count = min(count, person.wounds)
    person.wounds -= count
    state.emit("heal", seat, card=person.card, n=count)


@Term(
    "heal",
    "effect",
    "heal {n} wound(s)",
    "Spread as you like over the groups that take part.",
    "heal 2 wounds",
    face="{n} [heal]",
    choices=_patients,
    rule="wards",
)
def _heal(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    heal(state, choice[1], choice[2], 1)


@Term(
    "lose-person",
    "effect",
    "lose {n} person(s)",
    "To the graveyard, with a skull.",
    "lose 1 person",
    face="lose {n} [person]",
    choices=lambda state, step: [
        ("lose", seat, place)
        for seat in state.tasks[-1].party
        for place in range(len(state.players[seat].people))
    ],
    rule="card-loot",
)
def _lose_person(state: PaleoState, step: Clause, choice: Choice) -> None:
    again(state, step)
    bury(state, choice[1], state.players[choice[1]].people[choice[2]])


@Term("skull", "effect", "take {n} skull(s)", "The last one loses.", "take 1 skull", "{n} [skull]")
def _take_skulls(state: PaleoState, step: Clause) -> None:
    mission = state.box.specs[state.tasks[-1].card].kind == "mission"
    add_skulls(state, step.n, "mission" if mission else "card")


@Term(
    "unskull",
    "effect",
    "return {n} skull(s)",
    "From the night board to the supply.",
    "return 1 skull",
    face="return {n} [skull]",
)
def _return_skulls(state: PaleoState, step: Clause) -> None:
    return_skulls(state, step.n)
