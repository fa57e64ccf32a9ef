from random import Random

from hypothesis import example, given
from hypothesis import strategies as st
from msgspec import json

import stoneage_nb as sa
from stoneage_nb.live import changes, saves
from stoneage_nb.live.game import referee_of

# Few and awkward leaves and keys, so that neighbours in a series are often nearly alike.
TEXTS = st.sampled_from(["", "-", "a", '"', "],", "{[", "ä\\"])
VALUES = st.recursive(
    st.sampled_from([None, True, 1, 1.0, 12, 2**63 - 1]) | TEXTS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXTS, inner, max_size=2),
    max_leaves=6,
)


@given(st.lists(VALUES, min_size=2, max_size=6))
@example([[[1]], [[1], [2], 3], [[1, 2], [2], 3], [], [[]], [[1]], [[12]], [[True]]])
@example([{"-": 1, "a": []}, {"-": 2, "a": [1]}, {"a": [1], "-": 2}, {"a": [1]}, {}])
def test_the_changes_rebuild_each_text_exactly(values):
    texts = [json.encode({"state": value}) for value in values]
    rebuilt = None
    for text, made in zip(texts, changes.changes_along(texts), strict=True):
        rebuilt = changes.changed(rebuilt, json.decode(json.encode(made)))
        assert json.encode(rebuilt) == text


def endless_game(moves):
    """Random play, in which a winning move is taken back. A spectator's clues pile up."""
    referee, rng = referee_of(sa.new_game("gomda-dalen", 2, seed=1)), Random(1)
    while referee.now < moves:
        referee.record(rng.choice(referee.rules.actions(referee.state, referee.to_move[0])))
        if not referee.to_move:
            referee.go_to(referee.now - rng.randint(1, 9))
    return referee


def test_a_long_game_costs_no_more_for_each_move_than_a_short_one(monkeypatch):
    follow, visits = changes._follow, []
    monkeypatch.setattr(changes, "_follow", lambda *given: visits.append(1) or follow(*given))
    costs = []
    for moves in (300, 3000):
        visits.clear()
        data = saves.dump(referee := endless_game(moves))
        costs.append((len(data) / moves, len(visits) / moves))
    assert len(referee.history[-1].frozen) > 3 * len(referee.history[0].frozen)
    assert all(long < 1.1 * short for short, long in zip(*costs, strict=True))
    assert saves.parse(data, "long.json").history == referee.history
