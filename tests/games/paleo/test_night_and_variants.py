"""Checklist lines 20 to 26: the night, the special card rules, the variants and solo play."""

from itertools import count

import pytest

from stoneage_nb.core.chance import Chance
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, suggested_variants
from stoneage_nb.games.paleo.rules.dice import face_name
from stoneage_nb.ui.boards.paleo.kit import primer
from tests.games.paleo.positions import (
    bot_move,
    card,
    events,
    hazard,
    legal,
    members,
    mission,
    play,
    refused,
    sleep_all,
    table,
)

FOUR = [["Strong", "Deft"], ["Sharp", "Sharp"]]
TITHE = mission("at night, pay 2 food, pay 1 hide", "at night, negative, take 1 skull")
SMITH = card("Smith", "instead of helping, pay 1 food, gain 1 spear", traits="goes to your group")


def variant(*names):
    return {"variants": list(names)}


def test_line_20_unfed_people_cost_a_skull_each_but_live():
    state = sleep_all(table(people=FOUR, food=1))
    assert (state.food, state.skulls, len(members(state, 0) + members(state, 1))) == (0, 3, 4)


def test_line_20_the_meal_then_missions_then_moon_cards_then_the_deal():
    cough = card("Cough", "at night, negative, suffer 1 wound")
    state = table(TITHE, cough, people=FOUR, kept=[["Cough"], []], tools=[[], ["hide"]], food=7)
    sleep_all(state)
    assert (state.food, RULES.to_move(state)) == (3, (0, 1))
    play(state, "option:0:Quest:0")
    assert (state.food, state.players[1].tools, RULES.to_move(state)) == (1, [], (0,))
    play(state, "wound:0:0:1")
    assert [note.card for note in state.last_night] == ["", "Quest", "Cough"]
    sizes = [len(group.deck) for group in state.players]
    assert (state.day, state.face_down, sizes) == (2, [], [34, 34])
    assert [laid.card for laid in state.missions] == ["Calm", "Quest"]


def test_line_20_a_mission_that_cannot_be_paid_takes_its_negative_action_every_night():
    state = sleep_all(sleep_all(table(TITHE, food=20)))
    assert (state.day, state.skulls, state.cause) == (3, 2, "mission")


def test_line_21_tokens_put_on_a_card_stay_there_and_serve_only_that_card():
    pot = card(
        "Pot",
        "extra action, pay 2 wood from this card, gain 1 victory token",
        traits="starts in the waiting area, holds 2 wood",
    )
    cards = pot, card("Logs", "gain 3 wood"), card("Burn", "pay 2 wood")
    state = play(table(*cards, show=["Logs", "Burn"]), "act:0:0", "place:0:-1:0", "place:0:-1:0")
    assert (state.waiting[0].tokens, state.wood) == (["wood", "wood"], 1)
    assert refused(state, "act:1:0") == "costs"
    play(state, "extra:1:Pot:0")
    assert (state.waiting[0].tokens, state.wood, state.victory) == ([], 1, 1)


def test_line_22_an_alternative_action_is_paid_for_with_a_help_and_its_card_stays():
    state = play(table(SMITH, show=["Path", "Path"], kept=[["Smith"], []]), "use:0:Smith:0")
    group = state.players[0]
    assert (group.tools, group.kept[0].card, state.face_up) == (["spear"], "Smith", ["Path"])
    assert (state.wood, state.food) == (0, 4)


def test_line_22_another_groups_card_takes_that_groups_help_too():
    state = table(SMITH, show=["Path", "Path"], kept=[[], ["Smith"]])
    assert refused(state, "use:0:Smith:0") == "alternative-actions"
    play(state, "help:1:0", "use:0:Smith:0", "take:0:0")
    assert (state.players[0].tools, state.face_up) == (["spear"], ["Path", "Path"])


def test_line_22_the_group_that_has_the_card_pays_its_cards():
    hunter = card(
        "Guide", "instead of helping, pay 2 cards, gain 1 wood", traits="goes to your group"
    )

    def borrowing(*decks):
        state = table(hunter, show=["Path", "Path"], kept=[[], ["Guide"]], decks=decks)
        return play(state, "help:1:0")

    state = play(borrowing(["Pit"], ["Path", "Path", "Crag"]), "use:0:Guide:0")
    assert ([group.deck for group in state.players], state.wood) == ([["Pit"], ["Crag"]], 1)
    assert refused(borrowing(["Path"] * 3, ["Path"]), "use:0:Guide:0") == "costs"


def test_line_22_a_hazard_has_no_help_to_pay_with():
    state = table(SMITH, show=["Pit", "Path"], kept=[["Smith"], []])
    assert refused(state, "use:0:Smith:0") == "alternative-actions"


