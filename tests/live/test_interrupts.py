"""Ctrl-C at any line of a change leaves the position, the history and the live state in step."""

import sys
from contextlib import suppress
from pathlib import Path

import pytest

import stoneage_nb as sa
from stoneage_nb.live.game import referee_of

PACKAGE = str(Path(sa.__file__).parent)
CHANGES = {
    "play": lambda game: game.play(referee_of(game).actions([0])[0]),
    "undo": lambda game: game.undo(),
    "redo": lambda game: game.redo(),
    "edit": lambda game: setattr(game.state.players[0], "hand", game.state.players[0].hand[::-1]),
}


def traced(change, game, interrupt_at=None):
    """The lines of the package that the change runs."""
    lines, before = [], sys.gettrace()

    def trace(frame, event, arg):
        if not frame.f_code.co_filename.startswith(PACKAGE):
            return None
        if event == "line":
            if len(lines) == interrupt_at:
                raise KeyboardInterrupt
            lines.append((frame.f_code, frame.f_lineno))
        return trace

    with suppress(KeyboardInterrupt):
        sys.settrace(trace)
        try:
            change(game)
        finally:
            sys.settrace(before)
    return lines


def live_values(game):
    models = [game.state, *game.state.players]
    return [{**one.param.values(), "players": None} for one in models]


@pytest.mark.parametrize("name", CHANGES)
def test_an_interrupt_at_any_line_leaves_a_whole_game(name):
    start = sa.new_game("gomda-dalen", ["Ada", sa.bot()], seed=7)
    start.play("draw:pile")
    start.play(start.actions()[-1])
    start.undo()

    def fresh():
        game = start.copy()
        assert game.state.players
        return game

    traced(CHANGES[name], fresh())  # Fills the caches, so that each run is the same.
    lines = traced(CHANGES[name], finished := fresh())
    history = referee_of(finished).history
    # Each line is interrupted when it is first run, and when it is last run.
    last = {line: number for number, line in enumerate(lines)}
    for number in sorted({*last.values(), *map(lines.index, last)}):
        game, where = fresh(), lines[number]
        assert len(traced(CHANGES[name], game, number)) == number
        referee = referee_of(game)
        assert referee.box.freeze(referee.state) == referee.history[referee.now].frozen, where
        assert referee.history in (referee_of(start).history, history[: len(referee.history)]), (
            where
        )
        assert live_values(game) == live_values(game.copy()), where
        assert game.actions()[0].seat == 0, where
