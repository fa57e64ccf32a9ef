"""The day: choosing a card, revealing together, and acting, helping or ignoring."""

from stoneage_nb.core.moves import Action, action
from stoneage_nb.games.paleo.cards.box import USUAL_REACH
from stoneage_nb.games.paleo.cards.reading import MOST_WAYS, OPTION_COLUMNS, Option
from stoneage_nb.games.paleo.cards.terms import Choice, Clause, Party, Term
from stoneage_nb.games.paleo.rules.effects.harm import heal
from stoneage_nb.games.paleo.rules.needs import attemptable, can_attempt
from stoneage_nb.games.paleo.rules.night import nightfall
from stoneage_nb.games.paleo.rules.tasks import begin, turn_up
from stoneage_nb.games.paleo.rules.tribe import (
    drop_revealed,
    in_effect,
    release_helpers,
    take_card,
)
from stoneage_nb.games.paleo.state import MOST_GROUPS, NOBODY, PaleoState


class _Moves:
    """One seat's commonest actions, made once."""

    def __init__(self, seat: int) -> None:
        picks = [action(seat, "choose", seat, depth) for depth in range(USUAL_REACH)]
        sleep = action(seat, "sleep", seat)
        self.choose = [[*picks[:cards], sleep] for cards in range(USUAL_REACH + 1)]
        indexes = range(len(OPTION_COLUMNS) * MOST_WAYS)
        self.act = [action(seat, "act", seat, index) for index in indexes]
        self.help = [action(seat, "help", seat, other) for other in range(MOST_GROUPS)]
        self.ask = [action(seat, "ask", seat, other) for other in range(MOST_GROUPS)]
        self.ignore, self.wait = action(seat, "ignore", seat), action(seat, "wait", seat)


_MOVES = [_Moves(seat) for seat in range(MOST_GROUPS)]


def choosing_actions(state: PaleoState, seat: int) -> list[Action]:
    box, cards = state.box, len(state.players[seat].deck)
    picks = _MOVES[seat].choose[cards if cards < box.reach else box.reach]
    return picks + _ventures(state, seat) if box.pile_keys else picks


def _ventures(state: PaleoState, seat: int) -> list[Action]:
    return [
        action(seat, "venture", seat, name)
        for name, pile in zip(state.box.pile_names, state.piles, strict=True)
        if pile and state.box.pile_keys.get(name) in state.players[seat].tools
    ]


def choose(state: PaleoState, move: Action) -> None:
    seat, depth = move.args
    group = state.players[seat]
    card = (
        take_card(group, len(group.deck) - 1 - depth) if group.seen else group.deck.pop(-1 - depth)
    )
    group.chosen.append(card)
    if state.log is not None:
        state.emit("choose", seat, back=state.box.back[card])


def venture(state: PaleoState, move: Action) -> None:
    seat, pile = move.args
    state.players[seat].chosen.append(state.piles[state.box.pile_names.index(pile)].pop())
    state.emit("venture", seat, pile=pile)


def sleep(state: PaleoState, seat: int) -> None:
    """Whatever is left of the deck goes face down, unseen and harmless."""
    group = state.players[seat]
    if state.log is not None:
        state.emit("sleep", seat, n=len(group.deck))
    state.face_down.extend(group.deck)
    group.deck, group.seen, group.asleep = [], [], True


def start_round(state: PaleoState) -> bool:
    """Reveal once all have chosen, or let night fall. False while somebody must still choose."""
    box, players, ready = state.box, state.players, True
    showing = []
    for seat in box.everyone:
        group = players[seat]
        if group.chosen:
            showing.append(seat)
        elif not group.asleep:
            if group.deck and group.people:
                ready = False
            else:
                sleep(state, seat)
    if not ready:
        return False
    if not showing:
        nightfall(state)
        return True
    if state.log is not None:
        for seat in showing:
            state.emit("reveal", seat, card=players[seat].chosen[-1])
    for seat in showing:
        group = players[seat]
        card = group.chosen.pop()
        if group.asked:
            group.asked = []
        if card in state.strays:
            state.strays.remove(card)
        turn_up(state, seat, card)
    if box.rules.is_users:
        for seat in showing:
            if not state.outcome:
                box.rules.reach_moment("at_turn_start", state, seat)
    return True


def open_seats(state: PaleoState) -> list[int]:
    """The groups that have yet to decide about their revealed card."""
    seats, players = [], state.players
    for seat in state.box.everyone:
        if players[seat].revealed and players[seat].helping == NOBODY:
            seats.append(seat)
    return seats


def urgent_seats(state: PaleoState, seats: Party) -> list[int]:
    specs = state.box.specs
    return [seat for seat in seats if "first" in specs[state.players[seat].revealed[-1]].traits]


def party_of(state: PaleoState, seat: int) -> list[int]:
    party, players = [seat], state.players
    for other in state.box.everyone:
        if players[other].helping == seat:
            party.append(other)
    return party


def can_help(state: PaleoState, seat: int) -> bool:
    return state.box.specs[state.players[seat].revealed[-1]].offers_help