@pytest.mark.parametrize(
    ("place", "zone"),
    [("your group", "kept"), ("the waiting area", "waiting"), ("the night board", "missions")],
)
def test_line_23_a_card_that_says_where_it_goes_must_go_there(place, zone):
    state = table(card("Guest", traits=f"goes to {place}"), decks=[["Guest"], ["Path"]])
    play(state, "choose:0:0", "choose:1:0")
    row = getattr(state.players[0] if zone == "kept" else state, zone)
    assert (row[-1].card, RULES.to_move(state)) == ("Guest", (1,))


def test_line_24_and_ruling_32_extra_actions_are_free_at_every_decision():
    stall = card(
        "Stall", "extra action, pay 1 food, gain 1 hide", traits="starts in the waiting area"
    )
    state = table(stall, decks=[["Pit", "Path"], ["Path"]], food=3)
    play(state, "extra:1:Stall:0", "choose:0:0", "choose:1:0", "extra:1:Stall:0", "act:0:0")
    play(state, "extra:0:Stall:0", "ward:0:0:hide")
    assert (state.players[1].tools, state.players[1].revealed) == (["hide", "hide"], ["Path"])
    assert (members(state, 0), refused(state, "extra:1:Stall:0")) == ([("Strong", 0)], "costs")


def test_line_25_big_tribe_draws_two_for_each_person_kept():
    state = RULES.box(2, **variant("big-tribe")).start(1)
    drawn = list(state.offered)
    play(state, f"keep:0:{drawn[3]}", f"keep:0:{drawn[1]}")
    assert [name for name, _ in members(state, 0)] == [drawn[3], drawn[1]]
    assert (len(drawn), sorted(state.people_deck[:2])) == (4, sorted([drawn[0], drawn[2]]))
    state = table(
        card("Meet", "gain 1 person"), show=["Meet", "Path"], options=variant("big-tribe")
    )
    second, first = state.people_deck[-2:]
    play(state, "act:0:0", f"keep:0:{second}")
    assert (members(state, 0)[1], state.people_deck[0]) == ((second, 0), first)


def test_line_25_supplies():
    state = RULES.box(2, **variant("supplies")).start(1)
    assert (state.wood, state.stone, len(state.workbench), len(state.idea_deck)) == (2, 2, 3, 6)


def test_line_25_teamwork_lets_a_helper_pay_the_cards():
    state = table(card("Trek", "pay 2 cards"), show=["Trek", "Path"], options=variant("teamwork"))
    play(state, "help:1:0", "act:0:0", "pay:0:1", "pay:0:0")
    assert [len(group.deck) for group in state.players] == [4, 4]


def test_line_25_backpack_people_carry_two_resources_each_until_home():
    cards = card("Logs", "gain 3 wood"), card("Burn", "pay 1 wood")
    decks = [["Home"], ["Path"]]
    state = table(*cards, show=["Logs", "Burn"], decks=decks, options=variant("backpack"))
    play(state, "act:0:0")
    assert (state.players[0].people[0].tokens, state.wood) == (["wood", "wood"], 0)
    assert refused(state, "act:1:0") == "costs"
    play(state, "ignore:1", "choose:0:0", "choose:1:0")
    assert (state.players[0].people[0].tokens, state.wood) == ([], 2)


def test_line_25_backpack_a_helpers_home_card_opens_the_camp():
    state = table(show=["Path", "Home"], options=variant("backpack"))
    state.players[0].people[0].tokens = ["stone"]
    play(state, "help:1:0", "act:0:0")
    assert (state.stone, state.wood) == (1, 1)


def test_line_25_fog():
    assert set(legal(table(options=variant("fog")), 0)) == {"choose:0:0", "choose:0:1", "sleep:0"}


def test_line_25_weakness_wounds_everyone_who_arrives():
    state = RULES.box(2, **variant("weakness")).start(1)
    while state.steps:
        play(state, next(move for move in legal(state) if move.startswith("wound")))
    assert [wounds for seat in (0, 1) for _, wounds in members(state, seat)] == [1] * 4


def test_line_25_three_wins_or_losses_in_a_row_suggest_a_variant():
    assert suggested_variants([False, True, True, True]) == HARDER
    assert suggested_variants([False] * 3) == EASIER
    assert suggested_variants([True, True]) == suggested_variants([True, False, True]) == ()


def test_line_26_solo_starts_with_no_food_and_the_whole_deck():
    state = RULES.box(1, level=1).start(1)
    assert (state.food, len(state.players[0].deck), len(members(state, 0))) == (0, 49, 2)


