"""Each line of the rules, in a position that shows it."""

import pytest

from stoneage_nb.games.jaeger_spaeher import RULES
from tests.games.jaeger_spaeher.positions import (
    covers_on,
    members_on,
    offered,
    on_top,
    play,
    refused,
    table,
)

DESIGNS = RULES.box(2).designs
FIVE = ["Hunter", "Gatherer", "Scout", "Chief", "Offspring"]
FULL_STACKS = [["Hunter", "Scout", "Elder Shaman"], ["Chief", "Shaman"], ["Gatherer", "Shaman"]]
every_mode = pytest.mark.parametrize("mode", ["intro", "normal", "survival"])


def kinds(cards):
    return [DESIGNS[card].kind for card in cards]


def test_line_01_the_introductory_set_up():
    game = table()
    assert game.state.stacks == [["Lookout", top] for top in ("Elder Shaman", "Shaman", "Shaman")]
    assert kinds(game.state.places) == ["wilderness"] * 2
    for player in game.state.players:
        assert player.hand == FIVE
        assert (player.camp, player.board, player.reserve) == (2, 1, 2)
        assert (player.score, len(player.items), player.hunger) == (10, 2, 2)
    assert game.view(0)["players"][1]["items"] is None


def test_line_02_a_turn_is_a_character_a_call_home_or_sunset():
    game = table(places={"Birch Grove": [0]})
    assert offered(game) == [*(f"play:{card}" for card in FIVE), "recall", "sunset"]
    play(game, "recall", "take:Birch Grove:0", "done")
    assert game.to_move == (1,)
    assert "recall" not in offered(game)


@every_mode
def test_line_03_instructions_run_in_order_and_the_impossible_is_left_out(mode):
    game = table(mode, places={"Birch Grove": [0, 0]})
    before = len(game.log)
    play(game, "play:Scout")
    told = " ".join(map(str, game.log[before:]))
    assert told.index("covers") < told.index("opens")
    assert game.to_move == (1,), "nobody is in camp, so nobody is placed"
    assert list(covers_on(game).values()) == [[0], []]


def test_line_04_the_gatherer_places_up_to_four_anywhere():
    game = table(places={"Birch Grove": [], "Hare Meadow": []}, camp=5)
    ada = play(game, "play:Gatherer", *["place:Birch Grove", "place:Hare Meadow"] * 2)
    assert members_on(game) == {"Birch Grove": [0, 0], "Hare Meadow": [0, 0]}
    assert (ada.camp, game.to_move) == (1, (1,))


def test_line_05_the_scout_covers_wildernesses_opens_one_and_places_one():
    game = table(places={"Birch Grove": [], "Scree": [], "Hare Meadow": []})
    on_top(game, "wilderness_deck", "Peat Bog")
    ada = play(game, "play:Scout", "place:Hare Meadow")
    assert covers_on(game) == {"Birch Grove": [0], "Scree": [0], "Hare Meadow": [], "Peat Bog": []}
    assert (ada.camp, game.to_move) == (1, (1,))


def test_line_06_the_chief_draws_an_item_and_places_up_to_two():
    game = table(places={"Scree": []}, camp=3)
    top = game.state.item_deck[-1]
    ada = play(game, "play:Chief", "place:Scree", "place:Scree")
    assert (ada.items[2:], ada.camp, game.to_move) == ([top], 1, (1,))


def test_line_07_the_hunter_places_up_to_three_on_the_new_ground_only():
    game = table(places={"Scree": [], "Hare Meadow": []}, camp=4)
    on_top(game, "hunting_deck", "Bison Valley")
    game.play("play:Hunter")
    assert covers_on(game) == {"Scree": [], "Hare Meadow": [0], "Bison Valley": []}
    assert offered(game) == ["place:Bison Valley", "done"]
    assert "only on the new place, Bison Valley" in refused(game, "place:Hare Meadow").reason
    assert play(game, *["place:Bison Valley"] * 3).camp == 1


def test_line_08_the_shaman_draws_two_items_or_takes_an_uncovered_character():
    game = table("normal", stacks=[["Runner", "Healer"], ["Tracker"], []])
    other = game.copy()
    assert len(play(game, "play:Shaman", "option:1").items) == 3
    ada = play(other, "play:Shaman", "option:2", "draft:Healer:0")
    assert (ada.hand, len(ada.items)) == ([*FIVE, "Healer"], 1)


@pytest.mark.parametrize(
    ("board", "hunger", "outcome"), [(1, 0, (3, 0)), (1, 2, (3, 3)), (0, 1, (2, 2))]
)
def test_line_09_offspring_joins_the_camp_and_adds_to_any_hunger(board, hunger, outcome):
    ada = play(table(board=board, hunger=hunger), "play:Offspring")
    assert (ada.camp, ada.hunger) == outcome
    assert ada.board == 0


