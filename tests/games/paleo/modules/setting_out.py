"""Positions with the modules' real cards."""

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.rules import flow
from stoneage_nb.games.paleo.rules.tasks import put_away, turn_up
from stoneage_nb.games.paleo.rules.tribe import find
from stoneage_nb.games.paleo.state import Group, Laid
from tests.games.paleo.positions import card, hazard, person

EXTRAS = (
    card("Path", "gain 1 wood", deck="base", count=24),
    card("Crag", "gain 1 stone", deck="base", back="mountain", count=2),
    hazard("Pit", "negative, suffer 1 wound", deck="base", count=4),
    person("Giant", strength=9, perception=9, dexterity=9, hearts=5),
    person("Novice", hearts=3, count=8),
)
CARDS = (*RULES.cards(), *EXTRAS)


def take(state, name):
    """A card from wherever it lies face down."""
    pile = next(
        pile
        for pile in (state.face_down, state.people_deck, state.secrets, *state.piles)
        if name in pile
    )
    pile.remove(name)
    return name


def table(modules, show=(), *, people=None, tools=None, decks=None, out=(), dead=(), **camp):
    """Two groups: a Giant, who passes any roll, and a Novice, each with eight Paths.

    `show` is each seat's revealed card. The cards in `out` lie where they belong once found (with
    the first group, or in the camp), and those in `dead` in the graveyard.
    """
    people = people or [["Giant"], ["Novice"]]
    state = RULES.box(len(people), cards=CARDS, modules=modules).start(0, [])
    state.people_deck += state.offered
    state.offered, state.steps, state.tasks, state.agenda = [], [], [], []
    for group in state.players:
        state.face_down += group.deck
        state.people_deck += [laid.card for laid in group.people]
    state.players = [
        Group(
            people=[Laid(take(state, name)) for name in members],
            tools=list(tools[seat]) if tools else [],
            deck=[take(state, name) for name in (decks[seat] if decks else ["Path"] * 8)][::-1],
        )
        for seat, members in enumerate(people)
    ]
    for name in out:
        put_away(state, 0, take(state, name), state.box.specs[name].goes_to or "waiting")
    state.graveyard += [take(state, name) for name in dead]
    for name, value in {"food": 10, "wood": 0, "stone": 0, **camp}.items():
        setattr(state, name, value)
    return reveal(state, *show)


def reveal(state, *cards):
    """Turn up a card for each seat, or None."""
    for seat, name in enumerate(cards):
        if name:
            turn_up(state, seat, take(state, name))
    flow.advance(state)
    RULES.check(state)
    return state


def stock(state, name, **tokens):
    """Put on a card all that it holds, or some given tokens."""
    traits = state.box.specs[name].traits
    room = {s.what: s.n for s in traits.get("holds", []) + traits.get("holds-from", [])}
    find(state, name).tokens = [good for good, n in (tokens or room).items() for _ in range(n)]
    return state


def names(row):
    return [laid.card for laid in row]
