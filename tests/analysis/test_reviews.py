import pytest

import stoneage_nb as sa
from stoneage_nb.analysis.reviews import review_job
from stoneage_nb.games.paleo import RULES as paleo
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.jobs import Run
from tests.bots.positions import GAMES
from tests.games.gomda_dalen.positions import STONE, play, table
from tests.games.jaeger_spaeher import positions as tribes
from tests.live.looping import Pickling


@pytest.mark.parametrize("name", GAMES)
def test_a_review_follows_the_win_chance_to_the_result(name):
    game = sa.new_game(name, [sa.bot("random", name="<b>Ada"), sa.bot()], seed=3)
    review, steps = sa.review(game), referee_of(game).history
    moves = list(review.chances)
    assert (moves[0], moves[-1]) == (0, len(steps) - 1) and moves == sorted(moves)
    assert [chance > 0 for chance in review.chances[moves[-1]]] == [
        seat in game.winners for seat in (0, 1)
    ]
    assert 1 <= len(review.moments) <= 5
    page = review._repr_html_()
    assert "<svg" in page and "<b>Ada" not in page
    for one in review.moments:
        assert (one.seat, one.action.id) == (steps[one.move].seat, steps[one.move].action)
        assert one.after == review.chances[one.move][one.seat]
        assert abs(one.after - one.before) >= 0.02
        assert one.luck + one.choice == pytest.approx(one.after - one.before)
        assert one.better is None or (one.choice < 0 and one.after < one.before)
        assert one.seat == 0 or one.choice == 0  # Seat 1 is the bot that the chances assume.
        assert f"Move {one.move}:" in page and one.verdict in repr(review)


@pytest.mark.parametrize(
    ("name", "verbs"),
    [
        ("gomda-dalen", {"discard", "look", "take", "swap"}),
        ("jaeger-spaeher", {"recall", "sunset", "place", "take"}),
    ],
)
def test_a_hinted_move_without_luck_changes_nothing(name, verbs):
    game, quiet = sa.new_game(name, 2, seed=1), []
    while not game.over and game.move < 90:
        action, luck = game.hint().action, referee_of(game).state.chance.used
        game.play(action)
        if action.verb in verbs and luck == referee_of(game).state.chance.used:
            quiet.append(game.move)
    review = sa.review(game)
    assert len(quiet) > 5 and len(set(review.chances.values())) > 3
    assert [move for move in quiet if review.chances[move] != review.chances[move - 1]] == []
    assert all(one.choice == 0 and "luck" in one.verdict for one in review.moments)


def test_a_win_that_nothing_can_stop_counts_from_the_move_that_made_it_sure():
    game = table(["Charles", "Clara", STONE, "Rex"], ["Malus"], discards=["Simian", "Zena"])
    review = sa.review(play(game, "draw:pile", "play:Rex", "fetch:Simian"))
    assert [review.chances[move][0] for move in (1, 2, 3)] == [1, 1, 1]


def test_it_tells_of_a_theft_of_the_stone_that_changed_no_chance_and_of_the_end():
    game = table(["Charles", "Clara", "Simian", "Malus"], [STONE], top=["Zena"])
    review = sa.review(play(game, "draw:pile", "play:Malus", "look:1", f"take:{STONE}"))
    assert f"Move 4. {game.names[0]} takes Magic Stone from {game.names[1]}." in repr(review)
    game = table(["Charles", "Malus"], [STONE], top=["Zena"])
    review = sa.review(play(game, "draw:pile", "play:Malus", "look:1", f"take:{STONE}"))
    assert review.chances[3] == review.chances[4] and "takes Magic Stone" in review._repr_html_()


def test_it_tells_of_big_items_the_lead_changing_members_lost_and_the_target_reached():
    places = {"Scree": [0, 0, 0], "Windfall": [0, 0]}
    game = tribes.table(places=places, items=["Cairn", "Spear"], hunger=0, score=20)
    game.state.players[1].score, game.state.players[1].hunger = 22, 7
    game.state.turn = 1
    tribes.play(game, "play:Offspring")
    tribes.play(game, "recall", *(f"take:Scree:{field}" for field in (0, 2, 3)), "build:Cairn")
    tribes.play(game, "take:Windfall:0", "take:Windfall:1", "build:Spear", "done")
    told = repr(sa.review(game))
    for story in (
        "Bo loses a member from the camp to hunger.",
        "Ada builds Cairn.",
        "Ada has reached 24",
        "Ada takes the lead, 24 to 22.",
    ):
        assert story in told
    assert "builds Spear" not in told


