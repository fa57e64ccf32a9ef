"""What Python works out for the board of Paleo."""

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.terms import TERMS, Clause
from stoneage_nb.games.paleo.cards.wording import phrase
from stoneage_nb.games.paleo.state import Laid
from stoneage_nb.games.paleo.words.amounts import amount, circumstance
from stoneage_nb.ui.boards.paleo import BOARD
from stoneage_nb.ui.boards.paleo.marks import marks
from tests.games.paleo.positions import card, mission, person, table
from tests.ui.boards.paleo_positions import NAMES, fetched, morning, reveal


def extras(state):
    return BOARD.extras(state.box, RULES.view(state, 0), NAMES[: state.box.seats])


def option(*texts, **more):
    state = table(card("Probe", *texts), show=("Probe", "Path"), **more)
    printed = dict(BOARD.kit(state.box)["cards"])["Probe"]["options"][0]
    return printed | extras(state)["options"][0][0]


def lasting(state, name):
    return marks(state, next(x for x in state.missions + state.waiting if x.card == name))


def counts(shown):
    return [(gauge["have"], gauge["need"]) for gauge in shown["gauges"]]


def test_an_option_says_what_is_missing_in_symbols_and_who_could_help():
    shown = option("need 2 perception, gain 1 food")
    assert (shown["missing"], shown["helpers"]) == ("2 [perception]", [[1]])
    shown = option("pay 2 wood, pay 2 torches, gain 1 food")
    assert shown["missing"] == "2 [wood], 2 [torch]"
    assert shown["terms"] == "pay\u00a02 [wood] + 2 [torch] → 1 [food]"


def test_an_option_that_asks_nothing_still_points_at_what_it_gives():
    assert option("suffer 1 wound, gain 2 food")["terms"] == "→ 1 [wound], 2 [food]"


def test_a_circumstance_is_not_listed_as_a_missing_thing():
    shown = option("while the beast is angry, pay 1 wood, gain 1 food")
    assert (shown["missing"], shown["barred"]) == ("1 [wood]", "Only while the beast is angry.")


@pytest.mark.parametrize("term", [one for one in TERMS.values() if one.role in ("need", "cost")])
def test_whatever_can_be_lacking_is_an_amount_or_a_circumstance(term):
    step = Clause(term.key, 2, "wood", "Home")
    worded_as_on_the_card = not circumstance(step) and amount(step) == phrase(step)
    assert worded_as_on_the_card == (term.key in ("die", "dice", "sacrifice"))


def test_a_wish_keeps_a_name_whole_that_looks_like_a_sentence():
    state = table(card("St. Elmo: the fire", "gain 1 victory token"), show=["St. Elmo: the fire"])
    assert extras(state)["wishes"][0]["move"] == "St. Elmo: the fire"


def test_a_moon_card_lists_the_ways_to_satisfy_it():
    ways = ("at night, pay 2 wood", "at night, pay 4 food", "at night, negative, take 1 skull")
    assert lasting(table(mission(*ways)), "Quest")["nightly"] == "2 [wood] or 4 [food]"


def test_a_wound_that_would_kill_is_marked():
    state = table(person("Frail", hearts=1), people=[["Frail", "Strong"], ["Sharp"]])
    state.steps = [Clause("harm", 2)]
    assert [marks(state, laid)["fatal"] for laid in state.players[0].people] == [True, False]


def test_destroyed_wolves_are_counted_on_their_mission():
    state = morning(level=2)
    wolves = [name for name in state.box.starts["dealt"] if "wolf" in state.box.specs[name].tags]
    state.graveyard = [name for name in wolves[:2] if fetched(state, name)]
    assert counts(lasting(state, "Howling in the Night")) == [(2, 5)]


def test_tokens_on_a_wish_fill_its_gauge():
    state = morning(level=3)
    assert [have for have, _ in counts(marks(state, Laid("Orru's Wish", 0, ["food"] * 3)))] == [3]


def test_the_beast_is_calm_until_it_awakens():
    state = morning(level=7)
    assert lasting(state, "The Beast")["moods"] == ["the beast is calm"]
    reveal(state, "The Beast Awakens")
    assert lasting(state, "The Beast")["moods"] == ["the beast is angry"]


def test_a_back_promises_what_its_base_cards_give():
    backs = dict(BOARD.kit(morning().box)["backs"])
    assert "[wood]" in backs["forest"]["likely"] and "[stone]" in backs["mountain"]["likely"]
    assert backs["red"]["likely"] == "danger!"


@pytest.mark.parametrize("level", [1, 7])
def test_the_primer_promises_a_win_by_painting_only_where_that_is_so(level):
    assert ("takes more" in BOARD.primer(morning(level=level).box)[0]) == (level == 7)
