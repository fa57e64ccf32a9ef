"""A lab shows what the public functions give, and finds what its teacher's notes expect."""

from random import Random
from statistics import fmean

import pytest

import stoneage_nb as sa
from stoneage_nb.analysis.handicaps import Careless
from stoneage_nb.analysis.playing import play_games
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from stoneage_nb.teach.labs.knobs import Knobs, repriced
from stoneage_nb.teach.labs.leads import TRACED, leads_in
from stoneage_nb.teach.labs.setups import BASIC, Setup
from tests.teach.labs.pupil import Pupil, open_lab

HERE = {"seed": 1, "workers": 1}
POWERS = ["fairy", "sand-troll", "halo"]


def as_share(results):
    row = results.summary().iloc[0]
    return f"{row.win_rate:.0%} ({row.low:.0%} to {row.high:.0%})"


class TestLuckOrSkill:
    @pytest.mark.parametrize("percent", [0, 30, 100])
    def test_a_careless_bot_slips_as_often_as_it_says(self, percent):
        choose = Careless("own", function=lambda *_: "careful", percent=percent).policy(None)
        slips = fmean(choose({}, ["slip"], Random(n)) == "slip" for n in range(4000))
        assert slips == pytest.approx(percent / 100, abs=0.025)

    def test_a_team_draws_with_itself(self):
        pupil = Pupil(open_lab(1, games=10, carelessness=0))
        pupil.lab.measure()
        assert "Paleo: 50%" in pupil.reads("measure")

    def test_gomda_dalen_is_the_luckiest_at_the_rate_that_simulate_gives(self):
        pupil = Pupil(open_lab(1, games=10, carelessness=50))
        pupil.lab.measure()
        bots = ["basic", Careless("basic", percent=50)]
        rate = sa.simulate("gomda-dalen", bots, 10, rotate=True, **HERE).wins().mean()
        shown = pupil.reads("measure")
        assert f"Gömda dalen: {rate:.0%}; Jäger und Späher: 100%; Paleo: 100%" in shown
        assert "did worst in Gömda dalen. But its interval overlaps" in pupil.reads("conclude")


class TestCardWorth:
    def test_a_worth_is_the_comparison_of_free_and_restricted_play(self):
        rules = {"players": 2, "hand_size": 6, "extra_copies": 2}
        pupil = Pupil(open_lab(2, games=100, stage="measure", **rules))
        pupil.presses("Rex")
        pupil.presses("Run the games")
        deck = sa.cards("gomda-dalen").replace("Rex", count=4)
        how = {"rotate": True, "cards": deck, "hand_size": 6, "powers": POWERS, **HERE}
        free, banned = (
            sa.simulate("gomda-dalen", [one, "basic"], 100, **how)
            for one in ("basic", sa.restricted(cards="Rex"))
        )
        change = sa.compare(free, banned)
        value, low, high = (f"{100 * n:+z.1f}" for n in (change.difference, *change.interval))
        assert f"Rex is worth {value} percentage points ({low} to {high})" in pupil.reads()

    def test_malus_is_worth_most_by_far_and_the_fairy_perhaps_nothing(self):
        pupil = Pupil(open_lab(2, stage="measure", forbidden="Fairy"))
        pupil.presses("Run every card")
        assert "That may be luck" in pupil.reads()
        shown = pupil.reads("conclude")
        assert "Malus is worth most." in shown and "overlap" not in shown

    def test_the_hypothesis_is_preselected_and_one_card_is_evidence(self):
        pupil = Pupil(open_lab(2, games=20))
        pupil.presses("Rainbow")
        pupil.presses("Lock it in")
        pupil.reads("measure")
        pupil.presses("Run the games")
        assert "Rainbow is worth" in pupil.reads("conclude")
        pupil.reads("change")
        pupil.presses("Rex")
        assert pupil.lab.forbidden == "Rex"

    def test_the_pupil_plays_against_the_bot_under_the_ban(self):
        game = Pupil(open_lab(2, forbidden="Discard pile")).game
        assert (game.names[0], game.humans) == ("No Discard pile", (1,))
        assert game.players[0].bot.actions == ("draw:discard",)


