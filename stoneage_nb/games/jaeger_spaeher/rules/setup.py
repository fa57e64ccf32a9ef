"""Setting up the table."""

from stoneage_nb.games.jaeger_spaeher.cards.columns import (
    CHARACTER,
    HOLY,
    HUNTING,
    ITEM,
    LOOKOUT,
    SHAMAN,
    SPECIAL,
    SPECIAL_SHAMAN,
    WILDERNESS,
)
from stoneage_nb.games.jaeger_spaeher.cards.designs import Instruction
from stoneage_nb.games.jaeger_spaeher.rules.places import open_place
from stoneage_nb.games.jaeger_spaeher.state import STACKS, JaegerState, Place, Player, free_key


def setup(state: JaegerState) -> None:
    box = state.box

    def shuffled(*kinds: str) -> list[str]:
        cards = [name for kind in kinds for name in box.copies[kind]]
        state.chance.shuffle(cards)
        return cards

    hand, shamans = box.copies[CHARACTER][::2], box.copies[SHAMAN][::2]
    if box.intro:
        elder, *others = box.copies[SPECIAL_SHAMAN]
        stacks = [[elder], list(shamans), list(shamans)]
        for index, lookout in enumerate(box.copies[LOOKOUT]):
            stacks[index % STACKS].insert(0, lookout)
        holy, unused = [], others + box.copies[SPECIAL] + box.copies[HOLY]
    else:
        hand += shamans
        specials, holy = shuffled(SPECIAL_SHAMAN, SPECIAL, LOOKOUT), _holy_places(state)
        stacks = [specials[0:2], specials[2:4], specials[4:6]]
        holy, unused = holy[:3], specials[6:] + holy[3:]

    state.players = [Player(score=10 if box.intro else 3, hand=list(hand)) for _ in range(2)]
    state.stacks, state.unused = stacks, sorted(unused)
    state.wilderness_deck = shuffled(WILDERNESS)
    state.hunting_deck = shuffled(HUNTING)
    state.item_deck = shuffled(ITEM)
    for player, items in zip(state.players, (2 if box.intro else 1, 2), strict=True):
        player.items = [state.item_deck.pop() for _ in range(items)]
    for card in holy:
        state.places.append(Place(card, free_key(card, state.places)))
    state.emit("start", 0, mode=box.options["mode"], target=box.target)
    for _ in range(2):
        open_place(state, Instruction("open", word=WILDERNESS))
    state.opened = ""


def _holy_places(state: JaegerState) -> list[str]:
    """The upper side of each card, shuffled, and then the sides that lie face down."""
    cards = [list(sides) for sides in state.box.holy_cards]
    state.chance.shuffle(cards)
    for sides in cards:
        if len(sides) > 1:
            state.chance.shuffle(sides)
    return [sides[0] for sides in cards] + [side for sides in cards for side in sides[1:]]
