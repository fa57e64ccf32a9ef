"""Lines 1 to 12 are the printed rules; 13 to 21 are our rulings."""

from collections import Counter

import pytest

import stoneage_nb as sa
from stoneage_nb.core.chance import Chance
from tests.games.gomda_dalen.positions import (
    HEROES,
    POWERS,
    RULES,
    STONE,
    discards,
    hand,
    kinds,
    offered,
    play,
    sizes,
    table,
)


def refused(game, move_id):
    with pytest.raises(sa.IllegalMove) as caught:
        game.play(move_id)
    return caught.value.rule.key


def test_line_01_the_deck_has_47_cards():
    fours = [*HEROES, "Fairy", "Halo", "Zena", "Sand Troll", "Rodent", "Green Zebra", "Malus"]
    deck = RULES.box(2).deck
    assert Counter(deck) == {STONE: 1, "Rex": 2, "Rainbow": 4} | dict.fromkeys(fours, 4)
    assert len(deck) == 47


def test_line_02_five_cards_each_one_turned_up_and_play_goes_round():
    game = sa.new_game("gomda-dalen", 3, seed=5)
    assert (sizes(game), len(discards(game)), game.view()["pile"]) == ([5, 5, 5], 1, 31)
    order = []
    for _ in range(4):
        order += game.to_move
        game.play("draw:pile")
        game.play(next(move for move in game.actions() if move.verb == "discard"))
    assert order == [0, 1, 2, 0]


def test_line_03_draw_from_either_pile_then_play_or_discard():
    game = table(("Malus", "Zena", "Zena", "Halo", "Halo"), [], discards=["Clara"])
    assert offered(game) == ["draw:pile", "draw:discard"]
    play(game, "draw:discard")
    assert discards(game) == []
    assert set(offered(game)) == {
        "play:Malus",
        *(f"discard:{card}" for card in ("Malus", "Zena", "Halo", "Clara")),
    }


@pytest.mark.parametrize("special", ["Malus", "Rex", "Rainbow"])
def test_line_03_a_special_card_stays_on_the_discard_pile(special):
    game = table([], [], discards=[special])
    assert offered(game) == ["draw:pile"]
    assert refused(game, "draw:discard") == "draw"


def test_line_03_only_one_special_card_a_turn():
    game = play(table(["Rex", "Malus"], []), "draw:pile", "play:Rex", "fetch:Zena")
    assert refused(game, "play:Malus") == "special"


@pytest.mark.parametrize(
    "moves",
    [
        ["discard:Clara"],
        ["play:Malus", "look:1", "take:Simian", "discard:Clara"],
        ["play:Rex", "rob:1", "discard:Clara"],
        ["play:Rainbow", "swap:Clara", "refill"],
        ["play:Sand Troll", "discard:Clara", "discard:Rex"],
        ["play:Fairy"],
    ],
)
def test_line_04_every_turn_ends_with_five_cards(moves):
    mine = ["Malus", "Rex", "Rainbow", "Sand Troll", "Fairy"]
    game = play(table(mine, ["Simian"], top=["Clara"], powers=POWERS), "draw:pile", *moves)
    assert (game.to_move, sizes(game)[0]) == ((1,), 5)


def test_line_05_a_discarded_rodent_passes_cards_from_the_left():
    game = table(["Zena"] * 4 + ["Halo"], ("Clara",), ("Simian",), top=["Rodent"], discards=[])
    play(game, "draw:pile", "discard:Rodent")
    assert hand(game, 0)[-1] == "Clara"
    assert hand(game, 1) == ["Simian"]
    assert hand(game, 2) in (["Zena"], ["Halo"])


def test_line_05_the_rodents_picks_are_fair_and_independent():
    box, mine = RULES.box(2), ["Zena", "Halo", "Fairy", "Rex", "Malus"]
    start, picks = box.start(1), Counter()
    start.players[0].hand, start.players[1].hand = [*mine, "Rodent"], HEROES[:]
    start.step = "play"
    for seed in range(1500):
        state = box.copy(start)
        state.chance = Chance(seed)
        RULES.apply(state, RULES.actions(state, 0)[-1])
        picks[state.players[0].hand[-1], state.players[1].hand[-1]] += 1
    assert len(picks) == 15
    assert all(65 < count < 135 for count in picks.values())


