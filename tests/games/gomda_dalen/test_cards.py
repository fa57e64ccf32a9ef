"""A card does what its columns say, whatever it is called."""

from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.games.gomda_dalen.cards import columns
from stoneage_nb.games.gomda_dalen.cards.columns import ValleyCard
from tests.games.gomda_dalen.positions import (
    HEROES,
    NAMES,
    POWERS,
    RULES,
    STONE,
    offered,
    pack,
    play,
    sizes,
    table,
)


def test_renamed_cards_keep_their_behaviour():
    renamed = pack({"Malus": {"name": "Fox: sly"}, STONE: {"name": "Egg"}})
    game = table([*HEROES, "Fox: sly"], ["Egg"], cards=renamed)
    assert play(game, "draw:pile", "play:Fox: sly", "look:1", "take:Egg").winners == (0,)


def test_an_added_hero_is_needed_and_an_added_power_works():
    added = pack({}, ValleyCard(name="Ulla", role="Hero"), ValleyCard(name="Owl", power="Skip"))
    game = play(table([STONE, *HEROES, "Owl"], [], top=["Rex", "Ulla"], cards=added), "draw:pile")
    assert "play:Owl" in offered(game)
    assert play(game, "play:Owl", "draw:pile").winners == (0,)


def test_a_hero_with_no_copies_is_not_needed():
    game = table([STONE, "Charles", "Clara"], [], cards=pack({"Simian": {"count": 0}}))
    assert play(game, "draw:pile").winners == (0,)


def test_hand_size_sets_the_deal_and_the_end_of_a_turn():
    game = sa.new_game("gomda-dalen", 2, seed=1, hand_size=7)
    assert sizes(game) == [7, 7]
    assert sizes(play(game, "draw:pile")) == [8, 7]
    game.play(next(move for move in game.actions() if move.verb == "discard"))
    assert game.to_move == (1,)


def test_too_many_large_hands_are_refused_with_a_remedy():
    with pytest.raises(sa.SetupError, match=r"at least 53 cards.*smaller hand_size"):
        sa.new_game("gomda-dalen", 6, hand_size=8)


def test_every_mistake_in_a_pack_is_listed():
    changes = {
        STONE: {"count": 4, "power": "skip"},
        "Zena": {"role": "heroo", "name": "Rex"},
        "Malus": {"power": "look and tak"},
        "Rainbow": {"power": "swap, skip"},
        "Halo": {"switch": "hallo"},
    }
    with pytest.raises(sa.CardError) as caught:
        RULES.box(2, pack(changes))
    assert {(problem.card, problem.column) for problem in caught.value.problems} == {
        (STONE, "count"),
        (STONE, "power"),
        ("Rex", "name"),
        ("Rex", "role"),
        ("Malus", "power"),
        ("Rainbow", "power"),
        ("Halo", "switch"),
    }
    assert "did you mean 'look and take'?" in str(caught.value)


def test_a_pack_that_nobody_could_win_is_refused():
    with pytest.raises(sa.CardError, match="role stone, not 0"):
        RULES.box(2, pack({STONE: {"count": 0}}))
    with pytest.raises(sa.CardError, match="4 heroes"):
        RULES.box(2, pack({"Zena": {"role": "hero"}}), hand_size=3)


def test_a_face_shows_a_power_only_when_it_is_on():
    off, on = (RULES.faces(RULES.box(2, powers=powers))["Halo"] for powers in ([], POWERS))
    assert (off.kind, off.lines) == ("ordinary", ())
    assert (on.kind, on.lines) == ("special", ("The player on your left misses a turn.",))


def test_a_card_counts_as_used_when_its_power_acts():
    game, box = play(table(["Malus", "Rodent"], []), "draw:pile"), RULES.box(2)
    using = [move.id for move in game.actions() if RULES.cards_used(box, game.view(0), move)]
    assert using == ["play:Malus", "discard:Rodent"]


_CHANGE = st.fixed_dictionaries(
    {
        "count": st.integers(0, 5),
        "power": st.sampled_from(["", *(phrase.pattern for phrase in columns.POWERS.phrases)]),
    }
)


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(
    changes=st.fixed_dictionaries({card.name: _CHANGE for card in RULES.cards()[1:]}),
    stones=st.integers(1, 3),
    seats=st.integers(2, 4),
    size=st.integers(3, 6),
)
def test_any_pack_that_the_box_takes_can_be_played(changes, stones, seats, size):
    assume(stones + sum(change["count"] for change in changes.values()) >= seats * size + 5)
    box = RULES.box(
        seats, pack(changes | {STONE: {"count": stones}}), hand_size=size, powers=POWERS
    )
    state, rng = box.start(1), Random(1)
    while RULES.to_move(state) and state.turns < 30:
        view, actions = RULES.view(state, state.turn), RULES.actions(state, state.turn)
        assert all(0 <= odds.chance <= 1 for odds in RULES.odds(box, view, NAMES))
        RULES.check(RULES.determinize(box, view, rng))
        move = rng.choice([*actions, RULES.basic(box, view, actions, rng)])
        assert RULES.reason(box, view, move, NAMES)
        RULES.apply(state, move)
        RULES.check(state)
