"""What every game must do, checked over seeded games.

A game joins with `tests/games/<folder>/contract.py`, which holds `GAME` (its name), `SETTINGS`
(a list of seats and options) and `scramble(state, seat, rng)`, which shuffles in place whatever
that seat cannot know.

The first setting is also stored as `playthrough.txt`, so that a change of rules shows as a diff.
To write it anew: `python -m tests.games.test_contract <folder>`.
"""

import json
import sys
from fractions import Fraction
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.core.chance import MAX_SEED, Chance
from stoneage_nb.games import find

HERE = Path(__file__).parent
CONTRACTS = {
    path.parent.name: import_module(f"tests.games.{path.parent.name}.contract")
    for path in sorted(HERE.glob("*/contract.py"))
}
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
NONSENSE = ("", ":", "dance", "draw:", "play:Nobody", "choose:9:9:9", "<b>:{0}:%s", "x" * 200)
GAMES_A_TEST = 24
"""For each game, shared among its settings."""
LONGEST = 700
"""Random players may never finish, so a walk stops here."""
CHECKS = []
"""Each `check(contract, box, seed, skill)`, for benchmarks that try further settings."""


def over_seeded_games(games):
    """Turns `check(contract, box, seed, skill)` into a test for each game and setting."""
    cases = [
        pytest.param(contract, seats, options, id=f"{folder}-{number}")
        for folder, contract in CONTRACTS.items()
        for number, (seats, options) in enumerate(contract.SETTINGS)
    ]

    def decorate(check):
        CHECKS.append(check)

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
                check(contract, box, seed ^ salt, skill)

            run()

        return test

    return decorate


def choose(state, rng, skill):
    """The basic bot's move with chance `skill`, and otherwise a random one."""
    rules = state.box.rules
    seat = rng.choice(rules.to_move(state))
    actions = rules.actions(state, seat)
    if rng.random() >= skill:
        return rng.choice(actions)
    chosen = rules.basic(state.box, rules.view(state, seat), actions, rng)
    assert chosen in actions
    return chosen


def walk(box, seed, skill):
    """One game, as the same state after each move."""
    state, rng = box.start(seed, []), Random(seed)
    yield state
    for _ in range(LONGEST):
        if not box.rules.to_move(state):
            return
        box.rules.apply(state, choose(state, rng, skill))
        yield state


def samples(box, seed, skill):
    """Copies of some positions: the first with each kind of choice, a few others, and the end."""
    rules, rng, met = box.rules, Random(seed), set()
    for state in walk(box, seed, skill):
        verbs = frozenset(move.verb for move in legal(state))
        if not verbs <= met or not rules.to_move(state) or rng.random() < 0.015:
            met |= verbs
            yield box.copy(state)


def legal(state):
    rules = state.box.rules
    return [move for seat in rules.to_move(state) for move in rules.actions(state, seat)]


def onlookers(state, rng):
    """A seat that may move, and any one seat or a spectator."""
    movers = state.box.rules.to_move(state)
    return dict.fromkeys([*movers[:1], rng.choice([*range(state.box.seats), None])])


def is_text(value):
    return isinstance(value, str) and bool(value.strip())


def wreck(value):
    """Empties every list and dict within a value."""
    if isinstance(value, list | tuple | dict):
        for item in list(value.values() if isinstance(value, dict) else value):
            wreck(item)
        if not isinstance(value, tuple):
            value.clear()


@over_seeded_games(GAMES_A_TEST)
def test_every_position_is_valid_and_has_a_move(contract, box, seed, skill):
    rules, players = box.rules, NAMES[: box.seats]
    for state in walk(box, seed, skill):
        rules.check(state)
        for seat in rules.to_move(state):
            actions = rules.actions(state, seat)
            assert actions
            assert {move.seat for move in actions} == {seat}
            assert len({move.id for move in actions}) == len(actions)
    for event in state.log:
        json.dumps([event.data, event.secret], allow_nan=False)
        for seat in (None, *event.seen_by):
            assert isinstance(rules.sentence(event.seen_from(seat), players), str)
    if not rules.to_move(state):
        assert set(rules.winners(state)) <= set(range(box.seats))
        assert not rules.cooperative or len(rules.winners(state)) in (0, box.seats)
    assert all(isinstance(value, int | float | str) for value in rules.measures(state).values())


