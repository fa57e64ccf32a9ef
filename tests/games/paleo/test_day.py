"""Checklist lines 1 to 13: the goal, the set-up, and a day's cards."""

from collections import Counter

import pytest

from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.columns import our_cards
from stoneage_nb.games.paleo.rules.tribe import abilities
from tests.games.paleo.positions import (
    card,
    fetch,
    hazard,
    legal,
    members,
    person,
    play,
    refused,
    sleep_all,
    table,
    top_first,
)

HUNT = card("Hunt", "need 2 strength, need 2 perception, pay 1 card, suffer 1 wound, gain 1 hide")


def test_line_01_the_fifth_victory_token_wins_at_once():
    state = table(card("Art", "gain 1 victory token, gain 3 wood"), show=["Art", "Path"], victory=4)
    play(state, "act:0:0")
    assert (RULES.to_move(state), RULES.winners(state), state.wood) == ((), (0, 1), 0)


def test_line_01_the_fifth_skull_loses_at_once():
    state = table(card("Doom", "take 1 skull, return 1 skull"), show=["Doom", "Path"], skulls=4)
    play(state, "act:0:0")
    assert (RULES.to_move(state), RULES.winners(state), state.skulls) == ((), (), 5)


@pytest.mark.parametrize("price", ["take 1 skull", "suffer 3 wounds"])
def test_line_01_both_from_one_action_win(price):
    both = card("Both", f"{price}, gain 1 victory token")
    state = play(table(both, show=["Both", "Path"], skulls=4, victory=4), "act:0:0")
    assert (state.skulls, state.victory, RULES.winners(state)) == (5, 5, (0, 1))


def test_line_02_what_has_run_out_cannot_be_gained():
    glut = card("Glut", "gain 9 food, gain 9 wood, gain 9 stone, gain 3 spears")
    state = table(glut, show=["Glut", "Path"], tools=[[], ["spear"] * 4], food=15, wood=5, stone=1)
    play(state, "act:0:0")
    assert (state.food, state.wood, state.stone, state.players[0].tools) == (20, 12, 8, ["spear"])


def test_line_02_there_are_48_tool_tokens():
    counts = {tool: spec.row.count for tool, spec in RULES.box(2).tools.items()}
    assert sum(counts.values()) == 48
    assert counts["torch"] == counts["hand axe"] == counts["spear"] == 5


def test_line_02_there_are_40_wounds():
    state = table(
        person("Ox", hearts=9, count=5),
        card("Fall", "suffer 5 wounds"),
        show=["Fall", "Path"],
        people=[["Ox"], ["Ox"] * 4],
    )
    for laid, wounds in zip(state.players[1].people, (9, 9, 9, 9), strict=True):
        laid.wounds = wounds
    state.players[0].people[0].wounds = 2
    assert members(play(state, "act:0:0"), 0) == [("Ox", 4)]


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_line_03_set_up(seats):
    box = RULES.box(seats, level=1)
    state = box.start(3)
    sizes = [len(group.deck) for group in state.players]
    assert (state.food, sum(sizes), max(sizes) - min(sizes)) == (5, 32 + 8 + 9, 1)
    for group in state.players:
        specs = [box.specs[laid.card] for laid in group.people]
        brought = [step.what for spec in specs for step in spec.traits.get("brings", ())]
        assert (len(specs), group.tools) == (2, brought)
    assert [laid.card for laid in state.missions] == ["Rich Pickings", "A New World"]
    assert (state.workbench, RULES.view(state, 0)["secrets"]) == (["Tent"], [1, 2])
    assert "three groups at most" in RULES.options[0].doc


def test_line_04_pick_one_of_the_top_three_and_the_rest_keep_their_order():
    state = table(decks=[["Pit", "Crag", "Path", "Home"], ["Path"]])
    assert RULES.view(state, 1)["players"][0]["backs"] == ["red", "mountain", "forest", "home"]
    assert refused(state, "choose:0:3") == "choosing"
    play(state, "choose:0:1")
    assert top_first(state, 0) == ["Pit", "Path", "Home"]
    assert RULES.to_move(state) == (1,)


