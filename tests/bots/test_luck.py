from stoneage_nb.bots.luck import MoveLuck, QuickRandom, move_seed


def test_a_simulations_luck_is_that_of_each_move_at_a_table():
    luck = MoveLuck()
    for game_seed in (5, 6):
        luck.begin(game_seed)
        for move in (0, 1, 7):
            luck.move, fresh = move, QuickRandom(move_seed(game_seed, move))
            assert luck.getstate() == fresh.getstate()
            assert [luck.random(), luck.getrandbits(90)] == [fresh.random(), fresh.getrandbits(90)]
            assert luck.getstate() == fresh.getstate()
    luck.move = 8
    luck.seed(3)
    assert luck.random() == QuickRandom(3).random()
