"""Options and card sets as users give them, right and wrong."""

from pathlib import Path
from random import Random

import pytest

import stoneage_nb as sa
from stoneage_nb.core.errors import CardError, SetupError
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import module_template, our_cards
from stoneage_nb.live.game import referee_of
from tests.games.paleo.positions import (
    COMMON,
    bot_move,
    box_with,
    card,
    hazard,
    legal,
    mission,
    person,
    play,
    secret,
)

RELEASED = Path(__file__).parents[2] / "samples" / "save-v1-paleo.json"


def test_a_save_of_the_first_release_plays_on_with_its_own_cards():
    game = sa.load(RELEASED)
    for _ in range(30):
        game.play(game.hint().action)
    box = referee_of(game).box
    assert box.card["Warrior Woman"].hearts == 3 and "victory" in box.card["Cave Bear"].option_1
    assert {row.name for row in box.cards} <= {row.name for row in our_cards()}


def test_a_pack_of_the_first_release_keeps_its_own_mission_and_guards():
    box = RULES.box(2, cards=referee_of(sa.load(RELEASED)).box.cards, level=6)
    state = box.start(1, [])
    state.wood = 6
    while not state.night:
        RULES.apply(state, RULES.actions(state, RULES.to_move(state)[0])[-1])
    play(state, "option:0:A New World:1", "option:0:Attack of the White Hands:2")
    assert {f"wound:0:-1:{place}" for place in range(4)} <= set(legal(state))


def test_the_template_is_ten_cards_that_play_beside_module_a():
    assert sum(row.count for row in module_template()) == 10
    box = RULES.box(2, cards=our_cards() + module_template())
    state = box.start(1, [])
    while seats := RULES.to_move(state):
        RULES.apply(state, bot_move(state, seats[0]))
    acted = {event.data["card"] for event in state.log if event.kind == "option"}
    assert box.modules == "AK"
    assert len(acted & {row.name for row in module_template()}) >= 7


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"modules": "A"}, "Choose two modules"),
        ({"modules": "AA"}, "twice"),
        ({"modules": "AZ"}, "no module 'Z'"),
        ({"modules": "AB", "level": 2}, "not both"),
        ({"dice": "3 luck"}, "'3 luck'"),
        ({"variants": ["foggy"]}, "did you mean 'fog'"),
    ],
)
def test_options_that_cannot_be_played_are_refused(options, message):
    with pytest.raises(SetupError, match=message):
        RULES.box(2, **options)


def test_house_rules_and_forgiving_modules():
    box = RULES.box(1, modules="b + a", starting_food=9, dice="Blank, 3 Strength")
    assert (box.modules, box.start(0).food, box.die) == ("AB", 9, ((0, 0, 0), (3, 0, 0)))


MISTAKES = [
    (card("A1", "gain 2 fod"), "option_1", "did you mean 'food'"),
    (card("A2", "gain 1 food", "sufer 1 wound"), "option_2", "did you mean 'suffer 1 wound'"),
    (card("A3", "gain -1 food"), "option_1", "from 1 to 20"),
    (card("A4", "reveal secret 77"), "option_1", "no secret 77"),
    (card("A5", back="forrest"), "back", "did you mean 'forest'"),
    (card("A6", back=""), "back", "needs a back"),
    (card("A7", kind="hazzard"), "kind", "did you mean 'hazard'"),
    (hazard("A8", "pay 1 food"), "kind", "'negative'"),
    (hazard("A9", "negative, pay 1 food"), "option_1", "say 'lose'"),
    (card("B1", "extra action, gain 1 food"), "option_1", "without end"),
    (card("B2", "extra action, pay 1 food, gain 2 food"), "option_1", "without end"),
    (card("B3", "build 1 idea", kind="idea"), "option_1", "without end"),
    (card("B4", "roll 3 dice"), "option_1", "only two dice"),
    (card("B5", "at night, pay 1 food"), "kind", "at night, negative"),
    (card("B6", "destroy Treez"), "option_1", "did you mean 'Trees'"),
    (card("B7", "have 1 pray card destroyed"), "option_1", "did you mean 'prey'"),
    (card("B8", traits="goes to bed"), "traits", "not in the vocabulary"),
    (person("B9", hearts=0), "hearts", "at least one heart"),
    (secret(0, "C1"), "number", "a number of its own"),
    (card("Path"), "name", "2 rows"),
]


def test_all_mistakes_are_listed_at_once_by_card_and_column():
    with pytest.raises(CardError) as raised:
        box_with(*(row for row, _, _ in MISTAKES))
    found = {(problem.card, problem.column): problem.message for problem in raised.value.problems}
    assert len(found) == len(MISTAKES)
    for row, column, message in MISTAKES:
        assert message in found[row.name, column]


def test_a_module_needs_one_mission():
    with pytest.raises(CardError, match="Module Z needs exactly one mission"):
        box_with(card("Stray", deck="Z"))


def test_too_few_cards_to_deal_are_refused():
    rows = [row for row in COMMON if row.deck != "base"]
    with pytest.raises(CardError, match="0 base and module cards"):
        RULES.box(2, cards=[*rows, mission(), card("Calm", kind="mission", deck="Y")], modules="XY")


def test_a_loop_in_which_nobody_has_a_say_is_stopped_with_the_cards_name():
    rows = [row for row in COMMON if row.deck != "base"]
    rows += [mission("at night, negative, gain 9 food"), card("Calm", kind="mission", deck="Y")]
    rows += [card("Last", "destroy this card", count=3)]
    state, rng = RULES.box(1, cards=rows, modules="XY").start(0), Random(0)
    with pytest.raises(CardError, match=r"Quest: .* without end"):
        for _ in range(200):
            RULES.apply(
                state, rng.choice([a for a in RULES.actions(state, 0) if a.verb != "sleep"])
            )
