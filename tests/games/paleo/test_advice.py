"""What the table tells the players: outlooks, exact odds, and the basic bot."""

from collections import Counter
from fractions import Fraction
from itertools import islice, product
from random import Random

import pytest
from icepool import Die, Vector

from stoneage_nb.core.walks import walk
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.bot.basic import Teammate
from stoneage_nb.games.paleo.bot.prices import Prices
from stoneage_nb.games.paleo.bot.reasons import reason as reason_for
from stoneage_nb.games.paleo.bot.reasons import wish
from stoneage_nb.games.paleo.cards.terms import Clause
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.view.knowledge import sketch
from stoneage_nb.games.paleo.view.odds import behind
from stoneage_nb.ui.boards.paleo.tonight import tonight
from tests.games.paleo.positions import (
    NAMES,
    bot_move,
    card,
    fetch,
    hazard,
    legal,
    mission,
    play,
    table,
)

D6 = Die([Vector(n * (i == axis) for i in range(3)) for axis in range(3) for n in (1, 2)])
LEAP = card("Leap", "Jump: need 1 strength, roll 2 dice, gain 1 stone")
PRIZE = card("Prize", "Hunt: need 2 strength, need 2 perception, gain 1 victory token")


def within(rolled, *spare):
    met = rolled.map(
        lambda total: all(n <= m for n, m in zip(total, spare, strict=True)), star=False
    )
    return met.probability(True)


def chances(state, word):
    odds = RULES.odds(state.box, RULES.view(state, 0), NAMES)
    return [answer.chance for answer in odds if word in answer.question]


def test_dice_odds_alone_with_tools_and_with_a_helper_agree_with_icepool():
    state = table(LEAP, show=["Leap", "Path"], tools=[["hand axe"], []])
    two = D6 + D6
    assert chances(state, "Jump") == [
        within(two, 1, 0, 0),
        within(two, 1, 0, 2),
        within(two, 1, 2, 2),
    ]


def test_odds_of_a_call_for_help_agree_with_icepool():
    two = D6 + D6
    expected = [within(rolled, 1, 0, 0) for rolled in (two, two - D6, two - two)]
    assert chances(table(LEAP, show=["Leap"]), "Jump") == expected


def test_the_dice_fall_as_the_odds_say():
    state, wins = table(LEAP, show=["Leap", "Path"], people=[["Strong", "Deft"], ["Sharp"]]), 0
    move = RULES.actions(state, 0)[0]
    for seed in range(1500):
        trial = state.box.copy(state)
        trial.chance.seed = seed
        RULES.apply(trial, move)
        wins += trial.stone
    assert wins / 1500 == pytest.approx(float(chances(state, "Jump")[0]), abs=0.035)


def test_what_lies_behind_a_back_counts_the_cards_that_cannot_be_seen():
    state = table(decks=[["Pit"], ["Path"]])
    state.graveyard = [fetch(state, "Pit") for _ in range(7)]
    red = [name for name in state.face_down if state.box.back[name] == "red"] + ["Pit"]
    hazards = sum(state.box.specs[name].kind == "hazard" for name in red)
    assert chances(state, "be a hazard") == [Fraction(hazards, len(red))]


def test_a_dream_that_was_seen_before_the_shuffle_is_known_to_be_in_the_decks():
    state = play(table(show=["White Stag", "Path"]), "ignore:0", "ignore:1", "sleep:0", "sleep:1")
    view = RULES.view(state, 0)
    assert behind(sketch(state.box, view), "dream") == {"White Stag": 1}
    for seed in range(20):
        assert "White Stag" not in RULES.determinize(state.box, view, Random(seed)).dream_deck


def test_imagined_fronts_follow_the_exact_odds():
    state = table(decks=[["Crag"], ["Path"]])
    view, rng = RULES.view(state, 0), Random(1)
    tops = Counter(RULES.determinize(state.box, view, rng).players[0].deck[-1] for _ in range(1500))
    for name, chance in behind(sketch(state.box, view), "mountain").items():
        assert tops[name] / 1500 == pytest.approx(float(chance), abs=0.04)


