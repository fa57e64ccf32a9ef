"""Games set out card by card."""

from msgspec.structs import replace

from stoneage_nb.games.gomda_dalen import RULES
from stoneage_nb.games.gomda_dalen.rules.memory import forget_all
from stoneage_nb.live.game import Game
from stoneage_nb.live.history import take_snapshot
from stoneage_nb.live.players import Player
from stoneage_nb.live.referee import Referee

STONE = "Magic Stone"
HEROES = ["Charles", "Clara", "Simian"]
POWERS = ["fairy", "sand-troll", "halo"]
NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo")
_FILLERS = ["Zena", "Green Zebra", "Halo", "Fairy", "Sand Troll", "Rainbow", "Malus", "Rodent"]


def table(*hands, top=(), discards=("Zena",), pile=None, seed=1, cards=None, **options):
    """A game at seat 0's draw. `top` is drawn in order; a hand in a list is filled up with junk.

    A hand in a tuple is exactly those cards. Other cards lie at the bottom of the draw pile, or
    if `pile` is given, at the bottom of the discard pile.
    """
    box = RULES.box(len(hands), cards, **options)
    state, rest = box.start(seed), list(box.deck)
    for card in (*top, *discards, *(pile or ()), *(card for hand in hands for card in hand)):
        rest.remove(card)
    for player, hand in zip(state.players, hands, strict=True):
        player.hand = list(hand)
        while isinstance(hand, list) and len(player.hand) < box.hand_size:
            player.hand.append(next(card for card in _FILLERS if card in rest))
            rest.remove(player.hand[-1])
    state.draw_pile = [*rest, *reversed(top)] if pile is None else list(pile)
    state.discard_pile = list(discards) if pile is None else [*rest, *discards]
    forget_all(state)
    RULES.check(state)
    players = [Player(name) for name in NAMES[: box.seats]]
    return Game(Referee(box, players, seed, [take_snapshot(state, "start")]))


def play(game, *ids):
    for move_id in ids:
        game.play(move_id)
        game.check()
    return game


def offered(game):
    return [move.id for move in game.actions()]


def hand(game, seat):
    return game.view(seat)["hand"]


def sizes(game):
    return game.view()["sizes"]


def discards(game):
    return game.view()["discard_pile"]


def kinds(game):
    return [event.kind for event in game.log]


def pack(changes, *added):
    """Our cards, with new values in some columns of some cards."""
    return [*(replace(card, **changes.get(card.name, {})) for card in RULES.cards()), *added]
