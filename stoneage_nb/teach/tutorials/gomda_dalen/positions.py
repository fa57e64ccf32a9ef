"""Games of Gömda dalen, set out card by card. The learner is Ada."""

from collections.abc import Sequence
from functools import cache

from stoneage_nb.bots.bot import bot
from stoneage_nb.core.chance import Chance
from stoneage_nb.core.errors import SetupError
from stoneage_nb.games.gomda_dalen import RULES
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox
from stoneage_nb.games.gomda_dalen.rules import memory
from stoneage_nb.live.game import Game
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import clean_seed
from stoneage_nb.teach.tutorials.layouts import check_names, layouts, take_from
from stoneage_nb.teach.tutorials.steps import game_at

STONE = "Magic Stone"
ZEBRA = "Green Zebra"
PLAIN_HAND = ("Zena", "Halo", "Fairy", "Sand Troll", ZEBRA)
PLAYERS = (Player("Ada"), Player("Tusk", bot()), Player("Flint", bot()))


@cache
def _box(seats: int, powers: tuple[str, ...]) -> ValleyBox:
    return RULES.box(seats, powers=powers)


def set_up(
    ada: Sequence[str] = PLAIN_HAND,
    tusk: Sequence[str] = PLAIN_HAND,
    flint: Sequence[str] | None = None,
    *,
    top: Sequence[str] = (),
    discards: Sequence[str] = ("Zena",),
    known: Sequence[tuple[int, str]] = (),
    powers: tuple[str, ...] = (),
    pile_empty: bool = False,
    seed: int = 1,
) -> Game:
    """Ada's turn: with six cards she has drawn. `top` is drawn in order; `known` is seen by all."""
    hands = [ada, tusk] if flint is None else [ada, tusk, flint]
    box = _box(len(hands), powers)
    state = box.start(clean_seed(seed))
    rest = [*state.draw_pile, *state.discard_pile, *(c for p in state.players for c in p.hand)]
    for card in (*top, *discards, *(card for cards in hands for card in cards)):
        check_names(box, card)
        take_from(rest, card)
    rest.sort()  # So that the pile owes nothing to the deal.
    Chance(0).shuffle(rest)
    # The Stone lies deepest, so that no step finds it by luck.
    rest.sort(key=lambda card: card != STONE)
    for player, cards in zip(state.players, hands, strict=True):
        player.hand = list(cards)
    state.draw_pile = [] if pile_empty else [*rest, *reversed(top)]
    state.discard_pile = [*rest, *discards] if pile_empty else list(discards)
    state.step = "play" if len(ada) > box.hand_size else "draw"
    memory.forget_all(state)
    for seat, card in known:
        if seat not in range(len(hands)) or card not in hands[seat]:
            raise SetupError(f"Seat {seat} holds no {card}, so nobody can know of it.")
        memory.all_see_arrive(state, seat, card)
    return game_at(state, PLAYERS[: box.seats])


table = layouts(set_up)