def test_an_option_says_what_is_missing_and_who_could_help():
    prize = card("Prize", "need 2 perception, pay 1 card", "pay 2 wood", "roll 1 die")
    state = table(prize, show=["Prize", "Path", "Path"], decks=[["Pit"], [], []])
    first, second, third = outlook.options(state.box, RULES.view(state, 0), 0)
    assert (first.possible, first.helpers, first.red_cards) == (False, [[1]], 1)
    assert first.missing == [Clause("ability", 2, "perception")]
    assert (second.missing, second.helpers) == ([Clause("pay", 2, "wood")], [])
    assert (third.id, third.possible, third.chance, third.helpers) == (
        "act:0:2",
        True,
        Fraction(1, 3),
        [[1], [2]],
    )


def test_tonight_counts_the_meal_and_the_nearest_way_through_each_mission():
    options = "pay 3 food, pay 1 hide", "pay 9 wood", "negative, take 1 skull"
    state = table(mission(*(f"at night, {option}" for option in options)), food=4)
    assert tonight(state.box, RULES.view(state, None))["sentence"] == (
        "Tonight you need 5 food and 1 hide: still missing 1 food and 1 hide."
    )


@pytest.mark.parametrize(
    ("ways", "sentence"),
    [
        (["have 5 victory tokens", "pay 2 stone"], "2 food and 2 stone: still missing 2 stone"),
        (["pay 1 tool", "pay 9 wood"], "2 food and 1 tool: still missing 1 tool"),
        (["pay 3 resources"], "2 food and 3 resources: you have it all"),
        (
            ["pay 2 wood from this card"],
            "2 food and 2 wood on Quest: still missing 2 wood on Quest",
        ),
    ],
)
def test_tonight_heeds_conditions_free_choices_and_tokens_on_cards(ways, sentence):
    state = table(mission(*(f"at night, {way}" for way in [*ways, "negative, take 1 skull"])))
    said = tonight(state.box, RULES.view(state, None))["sentence"]
    assert said == f"Tonight you need {sentence}."


@pytest.mark.parametrize(
    ("option", "people", "reason"),
    [
        ("gain 2 wood, gain 1 stone", 2, "It lets us gain 2 wood and 1 stone."),
        ("need 3 strength, gain 1 wood", 2, "We lack 1 strength, but can make that up."),
        ("need 2 strength, roll 1 die, gain 1 wood", 2, "The chance is 1/3, with our tools."),
        ("need 6 strength, gain 1 wood", 1, "for help the chance is 1/3, for 4 cards in all."),
    ],
)
def test_a_reason_says_what_an_action_brings_and_takes(option, people, reason):
    show, tools = ["Try", "Path"][:people], [["spear"], []][:people]
    state = table(card("Try", option), show=show, tools=tools)
    move = legal(state)["act:0:0"]
    assert RULES.reason(state.box, RULES.view(state, 0), move, NAMES).endswith(reason)


def test_the_bot_plans_for_the_night_and_says_so():
    fork = card("Fork", "gain 2 wood", "gain 2 food")
    assert bot_move(table(fork, show=["Fork", "Path"], food=12), 0).id == "act:0:0"
    state = table(fork, show=["Fork", "Path"], food=0)
    move = bot_move(state, 0)
    assert move.id == "act:0:1"
    assert "2 food for tonight" in RULES.reason(state.box, RULES.view(state, 0), move, NAMES)


def test_the_bot_asks_for_help_and_gives_it_when_that_pays():
    state = table(PRIZE, show=["Prize", "Path"])
    assert (bot_move(state, 0).id, bot_move(state, 1).id) == ("ask:0:1", "help:1:0")
    view = RULES.view(state, 1)
    why = reason_for(state.box, view, wish(state.box, view, 0), NAMES)
    assert "Together Ada and Bo can manage 'Hunt'" in why
    assert bot_move(play(state, "ask:0:1"), 1).id == "help:1:0"


def test_the_bot_keeps_a_card_that_is_worth_more_than_its_help():
    state = table(card("Art", "gain 1 victory token"), show=["Path", "Art"])
    assert bot_move(play(state, "ask:0:1"), 1).id == "decline:1"


def test_the_bot_builds_what_the_night_needs():
    torchlight = mission("at night, pay 1 torch", "at night, negative, take 1 skull")
    state = table(torchlight, card("Work", "build 1 idea"), show=["Work", "Path"], wood=1, stone=1)
    assert bot_move(play(state, "act:0:0"), 0).id == "build:0:Torch:0"


def test_the_bot_heals_and_spares_the_frail():
    state = table(show=["Pit", "Path"], people=[["Strong", "Deft"], ["Sharp"]])
    state.players[0].people[0].wounds = 2
    assert bot_move(play(state, "act:0:0"), 0).id == "wound:0:0:1"
    state.players[0].tools = ["root"]
    assert bot_move(state, 0).id == "cure:0:0:0:root"


