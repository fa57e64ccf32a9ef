"""The cards of modules C to J that the rules explain by name."""

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.rules.effects.j_the_beast import beast_is_angry
from stoneage_nb.games.paleo.rules.tribe import find
from tests.games.paleo.modules.setting_out import names, reveal, stock, table
from tests.games.paleo.positions import events, legal, members, play, sleep_all, top_first

NOVICES = [["Novice"], ["Novice"]]


def test_drive_hunt_is_the_only_way_to_destroy_the_wolf_pack():
    state = table("CD", ["Wolf Pack"], tools=[["torch"], []])
    assert not any(move.startswith("use") for move in legal(state))
    assert "Wolf Pack" in play(state, "act:0:0").face_up

    state = table("CD", ["Wolf Pack"], tools=[["torch"], []], out=["Drive Hunt"])
    play(state, "use:0:Drive Hunt:0")
    assert sorted(state.graveyard) == ["Drive Hunt", "Wolf Pack"]


def test_drive_hunt_serves_against_no_other_wolf():
    state = table("CD", ["Prowling Wolf"], tools=[["torch"], []], out=["Drive Hunt"])
    assert "use:0:Drive Hunt:0" not in legal(state)


def test_spear_thrower_makes_a_spear_three_strength_once_a_card():
    tools = [["spear", "spear"], []]
    state = table("AD", ["Old Bull"], people=NOVICES, tools=tools, out=["Spear Thrower"])
    play(state, "act:0:0", "boost:0:Spear Thrower:0")
    # Three and two make the five that it takes; the second spear could not be thrown as well.
    assert (len(events(state, "boost")), len(events(state, "spend"))) == (1, 1)
    assert "spear" not in state.players[0].tools and not events(state, "miss")

    state = table("AD", ["Straggler"], people=NOVICES, tools=[["spear"], []], out=["Spear Thrower"])
    assert "act:0:0" not in legal(state), "the thrown spear's own strength does not count"


@pytest.mark.parametrize(("hazard", "garb_left"), [("Viper", True), ("Cave Bear", False)])
def test_chiefs_garb_takes_a_whole_harm_and_the_excess_lapses(hazard, garb_left):
    state = table("CD", [hazard], people=NOVICES, out=["Chief's Garb"])
    play(state, "act:0:2")
    assert set(legal(state)) == {"wound:0:0:0", "wound:0:0:1"}
    play(state, "wound:0:0:1")
    assert (members(state, 0), state.skulls) == ([("Novice", 0)], 0)
    assert bool(state.players[0].kept) == garb_left


def test_jhula_heals_for_a_help_and_a_food_and_another_group_only_if_it_helps():
    state = table("EF", ["Path", "Path"], out=["Jhula"])
    state.players[0].people[0].wounds = state.players[1].people[0].wounds = 2
    play(state, "use:0:Jhula:0", "ignore:1")
    assert (members(state, 0)[0], members(state, 1)) == (("Giant", 1), [("Novice", 2)])
    assert state.food == 9
    play(reveal(state, "Path", "Path"), "help:1:0", "use:0:Jhula:0", "heal:0:1:0")
    assert members(state, 1) == [("Novice", 1)]


def test_orru_builds_one_idea_at_its_usual_price():
    state = table("CE", ["Path"], out=["Orru"], stone=2)
    play(state, "use:0:Orru:0")
    assert set(legal(state)) == {"build:0:Hand Axe:0", "done:0"}
    play(state, "build:0:Hand Axe:0")
    assert (state.players[0].tools, state.stone, state.steps) == (["hand axe"], 1, [])


def test_ahab_discards_another_groups_hazard_but_not_his_own():
    state = play(table("EF", ["Path", "Pit"], out=["Ahab"]), "use:0:Ahab:0")
    assert (sorted(state.face_up), members(state, 1)) == (["Path", "Pit"], [("Novice", 0)])
    assert "use:0:Ahab:0" not in legal(table("EF", ["Pit", "Path"], out=["Ahab"]))


def test_buried_stranger_is_dealt_again_with_his_own_back_unless_destroyed():
    state = play(table("AF", ["Snowdrift"]), "act:0:0", "ignore:0")
    assert "Buried Stranger" in state.face_up
    play(sleep_all(state), "wound:0:0:0")
    backs = [back for group in RULES.view(state, 0)["players"] for back in group["backs"]]
    assert (state.day, backs.count("secret 12")) == (2, 1)


@pytest.mark.parametrize(
    ("source", "option", "fits"),
    [
        ("Round Berries", 1, True),
        ("Long Berries", 1, True),
        ("Star Berries", 1, True),
        ("Twin Berries", 0, False),
        ("Berry Thicket", 1, False),
    ],
)
def test_cure_holds_food_from_three_berry_cards_only(source, option, fits):
    state = play(table("CG", [source], out=["Cure"]), f"act:0:{option}")
    if fits:
        place = f"place:0:-1:{names(state.missions).index('Cure')}"
        play(state, place, place)
    assert find(state, "Cure").tokens == ["food"] * 2 * fits and not state.steps


def test_cure_takes_over_the_fever_until_it_is_brewed():
    state = play(table("BG", ["Medicine Woman"], tools=[["tent"] * 2, []]), "act:0:0")
    assert names(state.missions) == ["A New World", "Cure"]
    play(sleep_all(state), "option:0:A New World:0")
    assert members(state, 0) + members(state, 1) == [("Giant", 1), ("Novice", 1)]
    play(sleep_all(stock(state, "Cure")), "option:0:A New World:0", "option:0:Cure:1")
    assert (state.victory, names(state.missions)) == (2, ["A New World"])


