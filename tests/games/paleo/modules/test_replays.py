"""A won and a lost game of each level, move by move.

After a change of cards, record them anew: python -m tests.games.paleo.modules.test_replays
"""

import json
from pathlib import Path
from random import Random

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.options import LEVELS
from tests.games.paleo.positions import legal

STORED = Path(__file__).with_name("replays.jsonl")
ENDINGS = [(level, outcome) for level in LEVELS for outcome in ("won", "lost")]


@pytest.mark.parametrize(("level", "outcome"), ENDINGS)
def test_a_stored_game_still_ends_as_it_did(level, outcome):
    games = map(json.loads, STORED.read_text("utf-8").splitlines())
    (game,) = [g for g in games if (g["level"], g["outcome"]) == (level, outcome)]
    state = RULES.box(2, level=level).start(game["seed"])
    for move in game["moves"]:
        assert move in legal(state), __doc__
        RULES.apply(state, legal(state)[move])
    RULES.check(state)
    assert (state.outcome, state.cause, state.day) == (outcome, game["cause"], game["day"])
    assert RULES.winners(state) == ((0, 1) if outcome == "won" else ())


def record(level, outcome):
    """The first seed on which two basic bots come to this end."""
    box = RULES.box(2, level=level)
    for seed in range(500):
        state, rng, moves = box.start(seed), Random(seed), []
        while seats := RULES.to_move(state):
            actions = RULES.actions(state, seats[0])
            move = RULES.basic(box, RULES.view(state, seats[0]), actions, rng)
            moves.append(move.id)
            RULES.apply(state, move)
        if state.outcome == outcome:
            ending = {"outcome": outcome, "cause": state.cause, "day": state.day}
            return {"level": level, "seed": seed, **ending, "moves": moves}
    raise AssertionError(f"No game of level {level} was {outcome}.")


if __name__ == "__main__":
    lines = [json.dumps(record(*ending), separators=(",", ":")) + "\n" for ending in ENDINGS]
    STORED.write_text("".join(lines), encoding="utf-8")
