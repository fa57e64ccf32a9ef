"""Any edit of any parameter is refused without a trace, or leaves a game that can go on.

For a longer search: `EDITS_A_PARAMETER=100 pytest tests/games/test_any_edit.py`.
"""

import os
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, note, settings
from hypothesis import strategies as st

import stoneage_nb as sa
from stoneage_nb.core.fields import editable
from stoneage_nb.core.walks import choose, legal, walk
from stoneage_nb.games import find
from stoneage_nb.live import saves
from stoneage_nb.live.game import Game, referee_of
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import Referee
from stoneage_nb.ui.table.table import Table
from tests.games.test_contract import CONTRACTS, NAMES

EDITS_A_PARAMETER = int(os.environ.get("EDITS_A_PARAMETER", "4"))
TRIES = 300
"""Most wild values are refused, so an example goes on until one is accepted."""
MOVES_WATCHED = 8


def parameters():
    for folder, contract in CONTRACTS.items():
        state = find(contract.GAME).box(2).start(0)
        for shared, owner in ((True, state), (False, state.players[0])):
            for name in editable(type(owner)):
                yield pytest.param(folder, shared, name, id=f"{folder}-{name}")


@cache
def moments(folder):
    """Positions from a game of each setting, grouped by the kind of choice that is open."""
    contract, found = CONTRACTS[folder], {}
    for seed, (seats, options) in enumerate(contract.SETTINGS):
        box = find(contract.GAME).box(seats, **options)
        for state in walk(box, seed, skill=0.9):
            verb = next((move.verb for move in legal(state)), "the end")
            found.setdefault(verb, []).append((box, box.freeze(state)))
    return list(found.values())


def game_at(box, frozen):
    players = [Player(name, None) for name in NAMES[: box.seats]]
    return Game(Referee(box, players, 0, [take_snapshot(box.thaw(frozen), "start")]))


def any_cards(cards, box, zone, rng):
    """A zone emptied, cut, reordered, added to or replaced."""
    fitting = [card.name for card in box.cards if box.rules.fits(box, zone, card.name)]
    pool = fitting if rng.random() < 0.9 else [card.name for card in box.cards]
    new = rng.sample(pool, min(len(pool), rng.choice([1, 1, 1, 2, 5, len(pool)])))
    some = rng.sample(cards, rng.randint(0, len(cards)))
    return rng.choice([[], [], some, cards[::-1], cards[:-1] + new, cards + new, new])


def any_value(model, field, box, rng):
    value, (low, high) = getattr(model, field.name), field.bounds
    if field.stacked:
        return [rng.choice([s, any_cards(s, box, field.attribute, rng)]) for s in value]
    if field.holds_cards:
        return any_cards(value, box, field.attribute, rng)
    if field.type is int:
        top = 10**6 if high is None else high
        return rng.choice([low, top, top - 1, value - 1, value + 1, rng.randint(low - 1, top + 1)])
    if field.type == list[str]:
        return rng.choices([*box.tools, "food"], k=rng.choice([0, 1, 2, 6]))

    def other(item):
        if isinstance(item, list):
            return rng.sample(rng.choice([[0, 0, 1, 1], range(5)]), rng.randint(0, 4))
        return rng.choice([0, 1, 1, 2, 3])

    place = rng.randrange(len(value) + 1)
    return [other(item) if index == place else item for index, item in enumerate(value)]


def snapshot(game):
    referee = referee_of(game)
    shown = [model.param.values() for model in (game.state, *game.state.players)]
    return referee.box.freeze(referee.state), list(referee.history), referee.now, shown


def try_an_edit(game, shared, name, rng):
    """Edit `name`, now and then together with another parameter. Says whether it changed."""
    box, before = referee_of(game).box, snapshot(game)
    model = game.state if shared else rng.choice(game.state.players)
    state = referee_of(game).state
    fields = editable(type(state if shared else state.players[0]))
    names = [name or rng.choice([*fields]), *rng.sample([*fields], rng.random() < 0.2)]
    values = {name: any_value(model, fields[name], box, rng) for name in names}
    try:
        model.param.update(values)
    except sa.ImpossibleEdit:
        assert snapshot(game) == before
        return False
    note(f"{model.name}: {values}")
    return referee_of(game).now > before[2]


def look_around(game, rng):
    """Ask all that a table, a hint and the strong bot would."""
    referee = referee_of(game)
    game.check()
    assert repr(game) and all(str(event) for event in game.log)
    game.odds()
    for seat in game.to_move:
        assert game.hint(seat).action in game.actions(seat)
        guess = referee.rules.determinize(referee.box, game.view(seat), rng)
        referee.rules.check(guess)
        assert referee.rules.view(guess, seat) == game.view(seat)


def famine(state):
    """Two starved tribes may never finish Jäger und Späher, edited or not: its rules allow that."""
    return state.box.rules.name == "jaeger-spaeher" and all(
        tribe.hunger >= 20 or tribe.workers == 1 for tribe in state.players
    )


def play_to_the_end(state, rng):
    rules = state.box.rules
    for move in range(rules.move_limit):
        if not rules.to_move(state) or famine(state):
            return
        # A careful tribe may live for ever once the cards that win have been taken away.
        careless = rules.cooperative and move > 150
        rules.apply(state, choose(state, rng, skill=0.0 if careless else 1.0))
        rules.check(state)
    pytest.fail("The game does not end.")


def check_an_edit(folder, shared, name, rng):
    for _ in range(TRIES):
        game = game_at(*rng.choice(rng.choice(moments(folder))))
        if try_an_edit(game, shared, name, rng):
            break
    else:
        pytest.fail(f"No edit of {name} was accepted.")
    referee = referee_of(game)
    screens = Table(referee, keeps_records=False), game.inspector()
    for _ in range(MOVES_WATCHED):
        assert all(screen.draw() for screen in screens)
        look_around(game, rng)
        if rng.random() < 0.25:
            try_an_edit(game, rng.random() < 0.5, None, rng)
        elif not game.over:
            game.play(choose(referee.state, rng, skill=0.5))
    reopened = saves.parse(saves.dump(referee), "edited.json")
    assert reopened.box.freeze(reopened.state) == referee.box.freeze(referee.state)
    play_to_the_end(reopened.state, rng)
    reopened.box.copy(reopened.state)  # Raises past a declared bound, as opening a save would.


@pytest.mark.parametrize(("folder", "shared", "name"), list(parameters()))
def test_an_accepted_edit_plays_on_and_a_refused_one_changes_nothing(folder, shared, name):
    @settings(
        max_examples=EDITS_A_PARAMETER,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(seed=st.integers(0, 2**32))
    def run(seed):
        check_an_edit(folder, shared, name, Random(f"{name} {seed}"))

    run()
