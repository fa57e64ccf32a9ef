import pickle
import subprocess
import sys

import pytest

import stoneage_nb as sa


@pytest.fixture
def pack():
    return sa.cards("Gömda dalen")


def test_a_change_gives_a_new_pack_and_leaves_the_old_one(pack):
    changed = pack.replace("malus", count="6,0")
    assert (changed["Malus"].count, pack["Malus"].count) == (6, 4)
    assert changed.replace("Malus", count=4) == pack
    with pytest.raises(AttributeError):
        pack.cards = ()


def test_cards_can_be_added_copied_and_removed(pack):
    changed = pack.add("Thief", like="Malus", count=2).add("Pebble").remove("Zena")
    assert [card.name for card in changed][-2:] == ["Thief", "Pebble"]
    assert (changed["Thief"].power, changed["Thief"].count) == (pack["Malus"].power, 2)
    assert "Zena" in pack and "Zena" not in changed
    game = sa.new_game("gomda-dalen", players=2, seed=1, cards=changed)
    dealt = [*game.state.draw_pile, *game.state.discard_pile]
    dealt += [card for player in game.state.players for card in player.hand]
    assert (dealt.count("Thief"), dealt.count("Pebble"), dealt.count("Zena")) == (2, 1, 0)


def test_the_frame_has_a_row_for_each_card(pack):
    frame = pack.frame
    assert list(frame.name) == [card.name for card in pack]
    assert frame["count"].sum() == 47


def test_a_pack_travels_to_other_processes(pack):
    assert pickle.loads(pickle.dumps(pack)) == pack


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda pack: pack.replace("Mallus", count=1), "did you mean 'Malus'"),
        (lambda pack: pack.replace("Malus", cuont=1), "did you mean 'count'"),
        (lambda pack: pack.replace("Malus", count=-1), "Malus, count: .* from 0 to 99"),
        (lambda pack: pack.replace("Malus", count=True), "whole number"),
        (lambda pack: pack.replace("Malus", name="Rex"), "another card has this name"),
        (lambda pack: pack.add(" "), "must not be empty"),
        (lambda pack: pack.add("x" * 61), "shorten it to 60"),
        (lambda pack: pack.add("a\0b"), "hidden character"),
        (lambda pack: pack.replace("Malus", power="swop").check(), "did you mean 'swap'"),
        (lambda pack: pack.save("cards.pdf"), "end it in .xlsx or .csv"),
        (lambda pack: sa.new_game("jaeger-spaeher", cards=pack), "are for Gömda dalen"),
        (lambda pack: sa.new_game("gomda-dalen", cards=3), "a pack from sa.cards"),
        (lambda pack: sa.new_game("gomda-dalen", cards="absent.csv"), "Cannot read absent.csv"),
        (lambda pack: sa.module_template("gomda-dalen"), "has no modules"),
    ],
)
def test_a_bad_request_names_its_cause(pack, change, message):
    with pytest.raises(sa.StoneAgeError, match=message):
        change(pack)


def with_one_of_each(pack):
    for card in pack:
        pack = pack.replace(card, count=1)
    return pack


def test_a_deck_too_small_for_one_table_may_suit_another(pack):
    small = with_one_of_each(pack)
    small.check()
    assert sa.new_game("gomda-dalen", players=2, cards=small, hand_size=4).actions()
    with pytest.raises(sa.CardError, match="need at least 15 cards"):
        sa.new_game("gomda-dalen", players=2, cards=small)


def test_a_deck_too_small_for_any_table_is_refused(pack):
    with pytest.raises(sa.CardError, match="the deck has 10 cards"):
        with_one_of_each(pack).remove("Zena").remove("Halo").remove("Rex").check()


def test_pandas_and_openpyxl_load_only_when_needed(tmp_path):
    script = (
        "import sys, stoneage_nb as sa; sa.cards('gomda-dalen').save('a.csv');"
        "sa.load_cards('a.csv'); print({'pandas', 'openpyxl', 'panel'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert done.stdout.strip() == b"set()"
