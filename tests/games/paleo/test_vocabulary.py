"""The phrases that level I does not use, each in a small position."""

import pytest

from stoneage_nb.games.paleo import RULES
from tests.games.paleo.positions import (
    box_with,
    card,
    fetch,
    hazard,
    legal,
    members,
    mission,
    person,
    play,
    refused,
    secret,
    sleep_all,
    table,
    top_first,
)

WAITS = "starts in the waiting area"


def test_any_wolf_in_a_name_counts_towards_cards_destroyed():
    trophy = card(
        "Trophy",
        "extra action, have 2 wolf cards destroyed, gain 1 victory token, destroy this card",
        traits=WAITS,
    )
    wolves = card("Old Wolf", "destroy this card"), card("Two Wolves", "destroy this card")
    state = play(table(trophy, *wolves, show=["Old Wolf", "Two Wolves"]), "act:0:0")
    assert "extra:1:Trophy:0" not in legal(state)
    play(state, "act:1:0", "extra:0:Trophy:0")
    assert (state.victory, state.waiting) == (1, [])


def test_an_option_instead_of_acting_on_a_named_card():
    drive = card("Drive", "instead of acting on Pit, destroy Pit", traits=WAITS)
    state = table(drive, show=["Pit", "Path"])
    assert "use:1:Drive:0" not in legal(state)
    play(state, "use:0:Drive:0")
    assert (state.graveyard, members(state, 0), len(state.waiting)) == (["Pit"], [("Strong", 0)], 1)


def test_a_boost_that_takes_a_tool_replaces_the_tools_own_effect():
    thrower = card("Thrower", "once per card, pay 1 spear, add 3 strength")
    hunt = card("Hunt", "need 5 strength, gain 1 wood", "need 6 strength")
    state = table(
        thrower, hunt, show=["Hunt", "Path"], kept=[["Thrower"], []], tools=[["spear"], []]
    )
    assert refused(state, "act:0:1") == "abilities"
    play(state, "act:0:0")
    assert (state.wood, state.players[0].tools) == (1, [])


@pytest.mark.parametrize(("wounds", "graveyard"), [(2, []), (5, ["Garb"])])
def test_a_kept_card_with_hearts_can_take_a_whole_harm(wounds, graveyard):
    cards = card("Garb", hearts=2), card("Fall", f"suffer {wounds} wounds")
    state = play(
        table(*cards, show=["Fall", "Path"], kept=[["Garb"], []]), "act:0:0", "wound:0:0:1"
    )
    assert (members(state, 0), state.graveyard, state.skulls) == ([("Strong", 0)], graveyard, 0)


def test_discarding_another_groups_hazard():
    seer = card("Seer", "instead of helping, discard another group's revealed hazard card")
    assert "use:0:Seer:0" not in legal(table(seer, show=["Path", "Path"], kept=[["Seer"], []]))
    state = play(table(seer, show=["Path", "Pit"], kept=[["Seer"], []]), "use:0:Seer:0")
    assert (state.face_up, members(state, 1)) == (["Pit", "Path"], [("Sharp", 0)])


def test_a_card_holds_only_loot_from_the_cards_that_it_names():
    bowl = card("Bowl", traits=f"{WAITS}, holds 2 food from berry cards")
    cards = bowl, card("Bush", "gain 1 food", tags="berry"), card("Fish", "gain 1 food")
    state = play(table(*cards, show=["Bush", "Fish"]), "act:1:0", "act:0:0", "place:0:-1:0")
    assert (state.food, state.waiting[0].tokens) == (6, ["food"])


def test_fetching_from_the_graveyard():
    state = table(card("Far", "fetch 3 mountain cards from the graveyard"), show=["Far", "Path"])
    state.graveyard = [fetch(state, name) for name in ("Crag", "Pit", "Crag")]
    play(state, "act:0:0")
    assert (top_first(state, 0)[:3], state.graveyard) == (["Crag", "Crag", "Path"], ["Pit"])


@pytest.mark.parametrize(("deck", "destroyed"), [(["Path", "Crag"], ["Crag"]), (["Path"], [])])
def test_destroying_a_card_by_its_back_goes_as_far_as_it_can(deck, destroyed):
    slide = hazard("Slide", "negative, destroy 1 card with a mountain back")
    state = play(table(slide, show=["Slide", "Path"], decks=[deck, []]), "act:0:0")
    assert state.graveyard == destroyed


def test_a_card_that_comes_first_can_cancel_the_others():
    frost = hazard(
        "Frost", "negative, all other revealed forest cards are discarded", traits="comes first"
    )
    state = table(frost, show=["Path", "Frost", "Crag"])
    assert refused(state, "act:0:0") == "options"
    assert set(RULES.to_move(play(state, "act:1:0"))) == {2}
    assert (state.face_up, state.wood) == (["Path", "Frost"], 0)