def test_clue_has_no_action_and_shows_its_hint():
    state = play(table("CG", ["Sick Bear"]), "act:0:0")
    clue = state.box.specs["Clue"]
    assert (names(state.waiting), clue.options) == (["Clue"], ())
    assert clue.row.text in RULES.faces(state.box)["Clue"].lines


def test_distant_lands_brings_three_cards_with_its_symbol_back_or_is_ignored():
    dead = ["Mammoth", "Red Deer", "Ibex", "Straggler", "Deep Cave"]
    state = table("AH", ["Distant Lands"], dead=dead)
    assert "ignore:0" in legal(state)
    assert "fetch:0:Deep Cave" not in legal(play(state, "act:0:0"))
    play(state, "fetch:0:Mammoth", "fetch:0:Ibex", "fetch:0:Red Deer")
    assert top_first(state, 0)[:4] == ["Red Deer", "Ibex", "Mammoth", "Path"]
    assert "Counts as prey" in RULES.faces(state.box)["Mammoth"].lines
    assert "Counts as prey" not in RULES.faces(RULES.box(2))["Mammoth"].lines, "nothing asks"


def test_ahabs_offer_may_be_taken_or_ignored():
    assert play(table("AH", ["Ahab's Offer"]), "ignore:0").face_up == ["Ahab's Offer"]
    state = play(table("AH", ["Ahab's Offer"]), "act:0:1")
    assert names(state.players[0].people) == ["Giant", "Ahab"]


def test_the_beast_awakens_with_six_claws_placed_freely_and_an_angry_beast():
    state = play(table("DEJ", victory=5, skulls=2), "extra:0:The Beast:3")
    play(state, *["slip:0:0:8"] * 5, "slip:0:1:0")
    backs = [group["backs"] for group in RULES.view(state, 0)["players"]]
    assert backs == [["forest"] * 8 + ["red claw"] * 5, ["red claw"] + ["forest"] * 8]
    assert beast_is_angry(state) and "Sabre-toothed Tiger" in names(state.waiting)
    assert "extra:0:The Beast:3" not in legal(state)

    state.stone = 1
    play(reveal(state, "Deep Cave"), "act:0:0", "unskull:0")
    assert (state.skulls, state.victory, state.outcome) == (1, 5, "")


@pytest.mark.parametrize(("wounds", "outcome"), [(3, ""), (4, "won")])
def test_sabre_toothed_tiger_falls_to_its_fifth_wound(wounds, outcome):
    state = table("DEJ", ["Claw from Above"], out=["The Beast Awakens", "Sabre-toothed Tiger"])
    find(state, "Sabre-toothed Tiger").wounds = wounds
    assert play(state, "act:0:0").outcome == outcome


def test_ruling_36_stranger_discards_a_random_red_card_without_harm():
    deck, gone = ["Pit", "Path", "Path", "Path", "Viper"], set()
    state = table("CD", ["Stranger"], decks=[deck, ["Path"]])
    for seed in range(8):
        trial = state.box.copy(state)
        trial.chance.seed = seed
        gone.add(play(trial, "act:0:0").face_down[-1])
        assert (len(trial.players[0].deck), members(trial, 0)) == (4, [("Giant", 0)])
    assert gone == {"Pit", "Viper"}


@pytest.mark.parametrize(("deck", "buried"), [(["Path"], []), (["Path", "Crag"], ["Crag"])])
def test_rockslide_buries_a_mountain_card_or_else_only_itself(deck, buried):
    state = play(table("CD", ["Rockslide"], people=NOVICES, decks=[deck, ["Path"]]), "act:0:2")
    assert (state.graveyard, members(state, 0)) == ([*buried, "Rockslide"], [("Novice", 0)])


def test_ground_frost_comes_first_and_spoils_the_trees():
    state = table("EF", ["Trees", "Ground Frost", "Crag"], people=[["Giant"], *NOVICES])
    assert RULES.to_move(state) == (1,)
    play(state, "act:1:0")
    assert (state.face_up, state.wood, RULES.to_move(state)) == (["Trees", "Ground Frost"], 0, (2,))


def test_contagion_wounds_the_wounded_and_can_be_warded():
    state = table("CG", ["Contagion"], people=[["Novice"] * 3, ["Novice"]], tools=[["hide"], []])
    for laid in (*state.players[0].people[1:], *state.players[1].people):
        laid.wounds = 1
    play(state, "act:0:1", "ward:0:0:hide")
    assert [wounds for _, wounds in members(state, 0) + members(state, 1)] == [0, 2, 1, 1]


def test_fisher_joins_the_group_eats_and_can_be_wounded():
    state = play(reveal(table("AH", ["Fisher"]), "Pit"), "act:0:0", "wound:0:0:1")
    assert members(state, 0) == [("Giant", 0), ("Fisher", 1)]
    assert events(sleep_all(state), "meal") == [{"eaten": 3, "hungry": 0}]


def test_overboard_with_a_helper_costs_one_raft_and_either_group_takes_the_loot():
    state = table("AH", ["Overboard", "Path"], tools=[["raft"], ["raft"]])
    play(state, "help:1:0", "act:0:1", "give:0:raft:1", "wound:0:0:0", "take:0:1")
    assert [group.tools for group in state.players] == [["raft"], ["rope"]]


def test_endless_hunger_is_escaped_by_destroying_another_groups_prey():
    assert "act:0:0" not in legal(table("DEJ", ["Endless Hunger", "Trees"]))
    state = play(table("DEJ", ["Endless Hunger", "Red Deer"]), "act:0:0")
    assert (state.graveyard, members(state, 0)) == (["Red Deer"], [("Giant", 0)])
    assert state.players[1].revealed == [] and state.food == 10
