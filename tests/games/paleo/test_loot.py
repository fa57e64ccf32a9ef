"""Checklist lines 14 to 19: dice, loot, secrets, wards and building."""

import pytest

from stoneage_nb.games.paleo import RULES
from tests.games.paleo.positions import (
    card,
    fetch,
    hazard,
    legal,
    members,
    play,
    refused,
    secret,
    table,
    top_first,
)

LOADED = {"dice": "2 strength"}
UNLUCKY = {"dice": "2 perception, " * 11 + "blank"}
LEAP = card("Leap", "need 1 strength, roll 1 die, gain 1 stone")
FIND = card("Find", "reveal secret 40, gain 1 wood", count=2)
VAULT = secret(40, "Vault", "need 2 perception, need 2 dexterity, gain 3 stone")


def test_line_14_dice_add_to_the_requirements_and_nobody_joins_after_the_roll():
    state = table(LEAP, show=["Leap", "Path"], tools=[["spear"], []], options=LOADED)
    play(state, "act:0:0")
    assert set(legal(state)) == {"spend:0:0:spear", "give-up:0"}
    assert refused(state, "help:1:0") == "dice"
    assert play(state, "spend:0:0:spear").stone == 1


def test_line_14_a_helper_who_commits_before_the_roll_counts():
    state = table(LEAP, show=["Leap", "Path"], options={"dice": "2 perception"})
    assert refused(state, "act:0:0") == "dice"
    assert play(state, "help:1:0", "act:0:0").stone == 1


def test_line_14_after_a_miss_an_action_card_is_ignored_and_nothing_is_paid():
    leap = card("Leap", "roll 1 die, pay 1 food, gain 1 stone")
    state = play(table(leap, show=["Leap", "Path"], options=UNLUCKY), "act:0:0")
    assert (state.food, state.stone, state.face_up) == (5, 0, ["Leap"])


def test_line_14_after_a_miss_a_hazard_takes_its_negative_action():
    bear = hazard("Bear", "roll 2 dice", "pay 1 food", "negative, suffer 2 wounds")
    state = play(table(bear, show=["Bear", "Path"], options=UNLUCKY), "act:0:0")
    assert (members(state, 0), state.food) == ([("Strong", 2)], 5)


def test_ruling_28_a_talisman_may_still_be_spent_after_the_roll():
    bear = hazard("Bear", "roll 2 dice", "negative, suffer 2 wounds")
    state = table(bear, show=["Bear", "Path"], tools=[["talisman"], []], options=UNLUCKY)
    charm = legal(play(state, "act:0:0"))["charm:0:0:talisman"]
    assert RULES.label(state.box, RULES.view(state, 0), charm, "AB").endswith("discard Bear")
    play(state, charm.id)
    assert (members(state, 0), state.players[0].tools) == ([("Strong", 0)], [])
    assert state.face_up == ["Bear"]


def test_line_15_loot_can_be_used_by_others_in_the_same_round():
    state = table(card("Burn", "pay 1 wood, gain 1 torch"), show=["Burn", "Path"])
    assert "act:0:0" not in legal(state)
    assert play(state, "wait:0", "act:1:0", "act:0:0").players[0].tools == ["torch"]


def test_line_15_a_tool_is_spent_by_its_use():
    lift = card("Lift", "need 3 strength, gain 1 stone")
    state = play(table(lift, show=["Lift", "Path"], tools=[["spear", "torch"], []]), "act:0:0")
    assert (state.players[0].tools, state.stone) == (["torch"], 1)


def test_line_15_a_talisman_discards_a_revealed_hazard_only():
    state = table(show=["Pit", "Path"], tools=[["talisman"], ["talisman"]])
    assert refused(state, "charm:1:1:talisman") == "tools"
    play(state, "charm:0:0:talisman")
    assert (state.players[0].tools, state.face_up) == ([], ["Pit"])
    assert members(state, 0) == [("Strong", 0)]


def test_line_15_a_tent_only_meets_requirements():
    camp = card("Camp", "have 1 tent, suffer 1 wound", count=2)
    state = table(camp, show=["Camp", "Camp"], tools=[["tent"], []])
    assert refused(state, "act:1:0") == "costs"
    play(state, "act:0:0")
    assert (state.players[0].tools, members(state, 0)) == (["tent"], [("Strong", 1)])


def test_line_16_gaining_a_person_and_losing_one():
    cards = card("Meet", "gain 1 person"), card("Part", "lose 1 person")
    state = table(*cards, show=["Meet", "Part"], people=[["Strong"], ["Sharp", "Deft"]])
    state.people_deck.append(fetch(state, "Scout"))
    play(state, "act:0:0", "act:1:0", "lose:1:1:0")
    assert (members(state, 0)[1], state.players[0].tools) == (("Scout", 0), ["torch"])
    assert (members(state, 1), state.graveyard, state.skulls) == ([("Deft", 0)], ["Sharp"], 1)