def test_line_06_malus_sees_a_hand_and_takes_any_card_and_the_victim_draws_two():
    theirs = ["Simian", "Clara", "Halo", "Halo", "Rex"]
    game = play(table(["Malus"], theirs, []), "draw:pile", "play:Malus")
    assert offered(game) == ["look:1", "look:2"]
    play(game, "look:1")
    assert game.view(0)["known"][1] == sorted(theirs)
    assert offered(game) == ["take:Clara", "take:Halo", "take:Rex", "take:Simian"]
    play(game, "take:Clara", "discard:Zena", "draw:pile")
    assert "Clara" in hand(game, 0)
    assert offered(game) == ["draw:pile", "draw:discard"]
    assert sizes(play(game, "draw:pile"))[1] == 6


def test_line_07_rex_fetches_any_discard_then_one_more_is_discarded():
    game = table(["Rex", "Halo"], [], discards=["Clara", "Fairy", "Clara", "Zena"])
    play(game, "draw:pile", "play:Rex", "fetch:Clara")
    assert ("Clara" in hand(game, 0), game.to_move) == (True, (0,))
    assert discards(play(game, "discard:Halo")) == ["Clara", "Fairy", "Zena", "Rex", "Halo"]


def test_line_07_rex_robs_a_random_card():
    loot = set()
    for seed in range(12):
        game = table(["Rex"], [], ("Clara", "Simian"), seed=seed)
        loot.add(hand(play(game, "draw:pile", "play:Rex", "rob:2"), 0)[-1])
        assert sizes(game) == [6, 5, 1]
    assert loot == {"Clara", "Simian"}


def test_line_08_rainbow_swaps_any_number_and_lands_last():
    game = table(["Rainbow", "Halo", "Fairy"], [], top=["Rex", "Clara", "Simian"])
    play(game, "draw:pile", "play:Rainbow", "swap:Halo", "swap:Fairy", "refill")
    assert hand(game, 0)[-2:] == ["Clara", "Simian"]
    assert (discards(game), game.to_move) == (["Zena", "Halo", "Fairy", "Rainbow"], (1,))


def test_line_08_rainbow_may_swap_nothing_or_everything():
    game = play(table(["Rainbow"], []), "draw:pile", "play:Rainbow")
    kept = hand(game, 0)
    assert hand(play(game.copy(), "refill"), 0) == kept
    assert offered(play(game, *(f"swap:{card}" for card in kept))) == ["refill"]
    assert sizes(play(game, "refill")) == [5, 5]


def test_line_09_the_stone_is_never_played_but_can_be_stolen():
    game = play(table([STONE], ["Malus"]), "draw:pile")
    assert refused(game, f"play:{STONE}") == "stone"
    play(game, "discard:Zena", "draw:pile", "play:Malus", "look:0", f"take:{STONE}")
    assert STONE in hand(game, 1)


@pytest.mark.parametrize(
    ("setting", "moves"),
    [
        ({"top": ["Simian"]}, ["draw:pile"]),
        ({"discards": ["Simian"]}, ["draw:discard"]),
        ({"discards": ["Simian", "Zena"]}, ["draw:pile", "play:Rex", "fetch:Simian"]),
        ({"top": ["Zena", "Simian"]}, ["draw:pile", "play:Rainbow", "swap:Zena", "refill"]),
    ],
)
def test_line_10_the_set_wins_at_once(setting, moves):
    game = play(table([STONE, "Charles", "Clara", "Rex", "Rainbow"], [], **setting), *moves)
    assert (game.over, game.winners) == (True, (0,))
    assert "Gömda dalen är räddad!" in str(game.log[-1])


def test_line_10_nobody_wins_out_of_turn_or_before_drawing():
    game = play(table([], [STONE, *HEROES]), "draw:pile", "discard:Zena")
    assert not game.over
    assert play(game, "draw:pile").winners == (1,)


