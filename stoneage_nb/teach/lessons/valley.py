"""Gömda dalen's deck and deal, which four of the lessons use."""

from functools import cache

from stoneage_nb.core.messages import card_text, listed
from stoneage_nb.games.gomda_dalen import RULES
from stoneage_nb.games.gomda_dalen.cards.box import ValleyBox

TITLE = RULES.title
PLAYERS = RULES.usual_seats
BOX = RULES.box(PLAYERS)
FACES = RULES.faces(BOX)
CARDS, HAND, STONE, HEROES = len(BOX.deck), BOX.hand_size, BOX.stone, BOX.heroes
HERO_NAMES = listed(map(card_text, HEROES))

Hand = tuple[str, ...]


@cache
def _box(players: int, hand_size: int) -> ValleyBox:
    return RULES.box(players, hand_size=hand_size)


def deal(seed: int, players: int, hand_size: int) -> Hand:
    """The first player's cards in a new game."""
    return tuple(_box(players, hand_size).start(seed).players[0].hand)
