"""Games as a student would write them. Pig and High Card are the manual's."""

from pathlib import Path

import stoneage_nb as sa
from tests.test_docs import examples

_PIG, _HIGH_CARD, *_ = examples(
    Path(__file__).parents[2] / "docs" / "designer" / "writing-a-game.md"
)
PIG_CELL = _PIG[: _PIG.index("game = ")]
HIGH_CARD_CELL = _HIGH_CARD[: _HIGH_CARD.index("sa.check_game")]


def run_cell(source):
    """What a notebook's cell defines: classes that no other process can import."""
    names = {"__name__": "__main__", "sa": sa}
    exec(compile(source, "cell", "exec"), names)
    return names


Pig = run_cell(PIG_CELL)["Pig"]
HighCard = run_cell(HIGH_CARD_CELL)["HighCard"]


class TicTacToe(sa.Rules):
    class State(sa.State):
        rows: list[list[int]] = [[-1] * 3] * 3
        turn: int = 0

    def to_move(self, state):
        return [state.turn] if self.actions(state, 0) and not self.winners(state) else []

    def actions(self, state, seat):
        return [f"mark:{y}:{x}" for y in range(3) for x in range(3) if state.rows[y][x] < 0]

    def apply(self, state, action):
        y, x = map(int, action.args)
        state.rows[y][x], state.turn = action.seat, 1 - state.turn

    def winners(self, state):
        rows = state.rows
        slants = [[row[n] for n, row in enumerate(way)] for way in (rows, rows[::-1])]
        lines = [*rows, *map(list, zip(*rows, strict=True)), *slants]
        return [seat for seat in (0, 1) if [seat] * 3 in lines]


class Pennies(sa.Rules):
    """Both choose in secret, and seat 0 wins if they match."""

    class State(sa.State):
        picks: sa.Owned[list[str]] = ["", ""]

    def to_move(self, state):
        return [seat for seat, pick in enumerate(state.picks) if not pick]

    def actions(self, state, seat):
        return ["heads", "tails"]

    def apply(self, state, action):
        state.picks[action.seat] = action.id

    def winners(self, state):
        return [0 if state.picks[0] == state.picks[1] else 1]


class Raid(sa.Rules):
    """Set a guard face down, draw, or raid the other's guard for food."""

    class State(sa.State):
        deck: sa.Hidden[sa.Pile] = ["Hare"] * 3
        hands: sa.Owned[list[sa.Pile]] = [["Fox", "Bear"], ["Wolf", "Elk"]]
        guards: sa.Owned[list[sa.Pile]] = [[], []]
        discards: sa.Pile = []
        food: list[int] = [0, 0]
        heaps: list[int] = [3, 3]
        prices: list[int] = [1, 2]
        turn: int = 0

    def to_move(self, state):
        return [state.turn] if state.deck and state.hands[state.turn] else []

    def actions(self, state, seat):
        verb = "raid" if state.guards[1 - seat] else "guard"
        return [f"{verb}:{card}" for card in state.hands[seat]] + ["draw"]

    def apply(self, state, action):
        hand, state.turn = state.hands[action.seat], 1 - action.seat
        if action.verb == "draw":
            hand.append(state.deck.pop())
            return
        hand.remove(*action.args)
        if action.verb == "guard":
            state.guards[action.seat] += action.args
        else:
            state.discards += [state.guards[state.turn].pop(), *action.args]
            state.food[action.seat] += 1

    def winners(self, state):
        return [state.food.index(max(state.food))]
