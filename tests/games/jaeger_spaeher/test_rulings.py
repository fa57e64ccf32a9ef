"""Our rulings on what the published rules leave open, and the house rules."""

import pytest

import stoneage_nb as sa
from stoneage_nb.games.jaeger_spaeher import RULES
from tests.games.jaeger_spaeher.positions import (
    covers_on,
    members_on,
    offered,
    pack_with,
    play,
    refused,
    table,
)

SPEAR = ("recall", "take:Windfall:0", "take:Windfall:1", "build:Spear", "done")


def test_line_22_the_lookouts_are_drafted_and_played_like_any_character():
    game = table(places={"Scree": []})
    assert sum(map(len, [*game.state.stacks, *(p.hand for p in game.state.players)])) == 16
    game = table(places={"Scree": []}, hand=["Shaman"], stacks=[["Lookout"], [], []])
    play(game, "play:Shaman", "option:2", "draft:Lookout:0")
    play(game, "play:Offspring")
    ada = play(game, "play:Lookout", "place:Scree", "place:Scree")
    assert (ada.camp, ada.hand, covers_on(game)["Scree"], len(game.state.places)) == (0, [], [0], 2)
    assert any("Lookout" in stack for stack in game.state.stacks)


def test_line_22_the_lookouts_are_among_the_twelve_that_are_shuffled():
    box = RULES.box(2, mode="normal")
    dealt = [[card for stack in box.start(seed).stacks for card in stack] for seed in range(60)]
    assert {cards.count("Lookout") for cards in dealt} == {0, 1, 2, 3}


def test_a_draft_ends_when_the_stacks_run_out():
    game = table(hand=[], stacks=[["Shaman"], [], []])
    assert offered_after(game, "sunset") == ["draft:Shaman:0"]
    assert (play(game, "draft:Shaman:0").hand, game.to_move) == (["Shaman"], (1,))


def offered_after(game, *ids):
    play(game, *ids)
    return offered(game)


def test_line_23_the_first_free_field_is_covered_and_may_use_a_place_up():
    covered = {"Birch Grove": [0, 2], "Hyena Den": [0, 1]}
    game = table(places={"Birch Grove": [], "Hyena Den": [1]}, covered=covered)
    play(game, "play:Scout", "done")
    assert covers_on(game)["Birch Grove"] == [0, 1, 2]
    assert (game.state.wilderness_discards, game.state.players[1].camp) == (["Hyena Den"], 2)


def test_line_23_an_option_lets_the_player_choose_each_field():
    places = {"Windfall": [], "Goose Lake": [], "Chalk Cliff": [], "Hyena Den": [1], "Scree": []}
    covered = {"Windfall": [1], "Chalk Cliff": [3], "Hyena Den": [0, 1]}
    game = table(places=places, covered=covered, options={"covering": "chosen"})
    assert offered_after(game, "play:Scout") == [f"cover:Windfall:{i}" for i in (0, 2, 3)]
    assert game.actions()[2].label == "Cover bone on Windfall, field 4"
    for wrong in ("cover:Windfall:1", "cover:Scree:0", "done"):
        assert refused(game, wrong).rule.key == "covering"
    assert offered_after(game, "cover:Windfall:3")[0] == "cover:Scree:0", "no choice in between"
    play(game, "cover:Scree:1", "done")
    *old, new = covers_on(game).items()
    assert dict(old) == {"Windfall": [1, 3], "Goose Lake": [], "Chalk Cliff": [0, 3], "Scree": [1]}
    assert (new[1], game.state.players[1].camp) == ([], 2)


def test_line_23_a_hint_covers_no_field_that_a_member_has_come_for():
    game = table(places={"Windfall": [0, 0]}, items=["Spear"], options={"covering": "chosen"})
    game.play("play:Scout")
    assert game.hint().action.id != "cover:Windfall:1"


def test_line_24_a_shaman_takes_its_card_before_it_is_laid_down():
    game = table("normal", stacks=[["Runner"], ["Healer"], ["Tracker"]])
    drafts = offered_after(game, "play:Shaman", "option:2")
    assert drafts == ["draft:Runner:0", "draft:Healer:1", "draft:Tracker:2"]
    game.play("draft:Healer:1")
    assert game.state.stacks == [["Runner"], ["Shaman"], ["Tracker"]]


def test_line_25_unplayed_characters_are_laid_before_the_draft_and_members_stay_out():
    stacks = [["Shaman", "Shaman"], ["Elder Shaman"], []]
    game = table(places={"Scree": [0]}, hand=["Chief", "Scout"], stacks=stacks)
    game.play("sunset")
    assert offered(game) == ["lay:Chief:2", "lay:Scout:2"]
    drafts = offered_after(game, "lay:Scout:2", "lay:Chief:1")
    assert drafts == ["draft:Shaman:0", "draft:Chief:1", "draft:Scout:2"]
    assert members_on(game) == {"Scree": [0]}