def borrowed_options(state: PaleoState, party: Party) -> list[Option]:
    """The options of lasting cards that could use up the acting group's revealed card."""
    box = state.box
    if not box.has_loans:
        return []
    spec, options = box.specs[state.players[party[0]].revealed[-1]], []
    for laid in in_effect(state, party):
        for option in box.loans.get(laid.card, ()):
            fits = option.timing == "alternative" and spec.offers_help
            if (fits or option.instead_of == spec.name) and option not in options:
                options.append(option)
    return options


def turn_actions(state: PaleoState, seat: int) -> list[Action]:
    box, players, moves = state.box, state.players, _MOVES[seat]
    party, undecided = [seat], []
    for other in box.everyone:
        if other != seat:
            helping = players[other].helping
            if helping == seat:
                party.append(other)
            elif helping == NOBODY and players[other].revealed:
                undecided.append(other)
    spec = box.specs[players[seat].revealed[-1]]
    actions = []
    for option in attemptable(state, party, spec.turn_options):
        actions.append(moves.act[option.index])
    if spec.kind != "hazard":
        actions.append(moves.ignore)
    else:
        if not actions:
            actions.append(moves.act[spec.negatives[-1].index])
        for owner in party:
            for tool in box.charms:
                if tool in players[owner].tools:
                    actions.append(action(seat, "charm", seat, owner, tool))
    if box.has_loans:
        for option in attemptable(state, party, borrowed_options(state, party)):
            actions.append(action(seat, "use", seat, option.card, option.index))
    if undecided:
        may_wait, hurried = False, "first" in spec.traits
        for other in undecided:
            may_wait = may_wait or not players[other].yielded
            if spec.offers_help and not hurried:
                actions.append(moves.help[other])
            if other not in players[seat].asked and can_help(state, other):
                actions.append(moves.ask[other])
        if may_wait and not hurried:
            actions.append(moves.wait)
    return actions


def act(state: PaleoState, move: Action) -> None:
    seat, index = move.args
    card = state.players[seat].revealed[-1]
    begin(state, party_of(state, seat), state.box.specs[card].by_index[index], card)


def use(state: PaleoState, move: Action) -> None:
    seat, card, index = move.args
    option = state.box.specs[card].option(index)
    begin(state, party_of(state, seat), option, state.players[seat].revealed[-1])


def ignore(state: PaleoState, move: Action) -> None:
    seat = move.seat
    drop_revealed(state, seat, state.face_up)
    if state.log is not None:
        state.emit("ignore", seat, card=state.face_up[-1])


def charm(state: PaleoState, move: Action) -> None:
    seat, owner, tool = move.args
    state.players[owner].tools.remove(tool)
    if owner != seat and not state.players[owner].committed:
        drop_revealed(state, owner, state.face_up)
    drop_revealed(state, seat, state.face_up)
    state.emit("charm", owner, card=state.face_up[-1], tool=tool)


def offer_help(state: PaleoState, seat: int, other: int) -> None:
    """The helper's card is only given up once the other group acts."""
    release_helpers(state, seat)
    state.players[seat].helping = other
    if state.log is not None:
        state.emit("help", seat, other=other, card=state.players[other].revealed[-1])


def ask(state: PaleoState, move: Action) -> None:
    seat, other = move.args
    state.players[seat].asked.append(other)
    if state.log is not None:
        state.emit("ask", seat, other=other, card=state.players[seat].revealed[-1])
    state.steps.append(Clause("answer", group=other, place=seat))


def _answers(state: PaleoState, step: Clause) -> list[Choice]:
    asked, asking = state.players[step.group], state.players[step.place]
    undecided = asked.revealed and asking.revealed and asked.helping == asking.helping == NOBODY
    return [("help", step.place), ("decline",)] if undecided and can_help(state, step.group) else []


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


def wait(state: PaleoState, move: Action) -> None:
    seat = move.seat
    state.players[seat].yielded = True
    if state.log is not None:
        state.emit("wait", seat)


def extra_actions(state: PaleoState, seat: int) -> list[Action]:
    box = state.box
    if not box.has_extras:
        return []
    actions = []
    for laid in in_effect(state, (seat,)):
        for option in box.specs[laid.card].by_timing.get("extra", ()):
            if can_attempt(state, (seat,), option):
                move = action(seat, "extra", seat, laid.card, option.index)
                if move not in actions and all(task.card != laid.card for task in state.tasks):
                    actions.append(move)
    return actions


def cure_actions(state: PaleoState, seat: int) -> list[Action]:
    """A healing tool reaches its own group, and by day the groups that it is working with."""
    actions = []
    for tool in state.box.cures:
        if tool in state.players[seat].tools:
            together = state.tasks and not state.night and seat in state.tasks[-1].party
            for group in state.tasks[-1].party if together else (seat,):
                for place, person in enumerate(state.players[group].people):
                    if person.wounds:
                        actions.append(action(seat, "cure", seat, group, place, tool))
    return actions


def extra(state: PaleoState, move: Action) -> None:
    seat, card, index = move.args
    begin(state, (seat,), state.box.specs[card].option(index))


def cure(state: PaleoState, move: Action) -> None:
    seat, group, place, tool = move.args
    state.players[seat].tools.remove(tool)
    state.emit("spend", seat, tool=tool)
    heal(state, group, place, state.box.cures[tool])
