"""The tree search on games with known answers, and against our three games' own search.

    python -m benchmarks.tree_search [CASE ...]

In the last three cases both searches judge by the game's weights, and the tree's budget is set so
that it takes the same processor time for a move.
"""

import argparse
from functools import cache, partial
from random import Random
from time import process_time

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import paired_rate_difference, rate
from stoneage_nb.bots.search import Strong
from stoneage_nb.bots.tree import tree_move
from stoneage_nb.core.pausing import finished
from stoneage_nb.games import find
from tests.fourth_game.own_games import Pig, TicTacToe

SEED = 7_000_000
RUN = {"seed": SEED, "workers": 1, "progress": False}


def hold_at_10(view, actions, rng):
    enough = view["pot"] >= 10 or view["scores"][view["seat"]] + view["pot"] >= 100
    return "hold" if enough else "roll"


def perfect(view, actions, rng):
    """Any move that keeps the best result, by minimax."""
    rules = find(TicTacToe)
    state = rules.determinize(BOARD, view, rng)
    worth = {move: -minimax(after(BOARD.freeze(state), move)) for move in actions}
    return rng.choice([move for move in actions if worth[move] == max(worth.values())])


BOARD = find(TicTacToe).box(2)


def after(frozen, move):
    state = BOARD.thaw(frozen)
    state.chance.seed = 0
    BOARD.rules.apply(state, move)
    return BOARD.freeze(state)


@cache
def minimax(frozen):
    state, rules = BOARD.thaw(frozen), BOARD.rules
    if not rules.to_move(state):
        return -bool(rules.winners(state))
    return max(-minimax(after(frozen, move)) for move in rules.legal_actions(state, state.turn))


def tic_tac_toe(games):
    for rival in (perfect, "random"):
        results = sa.simulate(TicTacToe, ["strong", rival], games or 200, rotate=True, **RUN)
        won, lost = results.wins(0).sum(), results.wins(1).sum()
        print(
            f"tic-tac-toe against {sa.bot(rival).title}: {won} won, {lost} lost of {len(results)}"
        )


def pig(games):
    began = process_time()
    results = sa.simulate(Pig, ["strong", hold_at_10], games or 200, rotate=True, **RUN)
    seconds = (process_time() - began) / len(results)
    print(
        f"Pig against hold at 10: {rate(results.wins().tolist()).as_rate()}, {seconds:.1f} s a game"
    )


def seconds_for(policy, choices):
    began = process_time()
    for view, actions in choices:
        policy(view, actions, Random(1))
    return process_time() - began


def by_tree(*args):
    return finished(tree_move(*args))


def against_ours(name, games):
    rules, choices = find(name), []
    box = rules.box(2)
    flat = Strong(box, None)

    def noting(view, actions, rng):
        choices.append((view, actions))
        return rules.basic(box, view, actions, rng)

    sa.simulate(name, [noting, noting], 4, **RUN)
    choices = Random(1).sample(choices, min(len(choices), 100))
    budget = rules.guide.playouts
    ratio = seconds_for(flat, choices) / seconds_for(partial(by_tree, box, budget), choices)
    budget = max(2, round(budget * ratio))
    tree = partial(by_tree, box, budget)
    if rules.cooperative:
        wins = [sa.simulate(name, [bot] * 2, games, **RUN).wins().tolist() for bot in (tree, flat)]
        words = f"{rate(wins[0]).as_rate()}, {paired_rate_difference(*wins).as_points()}"
    else:
        results = sa.simulate(name, [tree, flat], games, rotate=True, **RUN)
        words = rate((results.wins(0) & ~results.wins(1)).tolist()).as_rate()
    print(f"{name}, {games} games: the tree, with {budget} playouts, wins {words}")


CASES = {
    "tic-tac-toe": tic_tac_toe,
    "pig": pig,
    "gomda-dalen": lambda games: against_ours("gomda-dalen", games or 200),
    "jaeger-spaeher": lambda games: against_ours("jaeger-spaeher", games or 30),
    "paleo": lambda games: against_ours("paleo", games or 30),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("cases", nargs="*", metavar="CASE", help=f"of {[*CASES]}; by default all")
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    for name in asked.cases or CASES:
        CASES[name](asked.games)


if __name__ == "__main__":
    main()
