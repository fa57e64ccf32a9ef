"""A student's usual mistakes are told wherever they show, and a mended cell carries on."""

import json
import pickle

import pytest

import stoneage_nb as sa
from stoneage_nb.core.rules import defined
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.keeping import autosave_of
from stoneage_nb.ui.table.table import Table
from tests.fourth_game.own_games import HIGH_CARD_CELL, PIG_CELL, run_cell

HOLD = "state.scores[state.turn] += state.pot"
DEAL = "state.deck = list(state.box.deck)"


def pig(old="", new=""):
    assert old in PIG_CELL
    return run_cell("import random\n" + PIG_CELL.replace(old, new))["Pig"]


def high_card(old, new, before=""):
    assert old in HIGH_CARD_CELL
    return run_cell(before + HIGH_CARD_CELL.replace(old, new))["HighCard"]


def notice_after(table, request):
    table.receive(json.dumps(request))
    return json.loads(table.frame)["notice"]["text"]


@pytest.mark.parametrize(
    ("change", "told"),
    [
        (("scores[state.turn]", "scores[2]"), r"apply\(\) raised IndexError.*line \d+.*Correct"),
        (
            ('["roll", "hold"]', '[] if state.turn else ["hold"]'),
            r"actions\(\) gives nothing.*pass",
        ),
        ((HOLD, "self.held = True"), r"apply\(\) sets self.held.*a field of State"),
        ((HOLD, "state.scores[0] += 0.5"), r"does not fit its type.*apply\(\)"),
    ],
)
def test_a_move_that_meets_a_fault_is_not_made(change, told):
    kind = pig(*change)
    for run in (sa.check_game, sa.simulate):
        with pytest.raises(sa.RulesError, match=told):
            run(kind, games=1)
    game = sa.new_game(kind, 2, seed=1)
    before = game.view(0)
    with pytest.raises(sa.RulesError, match=told) as raised:
        game.play("hold")
    table = Table(referee_of(game))
    request = {"id": "a", "type": "play", "args": {"action": "hold", "turn": table._turn}}
    assert notice_after(table, request) == str(raised.value)
    assert (game.move, game.view(0)) == (0, before)


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (
            lambda: pig("state.chance.roll(6)", "random.randint(1, 6)"),
            r"apply\(\) uses random.rand",
        ),
        (
            lambda: high_card("state.chance.shuffle", "shuffle", "from random import shuffle\n"),
            r"setup\(\) uses random.shuffle.*state.chance",
        ),
        (
            lambda: high_card(
                DEAL, "state.deck = DECK", "DECK = [f'Stone {n + 1}' for n in range(9)]\n"
            ),
            r"`DECK` changes in play.*setup\(\).*list\(DECK\)",
        ),
        (
            lambda: type("Tally", (pig(HOLD, f"{HOLD}; self.held.append(1)"),), {"held": []}),
            r"`held` changes in play.*apply\(\).*a field of State",
        ),
    ],
)
def test_rules_that_cannot_repeat_a_game_are_refused(make, told):
    for run in (sa.check_game, sa.simulate, sa.new_game):
        with pytest.raises(sa.RulesError, match=told):
            run(make())


LEAK = """    def view(self, state, seat):
        return super().view(state, seat) | {"next": state.deck[-1]}

    def winners("""


@pytest.mark.parametrize(
    ("make", "told"),
    [
        (lambda: high_card("    def winners(", LEAK), "gives away a secret in 'next'; leave"),
        (
            lambda: type(
                "Endless", (pig("[] if self.winners(state) else ", ""),), {"move_limit": 200}
            ),
            "had not finished after 200 moves; see that to_move",
        ),
    ],
)
def test_a_leak_or_an_endless_game_is_warned_of(make, told):
    kind = make()
    with pytest.warns(UserWarning, match=told):
        sa.simulate(kind, games=1)
    with pytest.warns(UserWarning, match=told) as warned:
        game = sa.new_game(kind, 2)
    assert warned[0].filename == __file__
    table = Table(referee_of(game))
    table.redraw()
    assert told in json.loads(table.frame)["notice"]["text"]


def test_a_fault_with_three_seats_does_not_bar_two():
    kind = pig("1 - state.turn", "(state.turn + 1) % state.box.seats")
    kind = type("Crowded", (kind,), {"seats": range(2, 4)})
    with pytest.raises(sa.RulesError, match="IndexError"):
        sa.simulate(kind, 3, games=1)
    assert len(sa.simulate(kind, 2, games=1)) == 1


def test_an_action_equals_its_id():
    games = [
        sa.simulate(kind, games=3, seed=1).frame for kind in (pig(), pig("action.verb", "action"))
    ]
    assert games[0].equals(games[1])


def test_after_its_cell_is_rerun_a_game_keeps_its_rules_and_its_saves_take_the_new(tmp_path):
    old = sa.new_game(pig(), 2, seed=1)
    autosave_of(referee_of(old)).lay_on_table()
    old.state.pot = 5
    old.save(tmp_path / "pig.json")
    run_cell(
        PIG_CELL.replace("+= state.pot", "+= 2 * state.pot").replace(
            "pot: int", "new: int = 0\n        pot: int"
        )
    )
    copied = pickle.loads(pickle.dumps(old))
    sa.simulate(old, games=1)
    games = (sa.resume(), sa.load(tmp_path / "pig.json"), copied, old)
    for game in games:
        game.play("hold")
    assert [game.state.scores[0] for game in games] == [10, 10, 5, 5]

    pig("pot: int = 0", "pot: str = ''")
    with pytest.raises(sa.FileError, match=r"other fields in State.*pot"):
        sa.load(tmp_path / "pig.json")


def test_a_stored_game_waits_for_its_code(tmp_path, monkeypatch):
    cell = "class Wet(sa.rules('paleo')):\n    def at_dawn(self, state): pass"
    game = sa.new_game(run_cell(cell)["Wet"], 2)
    autosave_of(referee_of(game)).lay_on_table()
    game.state.wood = 3
    game.save(tmp_path / "wet.json")
    monkeypatch.delitem(defined, "wet")
    ways = (sa.resume, lambda: sa.load(tmp_path / "wet.json"))
    for way in ways:
        with pytest.raises(sa.FileError, match=r"game of 'wet'.*run the cell.*--load FILE"):
            way()
    run_cell(cell)
    assert [way().state.wood for way in ways] == [3, 3]
