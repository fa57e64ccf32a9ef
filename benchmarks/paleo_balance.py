"""How hard Paleo is: python -m benchmarks.paleo_balance [--games N] [PART ...]

basic     two basic bots at each level, and where their winning tokens come from
strong    the same for two strong bots
famine    how soon two basic bots die when no card gives a victory token
famine-strong  the same for two strong bots
groups    one, three and four basic bots at level I, and random play
variants  two basic bots at level I with each variant, against the same deals without it
mixes     two basic bots with each legal mix; it writes the table that the set-up form shows

No card was tuned on these seeds. The exit status is 1 if a target is missed.
"""

import argparse
import json
import re
import sys
from collections import Counter
from functools import cache, partial
from itertools import combinations, pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

import stoneage_nb as sa
from stoneage_nb.analysis.intervals import paired_rate_difference, rate
from stoneage_nb.games.paleo import RULES
from stoneage_nb.games.paleo.cards import difficulty
from stoneage_nb.games.paleo.cards.options import EASIER, HARDER, LEVELS, NUMERALS
from stoneage_nb.games.paleo.cards.reading import OPTION_COLUMNS

FIRST_SEED = 17_000_000
LAST_DAY = 12
"""Without victory tokens, nine tribes in ten should not outlive this day's night."""
LEVEL_GAMES = 400
MIXES = [first + second + j for j in ("", "J") for first, second in combinations("ABCDEFGHI", 2)]
TARGETS = {("basic", 1): (0.4, 1), ("strong", 1): (0.85, 0.95), ("strong", 7): (0.15, 0.4)}


class Ending(NamedTuple):
    outcome: str
    day: int
    tokens: Counter
    """The victory tokens by the letter of the module that gave them, or "common"."""


@cache
def box_of(modules, seats=2, variant=None, tokens=True):
    cards = RULES.cards() if tokens else tuple(map(without_tokens, RULES.cards()))
    return RULES.box(seats, cards=cards, modules=modules, variants=[variant] if variant else [])


def without_tokens(row):
    token = re.compile(r", gain \d victory tokens?")
    return replace(row, **{name: token.sub("", getattr(row, name)) for name in OPTION_COLUMNS})


@cache
def play(box, bot, seed, last_day=None):
    state, rng, policy = box.start(seed, []), Random(seed), sa.bot(bot).policy(box)
    view = RULES.basic_view if bot == "basic" else RULES.view
    for _ in range(RULES.move_limit):
        if state.outcome or (last_day and state.day > last_day):
            return Ending(state.outcome, state.day, sources(box, state.log))
        seat = RULES.to_move(state)[0]
        moves = RULES.legal_actions(state, seat)
        RULES.apply(state, policy(view(state, seat), moves, rng) if moves[1:] else moves[0])
    raise AssertionError(f"The game of {box.modules} with seed {seed} did not end.")


def sources(box, log):
    tokens, giver = Counter(), None
    for event in log:
        if event.kind == "option":
            spec = box.specs[event.data["card"]]
            if any(step.kind == "victory" for step in spec.option(event.data["option"]).effects):
                giver = spec
        elif event.kind == "victory":
            tokens[module_of(box, giver)] += event.data["n"]
    return tokens


def module_of(box, spec):
    """A secret belongs to the module whose card leads to it."""
    if spec.deck != "secrets":
        return spec.deck if spec.deck in box.modules else "common"
    for name in box.in_game:
        steps = [step for _column, step in box.specs[name].phrases()]
        if any((step.kind, step.n) == ("secret", spec.row.number) for step in steps):
            return module_of(box, box.specs[name])
    raise AssertionError(f"No card leads to {spec.name}.")


def played(box, games, bot="basic", last_day=None):
    return [play(box, bot, FIRST_SEED + number, last_day) for number in range(games)]


def wins(endings):
    return [ending.outcome == "won" for ending in endings]


def show(*cells):
    print("", *cells, "", sep=" | ", flush=True)


def title(level):
    return f"{NUMERALS[level - 1]}: {' + '.join(LEVELS[level])}"


