from collections import Counter

GAME = "gomda-dalen"
POWERS = ["fairy", "sand-troll", "halo"]
SETTINGS = [
    (3, {"powers": POWERS}),
    (2, {}),
    (2, {"powers": POWERS, "hand_size": 3}),
    (4, {"powers": ["fairy"], "hand_size": 8}),
    (5, {"powers": ["sand-troll", "halo"]}),
    (6, {}),
]


def scramble(state, seat, rng):
    """Deal anew the draw pile and all the cards that the seat cannot name in other hands."""
    known = state.memories[seat].hands
    others = [other for other in range(len(state.players)) if other != seat]
    loose = list(state.draw_pile)
    for other in others:
        loose += (Counter(state.players[other].hand) - Counter(known[other])).elements()
    rng.shuffle(loose)
    for other in others:
        hand = state.players[other].hand
        hand[:] = known[other] + [loose.pop() for _ in range(len(hand) - len(known[other]))]
        rng.shuffle(hand)
    state.draw_pile = loose
