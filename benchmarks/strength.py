"""How often the strong bot beats the basic one, and how long it thinks.

    python -m benchmarks.strength [CASE ...] [--games N] [--playouts N] [--workers N]

Rivals change seats after each game, and a shared win does not count. In Paleo two strong bots meet
the same deals as two basic ones. No weights or settings were chosen on these seeds. Results are
printed as they grow, and do not depend on the number of workers.

The case `thinking` gives the processor time of a move, a ranked hint and a review.
"""

import argparse
from random import Random
from statistics import fmean
from time import process_time
from typing import NamedTuple

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import paired_rate_difference, rate
from stoneage_nb.live.game import referee_of

FIRST_SEED = 7_000_000
BATCH = 50


class Case(NamedTuple):
    game: str
    options: dict
    games: int
    target: float
    """The win rate against the basic bot; in Paleo, how far above its rate."""


CASES = {
    "gomda-dalen": Case("gomda-dalen", {}, 1000, 0.55),
    "jaeger-spaeher": Case("jaeger-spaeher", {}, 400, 0.70),
    "paleo-1": Case("paleo", {"level": 1}, 400, 0.10),
    "paleo-3": Case("paleo", {"level": 3}, 400, 0.10),
}


def measure(name, games, playouts, workers):
    case, strong = CASES[name], sa.bot("strong", playouts=playouts)
    together, games = case.game == "paleo", games or case.games
    ours, theirs, unfinished = [], [], 0
    for first in range(0, games, BATCH):
        batch = {"games": min(BATCH, games - first), "seed": FIRST_SEED + first, **case.options}
        batch |= {"rotate": not together, "workers": workers, "progress": False}
        results = sa.simulate(case.game, [strong, strong if together else "basic"], **batch)
        unfinished += results.unfinished
        if together:
            ours += results.wins().tolist()
            theirs += sa.simulate(case.game, ["basic", "basic"], **batch).wins().tolist()
            result = paired_rate_difference(ours, theirs)
            words = f"{rate(ours).as_rate()}, basic {rate(theirs).as_rate()}: {result.as_points()}"
        else:
            ours += (results.wins(0) & ~results.wins(1)).tolist()
            result = rate(ours)
            words = result.as_rate()
        print(f"{name}, {len(ours)} games, {unfinished} unfinished: strong {words}", flush=True)
    verdict = "met" if result.value >= case.target else "MISSED"
    print(f"{name}: the target of {case.target:.0%} is {verdict}.", flush=True)


def timed(call, *arguments, **keywords):
    started = process_time()
    result = call(*arguments, **keywords)
    return process_time() - started, result


def thinking(name, playouts, games=3, hints=4):
    case, moves, advice, reviews = CASES[name], [], [], []
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        game, choices = sa.new_game(case.game, 2, seed=seed, **case.options), []
        referee, rng = referee_of(game), Random(seed)
        policy = sa.bot("strong", playouts=playouts).policy(referee.box)
        while not game.over:
            seat = game.to_move[0]
            actions = game.actions(seat)
            seconds, action = timed(policy, game.view(seat), actions, rng)
            if len(actions) > 1:
                moves.append(seconds)
                choices.append(referee.now)
            game.play(action)
        reviews.append(timed(sa.review, game)[0])
        for number in rng.sample(choices, min(hints, len(choices))):
            referee.go_to(number)
            advice.append(timed(game.hint, bot="strong")[0])
    kinds = {"move": moves, "ranked hint": advice, "review": reviews}
    figures = [f"{kind} {fmean(s):.3f} s (longest {max(s):.2f})" for kind, s in kinds.items()]
    print(f"{name}: {', '.join(figures)}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    known = [*CASES, "thinking"]
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {known}; by default all")
    for flag in ("--games", "--playouts", "--workers"):
        parser.add_argument(flag, type=int)
    given = parser.parse_args()
    if unknown := set(given.cases) - set(known):
        parser.error(f"there is no case {unknown.pop()}; choose from {known}")
    for name in given.cases or known:
        if name == "thinking":
            for case in CASES:
                thinking(case, given.playouts)
        else:
            measure(name, given.games, given.playouts, given.workers)


if __name__ == "__main__":
    main()