def test_line_10_three_of_one_hero_are_not_enough():
    assert not play(table([STONE, "Clara", "Clara", "Clara", "Simian"], []), "draw:pile").over


def test_line_11_the_discards_but_the_top_one_become_the_new_pile():
    game = table([STONE], [], pile=[], discards=["Clara"])
    under = discards(game)[:-1]
    play(game, "draw:pile")
    assert discards(game) == ["Clara"]
    new_pile = [*game.state.draw_pile, hand(game, 0)[-1]]
    assert sorted(new_pile) == sorted(under)
    assert new_pile != under


@pytest.mark.parametrize("power", POWERS)
def test_line_12_each_power_has_its_own_switch(power):
    game = play(
        table(["Fairy", "Sand Troll", "Halo"], [], powers=[power], top=["Zena"]), "draw:pile"
    )
    card = power.replace("-", " ").title()
    assert [move for move in offered(game) if move.startswith("play")] == [f"play:{card}"]


def test_line_12_the_sand_troll_draws_two():
    game = table(["Sand Troll"], [], top=["Rex", "Clara", "Simian"], powers=POWERS)
    assert hand(play(game, "draw:pile", "play:Sand Troll"), 0)[-2:] == ["Clara", "Simian"]


@pytest.mark.parametrize(("seats", "then"), [(2, [0, 1]), (3, [2, 0, 1])])
def test_line_12_halo_makes_the_left_player_miss_one_turn(seats, then):
    game = table(["Halo"], *[[]] * (seats - 1), top=["Rex", *HEROES], powers=POWERS)
    play(game, "draw:pile", "play:Halo")
    assert str(game.log[-1]) == "Bo misses a turn."
    for seat, card in zip(then, HEROES, strict=False):
        assert game.to_move == (seat,)
        play(game, "draw:pile", f"discard:{card}")


def test_line_13_two_to_six_players_and_seat_0_starts():
    assert [sa.new_game("gomda-dalen", seats).to_move for seats in range(2, 7)] == [(0,)] * 5
    for seats in (1, 7):
        with pytest.raises(sa.SetupError, match="2 to 6"):
            sa.new_game("gomda-dalen", seats)


def test_line_14_the_stone_is_never_discarded_or_swapped():
    game = play(table([STONE, "Rainbow"], []), "draw:pile")
    assert refused(game, f"discard:{STONE}") == "stone"
    assert refused(play(game, "play:Rainbow"), f"swap:{STONE}") == "stone"


def test_line_14_a_stone_turned_up_is_shuffled_back():
    box = RULES.box(2)
    reshuffled = [state for seed in range(300) if (state := box.start(seed)).chance.used > 1]
    assert reshuffled
    assert all(STONE in state.draw_pile for state in reshuffled)


def test_line_15_a_special_card_may_be_discarded_unused():
    game = play(table(["Malus"], []), "draw:pile", "discard:Malus")
    assert (game.to_move, sizes(game), kinds(game)) == ((1,), [5, 5], ["draw", "discard"])


def test_line_15_a_card_whose_power_is_on_counts_as_special():
    assert "draw:discard" in offered(table([], [], discards=["Halo"]))
    assert "draw:discard" not in offered(table([], [], discards=["Halo"], powers=["halo"]))


def test_line_16_a_short_player_draws_to_six_choosing_each_source():
    game = table(("Halo",) * 3, [], discards=["Rex", "Clara", "Simian"], top=["Fairy"])
    play(game, "draw:discard", "draw:pile")
    assert refused(game, "discard:Halo") == "turns"
    assert hand(play(game, "draw:discard"), 0)[3:] == ["Simian", "Fairy", "Clara"]
    assert "discard:Halo" in offered(game)


def test_line_17_the_special_card_lands_before_the_discards():
    game = table(["Sand Troll"], [], top=["Rex", "Clara", "Simian"], powers=POWERS)
    play(game, "draw:pile", "play:Sand Troll", "discard:Clara", "discard:Simian")
    assert discards(game) == ["Zena", "Sand Troll", "Clara", "Simian"]


