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
