"""The balance of Jäger und Späher: python -m benchmarks.jaeger_spaeher_balance [GAMES]

In each mode the basic bot plays GAMES seeded games against itself, and a fifth as many against the
random one, seats swapped. The exit status is 1 if a target is missed.
"""

import sys
import time
from collections import Counter
from random import Random
from statistics import mean, quantiles

from scipy.stats import binomtest

from stoneage_nb.games.jaeger_spaeher import RULES
from stoneage_nb.games.jaeger_spaeher.cards import columns

MODES = ("intro", "normal", "survival")
FIRST_SEED = 2_000_000
"""The cards and the bot are tuned on the seeds below this."""


def play(box, seed, basic_seats, used):
    state, rng = box.start(FIRST_SEED + seed), Random(seed)
    used.update(("laid out", place.card) for place in state.places)
    for _ in range(RULES.move_limit):
        if state.over:
            break
        (seat,) = RULES.to_move(state)
        actions = RULES.actions(state, seat)
        if seat in basic_seats:
            move = RULES.basic(box, RULES.basic_view(state, seat), actions, rng)
        else:
            move = rng.choice(actions)
        if move.verb in ("play", "build", "place"):
            used[move.args[0]] += 1
        RULES.apply(state, move)
    return state


def share(hits, games):
    low, high = binomtest(hits, games).proportion_ci(method="wilson")
    return f"{hits / games:.1%} ({low:.1%} to {high:.1%})"


def measure(mode, games):
    """Prints one mode's figures, and returns the targets that it misses."""
    box, used = RULES.box(2, mode=mode), Counter()
    beaten = sum(
        RULES.winners(play(box, game // 2, {game % 2}, Counter())) == (game % 2,)
        for game in range(games // 5)
    )
    ended = [state for seed in range(games) if (state := play(box, seed, {0, 1}, used)).over]
    decided = [RULES.winners(state) for state in ended if len(RULES.winners(state)) == 1]
    turns = [state.players[0].turns for state in ended]
    low, *_, high = quantiles(turns, n=20)
    kinds = [kind for kind in columns.KINDS if kind != columns.MARKER]
    if box.intro:
        kinds = [kind for kind in kinds if kind not in (columns.SPECIAL, columns.HOLY)]
    rarest = {kind: min(box.copies[kind], key=used.__getitem__) for kind in kinds}

    print(f"{mode}, {games} games (95% Wilson intervals)")
    print(f"  basic beats random   {share(beaten, games // 5)}")
    print(f"  basic games ended    {share(len(ended), games)}")
    print(f"  start player wins    {share(decided.count((0,)), len(decided))} of decided games")
    print(f"  turns each           mean {mean(turns):.1f}, 5th to 95th centile {low:g} to {high:g}")
    print(f"  25 to 60 turns each  {share(sum(25 <= t <= 60 for t in turns), len(turns))}")
    for kind, card in rarest.items():
        print(f"  least used {kind}: {card}, {used[card]} times")
    holy = [] if box.intro else box.copies[columns.HOLY]
    visits = {card: used[card] / max(1, used["laid out", card]) for card in holy}
    for card, members in visits.items():
        print(f"  members sent to {card}, in a game that has it: {members:.1f}")
    *_, runner_up, favourite = sorted(visits.values()) or (0, 0)
    targets = {
        "basic beats random": beaten >= 0.95 * (games // 5),
        "games end": len(ended) == games,
        "start player": 0.45 <= decided.count((0,)) / len(decided) <= 0.55,
        "length": 25 <= mean(turns) <= 60,
        "every card used": all(used[card] for card in rarest.values()),
        "no holy place far ahead": favourite <= 1.5 * runner_up,
    }
    return [f"{mode}: {target}" for target, met in targets.items() if not met]


def main():
    games = int(sys.argv[1]) if len(sys.argv) > 1 else 10_000
    missed = [target for mode in MODES for target in measure(mode, games)]
    print(f"Missed: {', '.join(missed)}" if missed else "Every target is met.")
    print(f"{time.process_time():.0f} s of CPU time")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
