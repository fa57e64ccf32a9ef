"""Positions of Paleo that between them show every card, and ask every kind of question."""

from random import Random

from msgspec.structs import replace

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.rules import flow
from stoneage_nb.games.paleo.rules.tasks import open_task, turn_up
from stoneage_nb.games.paleo.state import Laid
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import seat_players
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.table.table import Table
from tests.games.paleo import positions as small

NAMES = ("Ada", "Bo", "Cy", "Dina")
SETTINGS = [
    (2, {"level": 1, "variants": ["teamwork"]}),
    (3, {"level": 2, "variants": ["big-tribe"]}),
    (2, {"level": 3, "variants": ["backpack"]}),
    (1, {"level": 4, "variants": ["weakness"]}),
    (4, {"level": 5, "variants": ["fog"]}),
    (4, {"level": 6, "variants": ["supplies"]}),
    (4, {"level": 7}),
]
RARE_STEPS = [
    Clause("pay-resources", 2),
    Clause("lose", 1, "hide"),
    Clause("lose-tools", 1),
    Clause("lose-person", 1),
    Clause("idea", 8),
    Clause("sacrifice", what="prey"),
    Clause("cancel-one", what="prey"),
]
"""Those that our own cards seldom or never ask for, but a user's may."""


def refereed(state):
    players = seat_players(RULES, NAMES[: state.box.seats])
    return Referee(state.box, players, 0, [take_snapshot(state, "start")])


def tables(states):
    """A table that shows each state in turn. States with one box share it, and so its kit."""
    table = None
    for state in states:
        if table and table.referee.box is state.box:
            table.referee.become(refereed(state))
            table.referee.announce()
        else:
            table = Table(refereed(state), keeps_records=False)
        yield table


def copied(state):
    twin = state.box.thaw(state.box.freeze(state))
    twin.log = []
    return twin


def moves(state):
    return [move for seat in RULES.to_move(state) for move in RULES.actions(state, seat)]


def play(state, *ids):
    for wanted in ids:
        RULES.apply(state, next(move for move in moves(state) if move.id == wanted))
    return state


def morning(seats=2, seed=0, **options):
    state = RULES.box(seats, **options).start(seed, [])
    while state.steps:
        RULES.apply(state, moves(state)[0])
    return state


def fetched(state, card):
    """Takes a card from wherever it lies face down. False if it does not."""
    decks = [group.deck for group in state.players]
    for pile in (*decks, *state.piles, state.dream_deck, state.secrets, state.people_deck):
        if card in pile:
            pile.remove(card)
            return True
    return False


def reveal(state, *cards):
    for seat, card in enumerate(cards):
        assert fetched(state, card)
        turn_up(state, seat, card)
    flow.advance(state)
    return state


def well_off(seats, options):
    """A tribe that can afford most actions, and has something to heal, fetch and take back."""
    state = morning(seats, **options)
    state.food, state.wood, state.stone, state.skulls, state.victory = 9, 6, 4, 1, 1
    for group in state.players[:2]:
        group.people += [Laid(state.people_deck.pop(), 1) for _ in range(2)]
        group.tools = [tool for tool in state.box.tools if tool != "root"]
    state.players[0].tools.append("root")
    for laid in state.waiting:
        laid.wounds = min(1, state.box.specs[laid.card].hearts)
    specs = state.box.specs
    prey = [card for card in state.box.starts["dealt"] if "prey" in specs[card].tags]
    state.graveyard = [card for card in list(dict.fromkeys(prey))[:2] if fetched(state, card)]
    return state


def _to_the_end_of_the_action(state, rng):
    while state.steps and not state.outcome:
        yield state
        RULES.apply(state, rng.choice(moves(state)))


def _each_option(state, rng):
    yield from _to_the_end_of_the_action(state, rng)
    yield state
    helped = copied(state)
    if "help:1:0" in [move.id for move in moves(helped)]:
        yield play(helped, "help:1:0")
    for start in (state, helped):
        for move in moves(start):
            if move.seat == 0 and move.verb in ("act", "use", "extra", "ask"):
                yield from _to_the_end_of_the_action(play(copied(start), move.id), rng)


def _with_a_victory_token(state, rng):
    """A card that has just come to stay may change what a victory token does."""
    state = copied(state)
    open_task(state, [0], Clause("victory", 1))
    flow.advance(state)
    yield from _to_the_end_of_the_action(state, rng)


def _all_positions(seats, options):
    rng, rich = Random(0), well_off(seats, options)
    yield rich
    for card in rich.box.in_game:
        state = copied(rich)
        if state.box.specs[card].deck != "people" and fetched(state, card):
            for seat, group in enumerate(state.players):
                turn_up(state, seat, group.deck.pop(rng.randrange(5)) if seat else card)
            flow.advance(state)
            yield from _each_option(state, rng)
            if "victory-swap" in state.box.specs[card].traits:
                yield from _with_a_victory_token(state, rng)
    for step in RARE_STEPS:
        state = copied(rich)
        for group in state.players[2:]:
            group.revealed = [state.graveyard.pop()]
        open_task(state, state.box.everyone[:2], step)
        flow.advance(state)
        yield from _to_the_end_of_the_action(state, rng)
    state = copied(rich)
    state.victory, state.night = 5 * ("painting-unlocks" in state.box.traits), True
    open_task(state, state.box.everyone, Clause("meal"))
    flow.advance(state)
    yield state
    state = play(copied(rich), *(f"sleep:{seat}" for seat in rich.box.everyone))
    yield from _to_the_end_of_the_action(state, rng)
    state = morning(seats, **options)
    while not state.outcome:
        yield state
        RULES.apply(state, rng.choice(moves(state)))
    yield state


def _guards_side_by_side():
    """Our guards stand in a line, but in a pack the players may choose which one is hurt."""
    line = TERMS["guard-line"].pattern
    cards = [replace(c, traits=c.traits.replace(line, "").strip(", ")) for c in RULES.cards()]
    state = morning(2, cards=cards, level=6)
    open_task(state, state.box.everyone, Clause("guard-harm", 1))
    flow.advance(state)
    return state


def from_a_real_box():
    """What only a user's cards ask."""
    for option in (
        "when revealed, gain 1 wood or 1 stone",
        "gain any 2 resources",
        "another group suffers 2 wounds",
        "resolve by hand",
    ):
        state = small.table(small.card("Probe", option), show=["Probe", "Path", "Path"])
        if not state.steps:
            play(state, "act:0:0")
        yield state


def kind_of(state):
    return state.steps[-1].kind if state.steps and not state.outcome else ""


def telling_positions():
    """One position for each card revealed, and for each question with each mix of answers."""
    seen = set()
    for seats, options in SETTINGS:
        for state in _all_positions(seats, options):
            if kind_of(state):
                new = {(kind_of(state), frozenset(move.verb for move in moves(state)))}
                new |= {state.steps[-1].card} if kind_of(state) == "moon" else set()
            else:
                new = {*state.players[0].revealed, (options["level"], state.outcome)}
                new |= {laid.card for laid in state.waiting + state.players[0].kept}
                new |= {(move.verb,) for move in moves(state)}
            if not new <= seen:
                seen |= new
                yield copied(state)
    yield _guards_side_by_side()
