"""Berries: a whole game in one file, which the package has never heard of.

Draw cards for as long as you dare, and go home to keep their berries. The bear takes what you
carry. The first to bring home 12 berries wins.
"""

from typing import Annotated

from msgspec import Meta, Struct

from stoneage_nb.core.cards import Card, Face
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import BrokenInvariant, IllegalMove, Rule
from stoneage_nb.core.moves import action
from stoneage_nb.core.rules import Box, Rules
from stoneage_nb.core.state import State, Zone

GOAL = 12
TURN = Rule("turn", "Your turn", "Draw a card, or go home with what you carry.")


class Find(Card, frozen=True):
    berries: Annotated[int, Meta(ge=0, le=9, description="0 makes the card a bear.")] = 0


class Basket(Box):
    def __init__(self, *setting):
        super().__init__(*setting)
        self.berries = {card.name: card.berries for card in self.cards}
        self.deck = sorted(card.name for card in self.cards for _ in range(card.count))


class Picker(Struct):
    score: Annotated[int, Meta(ge=0, description="Berries brought home.")] = 0


class Wood(State, kw_only=True):
    box: Basket
    players: list[Picker]
    deck: Annotated[list[str], Meta(description="The face-down cards."), Zone(hidden=True)]
    carried: Annotated[list[str], Meta(description="The cards drawn this turn."), Zone()] = []
    turn: int = 0


def start(box, chance, log):
    players = [Picker() for _ in range(box.seats)]
    state = Wood(box=box, chance=chance, log=log, players=players, deck=box.deck[:])
    chance.shuffle(state.deck)
    return state


def winners(state):
    return tuple(seat for seat, picker in enumerate(state.players) if picker.score >= GOAL)


def actions(state, seat):
    return [action(seat, "draw")] * bool(state.deck) + [action(seat, "home")] * bool(state.carried)


def apply(state, move):
    if move.verb == "draw":
        state.carried.append(card := state.deck.pop())
        state.emit("draw", move.seat, card=card)
        if state.box.berries[card]:
            return
    else:
        state.players[move.seat].score += sum(state.box.berries[card] for card in state.carried)
        state.emit("home", move.seat)
    state.deck, state.carried = state.deck + state.carried, []
    state.chance.shuffle(state.deck)
    state.turn = (state.turn + 1) % state.box.seats


def check(state):
    if sorted(state.deck + state.carried) != state.box.deck:
        raise BrokenInvariant("A card was made or lost.")


def view(state, seat):
    scores = [picker.score for picker in state.players]
    return {"seat": seat, "turn": state.turn, "scores": scores, "carried": state.carried[:]}


def imagine(box, view, rng):
    state = start(box, Chance(rng.getrandbits(63)), None)
    state.turn, state.carried = view["turn"], view["carried"][:]
    state.players = [Picker(score) for score in view["scores"]]
    for card in state.carried:
        state.deck.remove(card)
    rng.shuffle(state.deck)
    return state


def basic(box, view, moves, rng):
    return moves[-1] if sum(box.berries[card] for card in view["carried"]) >= 5 else moves[0]


def status(box, view, names):
    best = max(view["scores"])
    if best >= GOAL:
        return f"{names[view['scores'].index(best)]} wins with {best} berries."
    return f"{names[view['turn']]}: draw a card, or go home"


def sentence(event, names):
    deed = f"finds {event.data['card']}" if event.kind == "draw" else "goes home"
    return f"{names[event.seat]} {deed}."


def faces(box):
    return {
        card.name: Face(card.name, "", "find", "green", card.picture, (f"{card.berries} berries",))
        for card in box.cards
    }


CARDS = (
    Find(name="Bush", count=6, berries=1, picture="forest berries"),
    Find(name="Thicket", count=3, berries=3, picture="valley berries"),
    Find(name="Bear", count=2, picture="danger cave-bear"),
)

RULES = Rules(
    name="berries",
    title="Berries",
    tagline="Pick as many as you dare.",
    credit="Our own.",
    seats=range(2, 5),
    usual_seats=2,
    secret_hands=False,
    rulebook={TURN.key: TURN},
    card_type=Find,
    cards=lambda: CARDS,
    faces=faces,
    box_type=Basket,
    state_type=Wood,
    start=start,
    to_move=lambda state: () if winners(state) else (state.turn,),
    actions=actions,
    apply=apply,
    refusal=lambda state, seat, wanted: IllegalMove(TURN, "You cannot do that now"),
    winners=winners,
    check=check,
    view=view,
    imagine=imagine,
    basic=basic,
    reason=lambda box, view, move, names: "Five berries are worth going home for.",
    label=lambda box, view, move, names: "Draw a card" if move.verb == "draw" else "Go home",
    sentence=sentence,
    status=status,
    home=lambda box, card: "deck",
)
