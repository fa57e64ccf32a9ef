"""The basic bot reads what a module wants from its cards, so it plays a user's module too."""

from stoneage_nb.games.paleo import RULES
from tests.games.paleo import positions
from tests.games.paleo.modules.setting_out import stock, table
from tests.games.paleo.positions import bot_move, card, mission, play, secret, sleep_all


def test_it_brings_home_a_find_that_another_card_needs():
    anvil = card(
        "Anvil",
        "instead of helping, while Meteorite is in play, gain 1 victory token, destroy Meteorite",
        traits="starts in the waiting area",
    )
    options = ("pay 2 cards, lay this card in the waiting area", "gain 3 food")
    cards = (anvil, card("Meteorite", *options), card("Pebble", *options))
    assert bot_move(positions.table(*cards, show=["Meteorite", None]), 0).id == "act:0:0"
    assert bot_move(positions.table(*cards, show=["Pebble", None]), 0).id == "act:0:1"


def test_it_asks_for_help_with_an_alternative_action():
    gate = card(
        "Gate",
        "instead of helping, need 2 strength, need 2 perception, gain 1 victory token",
        traits="starts in the waiting area",
    )
    state = positions.table(gate, show=["Path", "Path"])
    assert bot_move(state, 0).id in ("ask:0:1", "help:0:1")


def test_it_keeps_a_secret_that_leads_further_rather_than_cash_it_in():
    cards = (
        card("Trail", "reveal secret 1"),
        secret(1, "Door", "pay 9 wood, reveal secret 2", "gain 1 stone, destroy this card"),
        secret(2, "Hall", "gain 2 victory tokens, destroy this card"),
    )
    state = play(positions.table(*cards, show=["Trail", None]), "act:0:0")
    assert bot_move(state, 0).id == "ignore:0"


def test_it_stocks_a_card_for_the_night_but_not_for_ever():
    quest = mission("at night, pay 2 stone from this card", "at night, negative, take 1 skull")
    quarry = card("Quarry", "put 2 stone on Quest", "gain 1 food")
    state = positions.table(quest, quarry, show=["Quarry", None])
    assert bot_move(state, 0).id == "act:0:0"
    assert bot_move(stock(state, "Quest", stone=4), 0).id == "act:0:1"


def test_it_spares_a_guard_who_would_die():
    state = table("BI", ["Ambush"], people=[["Novice"], ["Novice"]])
    assert bot_move(state, 0).id == "act:0:1"
    for guard in state.waiting:
        guard.wounds = 2
    assert bot_move(state, 0).id == "act:0:2"


def test_it_builds_the_tool_that_opens_a_pile():
    state = play(table("CH", ["Home"], wood=3, stone=1), "act:0:0")
    assert bot_move(state, 0).id == "build:0:Raft:0"


def test_it_gathers_for_the_tool_that_opens_a_pile():
    fork = card("Fork", "gain 2 wood", "gain 2 stone, gain 1 food")
    boat = card("Boat", "pay 3 wood, gain 1 raft", kind="idea")
    isle = card("Isle", traits="starts in the sea pile, its pile is open to a group with a raft")
    for tools, choice in (([], "act:0:0"), (["raft"], "act:0:1")):
        state = positions.table(fork, boat, isle, show=["Fork", None], tools=[tools, []])
        assert bot_move(state, 0).id == choice


def test_it_feeds_a_companion_that_lends_an_ability():
    state = sleep_all(table("CG", out=["Grey Cub"], tools=[["torch", "torch"], []], wood=4))
    play(state, "option:0:Howling in the Night:0")
    assert bot_move(state, 0).id == "option:0:Grey Cub:0"


def test_it_pays_no_more_red_cards_than_its_people_can_bear():
    rest = card("Rest", "pay 2 cards, gain 2 dreams")
    for wounds, choice in ((0, "act:0:0"), (1, "ignore:0")):
        state = positions.table(rest, show=["Rest", None], decks=[["Pit", "Pit"], []])
        state.players[0].people[0].wounds = wounds
        assert bot_move(state, 0).id == choice


def test_it_keeps_room_for_a_larger_harm_that_is_still_to_come():
    fall = card("Fall", "pay 1 card, suffer 2 wounds, gain 1 victory token")
    state = positions.table(
        fall, show=["Fall", None], people=[["Strong", "Sharp"], ["Deft"]], decks=[["Pit"], []]
    )
    state.players[0].people[1].wounds = 1
    play(state, "act:0:0")
    while state.steps and state.steps[-1].kind == "harm":
        play(state, bot_move(state, 0).id)
    assert [person.wounds for person in state.players[0].people] == [2, 2] and not state.skulls


def test_it_takes_no_wound_just_to_heal_one():
    spring = card("Spring", "pay 1 card, heal 1 wound")
    for top, choice in (("Path", "act:0:0"), ("Pit", "ignore:0")):
        people = [["Strong", "Sharp"], ["Deft"]]
        state = positions.table(spring, show=["Spring", None], people=people, decks=[[top], []])
        state.players[0].people[0].wounds = 1
        assert bot_move(state, 0).id == choice


def test_a_label_counts_the_red_cards_and_a_hint_warns_of_a_death():
    fall = card("Fall", "pay 2 cards, suffer 1 wound, gain 1 victory token")
    for deck, wounds, deadly in ((["Path"] * 2, "", False), (["Pit"] * 2, "2 wounds", True)):
        state = positions.table(fall, show=["Fall", None], decks=[deck, []])
        asked = state.box, RULES.view(state, 0), positions.legal(state)["act:0:0"], ["Ada", "Bo"]
        assert RULES.label(*asked).endswith(f"{wounds} for red cards)" if wounds else "token")
        assert ("cost us a life" in RULES.reason(*asked)) == deadly
