"""What the board shows of a position that takes the rules to work out."""

import re
from collections.abc import Iterator

from msgspec import to_builtins

from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo import outlook
from stoneage_nb.games.paleo.bot.reasons import wish
from stoneage_nb.games.paleo.box import PaleoBox
from stoneage_nb.games.paleo.day import open_seats
from stoneage_nb.games.paleo.effects.conditions import tagged
from stoneage_nb.games.paleo.knowledge import sketch
from stoneage_nb.games.paleo.needs import margin
from stoneage_nb.games.paleo.night import moon_cards
from stoneage_nb.games.paleo.reading import Option
from stoneage_nb.games.paleo.state import Laid, PaleoState
from stoneage_nb.games.paleo.tribe import CAMP, cards_of, in_supply, population
from stoneage_nb.games.paleo.words.faces import SYMBOLS
from stoneage_nb.games.paleo.words.labels import question
from stoneage_nb.ui.screen import Data

_HARMS = ("harm", "strike", "guard-harm")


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
            [_marks(state, laid) for laid in cards_of(state, group)]
            for group in (*box.everyone, CAMP)
        ],
        "moonCards": [card for _, card in moon_cards(state)],
        "step": _step(state, view, names) if state.steps and not state.outcome else None,
    }


def _in_symbols(amounts: list[str]) -> str:
    """["2 strength", "1 hand axe"] as "2 [strength], 1 [hand-axe]"."""

    def drawn(amount: str) -> str:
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


def _marks(state: PaleoState, laid: Laid) -> Data:
    step, spec = state.steps[-1] if state.steps else None, state.box.specs[laid.card]
    harm = step.n if step and step.kind in _HARMS else 0
    return {
        "fatal": bool(harm) and laid.wounds + harm > spec.hearts,
        "gauges": list(dict.fromkeys(g for o in spec.options for g in _gauges(state, laid, o))),
    }


def _gauges(state: PaleoState, laid: Laid, option: Option) -> Iterator[tuple[str, int, int]]:
    """What a lasting card counts towards: its words, how many there are, and how many it takes."""
    for step in option.checks:
        if step.kind == "destroyed":
            yield f"{step.what} cards [destroy]", tagged(state, state.graveyard, step.what), step.n
        elif step.kind == "painted":
            yield "[victory]", state.victory, step.n
        elif step.kind in ("stocked", "pay-stock") and not state.box.specs[laid.card].trait(
            "holds"
        ):
            words = _in_symbols([f"1 {step.what}"]).removeprefix("1 ")
            yield words, laid.tokens.count(step.what), step.n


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
