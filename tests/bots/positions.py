"""Positions from seeded games between basic bots."""

from random import Random

from stoneage_nb.games import find
from stoneage_nb.live.game import Game
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import Referee

GAMES = ("gomda-dalen", "jaeger-spaeher", "paleo")
NAMES = ("Ada", "Bo", "Cy", "Di")


def walk(box, seed):
    """One game, as the same state before each move and at the end."""
    rules, state, rng = box.rules, box.start(seed), Random(seed)
    while movers := rules.to_move(state):
        yield state
        view, actions = rules.view(state, movers[0]), rules.actions(state, movers[0])
        rules.apply(state, rules.basic(box, view, actions, rng))
    yield state


def offered(state):
    rules = state.box.rules
    return [move for seat in rules.to_move(state)[:1] for move in rules.actions(state, seat)]


def choices(name, count, seats=2, **options):
    """Copies of positions in which the strong bot has more than one move to try."""
    box, found = find(name).box(seats, **options), []
    for seed in range(count):
        for state in walk(box, seed):
            if moves := offered(state):
                view = box.rules.view(state, moves[0].seat)
                if len(box.rules.guide.shortlist(box, view, moves)) > 1:
                    found.append(box.copy(state))
        if len(found) > 4 * count:
            break
    return Random(1).sample(found, count)


def scrambled(state, seat, seed):
    """A copy in which the cards that the seat cannot know are shuffled."""
    return state.box.rules.scramble(state, seat, Random(seed))


def game_at(state, bot=None):
    """A game that begins at this position. Its bots have yet to move."""
    players = [Player(name, bot) for name in NAMES[: state.box.seats]]
    return Game(Referee(state.box, players, 1, [take_snapshot(state.box.copy(state), "start")]))
