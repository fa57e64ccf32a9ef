"""Positions for the tests, set up through the live state as a user would."""

import msgspec
import pytest

import stoneage_nb as sa
from stoneage_nb.games.jaeger_spaeher.cards.columns import our_cards


def table(mode="intro", *, places=None, covered=None, stacks=None, seat=0, options=None, **player):
    """A game in which `seat` is to move. `places` maps each place to the seats standing on it."""
    game = sa.new_game("jaeger-spaeher", ["Ada", "Bo"], seed=1, mode=mode, **(options or {}))
    state = game.state
    if places is not None:
        state.places = list(places)
        state.places_covered = [(covered or {}).get(name, []) for name in places]
        state.places_members = list(places.values())
    for name, value in player.items():
        setattr(state.players[seat], name, value)
    if stacks is not None:
        state.stacks = stacks
    state.turn = seat
    return game


def play(game, *ids):
    """Plays the ids, and then lays a played character on the first stack that will have it."""
    for move in ids:
        game.play(move)
    while not game.over and game.actions()[0].verb == "lay":
        game.play(game.actions()[0])
    game.check()
    return game.state.players[0]


def offered(game, verb=""):
    return [move.id for move in game.actions() if move.id.startswith(verb)]


def on_top(game, deck, card):
    setattr(game.state, deck, [*(c for c in getattr(game.state, deck) if c != card), card])


def members_on(game):
    return dict(zip(game.state.places, map(list, game.state.places_members), strict=True))


def covers_on(game):
    return dict(zip(game.state.places, map(sorted, game.state.places_covered), strict=True))


def refused(game, move):
    """The refusal of a move, which must have changed nothing."""
    before = game.view(0), game.view(1), len(game.log)
    with pytest.raises(sa.IllegalMove) as caught:
        game.play(move)
    assert (game.view(0), game.view(1), len(game.log)) == before
    return caught.value


def changed_cards(changes):
    """Our cards, with some columns of some of them changed."""
    return [msgspec.structs.replace(card, **changes.get(card.name, {})) for card in our_cards()]


def pack_with(card, **columns):
    """The options for a game with one card changed."""
    return {"cards": sa.cards("jaeger-spaeher").replace(card, **columns)}