def levels(bot, games):
    show("Level", f"Two {bot} bots win", "Days to win", "Tokens in a win", "Wins without a module")
    rates = {}
    for level, modules in LEVELS.items():
        endings = played(box_of(modules), games, bot)
        won = [ending for ending in endings if ending.outcome == "won"]
        tellers = modules.replace("J", "")  # The Beast has no tokens, and must be slain.
        tokens = [
            f"{source} {fmean(ending.tokens[source] for ending in won):.1f}"
            for source in (*tellers, "common")
            if won
        ]
        skipping = sum(not all(ending.tokens[letter] for letter in tellers) for ending in won)
        days = f"{fmean(ending.day for ending in won):.1f}" if won else "none"
        found = rate(wins(endings))
        show(title(level), found.as_rate(), days, ", ".join(tokens), f"{skipping} of {len(won)}")
        rates[level] = found.value
        low, high = TARGETS.get((bot, level), (0, 1))
        if not low <= found.value <= high:
            yield f"{bot} bots win {found.value:.0%} of level {level}, not {low:.0%} to {high:.0%}"
    for easier, harder in pairwise(LEVELS) if bot == "strong" else ():
        if rates[harder] >= rates[easier]:
            yield f"strong bots win level {harder} no less often than level {easier}"


def famine(bot, games):
    show("Level", f"Two {bot} bots are dead by day {LAST_DAY}", "Mean day of death")
    every = []
    for level, modules in LEVELS.items():
        endings = played(box_of(modules, tokens=False), games, bot, LAST_DAY)
        assert not any(ending.tokens for ending in endings)
        dead = [ending.outcome == "lost" for ending in endings]
        days = [ending.day for ending in endings if ending.outcome]
        show(title(level), rate(dead).as_rate(), f"{fmean(days):.1f}" if days else "none")
        if fmean(dead) < 0.9:
            yield f"at level {level}, only {fmean(dead):.0%} of {bot} tribes die without tokens"
        every += dead
    show("All", rate(every).as_rate(), "")


def groups(games):
    show("Level I", "Won")
    for seats in (1, 3, 4):
        found = rate(wins(played(box_of(LEVELS[1], seats), games)))
        show(f"{seats} group{'s' * (seats > 1)}", found.as_rate())
        if not 0.3 <= found.value <= 0.85:
            yield f"{seats} groups win {found.value:.0%}, not 30% to 85%"
    found = rate(wins(played(box_of(LEVELS[1]), games, "random")))
    show("2 groups at random", found.as_rate())
    if found.value >= 0.05:
        yield f"random play wins {found.value:.0%}"


def variants(games):
    show("Variant", "Won", "Change")
    usual = wins(played(box_of(LEVELS[1]), games))
    for variant in EASIER + HARDER:
        varied = wins(played(box_of(LEVELS[1], variant=variant.value), games))
        change = paired_rate_difference(varied, usual)
        show(variant.label, rate(varied).as_rate(), change.as_points())
        if not (change.low > 0 if variant in EASIER else change.high < 0):
            yield f"{variant.label} does not clearly change the win rate as it should"


def mixes(games):
    """The levels get more games, since the form sets a mix beside them."""
    table = {}
    for modules in MIXES:
        count = max(games, LEVEL_GAMES) if modules in LEVELS.values() else games
        table[modules] = sum(wins(played(box_of(modules), count))), count
        show(modules, "{} of {}".format(*table[modules]))
    written = json.dumps({"cards": difficulty.fingerprint(), "mixes": table})
    difficulty.FILE.write_text(written.replace("], ", "],\n") + "\n", encoding="utf-8")
    return []


PARTS = {
    "basic": (partial(levels, "basic"), LEVEL_GAMES),
    "strong": (partial(levels, "strong"), 300),
    "famine": (partial(famine, "basic"), 100),
    "famine-strong": (partial(famine, "strong"), 20),
    "groups": (groups, 400),
    "variants": (variants, 400),
    "mixes": (mixes, 100),
}
"""Each part, and its usual number of games a row."""


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("parts", nargs="*", default=list(PARTS))
    parser.add_argument("--games", type=int)
    asked = parser.parse_args()
    if not set(asked.parts) <= set(PARTS):
        parser.error(f"the parts are {', '.join(PARTS)}")
    missed = []
    for part, games in map(PARTS.get, asked.parts):
        missed += part(asked.games or games)
    print("\n".join(f"MISSED: {target}" for target in missed) or "Every target is met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
