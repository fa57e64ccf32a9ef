"""Values out of arrays and frames are ordinary in every public argument."""

import numpy as np
import pandas as pd
import pytest

import stoneage_nb as sa
from stoneage_nb.pettingzoo import env

GAME = "gomda-dalen"


def saved(game, folder):
    game.save(np.str_(folder / "game.json"))
    return (folder / "game.json").read_bytes()


def test_a_game_is_the_same_as_from_plain_values(tmp_path):
    row = pd.DataFrame({"seed": [12], "hand_size": [4], "rate": [0.5]}).iloc[0]
    bot = sa.bot(np.str_("strong"), name=np.str_("Bo"), playouts=np.float32(4))
    game = sa.new_game(
        np.str_(GAME),
        pd.Series(["Ada", bot]),
        seed=row["seed"],
        hand_size=row["hand_size"],
        powers=pd.Index(["halo", "fairy"]),
    )
    players = ["Ada", sa.bot("strong", name="Bo", playouts=4)]
    same = sa.new_game(GAME, players, seed=12, hand_size=4, powers=["fairy", "halo"])
    game.play(np.array([action.id for action in game.actions(0.0)])[0])
    same.play(same.actions()[0])
    assert saved(game, tmp_path) == saved(same, tmp_path)
    assert (game.view(1.0), game.odds(np.int8(1))) == (same.view(1), same.odds(1))
    assert sa.load(tmp_path / "game.json", np.array(["A", "B"])).names == ("A", "B")


def test_a_whole_float_is_a_number_of_players_and_a_choice():
    assert sa.new_game("paleo", 2.0, level=2.0, seed=1).view() == (
        sa.new_game("paleo", 2, level=2, seed=1).view()
    )
    with pytest.raises(sa.SetupError, match="no level choice"):
        sa.new_game("paleo", level=-2.0)


def test_experiments_are_the_same_as_from_plain_values():
    bots, flags = ["basic", "random"], {"rotate": np.True_, "progress": np.False_, "workers": 1.0}
    results = sa.simulate(GAME, np.array(bots), 4.0, seed=3.0, move_limit=900.0, **flags)
    assert results.frame.equals(sa.simulate(GAME, bots, 4, seed=3, rotate=True).frame)
    row = results.frame[["seed", "moves"]].astype(float).iloc[2]
    assert results.replay(2.0).seed == sa.new_game(GAME, seed=row["seed"]).seed
    comparison = sa.compare(results, results, player=1.0, names=pd.Index(["x", "y"]))
    assert "“x” minus “y”" in repr(comparison) and "of player 1:" in repr(comparison)

    sweep = sa.sweep(GAME, np.array(["Malus", "count"]), np.linspace(1, 2, 2), 2.0, games=2)
    assert repr(sweep.values) == "[1, 2]" and len(sweep[np.float64(2)]) == 2
    assert "Win rate of seat 1," in sweep.chart(player=1.0)
    assert sa.balance(GAME, games=2, worth=np.False_).cards["worth"].isna().all()
    assert sa.restricted(cards=pd.Index(["Malus"])) == sa.restricted(cards=["Malus"])
    assert "Player 2 cannot" in repr(sa.simulate(sa.new_game(GAME, 2), games=1, known_to=1.0))


def test_teaching_and_packs_take_them_too():
    game = sa.new_game(GAME, 2, seed=1)
    ids = np.array([game.actions()[0].id])
    step = sa.Step("Draw", game, task="Draw.", solution=ids, spare_moves=1.0)
    assert repr((step.solution, step.spare_moves)) == repr((ids.tolist(), 1))
    assert sa.tutorial(pd.Series([step])).page is step
    assert sa.lesson(np.float64(2)).number == 2
    pack = sa.cards(GAME)
    assert pack.replace(np.str_("Malus"), count=np.float32(6))["Malus"].count == 6
    assert pd.NA not in pack


def test_an_environment_takes_them_too():
    table = env(GAME, 2.0, render_mode=np.str_("ansi"))
    table.reset(seed=1.0)
    table.step(np.flatnonzero(table.last()[0]["action_mask"])[:1].astype(np.float32))
    assert "draws" in table.render()


USES = {
    "seed": lambda value: sa.new_game(GAME, seed=value),
    "players": lambda value: sa.new_game(GAME, value),
    "a player": lambda value: sa.new_game(GAME, ["Ada", value]),
    "a number": lambda value: sa.new_game(GAME, hand_size=value),
    "a choice": lambda value: sa.new_game("paleo", level=value),
    "choices": lambda value: sa.new_game(GAME, powers=value),
    "seat": lambda value: sa.new_game(GAME, 2).view(value),
    "name": lambda value: sa.bot(name=value),
    "bots": lambda value: sa.simulate(GAME, value),
    "games": lambda value: sa.simulate(GAME, games=value),
    "rotate": lambda value: sa.simulate(GAME, rotate=value),
    "known_to": lambda value: sa.simulate(sa.new_game(GAME, 2), known_to=value),
    "a card's text": lambda value: sa.cards(GAME).replace("Malus", picture=value),
}


@pytest.mark.parametrize("use", USES)
def test_a_missing_value_is_named_as_such(use):
    for missing in (np.nan, np.float32("nan"), pd.NA):
        with pytest.raises(sa.SetupError, match="missing value"):
            USES[use](missing)


def test_a_seed_that_a_float_has_rounded_is_refused():
    row = pd.DataFrame({"seed": [2**60 + 1], "rate": [0.5]}).iloc[0]
    for seed in (row["seed"], np.float32(123_456_789)):
        with pytest.raises(sa.SetupError, match="lost its last digits"):
            sa.new_game(GAME, seed=seed)
    with pytest.raises(sa.SetupError, match="a huge number"):
        sa.new_game(GAME, seed=10**5000)


@pytest.mark.parametrize(
    "returned", [np.zeros(3), np.array(["draw:pile"]), pd.Series([1, 2]), pd.NA, pd.DataFrame([1])]
)
@pytest.mark.parametrize("seated", [sa.bot, lambda bot: sa.restricted(bot, cards="Malus")])
def test_a_bot_that_returns_an_array_gets_a_bot_error(returned, seated):
    bot = seated(lambda view, actions, rng: returned)
    with pytest.raises(sa.BotError, match="return one of `actions`"):
        sa.new_game(GAME, [bot, "Ada"])
    with pytest.raises(sa.BotError, match="return one of `actions`"):
        sa.simulate(GAME, bot, games=1)


def test_a_bot_may_pick_its_id_from_an_array():
    def bot(view, actions, rng):
        return np.array([action.id for action in actions])[0]

    assert sa.new_game(GAME, [bot, "Ada"], seed=1).to_move == (1,)