def test_it_names_the_card_that_gave_each_victory_token():
    game = sa.new_game("paleo", [sa.bot(), sa.bot()], seed=3)
    told = repr(sa.review(game))
    assert (
        "Far Ridge: the cave painting grows (3 of 5)" in told
        and "The cave painting grows" not in told
    )


def blunder():
    game = table(["Charles", "Clara", STONE, "Rex"], ["Malus"], discards=["Simian", "Zena"])
    return play(game, "draw:pile", "play:Rex", "fetch:Zena")


def test_it_points_to_a_missed_win_and_names_the_better_move():
    missed = next(one for one in sa.review(blunder()).moments if one.action.id == "fetch:Zena")
    assert (missed.move, missed.before, missed.better.id) == (3, 1, "fetch:Simian")
    assert missed.after < 0.9 and "Simian" in missed.verdict
    assert (missed.luck, missed.choice) == (0, missed.after - 1) and "choice" in missed.verdict


def test_a_slip_that_costs_only_rounds_later_is_not_excused_in_a_game_without_hands():
    box = paleo.box(2)

    def careless(view, actions, rng):
        ignoring = [move for move in actions if move.verb == "ignore"]
        slips = ignoring and rng.random() < 0.15
        return ignoring[0] if slips else paleo.basic(box, view, actions, rng)

    review = sa.review(sa.new_game("paleo", [careless, sa.bot()], seed=6))
    slips = [one for one in review.moments if one.choice < -0.1]
    assert slips and all(one.better for one in slips)


def test_a_jump_that_comes_from_looking_further_ahead_is_said_to():
    game = sa.new_game("paleo", ["Ada"], seed=5, level=1)
    while not game.over:
        game.play(game.hint().action)
    review = sa.review(game)
    chance = [row[0] for row in review.chances.values()]
    steepest = max(range(1, len(chance)), key=lambda move: abs(chance[move] - chance[move - 1]))
    assert steepest not in [moment.move for moment in review.moments]
    assert f"Move {steepest}. The estimate looks further ahead from here" in repr(review)
    assert repr(review).count("looks further ahead") == 1


def test_a_lucky_draw_counts_when_it_is_made_and_is_no_mistake():
    hand = ["Charles", "Clara", "Simian", "Rainbow"]
    game = table(hand, [], top=["Zena", STONE])
    review = sa.review(play(game, "draw:pile", "play:Rainbow", "swap:Zena", "refill"))
    assert game.winners == (0,) and all(review.chances[move][0] < 0.9 for move in range(4))
    assert (review.moments[-1].move, review.moments[-1].after) == (4, 1)
    assert review.moments[-1].luck > 0.1 and review.moments[-1].better is None


def test_an_edit_is_no_move_and_undone_moves_are_left_out():
    game = sa.new_game("gomda-dalen", 2, seed=7)
    assert (list(sa.review(game).chances), sa.review(game).moments) == ([0], [])
    game.state.players[0].hand = ["Charles", "Clara", "Simian", STONE, "Zena"]
    game.play("draw:pile")
    game.undo()
    review = sa.review(game)
    assert review.chances[1][0] > review.chances[0][0] and list(review.chances) == [0, 1]
    assert "No single move changed much." in repr(review)


def test_it_is_the_same_in_another_process_and_after_a_save(tmp_path):
    game = blunder()
    game.save(tmp_path / "game.json")
    elsewhere = Run(Pickling()).complete(review_job(referee_of(game)))
    assert sa.review(game) == elsewhere == sa.review(sa.load(tmp_path / "game.json"))


def test_it_takes_a_game():
    with pytest.raises(sa.SetupError, match="review takes a game"):
        sa.review("paleo")
