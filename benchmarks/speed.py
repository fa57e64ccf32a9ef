"""Random-play decisions a second on one core, for each game beside its peers.

    python -m benchmarks.speed [--seconds 3] [--basic-games 10000] [GAME ...]

Every engine runs the same loop: list the legal actions, pick one with `Random.choice`, play it.
Set-up and chance events cost time but are not counted as decisions. The engines take turns in
short rounds, so that a busy machine slows them alike, and the clock is this process's CPU time.
Brackets hold Student's 95% interval for the mean of the rounds' ratios.
The peers come with the `benchmarks` extra.
"""

import argparse
import platform
from collections import Counter
from operator import truediv
from random import Random
from time import process_time

from stoneage_nb.analysis.intervals import mean
from stoneage_nb.games import find, names

ROUNDS = 5
UNO, CRAZY_EIGHTS, CATAN = "RLCard UNO", "OpenSpiel crazy_eights", "Catanatron"
QUICK_EIGHTS = "crazy_eights, unweighted chance"
TARGETS = {
    "gomda-dalen": {UNO: 5, CRAZY_EIGHTS: 1, QUICK_EIGHTS: 1},
    "jaeger-spaeher": {CATAN: 2},
    "paleo": {CATAN: 4},
}


def ours(name):
    rules = find(name)
    box = rules.box(rules.usual_seats)
    to_move, actions, apply = rules.to_move, rules.actions, rules.apply

    def play(rng):
        state, decisions, limit = box.start(rng.getrandbits(63)), 0, rules.move_limit
        while decisions < limit and (seats := to_move(state)):
            apply(state, rng.choice(actions(state, seats[0])))
            decisions += 1
        return decisions

    return play


def uno():
    """Through RLCard's environment, as its agents play: each step also encodes an observation."""
    import rlcard

    env = rlcard.make("uno", config={"seed": 1})

    def play(rng):
        (state, _), decisions = env.reset(), 0
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            decisions += 1
        return decisions

    return play


def crazy_eights(weighted=True):
    """OpenSpiel leaves each dealt or drawn card to its caller, as a chance node.

    The general way to play one is to pick from `chance_outcomes` by weight. In this game they are
    all equally likely, so picking from `legal_actions` is as fair, and quicker. We time both.
    """
    import pyspiel

    game = pyspiel.load_game("crazy_eights")

    def play(rng):
        state, decisions = game.new_initial_state(), 0
        while not state.is_terminal():
            if not state.is_chance_node():
                decisions += 1
            elif weighted:
                outcomes, weights = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(rng.choices(outcomes, weights)[0])
                continue
            state.apply_action(rng.choice(state.legal_actions()))
        return decisions

    return play


def catan():
    from catanatron import Color, Game, RandomPlayer

    def play(rng):
        game = Game([RandomPlayer(color) for color in Color], seed=rng.getrandbits(31) + 1)
        game.play()
        return len(game.state.actions)

    return play


PEERS = {
    UNO: uno,
    CRAZY_EIGHTS: crazy_eights,
    QUICK_EIGHTS: lambda: crazy_eights(weighted=False),
    CATAN: catan,
}


def decisions_a_second(engines, seconds):
    """Each engine's rate over all the rounds, and its rate in each."""
    rng, decisions, spent = Random(1), Counter(), Counter()
    rounds = {name: [] for name in engines}
    for play in engines.values():
        play(rng)  # Fills the caches.
    for _ in range(ROUNDS):
        for name, play in engines.items():
            made, began = 0, process_time()
            while process_time() - began < seconds / ROUNDS:
                made += play(rng)
            took = process_time() - began
            decisions[name] += made
            spent[name] += took
            rounds[name].append(made / took)
    return {name: decisions[name] / spent[name] for name in engines}, rounds


def time_basic_bots(games):
    """Two-player Gömda dalen, each move chosen from a view."""
    rules, rng = find("gomda-dalen"), Random(1)
    box, moves, unfinished, began = rules.box(2), 0, 0, process_time()
    for seed in range(games):
        state, limit = box.start(seed), moves + rules.move_limit
        while moves < limit and (seats := rules.to_move(state)):
            view, actions = rules.view(state, seats[0]), rules.actions(state, seats[0])
            rules.apply(state, rules.basic(box, view, actions, rng))
            moves += 1
        unfinished += bool(rules.to_move(state))
    print(
        f"{games:,} two-player games of Gömda dalen between basic bots: "
        f"{process_time() - began:.1f} CPU s, {moves / games:.0f} moves a game, "
        f"{unfinished} unfinished"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=names())
    parser.add_argument("--seconds", type=float, default=3, help="CPU seconds for each engine")
    parser.add_argument("--basic-games", type=int, default=10_000)
    asked = parser.parse_args()
    games = [find(name).name for name in asked.games]
    peers = dict.fromkeys(peer for name in games for peer in TARGETS[name])
    engines = {name: ours(name) for name in games} | {peer: PEERS[peer]() for peer in peers}

    print(f"Python {platform.python_version()} on {platform.machine()}; decisions a CPU second")
    rates, rounds = decisions_a_second(engines, asked.seconds)
    for name, rate in rates.items():
        verdicts = [
            f"{ratio:.2f}× {peer} ({low:.2f} to {high:.2f}; "
            f"target {target}×: {'met' if ratio >= target else 'MISSED'})"
            for peer, target in TARGETS.get(name, {}).items()
            for ratio in [rate / rates[peer]]
            for _, low, high in [mean([*map(truediv, rounds[name], rounds[peer])])]
        ]
        print(f"{name:<32}{rate:>10,.0f}  {'; '.join(verdicts)}".rstrip())
    if "gomda-dalen" in games and asked.basic_games > 0:
        time_basic_bots(asked.basic_games)


if __name__ == "__main__":
    main()
