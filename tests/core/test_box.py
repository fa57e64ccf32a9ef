"""Boxes, positions, actions and events, with the smallest game as the example."""

import gc

import msgspec
import pytest

import stoneage_nb as sa
from stoneage_nb.core.cards import Card, read_cards
from stoneage_nb.core.errors import SetupError
from stoneage_nb.core.moves import Event, action
from stoneage_nb.games import find

RULES = find("gomda-dalen")


@pytest.mark.parametrize("seats", [1, 7, True, 2.5, "2", None])
def test_a_box_needs_a_possible_number_of_seats(seats):
    with pytest.raises(SetupError, match="takes 2 to 6 players"):
        RULES.box(seats)


def test_a_copy_shares_only_the_box_and_has_no_log():
    box = RULES.box(2)
    state = box.start(1, [])
    copy = box.copy(state)
    assert (copy.box, copy.log, box.freeze(copy)) == (box, None, box.freeze(state))
    copy.players[0].hand.clear()
    copy.chance.below(2)
    assert state == box.start(1, [])


def test_a_position_past_a_bound_does_not_thaw():
    box = RULES.box(2)
    state = box.start(1)
    state.turn = 6
    with pytest.raises(msgspec.ValidationError):
        box.copy(state)


def test_an_actions_id_is_its_verb_and_arguments():
    assert (action(0, "choose", 0, 2).id, action(1, "sunset").id) == ("choose:0:2", "sunset")
    assert action(0, "sunset") != action(1, "sunset")


def test_only_its_witnesses_see_an_events_secret():
    event = Event("draw", 0, {"source": "pile"}, {"card": "Rex"}, (0,))
    assert event.seen_from(0) == Event("draw", 0, {"source": "pile", "card": "Rex"})
    assert event.seen_from(1) == event.seen_from(None) == Event("draw", 0, {"source": "pile"})


def test_a_card_file_is_read_and_a_stray_column_refused(tmp_path):
    file = tmp_path / "cards.toml"
    file.write_text('[[card]]\nname = "Älva"\ncount = 4\n', encoding="utf-8")
    assert read_cards(file, Card) == (Card(name="Älva", count=4),)
    file.write_text('[[card]]\nname = "Rex"\ncuont = 4\n', encoding="utf-8")
    with pytest.raises(msgspec.ValidationError, match="cuont"):
        read_cards(file, Card)


def test_a_state_keeps_a_hook_of_its_own_and_is_known_to_the_garbage_collector():
    changed = []

    class Watched(sa.State):
        def __setattr__(self, name, value):
            changed.append(name)
            super().__setattr__(name, value)

    class Counting(Watched):
        count: int = 0

    state = Counting(box=None, chance=None)
    state.count = 3
    assert (state.count, changed) == (3, ["count"])
    box = find("gomda-dalen").box(2)
    assert gc.is_tracked(box.copy(box.start(1)))
