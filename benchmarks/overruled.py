"""Where the strong bot overrules the basic one most, as a list of the basic bot's faults to mend.

    python -m benchmarks.overruled GAME [--games N] [--seats N] [--playouts N] [OPTION=VALUE ...]

Basic bots play, and at each choice the strong bot is asked too. Where it would do otherwise, both
moves are tried again on fresh deals, since the lead that made it choose holds some luck. The leads
are added up for each pair of verbs, and for each pair of labels within it.
"""

import argparse
import json
from collections import defaultdict
from contextlib import suppress
from random import Random
from typing import NamedTuple

from stoneage_nb.bots.search import Playouts, Strong
from stoneage_nb.core.pausing import finished
from stoneage_nb.games import find

FRESH_DEALS = 10


class Overruling(NamedTuple):
    verbs: str
    labels: str
    lead: float
    """The win chance that the strong bot's move gains."""
    where: str


def overrulings(box, seed, playouts):
    rules, state, rng = box.rules, box.start(seed), Random(seed)
    names = ["Someone"] * box.seats
    for number in range(rules.move_limit):
        if not (seats := rules.to_move(state)):
            return
        view, actions = rules.view(state, seats[0]), rules.legal_actions(state, seats[0])
        # With the same luck, the strong bot starts from the same usual move.
        luck = rng.getrandbits(63)
        tried = Playouts(box, view, actions, Random(luck))
        usual, better = tried.usual, Strong(box, playouts)(view, actions, Random(luck))
        if better != usual:
            tried.rng = Random(luck + 1)
            finished(tried.run([usual, better], FRESH_DEALS))
            yield Overruling(
                f"{usual.verb} -> {better.verb}",
                " -> ".join(rules.label(box, view, move, names) for move in (usual, better)),
                tried.lead(better, usual).value,
                f"seed {seed}, move {number}",
            )
        rules.apply(state, usual)


def costliest(found, field, most):
    groups = defaultdict(list)
    for one in found:
        groups[getattr(one, field)].append(one)
    return sorted(groups.items(), key=lambda pair: -sum(one.lead for one in pair[1]))[:most]


def report(found, games, most):
    def figures(group):
        return f"{100 * sum(one.lead for one in group) / games:+6.2f} {len(group):5}"

    print(f"Points of win chance a game, and times in {games} games\n{figures(found)}  in all")
    for verbs, group in costliest(found, "verbs", most):
        print(f"{figures(group)}  {verbs}")
        for labels, alike in costliest(group, "labels", most):
            print(f"{figures(alike)}      {labels} ({max(alike, key=lambda x: x.lead).where})")


def option(text):
    name, _equals, value = text.partition("=")
    with suppress(ValueError):
        return name, json.loads(value)
    return name, value


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game")
    parser.add_argument("options", nargs="*", type=option, metavar="OPTION=VALUE")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--playouts", type=int)
    parser.add_argument("--top", type=int, default=6, help="how many pairs to show at each level")
    asked = parser.parse_intermixed_args()
    rules = find(asked.game)
    box = rules.box(asked.seats or rules.usual_seats, **dict(asked.options))
    seeds = range(asked.seed, asked.seed + asked.games)
    found = [one for seed in seeds for one in overrulings(box, seed, asked.playouts)]
    report(found, asked.games, asked.top)


if __name__ == "__main__":
    main()
