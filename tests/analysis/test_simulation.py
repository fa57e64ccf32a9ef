import pandas as pd
import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of

VALLEY = "gomda-dalen"


def simulate(*args, **keywords):
    return sa.simulate(*args, **{"seed": 1, "workers": 1, **keywords})


def longest_label(view, actions, rng):
    return max(actions, key=lambda action: (len(action.label), rng.random()))


def moves_of(game):
    return [step.action for step in referee_of(game).history]


def test_the_frame_has_a_row_a_game_and_the_summary_counts_it():
    results = simulate(VALLEY, ["basic", "random"], 40)
    frame, summary = results.frame, results.summary()
    assert list(frame)[:6] == ["seed", "moves", "finished", "win_0", "win_1", "turns"]
    assert len(results) == frame.seed.nunique() == 40
    assert (frame.win_0 != frame.win_1).all()
    assert list(summary.index) == ["seat 0: basic", "seat 1: random"]
    assert list(summary.wins) == [frame.win_0.sum(), frame.win_1.sum()]
    assert summary.low.iloc[0] > 0.5 > summary.high.iloc[1]
    assert results.averages().loc["moves", "mean"] == pytest.approx(frame.moves.mean())


def test_a_seed_fixes_the_games_and_more_games_begin_with_the_same():
    unseeded = simulate(VALLEY, games=5, seed=None)
    longer = simulate(VALLEY, games=9, seed=unseeded.seed)
    pd.testing.assert_frame_equal(longer.frame.head(5), unseeded.frame)
    assert set(simulate(VALLEY, games=5, seed=unseeded.seed + 1).frame.seed).isdisjoint(
        longer.frame.seed
    )


@pytest.mark.parametrize("name", sa.games())
@pytest.mark.parametrize("first", ["basic", "random", longest_label])
def test_a_rows_seed_gives_the_same_game_at_a_live_table(name, first):
    results = simulate(name, [first, "basic"], 1)
    row = results.frame.iloc[0]
    live = sa.new_game(name, [sa.bot(first), sa.bot("basic")], seed=row.seed)
    referee = referee_of(live)
    assert (referee.now, live.over) == (row.moves, row.finished)
    assert live.winners == tuple(seat for seat in (0, 1) if row[f"win_{seat}"])
    assert dict(referee.rules.measures(referee.state)).items() <= row.to_dict().items()


def test_a_users_bot_sees_what_it_sees_at_a_live_table():
    seen = []

    def spy(view, actions, rng):
        seen.append((view, actions, rng.random()))
        return rng.choice(actions).id

    seed = simulate(VALLEY, ["basic", spy, "basic"], 1).frame.seed[0]
    simulated, seen[:] = seen[:], []
    sa.new_game(VALLEY, [sa.bot(), spy, sa.bot()], seed=seed)
    assert simulated == seen
    assert seen and all(action.label for _, actions, _ in seen for action in actions)


def test_a_replay_can_be_stepped_through():
    results = simulate(VALLEY, games=4)
    game = results.replay(3)
    assert results.frame[f"win_{game.winners[0]}"][3]
    for _ in range(results.frame.moves[3]):
        game.undo()
    assert game.view(0)["turns"] == 0 and not game.over
    game.redo()
    assert game.view(0)["step"] == "play"


def test_a_bot_with_luck_of_its_own_is_found_out_on_replay():
    luck = iter(range(10**9))
    results = simulate(VALLEY, lambda view, actions, rng: actions[next(luck) % len(actions)], 2)
    with pytest.raises(sa.BotError, match="luck from `rng`"):
        results.replay(0)


def test_rotation_seats_each_bot_everywhere_and_follows_its_wins():
    results = simulate(VALLEY, ["basic", "random", "random"], 30, rotate=True)
    assert list(results.frame.rotation[:4]) == [0, 1, 2, 0]
    for row in range(3):
        game = results.replay(row)
        assert referee_of(game).players[row].bot.kind == "basic"
        assert results.wins(0)[row] == (game.winners == (row,))
    assert results.summary().wins.iloc[0] > 20 > results.frame.win_0.sum()


def test_unfinished_games_are_counted_and_shown():
    results = simulate(VALLEY, games=20, move_limit=40)
    stopped = results.frame[~results.frame.finished]
    assert 0 < len(stopped) == results.unfinished < 20
    assert (stopped.moves == 40).all() and not stopped.filter(like="win_").any(axis=None)
    assert results.summary().wins.sum() == 20 - len(stopped)
    for display in (repr(results), results._repr_html_()):
        assert f"{len(stopped)} of 20 games unfinished" in display
    assert not results.replay(stopped.index[0]).over


