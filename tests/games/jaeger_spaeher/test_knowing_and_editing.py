"""What a seat knows and is told, the basic bot's sense, and edits of the live state."""

from fractions import Fraction
from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.games.jaeger_spaeher import RULES
from tests.games.jaeger_spaeher.positions import members_on, offered, on_top, play, table


def label(game, move_id):
    return next(move.label for move in game.actions() if move.id == move_id)


def test_only_the_drawer_is_told_which_item_was_drawn():
    state = RULES.box(2).start(1, [])
    top = state.item_deck[-1]
    RULES.apply(state, next(move for move in RULES.actions(state, 0) if move.id == "play:Chief"))
    told = [RULES.sentence(state.log[-1].seen_from(seat), ["Ada", "Bo"]) for seat in (0, 1)]
    assert told == [f"Ada draws the item {top}.", "Ada draws an item."]


def test_items_held_when_the_deck_ran_out_are_imagined_where_they_are():
    game = table()
    held = set(game.state.players[0].items)
    game.state.item_discards = list(game.state.item_deck)
    play(game, "play:Chief", "done")
    guesses = [RULES.determinize(RULES.box(2), game.view(1), Random(seed)) for seed in range(20)]
    assert all(held < set(guess.players[0].items) for guess in guesses)
    assert len({guess.players[0].items[-1] for guess in guesses}) > 5


@pytest.mark.parametrize("mode", ["intro", "survival"])
def test_the_odds_agree_with_opening_each_card_in_turn(mode):
    game = table(mode, places={"Mammoth Trail": []})
    deck, hits = list(game.state.hunting_deck), 0
    for card in deck:
        trial = game.copy()
        on_top(trial, "hunting_deck", card)
        play(trial, "play:Hunter", f"place:{card}")
        play(trial, "done")
        play(trial, "play:Offspring")
        trial.play("recall")
        hits += sum("meat" in move.label for move in trial.actions()) >= 3
    (odds,) = [odds for odds in game.odds() if "at least 3 meat" in odds.question]
    assert odds.chance == Fraction(hits, len(deck))
    assert f"{hits} of the 17" in odds.working


def test_sunset_shows_its_sum():
    game = table(hand=["Chief"], camp=4, hunger=1)
    assert label(game, "sunset") == "Sunset: 4 members − 1 hunger − 1 unplayed character = +2"


@pytest.mark.parametrize("hunger", range(4, 9))
@pytest.mark.parametrize("move", ["sunset", "play:Offspring", "play:Chief"])
def test_a_move_warns_exactly_when_it_costs_a_member(move, hunger):
    game = table(hunger=hunger, board=0, camp=3)
    warned = "costs you a member" in label(game, move)
    assert warned == (play(game, move).reserve == 3)


def test_a_move_warns_of_the_stop_before_field_24():
    game = table(score=23, camp=5, hunger=4, hand=[])
    assert "you will stop at 23" in label(game, "sunset")


def test_a_half_made_move_is_taken_back_step_by_step():
    game = table(places={"Windfall": [0, 0]})
    before = game.view(0)
    play(game, "recall", "take:Windfall:0")
    game.undo()
    assert (game.view(0)["haul"], members_on(game)) == ([], {"Windfall": [0, 0]})
    game.undo()
    assert game.view(0) == before


def bots_turn(game):
    box, rng, played = RULES.box(2), Random(0), []
    while game.to_move == (0,):
        played.append(RULES.basic(box, game.view(0), game.actions(), rng))
        game.play(played[-1])
    return [move.id for move in played]


def test_the_bot_gathers_for_its_item_and_builds_it():
    places = {"Bramble Slope": [], "Amber Shore": [], "Hyena Den": []}
    game = table(places=places, items=["Amber Bead"], hand=["Gatherer"], hunger=0)
    assert "place:Amber Shore" in bots_turn(game)
    play(game, "play:Offspring")
    assert "build:Amber Bead" in bots_turn(game)


def test_the_bot_hunts_when_hungry_and_digs_for_a_hunter_at_sunset():
    assert bots_turn(table(hunger=5, items=["Spear"]))[0] == "play:Hunter"
    stacks = [
        ["Hunter", "Offspring", "Shaman"],
        ["Chief", "Scout", "Shaman"],
        ["Scout", "Chief", "Elder Shaman"],
    ]
    assert "draft:Hunter:0" in bots_turn(table(hand=[], hunger=4, stacks=stacks))


def test_a_reason_names_the_plan():
    game = table(places={"Windfall": [0, 0]}, items=["Spear"])
    recall = next(move for move in game.actions() if move.id == "recall")
    assert "enough for Spear" in RULES.reason(RULES.box(2), game.view(0), recall, game.names)


def test_members_put_in_one_spot_are_fetched_from_the_others():
    game = table(places={"Scree": [0]})
    ada = game.state.players[0]
    assert (ada.camp, ada.board, ada.reserve) == (1, 1, 2)
    ada.camp = 4
    assert (ada.board, ada.reserve) == (0, 0)
    game.state.places = ["Windfall"]
    assert ada.camp == 5


def test_an_update_keeps_the_members_that_it_names():
    ada = table(places={"Scree": []}).state.players[0]
    ada.param.update(camp=3, reserve=2)
    assert (ada.camp, ada.board, ada.reserve) == (3, 0, 2)
    with pytest.raises(sa.ImpossibleEdit, match="A tribe has 5 members"):
        ada.param.update(camp=2, board=0, reserve=2)


@pytest.mark.parametrize(
    ("name", "value", "message"),
    [
        ("places_members", [[0, 0, 1, 1]], "3 members at most"),
        ("places_members", [[2]], "0 or 1"),
        ("places_covered", [[7]], "has 4 fields"),
        ("places", ["Spear"], "can never lie"),
        ("stacks", [["Shaman"]], "3 lists"),
    ],
)
def test_an_impossible_edit_is_refused_and_changes_nothing(name, value, message):
    game = table(places={"Scree": []})
    game.play("play:Gatherer")
    before = game.view(0)
    with pytest.raises(ValueError, match=message):
        setattr(game.state, name, value)
    assert game.view(0) == before


def test_covering_every_field_by_an_edit_uses_the_place_up():
    game = table(places={"Goose Lake": [0]})
    game.state.places_covered = [[0, 1]]
    assert (game.state.places, game.state.players[0].camp) == ([], 2)


def test_an_edit_that_leaves_a_step_without_choices_moves_the_game_on():
    game = table()
    game.play("play:Gatherer")
    game.state.places = []
    assert offered(game) == [f"lay:Gatherer:{stack}" for stack in range(3)]


def test_an_edited_score_ends_the_game_and_reopens_it():
    game = table()
    game.state.players[1].score = 24
    assert game.winners == (1,)
    game.state.players[1].score = 20
    assert (game.over, game.to_move) == (False, (0,))
