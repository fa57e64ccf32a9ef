"""Games between basic bots, here and in the first release: `python -m benchmarks.against_release`.

Each side is an interpreter of its own that calls `sa.simulate(workers=1)`. They take turns in
short rounds, so that a busy machine slows them alike, and the clock is CPU time. Each plays its
own cards, so the moves in a game may differ: both rates are given. It needs the git history.
Brackets hold Student's 95% interval for the mean of the rounds' ratios.
"""

import argparse
import io
import json
import os
import platform
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path
from time import process_time

RELEASE, TARGET = "93fce7e", 2
ROOT = Path(__file__).parents[1]
GAMES_A_ROUND = {"gomda-dalen": 1000, "jaeger-spaeher": 30, "paleo": 40}


def play_rounds():
    """One side: it answers each line of its input with a round."""
    import stoneage_nb as sa

    for line in sys.stdin:
        game, games, seed, options = json.loads(line)
        began = process_time()
        results = sa.simulate(game, games=games, seed=seed, workers=1, progress=False, **options)
        seconds = process_time() - began
        moves = int(results.frame.moves.sum())
        print(json.dumps({"games": games, "moves": moves, "seconds": seconds}), flush=True)


def side(folder):
    return subprocess.Popen(
        [sys.executable, __file__, "--side"],
        env=os.environ | {"PYTHONPATH": str(folder)},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(child, *round_):
    print(json.dumps(round_), file=child.stdin, flush=True)
    return json.loads(child.stdout.readline())


def rate(unit, *runs):
    return sum(run[unit] for run in runs) / sum(run["seconds"] for run in runs)


def compare(sides, game, rounds, options):
    from stoneage_nb.analysis.intervals import mean  # Not at the top: the release lacks it.

    for child in sides:
        ask(child, game, 3, 0, options)  # Imports, and fills the caches.
    played = [
        [ask(child, game, GAMES_A_ROUND[game], seed, options) for child in sides]
        for seed in range(1, rounds + 1)
    ]
    for unit in ("games", "moves"):
        now, then = (rate(unit, *runs) for runs in zip(*played, strict=True))
        low, high = mean([rate(unit, ours) / rate(unit, old) for ours, old in played]).interval
        verdict = f" (target {TARGET}×: {'met' if now >= TARGET * then else 'MISSED'})"
        print(
            f"{game:<16}{unit} a CPU second: {now:>9,.0f} now, {then:>9,.0f} then, "
            f"{now / then:.2f}× ({low:.2f} to {high:.2f}){verdict if unit == 'games' else ''}"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=list(GAMES_A_ROUND))
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--level", type=int, help="Paleo at another level than its first")
    parser.add_argument("--side", action="store_true", help=argparse.SUPPRESS)
    asked = parser.parse_args()
    if asked.side:
        play_rounds()
        return
    archive = subprocess.check_output(["git", "archive", RELEASE, "stoneage_nb"], cwd=ROOT)
    with ExitStack() as stack:
        released = stack.enter_context(tempfile.TemporaryDirectory())
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(released, filter="data")
        sides = [stack.enter_context(side(folder)) for folder in (ROOT, released)]
        print(f"Python {platform.python_version()} on {platform.machine()}; then is {RELEASE}")
        for game in asked.games:
            options = {"level": asked.level} if asked.level and game == "paleo" else {}
            compare(sides, game, asked.rounds, options)


if __name__ == "__main__":
    main()
