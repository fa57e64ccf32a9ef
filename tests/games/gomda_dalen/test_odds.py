from collections import defaultdict
from fractions import Fraction
from random import Random

import pytest
from scipy.stats import binomtest, hypergeom

from tests.games.gomda_dalen.positions import HEROES, NAMES, POWERS, RULES, STONE, pack, play, table


def chance(game, words, seat=0):
    (found,) = [odds.chance for odds in game.odds(seat) if words in odds.question]
    return found


def test_the_first_draw_agrees_with_scipy():
    game = table(["Clara"], [], [], discards=["Simian"])
    assert chance(game, "pile Charles") == Fraction(4, 41)
    assert chance(game, "pile Simian") == Fraction(3, 41)
    assert chance(game, "pile the Magic Stone") == Fraction(1, 41)
    assert float(chance(game, "you need")) == pytest.approx(hypergeom(41, 8, 1).sf(0))


def test_who_was_dealt_the_stone_agrees_with_scipy():
    game = table([], [], [])
    assert float(chance(game, "Does Bo")) == pytest.approx(hypergeom(41, 1, 5).sf(0))
    assert float(chance(game, "in the draw pile")) == pytest.approx(hypergeom(41, 1, 31).sf(0))


@pytest.mark.parametrize("mine", [[], [STONE]])
def test_rainbows_draws_agree_with_scipy(mine):
    game = table(["Rainbow", "Rex", "Rex", "Clara", *mine], [], top=["Malus"])
    play(game, "draw:pile", "play:Rainbow", "swap:Rex", "swap:Rex", "swap:Malus")
    expected = hypergeom(40, 9 - len(mine), 3).sf(0)
    assert float(chance(game, "3 new cards")) == pytest.approx(expected)


def test_two_stones_agree_with_scipy():
    game = table([], [], cards=pack({STONE: {"count": 2}}))
    assert float(chance(game, "Does Bo")) == pytest.approx(hypergeom(42, 2, 5).sf(0))
    assert chance(game, "pile the Magic Stone") == Fraction(2, 42)


def test_each_blind_draw_is_one_more_chance_but_an_open_one_is_not():
    game = play(table([], [], [], top=["Rex", "Clara"]), "draw:pile", "discard:Rex")
    play(game, "draw:pile", "discard:Clara", "draw:discard", "discard:Clara")
    assert (chance(game, "Does Bo"), chance(game, "Does Cy")) == (Fraction(6, 40), Fraction(5, 40))


def test_the_fairys_nobody_puts_the_stone_in_the_pile():
    game = play(table(["Fairy"], [], powers=POWERS), "draw:pile", "play:Fairy")
    assert chance(game, "in the draw pile") == 1
    assert chance(game, "pile the Magic Stone") == Fraction(1, 35)
    assert chance(game, "pile Clara") == Fraction(34, 35) * Fraction(4, 39)
    assert chance(play(game, "draw:pile"), "Does Bo") == Fraction(1, 35)


def test_a_hand_seen_through_malus_starts_again_from_nothing():
    game = play(table(["Malus"], ["Clara"]), "draw:pile", "play:Malus", "look:1", "take:Clara")
    assert chance(game, "Does Bo") == 0
    play(game, "discard:Clara", "draw:pile", "draw:pile")
    assert chance(game, "Does Bo") == Fraction(2, 35)


def test_a_blind_theft_moves_a_fifth_of_the_chance():
    game = play(table(["Fairy"], ["Rex"], [STONE], powers=POWERS), "draw:pile", "play:Fairy")
    play(game, "draw:pile", "play:Rex")
    assert chance(game, "rob Cy", seat=1) == Fraction(1, 5)
    play(game, "rob:2")
    assert (chance(game, "Does Bo"), chance(game, "Does Cy")) == (Fraction(1, 5), Fraction(4, 5))


def test_the_odds_say_when_they_assume_that_malus_took_the_stone():
    game = play(table(["Fairy"], ["Malus"], [STONE], powers=POWERS), "draw:pile", "play:Fairy")
    play(game, "draw:pile", "play:Malus", "look:2", f"take:{STONE}")
    (odds,) = [odds for odds in game.odds(0) if "Does Bo" in odds.question]
    assert odds.chance == 1
    assert "assumes" in odds.working


def test_the_assumption_is_dropped_when_it_proves_wrong():
    game = table(["Fairy", "Malus"], ["Malus"], [STONE, "Clara"], powers=POWERS)
    play(game, "draw:pile", "play:Fairy", "draw:pile", "play:Malus", "look:2", "take:Clara")
    play(game, "discard:Clara", "draw:discard", "draw:pile", "discard:Clara")
    play(game, "draw:pile", "play:Malus", "look:1")
    assert chance(game, "Does Cy") == 1


def test_a_rodent_risks_the_stone_one_time_in_five():
    assert chance(play(table([STONE, "Rodent"], []), "draw:pile"), "lose") == Fraction(1, 5)


def test_an_empty_pile_gives_the_odds_of_the_shuffled_discards():
    game = table([STONE, *HEROES[:2]], ["Simian"], pile=[], discards=["Simian"])
    assert chance(game, "pile Simian") == Fraction(2, 36)


def test_the_stone_turns_up_as_often_as_the_odds_say():
    """One forecast a game, late enough that thefts have mixed things up."""
    box, rng, bins = RULES.box(4), Random(1), defaultdict(list)
    for seed in range(1500):
        state = box.start(seed)
        while RULES.to_move(state) and state.turns < 14:
            view, actions = RULES.view(state, state.turn), RULES.actions(state, state.turn)
            RULES.apply(state, RULES.basic(box, view, actions, rng))
        for odds in RULES.odds(box, RULES.view(state, 0), NAMES):
            if odds.question.startswith("Does Cy"):
                bins[min(int(odds.chance * 5), 2)].append(
                    (odds.chance, STONE in state.players[2].hand)
                )
    assert len(bins) == 3
    for forecasts in bins.values():
        mean = sum(float(said) for said, _ in forecasts) / len(forecasts)
        assert binomtest(sum(held for _, held in forecasts), len(forecasts), mean).pvalue > 0.001