@pytest.mark.parametrize(("dice", "left"), [(1, 3), (2, 1)])
def test_line_26_a_call_for_help_costs_two_cards_a_die_after_the_cards_own_roll(dice, left):
    lift = card("Lift", "need 2 strength, roll 1 die, gain 1 stone")
    state = play(table(lift, show=["Lift"], options={"dice": "1 strength"}), "act:0:0")
    assert len(events(state, "roll")) == 1
    play(state, f"call:0:{dice}")
    assert (state.stone, len(state.players[0].deck)) == (1, left)


def test_line_26_there_is_one_call_for_each_card_and_none_in_company():
    lift = card("Lift", "need 3 strength, gain 1 stone")
    unlucky = {"dice": "blank, " * 11 + "1 strength"}
    state = play(table(lift, show=["Lift"], options=unlucky), "act:0:0", "call:0:1")
    assert (state.stone, state.face_up, len(state.players[0].deck)) == (0, ["Lift"], 3)
    assert refused(table(lift, show=["Lift", "Path"]), "call:0:1") == "solo"


SNAKE = hazard(
    "Snake",
    "See it in time: need 3 perception",
    "Pin it down: need 3 dexterity, pay 2 cards",
    "Bitten: negative, suffer 2 wounds",
)
SLED = card("Sled", "need 3 dexterity, gain 1 tent", deck="workbench", kind="idea", back="")
HUT = card("Hut", "build 2 ideas")


def alone(*cards, rolls, **camp):
    """2 perception and 2 dexterity at the first card, with dice that will show `rolls`."""
    setting = {"show": [cards[0].name], "people": [["Sharp", "Deft"]], "decks": [["Path"] * 9]}
    state = table(*cards, **setting, **camp)
    faces = [face_name(face) for face in state.box.die]

    def shown(dice):
        return [faces[dice.below(len(faces))] for _ in rolls]

    state.chance = Chance(next(seed for seed in count() if shown(Chance(seed)) == rolls))
    return state


def test_line_26_a_call_counts_for_any_action_of_the_card():
    state = play(alone(SNAKE, rolls=["1 dexterity"]), "act:0:0", "call:0:1")
    assert (set(legal(state)), bot_move(state, 0).id) == ({"act:0:1", "give-up:0"}, "act:0:1")
    play(state, "act:0:1")
    assert (events(state, "wound"), state.face_up, len(state.players[0].deck)) == ([], ["Snake"], 5)


def test_line_26_the_negative_action_comes_if_the_call_suits_no_action():
    state = play(alone(SNAKE, rolls=["2 strength"]), "act:0:0", "call:0:1", "wound:0:0:0")
    assert members(state, 0) == [("Sharp", 2), ("Deft", 0)]


def test_line_26_a_call_that_suits_two_actions_leaves_the_choice():
    state = play(alone(SNAKE, rolls=["1 dexterity", "1 perception"]), "act:0:1", "call:0:2")
    assert set(legal(state)) == {"succeed:0", "act:0:0"}
    assert len(play(state, "act:0:0").players[0].deck) == 5


@pytest.mark.parametrize(("second", "stone"), [("1 perception", 1), ("1 strength", 0)])
def test_line_26_the_cards_own_roll_stands_for_its_other_actions(second, stone):
    cliff = card("Cliff", "need 1 strength, roll 1 die, gain 1 wood", "roll 2 dice, gain 1 stone")
    state = alone(cliff, rolls=["2 dexterity", "1 perception", second])
    play(state, "act:0:0", "call:0:1", "act:0:1")
    assert [len(roll["faces"]) for roll in events(state, "roll")] == [1, 1]
    assert (state.stone, state.wood, state.face_up) == (stone, 0, ["Cliff"])


def test_line_26_a_call_counts_for_every_idea_that_the_card_builds():
    state = play(alone(HUT, SLED, rolls=["1 dexterity"]), "act:0:0", "build:0:Sled:0", "call:0:1")
    play(state, "build:0:Sled:0")
    assert (state.players[0].tools, len(events(state, "call"))) == (["tent", "tent"], 1)


def test_line_26_after_a_call_in_vain_other_ideas_may_be_built_but_there_is_no_second_call():
    state = alone(HUT, SLED, rolls=["1 strength"], wood=2)
    play(state, "act:0:0", "build:0:Sled:0", "call:0:1")
    assert set(legal(state)) == {"build:0:Torch:0", "done:0"}
    assert play(state, *["build:0:Torch:0"] * 2).players[0].tools == ["torch", "torch"]


def test_line_26_how_to_play_alone_explains_the_call_and_names_no_friend():
    solo, company = (" ".join(primer(RULES.box(seats))) for seats in (1, 2))
    assert "Call for help" in solo and "friend" not in solo
    assert "Call for help" not in company and "help a friend" in company