def test_the_bot_sleeps_early_only_when_nothing_but_red_is_left():
    state = table(decks=[["Pit", "Pit"], ["Pit", "Path"]])
    assert (bot_move(state, 0).verb, bot_move(state, 1).verb) == ("sleep", "choose")


BOAR = card(
    "Boar", "need 2 dexterity, pay 2 cards", "negative, lose 3 cards", kind="hazard", back="red"
)


@pytest.mark.parametrize(("dice", "cards", "wounds"), [(1, 4, 1), (2, 6, 2)])
def test_an_option_that_needs_a_call_shows_what_it_will_cost(dice, cards, wounds):
    deck = ["Path", "Path", "Pit", "Path", "Path", "Pit", "Path"]
    state = table(BOAR, show=["Boar"], decks=[deck], options={"dice": "2 dexterity, blank"})
    climb, gored = outlook.options(state.box, RULES.view(state, 0), 0)
    chance = 1 - Fraction(1, 2**dice)
    assert (climb.chance, gored.red_cards) == (None, 1)
    assert climb.calls[dice - 1] == outlook.Call(dice, chance, cards, wounds)
    state.box.die, state.log = ((0, 0, 2),), []
    play(state, "act:0:0", f"call:0:{dice}")
    assert (len(deck) - len(state.players[0].deck), state.players[0].people[0].wounds) == (
        cards,
        wounds,
    )


def test_the_hint_and_the_button_name_the_wounds_of_a_call():
    state = table(BOAR, show=["Boar"], decks=[["Path", "Path", "Pit", "Path", "Path", "Pit"]])
    why = reason_for(state.box, RULES.view(state, 0), legal(state)["act:0:0"], NAMES)
    assert why.endswith("for 6 cards in all. 2 of them are red, and each costs a wound.")
    view = RULES.view(play(state, "act:0:0"), 0)
    assert [RULES.label(state.box, view, move, NAMES) for move in legal(state).values()] == [
        "Call for help: pay 2 cards to roll 1 die",
        "Call for help: pay 4 cards and suffer 1 wound to roll 2 dice",
    ]


def test_with_teamwork_an_option_shows_no_wound_that_a_helper_can_spare():
    toil, decks = card("Toil", "pay 2 cards, gain 1 wood"), [["Pit", "Pit"], ["Path", "Path"]]
    state = table(toil, show=["Toil", "Path"], decks=decks, options={"variants": ["teamwork"]})
    for red in (2, 0):
        assert outlook.options(state.box, RULES.view(state, 0), 0)[0].red_cards == red
        state.players[1].helping = 0


def test_the_basic_bot_keeps_the_idea_that_a_mission_asks_for():
    cards = (
        card("Muse", "gain 1 idea"),
        mission("at night, pay 1 tent", "at night, negative, take 1 skull"),
        card("Yurt", "pay 3 wood, pay 2 hides, gain 1 tent", kind="idea", back=""),
    )
    state = table(*cards, show=["Muse", None], tools=[["tent", "tent"], []], wood=3)
    state.workbench += [state.idea_deck.pop() for _ in range(4)]
    assert "scrap:0:Yurt" in legal(play(state, "act:0:0"))
    assert bot_move(state, 0).id != "scrap:0:Yurt"


def test_the_basic_bot_welcomes_a_newcomer_at_once_rather_than_wait_to_build_or_think():
    hut = card("Hut", "build 2 ideas", "pay 1 card, gain 1 idea", "pay 2 food, gain 1 person")
    state = table(hut, show=["Hut", "Path"], people=[["Strong", "Deft"], ["Sharp", "Deft"]])
    assert bot_move(state, 0).id == "act:0:2"


def test_the_basic_bot_would_rather_dream_than_have_an_idea():
    rest = card("Rest", "gain 1 idea", "gain 1 dream")
    assert bot_move(table(rest, show=["Rest", None]), 0).id == "act:0:1"


def why(state, move_id):
    return reason_for(state.box, RULES.view(state, 0), legal(state)[move_id], NAMES)


