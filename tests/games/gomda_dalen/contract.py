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