def test_changing_the_frame_leaves_the_results_alone():
    results = simulate(VALLEY, games=6)
    before = repr(results), moves_of(results.replay(0))
    results.frame["seed"] = 0
    results.frame["win_0"] = True
    assert (repr(results), moves_of(results.replay(0))) == before


@pytest.mark.parametrize(
    ("blunder", "words"),
    [(lambda: 1 / 0, "raised ZeroDivisionError"), (lambda: "draw:all", "was not offered")],
)
def test_a_failing_bot_names_the_seed_and_move_that_reproduce_it(blunder, words):
    def clumsy(view, actions, rng):
        return blunder() if view["turns"] > 3 else actions[0]

    with pytest.raises(sa.BotError, match=words) as simulated:
        simulate(VALLEY, [clumsy, "basic"], 5)
    where = str(simulated.value).split(", ")[1]
    with pytest.raises(sa.BotError, match=where):
        sa.new_game(VALLEY, [clumsy, sa.bot()], seed=int(where.split()[-1]))
    assert where.startswith("at move ") and "clumsy" in str(simulated.value)


@pytest.mark.parametrize("name", sa.games())
@pytest.mark.parametrize("known_to", [None, "spectator", "all"])
def test_every_game_can_be_played_on_from_the_middle(name, known_to):
    game = sa.new_game(name, 2, seed=2)
    for _ in range(9):
        game.play(game.hint().action)
    results = simulate(game, games=1, known_to=known_to)
    replay = results.replay(0)
    assert replay.over and results.unfinished == 0
    referee_of(replay).go_to(0)
    replay.check()
    assert replay.to_move == game.to_move


class TestFromALivePosition:
    @pytest.fixture
    def game(self):
        """Bo holds all but Simian, who is his next draw, and Ada cannot know it."""
        game = sa.new_game(VALLEY, ["Ada", "Bo"], seed=3)
        game.state.players[0].hand = ["Zena", "Zena", "Halo", "Halo", "Fairy"]
        game.state.players[1].hand = ["Charles", "Clara", "Magic Stone", "Fairy", "Fairy"]
        pile = list(game.state.draw_pile)
        for card in ("Simian", "Green Zebra"):
            pile.append(pile.pop(pile.index(card)))
        game.state.draw_pile = pile
        return game

    def test_only_what_a_seat_knows_is_kept(self, game):
        def bo(known_to):
            return simulate(game, games=60, known_to=known_to).frame.win_1.mean()

        assert bo("all") == 1
        assert bo(None) == bo(0) < bo(1) < 1

    def test_the_game_is_untouched_and_a_replay_starts_from_it(self, game):
        before = game.view(0), len(game.log)
        results = simulate(game, games=3)
        replay = results.replay(2)
        referee_of(replay).go_to(0)
        assert replay.view(0) == before[0] and replay.names == ("Ada", "Bo")
        assert (game.view(0), len(game.log)) == before
        assert "all that Ada cannot know" in repr(results)

    @pytest.mark.parametrize(
        ("keywords", "words"),
        [
            ({"hand_size": 4}, "leave out hand_size"),
            ({"rotate": True}, "leave out rotate"),
            ({"players": 3}, "has 2 seats"),
            ({"known_to": "me"}, '"spectator" or "all"'),
        ],
    )
    def test_what_does_not_fit_it_is_refused(self, game, keywords, words):
        with pytest.raises(sa.SetupError, match=words):
            simulate(game, **keywords)


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"games": 0}, "games must be a whole number"),
        ({"players": ["basic", "basci"]}, "did you mean 'basic'"),
        ({"players": ["basic"]}, "takes 2 to 6 players"),
        ({"players": 2.5}, "players must be a number"),
        ({"hand_sise": 4}, "did you mean 'hand_size'"),
        ({"workers": 0}, "workers must be"),
        ({"workers": None, "executor": "dask"}, "Dask Client"),
        ({"executor": "dask"}, "not both"),
        ({"progress": "yes"}, "progress must be"),
        ({"known_to": 0}, "game under way"),
    ],
)
def test_bad_arguments_name_the_remedy(keywords, words):
    with pytest.raises(sa.SetupError, match=words):
        simulate(VALLEY, **keywords)
