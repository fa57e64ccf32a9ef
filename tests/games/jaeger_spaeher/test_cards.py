"""Our card set, what its own cards do, and the checking of other sets."""

from collections import Counter
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.core.errors import CardError
from stoneage_nb.games.jaeger_spaeher import RULES
from stoneage_nb.games.jaeger_spaeher.cards.columns import EFFECTS, GOODS, our_cards
from stoneage_nb.games.jaeger_spaeher.cards.terms import goods
from stoneage_nb.live.game import referee_of
from stoneage_nb.ui import art
from tests.games.jaeger_spaeher.positions import (
    changed_cards,
    covers_on,
    members_on,
    offered,
    pack_with,
    play,
    refused,
    table,
)

BOX = RULES.box(2)
SAMPLES = Path(__file__).parents[2]
FIRST_CARDS = {"cards": sa.load_cards(SAMPLES / "cards/samples/format-1-jaeger-spaeher.csv")}
"""The set of version 0.1, which has three characters that ours has not."""


def test_there_are_99_cards_of_the_right_kinds():
    assert {kind: len(names) for kind, names in BOX.copies.items() if names} == {
        "marker": 2,
        "character": 10,
        "shaman": 2,
        "special shaman": 1,
        "special character": 8,
        "lookout": 3,
        "holy place": 6 * 2,
        "wilderness": 18,
        "hunting ground": 18,
        "item": 31,
    }
    assert sum(card.count for card in our_cards() if not card.back_of) == 99
    assert [len(sides) for sides in BOX.holy_cards] == [2] * 6


def test_every_card_differs_in_its_picture_and_in_what_it_does():
    pictures = Counter(card.picture for card in our_cards())
    assert [picture for picture, count in pictures.items() if count > 1] == []
    assert [word for picture in pictures for word in art.unknown_words(picture)] == []
    assert set(RULES.symbols) <= set(art.motifs())
    designs = [design for design in BOX.designs.values() if design.kind != "marker"]
    assert len(set(designs)) == len(designs)


def test_items_cost_two_to_four_and_use_every_kind_of_effect():
    items = [BOX.designs[name] for name in BOX.copies["item"]]
    assert {len(item.cost) for item in items} == {2, 3, 4}
    effects = {step.kind for item in items for step in item.effect}
    assert effects == {"points", "hunger", "feed", "place", "draw"}


def test_a_face_follows_its_data():
    changed = changed_cards(
        {"Spear": {"cost": "2 Amber", "effect": "GAIN 3 points", "picture": ""}}
    )
    face = RULES.faces(RULES.box(2, cards=changed))["Spear"]
    assert face.lines == ("Costs [amber] [amber]", "Gain 3 [point]")
    assert face.picture


@pytest.mark.parametrize("vocabulary", [EFFECTS, GOODS])
def test_each_example_in_the_vocabulary_reads_as_its_phrase(vocabulary):
    for phrase in vocabulary.phrases:
        assert [said.key for said in vocabulary.read(phrase.example)] == [phrase.key]


def holding(card, **position):
    return table("normal", hand=[card, "Chief"], **position)


def test_the_elder_shaman_draws_and_takes():
    game = holding("Elder Shaman", stacks=[["Runner"], [], []])
    ada = play(game, "play:Elder Shaman", "draft:Runner:0")
    assert (len(ada.items), ada.hand) == (2, ["Chief", "Runner"])


@pytest.mark.parametrize(
    ("card", "old", "opened"), [("Tracker", "Goose Lake", 1), ("Pathfinder", "Scree", 2)]
)
def test_tracker_and_pathfinder_open_without_covering(card, old, opened):
    places = {"Goose Lake": [], "Scree": [], "Warm Spring": []}
    game = holding(card, places=places, options=FIRST_CARDS)
    game.play(f"play:{card}")
    assert offered(game, "place") == [f"place:{name}" for name in (old, *game.state.places[3:])]
    assert (len(game.state.places), covers_on(game)[old]) == (3 + opened, [])


def test_the_runner_goes_out_and_comes_back_in_one_turn():
    game = holding("Runner", places={"Salmon Run": [0]}, camp=2)
    play(game, "play:Runner", "place:Salmon Run", "place:Salmon Run")
    play(game, "take:Salmon Run:0", "take:Salmon Run:1")
    assert "no more members" in refused(game, "take:Salmon Run:2").reason
    assert (play(game, "done").hunger, members_on(game)) == (0, {"Salmon Run": [0]})


def test_the_knapper_adds_a_flint_to_what_comes_home():
    game = holding("Knapper", places={"Birch Grove": [0]}, items=["Spear"])
    assert play(game, "play:Knapper", "take:Birch Grove:0", "build:Spear", "done").score == 4


def test_the_midwife_needs_no_furs():
    ada = play(holding("Midwife", board=0, options=FIRST_CARDS), "play:Midwife")
    assert (ada.camp, ada.reserve, ada.hunger) == (3, 2, 3)


def test_the_storyteller_trades_a_single_item():
    game = holding("Storyteller", built=["Bow"], options=FIRST_CARDS)
    ada = play(game, "play:Storyteller", "trade", "done")
    assert (ada.score, ada.built) == (4, [])


def test_the_sower_frees_the_first_covered_field_of_wildernesses():
    covered = {"Scree": [3, 1], "Goose Lake": [0]}
    game = holding("Sower", places={"Scree": [], "Goose Lake": []}, covered=covered)
    game.play("play:Sower")
    assert covers_on(game) == {"Scree": [3], "Goose Lake": [0]}


