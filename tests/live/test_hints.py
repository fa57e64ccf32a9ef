import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.hints import hint_search
from stoneage_nb.live.jobs import Run
from tests.bots.positions import GAMES, choices, game_at, offered, scrambled
from tests.games.gomda_dalen.positions import STONE, play, table
from tests.live.looping import Pickling

QUICK = sa.bot("strong", playouts=30)


@pytest.mark.parametrize("name", GAMES)
def test_a_strong_hint_ranks_every_move_from_the_seats_knowledge_and_changes_nothing(name):
    for number, state in enumerate(choices(name, 6)):
        game, seat = game_at(state), offered(state)[0].seat
        hint = game.hint(seat, bot=QUICK)
        assert {one.action for one in hint.ranking} == set(game.actions(seat))
        assert hint.action in game.actions(seat) and hint.reason.endswith(".")
        chances = [one.chance for one in hint.ranking]
        assert chances == sorted(chances, reverse=True)
        assert all(0 <= one.low <= one.chance <= one.high <= 1 for one in hint.ranking)
        assert state.box.freeze(referee_of(game).state) == state.box.freeze(state)
        assert game_at(scrambled(state, seat, number)).hint(seat, bot=QUICK) == hint


def test_a_move_that_wins_is_first_at_100_percent():
    game = table(["Charles", "Clara", STONE, "Rex"], [], top=["Zena"], discards=["Simian", "Zena"])
    hint = play(game, "draw:pile", "play:Rex").hint(bot=QUICK)
    best, *others = hint.ranking
    assert (hint.action.id, best.action.id, best.chance) == ("fetch:Simian", "fetch:Simian", 1)
    assert all(one.chance < 1 for one in others)
    assert repr(hint).splitlines()[1].startswith("100% (")


def test_more_playouts_narrow_the_intervals():
    game = sa.new_game("gomda-dalen", 2, seed=7)
    few, many = (game.hint(bot=sa.bot("strong", playouts=n)).ranking[0] for n in (20, 800))
    assert many.high - many.low < (few.high - few.low) / 3


def test_a_hint_says_when_it_departs_from_the_rule_of_thumb():
    departures = 0
    for state in choices("jaeger-spaeher", 12):
        game = game_at(state)
        usual, hint = game.hint().action, game.hint(bot=QUICK)
        assert ("rule of thumb" in hint.reason) == (hint.action != usual)
        departures += hint.action != usual
    assert departures


@pytest.mark.parametrize("name", GAMES)
def test_a_hint_can_be_worked_out_in_another_process(name):
    question = hint_search(referee_of(sa.new_game(name, 2, seed=1)), 0, 20)
    assert Run(Pickling()).complete(question.answer) == Run().complete(question.answer)


@pytest.mark.parametrize("adviser", ["random", lambda view, actions, rng: actions[0]])
def test_other_bots_give_no_hints(adviser):
    with pytest.raises(sa.SetupError, match='"basic" or "strong"'):
        sa.new_game("gomda-dalen", seed=1).hint(bot=adviser)
