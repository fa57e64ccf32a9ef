"""Rulings 27 to 35, and the named cards of level I. Ruling 29 is tested with line 16."""

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.rules.dice import face_name
from tests.games.paleo.positions import (
    card,
    hazard,
    legal,
    members,
    mission,
    play,
    refused,
    sleep_all,
    table,
    top_first,
)


def empty(state, *decks):
    for deck in decks:
        state.graveyard += deck
        deck.clear()
    return state


def test_ruling_27_a_die_shows_one_or_two_of_each_ability():
    assert sorted(map(face_name, RULES.box(2).die)) == [
        f"{n} {ability}" for n in (1, 2) for ability in ("dexterity", "perception", "strength")
    ]


def test_ruling_28_tool_values():
    box = RULES.box(2)
    points = [box.tool_points[tool] for tool in ("spear", "torch", "hand axe")]
    assert points == [(2, 0, 0), (0, 2, 0), (0, 0, 2)]
    assert (box.wards["hide"], box.cures["root"]) == (1, 1)


def test_ruling_30_any_seat_makes_a_joint_decision_and_bots_leave_it_to_a_human():
    state = sleep_all(table(mission("at night, pay 1 food", "at night, negative, take 1 skull")))
    assert {"option:0:Quest:0", "option:1:Quest:0"} <= set(legal(state))
    assert RULES.bot_waits(state, 1, {0})
    assert not RULES.bot_waits(state, 1, set())


def test_ruling_30_a_human_orders_the_revealed_cards_but_bots_choose_their_own():
    state = table()
    assert not RULES.bot_waits(state, 1, {0})
    assert RULES.bot_waits(play(state, "choose:0:0", "choose:1:0"), 1, {0})
    assert not RULES.bot_waits(play(state, "wait:0"), 1, {0})


def test_ruling_31_every_seat_sees_the_same_and_no_unrevealed_front():
    state = play(table(decks=[["Crag", "Pit"], ["Home"]]), "choose:0:0")
    views = [RULES.view(state, seat) | {"seat": None} for seat in (0, 1, None)]
    assert views[0] == views[1] == views[2]
    assert not [name for name in ("Crag", "Pit", "Home") if name in f"{views[0]} {state.log}"]


def test_ruling_32_a_root_can_be_used_just_before_harm():
    state = table(show=["Pit", "Path"], tools=[["root"], []])
    state.players[0].people[0].wounds = 2
    play(state, "act:0:0", "cure:0:0:0:root")
    assert (members(state, 0), state.players[0].tools) == ([("Strong", 2)], [])


def test_ruling_33_a_hazard_offers_its_negative_action_but_help_only_if_it_says_so():
    options = "need 1 strength", "negative, suffer 1 wound"
    cards = hazard("Bear", *options), hazard("Mist", *options, traits="offers help")
    state = table(*cards, show=["Bear", "Mist"])
    assert {"act:0:0", "act:0:1", "help:1:0"} <= set(legal(state))
    assert refused(state, "help:0:1") == "hazards"


def test_ruling_34_empty_decks_give_nothing():
    state = table(card("All", "gain 1 person, gain 1 dream, gain 1 idea"), show=["All", "Path"])
    play(empty(state, state.people_deck, state.dream_deck, state.idea_deck), "act:0:0")
    assert (len(members(state, 0)), len(state.players[0].deck), state.workbench) == (1, 5, [])


def test_ruling_34_a_group_with_nobody_left_sleeps_and_is_dealt_no_cards():
    state = table(card("Fall", "suffer 3 wounds"), show=["Fall", "Path"])
    sleep_all(play(empty(state, state.people_deck), "act:0:0", "ignore:1"))
    assert (state.day, state.players[0].deck, RULES.to_move(state)) == (2, [], (1,))


def test_ruling_35_the_players_choose_how_to_pay_at_night():
    tithe = mission("at night, pay 1 hide, pay 1 resource", "at night, negative, take 1 skull")
    state = play(sleep_all(table(tithe, tools=[["hide"], ["hide"]], wood=1)), "option:0:Quest:0")
    play(state, "give:0:hide:1", "give:1:wood")
    assert ([g.tools for g in state.players], state.wood, state.food) == ([["hide"], []], 0, 3)


def option_of(state, name, kind):
    options = state.box.specs[name].options
    return next(o.index for o in options if any(step.kind == kind for step in o.effects))


def test_home_gives_a_person_only_to_a_group_of_one_or_two():
    state = table(show=["Home", "Path"], people=[["Strong"] * 3, ["Sharp"] * 2])
    welcome = f"act:0:{option_of(state, 'Home', 'person')}"
    assert welcome not in legal(state)
    play(state, "help:1:0", welcome)
    assert [len(group.people) for group in state.players] == [3, 3]


def test_trees_give_wood():
    state = table(show=["Trees", "Path"])
    assert play(state, "act:0:0").wood > 0
    assert state.box.specs["Trees"].back == "forest"


@pytest.mark.parametrize(("option", "after"), [(0, (0, 2, 2)), (1, (2, 0, 2)), (2, (2, 2, 0))])
def test_the_trader_gives_one_each_of_the_other_two_resources(option, after):
    state = play(table(show=["Trader", "Path"], food=1, wood=1, stone=1), f"act:0:{option}")
    assert (state.food, state.wood, state.stone) == after


def test_new_courage_takes_back_the_top_three_face_down_cards_in_order():
    state = table(show=["New Courage", "Path"])
    top = state.face_down[-3:]
    assert play(state, "act:0:0").players[0].deck == ["Path"] * 5 + top


def test_vision_shows_any_three_cards_and_puts_them_back_in_any_order():
    state = table(show=["Vision", "Path"], decks=[["Path", "Crag", "Path", "Pit", "Home"], []])
    play(state, "act:0:0", "pick:0:4", "pick:0:3", "pick:0:1", "put-back:0:Pit", "put-back:0:Home")
    assert top_first(state, 0) == ["Crag", "Home", "Pit", "Path", "Path"]
    play(state, "ignore:1", "choose:0:1")
    assert sorted(RULES.view(state, 1)["players"][0]["known"]) == [[0, "Crag"], [1, "Pit"]]


def test_warning_discards_any_card_without_a_wound():
    state = table(show=["Warning", "Path"], decks=[["Path"] * 4 + ["Pit"], []])
    play(state, "act:0:0", "pick:0:4")
    assert (state.face_down[-1], members(state, 0)) == ("Pit", [("Strong", 0)])


@pytest.mark.parametrize(("loot", "food"), [("gain 3 food", 7), ("gain 1 wood", 5)])
def test_hungry_hunters_add_two_strength_once_a_card_for_a_share_of_any_food(loot, food):
    hunters = RULES.box(2).specs["Hungry Hunters"].row
    hunt = card("Hunt", f"need 4 strength, {loot}", "need 6 strength", "reveal secret 2")
    state = table(hunters, hunt, show=["Hunt", "Path"], kept=[["Hungry Hunters"], []])
    assert refused(state, "act:0:1") == "abilities"
    play(state, "act:0:0")
    assert (state.food, state.face_up, len(state.players[0].kept)) == (food, ["Hunt"], 1)