def test_line_26_resources_are_never_stored():
    game = table(places={"Windfall": [0, 0]}, items=["Spear"])
    play(game, "recall", "take:Windfall:0", "done")
    play(game, "play:Offspring")
    assert offered_after(game, "recall", "take:Windfall:1") == ["done"]


def test_line_26_meat_or_fur_that_is_built_with_neither_feeds_nor_grows():
    places = {"Wolf Ridge": [0, 0, 0], "Scree": [0, 0]}
    game = table(places=places, items=["Scraper", "Spear", "Tallow Lamp"])
    play(game, "recall", *(f"take:Wolf Ridge:{i}" for i in range(3)))
    play(game, "take:Scree:0", "take:Scree:1")
    assert len(offered(game, "build")) == 3
    assert offered_after(game, "build:Tallow Lamp") == ["done"]
    assert play(game, "done").hunger == 2
    game = table(places={"Wolf Ridge": [0, 0], "Scree": [0]}, items=["Scraper"])
    play(game, "recall", "take:Wolf Ridge:0", "take:Wolf Ridge:2", "take:Scree:0")
    assert play(game, "build:Scraper", "done").board == 1


def test_line_26_several_items_may_be_built_in_one_turn():
    places = {"Windfall": [0, 0], "Chalk Cliff": [0, 0]}
    game = table(places=places, items=["Spear", "Hand Axe"], score=13)
    play(game, *SPEAR[:-1], "take:Chalk Cliff:0", "take:Chalk Cliff:1", "build:Hand Axe")
    assert play(game, "done").score == 15


def test_line_27_one_gain_of_hunger_costs_one_member_whom_the_owner_picks():
    game = table(places={"Scree": [0]}, camp=2, hunger=8, hand=[])
    assert offered_after(game, "sunset") == ["lose:board", "lose:camp", "lose:place:Scree"]
    ada = play(game, "lose:place:Scree")
    assert (ada.hunger, ada.camp, ada.board, ada.reserve) == (11, 2, 1, 2)
    assert not offered(game, "lose")


def test_line_27_hunger_that_merely_stays_high_costs_nobody():
    assert play(table(hunger=9), "play:Gatherer", "done").reserve == 2


def test_line_27_the_last_member_is_never_lost():
    assert play(table(camp=1, board=0, hunger=9), "play:Offspring").camp == 1


def test_line_28_sunset_is_one_net_move_made_before_the_new_hunger():
    passing = table(score=11, camp=4, hunger=4, hand=[], built=["Spear", "Bow"])
    assert (play(passing, "sunset").score, offered(passing, "trade")) == (11, [])
    ada = play(table(score=23, camp=4, hunger=3, hand=[]), "sunset")
    assert (ada.score, ada.hunger) == (24, 7)


def test_line_28_a_score_stays_between_0_and_a_hungry_23():
    assert play(table(score=2), "sunset").score == 0
    assert play(table(score=23, camp=5, hunger=4, hand=[]), "sunset").score == 23


def test_line_28_meat_is_eaten_before_an_items_points_count():
    game = table(
        places={"Windfall": [0, 0], "Goose Lake": [0]}, items=["Spear"], score=23, hunger=4
    )
    assert play(game, *SPEAR[:-1], "take:Goose Lake:0", "done").score == 24


@pytest.mark.parametrize(
    ("score", "trades"), [(6, 1), (7, 1), (11, 2), (12, 1), (15, 2), (17, 1), (20, 0), (0, 0)]
)
def test_line_29_each_bonus_field_reached_or_passed_upward_counts(score, trades):
    game = table(score=score, camp=5, hunger=0, hand=[], built=["Spear", "Bow"])
    game.play("sunset")
    for _ in range(trades):
        assert offered(game) == ["trade", "done"]
        game.play("done")
    assert not offered(game, "trade")


def test_line_29_falling_past_a_bonus_field_counts_for_nothing():
    game = table(score=13, built=["Spear", "Bow"])
    assert (play(game, "sunset").score, offered(game, "trade")) == (8, [])


@pytest.mark.parametrize(
    ("score", "hunger", "winners"), [(25, 0, (0,)), (24, 3, (1,)), (24, 1, (0,)), (24, 2, (0, 1))]
)
def test_line_30_if_both_arrive_score_and_then_hunger_decide(score, hunger, winners):
    game = table(seat=1, places={"Windfall": [1, 1]}, items=["Spear"], score=23, hunger=2)
    game.state.players[0].score = score
    game.state.players[0].hunger = hunger
    play(game, *SPEAR)
    assert (game.over, game.winners) == (True, winners)


