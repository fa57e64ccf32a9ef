"""Whether win chances come true: `python -m benchmarks.calibration [GAME ...]`.

Basic bots play, on seeds that no weights were fitted on. Positions are sorted into tenths by the
chance that they were given, and each tenth should be won within 5 points of its mean chance.
`judged` takes the weights' own figure for each position at rest, on which hints and the strong bot
stand. `reviewed` takes `sa.review`'s for each move, and also finds the largest change at a move
that was the basic bot's and threw no die and turned up no card. The intervals allow for the
positions of one game being alike.
"""

import argparse
from collections import defaultdict
from math import sqrt

import stoneage_nb as sa
from benchmarks.fitting import stretches
from stoneage_nb.analysis.hindsight import Hindsight
from stoneage_nb.bots.playouts import win_chances
from stoneage_nb.games import find
from stoneage_nb.live.game import referee_of
from stoneage_nb.live.jobs import Run

TOLERANCE = 0.05
FIRST_SEEDS = {"gomda-dalen": 9_000_000, "jaeger-spaeher": 9_000_000, "paleo": 18_000_000}
SETTINGS = {
    "gomda-dalen": [(2, {}), (3, {})],
    "jaeger-spaeher": [(2, {"mode": mode}) for mode in ("normal", "intro", "survival")],
    "paleo": [(2, {"level": level}) for level in (1, 1, 2, 3, 1, 4, 2, 5, 6, 7)],
}


def sides(rules, chances):
    return chances[:1] if rules.cooperative else chances


def judged(name, games):
    """For each game: pairs of a chance and how it turned out."""
    rules = find(name)
    boxes = [rules.box(seats, **options) for seats, options in SETTINGS[name]]
    for number in range(games):
        box = boxes[number % len(boxes)]
        for positions, result in stretches(box, FIRST_SEEDS[name] + number, 0, win_chances):
            yield [pair for at in positions for pair in zip(sides(rules, at), result, strict=False)]


def reviewed(name, games, quiet_changes):
    for number in range(games):
        seats, options = SETTINGS[name][number % len(SETTINGS[name])]
        game = sa.new_game(name, [sa.bot()] * seats, seed=FIRST_SEEDS[name] + number, **options)
        referee = referee_of(game)
        hindsight = Hindsight(referee.box, referee.names, referee.seed, referee.history)
        Run().complete(hindsight.curve)
        chances, last = hindsight.chances, max(hindsight.chances)
        quiet_changes += [
            abs(chances[move][0] - chances[move - 1][0])
            for move in chances
            if move - 1 in chances and move not in hindsight.starts
        ]
        if game.over:
            rows = [sides(referee.rules, chances[move]) for move in chances if move != last]
            yield [pair for row in rows for pair in zip(row, chances[last], strict=False)]


def report(title, games):
    tenths = defaultdict(lambda: defaultdict(list))
    for number, pairs in enumerate(games):
        for chance, result in pairs:
            tenths[min(9, int(10 * chance))][number].append((chance, result))
    print(title)
    for tenth, by_game in sorted(tenths.items()):
        pairs = [pair for pairs in by_game.values() for pair in pairs]
        given, won = (sum(column) / len(pairs) for column in zip(*pairs, strict=True))
        errors = [sum(r - c - (won - given) for c, r in pairs) for pairs in by_game.values()]
        reach = 1.96 * sqrt(sum(error**2 for error in errors)) / len(pairs)
        verdict = "met" if abs(won - given) <= TOLERANCE else "MISSED"
        print(
            f"  {10 * tenth:>2} to {10 * tenth + 10:>3}%: given {given:5.1%}, won {won:6.1%} "
            f"± {reach:5.1%} in {len(by_game):>5,} games  {verdict}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=list(SETTINGS))
    parser.add_argument("--judged", type=int, default=3000, help="games")
    parser.add_argument("--reviewed", type=int, default=400, help="games")
    parser.add_argument("--level", type=int, help="Paleo at this level alone")
    asked = parser.parse_args()
    if asked.level:
        SETTINGS["paleo"] = [(2, {"level": asked.level})]
    for name in asked.games:
        if asked.judged:
            report(f"{name}, judged", judged(name, asked.judged))
        if asked.reviewed:
            changes = []
            report(f"{name}, reviewed", reviewed(name, asked.reviewed, changes))
            print(f"  largest change at {len(changes):,} moves without luck: {max(changes):.1%}")


if __name__ == "__main__":
    main()
