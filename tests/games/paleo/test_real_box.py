"""What the owner of a box must be able to say: or, per person, any, another group, all, by hand."""

from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.core.errors import CardError
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.faces import lines
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.view import outlook
from tests.games.paleo.positions import (
    NAMES,
    bot_move,
    box_with,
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

THREE = [["Strong", "Strong", "Deft"], ["Sharp"]]


def showing(*options, text="", **more):
    return table(card("Probe", *options, text=text), **{"show": ["Probe", "Path"]} | more)


def acts(state):
    return [one for one in legal(state, 0) if one.startswith("act")]


def camp(state):
    return state.food, state.wood, state.stone


@pytest.mark.parametrize(
    ("written", "face"),
    [
        ("pay 1 wood or 1 stone, gain 2 food", "pay 1 [wood] or pay 1 [stone] → 2 [food]"),
        ("Dig: gain 1 food OR 1 hide or heal 1 wound", "Dig: 1 [food] or 1 [hide] or 1 [heal]"),
        ("need 2 strength or pay 2 cards, gain 1 wood", "2 [strength] or pay 2 [card] → 1 [wood]"),
        ("pay 1 food per person, gain 1 dream", "pay 1 [food] per person → 1 [dream-cloud]"),
        (
            "pay any resource, gain any 2 resources",
            "pay 1 resource → gain 2 resources of your choice",
        ),
        ("have 3 of any resource, lose all spears", "have 3 resources → lose all [spear]"),
        ("another group suffers 2 wounds", "another group suffers 2 [wound]"),
    ],
)
def test_a_face_says_it_and_reads_back_the_same(written, face):
    spec = box_with(card("Probe", written)).specs["Probe"]
    assert lines(spec) == (face,)
    for printed in (face, *lines(spec, symbols=False)):
        again = box_with(card("Probe", printed)).specs["Probe"]
        assert [way.said for way in again.options] == [way.said for way in spec.options]


@pytest.mark.parametrize(
    ("written", "mistake"),
    [
        ("pay 1 food or suffer 1 wound", "make it two options"),
        ("at night or extra action, gain 1 food", "make it two options"),
        ("gain 1 food or 1 wod", "wood"),
        ("pay 1 food or 1 wood or 1 stone, gain 1 hide or 1 root or 1 torch", "over 8 ways"),
    ],
)
def test_a_choice_that_cannot_be_played_says_why(written, mistake):
    with pytest.raises(CardError, match=mistake) as raised:
        box_with(card("Probe", written))
    assert [one.column for one in raised.value.problems] == ["option_1"]


def test_or_offers_each_way_that_is_open():
    state = showing("pay 1 wood or 1 stone, gain 2 food or 1 hide", food=0, stone=1)
    assert acts(state) == ["act:0:8", "act:0:12"]
    assert refused(state, "act:0:0") == "costs"
    play(state, "act:0:12")
    assert (camp(state), state.players[0].tools) == ((0, 0, 0), ["hide"])


def test_a_name_may_have_or_in_it():
    state = table(card("Do or Die", "destroy Do or Die."), show=["Do or Die", "Path"])
    assert play(state, "act:0:0").graveyard == ["Do or Die"]


def test_the_odds_tell_the_ways_apart():
    state = showing(
        "Try: need 1 strength or 1 perception, roll 1 die, gain 1 food",
        people=[["Strong", "Sharp"], ["Deft"]],
    )
    questions = " ".join(
        str(one.question) for one in RULES.odds(state.box, RULES.view(state, 0), NAMES)
    )
    assert "Probe (need 1 strength)" in questions
    assert "Probe (need 1 perception)" in questions


def test_a_choice_when_revealed_is_made_once():
    state = showing("when revealed, gain 1 wood or 1 stone", food=0)
    assert [*legal(state)] == ["option:0:Probe:0", "option:0:Probe:4"]
    assert camp(play(state, "option:0:Probe:4")) == (0, 0, 1)
    assert not state.steps


def test_a_price_per_person_counts_helpers_and_comes_before_a_free_choice():
    option = "pay 1 resource, pay 1 food per person, gain 1 victory token"
    assert not acts(showing(option, people=THREE, food=3))
    state = showing(option, people=THREE, food=3, wood=1)
    assert camp(play(state, "act:0:0")) == (0, 0, 0)
    state = play(showing(option, people=THREE, food=3, wood=2), "help:1:0")
    assert not acts(state)
    [seen] = outlook.options(state.box, RULES.view(state, 0), 0)
    assert seen.missing == [Clause("pay", 1, "food")]


def test_tools_that_are_owed_per_person_cannot_be_spent():
    option = "need 4 strength, pay 1 spear per person"
    assert not acts(showing(option, tools=[["spear"], []]))
    assert acts(showing(option, tools=[["spear", "spear"], []]))


def test_tonight_counts_a_missions_price_for_everyone():
    quest = mission("at night, pay 1 wood per person", "at night, negative, take 1 skull")
    state = table(quest, people=THREE, wood=5)
    needs = outlook.tonight(state.box, RULES.view(state, 0))
    assert [(need.good, need.needed) for need in needs] == [("food", 4), ("wood", 4)]
    assert play(sleep_all(state), "option:0:Quest:0").wood == 1


@pytest.mark.parametrize(
    ("effect", "left", "tools"),
    [
        ("gain 2 wood per person", (5, 8, 1), 3),
        ("lose 1 food per person", (2, 2, 1), 3),
        ("lose 1 wood per person", (5, 0, 1), 3),
        ("lose all food", (0, 2, 1), 3),
        ("lose all resources", (0, 0, 0), 3),
        ("lose all spears", (5, 2, 1), 1),
        ("lose all tools", (5, 2, 1), 0),
    ],
)
def test_amounts_follow_the_position(effect, left, tools):
    held = [["spear", "torch", "spear"], ["spear"]]
    state = play(showing(effect, people=THREE, tools=held, wood=2, stone=1), "act:0:0")
    assert (camp(state), [len(group.tools) for group in state.players]) == (left, [tools, 1])


def test_losing_all_cards_wounds_for_the_red_ones():
    state = showing("lose all cards", decks=[["Path", "Pit", "Path"], ["Path"]])
    assert outlook.options(state.box, RULES.view(state, 0), 0)[0].red_cards == 1
    play(state, "act:0:0")
    assert (state.players[0].deck, members(state, 0)) == ([], [("Strong", 1)])


def test_any_resource_is_chosen_token_by_token_and_the_bot_takes_what_the_night_needs():
    state = play(showing("gain any 2 resources", food=0, stone=8), "act:0:0")
    assert [*legal(state)] == ["select:0:food", "select:0:wood"]
    assert bot_move(state, 0).id == "select:0:food"
    assert camp(play(state, "select:0:food", "select:0:wood")) == (1, 1, 8)


def test_another_group_suffers_even_asleep_and_a_lone_group_bears_it():
    option = "another group suffers 2 wounds"
    state = showing(option, show=["Probe", "Path", ""], decks=[["Path"], ["Path"], []])
    state.players[1].people[0].wounds = 1
    assert [*legal(play(state, "act:0:0"))] == ["afflict:0:1", "afflict:0:2"]
    play(state, bot_move(state, 0).id)
    assert (members(state, 0), members(state, 2)) == ([("Strong", 0)], [("Deft", 2)])
    assert members(play(showing(option, show=["Probe"]), "act:0:0"), 0) == [("Strong", 2)]


def test_the_last_token_beats_a_fifth_skull_in_another_group():
    state = showing("another group suffers 5 wounds, gain 1 victory token", skulls=4, victory=4)
    assert play(state, "act:0:0").outcome == "won"


def test_by_hand_waits_for_any_person_at_the_table():
    state = showing("resolve by hand, gain 1 stone", text="Swap food for a spear.", food=1)
    assert lines(state.box.specs["Probe"])[-1] == "Swap food for a spear."
    play(state, "act:0:0")
    assert RULES.bot_waits(state, 0, humans=[1])
    play(state, "adjust:1:lose:food", "adjust:1:gain:spear", "adjust:1:destroy")
    assert "adjust:1:lose:food" not in legal(state)
    play(state, "resume:1")
    assert (camp(state), state.players[0].tools) == ((0, 0, 1), ["spear"])
    assert state.graveyard == ["Probe"]


@pytest.mark.parametrize("kind", ["random", "basic", "strong"])
def test_bots_skip_what_is_resolved_by_hand_and_the_log_says_so(kind):
    state = table(hazard("Omen", "negative, resolve by hand"), show=["Omen", "Path"])
    play(state, "act:0:0")
    policy = sa.bot(kind).policy(state.box)
    play(state, policy(RULES.view(state, 0), RULES.actions(state, 0), Random(1)).id)
    assert events(state, "skip") == [{"card": "Omen"}]


def owners_module():
    module = sa.module_template("paleo")
    for number, option in enumerate(
        [
            "need 2 strength or 2 dexterity, roll 1 die, gain 1 food per person or any 2 resources",
            "pay 1 food per person or any resource, gain any resource",
            "when revealed, another group suffers 1 wound or lose all wood",
            "when revealed, resolve by hand",
        ]
    ):
        module = module.add(f"Mine {number}", deck="K", back="forest", count=4, option_1=option)
    return module


def test_an_edit_in_python_resolves_it_too_and_a_simulation_says_what_it_left_out():
    game = sa.new_game("paleo", cards=owners_module(), seed=1)
    game.state.players[0].revealed = ["Mine 3"]
    game.state.wood = 7
    game.play("resume:0")
    assert game.state.wood == 7
    results = sa.simulate("paleo", games=2, cards=owners_module(), seed=1)
    assert "Bots skip what is resolved by hand" in str(results)
    assert "Mine 3" in str(results)


def test_every_move_has_words_and_a_number():
    box, verbs = RULES.box(3, (*RULES.cards(), *owners_module())), set()
    numbered = [{*RULES.encoding.action_ids(box, seat)} for seat in range(3)]
    for seed in range(4):
        state, rng = box.start(seed, []), Random(seed)
        while seats := RULES.to_move(state):
            view, moves = RULES.view(state, seats[0]), RULES.actions(state, seats[0])
            assert {move.id for move in moves} <= numbered[seats[0]]
            move = rng.choice([one for one in moves if one.verb != "sleep"] or moves)
            assert RULES.label(box, view, move, NAMES)
            assert RULES.reason(box, view, move, NAMES)
            verbs.add(move.verb)
            RULES.apply(state, move)
            RULES.check(state)
        assert all(RULES.sentence(event, NAMES) for event in state.log)
    assert verbs >= {"adjust", "afflict", "select", "option"}
