"""What the board shows of a position that takes the rules to work out."""

import re

from msgspec import to_builtins

from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo import outlook
from stoneage_nb.games.paleo.bot.reasons import wish
from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.day import open_seats
from stoneage_nb.games.paleo.knowledge import sketch
from stoneage_nb.games.paleo.needs import margin
from stoneage_nb.games.paleo.night import moon_cards
from stoneage_nb.games.paleo.reading import Option
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.tribe import CAMP, cards_of, in_supply, population
from stoneage_nb.games.paleo.words.faces import SYMBOLS
from stoneage_nb.games.paleo.words.labels import question
from stoneage_nb.ui.boards.paleo.marks import marks
from stoneage_nb.ui.screen import Data

_AS_THINGS = (
    (r"^while (.*) is in play$", r"\1"),
    (r"^unless (.*) is in play$", r"a time without \1"),
    (r"^while ", "a time when "),
    (r"^(pay|discard) ", ""),
)
"""Turns a condition into something that can be missing."""


def extras(box: PaleoBox, view: View, names: Names) -> Data:
    state = sketch(box, view)
    deciding = open_seats(state) if not state.steps or state.steps[-1].kind == "answer" else []
    return {
        "totals": outlook.totals(box, view),
        "tonight": outlook.tonight(box, view),
        "mouths": population(state),
        "options": [_options(box, view, seat) if seat in deciding else [] for seat in box.everyone],
        "wishes": [_wish(box, view, seat, names) for seat in box.everyone],
        "lasting": [
            [marks(state, laid) for laid in cards_of(state, group)]
            for group in (*box.everyone, CAMP)
        ],
        "moonCards": [card for _, card in moon_cards(state)],
        "step": _step(state, view, names) if state.steps and not state.outcome else None,
    }


def _in_symbols(amounts: list[str]) -> str:
    """["2 strength", "1 hand axe"] as "2 [strength], 1 [hand-axe]"."""

    def drawn(amount: str) -> str:
        for pattern, thing in _AS_THINGS:
            amount = re.sub(pattern, thing, amount)
        number, _, noun = amount.partition(" ")
        word = noun.replace(" ", "-")
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        return next((f"{number} [{form}]" for form in forms if form in SYMBOLS), amount)

    return ", ".join(map(drawn, amounts))


def _options(box: PaleoBox, view: View, seat: int) -> list[Data]:
    return [
        to_builtins(option) | {"missing": _in_symbols(option.missing)}
        for option in outlook.options(box, view, seat)
    ]


def _wish(box: PaleoBox, view: View, seat: int, names: Names) -> Data | None:
    """The move without its terms, which stand on the card beside it, and the reason."""
    move, _, why = wish(box, view, seat, names).partition(". ")
    return {"move": re.sub(": .*", "", move), "why": why} if move else None


def _step(state: PaleoState, view: View, names: Names) -> Data:
    box, step = state.box, state.steps[-1]
    attempt = outlook.attempt(box, view)
    choices: list[Option] = []
    if step.kind == "build":
        ideas = dict.fromkeys(box.known_ideas + state.workbench)
        choices = [option for idea in ideas for option in box.specs[idea].turn_options]
    elif step.kind == "moon":
        choices = box.specs[step.card].timed("night")
    return {
        "question": question(box, view, names),
        "attempt": attempt and to_builtins(attempt) | {"missing": _in_symbols(attempt.missing)},
        "options": [
            {"card": option.card, "index": option.index, "missing": _lacking(state, option)}
            for option in choices
        ],
    }


def _lacking(state: PaleoState, option: Option) -> str:
    party = state.tasks[-1].party
    gains = [step.what for step in option.effects if step.kind == "gain"]
    return _in_symbols(
        [
            *outlook.shortfall(margin(state, party, option)),
            *outlook.unpaid(state, party, option),
            *(f"{good} in the supply" for good in gains if not in_supply(state, good)),
        ]
    )