def test_line_05_backs_tell_what_is_likely_but_never_what_is_sure():
    box = RULES.box(2, level=1)
    specs = [box.specs[name] for name in box.starts["dealt"]]

    def share(back, *goods):
        cards = [spec for spec in specs if spec.back.startswith(back)]
        gains = [{s.what for o in spec.options for s in o.effects} for spec in cards]
        return sum(not found.isdisjoint(goods) for found in gains) / len(cards)

    assert share("forest", "wood", "food") > 0.75 > share("forest", "wood") > share("river", "wood")
    assert share("river", "food", "hide") > 0.75
    assert 1 > share("river", "hide") > share("forest", "hide")
    assert share("mountain", "stone", "hide") > 0.75 > share("mountain", "stone")
    red = Counter(spec.kind for spec in specs if spec.red)
    assert red["hazard"] > 3 * red["action"] > 0
    hinted = ["prey" in spec.tags for spec in specs if spec.back == "river mammoth"]
    assert 0.5 < sum(hinted) / len(hinted) < 1


def test_line_05_person_dream_and_idea_backs_are_always_good():
    box = RULES.box(2, level=1)
    good = [s for s in box.specs.values() if s.back in ("person", "dream", "idea")]
    harmful = {"harm", "harm-all", "skull", "lose", "lose-person", "negative"}
    assert len(good) > 20
    assert not [s.name for s in good if harmful & {step.kind for _, step in s.phrases()}]


def test_line_06_all_reveal_together_and_go_in_any_order_with_one_option_each():
    state = play(table(decks=[["Path", "Path"], ["Crag", "Path"]]), "choose:1:0")
    assert [group.revealed for group in state.players] == [[], []]
    play(state, "choose:0:0")
    assert [group.revealed for group in state.players] == [["Path"], ["Crag"]]
    assert {"act:0:0", "help:0:1", "ignore:0", "act:1:0"} <= set(legal(state))
    play(state, "act:1:0")
    assert (refused(state, "help:1:0"), refused(state, "choose:1:0")) == ("options", "options")
    play(state, "ignore:0")
    assert (state.face_up, state.wood, state.stone) == (["Crag", "Path"], 0, 1)


def test_line_07_a_group_without_cards_sleeps_and_cannot_help():
    state = play(table(decks=[["Path"], []]), "choose:0:0")
    assert state.players[1].asleep
    assert (refused(state, "help:1:0"), refused(state, "ask:0:1")) == ("sleep", "sleep")


def test_line_07_sleeping_early_discards_the_deck_unseen_and_unharmed():
    state = play(table(decks=[["Pit", "Pit"], ["Path"]]), "sleep:0")
    assert (members(state, 0), state.face_down[-2:]) == ([("Strong", 0)], ["Pit", "Pit"])
    assert (state.face_up, RULES.to_move(state)) == ([], (1,))


def test_line_08_discards_return_and_the_graveyard_does_not():
    once = card("Once", "pay 1 card, destroy this card")
    state = table(once, show=["Once", "Home"], decks=[["Crag", "Path"], ["Path"]])
    view = RULES.view(play(state, "act:0:0", "ignore:1"), None)
    assert (view["face_up"], view["face_down"][-1]) == (["Home"], "mountain")
    sleep_all(state)
    dealt = Counter(state.players[0].deck + state.players[1].deck)
    assert (dealt["Home"], dealt["Crag"], dealt["Once"], state.graveyard) == (5, 4, 0, ["Once"])


def test_line_09_abilities_add_up_and_are_not_spent():
    lift = card("Lift", "need 4 strength, gain 1 stone", "need 5 strength, gain 2 stone")
    state = table(lift, show=["Lift", "Path"], people=[["Strong", "Strong", "Deft"], ["Sharp"]])
    assert refused(state, "act:0:1") == "abilities"
    play(state, "act:0:0")
    assert (state.stone, abilities(state, [0])) == (1, (4, 0, 2))


def test_line_09_a_tool_comes_once_and_outlives_its_person():
    meet = card("Meet", "gain 1 person, lose 1 person")
    state = table(meet, person("Armed", traits="brings 1 spear"), show=["Meet", "Path"])
    state.people_deck.append(fetch(state, "Armed"))
    play(state, "act:0:0", "lose:0:0:1", "ignore:1")
    sleep_all(state)
    assert (state.graveyard, state.players[0].tools) == (["Armed"], ["spear"])


@pytest.mark.parametrize(
    ("wounds", "left", "skulls"),
    [(2, [("Strong", 2), ("Deft", 0)], 0), (3, [("Deft", 0)], 1), (9, [("Deft", 0)], 1)],
)
def test_line_10_one_harm_falls_on_one_person_and_the_excess_lapses(wounds, left, skulls):
    fall = card("Fall", f"suffer {wounds} wounds")
    state = table(fall, show=["Fall", "Path"], people=[["Strong", "Deft"], ["Sharp"]])
    play(state, "act:0:0", "wound:0:0:0")
    assert (members(state, 0), state.skulls) == (left, skulls)


