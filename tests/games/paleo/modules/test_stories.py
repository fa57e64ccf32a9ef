"""Each module's own rules and its way to win."""

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.rules.night import night_prices
from stoneage_nb.games.paleo.rules.tribe import find
from tests.games.paleo.modules.setting_out import names, reveal, stock, table
from tests.games.paleo.positions import events, legal, members, play, sleep_all

WOLVES = ["Prowling Wolf", "Prowling Wolf", "Wolves at a Kill", "She-Wolf"]


def test_c_five_dead_wolves_from_any_module_end_the_howling():
    victory = "extra:0:Howling in the Night:3"
    assert victory not in legal(table("CF", dead=[*WOLVES, "Snow Hare"]))
    state = play(table("CF", dead=[*WOLVES, "Starving Wolves"]), victory)
    assert (state.victory, names(state.missions)) == (2, ["Snowstorm"])


def test_d_a_find_is_brought_home_and_then_worked_for_a_help():
    sew, hides = "use:0:Handicraft:2", [["hide"] * 3, []]
    state = table("CD", ["Amber"], tools=hides)
    assert sew not in legal(state)
    play(reveal(play(state, "act:0:0"), "Path"), sew)
    assert (state.victory, names(state.players[0].kept)) == (1, ["Chief's Garb"])
    assert (names(state.waiting), state.graveyard) == (["Handicraft"], ["Amber"])


def test_e_jhula_takes_a_talisman_from_any_card():
    state = play(table("EF", ["Shaman"]), "place:0:-1:0")
    assert find(state, "Jhula's Wish").tokens == ["talisman"]


@pytest.mark.parametrize(("source", "fits"), [("Aurochs", True), ("Red Deer", False)])
def test_e_orru_takes_food_from_one_card_only(source, fits):
    assert ("place:0:-1:1" in legal(play(table("EF", [source]), "act:0:0"))) == fits


def test_e_each_wish_brings_a_hero_and_the_guests_eat_less():
    state = table("AE")
    guests = []
    for hero in ("Jhula", "Orru", "Ahab"):
        guests.append(night_prices(state)["food"] - len(state.players[0].people) - 4)
        assert f"extra:0:{hero}'s Wish:0" not in legal(state)
        play(stock(state, f"{hero}'s Wish"), f"extra:0:{hero}'s Wish:0")
    play(reveal(state, "Path"), "use:0:Darca's Wish:0", "wound:0:0:0")
    guests.append(night_prices(state)["food"] - len(state.players[0].people) - 4)
    assert names(state.players[0].people) == ["Giant", "Jhula", "Orru", "Ahab", "Darca"]
    assert (state.victory, state.waiting, guests) == (3, [], [5, 5, 3, 0])


def test_a_secret_shared_by_two_modules_is_found_once():
    state = play(table("CE", ["She-Wolf"]), "act:0:1")
    play(reveal(state, "Whimper in the Thorns"), "act:0:0")
    assert (names(state.players[0].kept), len(events(state, "old-secret"))) == (["Grey Cub"], 1)


def test_f_the_campfire_carries_the_tribe_through_one_night():
    state = play(table("DF", ["Home"], wood=2), "act:0:0", "build:0:Campfire:0")
    play(sleep_all(state), "option:0:Snowstorm:0")
    assert (find(state, "Snowstorm").tokens, state.skulls) == ([], 1), "only module D's skull"


def test_f_a_trail_of_four_secrets_leads_out_of_the_storm():
    state = table("AF", ["Snowdrift"], decks=[["Path"] * 16, ["Path"]])
    play(state, *["act:0:0"] * 5)
    assert [event["number"] for event in events(state, "secret")] == [12, 13, 14, 15]
    assert (state.victory, names(state.missions)) == (3, ["Rich Pickings"])


