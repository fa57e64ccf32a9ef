"""Comparisons, sweeps, restricted play and the balance report."""

import pytest
from pandas.testing import assert_frame_equal

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of

VALLEY = "gomda-dalen"
HERE = {"seed": 1, "workers": 1}


@pytest.fixture(scope="module")
def even():
    return sa.simulate(VALLEY, 2, 150, **HERE)


def moves_by(seat, results):
    games = [referee_of(results.replay(row)) for row in range(len(results))]
    return {step.action for game in games for step in game.history if step.seat == seat}


def stop_after(games):
    def stop(done, total):
        if done >= games:
            raise KeyboardInterrupt

    return stop


class TestCompare:
    def test_it_is_the_first_minus_the_second(self, even):
        careless = sa.simulate(VALLEY, ["random", "basic"], 50, seed=2, workers=1)
        found = sa.compare(careless, even, names=("random", "basic"))
        expected = careless.frame.win_0.mean() - even.frame.win_0.mean()
        assert found.difference == pytest.approx(expected)
        assert found.interval[0] < expected < found.interval[1] < 0
        assert found.clear and not found.paired and "higher in “basic”" in repr(found)
        assert sa.compare(careless, even, player=1).difference == pytest.approx(-expected)
        longer = careless.frame.moves.mean() - even.frame.moves.mean()
        assert found.frame.loc["moves", "difference"] == pytest.approx(longer)

    def test_the_same_deals_narrow_the_interval(self, even):
        same, other = (
            sa.compare(even, even),
            sa.compare(even, sa.simulate(VALLEY, 2, 150, seed=2, workers=1)),
        )
        assert same.paired and same.difference == 0 and "went the same" in repr(same)
        assert same.interval[1] - same.interval[0] < (other.interval[1] - other.interval[0]) / 4

    def test_it_takes_results(self, even):
        with pytest.raises(sa.SetupError, match="two results"):
            sa.compare(even, even.frame)


class TestSweep:
    def test_each_value_of_an_option_is_its_own_simulation(self):
        swept = sa.sweep(VALLEY, "hand_size", range(4, 7), 2, 10, **HERE)
        alone = sa.simulate(VALLEY, 2, 10, hand_size=6, **HERE)
        assert_frame_equal(swept[6].frame, alone.frame)
        assert list(swept.frame.value) == [4, 5, 6]
        last = swept.frame.iloc[-1]
        assert (last.win_rate, last.moves) == (alone.frame.win_0.mean(), alone.frame.moves.mean())

    def test_a_card_value_changes_on_top_of_the_given_pack(self):
        pack = sa.cards(VALLEY).replace("Rex", count=0)
        swept = sa.sweep(VALLEY, ("Malus", "count"), [0, 9], games=10, cards=pack, **HERE)
        alone = sa.simulate(VALLEY, games=10, cards=pack.replace("Malus", count=9), **HERE)
        assert_frame_equal(swept[9].frame, alone.frame)
        assert not swept[0].frame.equals(alone.frame)

    def test_the_players_can_be_swept(self):
        swept = sa.sweep(VALLEY, "players", [2, 5], games=3, **HERE)
        assert [len(swept[seats].summary()) for seats in swept.values] == [2, 5]

    def test_an_interrupt_leaves_games_at_every_value(self):
        swept = sa.sweep(VALLEY, "hand_size", [4, 5, 6], progress=stop_after(4), **HERE)
        assert len(swept.frame) == 3 and swept.frame.games.max() < 500
        assert "Interrupted" in repr(swept)

    @pytest.mark.parametrize(
        ("over", "values", "words"),
        [
            ("hand_size", [5, 99], "from 3 to 8"),
            ("hand_size", 5, "values must be a list"),
            ("powers", [[]], "leave out powers="),
            (("Mallus", "count"), [1], "did you mean 'Malus'"),
            (7, [1], "card and column"),
        ],
    )
    def test_mistakes_are_found_before_any_game(self, over, values, words):
        with pytest.raises(sa.SetupError, match=words):
            sa.sweep(VALLEY, over, values, powers=["halo"], progress=pytest.fail)


