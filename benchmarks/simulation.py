"""How fast `simulate` is, and how it scales with workers and games. Run it on a quiet machine.

    python -m benchmarks.simulation [--games 10000] [--rounds 7]

Each run is a fresh interpreter playing Gömda dalen between three basic bots. The clock is wall
time round the call, so it includes starting the workers and building the frame, but not
`import pandas`. The middle round counts. The peer is a bare loop that plays the same games
in one and in two processes, which shows what this machine's second core is worth at best.
"""

import argparse
import json
import platform
import resource
import subprocess
import sys
from time import perf_counter

GAME = "gomda-dalen"
MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


def simulate_here(games, workers):
    from stoneage_nb import simulate

    started = perf_counter()
    results = simulate(GAME, games=games, seed=1, workers=workers or None, progress=False)
    seconds = perf_counter() - started
    assert len(results) == games
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / MEGABYTE
    return {"seconds": seconds, "peak": peak, "wins": int(results.frame.win_0.sum())}


def loop_here(games, share):
    from stoneage_nb.analysis.plan import make_plan
    from stoneage_nb.analysis.playing import play_games

    plan, started = make_plan(GAME, None, 1, {}), perf_counter()
    for _ in play_games(plan, range(share * games, (share + 1) * games)):
        pass
    return {"seconds": perf_counter() - started}


def at_once(*calls):
    """The slowest of some calls, each in its own interpreter."""
    command = [sys.executable, "-m", __spec__.name, "--call"]
    children = [
        subprocess.Popen([*command, json.dumps(call)], stdout=subprocess.PIPE) for call in calls
    ]
    return max((json.loads(child.communicate()[0]) for child in children), key=seconds_of)


def seconds_of(run):
    return run["seconds"]


def measure(games, rounds):
    cases = {
        "all cores": [("simulate_here", games, 0)],
        "one worker": [("simulate_here", games, 1)],
        "two workers": [("simulate_here", games, 2)],
        "one worker, a tenth of the games": [("simulate_here", games // 10, 1)],
        "bare loop, one process": [("loop_here", games, 0)],
        "bare loop, two processes": [("loop_here", games // 2, share) for share in (0, 1)],
    }
    runs = [{name: at_once(*calls) for name, calls in cases.items()} for _ in range(rounds)]
    return {name: [run[name] for run in runs] for name in cases}


def report(games, rounds):
    from stoneage_nb.analysis.intervals import mean

    runs = {name: sorted(each, key=seconds_of) for name, each in rounds.items()}
    middle = {name: each[len(each) // 2] for name, each in runs.items()}
    print(f"{games:,} games; Python {platform.python_version()}, {platform.machine()}")
    for name, each in runs.items():
        low, mid, high = map(seconds_of, (each[0], middle[name], each[-1]))
        print(f"  {name:34}{mid:7.2f} s ({low:.2f} to {high:.2f})")
    default, one, two, tenth, bare_one, bare_two = middle.values()
    assert default["wins"] == one["wins"] == two["wins"]
    scaled = default["seconds"] * 10_000 / games
    speed_up, growth = one["seconds"] / two["seconds"], one["seconds"] / tenth["seconds"]
    at_best = bare_one["seconds"] / bare_two["seconds"]
    per_game = (one["peak"] - tenth["peak"]) * 2**20 / (games - games // 10)
    checks = [
        (scaled <= 5.5, f"10,000 games on all cores: {scaled:.1f} s (target: about 5)"),
        (speed_up >= 1.8, f"two workers: {speed_up:.2f}× one (target: 1.8; bare {at_best:.2f})"),
        (growth <= 11, f"ten times the games: {growth:.1f}× the time (target: 10)"),
        (per_game <= 1000, f"peak memory: {per_game:.0f} bytes more a game (target: only the row)"),
    ]
    for met, words in checks:
        print("met   " if met else "MISSED", words)
    pairs = zip(rounds["one worker"], rounds["two workers"], strict=True)
    by_round = mean([seconds_of(alone) / seconds_of(shared) for alone, shared in pairs])
    print(f"two workers, the mean of the rounds with its 95% interval: {by_round.as_number()}")
    return all(met for met, _ in checks)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--call", type=json.loads, help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.call:
        name, *arguments = given.call
        print(json.dumps(globals()[name](*arguments)))
    elif not report(given.games, measure(given.games, given.rounds)):
        sys.exit(1)


if __name__ == "__main__":
    main()