def test_line_10_the_last_death_brings_a_new_person_at_once():
    state = table(card("Fall", "suffer 3 wounds"), show=["Fall", "Path"])
    newcomer = state.people_deck[-1]
    play(state, "act:0:0")
    assert (members(state, 0), state.graveyard, state.skulls) == ([(newcomer, 0)], ["Strong"], 1)


@pytest.mark.parametrize("lacking", [{"wood": 1}, {"tools": [[], ["spear"]]}, {"decks": [[], []]}])
def test_line_11_costs_are_paid_whole_or_not_at_all(lacking):
    deal = card("Deal", "pay 2 wood, pay 1 spear, pay 1 card, gain 1 stone")
    enough = {"wood": 2, "tools": [["spear"], []], "show": ["Deal", "Path"]}
    assert refused(table(deal, **enough | lacking), "act:0:0") == "costs"
    state = play(table(deal, **enough), "act:0:0")
    assert (state.wood, state.players[0].tools, len(state.players[0].deck)) == (0, [], 4)


def test_line_11_a_tool_that_is_paid_has_no_effect():
    deal = card("Deal", "need 4 strength, pay 1 spear, gain 1 stone")
    state = table(deal, show=["Deal", "Path"], tools=[["spear"], []])
    assert refused(state, "act:0:0") == "abilities"


def test_line_11_each_red_back_paid_is_a_wound_that_may_be_spread():
    state = table(
        card("Trek", "pay 3 cards"),
        show=["Trek", "Path"],
        people=[["Strong", "Deft"], ["Sharp"]],
        decks=[["Pit", "Path", "Pit", "Crag"], []],
    )
    play(state, "act:0:0", "wound:0:0:0", "wound:0:0:1")
    assert (members(state, 0), top_first(state, 0)) == ([("Strong", 1), ("Deft", 1)], ["Crag"])


def test_line_12_a_helper_pools_abilities_takes_harm_and_shares_loot_but_pays_no_cards():
    state = table(HUNT, show=["Hunt", "Path"])
    assert refused(state, "act:0:0") == "abilities"
    play(state, "help:1:0", "act:0:0")
    assert refused(state, "pay:1:1") == "helping"
    play(state, "wound:0:1:0", "take:1:1")
    assert (members(state, 1), state.players[1].tools) == ([("Sharp", 1)], ["hide"])
    assert [len(group.deck) for group in state.players] == [4, 5]
    assert (sorted(state.face_up), state.wood) == (["Hunt", "Path"], 0)


def test_line_12_a_helpers_deck_does_not_count_towards_the_cost():
    state = play(table(HUNT, show=["Hunt", "Path"], decks=[[], ["Path"]]), "help:1:0")
    assert refused(state, "act:0:0") == "costs"


def test_line_12_a_helper_spends_its_own_tools_but_never_passes_them():
    lift = card("Lift", "need 4 strength, gain 1 stone")
    state = play(table(lift, show=["Lift", "Path"], tools=[[], ["spear", "hide"]]), "help:1:0")
    assert refused(state, "pass:1:0:hide") == refused(state, "give:1:hide:0") == "tools"
    play(state, "act:0:0")
    assert ([group.tools for group in state.players], state.stone) == ([[], ["hide"]], 1)


def test_help_that_is_not_used_gives_the_helper_its_card_back():
    state = play(table(HUNT, show=["Hunt", "Path"]), "help:1:0", "ignore:0", "act:1:0")
    assert state.wood == 1


def test_a_group_can_be_asked_for_help_once_a_round():
    state = play(table(HUNT, show=["Hunt", "Path"]), "ask:0:1")
    assert set(legal(state)) == {"help:1:0", "decline:1"}
    assert refused(play(state, "decline:1"), "ask:0:1") == "helping"


def test_line_13_a_hazard_cannot_be_ignored_and_goes_as_far_as_it_can():
    flood = hazard("Flood", "negative, lose 3 wood, lose 1 hide, lose 9 cards, suffer 1 wound")
    state = table(flood, show=["Flood", "Path"], wood=2)
    assert refused(state, "ignore:0") == "hazards"
    play(state, "act:0:0")
    assert (state.wood, state.players[0].deck, members(state, 0)) == (0, [], [("Strong", 1)])


def test_the_decks_have_the_printed_sizes():
    sizes = Counter()
    for row in our_cards():
        sizes[row.deck] += row.count
    assert [sizes[deck] for deck in ("base", "people", "dreams", "ideas")] == [32, 20, 16, 8]
    assert (sizes["A"], sizes["B"], RULES.box(2).in_game["Warrior Woman"]) == (9, 11, 4)
