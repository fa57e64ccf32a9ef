"""How often basic bots win Paleo: python -m benchmarks.paleo_balance [--games N] [PART ...]

levels    two groups at each level
groups    one, three and four groups at level I, and random play
variants  two groups at level I with each variant, against the same seeds without it

The exit status is 1 if a target is missed.
"""

import argparse
import sys
from functools import cache
from itertools import pairwise

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import wilson
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, LEVELS, NUMERALS

EASIEST_FIRST = ((1,), (2, 3, 4), (5, 6), (7,))
"""The levels by their hardest module: easy, medium, hard and deadly."""
HEAD = "| {} | Won | 95% interval | Days to win |"


@cache
def played(games, bot="basic", seats=2, level=1, variant=None):
    options = {"level": level, "variants": [variant] if variant else []}
    return sa.simulate("paleo", [bot] * seats, games, seed=1, workers=1, progress=False, **options)


def row(title, results, more=""):
    """Prints a row, and returns the win rate and the mean length of a won game."""
    won = results.frame[results.frame["cause"] == "won"]
    rate, low, high = wilson(len(won), len(results))
    days = won["days"].mean() if len(won) else 0
    length = f"{days:.1f}" if days else "none"
    print(f"| {title} | {rate:.1%} | {low:.1%} to {high:.1%} | {length} |{more}", flush=True)
    return rate, days


def check(title, results, low, high, timed=True):
    rate, days = row(title, results)
    if not results.frame["finished"].all():
        yield f"{title}: some games did not end"
    if not low <= rate <= high:
        yield f"{title}: won {rate:.1%}, not {low:.0%} to {high:.0%}"
    if timed and not 3 <= days <= 6:
        yield f"{title}: a win takes {days:.1f} days"


def levels(games):
    print(HEAD.format("Level"), "|---" * 4 + "|", sep="\n")
    wins = {}
    for level, modules in LEVELS.items():
        results = played(games, level=level) if level > 1 else played(games)
        title = f"{NUMERALS[level - 1]}: {' + '.join(modules)}"
        yield from check(title, results, 0.5 if level == 1 else 0.03, 0.8, timed=level == 1)
        wins[level] = results.wins(0).sum()
    for easier, harder in pairwise(EASIEST_FIRST):
        if min(map(wins.get, easier)) <= max(map(wins.get, harder)):
            yield f"the levels {easier} are not all won more often than {harder}"


def groups(games):
    print(HEAD.format("Level I"), "|---" * 4 + "|", sep="\n")
    for seats in (1, 3, 4):
        yield from check(f"{seats} group{'s' * (seats > 1)}", played(games, seats=seats), 0.3, 0.85)
    yield from check("2 groups at random", played(games, "random"), 0, 0.049, timed=False)


def variants(games):
    print(HEAD.format("Variant") + " Change in points, 95% interval |", "|---" * 5 + "|", sep="\n")
    for variant in EASIER + HARDER:
        results = played(games, variant=variant.value)
        change = sa.compare(results, played(games))
        low, high = (100 * end for end in change.interval)
        row(
            variant.label, results, f" {100 * change.difference:+.1f} ({low:+.1f} to {high:+.1f}) |"
        )
        if not (low > 0 if variant in EASIER else high < 0):
            yield f"{variant.label} does not clearly change the win rate as it should"


def main():
    parts = {part.__name__: part for part in (levels, groups, variants)}
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts))
    parser.add_argument("--games", type=int, default=1000)
    asked = parser.parse_args()
    if not set(asked.parts) <= set(parts):
        parser.error(f"the parts are {', '.join(parts)}")
    missed = [target for name in asked.parts for target in parts[name](asked.games)]
    print("\n".join(f"MISSED: {target}" for target in missed) or "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
