"""Games that between them use every kind of piece on the default board."""

import stoneage_nb as sa
from tests.fourth_game.own_games import Pig, TicTacToe


class Boar(Pig):
    picture = "forest boar"
    layout = {
        "scores": sa.Show("track", size=100),
        "pot": sa.Show(label="In the basket", picture="berries", move="hold"),
    }


class Noughts(sa.Rules):
    """One flat list of letters, and cells counted from 1."""

    class State(sa.State):
        board: list[str] = [""] * 9

    def to_move(self, state):
        return [(9 - state.board.count("")) % 2] if "" in state.board else []

    def actions(self, state, seat):
        return [f"place:{n + 1}" for n, cell in enumerate(state.board) if not cell]

    def apply(self, state, action):
        state.board[int(action.args[0]) - 1] = "XO"[action.seat]

    def winners(self, state):
        return []


class Drop(TicTacToe):
    """A stone falls to the foot of its column."""

    class State(sa.State):
        rows: list[list[int]] = [[-1] * 7] * 6
        turn: int = 0

    def actions(self, state, seat):
        return [f"drop:{x}" for x in range(7) if state.rows[0][x] < 0]

    def apply(self, state, action):
        x = int(action.args[0])
        y = max(y for y in range(6) if state.rows[y][x] < 0)
        state.rows[y][x], state.turn = action.seat, 1 - state.turn

    def winners(self, state):
        return []


class Chase(sa.Rules):
    """Animals step to a free cell beside them."""

    layout = {"field": sa.Show("grid", size=4, picture="wolf hare")}

    class State(sa.State):
        field: list[str] = ["wolf", "", "", "wolf"] + [""] * 7 + ["hare"]
        round: int = 0

    def to_move(self, state):
        return [state.round % 2] if state.round < 10 else []

    def actions(self, state, seat):
        own = [n for n, cell in enumerate(state.field) if cell == ("wolf", "hare")[seat]]
        free = [n for n, cell in enumerate(state.field) if not cell]
        near = lambda a, b: abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1  # noqa: E731
        return [f"step:{a}:{b}" for a in own for b in free if near(a, b)] or ["wait"]

    def apply(self, state, action):
        if action.args:
            start, end = map(int, action.args)
            state.field[start], state.field[end] = "", state.field[start]
        state.round += 1

    def winners(self, state):
        return []


class Beast(sa.Card):
    kind: str = "prey"
    value: int = 1
    food: int = 0
    text: str = ""


class Hunt(sa.Rules):
    """Draw a card, or play or discard one. Most points wins when the deck is out."""

    seats = range(2, 6)
    picture = "snow wolf deer"
    symbols = {"food": "Food"}

    class State(sa.State):
        deck: sa.Hidden[sa.Pile] = []
        discards: sa.Pile = []
        hands: sa.Owned[list[sa.Pile]] = []
        camps: list[sa.Pile] = []
        scores: list[int] = []
        turn: int = 0

    def cards(self):
        return [
            Beast(name="Hare", count=9, food=1),
            Beast(name="Deer", count=9, value=3, food=2, picture="forest deer"),
            Beast(name="Wolf", count=9, kind="hunter", value=5, text="Eats 1 [food] a night."),
            Beast(name="<b>Old one</b>", count=6, kind="spirit", value=10),
        ]

    def setup(self, state):
        seats = range(state.box.seats)
        state.deck = list(state.box.deck)
        state.chance.shuffle(state.deck)
        state.hands = [[state.deck.pop() for _ in range(5)] for _ in seats]
        state.camps, state.scores = [[] for _ in seats], [0 for _ in seats]

    def to_move(self, state):
        return [state.turn] if state.deck else []

    def actions(self, state, seat):
        held = sorted(set(state.hands[seat]))
        spare = [f"discard:{card}" for card in held if card != "Wolf"]
        return ["draw", *(f"play:{card}" for card in held), *spare]

    def apply(self, state, action):
        hand = state.hands[action.seat]
        if action.verb == "draw":
            hand.append(state.deck.pop())
        else:
            [card] = action.args
            hand.remove(card)
            (state.camps[action.seat] if action.verb == "play" else state.discards).append(card)
            state.scores[action.seat] += state.box.card[card].value * (action.verb == "play")
        state.turn = (state.turn + 1) % state.box.seats

    def winners(self, state):
        return [seat for seat, score in enumerate(state.scores) if score == max(state.scores)]