def test_line_17_a_win_comes_before_the_discard():
    game = table([*HEROES, "Malus"], [STONE])
    play(game, "draw:pile", "play:Malus", "look:1", f"take:{STONE}")
    assert (game.winners, sizes(game)[0], discards(game)[-1]) == ((0,), 6, "Malus")


def test_line_18_rex_fetches_special_cards_but_not_itself():
    game = play(table(["Rex"], [], (), discards=["Malus"]), "draw:pile", "play:Rex")
    assert offered(game) == ["rob:1", "fetch:Malus"]
    assert refused(game, "fetch:Rex") == refused(game, "rob:2") == "rex"
    other_rex = play(table(["Rex"], [], discards=["Rex"]), "draw:pile", "play:Rex")
    assert "fetch:Rex" in offered(other_rex)


def test_line_18_with_nothing_to_take_malus_and_rex_cannot_be_played():
    game = play(table(["Malus", "Rex"], ()), "draw:discard")
    assert (refused(game, "play:Malus"), refused(game, "play:Rex")) == ("malus", "rex")


def test_line_19_rodents_act_once_as_the_last_step_however_discarded():
    game = table(["Rainbow", "Rodent", "Rodent"], [])
    play(game, "draw:pile", "play:Rainbow", "swap:Rodent", "swap:Rodent")
    assert "rodent" not in kinds(game)
    assert kinds(play(game, "refill"))[-6:] == ["draw", "draw", "spent", "rodent", "steal", "steal"]
    game = play(table(["Rex", "Rodent"], []), "draw:pile", "play:Rex", "rob:1", "discard:Rodent")
    assert kinds(game).count("rodent") == 1


def test_line_19_a_rodent_turned_up_does_nothing():
    seed = next(seed for seed in range(99) if RULES.box(2).start(seed).discard_pile == ["Rodent"])
    game = play(sa.new_game("gomda-dalen", 2, seed=seed), "draw:pile")
    game.play(next(m for m in game.actions() if m.verb == "discard" and m.args != ("Rodent",)))
    assert "steal" not in kinds(game)


def test_line_19_all_cards_are_picked_before_any_is_passed():
    for seed in range(8):
        game = table(["Rodent"], ("Clara",), ("Simian",), seed=seed)
        play(game, "draw:pile", "discard:Rodent")
        assert (hand(game, 0)[-1], hand(game, 1)) == ("Clara", ["Simian"])


def test_line_19_an_empty_hand_gives_nothing_and_the_player_draws_back_to_five():
    game = play(table(["Rodent"], (), top=["Rex", "Clara"]), "draw:pile", "discard:Rodent")
    assert (sizes(game), hand(game, 0)[-1]) == ([5, 1], "Clara")


def test_line_19_a_set_completed_by_the_rodent_wins_at_the_next_draw():
    deals = (table(HEROES, (STONE,), top=["Rodent"], seed=seed) for seed in range(30))
    games = (play(game, "draw:pile", "discard:Rodent") for game in deals)
    game = next(game for game in games if {STONE, *HEROES} <= set(hand(game, 0)))
    assert not game.over
    play(game, *["draw:pile"] * 5, "discard:Zena", "draw:pile")
    assert game.winners == (0,)


@pytest.mark.parametrize(("third", "holders", "words"), [([STONE], [2], "Cy"), ([], [], "nobody")])
def test_line_20_the_fairy_tells_everyone_the_truth(third, holders, words):
    game = play(table(["Fairy"], [], third, powers=["fairy"]), "draw:pile", "play:Fairy")
    answer = next(event for event in game.log if event.kind == "answer")
    assert answer.data["holders"] == holders
    assert str(answer).endswith(f"{words}.")
    assert [game.view(seat)["known"][2] for seat in (0, 1, None)] == [third] * 3


def test_line_21_nothing_forces_the_game_to_end():
    state = next(s for s in map(RULES.box(2).start, range(99)) if s.discard_pile == ["Zena"])
    for _ in range(RULES.move_limit):
        for wanted in ("draw:discard", "discard:Zena"):
            RULES.apply(state, next(m for m in RULES.actions(state, state.turn) if m.id == wanted))
    assert (RULES.to_move(state), RULES.winners(state)) == ((0,), ())
