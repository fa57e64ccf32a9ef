"""What a user prints never fails on a sign of ours, whatever the console's encoding."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout

import pytest

import stoneage_nb as sa
from stoneage_nb.core.console import fit_signs, printable

NARROW = ["ascii", "cp1252", "cp437", "cp850"]


def console(encoding):
    return redirect_stdout(io.TextIOWrapper(io.BytesIO(), encoding))


def print_all(things):
    print(things, *things, *map(repr, things))


@pytest.mark.parametrize("encoding", NARROW[:2])
@pytest.mark.parametrize("name", ["gomda-dalen", "jaeger-spaeher", "paleo"])
def test_a_whole_game_prints(name, encoding):
    game = sa.new_game(name, ["Ada", sa.bot()], seed=2)
    with console(encoding):
        while not game.over:
            actions, hint, odds = game.actions(), game.hint(), game.odds()
            print_all([game, hint, hint.reason, hint.action.label, game.view(0), *actions, *odds])
            print_all([action.label for action in actions])
            print_all([one.question + one.working for one in odds])
            game.play(hint.action)
        print_all([game, game.state, *game.log, *(event.sentence for event in game.log)])


@pytest.fixture(scope="module")
def results():
    """Made on one console, and printed on another."""
    simulated = sa.simulate("gomda-dalen", games=2, seed=1)
    game = sa.new_game("gomda-dalen", ["Åsa 李", "Bo"], seed=1)
    for _ in range(4):
        game.play(game.actions()[-1])
    with pytest.raises(sa.SetupError) as refused:
        sa.new_game("x" * 99)
    return [
        simulated,
        sa.compare(simulated, simulated),
        sa.sweep("gomda-dalen", "hand_size", [4], games=1),
        sa.balance("gomda-dalen", games=2, worth=False),
        sa.review(game),
        game.hint(bot=sa.bot("strong", playouts=4)),
        game,
        *game.log,
        sa.cards("jaeger-spaeher"),
        sa.tutorial("jaeger-spaeher", 1),
        sa.lesson(1).check(1, "1/1000"),
        refused.value,
    ]


@pytest.mark.parametrize("encoding", NARROW)
def test_results_and_errors_print(results, encoding):
    with console(encoding):
        print(*results)


@pytest.mark.parametrize(
    ("encoding", "printed", "kept"),
    [
        ("utf-8", "Gömda 李: 1 − 2 × 3 → 4", "Gömda 李: 1 − 2 × 3 → 4"),
        ("cp1252", "Gömda \\u674e: 1 - 2 × 3 -> 4", "Gömda 李: 1 - 2 × 3 -> 4"),
        ("ascii", "Gomda \\u674e: 1 - 2 x 3 -> 4", "Gomda 李: 1 - 2 x 3 -> 4"),
    ],
)
def test_only_what_the_console_lacks_gives_way(encoding, printed, kept):
    text = "Gömda 李: 1 − 2 × 3 → 4"
    with console(encoding):
        assert (printable(text), fit_signs(text)) == (printed, kept)
    for stream in (None, io.StringIO()):
        with redirect_stdout(stream):
            assert printable(text) == text


def test_importing_leaves_the_streams_as_they_are():
    code = "import sys, stoneage_nb as sa; print(sys.stdout.errors, sa.new_game('gomda-dalen', 2))"
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    ran = subprocess.run([sys.executable, "-c", code], env=narrow, capture_output=True, check=True)
    assert ran.stdout.startswith(b"strict <Gomda dalen.")
