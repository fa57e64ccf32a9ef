"""No dead card, no stuck position: python -m benchmarks.paleo_coverage PART [GAMES]

alive  whether every card is met and every option carried out, in GAMES games a level (200)
mixes  the contract test on every legal mix of modules, over GAMES games (1)

The exit status is 1 if a target is missed.
"""

import sys
import tempfile
from collections import Counter
from contextlib import chdir
from itertools import cycle
from random import Random

from benchmarks.paleo_balance import MIXES
from stoneage_nb.core.contract import CHECKS
from stoneage_nb.core.walks import choose
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, LEVELS
from tests.games.test_contract import undo_copy_and_a_save_agree


def uses(box, seed, skill):
    """The cards met in one game, and as (card, index) the options that were carried out."""
    state, rng = box.start(seed, []), Random(seed)
    used = Counter([laid.card for laid in state.missions + state.waiting])
    used.update(state.workbench + box.known_ideas)
    for _ in range(RULES.move_limit):
        if state.outcome:
            break
        RULES.apply(state, choose(state, rng, skill))
    tried = {}
    for event in state.log:
        card = event.data.get("card")
        if event.kind in ("reveal", "secret", "join", "idea"):
            used[card] += 1
        elif event.kind == "option":
            tried[card] = event.data["option"]
            used[card, tried[card]] += 1
        elif event.kind == "miss":
            used[card, tried[card]] -= 1
        elif event.kind == "fallback":
            options = box.specs[card].options
            used.update((card, o.index) for o in options if o.title == event.data["title"])
        elif event.kind == "boost":
            used[card, box.boosts[card][0].index] += 1
    return used


def alive(games=200):
    """Basic bots first. What they leave is looked for in games with one move in ten at random."""
    boxes = [RULES.box(2, level=level) for level in LEVELS]
    specs = {name: spec for name, spec in boxes[0].specs.items() if spec.kind != "tool"}
    unused = {name: name for name in specs}
    unused |= {(s.name, o.index): f"{s.name}: {o.title}" for s in specs.values() for o in s.options}
    print(f"{len(specs)} different cards, {len(unused) - len(specs)} options")
    for skill, players in ((1.0, "basic bots"), (0.9, "bots that sometimes move at random")):
        for box in boxes:
            for seed in range(games):
                cards = {key if isinstance(key, str) else key[0] for key in unused}
                if cards.isdisjoint([*box.in_game, *box.known_ideas]):
                    break
                for key in +uses(box, seed, skill):
                    unused.pop(key, None)
        print(f"Left after {players}: {'; '.join(unused.values()) or 'nothing'}", flush=True)
    return [f"never used: {what}" for what in unused.values()]


def bots_finish_a_game(box, seed, skill):
    """The contract's walks stop early, so they would miss a bot that goes round in circles."""
    state, rng = box.start(seed), Random(seed)
    for _ in range(RULES.move_limit):
        if state.outcome:
            return
        RULES.apply(state, choose(state, rng, skill=1))
    raise AssertionError("the game did not end")


def mixes(games=1):
    """The number of groups, the players' skill and a variant change from one game to the next."""
    seats, skills = cycle(RULES.seats), cycle((1.0, 0.7, 0.9, 0.0, 1.0))
    variants = cycle([[], *([variant.value] for variant in EASIER + HARDER)])
    checks, missed = [*CHECKS, undo_copy_and_a_save_agree, bots_finish_a_game], []
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        for seed, modules in enumerate(MIXES * games):
            box = RULES.box(next(seats), modules=modules, variants=next(variants))
            skill = next(skills)
            for check in checks:
                try:
                    check(box, seed, skill)
                except Exception as error:
                    missed.append(f"{modules}, seed {seed}, {check.__name__}: {error!r}")
    print(f"{len(MIXES)} mixes, {len(checks)} checks each, {len(missed)} failures")
    return missed


if __name__ == "__main__":
    parts = {part.__name__: part for part in (alive, mixes)}
    if len(sys.argv) < 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    targets_missed = parts[sys.argv[1]](*map(int, sys.argv[2:]))
    for target in targets_missed:
        print("MISSED:", target)
    sys.exit(bool(targets_missed))
