"""What every game must do, checked over seeded games.

`sa.check_game` holds the checks. A game joins with `tests/games/<folder>/contract.py`, which has
`GAME` (its name) and `SETTINGS` (a list of seats and options).

The first setting is also stored as `playthrough.txt`, so that a change of rules shows as a diff.
To write it anew: `python -m tests.games.test_contract <folder>`.
"""

import sys
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.core.chance import MAX_SEED
from stoneage_nb.core.contract import CHECKS, every_position_is_valid
from stoneage_nb.core.moves import Event, action
from stoneage_nb.core.walks import choose, samples
from stoneage_nb.games import find

HERE = Path(__file__).parent
CONTRACTS = {
    path.parent.name: import_module(f"tests.games.{path.parent.name}.contract")
    for path in sorted(HERE.glob("*/contract.py"))
}
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
GAMES_A_TEST = 24
"""For each game, shared among its settings."""


def over_seeded_games(games):
    """Turns `check(box, seed, skill)` into a test for each game and setting."""
    cases = [
        pytest.param(contract, seats, options, id=f"{folder}-{number}")
        for folder, contract in CONTRACTS.items()
        for number, (seats, options) in enumerate(contract.SETTINGS)
    ]

    def decorate(check):
        @pytest.mark.parametrize(("contract", "seats", "options"), cases)
        def test(contract, seats, options):
            box = find(contract.GAME).box(seats, **options)
            # Hypothesis always begins with its simplest example, which this makes differ.
            salt = contract.SETTINGS.index((seats, options))

            @settings(
                max_examples=max(1, games // len(contract.SETTINGS)),
                derandomize=True,
                database=None,
                deadline=None,
                phases=[Phase.generate],
                suppress_health_check=list(HealthCheck),
            )
            @given(seed=st.integers(0, MAX_SEED), skill=st.sampled_from([0.7, 0.0, 1.0]))
            def run(seed, skill):
                check(box, seed ^ salt, skill)

            run()

        return test

    return decorate


@over_seeded_games(GAMES_A_TEST)
def test_every_position_is_valid_and_has_a_move(box, seed, skill):
    every_position_is_valid(box, seed, skill)


@over_seeded_games(GAMES_A_TEST // 4)
def test_the_basic_bot_chooses_from_a_glance_or_by_a_shortcut_as_from_the_view(box, seed, skill):
    rules = box.rules
    for state in samples(box, seed, skill):
        before = box.freeze(state)
        for seat in rules.to_move(state):
            offered = rules.actions(state, seat)
            quick, usual = (
                rules.basic(box, view(state, seat), offered, Random(0))
                for view in (rules.basic_view, rules.view)
            )
            assert quick == usual == rules.quick_basic(state, seat, Random(0))
        assert box.freeze(state) == before


def test_a_variant_with_a_bot_of_its_own_gets_the_whole_view():
    class Curious(sa.rules("gomda-dalen")):
        def basic(self, box, view, actions, rng):
            return actions[view["turns"] % len(actions)]

    assert sa.simulate(Curious, games=1, seed=1, workers=1, progress=False).frame.moves[0] > 0


def test_the_basic_bot_takes_no_shortcut_past_a_variants_own_actions():
    class Tame(sa.rules("gomda-dalen")):
        def actions(self, state, seat):
            return [move for move in super().actions(state, seat) if move.verb != "play"]

    rules, rng = find(Tame), Random(0)
    state = rules.box(3).start(1)
    while rules.to_move(state) and state.turns < 40:
        move = rules.quick_basic(state, state.turn, rng)
        assert move.verb != "play"
        rules.apply(state, move)


@over_seeded_games(GAMES_A_TEST // 2)
def test_the_rest_of_the_contract_holds(box, seed, skill):
    for check in CHECKS:
        if check is not every_position_is_valid:
            check(box, seed, skill)


@over_seeded_games(1)
def test_the_check_for_leaks_has_cards_to_move(box, seed, skill):
    rng = Random(seed)
    assert any(
        box.freeze(box.rules.scramble(state, 0, rng)) != box.freeze(state)
        for state in samples(box, seed, skill)
    )


@pytest.mark.parametrize("name", sa.games())
def test_an_unknown_event_or_verb_is_an_error(name):
    rules, dance = find(name), action(0, "dance", 0)
    box = rules.box(2)
    with pytest.raises(sa.RulesError, match="The event 'dance' has no words"):
        rules.sentence(Event("dance", 0), NAMES)
    for state in filter(rules.to_move, samples(box, 1, 0.7)):
        state.log = []
        with pytest.raises(sa.RulesError, match="no action 'dance:0'"):
            rules.label(box, rules.view(state, 0), dance, NAMES)
        with pytest.raises(sa.RulesError, match="no action 'dance:0'"):
            rules.apply(state, dance)


def seen(game):
    views = [game.view(seat) for seat in (*range(len(game.names)), None)]
    return views, game.to_move, game.winners, game.actions(), game.log


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def undo_copy_and_a_save_agree(box, seed, skill):
    rng, state, moves = Random(seed), box.start(seed), []
    while box.rules.to_move(state) and len(moves) < 150:
        moves.append(choose(state, rng, skill))
        box.rules.apply(state, moves[-1])
    cut = rng.randrange(len(moves))
    game = sa.new_game(box.rules.name, NAMES[: box.seats], seed=seed, **box.options)
    for move in moves[:cut]:
        game.play(move)
    game.save("game.json")
    at_cut, branches = seen(game), [game.copy(), sa.load("game.json"), game]
    for move in moves[cut:]:
        game.play(move)
    at_end = seen(game)
    assert at_end[0][0] == box.rules.view(state, 0)
    for _ in moves[cut:]:
        game.undo()
    for branch in branches:
        assert seen(branch) == at_cut
        for move in moves[cut:]:
            branch.play(move)
        assert seen(branch) == at_end


test_undo_copy_and_a_save_all_give_the_same_continuation = over_seeded_games(GAMES_A_TEST // 4)(
    undo_copy_and_a_save_agree
)


def test_every_game_has_a_contract():
    entry_points = Path(sa.__file__).parent.glob("games/*/__init__.py")
    assert {path.parent.name for path in entry_points} == set(CONTRACTS)


def playthrough(folder):
    """A game between basic bots: each move, and under it all that happened, secrets included."""
    contract = CONTRACTS[folder]
    seats, options = contract.SETTINGS[0]
    rules, players, rng = find(contract.GAME), NAMES[:seats], Random(1)
    box = rules.box(seats, **options)
    state = box.start(1, [])
    lines = [
        f"# {rules.title}: {seats} basic bots, seed 1, options {options}",
        f"# To write this anew: python -m tests.games.test_contract {folder}",
    ]
    for number in range(1, rules.move_limit):
        told = (event.seen_from(next(iter(event.seen_by), None)) for event in state.log)
        lines += [f"      {words}" for event in told if (words := rules.sentence(event, players))]
        state.log.clear()
        if not rules.to_move(state):
            break
        seat = rules.to_move(state)[0]
        actions = rules.actions(state, seat)
        move = rules.basic(box, rules.view(state, seat), actions, rng)
        lines.append(f"{number:>4}. {players[seat]} {move.id} (1 of {len(actions)})")
        rules.apply(state, move)
    return "\n".join([*lines, rules.status(box, rules.view(state, None), players), ""])


@pytest.mark.parametrize("folder", CONTRACTS)
def test_the_stored_playthrough_still_happens(folder):
    remedy = f"If the change is meant, run: python -m tests.games.test_contract {folder}"
    stored = HERE / folder / "playthrough.txt"
    assert stored.exists(), remedy
    assert playthrough(folder).splitlines() == stored.read_text("utf-8").splitlines(), remedy


if __name__ == "__main__":
    for chosen in sys.argv[1:] or CONTRACTS:
        (HERE / chosen / "playthrough.txt").write_text(playthrough(chosen), encoding="utf-8")
