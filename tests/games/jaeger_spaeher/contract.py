GAME = "jaeger-spaeher"
SETTINGS = [
    (2, {"mode": "normal"}),
    (2, {"mode": "intro"}),
    (2, {"mode": "survival"}),
    (2, {"mode": "normal", "covering": "chosen"}),
    (2, {"mode": "survival", "hunger_limit": 5, "target_score": 12, "bonus_fields": "4, 5, 6"}),
]
