import pytest

import stoneage_nb as sa
from stoneage_nb.games import find
from tests.app.twins import SEEDS, comparable, twins


def all_received(school, save, moves):
    ada = school.page(page="room").upload("open_save", "game.json", save).view("sit", name="Ada")
    bo, onlooker = school.page(code=ada.code).view("sit", name="Bo"), school.page(code=ada.code)
    for seat, action in moves:
        (ada, bo)[seat].play(action)
        for page in (bo, onlooker):
            page.at_table("show", panel="odds").at_table("browse", step=0)
            page.at_table("browse", step=999).play("play:Zena").at_table("save")
    assert bo.table["now"] == len(moves)
    return [[comparable(text) for text in page.received] for page in (ada, bo, onlooker)]


@pytest.mark.parametrize("name", sa.games())
def test_other_hidden_cards_and_another_seed_change_nothing_that_a_page_gets(school, name):
    files, moves = twins(name, 10)
    assert len(moves) >= 3
    (ada, *others), (her_twin, *their_twins) = (all_received(school, file, moves) for file in files)
    assert others == their_twins
    assert not any(str(seed) in str([ada, *others]) for seed in SEEDS)
    # Where hands are secret the two games do differ, for whoever holds the other cards.
    assert (ada != her_twin) == find(name).secret_hands