def test_line_10_a_fourth_member_is_refused_and_placing_fewer_is_legal():
    game = table(places={"Scree": [1, 1], "Windfall": []})
    play(game, "play:Gatherer", "place:Scree")
    refusal = refused(game, "place:Scree")
    assert (refusal.rule.key, refusal.reason) == ("placing", "Scree already holds three members.")
    assert play(game, "done").camp == 1


def test_line_10_there_is_no_limit_on_items():
    game = table()
    game.state.players[0].items = game.state.item_deck[:25]
    assert len(play(game, "play:Chief", "done").items) == 26


def test_line_11_a_character_goes_on_the_shortest_stack_with_a_choice_on_a_tie():
    game = table(stacks=[["Elder Shaman", "Shaman"], ["Shaman"], []])
    game.play("play:Offspring")
    assert (game.state.stacks[2], game.to_move) == (["Offspring"], (1,))
    game.play("play:Offspring")
    assert offered(game) == ["lay:Offspring:1", "lay:Offspring:2"]
    assert refused(game, "lay:Offspring:0").rule.key == "stacks"
    assert game.view(None)["stacks"][0] == ["Elder Shaman", "Shaman"]


def test_line_12_each_member_called_home_brings_a_free_field_and_covers_it():
    game = table(places={"Birch Grove": [0, 0]}, covered={"Birch Grove": [1]})
    game.play("recall")
    assert refused(game, "done").rule.key == "calling-home"
    refusal = refused(game, "take:Birch Grove:1")
    assert (refusal.rule.key, "covered" in refusal.reason) == ("calling-home", True)
    game.play("take:Birch Grove:2")
    assert game.view(0)["haul"] == ["berries"]
    assert play(game, "done").camp == 1
    assert (covers_on(game), members_on(game)) == ({"Birch Grove": [1, 2]}, {"Birch Grove": [0]})


def test_line_12_a_used_up_place_sends_everyone_home_with_nothing():
    game = table(places={"Goose Lake": [0, 0, 1]}, covered={"Goose Lake": [0]})
    ada = play(game, "recall", "take:Goose Lake:1", "done")
    bo = game.state.players[1]
    assert (ada.camp, ada.hunger, bo.camp, bo.hunger) == (2, 1, 2, 2)
    assert (game.state.places, game.state.hunting_discards) == ([], ["Goose Lake"])


@pytest.mark.parametrize(("hunger", "left"), [(5, 3), (1, 0)])
def test_line_13_each_meat_removes_one_hunger(hunger, left):
    game = table(places={"Salmon Run": [0, 0]}, hunger=hunger)
    assert play(game, "recall", "take:Salmon Run:0", "take:Salmon Run:1", "done").hunger == left


@pytest.mark.parametrize(("hunger", "reserve"), [(6, 2), (7, 3)])
def test_line_14_eight_hunger_sends_a_member_to_the_reserve(hunger, reserve):
    ada = play(table(hunger=hunger), "play:Offspring")
    assert (ada.hunger, ada.reserve) == (hunger + 1, reserve)


def test_line_14_also_strikes_in_the_rivals_turn():
    game = table("normal", hand=["Prowler"])
    game.state.players[1].hunger = 7
    game.play("play:Prowler")
    assert game.to_move == (1,)
    assert play(game, "lose:camp").hunger == 1
    assert (game.state.players[1].camp, game.state.turn) == (1, 1)


@pytest.mark.parametrize(("second", "board"), [(2, 2), (1, 1)])
def test_line_15_two_furs_move_a_member_from_the_reserve_to_the_board(second, board):
    game = table(places={"Wolf Ridge": [0, 0]})
    ada = play(game, "recall", "take:Wolf Ridge:0", f"take:Wolf Ridge:{second}", "done")
    assert (ada.board, ada.reserve, ada.camp) == (board, 3 - board, 2)


def test_line_16_an_item_is_built_from_one_turns_resources_from_any_places():
    game = table(places={"Birch Grove": [0], "Scree": [0]}, items=["Spear"])
    play(game, "recall", "take:Birch Grove:0")
    assert refused(game, "build:Spear").reason == "Spear still needs 1 flint."
    ada = play(game, "take:Scree:0", "build:Spear", "done")
    assert (ada.score, ada.items, ada.built) == (11, [], ["Spear"])


def test_line_16_items_feed_draw_and_make_hungry():
    game = table(places={"Birch Grove": [0, 0]}, items=["Basket"])
    ada = play(game, "recall", "take:Birch Grove:0", "take:Birch Grove:2", "build:Basket", "done")
    assert (ada.hunger, len(ada.items)) == (1, 1)
    game = table(places={"Chalk Cliff": [0, 0, 0]}, items=["Cairn"])
    ada = play(game, "recall", *(f"take:Chalk Cliff:{i}" for i in range(3)), "build:Cairn", "done")
    assert (ada.score, ada.hunger) == (13, 3)