def test_the_mask_dancer_acts_as_an_uncovered_character_which_stays_put():
    game = holding("Mask Dancer", stacks=[["Runner", "Healer"], [], []])
    game.play("play:Mask Dancer")
    assert "covered by Healer" in refused(game, "copy:Runner:0").reason
    assert play(game, "copy:Healer:0", "done").hunger == 1
    assert game.state.stacks == [["Runner", "Healer"], ["Mask Dancer"], []]


def test_the_drummer_plays_a_second_character_in_the_same_turn():
    game = holding("Drummer")
    ada = play(game, "play:Drummer", "done", "play:Chief", "done")
    assert (ada.hand, len(ada.items), game.to_move) == ([], 2, (1,))
    assert {"Drummer", "Chief"} <= {card for stack in game.state.stacks for card in stack}


def test_a_blessings_resources_can_be_built_with():
    game = table("normal", places={"Sun Rock": [0], "Scree": [0]}, items=["Amber Bead"])
    ada = play(game, "recall", "bless:Sun Rock", "take:Scree:0", "build:Amber Bead", "done")
    assert (ada.score, ada.hunger) == (5, 3)


def test_two_cards_that_copy_cannot_copy_each_other_for_ever():
    options = pack_with("Healer", effect="copy an uncovered character")
    game = holding("Mask Dancer", stacks=[["Healer"], [], []], options=options)
    play(game, "play:Mask Dancer")
    assert game.to_move == (1,)


def test_members_are_called_home_once_a_turn_at_most():
    effect = "call up to 1 member home, bring 1 meat, call up to 1 member home"
    options = pack_with("Healer", effect=effect)
    game = holding("Healer", places={"Salmon Run": [0, 0]}, options=options)
    ada = play(game, "play:Healer", "take:Salmon Run:0", "done")
    assert (ada.hunger, ada.camp, game.to_move) == (1, 1, (1,))


MISTAKES = [
    ("Spear", "cost", "wod", "did you mean 'wood'"),
    ("Bow", "cost", "", "fill this in"),
    ("Raft", "cost", "9 wood", "6 at most"),
    ("Tent", "effect", "gain -2 points", "from 1 to 9"),
    ("Drum", "effect", "call up to 2 members home", "might never end"),
    ("Torch", "effect", "bring 1 wood", "needs a holy place"),
    ("Cairn", "fields", "wood", "Only wildernesses"),
    ("Needle", "kind", "itme", "did you mean 'item'"),
    ("Scree", "fields", "flint, marked flint", "Only a hunting ground"),
    ("Goose Lake", "fields", "2 marked meat", "unmark one"),
    ("Runner", "effect", "place up to 2 members there", "open one first"),
    ("Drummer", "effect", "play another character, play another character", "might never end"),
    ("Scout", "when", "building", "Only a holy place"),
    ("Moon Pool", "when", "after sunsett", "did you mean 'after sunset'"),
    ("Fallen Giant", "when", "building", "needs members coming home"),
    ("Chief", "back_of", "Scout", "Only a holy place"),
    ("Raven Cliff", "back_of", "Moon Pool", "no back itself"),
    ("Hunter", "count", 3, "make the count even"),
]


def test_all_mistakes_in_a_set_are_listed_at_once():
    with pytest.raises(CardError) as caught:
        RULES.box(2, cards=changed_cards({card: {col: text} for card, col, text, _ in MISTAKES}))
    found = {(problem.card, problem.column): problem.message for problem in caught.value.problems}
    assert len(caught.value.problems) == len(MISTAKES)
    for card, column, _, advice in MISTAKES:
        assert advice in found[card, column]


def test_a_set_is_checked_for_what_its_mode_deals():
    cards = [card for card in our_cards() if card.kind != "holy place"]
    assert RULES.box(2, cards=cards, mode="intro").start(1).places
    with pytest.raises(CardError, match="3 or more cards of the kind 'holy place'"):
        RULES.box(2, cards=cards, mode="normal")


def test_a_side_whose_other_side_is_gone_is_a_card_of_its_own():
    cards = [card for card in our_cards() if card.name not in ("Sun Rock", "Raven Cliff")]
    assert {("Moon Pool",), ("Bear Shrine",)} < set(RULES.box(2, cards=cards).holy_cards)


def test_a_pack_of_the_first_version_deals_its_own_cards():
    game = sa.new_game("jaeger-spaeher", 2, seed=1, **FIRST_CARDS)
    assert game.state.stacks == [["Elder Shaman"], ["Shaman"], ["Shaman"]]
    assert (len(game.state.hunting_deck), len(game.state.item_deck)) == (12, 34 - 4)
    saved = sa.load(SAMPLES / "samples/save-v1-jaeger-spaeher.json")
    dealt = sa.new_game("jaeger-spaeher", 2, seed=saved.seed, mode="normal", **FIRST_CARDS)
    assert dealt.state.unused == saved.state.unused


def test_a_save_of_the_first_version_plays_on_with_its_own_cards():
    game = sa.load(SAMPLES / "samples/save-v1-jaeger-spaeher.json")
    assert referee_of(game).box.card["Dugout Canoe"].cost == "3 wood, flint"
    while not game.over:
        game.play(game.hint().action)
    game.check()
    assert "Lookout" not in " ".join(map(str, game.log))


def test_a_name_may_be_used_once():
    with pytest.raises(CardError, match="Bow, name: 2 rows"):
        RULES.box(2, cards=changed_cards({"Spear": {"name": "Bow"}}))


def test_berries_are_counted_in_the_singular_and_the_plural():
    assert str(goods(["berries"])) == "1 berry"
    assert str(goods(["berries", "berries", "wood"])) == "2 berries and 1 wood"
