"""Two games that differ in all that seat 1 cannot know, and moves that keep it so."""

import json
from random import Random

import stoneage_nb as sa
from stoneage_nb.live import saves
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.referee import Referee

SEEDS = (7_310_582_946_113_207_455, 4_926_381_057_742_690_118)


def twins(name, most_moves):
    """The two saves, and the moves as (seat, action)."""
    first = referee_of(sa.new_game(name, ["Ada", "Bo"], seed=SEEDS[0]))
    other = first.rules.determinize(first.box, first.view(1), Random(2))
    other.chance.seed, other.log = SEEDS[1], []
    if hasattr(other, "memories"):  # What a spectator remembers is imagined anew too.
        other.memories, other.drawn = first.state.memories, first.state.drawn
    first.state.log = []
    games = [
        Referee(first.box, first.players, seed, [take_snapshot(state, "start")])
        for seed, state in zip(SEEDS, (first.state, other), strict=True)
    ]
    files, moves, rng = [saves.dump(game) for game in games], [], Random(0)
    assert _look_alike(games)
    while len(moves) < most_moves:
        offered = [move for move in games[0].actions() if move in games[1].actions()]
        rng.shuffle(offered)
        if not (move := next((one for one in offered if _keeps_secrets(games, one)), None)):
            break
        for game in games:
            game.record(move)
        moves.append((move.seat, move.id))
    return files, moves


def _look_alike(games):
    return all(games[0].view(seat) == games[1].view(seat) for seat in (1, None))


def _keeps_secrets(games, move):
    copies = [game.copy() for game in games]
    for copy in copies:
        copy.record(move)
    return _look_alike(copies)


def comparable(text):
    """A frame or kit without its counters, and without the room's code."""

    def stripped(part):
        own = {name: value for name, value in part.items() if name not in _COUNTERS}
        if "notice" in own:
            own["notice"] = own["notice"] | {"id": 0}
        own["data"] = {key: one for key, one in own["data"].items() if key not in _CODES}
        return own | {"parts": {name: stripped(one) for name, one in part["parts"].items()}}

    return stripped(json.loads(text))


_COUNTERS = ("serial", "kit", "id", "answers")
_CODES = ("query", "invitation")