@pytest.mark.parametrize(("food", "move"), [(0, "choose:0:0"), (3, "sleep:0")])
def test_the_basic_bot_faces_a_deadly_card_rather_than_sleep_into_a_certain_loss(food, move):
    state = table(decks=[["Pit", "Pit", "Pit", "Path"]], skulls=4, food=food)
    for person in state.players[0].people:
        person.wounds = 2
    state.face_up += [card for card in state.face_down if card in state.box.red_cards]
    assert bot_move(state, 0).id == move
    assert why(state, "sleep:0").endswith("But the night may bring our last skull.") == (not food)


@pytest.mark.parametrize(("hides", "warns"), [(1, True), (2, False)])
def test_a_hint_does_not_count_on_a_hide_that_the_action_pays(hides, warns):
    mend = card("Mend", "pay 1 hide, suffer 3 wounds, gain 1 tent")
    state = table(mend, show=["Mend", None], tools=[["hide"] * hides, []])
    assert why(state, "act:0:0").endswith("may cost us a life.") == warns


@pytest.mark.parametrize(("wounds", "warns"), [(2, True), (0, False)])
def test_a_hint_to_accept_a_miss_says_if_it_costs_a_life(wounds, warns):
    fall = hazard("Fall", "need 2 strength, roll 2 dice", "negative, suffer 2 wounds")
    state = table(fall, show=["Fall", None], tools=[["spear", "spear"], []])
    state.box.die = ((1, 0, 0),)
    state.players[0].people[0].wounds = wounds
    assert why(play(state, "act:0:0"), "give-up:0").endswith("may cost us a life.") == warns


def test_a_hint_promises_no_dream_from_an_empty_deck_and_no_healing_for_the_unhurt():
    rest = card("Rest", "gain 1 dream, heal 1 wound, gain 1 wood")
    state = table(rest, show=["Rest", None])
    assert why(state, "act:0:0") == "It lets us gain 1 dream and 1 wood."
    state.face_down += state.dream_deck
    state.dream_deck, state.players[0].people[0].wounds = [], 1
    assert why(state, "act:0:0") == "It lets us gain 1 wood, and the card also says: heal 1 wound."


def test_a_glance_shows_the_basic_bot_nothing_that_the_view_does_not():
    box = RULES.box(2, level=5)
    for state in islice(walk(box, 1, 1.0), 0, 200, 10):
        glanced = RULES.basic_view(state, 0)["sketch"]
        seen = sketch(box, RULES.view(state, 0))
        del seen.face_down[: -box.most_taken_back]
        assert box.freeze(glanced) == box.freeze(seen)


@pytest.mark.parametrize(
    ("seats", "options"),
    [(1, {"level": 3}), (2, {"level": 1}), (3, {"level": 6, "variants": ["teamwork"]})],
)
def test_the_basic_bot_takes_the_first_of_its_highest_scores_whatever_it_rules_out(seats, options):
    box, red_taken = RULES.box(seats, **options), 0
    for state in islice(walk(box, 1, 1.0), 300):
        for seat in RULES.to_move(state):
            seen, offered = RULES.basic_view(state, seat), RULES.actions(state, seat)
            move = RULES.basic(box, seen, offered, None)
            assert move == max(offered, key=Teammate(state, seat).score)
            if move.verb == "choose":
                red_taken += state.players[seat].deck[-1 - move.args[1]] in box.red_cards
    assert red_taken


@pytest.mark.parametrize("seats", [1, 2, 4])
def test_prices_are_the_same_whether_fixed_nights_are_remembered_or_worked_out(seats):
    box, plain = RULES.box(seats, level=1), RULES.box(seats, level=1)
    assert box.fixed_nights
    assert not RULES.box(seats, level=2).fixed_nights
    plain.fixed_nights = False
    for state in islice(walk(box, 2, 0.9), 400):
        kept, fresh = Prices(state), Prices(plain.thaw(box.freeze(state)))
        assert kept.tonight == fresh.tonight
        for good, count in product(["food", "wood", "stone", *box.tools], (-1, 2)):
            assert kept.change(good, count) == fresh.change(good, count)


@pytest.mark.parametrize("level", range(1, 8))
def test_no_hazard_is_worth_more_than_the_bound_that_rules_it_out(level):
    box = RULES.box(1 + level % 2, level=level)
    for state in islice(walk(box, level, 0.8), 0, 90, 10):
        us = Teammate(state, 0).appraiser(box.everyone)
        for spec in map(box.specs.get, sorted(box.red_cards)):
            assert us.best(spec) <= us.at_best(spec) + 1e-9