def test_g_the_fever_wounds_every_person_and_the_players_choose_whom_to_ward():
    state = table("DG", people=[["Giant", "Novice"], ["Novice"]], tools=[["hide"], []])
    play(sleep_all(state), "wound:0:0:1", "ward:0:0:hide")
    assert members(state, 0) + members(state, 1) == [("Giant", 0), ("Novice", 1), ("Novice", 1)]


def test_g_five_berries_share_a_back_and_the_cure_shows_the_three_that_heal():
    specs = RULES.box(2, level=4).specs
    berries = [spec for spec in specs.values() if spec.back == "forest berries"]
    motifs = {spec.row.picture.split()[1]: "bitter berry" in spec.tags for spec in berries}
    assert len(motifs) == 5
    assert {m for m, heals in motifs.items() if heals} == set(specs["Cure"].row.picture.split()[1:])


def test_h_all_its_river_cards_form_a_pile_that_only_a_raft_opens():
    state = table("CH", tools=[["raft"], []])
    rivers = [s for s in state.box.specs.values() if s.deck == "H" and "river" in s.tags]
    assert set(state.piles[0]) == {spec.name for spec in rivers}
    assert [move for move in legal(state) if "venture" in move] == ["venture:0:river"]
    play(state, "venture:0:river")
    assert (len(state.players[0].deck), len(state.piles[0])) == (8, 7)


def test_h_the_river_cannot_be_travelled_for_ever_at_no_cost():
    returning = [
        option
        for spec in RULES.box(2, level=5).specs.values()
        for option in spec.options
        if any(step.kind == "to-pile" for step in option.effects)
    ]
    assert returning and all(option.negative or option.cards for option in returning)


def test_h_the_other_shore_lies_beyond_the_main_current():
    state = table("AH", ["Main Current"], tools=[["raft", "hide", "hide"], []])
    play(state, "act:0:0", "act:0:0")
    assert (state.victory, state.graveyard) == (2, ["Main Current", "The Other Shore"])


def test_i_the_first_guard_takes_every_wound_and_no_hide_protects_her():
    state = table("BI", ["Ambush"], tools=[["hide"], []])
    assert "Warrior Woman" not in state.people_deck
    play(state, "act:0:1")
    assert [guard.wounds for guard in state.waiting] == [1, 0, 0, 0]
    assert (state.players[0].tools, state.steps) == (["hide"], [])


def test_i_a_guard_who_dies_costs_a_skull_and_the_others_can_be_tended():
    state = table("BI", ["Ambush"])
    for guard in state.waiting:
        guard.wounds = 2
    play(state, "act:0:1")
    assert (len(state.waiting), state.skulls) == (3, 1)
    play(reveal(state, "Change of Watch"), "act:0:0", "heal:0:-1:0", "heal:0:-1:2")
    assert [guard.wounds for guard in state.waiting] == [1, 2, 1]


def test_i_a_war_band_stays_and_strikes_each_night_until_it_is_driven_off():
    state = table("DI", ["Spies on the Ridge"], tools=[["spear"], []], wood=2)
    play(sleep_all(state), "option:0:Attack of the White Hands:0")
    assert [guard.wounds > 0 for guard in state.waiting[:4]] == [True, False, False, False]
    state = table("DI", ["Path"], out=["Spies on the Ridge"])
    play(state, "use:0:Spies on the Ridge:0")
    assert (state.victory, state.graveyard) == (1, ["Spies on the Ridge"])


def test_j_five_victory_tokens_only_unlock_the_missions_extra_action():
    state = table("DEJ", ["Deep Cave"], victory=4, stone=1)
    assert "extra:0:The Beast:3" not in legal(state)
    play(state, "act:0:0")
    assert (state.victory, state.outcome) == (5, "") and "extra:0:The Beast:3" in legal(state)


@pytest.mark.parametrize(("out", "option"), [([], 0), (["The Beast Awakens"], 1)])
def test_j_the_beasts_mood_decides_which_options_are_open(out, option):
    state = table("DEJ", ["Half-Eaten Bison"], out=out)
    assert {"act:0:0", "act:0:1"} & set(legal(state)) == {f"act:0:{option}"}