def test_line_16_a_dream_goes_unseen_on_top_of_the_deck():
    state = table(card("Doze", "gain 1 dream"), show=["Doze", "Path"])
    dream = state.dream_deck[-1]
    play(state, "act:0:0")
    assert top_first(state, 0)[0] == dream
    assert dream not in str(state.box.rules.view(state, 0)) + str(state.log)


def test_line_16_and_ruling_29_a_sixth_idea_pushes_an_older_one_to_the_graveyard():
    state = table(card("Muse", "gain 6 ideas"), show=["Muse", "Path"])
    ideas = state.idea_deck[::-1][:6]
    play(state, "act:0:0")
    assert set(legal(state)) == {f"scrap:0:{idea}" for idea in ideas[:5]}
    play(state, f"scrap:0:{ideas[1]}")
    assert (state.workbench, state.graveyard) == ([ideas[0], *ideas[2:]], [ideas[1]])


def test_line_17_helpers_stay_in_for_a_secret_and_others_may_join():
    state = table(FIND, VAULT, show=["Find", "Path", "Path"])
    play(state, "help:1:0", "act:0:0")
    assert (state.players[0].revealed, state.wood) == (["Vault"], 1)
    assert "act:0:0" not in legal(state)
    assert play(state, "help:2:0", "act:0:0").stone == 3


def test_line_17_a_secret_is_found_once_a_game():
    state = play(table(FIND, VAULT, show=["Find", "Find"]), "act:0:0", "ignore:0", "act:1:0")
    assert (state.players[1].revealed, state.face_up.count("Vault"), state.wood) == ([], 1, 2)


def test_line_18_harm_is_warded_off_before_it_is_taken_and_not_after():
    fall = card("Fall", "suffer 2 wounds")
    state = table(fall, show=["Fall", "Path"], tools=[["hide", "hide"], []])
    play(state, "act:0:0", "ward:0:0:hide", "wound:0:0:0", "ignore:1")
    assert (members(state, 0), state.players[0].tools) == ([("Strong", 1)], ["hide"])
    assert refused(state, "ward:0:0:hide") == "wards"


def hurt(state):
    for group in state.players:
        for laid in group.people:
            laid.wounds = 2
    return state


def test_line_18_healing_may_be_spread_and_reaches_another_group_only_through_help():
    def position():
        people = [["Strong", "Deft"], ["Sharp"]]
        return hurt(table(card("Rest", "heal 2 wounds"), show=["Rest", "Path"], people=people))

    assert set(legal(play(position(), "act:0:0"))) == {"heal:0:0:0", "heal:0:0:1"}
    state = play(position(), "help:1:0", "act:0:0", "heal:0:0:1", "heal:0:1:0")
    assert members(state, 0) + members(state, 1) == [("Strong", 2), ("Deft", 1), ("Sharp", 1)]


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_line_18_some_actions_return_a_skull(before, after):
    state = table(card("Rite", "return 1 skull"), show=["Rite", "Path"], skulls=before)
    assert play(state, "act:0:0").skulls == after


def test_line_19_a_build_action_makes_one_idea_of_the_three_known_from_the_start():
    state = table(card("Work", "build 1 idea"), show=["Work", "Path"], wood=3, stone=3)
    play(state, "act:0:0")
    assert set(legal(state)) == {
        "build:0:Torch:0",
        "build:0:Hand Axe:0",
        "build:0:Spear:0",
        "done:0",
    }
    play(state, "build:0:Spear:0")
    assert (state.players[0].tools, state.wood, state.stone) == (["spear"], 2, 2)
    assert refused(state, "build:0:Torch:0") == "building"


def test_line_19_a_torch_and_a_hand_axe_cost_one_wood_and_one_stone():
    state = table(card("Work", "build 2 ideas"), show=["Work", "Path"], wood=1, stone=1)
    play(state, "act:0:0", "build:0:Torch:0", "build:0:Hand Axe:0")
    assert (state.players[0].tools, state.wood, state.stone) == (["torch", "hand axe"], 0, 0)


def test_an_idea_can_need_abilities_and_be_used_up():
    drum = card("Drum", "need 2 dexterity, gain 1 victory token, destroy this card", kind="idea")
    state = table(
        drum, card("Work", "build 1 idea"), show=["Work", "Path"], tools=[["hand axe"], []]
    )
    play(state, "act:0:0", "build:0:Drum:0")
    assert (state.victory, state.workbench, state.graveyard) == (1, [], ["Drum"])
    assert state.players[0].tools == []