def test_harm_to_every_person_at_night_can_be_warded_one_by_one():
    fever = mission("at night, negative, every person suffers 1 wound")
    state = sleep_all(table(fever, people=[["Strong", "Deft"], ["Sharp"]], tools=[["hide"], []]))
    play(state, "wound:0:0:1", "ward:0:0:hide")
    assert members(state, 0) + members(state, 1) == [("Strong", 0), ("Deft", 1), ("Sharp", 1)]


def test_harm_to_every_wounded_person():
    rash = hazard("Rash", "negative, every wounded person suffers 1 wound")
    state = table(rash, show=["Rash", "Path"], people=[["Strong", "Deft", "Deft"], ["Sharp"]])
    for laid, wounds in zip(state.players[0].people, (2, 0, 1), strict=True):
        laid.wounds = wounds
    assert members(play(state, "act:0:0"), 0) == [("Deft", 0), ("Deft", 2)]


def test_a_person_in_the_deck_joins_the_group_and_eats():
    state = table(person("Angler", deck="X", count=1), show=["Angler", "Path"])
    assert (len(members(state, 0)), sleep_all(play(state, "ignore:1")).food) == (2, 2)


def test_a_pile_is_open_to_a_group_with_its_tool():
    traits = "starts in the lake pile, its pile is open to a group with a raft"
    state = table(card("Isle", "put this card under its pile", traits=traits), tools=[["raft"], []])
    assert refused(state, "venture:1:lake") == "choosing"
    play(state, "venture:0:lake", "choose:1:0")
    assert (state.players[0].revealed, state.piles) == (["Isle"], [[]])
    assert play(state, "act:0:0").piles == [["Isle"]]


def test_guards_leave_the_people_deck_eat_nothing_and_can_die():
    raid = mission(
        "at night, negative, a guard suffers 9 wounds", traits="every Warrior Woman guards the camp"
    )
    state = table(raid)
    assert "Warrior Woman" not in state.people_deck
    play(sleep_all(state), "wound:0:-1:2")
    assert (len(state.waiting), state.skulls, state.food) == (3, 1, 3)


BEAST = (
    mission(
        "extra action, have 5 victory tokens, reveal secret 41, destroy this card",
        traits="the painting alone does not win",
    ),
    secret(41, "Tiger", hearts=4, traits="goes to the waiting area, destroying it wins the game"),
    secret(
        42,
        "Awake",
        "when revealed, slip the talon pile into your decks",
        traits="goes to the night board, a victory token may return a skull instead",
    ),
    hazard("Talon", "negative, suffer 1 wound", traits="starts in the talon pile", count=2),
    card("Den", "reveal secret 42"),
    card("Art", "gain 1 victory token"),
    card("Stab", "while Tiger is in play, deal 5 wounds to Tiger", "unless Tiger is in play"),
)


def test_five_victory_tokens_can_be_only_the_key_to_a_last_fight():
    state = play(table(*BEAST, show=["Art", "Stab"], victory=4), "act:0:0")
    assert (state.victory, state.outcome, refused(state, "act:1:0")) == (5, "", "costs")
    play(state, "extra:1:Quest:0")
    assert "act:1:1" not in legal(state)
    assert (RULES.winners(play(state, "act:1:0")), state.cause) == ((0, 1), "Tiger")


def test_a_pile_is_slipped_into_the_decks_and_victory_may_return_a_skull():
    state = play(
        table(*BEAST, show=["Den", "Art"], skulls=2), "act:0:0", "slip:0:1:0", "slip:0:1:3"
    )
    assert [i for i, name in enumerate(top_first(state, 1)) if name == "Talon"] == [0, 3]
    play(state, "act:1:0", "unskull:1")
    assert (state.skulls, state.victory) == (1, 0)


def test_another_group_can_give_up_its_card_to_spare_you():
    maw = hazard(
        "Maw", "another group destroys its revealed mountain card", "negative, take 1 skull"
    )
    assert "act:0:0" not in legal(table(maw, show=["Maw", "Path"]))
    state = play(table(maw, show=["Maw", "Crag"]), "act:0:0")
    assert (state.graveyard, state.stone, state.skulls) == (["Crag"], 0, 0)


def test_the_secrets_laid_out_are_those_that_the_cards_can_reach():
    chain = secret(41, "First", "reveal secret 42"), secret(42, "Second"), secret(43, "Never")
    assert list(box_with(card("Clue", "reveal secret 41"), *chain).secrets) == [41, 42]


@pytest.mark.parametrize("vocabulary", RULES.vocabularies, ids=lambda words: words.title)
def test_each_example_reads_as_its_own_phrase(vocabulary):
    for phrase in vocabulary.phrases:
        assert [said.key for said in vocabulary.read(phrase.example)] == [phrase.key]