def test_line_31_a_holy_place_blesses_each_member_and_is_never_used_up():
    game = table("normal", places={"Stone Circle": [0, 0]})
    assert offered_after(game, "recall") == ["bless:Stone Circle"]
    assert refused(game, "take:Stone Circle:0").rule.key == "holy-places"
    assert play(game, "bless:Stone Circle", "bless:Stone Circle", "done").score == 3 + 2
    assert covers_on(game) == {"Stone Circle": []}


def test_line_31_a_holy_card_shows_one_of_its_two_sides():
    box = RULES.box(2, mode="normal")
    dealt = [{place.card for place in box.start(seed).places[:3]} for seed in range(60)]
    assert set().union(*dealt) == set(box.copies["holy place"])
    assert not any(set(sides) <= cards for sides in box.holy_cards for cards in dealt)


@pytest.mark.parametrize(("members", "gain"), [([0], 1), ([0, 0], 1), ([1], 0)])
def test_line_31_a_place_acts_once_after_the_sunset_of_whoever_stands_there(members, gain):
    game = table("normal", places={"Moon Pool": members, "Scree": []}, hand=[])
    assert play(game, "sunset").score == 3 + gain
    game = table("normal", places={"Fishing Rock": members, "Scree": []}, hand=[])
    assert play(game, "sunset").hunger == 4 - gain
    assert members_on(game)["Fishing Rock"] == members


def test_line_31_a_place_adds_to_each_haul_while_a_member_stands_there():
    game = table("normal", places={"Fallen Giant": [0], "Scree": [0]}, items=["Spear"])
    assert play(game, "recall", "take:Scree:0", "build:Spear", "done").score == 4
    assert members_on(game)["Fallen Giant"] == [0]


@pytest.mark.parametrize(("first", "score"), [([], 5), (["bless:Carvers' Ledge"], 4)])
def test_line_31_a_place_rewards_building_only_while_a_member_stands_there(first, score):
    places = {"Carvers' Ledge": [0], "Windfall": [0, 0]}
    game = table("normal", places=places, items=["Spear"])
    assert play(game, "recall", *first, *SPEAR[1:]).score == score


def test_line_32_an_empty_deck_is_made_anew_from_its_discards():
    game = table()
    game.state.hunting_discards = list(game.state.hunting_deck)
    game.play("play:Hunter")
    assert (len(game.state.hunting_deck), game.state.hunting_discards) == (17, [])
    assert len(game.state.places) == 3


def test_line_32_with_no_discards_the_instruction_is_left_out():
    game = table()
    bo = game.state.players[1]
    bo.items = [*bo.items, *game.state.item_deck]
    assert len(play(game, "play:Chief", "done").items) == 2


def test_a_hunter_who_finds_no_new_ground_places_nobody():
    game = table()
    game.state.places = list(game.state.hunting_deck)
    assert (play(game, "play:Hunter").camp, game.to_move) == (2, (1,))


def test_the_hunger_limit_and_target_score_are_house_rules():
    assert play(table(options={"hunger_limit": 3}), "play:Offspring").reserve == 3
    game = table(seat=1, options={"target_score": 12}, hunger=0, hand=[])
    play(game, "sunset")
    assert game.winners == (1,)


def test_the_bonus_fields_are_a_house_rule():
    game = table(options={"bonus_fields": "2 11"}, camp=1, hunger=0, hand=[], built=["Bow", "Raft"])
    assert offered_after(game, "sunset") == ["trade", "done"]
    with pytest.raises(sa.StoneAgeError, match="bonus_fields must list fields"):
        table(options={"bonus_fields": "seven"})


def test_twin_places_have_ids_of_their_own():
    game = table(options=pack_with("Scree", count=2))
    game.state.places = ["Scree", "Scree"]
    assert offered_after(game, "play:Gatherer") == ["place:Scree", "place:Scree #2", "done"]
    game.play("place:Scree #2")
    assert game.state.places_members == [[], [0]]


def test_the_rulebook_has_the_numbers_of_the_house_rules():
    book = RULES.rulebook_for(RULES.box(2, target_score=30, hunger_limit=5))
    assert book["ending"].title == "Reaching 30" and "have 5 or more" in book["starving"].text
    assert "field 30" in book["ending"].text and "stop at 29" in book["ending"].text
    assert RULES.rulebook_for(RULES.box(2)) == RULES.rulebook
    assert RULES.rulebook["ending"].title == "Reaching 24"
