"""The basic bot's advice hangs together, and an option's label tells its cost."""

from itertools import islice, pairwise
from random import Random

import pytest

from stoneage_nb.games.jaeger_spaeher import RULES
from tests.games.jaeger_spaeher.positions import members_on, on_top, play, table


def advice(state):
    """Each move of a game between basic bots, after the kind of step that it answers."""
    box, rng = state.box, Random(0)
    while not state.over:
        (seat,) = RULES.to_move(state)
        move = RULES.basic(box, RULES.view(state, seat), RULES.actions(state, seat), rng)
        yield state.pending[-1].kind if state.pending else "turn", move
        RULES.apply(state, move)


@pytest.mark.parametrize("mode", ["intro", "normal"])
def test_a_character_that_is_advised_sends_somebody(mode):
    box = RULES.box(2, mode=mode)
    answers = {
        move.verb
        for seed in range(6)
        for (_, before), (step, move) in pairwise(advice(box.start(seed)))
        if before.verb == "play" and step == "place"
    }
    assert answers == {"place"}


def test_a_fed_tribes_hunter_waits_by_tomorrows_meat():
    game = table(hand=["Hunter", "Gatherer"], hunger=0, items=[])
    on_top(game, "hunting_deck", "Salmon Run")
    game.play("play:Hunter")
    assert game.hint().action.id == "place:Salmon Run"


def test_a_spare_member_is_sent_to_keep_vigil_and_left_there():
    places = {"Moon Pool": [], "Goose Lake": [0]}
    game = table("normal", places=places, hand=["Chief"], hunger=1, items=[])
    game.play("play:Chief")
    game.state.players[0].items = []
    assert "after each of your sunsets" in game.hint().reason
    play(game, game.hint().action)
    game.state.turn = 0
    while game.to_move == (0,):
        game.play(game.hint().action)
    assert (members_on(game)["Moon Pool"], game.state.players[0].hunger) == ([0], 0)


@pytest.mark.parametrize("mode", ["intro", "normal"])
def test_two_starved_tribes_of_one_member_still_finish(mode):
    box = RULES.box(2, mode=mode)
    state = box.start(1)
    for player in state.players:
        player.camp, player.board, player.reserve, player.hunger = 1, 0, 4, 12
    assert len(list(islice(advice(state), RULES.move_limit))) < RULES.move_limit


def test_two_lone_members_finish_though_a_prowler_is_about():
    state = RULES.box(2, mode="survival").start(52)
    assert "Prowler" not in state.unused
    for player in state.players:
        player.camp, player.board, player.reserve, player.hunger = 1, 0, 4, 8
    assert len(list(islice(advice(state), RULES.move_limit))) < RULES.move_limit


def test_a_starving_tribe_digs_out_a_buried_hunter():
    stacks = [
        ["Hunter", "Offspring", "Shaman", "Offspring", "Shaman"],
        ["Gatherer", "Chief", "Scout"],
        ["Gatherer", "Chief", "Scout"],
    ]
    game = table("survival", hand=[], hunger=9, camp=1, board=0, reserve=4)
    game.state.players[1].hand = ["Hunter"]
    game.state.stacks = stacks
    game.play("sunset")
    while game.to_move == (0,):
        game.play(game.hint().action)
    assert "Hunter" in game.state.players[0].hand


@pytest.mark.parametrize("seed", range(4))
def test_the_start_player_fills_up_their_one_item_before_anybody_is_sent_out(seed):
    opening = islice(advice(RULES.box(2, mode="normal").start(seed)), 2)
    assert [move.id for _, move in opening] == ["play:Shaman", "option:1"]


def labels(game):
    return {move.id: move.label for move in game.actions()}


def test_a_label_tells_of_members_whom_the_move_sends_home_with_nothing():
    game = table(places={"Hyena Den": [0, 0, 1], "Scree": []}, covered={"Hyena Den": [0, 1]})
    assert labels(game)["play:Scout"].endswith("2 of your members will come home with nothing.")
    assert labels(game)["play:Hunter"] == "Play Hunter"
    game.play("recall")
    assert "1 of your members will come home" in labels(game)["take:Hyena Den:2"]


@pytest.mark.parametrize(("built", "extra"), [(["Bow"], 1), (["Bow", "Raft"], 0)])
def test_a_label_tells_of_the_hunger_that_a_cave_painting_will_cost(built, extra):
    game = table("survival", score=6, hunger=0, hand=[], built=built)
    assert ("will cost you 1 hunger" in labels(game)["sunset"]) == bool(extra)
    game.play("sunset")
    if not extra:
        game.play("done")
    assert game.state.players[0].hunger == 2 + extra


@pytest.mark.parametrize(("camp", "advised"), [(1, "place:Stone Circle"), (0, "place:Goose Lake")])
def test_a_tribes_last_member_takes_no_hunger_for_a_point(camp, advised):
    places = {"Stone Circle": [], "Goose Lake": []}
    game = table("survival", places=places, hand=["Gatherer"], hunger=0, items=[], camp=camp + 1)
    game.play("play:Gatherer")
    assert game.hint().action.id == advised


def test_the_reason_for_a_shaman_names_both_its_options():
    hint = table(hand=["Shaman"], items=[]).hint()
    assert hint.action.id == "play:Shaman"
    assert "draw 2 items or take 1 uncovered character" in hint.reason
