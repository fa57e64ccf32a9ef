"""Games of Jäger und Späher, set out card by card. The learner is Ada."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Literal

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.errors import SetupError
from stoneage_nb.games.jaeger_spaeher import RULES
from stoneage_nb.games.jaeger_spaeher.cards.box import JaegerBox
from stoneage_nb.games.jaeger_spaeher.rules.decks import DECKS
from stoneage_nb.games.jaeger_spaeher.state import MEMBERS, JaegerState, Place, Player
from stoneage_nb.live.game import Game
from stoneage_nb.live.players import Player as Seat
from stoneage_nb.teach.tutorials.layouts import check_names, layouts, take_from
from stoneage_nb.teach.tutorials.steps import Goal, game_at

ADA, TUSK = 0, 1
PLAYERS = (Seat("Ada"), Seat("Tusk", bot()))
FIRST_HAND = ("Hunter", "Gatherer", "Scout", "Chief", "Offspring")
_SPECIALS = (("Tracker", "Runner"), ("Sower", "Healer"), ("Prowler", "Elder Shaman"))
_RIVALS_ITEMS = ("Bow", "Drum")


@cache
def _box(mode: str) -> JaegerBox:
    return RULES.box(2, mode=mode)


def set_up(
    places: Mapping[str, Sequence[Literal[0, 1]]] | None = None,
    hand: Sequence[str] = FIRST_HAND,
    *,
    covered: Mapping[str, Sequence[int]] | None = None,
    items: Sequence[str] = ("Spear", "Raft"),
    built: Sequence[str] = (),
    score: int = 10,
    hunger: int = 2,
    workers: int = 2,
    board: int = 1,
    rival_score: int = 10,
    top: Sequence[str] = (),
    mode: str = "intro",
    played: Sequence[str] = (),
) -> Game:
    """Ada's turn, after she has `played` some moves.

    `places` has the seats that stand on each, and `top` the cards that their decks give next.
    Of her first hand, what is not in `hand` lies on the stacks.
    """
    box = _box(mode)
    places = {"Birch Grove": [], "Chalk Cliff": []} if places is None else places
    check_names(box, *places, *hand, *items, *built, *top)
    if stray := set(covered or ()) - set(places):
        raise SetupError(f"{min(stray)} has covered fields, but is not in places; add it there.")
    state = box.start(1)
    for place in state.places:
        _deck_of(state, place.card).append(place.card)
    for player in state.players:
        state.item_deck += player.items
        state.unused += player.hand
    state.unused += [card for stack in state.stacks for card in stack]

    def take(*cards: str) -> list[str]:
        for card in cards:
            take_from(_deck_of(state, card), card)
        return list(cards)

    dealt = FIRST_HAND if box.intro else (*FIRST_HAND, "Shaman")
    heads = [["Elder Shaman"], ["Shaman"], [] if "Shaman" in hand else ["Shaman"]]
    for head in heads[hand.count("Lookout") :]:
        head.insert(0, "Lookout")
    state.stacks = [take(*head) for head in (heads if box.intro else _SPECIALS)]
    for card in dealt:
        if card not in hand:
            min(state.stacks, key=len).extend(take(card))
    state.places = []
    for card, seats in places.items():
        hidden = (covered or {}).get(card, box.designs[card].covered_at_first)
        state.places.append(Place(take(card)[0], card, list(hidden), list(seats)))
    away = [sum(seats.count(seat) for seats in places.values()) for seat in (ADA, TUSK)]
    ada = Player(score, take(*hand), take(*items), take(*built), hunger)
    ada.camp, ada.board, ada.reserve = workers - away[ADA], board, MEMBERS - workers - board
    tusk = Player(rival_score, take(*dealt), take(*_RIVALS_ITEMS))
    tusk.camp -= away[TUSK]
    state.players = [ada, tusk]
    for card in reversed(take(*top)):
        _deck_of(state, card).append(card)
    return game_at(state, PLAYERS, played)


table = layouts(set_up)


def _deck_of(state: JaegerState, card: str) -> list[str]:
    deck: list[str] = getattr(state, DECKS.get(state.box.designs[card].kind, "unused"))
    return deck


def ada_has(**numbers: int) -> Goal:
    """Ada's score, hunger or members stand at these numbers."""
    return lambda game: numbers.items() <= game.view(ADA)["players"][ADA].items()


def scores(points: int) -> Goal:
    return lambda game: game.view(ADA)["players"][ADA]["score"] >= points


def stands_on(card: str, members: int = 1) -> Goal:
    return lambda game: any(
        place["card"] == card and place["members"].count(ADA) >= members
        for place in game.view(ADA)["places"]
    )
