GAME = "paleo"
SETTINGS = [
    (2, {}),
    (1, {}),
    (3, {"variants": ["big-tribe", "fog"]}),
    (4, {"variants": ["supplies", "weakness"]}),
    (2, {"variants": ["teamwork", "backpack"]}),
    *((2, {"level": level}) for level in range(2, 8)),
    (1, {"modules": "FH"}),
    (3, {"modules": "GI", "variants": ["backpack"]}),
    (4, {"modules": "CHJ", "variants": ["teamwork"]}),
]


def scramble(state, seat, rng):
    """Exchange face-down cards that have the same back, and shuffle the decks of the camp."""
    box = state.box
    places = [(state.face_down, i) for i in range(len(state.face_down))]
    for group in state.players:
        places += [(group.deck, i) for i in range(len(group.deck)) if i not in group.seen]
        places += [(group.chosen, i) for i in range(len(group.chosen))]
    for back in sorted({box.back[pile[i]] for pile, i in places}):
        alike = [(pile, i) for pile, i in places if box.back[pile[i]] == back]
        cards = rng.sample([pile[i] for pile, i in alike], len(alike))
        for (pile, i), card in zip(alike, cards, strict=True):
            pile[i] = card
    for deck in (state.people_deck, state.dream_deck, state.idea_deck, state.secrets):
        rng.shuffle(deck)
    for pile in state.piles:
        pile[:-1] = rng.sample(pile[:-1], len(pile[:-1]))
