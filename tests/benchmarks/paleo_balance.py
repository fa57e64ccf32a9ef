"""The balance of Paleo's level I: python -m tests.benchmarks.paleo_balance [GAMES]

Each setting plays the seeds 0 to GAMES - 1. The exit status is 1 if a target is missed.
"""

import sys
import time
from collections import Counter
from math import sqrt
from random import Random
from statistics import mean

from scipy.stats import binomtest

from stoneage_nb.games.paleo.options import EASIER, HARDER
from stoneage_nb.games.paleo.rules import RULES


def play(box, seed, basic, taken):
    state, rng = box.start(seed, []), Random(seed)
    while seats := RULES.to_move(state):
        actions = RULES.actions(state, seats[0])
        if basic:
            move = RULES.basic(box, RULES.view(state, seats[0]), actions, rng)
        else:
            move = rng.choice(actions)
        RULES.apply(state, move)
    for event in state.log:
        if event.kind in ("option", "fallback"):
            taken[event.data["card"], event.data["title"]] += 1
        elif event.kind == "boost":
            taken[event.data["card"], box.boosts[event.data["card"]][0].title] += 1
    return state


def measure(title, games, seats, taken, basic=True, base=None, **options):
    """Prints one row of the table, and returns the win rate and a won game's mean length."""
    box = RULES.box(seats, level=1, **options)
    ends = (play(box, seed, basic, taken) for seed in range(games))
    days = [state.day for state in ends if state.outcome == "won"]
    rate = len(days) / games
    low, high = binomtest(len(days), games).proportion_ci(method="wilson")
    change = ""
    if base is not None:
        error = 1.96 * sqrt((rate * (1 - rate) + base * (1 - base)) / games)
        change = f"{100 * (rate - base):+.1f} ± {100 * error:.1f}"
    length = f"{mean(days):.1f}" if days else ""
    print(f"| {title} | {rate:.1%} | {low:.1%} to {high:.1%} | {length} | {change} |", flush=True)
    return rate, mean(days or [0])


def main():
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    taken, targets, rates = Counter(), {}, {}
    print("| Setting | Won | 95% interval | Days to win | Change, in points |\n" + "|---" * 5 + "|")
    targets["random play"] = measure("2 groups, random", games, 2, Counter(), False)[0] < 0.05
    rates[2] = measure("2 groups", games, 2, taken)
    base = rates[2][0]
    for variant in EASIER + HARDER:
        title = f"2 groups, {variant.label}"
        rate, _ = measure(title, games, 2, taken, base=base, variants=[variant.value])
        targets[variant.label] = rate > base if variant in EASIER else rate < base
    for seats in (1, 3, 4):
        rates[seats] = measure(f"{seats} group{'s' * (seats > 1)}", games, seats, taken)
    for seats, (rate, days) in rates.items():
        low, high = (0.5, 0.8) if seats == 2 else (0.3, 0.85)
        targets[f"wins with {seats}"] = low <= rate <= high
        targets[f"days with {seats}"] = 3 <= days <= 6

    box = RULES.box(2, level=1)
    options = [(o.card, o.title) for name in box.in_game for o in box.specs[name].options]
    rarest = sorted(options, key=taken.__getitem__)[:5]
    print(
        "Least taken:",
        "; ".join(f"{card}, {title}: {taken[card, title]}" for card, title in rarest),
    )
    missed = [target for target, met in targets.items() if not met]
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.")
    print(f"{time.process_time():.0f} s of CPU time")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
