"""Each game's exact chances, against what many seeded games bring."""

from math import sqrt

import pytest

import stoneage_nb as sa
from stoneage_nb.app.pooling import Ledger, pooled
from stoneage_nb.live.game import referee_of


def tally_of(game):
    return Ledger().tally(referee_of(game), secrets_too=True)


@pytest.mark.parametrize(
    ("name", "players", "games", "options", "questions"),
    [
        ("gomda-dalen", 4, 1500, {}, 3),
        ("jaeger-spaeher", [sa.bot()] * 2, 15, {}, 2),
        ("paleo", 2, 300, {}, 1),
        ("paleo", [sa.bot()] * 2, 8, {"level": 7}, 2),
    ],
)
def test_the_counts_agree_with_the_exact_chances(name, players, games, options, questions):
    played = (sa.new_game(name, players, seed=seed, **options) for seed in range(games))
    tally = pooled(map(tally_of, played))
    assert len(tally) == questions
    for counts in tally.values():
        trials = sum(count.seen for count in counts.values())
        assert trials >= 30
        assert sum(count.expected for count in counts.values()) == pytest.approx(trials)
        for count in counts.values():
            spread = sqrt(count.expected * (1 - count.expected / trials))
            assert abs(count.seen - count.expected) <= 3.5 * spread


def test_a_place_that_is_opened_undone_and_opened_again_counts_once():
    game, ledger = sa.new_game("jaeger-spaeher", 2, seed=1), Ledger()

    def tally():
        return ledger.tally(referee_of(game), secrets_too=False)

    before = tally()
    while tally() == before:
        game.play(move := game.hint().action)
    after = tally()
    game.undo()
    assert tally() == before
    game.play(move)
    assert tally() == after