@over_seeded_games(GAMES_A_TEST // 2)
def test_every_action_plays_on_a_copy_and_leaves_the_original(contract, box, seed, skill):
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        for move in legal(state):
            logged, silent = box.copy(state), box.copy(state)
            logged.log = []
            box.rules.apply(logged, move)
            box.rules.apply(silent, move)
            box.rules.check(logged)
            assert box.freeze(logged) == box.freeze(silent) != frozen, move
            box.copy(logged)  # Raises past a declared bound.
        assert box.freeze(state) == frozen


@over_seeded_games(GAMES_A_TEST // 2)
def test_there_are_words_for_every_moment(contract, box, seed, skill):
    rules, players, rng, earlier = box.rules, NAMES[: box.seats], Random(seed), set()
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        assert all(isinstance(n, int | float) for n in rules.progress(state, players).values())
        for seat in onlookers(state, rng):
            view = rules.view(state, seat)
            assert is_text(rules.status(box, view, players))
            assert set(rules.moment(box, view)) <= set(rules.rulebook)
            for odds in rules.odds(box, view, players):
                assert is_text(odds.question) and is_text(odds.working)
                assert isinstance(odds.chance, Fraction) and 0 <= odds.chance <= 1
            if seat is None:
                continue
            actions = rules.actions(state, seat) if seat in rules.to_move(state) else ()
            for move in actions:
                assert is_text(rules.label(box, view, move, players))
                assert is_text(rules.reason(box, view, move, players))
            offered = {move.id for move in actions}
            illegal = sorted(earlier - offered)
            for move_id in {*NONSENSE, *rng.sample(illegal, min(8, len(illegal)))} - offered:
                refusal = rules.refusal(state, seat, move_id)
                assert is_text(refusal.reason) and refusal.rule.title in str(refusal)
            earlier |= offered
        assert box.freeze(state) == frozen


@over_seeded_games(GAMES_A_TEST // 2)
def test_a_view_shows_nothing_that_the_seat_cannot_know(contract, box, seed, skill):
    rules, rng, changed = box.rules, Random(seed), 0
    for state in samples(box, seed, skill):
        frozen = box.freeze(state)
        for seat in range(box.seats):
            other = box.copy(state)
            contract.scramble(other, seat, rng)
            changed += box.freeze(other) != frozen
            other.chance = Chance(rng.getrandbits(63), other.chance.used)
            assert rules.view(other, seat) == rules.view(state, seat)
            assert rules.view(other, None) == rules.view(state, None)
            if seat in rules.to_move(state):
                assert list(rules.actions(other, seat)) == list(rules.actions(state, seat))
        for seat in (*range(box.seats), None):
            view = rules.view(state, seat)
            assert view["seat"] == seat
            json.dumps(view, allow_nan=False)
            wreck(view)
        assert box.freeze(state) == frozen, "a view shares a list or dict with the state"
    assert changed, "scramble never moved a card"


@over_seeded_games(GAMES_A_TEST // 2)
def test_an_imagined_position_gives_the_same_view_and_plays_on(contract, box, seed, skill):
    rules, rng = box.rules, Random(seed)
    for state in samples(box, seed, skill):
        for seat in rules.to_move(state):
            view = rules.view(state, seat)
            guess = rules.imagine(box, view, rng)
            rules.check(guess)
            assert rules.view(guess, seat) == view
            assert list(rules.actions(guess, seat)) == list(rules.actions(state, seat))
            for _ in range(10):
                if rules.to_move(guess):
                    rules.apply(guess, choose(guess, rng, skill))
            rules.check(guess)
            assert view == rules.view(state, seat), "playing on changed the view"


def seen(game):
    views = [game.view(seat) for seat in (*range(len(game.names)), None)]
    return views, game.to_move, game.winners, game.actions(), game.log


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@over_seeded_games(GAMES_A_TEST // 4)
def test_undo_copy_and_a_save_all_give_the_same_continuation(contract, box, seed, skill):
    rng, state, moves = Random(seed), box.start(seed), []
    while box.rules.to_move(state) and len(moves) < 150:
        moves.append(choose(state, rng, skill))
        box.rules.apply(state, moves[-1])
    cut = rng.randrange(len(moves))
    game = sa.new_game(contract.GAME, NAMES[: box.seats], seed=seed, **box.options)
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


@pytest.mark.parametrize("folder", CONTRACTS)
def test_every_card_has_a_face(folder):
    rules = find(CONTRACTS[folder].GAME)
    box = rules.box(rules.usual_seats)
    assert {card.name for card in box.cards} <= set(rules.faces(box))


def test_every_game_has_a_contract():
    entry_points = Path(sa.__file__).parent.glob("games/*/rules.py")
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
