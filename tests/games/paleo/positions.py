"""Positions for tests, built from cards of their own so that tuning ours breaks none of them."""

from stoneage_nb.core.moves import action
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import PaleoCard, our_cards
from stoneage_nb.games.paleo.rules import flow
from stoneage_nb.games.paleo.rules.tasks import turn_up
from stoneage_nb.games.paleo.state import Group, Laid

NAMES = ("Ada", "Bo", "Cy", "Di")
COMMON = tuple(row for row in our_cards() if len(row.deck) > 1 and row.deck != "secrets")


def card(name, *options, **fields):
    columns = {f"option_{number}": text for number, text in enumerate(options, 1)}
    return PaleoCard(name=name, **{"deck": "X", "back": "forest"} | columns | fields)


def hazard(name, *options, **fields):
    return card(name, *options, **{"kind": "hazard", "back": "red"} | fields)


def secret(number, name, *options, **fields):
    return card(name, *options, deck="secrets", number=number, **fields)


def person(name, **fields):
    return card(name, **{"deck": "people", "kind": "person", "hearts": 2, "count": 4} | fields)


def mission(*options, **fields):
    return card("Quest", *options, kind="mission", **fields)


EXTRAS = (
    card("Calm", kind="mission", deck="Y"),
    card("Path", "gain 1 wood", count=24),
    card("Crag", "gain 1 stone", back="mountain", count=4),
    hazard("Pit", "negative, suffer 1 wound", count=8),
    person("Strong", strength=2),
    person("Sharp", perception=2),
    person("Deft", dexterity=2),
)


def box_with(*cards, seats=2, **options):
    quest = () if any(row.name == "Quest" for row in cards) else (mission(),)
    return RULES.box(seats, cards=COMMON + EXTRAS + quest + cards, modules="XY", **options)


def fetch(state, name):
    for pile in (state.face_down, state.people_deck, state.dream_deck, state.idea_deck):
        if name in pile:
            pile.remove(name)
            return name
    state.secrets.remove(name)
    return name


def table(
    *cards, show=(), people=None, tools=(), decks=None, kept=(), seed=0, options=None, **camp
):
    """Groups of Strong, Sharp and Deft (one each), with six Paths a deck, top card first.

    `show` gives each seat's revealed card, if any. An empty deck and no card means asleep.
    """
    seats = len(people or show or decks or "xx")
    box = box_with(*cards, seats=seats, **options or {})
    state = box.start(seed)
    state.people_deck += state.offered
    state.offered, state.steps, state.tasks, state.agenda = [], [], [], []
    for group in state.players:
        state.face_down += group.deck
        state.people_deck += [laid.card for laid in group.people]
    state.players = [Group() for _ in range(seats)]
    state.log = []
    for seat, group in enumerate(state.players):
        members = people[seat] if people else [("Strong", "Sharp", "Deft")[seat % 3]]
        group.people = [Laid(fetch(state, name)) for name in members]
        group.deck = [fetch(state, name) for name in (decks[seat] if decks else ["Path"] * 5)][::-1]
        group.tools = list(tools[seat]) if tools else []
        group.kept = [Laid(fetch(state, name)) for name in kept[seat]] if kept else []
    for name, value in camp.items():
        setattr(state, name, value)
    for seat, name in enumerate(show):
        if name:
            turn_up(state, seat, fetch(state, name))
    flow.advance(state)
    RULES.check(state)
    return state


def legal(state, seat=None):
    seats = [s for s in RULES.to_move(state) if seat in (None, s)]
    return {move.id: move for s in seats for move in RULES.actions(state, s)}


def play(state, *ids):
    for move_id in ids:
        moves = legal(state)
        assert move_id in moves, f"{move_id} is not among {list(moves)}"
        RULES.apply(state, moves[move_id])
        RULES.check(state)
    return state


def refused(state, move_id):
    """The key of the rule that forbids a move."""
    assert move_id not in legal(state)
    return RULES.refusal(state, int(move_id.split(":")[1]), move_id).rule.key


def sleep_all(state):
    for seat in RULES.to_move(state):
        RULES.apply(state, action(seat, "sleep", seat))
    RULES.check(state)
    return state


def members(state, seat):
    return [(laid.card, laid.wounds) for laid in state.players[seat].people]


def top_first(state, seat):
    return state.players[seat].deck[::-1]


def events(state, kind):
    return [event.data for event in state.log if event.kind == kind]


def bot_move(state, seat):
    view = RULES.view(state, seat)
    return RULES.basic(state.box, view, RULES.actions(state, seat), None)
