"""Berries again, with public names alone. berries.py has it as the first release wrote it."""

import stoneage_nb as sa

GOAL = 12


class Find(sa.Card):
    berries: int = 0


class Berries(sa.Rules):
    """Draw for as long as you dare. The bear takes what you carry. Bring 12 berries home."""

    seats = range(2, 5)
    sentences = {"draw": "{player} finds {card}.", "home": "{player} goes home."}

    class State(sa.State):
        deck: sa.Hidden[sa.Pile] = []
        carried: sa.Pile = []
        scores: list[int] = []
        turn: int = 0

    def cards(self):
        return [
            Find(name="Bush", count=6, berries=1, picture="forest berries"),
            Find(name="Thicket", count=3, berries=3, picture="valley berries"),
            Find(name="Bear", count=2, picture="danger cave-bear"),
        ]

    def setup(self, state):
        state.deck, state.scores = list(state.box.deck), [0] * state.box.seats
        state.chance.shuffle(state.deck)

    def to_move(self, state):
        return [] if self.winners(state) else [state.turn]

    def actions(self, state, seat):
        return ["draw"] * bool(state.deck) + ["home"] * bool(state.carried)

    def apply(self, state, action):
        if action.verb == "draw":
            state.carried.append(card := state.deck.pop())
            state.emit("draw", action.seat, card=card)
            if state.box.card[card].berries:
                return
        else:
            state.scores[action.seat] += sum(state.box.card[c].berries for c in state.carried)
            state.emit("home", action.seat)
        state.deck, state.carried = state.deck + state.carried, []
        state.chance.shuffle(state.deck)
        state.turn = (state.turn + 1) % state.box.seats

    def winners(self, state):
        return [seat for seat, score in enumerate(state.scores) if score >= GOAL]

    def basic(self, box, view, actions, rng):
        carried = sum(box.card[name].berries for name in view["carried"])
        return actions[-1] if carried >= 5 else actions[0]