def test_line_16_a_member_placed_by_an_item_cannot_come_back_in_that_turn():
    game = table(places={"Birch Grove": [0, 0]}, items=["Torch"])
    play(game, "recall", "take:Birch Grove:0", "take:Birch Grove:1", "build:Torch", "done")
    play(game, "place:Birch Grove")
    assert (members_on(game), game.to_move) == ({"Birch Grove": [0]}, (1,))


def test_line_17_sunset_scores_makes_hungry_and_drafts_six():
    game = table(places={"Scree": [0]}, camp=3, hunger=1, hand=["Offspring"], stacks=FULL_STACKS)
    ada = play(game, "sunset")
    assert (ada.score, ada.hunger) == (10 + 4 - 1 - 1, 1 + 4)
    refusal = refused(game, "draft:Hunter:0")
    assert (refusal.rule.key, "covered by Elder Shaman" in refusal.reason) == ("stacks", True)
    for _ in range(6):
        assert (game.to_move, offered(game, "done")) == ((0,), [])
        game.play(game.actions()[0])
    assert (len(ada.hand), game.to_move) == (6, (1,))


def test_line_17_sunset_is_all_that_is_left_with_no_character_and_nobody_out():
    assert offered(table(hand=[])) == ["sunset"]


@pytest.mark.parametrize(
    ("score", "choice", "outcome"), [(11, "trade", (14, 0)), (10, "done", (12, 2))]
)
def test_line_18_a_bonus_field_offers_a_point_for_two_built_items(score, choice, outcome):
    game = table(score=score, hunger=0, hand=[], built=["Spear", "Bow"])
    game.play("sunset")
    assert offered(game) == ["trade", "done"]
    ada = play(game, choice)
    assert (ada.score, len(ada.built)) == outcome


def spear_in_reach(**position):
    seat = position.get("seat", 0)
    return table(places={"Windfall": [seat, seat]}, items=["Spear"], **position)


SPEAR = ("recall", "take:Windfall:0", "take:Windfall:1", "build:Spear", "done")


def test_line_19_four_hunger_stops_a_player_before_field_24():
    game = spear_in_reach(score=23, hunger=4)
    ada = play(game, *SPEAR)
    assert (ada.score, ada.hunger, ada.built) == (23, 4, ["Spear"])
    assert "cannot enter field 24 with 4 hunger" in str(game.log[-1])
    play(game, "play:Offspring")
    assert not game.over


def test_line_19_after_the_start_player_the_other_has_one_more_turn():
    game = spear_in_reach(score=23, hunger=3)
    assert (play(game, *SPEAR).score, game.to_move) == (24, (1,))
    play(game, "play:Offspring")
    assert (game.over, game.winners) == (True, (0,))


def test_line_19_the_second_player_wins_at_once():
    game = table(seat=1, score=22, hunger=0, hand=[])
    play(game, "sunset")
    assert (game.over, game.winners, game.state.players[1].hunger) == (True, (1,), 0)


@pytest.mark.parametrize("mode", ["normal", "survival"])
def test_line_20_the_normal_set_up(mode):
    game = table(mode)
    ada, bo = game.state.players
    assert ada.hand == bo.hand == [*FIVE, "Shaman"]
    assert (ada.score, bo.score, len(ada.items), len(bo.items)) == (3, 3, 1, 2)
    assert [len(stack) for stack in game.state.stacks] == [2, 2, 2]
    for stack in game.state.stacks:
        assert set(kinds(stack)) <= {"special shaman", "special character", "lookout"}
    assert kinds(game.state.places) == ["holy place"] * 3 + ["wilderness"] * 2


@pytest.mark.parametrize("drafted", [5, 6, 7])
def test_line_20_sunset_keeps_one_built_item_and_drafts_five_to_seven(drafted):
    game = table("normal", built=["Spear", "Bow", "Raft"])
    ada = play(game, "sunset")
    assert (ada.built, game.state.item_discards) == (["Raft"], ["Spear", "Bow"])
    for taken in range(drafted):
        assert ("done" in offered(game)) == (taken >= 5)
        game.play(game.actions()[0])
    if drafted < 7:
        game.play("done")
    assert (len(ada.hand), game.to_move) == (drafted, (1,))


@pytest.mark.parametrize(("mode", "covered"), [("normal", []), ("survival", [5])])
def test_line_21_marked_fields_start_covered_in_survival(mode, covered):
    game = table(mode)
    on_top(game, "hunting_deck", "Mammoth Trail")
    game.play("play:Hunter")
    assert covers_on(game)["Mammoth Trail"] == covered


@pytest.mark.parametrize(("mode", "hunger"), [("normal", 2), ("survival", 3)])
def test_line_21_a_bonus_field_without_two_built_items_costs_hunger(mode, hunger):
    assert play(spear_in_reach(mode=mode, score=6), *SPEAR).hunger == hunger


def test_line_21_declining_the_trade_costs_nothing():
    game = spear_in_reach(mode="survival", score=6, built=["Bow"])
    assert play(game, *SPEAR, "done").hunger == 2
