"""What the board shows of a position that takes the rules to work out."""

import re

from msgspec import to_builtins

from stoneage_nb.core.moves import Names, View
from stoneage_nb.games.paleo.bot.reasons import wish
from stoneage_nb.games.paleo.cards.box import PaleoBox
from stoneage_nb.games.paleo.cards.faces import SYMBOLS
from stoneage_nb.games.paleo.cards.reading import Option
from stoneage_nb.games.paleo.rules.day import open_seats
from stoneage_nb.games.paleo.rules.needs import margin
from stoneage_nb.games.paleo.rules.night import moon_cards
from stoneage_nb.games.paleo.rules.tribe import CAMP, cards_of, in_supply, population
from stoneage_nb.games.paleo.state import PaleoState
from stoneage_nb.games.paleo.view import outlook
from stoneage_nb.games.paleo.view.knowledge import sketch
from stoneage_nb.games.paleo.words.labels import question
from stoneage_nb.ui.boards.paleo.kit import legible
from stoneage_nb.ui.boards.paleo.marks import marks
from stoneage_nb.ui.screen import Data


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


def _lacks(wants: list[str]) -> Data:
    """What is missing, as "2 [strength], 1 [hand-axe]", and apart from that any circumstances."""
    things, circumstances = [], []
    for want in wants:
        if want.startswith("unless "):
            circumstances.append(f"Not while {want.removeprefix('unless ')}.")
        elif want.startswith(("while ", "a group of ")):
            circumstances.append(f"Only {'with ' * want.startswith('a ')}{want}.")
        else:
            things.append(_drawn(re.sub(r"^(pay|discard) ", "", want)))
    return {"missing": ", ".join(things), "barred": " ".join(circumstances)}


def _drawn(amount: str) -> str:
    number, _, noun = amount.partition(" ")
    word = noun.replace(" ", "-")
    forms = (word, word.removesuffix("s"), word.removesuffix("es"))
    return next((f"{number} [{form}]" for form in forms if form in SYMBOLS), amount)


def _options(box: PaleoBox, view: View, seat: int) -> list[Data]:
    return [
        to_builtins(option) | _lacks(option.missing) | {"terms": legible(option.terms)}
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
        "attempt": attempt and to_builtins(attempt) | _lacks(attempt.missing),
        "options": [
            {"card": option.card, "index": option.index} | _lacking(state, option)
            for option in choices
        ],
    }


def _lacking(state: PaleoState, option: Option) -> Data:
    party = state.tasks[-1].party
    gains = [step.what for step in option.effects if step.kind == "gain"]
    return _lacks(
        [
            *outlook.shortfall(margin(state, party, option)),
            *outlook.unpaid(state, party, option),
            *(f"{good} in the supply" for good in gains if not in_supply(state, good)),
        ]
    )
