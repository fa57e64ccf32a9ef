from collections import Counter

GAME = "jaeger-spaeher"
SETTINGS = [
    (2, {"mode": "normal"}),
    (2, {"mode": "intro"}),
    (2, {"mode": "survival"}),
    (2, {"mode": "survival", "hunger_limit": 5, "target_score": 12, "bonus_fields": "4, 5, 6"}),
]


def scramble(state, seat, rng):
    """Shuffle the decks, and deal anew the rival's items that the seat cannot work out."""
    rival = state.players[1 - seat]
    loose = state.item_deck + list((Counter(rival.items) - Counter(rival.deduced)).elements())
    rng.shuffle(loose)
    rival.items = rival.deduced + [loose.pop() for _ in rival.items[len(rival.deduced) :]]
    state.item_deck = loose
    rng.shuffle(state.wilderness_deck)
    rng.shuffle(state.hunting_deck)