class TestRestricted:
    @pytest.mark.parametrize("kind", ["basic", "random", lambda view, actions, rng: actions[0].id])
    def test_only_that_bot_goes_without_the_card(self, kind):
        results = sa.simulate(VALLEY, [sa.restricted(kind, cards="malus"), "basic"], 6, **HERE)
        assert "play:Malus" not in moves_by(0, results)
        assert "play:Malus" in moves_by(1, results)
        assert "without malus" in repr(results)

    def test_an_action_is_forbidden_by_the_start_of_its_id(self):
        bot = sa.restricted(sa.restricted(actions="play"), actions=["draw:discard"])
        made = moves_by(0, sa.simulate(VALLEY, [bot, "basic"], 6, **HERE))
        assert {move.split(":")[0] for move in made} == {"draw", "discard"}
        assert "draw:discard" not in made

    def test_a_forbidden_move_is_made_if_there_is_no_other(self):
        game = sa.new_game(VALLEY, [sa.restricted(actions="draw"), sa.bot()], seed=1)
        assert game.over

    def test_an_unknown_card_is_refused(self):
        with pytest.raises(sa.SetupError, match="did you mean 'Malus'"):
            sa.simulate(VALLEY, sa.restricted(cards="Mallus"))


class TestBalance:
    def test_a_cards_worth_is_what_restricted_play_loses(self):
        report = sa.balance(VALLEY, 2, 150, worth=["Malus"], **HERE)
        free, bound = (
            sa.simulate(VALLEY, [first, "basic"], 150, rotate=True, **HERE)
            for first in ("basic", sa.restricted(cards="Malus"))
        )
        loss, malus = sa.compare(free, bound), report.cards.loc["Malus"]
        assert (malus.worth, malus.low, malus.high) == (loss.difference, *loss.interval)
        assert report.cards.worth.count() == 1 and "Worth most: Malus" in repr(report)

    def test_uses_are_counted_for_the_watched_seat(self):
        report = sa.balance(VALLEY, 2, 6, worth=False, **HERE)
        plays = [
            sum(
                (s.seat, s.action) == (row % 2, "play:Malus")
                for s in referee_of(report.results.replay(row)).history
            )
            for row in range(6)
        ]
        malus = report.cards.loc["Malus"]
        assert (malus.uses, malus.used_in) == (sum(plays) / 6, sum(map(bool, plays)) / 6)
        assert sum(plays) > 0

    def test_a_pack_that_the_first_seat_always_wins_is_found_out(self):
        pack = sa.cards(VALLEY)
        for card in pack:
            pack = pack.replace(card, count={"stone": 3, "hero": 0}.get(card.role, 1), power="")
        pack = pack.replace("Zena", count=4)
        report = sa.balance(pack, 2, 150, hand_size=3, worth=False, **HERE)
        assert "differ by more than luck. Seat 0" in repr(report)

    @pytest.mark.parametrize("name", sa.games())
    def test_every_game_gets_a_report(self, name):
        used = sa.balance(name, games=2, worth=False, **HERE).cards
        report = sa.balance(name, games=2, worth=used.index[0], **HERE)
        assert report.cards.uses.iloc[0] > 0 and report.cards.worth.count() == 1
        assert "Luck or skill" in report._repr_html_()

    def test_changed_cards_are_weighed_before_much_used_ones(self, monkeypatch):
        monkeypatch.setattr("stoneage_nb.analysis.balancing.USUALLY_WEIGHED", 2)
        report = sa.balance(sa.cards(VALLEY).replace("Rex", count=1), games=30, **HERE)
        assert report.cards.worth.dropna().index.tolist() == [report.cards.index[0], "Rex"]
        assert "Worth was measured for 2 of the 4" in repr(report)

    def test_a_modules_own_cards_come_first_in_its_report(self):
        module = sa.module_template("paleo").replace("Far Island", name="<b>x</b>")
        module = module.replace("Lake Ducks", option_1="No: need 20 strength", option_2="")
        report = sa.balance(module, games=3, worth=False, **HERE)
        chart = report._repr_html_().split("Your cards, then the others used most. ")[1]
        assert chart.index("&lt;b&gt;x&lt;/b&gt;: ") < chart.index("Home: ")
        assert "Lake Ducks" in repr(report).split("acted on: ")[1].split(" more.")[0]

    def test_an_interrupt_keeps_what_was_measured(self):
        report = sa.balance(VALLEY, games=10, progress=stop_after(21), **HERE)
        assert len(report.results) == 10 and "Interrupted before the worth" in repr(report)


def test_a_comparison_of_games_that_all_went_the_same_says_just_that():
    a, b = (sa.simulate(VALLEY, games=5, **HERE) for _ in "ab")
    same = sa.compare(a, b)
    for shown in (repr(same), same._repr_html_()):
        assert "Every game went the same" in shown and "luck" not in shown
    other = sa.simulate(VALLEY, games=5, hand_size=6, **HERE)
    assert "went the same" not in repr(sa.compare(a, other))