class TestRunawayLeaders:
    def test_a_trail_is_the_game_as_it_is_replayed(self):
        plan = Setup("jaeger-spaeher", (BASIC, BASIC), traced=TRACED).plan(1)
        (row,) = play_games(plan, [0])
        replay = referee_of(sa.simulate("jaeger-spaeher", games=1, **HERE).replay(0))
        after = [replay.position(step).players for step in range(1, replay.now + 1)]
        turns = {
            both[0].turns: [(one.turns, one.score, one.workers, one.hunger) for one in both]
            for both in after
        }
        assert row.trail == list(turns.values())
        leads = leads_in([row])
        assert leads.points[-1].value == row.measures["score_0"] - row.measures["score_1"]
        assert leads.leader_wins[-1].value == 1

    def test_a_lead_in_members_levels_off_and_one_in_points_stays(self):
        pupil = Pupil(open_lab(3, games=20))
        pupil.lab.measure()
        assert "it takes more games to tell" in pupil.reads("conclude")
        assert as_share(sa.simulate("jaeger-spaeher", games=20, **HERE)) in pupil.reads("measure")
        pupil.lab.games = 100
        pupil.lab.measure()
        assert "fits best: It grows, then levels off" in pupil.reads("conclude")

        pupil.lab.param.update(extra_members=0, extra_points=3)
        pupil.lab.measure()
        ahead, _ = pupil.lab._logbook()[pupil.lab._condition()]
        assert all(gap.low < 4 and gap.high > 2 for gap in ahead.digest.points)

    @pytest.mark.parametrize(("side", "seat"), [("ahead", 0), ("behind", 1)])
    def test_the_head_start_is_on_the_table_too(self, side, seat):
        game = Pupil(open_lab(3, extra_points=4, hunger_limit=5, side=side)).game
        start = [(one.workers, one.score) for one in game.position(0).players]
        assert (game.humans, start) == ((seat,), [(4, 14), (2, 10)])
        assert game.box.options["hunger_limit"] == 5


class TestDifficulty:
    def test_a_setting_is_what_simulate_gives_with_those_options(self):
        knobs = {"level": 2, "variants": ["fog"], "starting_food": 7}
        pupil = Pupil(open_lab(4, games=10, dice="gentle", sweep_over="starting_food", **knobs))
        pupil.reads("measure")
        pupil.presses("Only this setting")
        dice = "blank, 1 strength, blank, 1 perception, blank, 1 dexterity"
        results = sa.simulate("paleo", games=10, dice=dice, **knobs, **HERE)
        pupil.lab.target = min(max(round(100 * results.wins().mean()), 5), 95)
        assert f"With 7 food the bots win {as_share(results)}" in pupil.reads()

    def test_the_last_level_is_far_harder_than_the_first_and_may_miss_the_target(self):
        pupil = Pupil(open_lab(4, games=20, level=7, target=95, sweep_over="level"))
        pupil.reads("measure")
        pupil.presses("Only this setting")
        assert "Every interval misses 95%" in pupil.reads()
        pupil.lab.level = 1
        pupil.presses("Only this setting")
        last, first = (one.results for (one,) in pupil.lab._logbook().values())
        assert sa.compare(first, last).interval[0] > 0

    def test_the_mission_cost_is_on_the_cards_and_is_a_big_knob(self):
        lab = open_lab(4, mission_cost=4)
        dearer = {card.name: card for card in Pupil(lab).game.box.cards}
        assert dearer["Rich Pickings"].option_1.endswith("at night, pay 7 food, pay 1 hide")
        assert repriced(0) == sa.cards("paleo")
        lab._measure([Knobs(), Knobs(mission_cost=4)])
        usual, dear = (one.results for (one,) in lab._logbook().values())
        assert sa.compare(usual, dear).interval[0] > 0

    def test_it_says_when_the_dice_cannot_matter(self):
        assert "No card at this level rolls" in Pupil(open_lab(4)).reads("change")
        assert "No card at this level rolls" not in Pupil(open_lab(4, level=7)).reads("change")


def test_a_finished_game_counts_once_and_a_changed_control_takes_none_away():
    pupil = Pupil(open_lab(1, carelessness=100))
    game = pupil.game
    pupil.lab.carelessness = 50
    assert pupil.game is game and "earlier settings" in pupil.reads()
    while game.to_move:
        game.record(find("gomda-dalen").basic(game.box, game.view(0), game.actions(), Random(1)))
        game.let_bots_move()
    tally = f"You have won {int(0 in game.rules.winners(game.state))} of 1 game."
    assert tally in pupil.reads()
    pupil.presses("Deal a new game")
    assert pupil.game is not game and tally in pupil.reads("conclude")
